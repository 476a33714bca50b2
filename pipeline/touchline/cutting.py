"""The scenes that a filter picks, cut out as clips, as one film, or as stills with their labels."""

import os
import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import cv2

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.formats.labels import STILLS_FILE, UNSURE, Label, StillLabel, read_labels, write_labels
from touchline.timeline import VIEW, Event, joined
from touchline.video import frames_at, write_film

FILM_NAME = "film.mp4"
JPEG_QUALITY = 95
NAME_LETTERS = 50  # Of a video's name in a file's. At four bytes a letter that stays within file systems' 255.

Progress = Callable[[float], object]  # Is told the seconds of video done since its last call.


@dataclass(frozen=True)
class Filter:
    """What to keep. A scene must pass every test that is set."""

    scenes: frozenset[str] = frozenset()  # Scenes, views or classes of the user's own.
    replay: bool | None = None
    events: frozenset[str] = frozenset()  # Kinds, in lower case.

    def pick(self, labels: Sequence[Label], events: Sequence[Event]) -> list[Label]:
        """The parts of one video that pass, in order. Asked for events alone, it gives each whole, named by kind."""
        if self.events and not self.scenes and self.replay is None:
            return [replace(labels[0], start=e.start, end=e.end, scene=e.kind) for e in self._asked_for(events)]
        return self.pick_scenes(labels, events)

    def pick_scenes(self, labels: Sequence[Label], events: Sequence[Event]) -> list[Label]:
        """The scenes of one video that pass, trimmed to the events asked for."""
        passing = [label for label in labels if self._passes(label)]
        if not self.events:
            return passing
        spans = joined((event.start, event.end) for event in self._asked_for(events))
        trimmed = (
            replace(label, start=max(label.start, start), end=min(label.end, end))
            for label in passing
            for start, end in spans
        )
        return [label for label in trimmed if label.start < label.end]

    def _asked_for(self, events: Sequence[Event]) -> list[Event]:
        return sorted((event for event in events if event.kind.lower() in self.events), key=lambda event: event.start)

    def _passes(self, label: Label) -> bool:
        named = self.scenes & {label.scene, VIEW.get(label.scene)} if self.scenes else label.scene != UNSURE
        return bool(named) and self.replay in (None, {"yes": True, "no": False}.get(label.replay))


def cut_clips(pieces: Sequence[Label], folder: Path, progress: Progress) -> list[Path]:
    """Write each piece as `<scene>/<video>-<start>.mp4`."""
    paths = _new_paths(folder, [(piece, piece.start) for piece in pieces], ".mp4")
    for piece, path in zip(pieces, paths, strict=True):
        write_film([(piece.video, piece.start, piece.end)], path, progress=progress)
    return paths


def cut_film(pieces: Sequence[Label], folder: Path, progress: Progress) -> list[Path]:
    """Write the pieces, one after another, as `film.mp4`."""
    _check_free([folder / FILM_NAME])
    parts = [
        (video, start, end)
        for video, some in groupby(pieces, lambda piece: piece.video)
        for start, end in joined(sorted((piece.start, piece.end) for piece in some))
    ]
    write_film(parts, folder / FILM_NAME, progress=progress)
    return [folder / FILM_NAME]


def cut_stills(pieces: Sequence[Label], folder: Path, progress: Progress, every: float) -> list[Path]:
    """Write about one frame each `every` seconds as `<scene>/<video>-<time>.jpg`, and add their rows to `stills.csv`.

    A still keeps its scene's match and status, so what a model proposed stays `proposed`. Its row replaces that of a
    deleted still of the same name.
    """
    moments = [(piece, time) for piece in pieces for time in _spread(piece, every)]
    paths = _new_paths(folder, moments, ".jpg")
    earlier = _stills_in(folder / STILLS_FILE)
    added: dict[Path, StillLabel] = {}
    share = sum(piece.end - piece.start for piece in pieces) / len(moments)
    try:
        for video, group in groupby(zip(moments, paths, strict=True), lambda still: still[0][0].video):
            stills = sorted(group, key=lambda still: still[0][1])  # Two inputs may name one video.
            frames = frames_at(video, [time for (_, time), _ in stills], hold_last=False)
            for (piece, time), path in stills:
                if (frame := next(frames, None)) is None:
                    raise TouchlineError(f"{video}: has no frame at {time:.2f} s")
                picture = frame.picture(max(frame.display.size))
                with replacing(path) as draft:
                    draft.write_bytes(cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].data)
                file = path.resolve()
                added[file] = StillLabel(file, piece.scene, piece.match, piece.status, piece.confidence)
                progress(share)
    finally:  # No still is left without the row that says whether a person confirmed it.
        if added:
            write_labels(folder / STILLS_FILE, [*(row for row in earlier if row.file not in added), *added.values()])
    return paths


def was_cut(video: Path, folder: Path) -> bool:
    """Whether a video has the place and the name of a clip or film that was written into this folder."""
    if video.parent.parent == folder:
        return bool(re.fullmatch(r".*-\d{4,}\.\d{3}(-\d+)?\.mp4", video.name))
    return video == folder / FILM_NAME


def _spread(piece: Label, every: float) -> list[float]:
    """The middles of equal parts, which keeps clear of the transitions at either end."""
    count = max(round((piece.end - piece.start) / every), 1)
    return [piece.start + (piece.end - piece.start) * (part + 0.5) / count for part in range(count)]


def _new_paths(folder: Path, moments: Sequence[tuple[Label, float]], suffix: str) -> list[Path]:
    """A path for each, that no other has and no file is at."""
    stems = Counter(video.stem.casefold() for video in {piece.video for piece, _ in moments})
    taken: Counter[str] = Counter()
    paths = []
    for piece, time in moments:
        video = piece.video
        stem = video.stem if stems[video.stem.casefold()] == 1 else f"{video.parent.name}-{video.stem}"
        name = f"{_plain(piece.scene)}/{_plain(stem)}-{time:08.3f}"
        taken[name.casefold()] += 1
        count = taken[name.casefold()]
        paths.append(folder / (f"{name}{suffix}" if count == 1 else f"{name}-{count}{suffix}"))
    _check_free(paths)
    return paths


def _plain(name: str) -> str:
    """One part of a path that every file system takes, and that is neither hidden nor a way out of the folder."""
    return re.sub(r'[\x00-\x1f<>:"/\\|?*]|^\.|[. ]$', "_", name[-NAME_LETTERS:]) or "_"


def _check_free(paths: Iterable[Path]) -> None:
    for path in filter(os.path.lexists, paths):
        raise TouchlineError(f"{path}: already exists, so nothing was written: move it, or give another --out")


def _stills_in(path: Path) -> list[StillLabel]:
    rows = read_labels(path) if os.path.lexists(path) else []
    stills = [row for row in rows if isinstance(row, StillLabel)]
    if len(stills) < len(rows):
        raise TouchlineError(f"{path}: holds labels of video, not of stills: move it, or give another --out")
    return stills
