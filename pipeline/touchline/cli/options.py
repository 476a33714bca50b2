"""Options that mean the same in every command that has them."""

from pathlib import Path

import click

MOST_JOBS = 1024

model_option = click.option(
    "--model",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="A model made by `touchline train`.  [default: touchline's own]",
)
plugin_option = click.option(
    "--plugin",
    "plugins",
    metavar="FILE",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A Python file with features of your own. Repeatable.",
)
jobs_option = click.option(
    "--jobs", metavar="N", type=click.IntRange(1, MOST_JOBS), help="Cores to use.  [default: all]"
)
