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
        raise TouchlineError(f"this needs {module}, from the extra {extra!r}. Run: {_installing(extra)}") from error


def _installing(extra: str) -> str:
    """A command that adds the extra's packages to the environment that is running.

    It names the packages and not touchline, whose wheel or checkout may be gone. The environment of a uv tool is not on
    the path and has no pip, so the command also names its Python.
    """
    import shlex
    import sys
    from importlib.metadata import distribution

    installed = distribution("touchline")
    requirements = (line.partition(";") for line in installed.requires or ())
    packages = [package.strip() for package, _, marker in requirements if f"'{extra}'" in marker.replace('"', "'")]
    if (installed.read_text("INSTALLER") or "").strip() == "uv":
        words = ["uv", "pip", "install", "--python", sys.executable, *packages]
    else:
        words = [sys.executable, "-m", "pip", "install", *packages]
    # Double quotes serve in the shells of Windows too.
    return " ".join(word if word == shlex.quote(word) else f'"{word}"' for word in words)
