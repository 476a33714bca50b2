"""The errors that a user can mend. Each message is one line that names the file and the cause."""

from importlib import import_module
from types import ModuleType


class TouchlineError(Exception):
    """An input, a setting or an output that touchline cannot use."""


def import_extra(module: str, extra: str) -> ModuleType:
    """Import a module that comes with an optional extra, or say how to install it."""
    try:
        return import_module(module)
    except ImportError as error:
        from fuzzyrules.extras import missing  # Not at the top: it would load NumPy at every start.

        raise TouchlineError(missing(module, extra)) from error
