"""`touchline highlights`."""

from collections.abc import Sequence
from pathlib import Path

import click

from touchline.cli.console import reporting
from touchline.cli.footage import progress_bar, read_timelines
from touchline.cli.options import jobs_option, model_option, plugin_option
from touchline.errors import TouchlineError
from touchline.formats import CUT_SUFFIXES, save_cut
from touchline.formats.text import one_line
from touchline.inputs import find_inputs
from touchline.story import choose_highlights, clock
from touchline.timeline import Event
from touchline.video import check_not_an_input, write_film

FILM_SUFFIX = ".mp4"


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--out",
    metavar="FILE",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="An .mp4 film, or an .otio or .edl timeline to finish in an editor.",
)
@click.option("--minutes", metavar="N", default=5.0, show_default=True, help="The longest that the film may be.")
@model_option
@plugin_option
@jobs_option
def command(
    inputs: tuple[Path, ...], out: Path, minutes: float, model: Path | None, plugins: tuple[Path, ...], jobs: int | None
) -> None:
    """Cut the most important events into one film, in match order.

    An INPUT is a video, a folder, a label file or a result. A result's events are obeyed: drop or trim one in the JSON
    file and cut again.

    \b
    Examples:
      touchline highlights first-half.mp4 second-half.mp4 --out best.mp4 --minutes 3
      touchline highlights results/final.json --out best.otio
    """
    if out.suffix.lower() not in (FILM_SUFFIX, *CUT_SUFFIXES):
        raise click.BadParameter(f"must end in {FILM_SUFFIX}, {' or '.join(CUT_SUFFIXES)}", param_hint="--out")
    if not minutes > 0:
        raise click.BadParameter("must be more than 0", param_hint="--minutes")
    with reporting() as console:
        found = find_inputs(inputs, console.failed)
        check_not_an_input(out, (path for item in found for path in (item.video, item.origin)))
        found, timelines = read_timelines(found, model, plugins, jobs, console)
        chosen = choose_highlights(timelines, minutes * 60)
        if not chosen:
            raise TouchlineError(f"{inputs[0]}: no event for a film was found: `touchline extract` cuts out scenes")
        if out.suffix.lower() == FILM_SUFFIX:
            pieces = [(found[index].video, event.start, event.end) for index, event in chosen]
            with progress_bar("Cutting", sum(end - start for _, start, end in pieces)) as bar:
                write_film(pieces, out, progress=bar.update)
        else:
            save_cut([(timelines[index], event) for index, event in chosen], out)
        _list_contents([(timelines[index].video, event) for index, event in chosen], out)


def _list_contents(pieces: Sequence[tuple[str, Event]], out: Path) -> None:
    position = 0.0
    for video, event in pieces:
        origin = f"{video} {clock(event.start)}-{clock(event.end)}"
        click.echo(one_line(f"{clock(position)}  {event.kind}, from {origin}"))
        position += event.end - event.start
    click.echo(one_line(f"Wrote {out} ({clock(position)})"))
