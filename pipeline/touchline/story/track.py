"""A timeline as arrays, with the slips that would split a wide shot or a replay mended."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fuzzyrules.sets import Floats
from touchline.timeline import Scene

Mask = NDArray[np.bool_]

LAPSE = 8.0  # Seconds. In a shot that is mostly wide, a shorter scene of another view is a slip, not a break in play.
GLIMPSE = 4.0  # Seconds. Likewise for a wide scene in a shot that is mostly close.
MOSTLY = 0.6  # Of a shot's time.
REPLAY_TAIL = 20.0  # Seconds of reactions that a director may dissolve onto a replay before its closing logo.
REPLAY_HEAD = 12.0  # Seconds, one replayed shot, that may pass between a logo and the first shot known as a replay.
REPLAY_SHOT = 16.0  # Seconds. Few replayed shots last longer.


class Track:
    """Each mask has an entry for each scene. `edges` has one more: the scenes' starts, then the end."""

    def __init__(self, scenes: Sequence[Scene]) -> None:
        self.edges = np.array([scene.start for scene in scenes] + [scenes[-1].end], dtype=float)
        self.start, self.end = float(self.edges[0]), float(self.edges[-1])
        self.lengths = np.diff(self.edges)
        self.scene = np.array([scene.scene for scene in scenes])
        self.view = np.array([scene.view or "" for scene in scenes])
        self.transition = np.array(["start", *(scene.transition for scene in scenes[1:]), "start"])
        self.opens_shot = self.transition[:-1] != "none"
        self.effect = np.isin(self.transition, ("dissolve", "logo"))
        self.cuts = self.edges[:-1][self.opens_shot]
        self.logos = self.edges[self.transition == "logo"]

        shots = np.flatnonzero(self.transition != "none")
        shot_of = np.cumsum(self.opens_shot) - 1
        self.wide = self._wide(shots[:-1], shot_of)
        self.marked = np.array([scene.replay for scene in scenes], dtype=bool)  # The replays that the timeline shows.
        self.replay = self._up_to_logos(self.marked)
        framed = self.effect[shots[:-1]] & self.effect[shots[1:]] & (np.diff(self.edges[shots]) < REPLAY_SHOT)
        self.replay_like = self.replay | framed[shot_of]  # A short shot between two effects may be a missed replay.
        self.play = self.wide & ~self.replay

    def seconds(self, mask: Mask, start: ArrayLike = -np.inf, end: ArrayLike = np.inf) -> Floats:
        """How much of each span from `start` to `end` the masked scenes fill."""
        total = np.concatenate([[0], np.cumsum(self.lengths * mask)])
        return np.interp(np.asarray(end), self.edges, total) - np.interp(np.asarray(start), self.edges, total)

    def share(self, mask: Mask) -> float:
        """The masked scenes' part of the whole video."""
        return float(self.seconds(mask)) / (self.end - self.start)

    def spans(self, mask: Mask) -> tuple[Floats, Floats]:
        """The starts and the ends of the runs of masked scenes."""
        first, after = runs(mask)
        return self.edges[first], self.edges[after]

    def following(self, times: Floats, moments: Floats) -> Floats:
        """For each moment, the first of the sorted `times` that is not before it, or else the video's end."""
        return np.append(times, self.end)[np.searchsorted(times, moments)]

    def _wide(self, shots: NDArray[np.intp], shot_of: NDArray[np.intp]) -> Mask:
        pitch, unnamed = self.view == "pitch", self.view == ""
        named = np.add.reduceat(self.lengths * ~unnamed, shots)
        share = (np.add.reduceat(self.lengths * pitch, shots) / np.where(named > 0, named, 1))[shot_of]
        lapse = (share > MOSTLY) & ((self.lengths < LAPSE) | unnamed)
        glimpse = (share < 1 - MOSTLY) & (self.lengths < GLIMPSE)
        return (pitch | lapse) & ~glimpse

    def _up_to_logos(self, replay: Mask) -> Mask:
        """Grow each replay over dissolves to the logos that frame it."""
        grown = replay.copy()
        firm = np.flatnonzero(~np.isin(self.transition, ("dissolve", "none")))
        for first, after in zip(*runs(replay), strict=True):
            opening, closing = firm[np.searchsorted(firm, first, "right") - 1], firm[np.searchsorted(firm, after)]
            if self.transition[closing] == "logo" and self.edges[closing] - self.edges[after] < REPLAY_TAIL:
                grown[after:closing] = True
            opens = self.transition[opening] == "logo" and not grown[opening - 1]
            if opens and self.edges[first] - self.edges[opening] < REPLAY_HEAD:
                grown[opening:first] = True
        return grown


def runs(mask: Mask) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The index of each run's first entry, and the index after its last."""
    steps = np.diff(mask.astype(int), prepend=0, append=0)
    return np.flatnonzero(steps == 1), np.flatnonzero(steps == -1)


def count(times: Floats, start: Floats, end: Floats) -> Floats:
    """How many of the sorted `times` lie in each span, with its start and without its end."""
    return (np.searchsorted(times, end) - np.searchsorted(times, start)).astype(float)


def preceding(times: Floats, moments: ArrayLike) -> Floats:
    """For each moment, the last of the sorted `times` that is not after it, or else minus infinity."""
    return np.append(-np.inf, times)[np.searchsorted(times, moments, "right")]
