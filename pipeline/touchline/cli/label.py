"""`touchline label`"""

from contextlib import closing
from pathlib import Path

import click

from touchline.cli.options import model_option, plugin_option
from touchline.features import plugins as plugin_files
from touchline.inputs import videos_of
from touchline.model import load_model
from touchline.pipeline import summarize
from touchline.video import open_video


@click.command()
@click.argument("videos", metavar="VIDEO...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--labels",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The CSV file to save to. Work goes on from what it holds.",
)
@model_option
@plugin_option
@click.option("--match", metavar="NAME", help="The game that new videos come from, such as two halves of one match.")
@click.option("--port", type=click.IntRange(0, 65535), help="0 takes any free port.  [default: 8417, if it is free]")
def command(
    videos: tuple[Path, ...],
    labels: Path,
    model: Path | None,
    plugins: tuple[Path, ...],
    match: str | None,
    port: int | None,
) -> None:
    """Confirm or correct the model's proposals in a browser.

    A VIDEO may also be a folder of videos. Every change is saved at once.

    \b
    Example:
      touchline label final.mp4 --labels labels.csv
    """
    from touchline.web.label.desk import Desk  # `touchline --help` loads every command, and needs no web server.
    from touchline.web.label.server import listen

    plugin_files.load(plugins)
    loaded = load_model(model)
    paths = videos_of(videos)
    for path in paths:
        with open_video(path):  # What is no video is refused here, and so never served.
            pass
    desk = Desk(
        paths,
        labels,
        lambda path, progress: summarize(path, model=loaded, progress=progress),
        loaded.classes,
        match and match.strip(),
    )
    with closing(desk):
        server = listen(desk, port)
        click.echo(f"http://{server.host}:{server.port}/")
        name = click.format_filename(labels)
        click.echo(f"Open that address in a browser. Every change is saved to {name} at once. Ctrl+C stops.", err=True)
        server.serve_forever()
