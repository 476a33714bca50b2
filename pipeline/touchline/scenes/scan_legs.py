"""Which frames are decoded. A leg is left as soon as its picture is of one shot with the next leg's keyframe."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from math import inf
from threading import Lock

import cv2
import numpy as np

from touchline.features.change import Sketch
from touchline.features.change_series import SPACING
from touchline.features.glance import LONG_SIDE, Picture
from touchline.scenes.boundaries import Boundary, BoundaryRules
from touchline.scenes.scan_hints import near_cuts, unclear_until
from touchline.video import Frame, Stretch

SHORTEST_LEG = 0.9  # Seconds. Keyframes closer together than this are not all worth a look.
LONGEST_LEAP = 2.1  # Seconds left unseen at most: a pan to the goal and back can hide in more.
SHORTEST_LEAP = 0.2  # Seconds. The decoder has run nearly this far ahead already, so a shorter leap saves nothing.
NEARER = 0.88  # The rules are asked again once the colours are down to this share of their distance from the goal.
SETTLING = 0.1  # Seconds seen of a new shot before leaving it, for the boundary rules to compare the boundary with.
SLIGHT_DOUBT = 0.35  # Under this grade a leg is left. About 3 boundaries in 100 are lost so, from like to like.
NEW_PATTERN = 1.0  # Distance between patterns from which a step may be a cut. Unrelated ones are 1.4 apart.
BLENDED = 0.25  # Share of either shot from which a frame is a blend. Motion alone can make it seem nearly so.
LONGEST_RETRACE = 12.0  # Seconds from a keyframe that are decoded again to place a cut. Past x264's longest stretch.


@dataclass(frozen=True)
class Seen:
    """A decoded frame."""

    picture: Picture
    sketch: Sketch
    stretches: list[Stretch]  # Where the frames that were skipped after it can be found.
    passed: tuple[Sketch, ...] = ()  # Frames decoded since the one seen before, kept if a cut may be among them.

    @property
    def time(self) -> float:
        return self.sketch.time


class Leg:
    """One stretch, or several short ones in a row."""

    def __init__(self, stretches: list[Stretch]) -> None:
        self.stretches = stretches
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
        return Seen(picture, Sketch(picture, frame.time), self.stretches)

    def after(self, latest: Seen | None) -> Iterator[Seen]:
        """Reference frames from `latest` on, and others where packets hint at a cut, at least `SPACING` apart."""
        passed: list[Frame] = []
        for stretch in self.stretches:
            if latest and len(stretch.times) == 1 and stretch.times[0] - latest.time < SPACING:
                continue
            for frame in stretch.frames(wanted=near_cuts(stretch).__contains__):
                if latest and frame.time - latest.time < SPACING:
                    passed += [frame] if frame.time > latest.time else []
                    continue
                seen = self.see(frame)
                if latest and passed and cv2.norm(latest.sketch.pattern, seen.sketch.pattern) > NEW_PATTERN:
                    seen = replace(seen, passed=tuple(map(_sketch, passed)))
                yield seen
                latest, passed = seen, []


def legs_of(stretches: Iterable[Stretch]) -> Iterator[tuple[Leg, Leg | None]]:
    """Each leg with the one after it."""
    return ((leg, following) for leg, following in pairwise(chain(_gathered(stretches), [None])) if leg)


def _gathered(stretches: Iterable[Stretch]) -> Iterator[Leg]:
    gathered: list[Stretch] = []
    for stretch in stretches:
        gathered.append(stretch)
        if stretch.end - gathered[0].start >= SHORTEST_LEG:
            yield Leg(gathered)
            gathered = []
    if gathered:
        yield Leg(gathered)


def survey(leg: Leg, following: Leg | None, rules: BoundaryRules) -> Iterator[Seen | None]:
    """Yield frames until the rest of the leg surely holds no boundary, then None for the leap to `following`.

    With no `following`, the whole leg is gone through.
    """
    goal = following.opening() if following else None
    opening = leg.opening()
    if opening:
        yield opening
    if goal is None or opening is None:
        yield from leg.after(opening)
        return
    earliest = max(unclear_until(leg.stretches), goal.time - LONGEST_LEAP)
    asked = inf  # How far in colour from the goal the picture was when the rules last doubted it.

    def has_arrived(seen: Seen) -> bool:
        nonlocal asked
        apart = cv2.norm(seen.sketch.colours, goal.sketch.colours)
        if seen.time < earliest or apart > NEARER * asked:
            return False
        asked = apart
        return rules.doubt_between(seen.sketch, goal.sketch) < SLIGHT_DOUBT

    if has_arrived(opening):
        yield from _for_motion(leg, opening)
        yield None
        return
    leaving = inf
    for seen in leg.after(opening):
        yield seen
        if goal.time - seen.time < SHORTEST_LEAP:
            continue
        if seen.time >= leaving:
            yield None
            return
        if leaving == inf and has_arrived(seen):
            leaving = seen.time + SETTLING


def _for_motion(leg: Leg, opening: Seen) -> Iterator[Seen]:
    first, *others = leg.stretches
    frame = others[0].keyframe() if others and len(first.times) == 1 else first.follower()
    if frame and frame.time > opening.time:
        yield leg.see(frame)


def to_the_frame(cut: Boundary, seen: list[Seen]) -> Boundary:
    """Place a cut among all the frames of its span. It is a short dissolve if several of them show both shots."""
    sketches = [seen[0].sketch, *(sketch for each in seen[1:] for sketch in (*each.passed, each.sketch))]
    old, new = _largest_jump(sketches)
    stretches = [each for each in seen if each.time <= old.time][-1].stretches
    between = list(_retraced(stretches, old.time, new.time))
    old, new = _largest_jump([old, *between, new])
    first, change = sketches[0].layout, sketches[-1].layout - sketches[0].layout
    progress = {each.time: np.vdot(each.layout - first, change) for each in sketches + between}
    whole = max(progress.values()) + 1
    blended = sorted(time for time, done in progress.items() if BLENDED < done / whole < 1 - BLENDED)
    if len(blended) > 1:
        return replace(cut, time=blended[(len(blended) - 1) // 2], kind="dissolve")
    return replace(cut, time=new.time, span=(old.time, new.time))


def _largest_jump(sketches: list[Sketch]) -> tuple[Sketch, Sketch]:
    return max(pairwise(sketches), key=lambda pair: cv2.norm(pair[0].layout, pair[1].layout))


def _retraced(stretches: list[Stretch], old: float, new: float) -> Iterator[Sketch]:
    for stretch in stretches:
        times = stretch.times[(stretch.times > old) & (stretch.times < new)].tolist()
        if times and times[0] - stretch.start < LONGEST_RETRACE:
            frames = stretch.frames(until=times[-1], wanted=times.__contains__)
            yield from (_sketch(frame) for frame in frames if frame.time in times)


def _sketch(frame: Frame) -> Sketch:
    return Sketch(frame.picture(LONG_SIDE), frame.time)
