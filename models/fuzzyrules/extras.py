"""What to tell someone who lacks an optional extra of the wheel that this package comes in."""

import shlex
import sys
from importlib import metadata


def missing(module: str, extra: str) -> str:
    return f"this needs {module}, from the extra {extra!r}. Run: {_installing(extra)}"


def _installing(extra: str) -> str:
    """A command that adds the extra's packages to the environment that is running.

    It names the packages and not touchline, whose wheel or checkout may be gone. The environment of a uv tool is not on
    the path and has no pip, so the command also names its Python.
    """
    installed = metadata.distribution("touchline")
    requirements = (line.partition(";") for line in installed.requires or ())
    packages = [package.strip() for package, _, marker in requirements if f"'{extra}'" in marker.replace('"', "'")]
    if (installed.read_text("INSTALLER") or "").strip() == "uv":
        words = ["uv", "pip", "install", "--python", sys.executable, *packages]
    else:
        words = [sys.executable, "-m", "pip", "install", *packages]
    # Double quotes serve in the shells of Windows too.
    return " ".join(word if word == shlex.quote(word) else f'"{word}"' for word in words)
