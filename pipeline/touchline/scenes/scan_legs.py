"""Which frames are decoded. A leg whose two ends are of one shot is left after its first frames."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from threading import Lock

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.change import Sketch
from touchline.features.change_series import SPACING
from touchline.features.glance import LONG_SIDE, Picture
from touchline.scenes.boundaries import Boundary, BoundaryRules
from touchline.video import Frame, Stretch

SHORTEST_LEG = 0.9  # Seconds. Keyframes closer together than this are not all worth a look.
LONGEST_LEAP = 2.1  # Seconds left unseen at most: a pan to the goal and back can hide in more.
SHORTEST_LEAP = 0.3  # Seconds. The decoder has run this far ahead already, so a shorter leap saves nothing.
ASKING_EVERY = 0.2  # Seconds between asking whether the rest of a leg can be left.
SETTLING = 0.3  # Seconds seen of a new shot before leaving it, for the boundary rules to compare the boundary with.
LONGEST_RETRACE = 12.0  # Seconds from a keyframe that are decoded again to place a cut. Past x264's longest stretch.
SLIGHT_DOUBT = 0.1  # Under this grade a leg is left. It misses about one boundary in a hundred.
BURST = 2.2  # Times the largest of the packets nearby, from which a packet tells of a new picture.
BURST_REACH = 6  # Packets on either side: enough to hold a forward-predicted one among B-frames.
INTRA_JUMP = 0.1  # Share by which the size of a whole picture seldom changes from frame to frame within a shot.
EVEN_SIZES = 0.02  # Spread of packet sizes, over their mean, under which they are padded and tell nothing.


@dataclass(frozen=True)
class Seen:
    """A decoded frame, and the stretches in which the frames skipped after it can be found."""

    picture: Picture
    sketch: Sketch
    stretches: list[Stretch]

    @property
    def time(self) -> float:
        return self.sketch.time

    @classmethod
    def of(cls, frame: Frame, stretches: list[Stretch]) -> "Seen":
        picture = frame.picture(LONG_SIDE)
        return cls(picture, Sketch(picture, frame.time), stretches)


@dataclass(eq=False)
class Leg:
    """One stretch, or several short ones in a row."""

    stretches: list[Stretch]
    _opening: list[Seen | None] = field(default_factory=list)
    _lock: Lock = field(default_factory=Lock)

    @property
    def end(self) -> float:
        return self.stretches[-1].end

    def opening(self) -> Seen | None:
        """The keyframe. This leg and the one before both need it, and whichever asks first decodes it."""
        with self._lock:
            if not self._opening:
                frame = self.stretches[0].keyframe()
                self._opening.append(frame and Seen.of(frame, self.stretches))
            return self._opening[0]

    def last_hint(self) -> float:
        """The time up to which packet sizes say that there may be a cut, such as one away and back."""
        times = np.concatenate([stretch.times for stretch in self.stretches])
        sizes = np.concatenate([stretch.sizes for stretch in self.stretches])
        if len(sizes) == len(self.stretches):  # All keyframes: only the difference between neighbours tells.
            hints = np.abs(np.diff(np.log(sizes), prepend=np.log(sizes[0]))) > INTRA_JUMP
        else:
            predicted = ~np.isin(times, [stretch.times[0] for stretch in self.stretches])
            times, sizes = times[predicted], sizes[predicted]
            hints = sizes > BURST * _largest_nearby(sizes)
        if sizes.std() < EVEN_SIZES * sizes.mean():
            return self.end
        return float(times[hints].max(initial=-np.inf))


def legs_of(stretches: Iterable[Stretch]) -> Iterator[tuple[Leg, Leg | None]]:
    """Each leg with the one after it."""
    previous, gathered = None, list[Stretch]()
    for stretch in chain(stretches, [None]):
        if stretch is not None:
            gathered.append(stretch)
        if gathered and (stretch is None or stretch.end - gathered[0].start >= SHORTEST_LEG):
            leg, gathered = Leg(gathered), []
            if previous:
                yield previous, leg
            previous = leg
    if previous:
        yield previous, None


def survey(leg: Leg, following: Leg | None, rules: BoundaryRules, leap: float) -> Iterator[Seen | None]:
    """Yield reference frames until the rest of the leg, if at most `leap` seconds, surely holds no boundary.

    None marks the leap over that rest.
    """
    goal = following.opening() if following and leap else None
    opening = leg.opening()
    hint = leg.last_hint() if goal else np.inf

    def is_like_goal(seen: Seen) -> bool:
        return (
            goal is not None
            and seen.time >= hint
            and goal.time - seen.time <= leap
            and rules.doubt_between(seen.sketch, goal.sketch) < SLIGHT_DOUBT
        )

    latest, asking, leaving = -np.inf, -np.inf, np.inf
    if opening:
        yield opening
        latest, asking = opening.time, opening.time + ASKING_EVERY
        if is_like_goal(opening):
            leaving = opening.time
    for stretch in leg.stretches:
        if stretch.times[-1] - latest < SPACING:
            continue
        for frame in stretch.frames(reference_only=True):
            if frame.time - latest < SPACING:
                continue
            seen, latest = Seen.of(frame, leg.stretches), frame.time
            yield seen
            if leg.end - latest < SHORTEST_LEAP:
                continue
            if latest >= leaving:
                yield None
                return
            if leaving == np.inf and latest >= asking:
                asking = latest + ASKING_EVERY
                leaving = latest + SETTLING if is_like_goal(seen) else np.inf


def to_the_frame(cut: Boundary, before: Seen, after: Seen) -> Boundary:
    """Place a cut among the frames that were skipped between the two that showed it."""
    old, new = before.time, after.time
    for sketch in _skipped(before, after):
        if cv2.norm(sketch.pixels, after.sketch.pixels) < cv2.norm(sketch.pixels, before.sketch.pixels):
            new = sketch.time
            break
        old = sketch.time
    return replace(cut, time=new, span=(old, new))


def _skipped(before: Seen, after: Seen) -> Iterator[Sketch]:
    for stretch in before.stretches:
        times = stretch.times[(stretch.times > before.time) & (stretch.times < after.time)].tolist()
        if times and times[0] - stretch.start < LONGEST_RETRACE:
            frames = stretch.frames(until=times[-1], wanted=times.__contains__)
            yield from (Seen.of(frame, []).sketch for frame in frames if frame.time in times)


def _largest_nearby(sizes: NDArray) -> NDArray:
    """For each packet, the largest of those before it or of those after it, whichever is less."""
    padded = np.pad(sizes.astype(float), BURST_REACH, constant_values=np.inf)
    largest = np.lib.stride_tricks.sliding_window_view(padded, BURST_REACH).max(axis=1)
    return np.minimum(largest[: len(sizes)], largest[BURST_REACH + 1 :])
