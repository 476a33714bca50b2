"""`touchline train`"""

import sys
from pathlib import Path
from typing import Any

import click

from touchline.cli import training_options as shared
from touchline.cli.options import jobs_option, plugin_option
from touchline.learning.settings import LEARNERS, STARTS, Settings


@click.command()
@shared.labels_argument
@click.option("--out", metavar="MODEL", required=True, type=shared.ANY_PATH, help="The .yaml file to write.")
@click.option(
    "--start",
    type=click.Choice(STARTS),
    help="Adapt the default model, or learn from the labels alone.  [default: auto, whichever suits the labels]",
)
@click.option("--learner", type=click.Choice(list(LEARNERS)), help=f"The fuzzy sets.  [default: {Settings.learner}]")
@shared.features_option
@shared.without_option
@shared.every_option
@shared.folds_option
@shared.settings_option
@plugin_option
@jobs_option
def command(
    labels: tuple[Path, ...],
    out: Path,
    settings: Path | None,
    plugins: tuple[Path, ...],
    jobs: int | None,
    **given: Any,
) -> None:
    """Learn a model from labels, and score it on matches that it has not seen.

    LABELS are CSV files of video or still labels, folders of images named by class, or SoccerNet's
    Labels-cameras.json. A few labels adapt the default model. Many, or classes of your own, make a new one.

    \b
    Example:
      touchline train labels.csv --out model.yaml
    """
    from touchline.learning.training import train  # Loads scikit-learn, which --help does not need.

    shared.check_output(out, (".yaml", ".yml"), (*labels, settings))
    chosen = shared.settings_from(settings, plugins, **given)
    training = train(labels, settings=chosen, jobs=jobs, progress=sys.stderr.isatty())
    training.model.save(out)
    click.echo(f"{training}\n\nWrote {click.format_filename(out)}")
