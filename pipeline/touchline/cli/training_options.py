"""The arguments that `train`, `evaluate`, `features` and `compare` share."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from touchline.errors import TouchlineError
from touchline.features import plugins as plugin_files
from touchline.learning.settings import EVERY_RANGE, FOLDS_RANGE, Settings, read_settings

ANY_PATH = click.Path(path_type=Path, readable=False)

labels_argument = click.argument("labels", metavar="LABELS...", nargs=-1, required=True, type=ANY_PATH)
settings_option = click.option("--settings", metavar="FILE", type=ANY_PATH, help="A YAML file. Options override it.")
every_option = click.option(
    "--every",
    metavar="SECONDS",
    type=click.FloatRange(*EVERY_RANGE),
    help=f"Time between measured frames.  [default: {Settings.every}]",
)
folds_option = click.option(
    "--folds",
    metavar="N",
    type=click.IntRange(*FOLDS_RANGE),
    help=f"Of the split by match.  [default: {Settings.folds}]",
)
features_option = click.option("--features", metavar="LIST", help="Features or families of them.  [default: all]")
without_option = click.option("--without", metavar="LIST", help="Features or families to leave out.")


def settings_from(file: Path | None, plugins: tuple[Path, ...], **options: Any) -> Settings:
    """Load the plugins, and read the settings with the options that were given in place of the file's."""
    plugin_files.load(plugins)
    settings = read_settings(file)
    try:
        settings = replace(settings, **{key: value for key, value in options.items() if value is not None})
        settings.chosen()
    except TouchlineError as error:
        raise click.UsageError(str(error)) from error
    return settings


def check_output(out: Path, suffixes: tuple[str, ...], inputs: tuple[Path | None, ...], option: str = "--out") -> None:
    """Refuse, before the slow work, an output that cannot be written or that would overwrite an input."""
    if out.suffix.lower() not in suffixes:
        raise click.BadParameter(f"{out}: its name must end in {' or '.join(suffixes)}", param_hint=option)
    if out.exists() and any(path and path.exists() and out.samefile(path) for path in inputs):
        raise click.BadParameter(f"{out}: is also an input, which would be lost", param_hint=option)
    folder = next(parent for parent in out.absolute().parents if parent.exists())
    if out.is_dir() or not folder.is_dir() or not os.access(folder, os.W_OK):
        raise TouchlineError(f"{out}: cannot be written")
