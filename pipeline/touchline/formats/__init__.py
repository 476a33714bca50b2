"""Timelines to and from files. A format is a module with `write(timeline, path)`, and a line in `FORMATS`."""

from collections.abc import Callable, Sequence
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.formats.result import load
from touchline.timeline import Event, Timeline

__all__ = ["CUT_SUFFIXES", "FORMATS", "load", "save", "save_cut", "writer"]


class Format(NamedTuple):
    suffix: str
    module: str


FORMATS = {
    "json": Format(".json", "result"),
    "html": Format(".html", "html"),
    "csv": Format(".csv", "proposed"),
    "txt": Format(".txt", "plain"),
    "vtt": Format(".vtt", "vtt"),
    "srt": Format(".srt", "srt"),
    "chapters": Format(".ffmeta", "chapters"),
    "edl": Format(".edl", "edl"),
    "otio": Format(".otio", "otio"),
    "sportscode": Format(".xml", "sportscode"),
    "soccernet": Format(".spotting.json", "soccernet"),
}
CUT_SUFFIXES = (".edl", ".otio")


def writer(format: str) -> Callable[[Timeline, Path], None]:
    """The format's `write`, which is not atomic."""
    if format not in FORMATS:
        raise TouchlineError(f"there is no format {format!r}: use one of {', '.join(FORMATS)}")
    return import_module(f"touchline.formats.{FORMATS[format].module}").write


def save(timeline: Timeline, path: str | PathLike[str], format: str | None = None) -> None:
    """Write the timeline, whole or not at all, in the named format or else in the one that the path's suffix names."""
    target = Path(path)
    write = writer(format or _format_of(target))
    with replacing(target) as draft:
        write(timeline, draft)


def save_cut(pieces: Sequence[tuple[Timeline, Event]], path: str | PathLike[str]) -> None:
    """Write a film of these events, one after another, as a timeline to edit: `.edl` or `.otio`."""
    from touchline.formats.edit import cut_of

    target = Path(path)
    if target.suffix.lower() not in CUT_SUFFIXES:
        raise TouchlineError(f"{target}: a timeline to edit is {' or '.join(CUT_SUFFIXES)}")
    if not pieces:
        raise TouchlineError(f"{target}: there is nothing to put in it")
    with replacing(target) as draft:
        import_module(f"touchline.formats.{_format_of(target)}").write_edit(cut_of(pieces, target.stem), draft)


def _format_of(path: Path) -> str:
    fitting = [name for name, known in FORMATS.items() if path.name.lower().endswith(known.suffix)]
    if not fitting:
        suffixes = ", ".join(known.suffix for known in FORMATS.values())
        raise TouchlineError(f"{path}: the suffix names no format: use one of {suffixes}")
    return max(fitting, key=lambda name: len(FORMATS[name].suffix))
