"""Users' own features, from their files and from installed packages. A model file never names code to run."""

import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from os import PathLike
from pathlib import Path

from touchline.errors import TouchlineError

ENTRY_POINTS = "touchline.features"


def load(paths: Iterable[str | PathLike[str]]) -> None:
    """Run each Python file, once, so that its `@feature` functions register."""
    for path in map(Path, paths):
        name = f"touchline_plugin.{path.stem}"
        if getattr(sys.modules.get(name), "__file__", None) == str(path.resolve()):
            continue
        spec = spec_from_file_location(name, path.resolve())
        if spec is None or spec.loader is None or not path.is_file():
            raise TouchlineError(f"{path}: no such Python file")
        sys.modules[name] = module = module_from_spec(spec)
        try:
            spec.loader.exec_module(module)
        except Exception as error:
            del sys.modules[name]
            raise TouchlineError(f"{path}: cannot be loaded: {error}") from error


def load_installed() -> None:
    """Import the modules that installed packages offer under our entry point."""
    from importlib.metadata import entry_points  # Slow to import, and needed only for features that we lack.

    for entry in entry_points(group=ENTRY_POINTS):
        try:
            import_module(entry.module)
        except Exception as error:
            raise TouchlineError(f"{entry.module}: cannot be loaded: {error}") from error
