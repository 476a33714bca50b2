"""Key moments as chapters, in FFmpeg's metadata format."""

import re
from collections.abc import Iterator
from pathlib import Path

from touchline.formats.text import one_line, write_text
from touchline.timeline import Timeline


def write(timeline: Timeline, path: Path) -> None:
    titles = dict(_starts(timeline))
    length = max(round(timeline.duration * 1000), 1)
    starts = sorted(start for start in titles if start < length)
    lines = [";FFMETADATA1", f"title={_escaped(Path(timeline.video).stem)}"]
    for start, end in zip(starts, [*starts[1:], length], strict=True):
        lines += [
            "",
            "[CHAPTER]",
            "TIMEBASE=1/1000",
            f"START={start}",
            f"END={end}",
            f"title={_escaped(titles[start])}",
        ]
    write_text(path, "\n".join(lines) + "\n")


def _starts(timeline: Timeline) -> Iterator[tuple[int, str]]:
    """Milliseconds and titles, of which the last for each time counts. MP4 cannot hold gaps between chapters."""
    spans = [(round(event.start * 1000), round(event.end * 1000), event) for event in timeline.events]
    yield 0, "Start"
    for _, end, _ in spans:
        if not any(start <= end < later for start, later, _ in spans):
            yield end, "Continued"
    for start, _, event in sorted(spans, key=lambda span: span[2].importance):
        yield start, event.description or event.kind


def _escaped(text: str) -> str:
    """FFmpeg takes even an escaped backslash at a line's end as joining the next line, so a space follows one."""
    return re.sub(r"([=;#\\])", r"\\\1", one_line(text)) + (" " if text.endswith("\\") else "")
