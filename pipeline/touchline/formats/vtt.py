"""WebVTT subtitles."""

from html import escape
from pathlib import Path

from touchline.formats.cues import cues
from touchline.formats.text import write_text
from touchline.timeline import Timeline


def write(timeline: Timeline, path: Path) -> None:
    write_text(path, cues(timeline, lambda text: escape(text, quote=False)).to_string("vtt"))
