"""A timeline as text to read."""

from pathlib import Path

from touchline.formats.text import one_line, write_text
from touchline.story.wording import clock
from touchline.timeline import Event, Scene, Timeline


def write(timeline: Timeline, path: Path) -> None:
    lines = [f"Video: {timeline.video} ({clock(timeline.duration)})", "", *timeline.summary.splitlines()]
    if timeline.events:
        lines += ["", "Events", *(_line(event, event.kind) for event in timeline.events)]
    lines += ["", "Scenes", *(_line(scene, scene.scene) for scene in timeline.scenes)]
    write_text(path, "".join(f"{one_line(line).rstrip()}\n" for line in lines))


def _line(span: Scene | Event, name: str) -> str:
    return f"{clock(span.start):>7} to {clock(span.end):>6}  {name:10} {span.description}"
