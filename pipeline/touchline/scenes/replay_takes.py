"""Scenes -> takes, the units that are each either live or a replay."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from touchline.scenes.boundaries import KINDS
from touchline.timeline import Scene

VIEWS = ("wide", "near", "off")
WIDE, NEAR, OFF = range(len(VIEWS))
OPENINGS = (*KINDS, "none")
BLINK = 1.0  # Seconds. A briefer shot between two others is an animated wipe whose two ends were found apart.


@dataclass(frozen=True)
class Takes:
    """A take is a shot, or each part of one whose view changes, since a boundary may have been missed there."""

    first: NDArray[np.intp]  # The index of its first scene.
    start: NDArray[np.float64]
    seconds: NDArray[np.float64]
    view: NDArray[np.intp]  # Into `VIEWS`.
    opening: NDArray[np.intp]  # Into `OPENINGS`. The first take's means nothing.

    def __len__(self) -> int:
        return len(self.first)

    @classmethod
    def of(cls, scenes: Sequence[Scene]) -> "Takes":
        rows: list[tuple[int, int, str]] = []
        for index, scene in enumerate(scenes):
            view = {"pitch": WIDE, "off": OFF}.get(scene.view or "", NEAR)
            if not rows:
                rows.append((index, view, "cut"))
            elif scene.transition == "none":
                rows += [(index, view, "none")] * (view != rows[-1][1])
            elif len(rows) > 1 and rows[-1][2] != "none" and scene.start - scenes[rows[-1][0]].start < BLINK:
                first, glimpsed, opening = rows.pop()
                is_logo = glimpsed == OFF or "logo" in (opening, scene.transition)
                rows.append((first, view, "logo" if is_logo else "dissolve"))
            else:
                rows.append((index, view, scene.transition))
        firsts, views, openings = zip(*rows, strict=True)
        start = np.array([scenes[first].start for first in firsts])
        seconds = np.diff(start, append=scenes[-1].end)
        return cls(np.array(firsts), start, seconds, np.array(views), np.array([OPENINGS.index(k) for k in openings]))

    def glances(self, times: NDArray[np.float64]) -> list[slice]:
        """Which of the glances, in order of time, fall in each take. One that has none borrows the nearest."""
        firsts = np.minimum(np.searchsorted(times, self.start), len(times) - 1).tolist()
        stops = np.searchsorted(times, self.start + self.seconds).tolist()
        return [slice(first, max(stop, first + 1)) for first, stop in zip(firsts, stops, strict=True)]

    def overlap(self, spans: Sequence[tuple[float, float]]) -> NDArray[np.float64]:
        """The seconds of each take that lie in these spans, which are in order and apart."""
        edges = np.array([(0, 0), *spans], float)
        so_far = np.cumsum(np.diff(edges) * (0, 1))
        return np.diff(np.interp([*self.start, self.start[-1] + self.seconds[-1]], edges.ravel(), so_far))
