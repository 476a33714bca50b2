"""`touchline summarize`."""

from pathlib import Path

import click

from touchline import batch
from touchline.cli.console import reporting
from touchline.cli.options import jobs_option, model_option, plugin_option
from touchline.formats import FORMATS

DEFAULT_FORMATS = ("json", "html")
BY_SUFFIX = {known.suffix.lstrip("."): name for name, known in FORMATS.items()}


def _format_list(context: click.Context, option: click.Parameter, text: str | None) -> tuple[str, ...] | None:
    if text is None:
        return None
    words = (word.strip().lstrip(".").lower() for word in text.split(",") if word.strip())
    names = tuple(dict.fromkeys(BY_SUFFIX.get(word, word) for word in words))
    if not names or not set(names) <= set(FORMATS):
        raise click.BadParameter(f"{text!r}: list, with commas between them, any of {', '.join(FORMATS)}")
    return names


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option("--out", metavar="DIR", type=click.Path(file_okay=False, path_type=Path), help="Write results here.")
@click.option(
    "--format",
    "formats",
    metavar="LIST",
    callback=_format_list,
    help=f"Any of {', '.join(FORMATS)}, or their suffixes.  [default: {','.join(DEFAULT_FORMATS)}]",
)
@model_option
@plugin_option
@click.option("--skim", is_flag=True, help="Look at keyframes only: much faster, with rough boundaries and no motion.")
@jobs_option
@click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, with --jobs threads for each video.")
def command(
    inputs: tuple[Path, ...],
    out: Path | None,
    formats: tuple[str, ...] | None,
    model: Path | None,
    plugins: tuple[Path, ...],
    skim: bool,
    jobs: int | None,
    scheduler: str | None,
) -> None:
    """Say what happened in each video.

    An INPUT is a video, a folder of them, a label file or a result. Run again with the same --out, it does only what is
    missing or changed, and keeps the results that you edited.

    \b
    Examples:
      touchline summarize final.mp4
      touchline summarize season/ --out results --format json,html,vtt
    """
    if formats and out is None:
        raise click.UsageError("--format needs --out DIR to write to")
    settings = batch.Settings(model, skim, plugins)
    with reporting() as console:
        batch.run(inputs, console, settings, out=out, wanted=formats or DEFAULT_FORMATS, jobs=jobs, scheduler=scheduler)
