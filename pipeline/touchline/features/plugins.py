"""Users' own features, from their files and from installed packages. A model file never names code to run."""

import sys
import traceback
from collections.abc import Iterable
from importlib import import_module
from os import PathLike
from pathlib import Path
from types import ModuleType

from touchline.errors import TouchlineError
from touchline.features.registry import FEATURES

ENTRY_POINTS = "touchline.features"
PACKAGE = "touchline_plugin"

_sources: dict[Path, bytes] = {}  # Each file that has been run, as it was then.


def load(paths: Iterable[str | PathLike[str]]) -> None:
    """Run each Python file, so that its `@feature` functions register. It runs again only once it has changed."""
    for path in map(Path, paths):
        try:
            source = path.read_bytes()
        except OSError as error:
            raise TouchlineError(f"{path}: cannot be read: {error.strerror}") from error
        if _sources.get(path.resolve()) != source:
            _run(path, source)


def loaded() -> list[Path]:
    """The files that have been run."""
    return list(_sources)


def load_installed() -> None:
    """Import the modules that installed packages offer under our entry point."""
    from importlib.metadata import entry_points  # Slow to import, and needed only for features that we lack.

    for entry in entry_points(group=ENTRY_POINTS):
        try:
            import_module(entry.module)
        except Exception as error:
            raise TouchlineError(f"{entry.module}: cannot be loaded: {error}") from error


def _run(path: Path, source: bytes) -> None:
    """Compiled here and not imported: Python's own cache of bytecode can miss an edit made within a second."""
    file, name = path.resolve(), f"{PACKAGE}.{path.stem}"
    if other := next((each for each in _sources if each.stem == path.stem and each != file), None):
        raise TouchlineError(f"{path}: has the same name as the plugin {other}: rename one of them")
    _forget(name, file)
    sys.modules.setdefault(PACKAGE, ModuleType(PACKAGE))
    sys.modules[name] = module = ModuleType(name)
    module.__file__ = str(file)
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # It may import the files beside it, as a script may.
    try:
        exec(compile(source, file, "exec"), vars(module))
    except Exception as error:
        _forget(name, file)
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
        place = f"line {lines[-1]}: " if lines else ""
        raise TouchlineError(f"{path}: {place}cannot be loaded: {type(error).__name__}: {error}") from error
    _sources[file] = source


def _forget(module: str, file: Path) -> None:
    _sources.pop(file, None)
    sys.modules.pop(module, None)
    for name in [name for name, each in FEATURES.items() if each.function.__module__ == module]:
        del FEATURES[name]
