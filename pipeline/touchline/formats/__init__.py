"""Timelines to and from files. A format is a module with `write(timeline, path)`, and a line in `FORMATS`."""

from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.formats.result import load
from touchline.timeline import Timeline

__all__ = ["FORMATS", "load", "save"]


class Format(NamedTuple):
    suffix: str
    module: str


FORMATS = {
    "json": Format(".json", "result"),
    "html": Format(".html", "html"),
}


def save(timeline: Timeline, path: str | PathLike[str], format: str | None = None) -> None:
    """Write the timeline, whole or not at all, in the named format or else in the one that the path's suffix names."""
    target = Path(path)
    if format is None:
        fitting = [name for name, known in FORMATS.items() if target.name.lower().endswith(known.suffix)]
        if not fitting:
            suffixes = ", ".join(known.suffix for known in FORMATS.values())
            raise TouchlineError(f"{target}: the suffix names no format: use one of {suffixes}")
        format = max(fitting, key=lambda name: len(FORMATS[name].suffix))
    if format not in FORMATS:
        raise TouchlineError(f"{target}: there is no format {format!r}: use one of {', '.join(FORMATS)}")
    with replacing(target) as draft:
        import_module(f"touchline.formats.{FORMATS[format].module}").write(timeline, draft)
