"""The command line: arguments and printing only. Each command is the `command` of the module with its name."""

import atexit
import gc
import os
from importlib import import_module
from typing import Any

import click

from touchline import __version__
from touchline.errors import TouchlineError

# Before NumPy loads. Our matrices are small and our own threads fill the cores, so BLAS's would only start up and spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# Imports and rules make many objects and no garbage. Searching them, then and at exit, takes a tenth of a clip's time.
gc.set_threshold(20_000)
atexit.register(gc.freeze)

COMMANDS = (
    "summarize",
    "classify",
    "highlights",
    "extract",
    "label",
    "train",
    "evaluate",
    "features",
    "compare",
    "rules",
)


class Commands(click.Group):
    """Imports only the command that runs, and turns our errors into one line."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"touchline.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except TouchlineError as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__)
def main() -> None:
    """Read soccer video and say what happened.

    \b
    Example:
      touchline summarize final.mp4 --out results
    """
