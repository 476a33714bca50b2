"""A video as legs from one keyframe to a later one, and the frames that are stopped at along a leg."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, islice, pairwise
from math import inf
from threading import Lock
from typing import NamedTuple
from weakref import WeakKeyDictionary

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.change import Sketch
from touchline.features.change_series import SPACING
from touchline.features.glance import LONG_SIDE, Picture
from touchline.scenes.scan_bars import BAR_KEYFRAMES, Window, lasting_window
from touchline.scenes.scan_hints import near_cuts
from touchline.video import Frame, Stretch

SHORTEST_LEG = 0.9  # Seconds. Keyframes closer together than this are not all worth a look.
NEW_COLOURS = 0.16  # The colours change by more than this at 19 cuts in 20, and seldom in a step within a shot.


@dataclass(frozen=True)
class Seen:
    """A decoded frame."""

    picture: Picture
    sketch: Sketch
    stretches: list[Stretch]  # Where the frames that were skipped after it can be found.
    inside: Window  # The part of the picture that was sketched.
    passed: tuple[Sketch, ...] = ()  # Frames decoded since the one seen before, kept if a cut may be among them.

    @property
    def time(self) -> float:
        return self.sketch.time


class Leg:
    """One stretch, or several short ones in a row."""

    def __init__(self, number: int, stretches: list[Stretch], inside: Window) -> None:
        self.number, self.stretches, self._inside = number, stretches, inside
        self.seconds = stretches[-1].end - stretches[0].start
        self._opening: list[Seen | None] = []
        self._lock = Lock()

    def opening(self) -> Seen | None:
        """The keyframe. This leg and the one before both need it, and whichever asks first decodes it."""
        with self._lock:
            if not self._opening:
                frame = self.stretches[0].keyframe()
                self._opening.append(self.see(frame) if frame else None)
            return self._opening[0]

    def see(self, frame: Frame) -> Seen:
        picture = frame.picture(LONG_SIDE)
        return Seen(picture, Sketch(picture[self._inside], frame.time), self.stretches, self._inside)


class Stop(NamedTuple):
    """A frame at full size, and those decoded since the stop before."""

    frame: Frame
    passed: list[Frame]

    @property
    def pixels(self) -> int:
        width, height = self.frame.display.stored
        return width * height * (1 + len(self.passed))


class Walk:
    """One pass along a leg. A frame is scaled down only if it is seen, and then only once.

    A `sparing` walk compares two frames for a cut only where packets hint at one.
    """

    def __init__(self, leg: Leg, sparing: bool = False) -> None:
        self._leg, self._sparing = leg, sparing
        self._seen: WeakKeyDictionary[Frame, Seen] = WeakKeyDictionary()
        self.opening = self._previous = leg.opening()

    def stops(self) -> Iterator[Stop]:
        """After the opening: reference frames, and others where a cut may be, at least `SPACING` apart."""
        latest = self.opening.time if self.opening else -inf
        last = self._leg.stretches[-1].times[-1]  # Always a stop, as encoders put keyframes at cuts.
        passed: list[Frame] = []
        for stretch in self._leg.stretches:
            if len(stretch.times) == 1 and stretch.times[0] - latest < SPACING:
                continue
            hints = near_cuts(stretch)
            for frame in stretch.frames_around_changes(partial(self._differ, hints), set(hints.tolist()).__contains__):
                if frame.time - latest >= SPACING or frame.time == last > latest:
                    yield Stop(frame, passed)
                    latest, passed = frame.time, []
                elif frame.time > latest:
                    passed.append(frame)

    def see(self, stop: Stop) -> Seen:
        seen = self._look(stop.frame)
        if stop.passed and self._previous and _may_be_cut(self._previous, seen):
            seen = replace(seen, passed=tuple(self._look(frame).sketch for frame in stop.passed))
        self._previous = seen
        return seen

    def _look(self, frame: Frame) -> Seen:
        if frame not in self._seen:
            self._seen[frame] = self._leg.see(frame)
        return self._seen[frame]

    def _differ(self, hints: NDArray, before: Frame, after: Frame) -> bool:
        if self._sparing and np.searchsorted(hints, before.time, "right") == np.searchsorted(hints, after.time):
            return False
        return _may_be_cut(self._look(before), self._look(after))


def _may_be_cut(before: Seen, after: Seen) -> bool:
    return cv2.norm(before.sketch.colours, after.sketch.colours) > NEW_COLOURS


def legs_of(stretches: Iterable[Stretch]) -> Iterator[tuple[Leg, Leg | None]]:
    """Each leg with the one after it."""
    groups = _gathered(stretches)
    first = list(islice(groups, BAR_KEYFRAMES))
    inside = lasting_window(group[0] for group in first)
    legs = (Leg(number, group, inside) for number, group in enumerate(chain(iter(first), groups)))
    del first  # Only its iterator holds it now, and lets go of its packets once through them.
    yield from ((leg, following) for leg, following in pairwise(chain(legs, [None])) if leg)


def _gathered(stretches: Iterable[Stretch]) -> Iterator[list[Stretch]]:
    gathered: list[Stretch] = []
    for stretch in stretches:
        gathered.append(stretch)
        if stretch.end - gathered[0].start >= SHORTEST_LEG:
            yield gathered
            gathered = []
    if gathered:
        yield gathered
