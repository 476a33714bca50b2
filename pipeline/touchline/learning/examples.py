"""Labelled glances, measured: what the scene model learns from."""

import zlib
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from touchline.features import LONG_SIDE, Glance, Table, measure, stack
from touchline.features.sampling import glances
from touchline.formats.labels import UNSURE, Label, StillLabel
from touchline.learning import augment, drawing
from touchline.timeline import VIEW
from touchline.video import open_video, read_still

EVERY = 0.5  # Seconds between glances. Closer ones are too alike to teach more.
MARGIN = {"cut": 0.1, "dissolve": 0.5, "logo": 0.8, "none": 0.3}  # Seconds around a boundary that show neither scene.
COPIES = {"crowd": 3, "bench": 5, "graphic": 2, "other": 2}  # Varied copies of each glance of a rare scene; else 1.
WEATHERED = 0.15  # The share of wide and medium views that also get a copy with other grass or other surroundings.
ANOTHER_SPORT = 0.04  # The share of wide views that are also recoloured into an example of `other`.
JUMBLED = 0.15  # The same, of close-ups and crowds, which are turned on their side.
DRAWN = 150  # Drawn pictures of each of `graphic` and `other`.
MADE = "(drawn)"  # The match of those.


@dataclass(frozen=True)
class Examples:
    """A row for each glance. A file's rows are in order of time, and a copy's row follows its original's."""

    table: Table
    scene: NDArray[np.str_]  # `unsure` where there is no confirmed label, or a transition is near.
    match: NDArray[np.str_]
    file: NDArray[np.str_]
    time: NDArray[np.float64]
    real: NDArray[np.bool_]  # False for copies and drawings, which are learnt from and never scored.

    def __len__(self) -> int:
        return len(self.scene)

    def __getitem__(self, rows: Any) -> "Examples":
        columns = {each.name: getattr(self, each.name)[rows] for each in fields(self)[1:]}
        return Examples({name: column[rows] for name, column in self.table.items()}, **columns)

    @classmethod
    def joined(cls, parts: Iterable["Examples"]) -> "Examples":
        filled = [part for part in parts if len(part)]
        columns = {each.name: np.concatenate([getattr(part, each.name) for part in filled]) for each in fields(cls)[1:]}
        return cls({name: np.concatenate([part.table[name] for part in filled]) for name in filled[0].table}, **columns)


def video_examples(labels: Sequence[Label], names: Sequence[str], every: float = EVERY, vary: bool = True) -> Examples:
    """Examples from the rows of one video."""
    starts = [label.start for label in labels]
    with open_video(labels[0].video) as video:
        seen = ((glance, scene_at(glance.time, labels, starts)) for glance in glances(video, every))
        return _measured(_with_copies(seen) if vary else _alone(seen), names, labels[0].match, str(labels[0].video))


def still_examples(label: StillLabel, names: Sequence[str], vary: bool = True) -> Examples:
    seen = [(Glance(read_still(label.file, LONG_SIDE)), label.scene if label.status == "confirmed" else UNSURE)]
    return _measured(_with_copies(seen) if vary else _alone(seen), names, label.match, str(label.file))


def drawn_examples(names: Sequence[str]) -> Examples:
    """Graphics and non-soccer pictures of our own making. Half of the graphics stand still, as in video."""
    random = np.random.default_rng(0)
    rows = []
    for scene, draw in (("graphic", drawing.graphic), ("other", drawing.no_soccer)):
        for index in range(DRAWN):
            glance = Glance(draw(random))
            frozen = scene == "graphic" and index % 2
            rows.append((replace(glance, later=glance.picture, gap=0.1) if frozen else glance, scene, False))
    return _measured(rows, names, MADE, MADE)


def scene_at(time: float, labels: Sequence[Label], starts: list[float]) -> str:
    index = max(bisect_right(starts, time) - 1, 0)
    label = labels[index]
    after = MARGIN.get(labels[index + 1].transition, 0) if index + 1 < len(labels) else 0
    clear = label.start + MARGIN.get(label.transition, 0) <= time < label.end - after
    return label.scene if clear and label.status == "confirmed" else UNSURE


def _alone(seen: Iterable[tuple[Glance, str]]) -> Iterator[tuple[Glance, str, bool]]:
    return ((glance, scene, True) for glance, scene in seen)


def _with_copies(seen: Iterable[tuple[Glance, str]]) -> Iterator[tuple[Glance, str, bool]]:
    for glance, scene in seen:
        yield glance, scene, True
        if scene == UNSURE:
            continue
        # Seeded by the picture, so that neither a file's name nor the order of files changes the model.
        random = np.random.default_rng(zlib.crc32(glance.picture.tobytes()))
        for _ in range(COPIES.get(scene, 1)):
            yield augment.varied(glance, scene, random), scene, False
        if (VIEW.get(scene) == "pitch" or scene == "medium") and random.random() < WEATHERED:
            yield augment.weathered(glance, random), scene, False
        if VIEW.get(scene) == "pitch" and random.random() < ANOTHER_SPORT:
            yield augment.another_sport(glance, random), "other", False
        if scene in ("close_up", "crowd") and random.random() < JUMBLED:
            yield augment.jumbled(glance, random), "other", False


def _measured(seen: Iterable[tuple[Glance, str, bool]], names: Sequence[str], match: str, file: str) -> Examples:
    rows, scenes, times, real = [], [], [], []
    for glance, scene, is_real in seen:
        rows.append(measure(glance, names))
        scenes.append(scene)
        times.append(glance.time)
        real.append(is_real)
    count = len(rows)
    return Examples(
        stack(rows), np.array(scenes, str), np.full(count, match), np.full(count, file), np.array(times), np.array(real)
    )
