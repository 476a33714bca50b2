"""`touchline classify`"""

import csv
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from touchline.cli.options import model_option, plugin_option
from touchline.errors import TouchlineError
from touchline.features import plugins as plugin_files
from touchline.formats.search import files_under
from touchline.formats.sheet import stays_text
from touchline.model import load_model
from touchline.pipeline import classify
from touchline.video import STILL_SUFFIXES

RULES_SHOWN = 5  # Those after them carry next to no weight.


@click.command()
@click.argument("images", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False), metavar="IMAGE...")
@model_option
@plugin_option
@click.option("--explain", is_flag=True, help="Add a column with the weightiest rules that fired, and their grades.")
def command(images: tuple[Path, ...], model: Path | None, plugins: tuple[Path, ...], explain: bool) -> None:
    """Name the scene in each image, or in each image under a folder, as CSV.

    \b
    Example:
      touchline classify frame.jpg --explain
    """
    plugin_files.load(plugins)
    loaded = load_model(model)
    failures = []

    def fail(error: TouchlineError) -> None:
        failures.append(error)
        click.ClickException(str(error)).show()

    table = csv.writer(sys.stdout, lineterminator="\n")
    table.writerow(["file", "scene", "confidence", *["rules"] * explain])
    for path in (path for given in images for path in _images(given, fail)):
        try:
            scene, confidence, rules = classify(path, model=loaded)
        except TouchlineError as error:
            fail(error)
            continue
        why = "\n".join(map(str, rules[:RULES_SHOWN])) or str(rules)
        table.writerow(map(stays_text, [click.format_filename(path), scene, f"{confidence:.3f}", *[why] * explain]))
    sys.exit(bool(failures))


def _images(given: Path, fail: Callable[[TouchlineError], None]) -> Iterator[Path]:
    if not given.is_dir():
        yield given
    elif found := [path for path in files_under(given, fail) if path.suffix.lower() in STILL_SUFFIXES]:
        yield from found
    else:
        fail(TouchlineError(f"{given}: holds no image"))
