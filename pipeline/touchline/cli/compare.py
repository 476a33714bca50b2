"""`touchline compare`"""

import sys
from pathlib import Path
from typing import Any

import click

from touchline.cli import training_options as shared
from touchline.cli.options import jobs_option, plugin_option


@click.command()
@shared.labels_argument
@click.option("--features", metavar="LIST", multiple=True, help="A set, like pitch,lines or all,-camera. Repeatable.")
@click.option(
    "--learner",
    "learners",
    metavar="NAME",
    multiple=True,
    help="type1, type2 or like 'sklearn.svm.SVC(C=3)'. Repeatable.",
)
@shared.every_option
@shared.folds_option
@shared.settings_option
@plugin_option
@jobs_option
def command(
    labels: tuple[Path, ...],
    features: tuple[str, ...],
    learners: tuple[str, ...],
    settings: Path | None,
    plugins: tuple[Path, ...],
    jobs: int | None,
    **given: Any,
) -> None:
    """Score each learner on each set of features, on the same folds split by match.

    \b
    Examples:
      touchline compare labels.csv --plugin mine.py --features all,-mine --features all
      touchline compare labels.csv --learner type2 --learner sklearn.ensemble.RandomForestClassifier
    """
    from touchline.learning.comparison import compare  # Loads scikit-learn, which --help does not need.

    chosen = shared.settings_from(settings, plugins, **given)
    click.echo(
        compare(labels, features=features, learners=learners, settings=chosen, jobs=jobs, progress=sys.stderr.isatty())
    )
