"""`touchline evaluate`"""

import sys
from pathlib import Path

import click

from touchline.cli import training_options as shared
from touchline.cli.options import jobs_option, model_option, plugin_option
from touchline.features import plugins as plugin_files
from touchline.learning.evaluation import evaluate
from touchline.learning.mistakes import SUFFIXES, save_mistakes


@click.command()
@shared.labels_argument
@model_option
@click.option("--mistakes", metavar="FILE", type=shared.ANY_PATH, help="Draw the worst mistakes on a .jpg or .png.")
@plugin_option
@jobs_option
def command(
    labels: tuple[Path, ...], model: Path | None, mistakes: Path | None, plugins: tuple[Path, ...], jobs: int | None
) -> None:
    """Score a model against labels: accuracy, recall by class and a confusion matrix.

    Videos go through all of `summarize`, so their boundaries and replays are scored too.

    \b
    Example:
      touchline evaluate labels.csv --model model.yaml --mistakes mistakes.jpg
    """
    if mistakes:
        shared.check_output(mistakes, SUFFIXES, labels, "--mistakes")
    plugin_files.load(plugins)
    evaluation = evaluate(labels, model=model, jobs=jobs, progress=sys.stderr.isatty())
    click.echo("\n\n".join([str(evaluation), *(f"Warning: {warning}." for warning in evaluation.warnings)]))
    if mistakes:
        save_mistakes(evaluation.mistakes, mistakes)
        click.echo(f"\nWrote {click.format_filename(mistakes)}")
