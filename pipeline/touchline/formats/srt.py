"""SubRip subtitles."""

from pathlib import Path

from touchline.formats.cues import cues
from touchline.formats.text import write_text
from touchline.timeline import Timeline

NO_TAGS = str.maketrans("<>", "\u2039\u203a")  # Players obey tags in SubRip, which cannot escape them.


def write(timeline: Timeline, path: Path) -> None:
    write_text(path, cues(timeline, lambda text: text.translate(NO_TAGS)).to_string("srt"))
