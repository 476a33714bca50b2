"""The rows of label files, and their passage to and from timelines."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from touchline.timeline import Scene, Timeline

UNSURE = "unsure"


@dataclass(frozen=True)
class Label:
    """What a stretch of a video shows."""

    video: Path  # Resolved. It need not exist.
    start: float
    end: float
    scene: str
    transition: str = "cut"
    replay: str = "no"  # Or "yes" or "unsure".
    match: str = ""
    status: str = "confirmed"  # Or "proposed".
    confidence: float | None = None  # The model's, in a row that it proposed.
    extra: Mapping[str, str] = field(default_factory=dict, hash=False)  # The cells of other columns.
    row: int = field(default=0, compare=False)  # As a spreadsheet counts.
    spelling: str = field(
        default="", compare=False
    )  # The video's path as the file gives it, with its links unfollowed.

    @property
    def name(self) -> str:
        """The video's file name."""
        return Path(self.spelling or self.video).name


@dataclass(frozen=True)
class StillLabel:
    """What an image shows."""

    file: Path  # Resolved. It need not exist.
    scene: str
    match: str = ""
    status: str = "confirmed"
    confidence: float | None = None
    extra: Mapping[str, str] = field(default_factory=dict, hash=False)
    row: int = field(default=0, compare=False)  # 0 in a folder of images.
    spelling: str = field(default="", compare=False)


def own_match(path: Path) -> str:
    """The match of a file whose labels name none. Its folder is part of it, as many videos are called `1.mkv`."""
    return f"{path.parent.name}/{path.name}"


def by_video(labels: Iterable[Label]) -> dict[Path, list[Label]]:
    """Each video's rows, in the order of time."""
    videos: dict[Path, list[Label]] = {}
    for label in labels:
        videos.setdefault(label.video, []).append(label)
    return {video: sorted(rows, key=lambda row: row.start) for video, rows in videos.items()}


def timelines(labels: Iterable[Label]) -> list[Timeline]:
    """A timeline for each video, with no story yet. An `unsure` scene keeps that name, with no confidence."""
    return [Timeline(rows[0].name, rows[-1].end, tuple(map(_scene, rows))) for rows in by_video(labels).values()]


def _scene(label: Label) -> Scene:
    confidence = label.confidence if label.status == "proposed" and label.confidence is not None else 1.0
    if label.scene == UNSURE:
        confidence = 0.0
    return Scene(label.start, label.end, label.scene, label.transition, label.replay == "yes", confidence)


def proposals(timeline: Timeline, video: Path) -> list[Label]:
    """The timeline's scenes as rows that no person has confirmed."""
    resolved = video.resolve()
    return [
        Label(
            video=resolved,
            start=scene.start,
            end=scene.end,
            scene=scene.scene,
            transition=scene.transition,
            replay="yes" if scene.replay else "no",
            match=own_match(resolved),
            status="proposed",
            confidence=scene.confidence,
        )
        for scene in timeline.scenes
    ]
