"""The plain data that every stage shares. Times are seconds from the first frame shown."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from os import PathLike

VIEW = {
    "midfield": "pitch",
    "goal_area": "pitch",
    "medium": "close",
    "close_up": "close",
    "crowd": "people",
    "bench": "people",
    "graphic": "off",
    "other": "off",
}
SCENES = tuple(VIEW)
TRANSITIONS = ("start", "cut", "dissolve", "logo", "none")


@dataclass(frozen=True)
class Motion:
    """How the picture moves, in picture widths a second."""

    pan: float  # Positive when the camera turns to the right.
    tilt: float  # Positive when the camera turns upwards.
    zoom: float  # Positive when it zooms in.
    action: float  # What still moves once the camera's motion is taken out.


@dataclass(frozen=True)
class Scene:
    """A stretch of one shot that shows one kind of scene."""

    start: float
    end: float
    scene: str
    transition: str = "cut"
    replay: bool = False
    confidence: float = 1.0
    description: str = ""
    motion: Motion | None = None  # None where it was not measured.
    why: tuple[tuple[int, float], ...] = ()  # (index into Timeline.rules, firing), the weightiest first.

    @property
    def duration(self) -> float:
        return self.end - self.start

    @property
    def view(self) -> str | None:
        """`pitch`, `close`, `people` or `off`; None for a class of the user's own."""
        return VIEW.get(self.scene)


@dataclass(frozen=True)
class Event:
    """Something that happened, from the live action that led to it until play resumes."""

    start: float
    end: float
    kind: str
    importance: float
    description: str = ""
    confidence: float = 1.0
    moment: float | None = None  # When the incident itself most likely happens; None for a stretch.


@dataclass(frozen=True)
class Source:
    """What an editor needs to know to link to the video file."""

    path: str  # Absolute.
    rate: Fraction  # Frames a second.
    width: int  # As displayed.
    height: int
    timecode: str | None = None  # Of the first frame; a ";" marks drop-frame.
    audio_channels: int = 0
    sample_rate: int = 0


@dataclass(frozen=True)
class Timeline:
    """All that was found in one video. Its scenes tile it."""

    video: str
    duration: float
    scenes: tuple[Scene, ...]
    events: tuple[Event, ...] = ()
    summary: str = ""
    source: Source | None = None  # None when the timeline comes from a label file.
    rules: tuple[str, ...] = ()  # The scene model's rules, as sentences.
    precision: float | None = None  # Seconds by which a skim's boundaries may be off.
    damaged: tuple[tuple[float, float], ...] = ()  # Spans that could not be decoded.
    cut_short: bool = False  # The file ends before its header says it does.
    thumbnails: tuple[tuple[float, bytes], ...] = field(default=(), compare=False, repr=False)  # (time, JPEG)

    def save(self, path: str | PathLike[str], format: str | None = None) -> None:
        """Write the timeline in the named format, or else in the one that the path's suffix names."""
        from touchline.formats import save

        save(self, path, format)


def joined(spans: Iterable[tuple[float, float]], gap: float = 0.0) -> list[tuple[float, float]]:
    """Spans that come in order of their starts, with those no more than `gap` apart made one."""
    merged: list[tuple[float, float]] = []
    for start, end in spans:
        if merged and start <= merged[-1][1] + gap:
            start, reached = merged.pop()
            end = max(end, reached)
        merged.append((float(start), float(end)))
    return merged
