"""`touchline features`"""

from pathlib import Path
from typing import Any

import click

from touchline.cli import training_options as shared
from touchline.cli.console import Console
from touchline.cli.options import jobs_option, model_option, plugin_option
from touchline.errors import import_extra
from touchline.learning.scores import counted
from touchline.learning.table import SUFFIXES, columns_of, write_table
from touchline.learning.workers import Workers
from touchline.model import load_model


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=shared.ANY_PATH)
@click.option("--out", metavar="FILE", required=True, type=shared.ANY_PATH, help="The .csv or .parquet file to write.")
@shared.features_option
@shared.without_option
@click.option("--profiles", is_flag=True, help="Add the features that are many numbers each.")
@shared.every_option
@shared.settings_option
@model_option
@plugin_option
@jobs_option
def command(
    inputs: tuple[Path, ...],
    out: Path,
    profiles: bool,
    settings: Path | None,
    model: Path | None,
    plugins: tuple[Path, ...],
    jobs: int | None,
    **given: Any,
) -> None:
    """Write a table with a row for each sampled frame: its features, the model's detectors and its label.

    An INPUT is a video, an image, a folder of them or a label file. A bad file is named and left out.

    \b
    Example:
      touchline features labels.csv --out features.csv
    """
    shared.check_output(out, SUFFIXES, (*inputs, settings))
    for module in ("pandas", "pyarrow") if out.suffix.lower() == ".parquet" else ():
        import_extra(module, "tables")
    chosen = shared.settings_from(settings, plugins, **given)
    console = Console()
    columns = columns_of(inputs, chosen, load_model(model), profiles, Workers(jobs, console.watching), console.failed)
    write_table(columns, out)
    size = f"{counted(len(columns['file']), 'row')} of {counted(len(columns), 'column')}"
    click.echo(f"Wrote {click.format_filename(out)}: {size}")
    if console.failures:
        raise SystemExit(1)
