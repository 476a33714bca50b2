"""Which frames of a leg are looked at. Among what a survey yields, None marks a leap over frames of one shot."""

from collections.abc import Callable, Iterator
from functools import partial
from math import inf

import cv2
import numpy as np

from touchline.scenes.boundaries import BoundaryRules
from touchline.scenes.scan_hints import hints_of_cut_away, unscheduled_keyframes
from touchline.scenes.scan_legs import Leg, Seen, Stop, Walk

LONGEST_LEAP = 2.1  # Seconds left unseen at most: a pan to the goal and back can hide in more.
SHORTEST_LEAP = 0.2  # Seconds. A shorter leap saves a frame or two, and costs the boundary rules their context.
NEARER = 0.88  # The rules are asked again once the colours are down to this share of their distance from the goal.
SETTLING = 0.1  # Seconds seen of a new shot before leaving it, for the boundary rules to compare the boundary with.
SLIGHT_DOUBT = 0.35  # Under this grade a leg is left. About 3 boundaries in 100 are lost so, from like to like.
PARTING_DOUBT = 0.6  # The same, part of the way along a leg. What had raised the doubt has mostly been seen by then.
FAINT_DOUBT = 0.08  # Within a long leg, where the frames are decoded anyway and passing them over saves less.
MOTION_EVERY = 2  # Of the legs that are leapt over, one in so many has its motion measured, which doubles its cost.
STRIDE = 1.5  # Seconds between the frames that are compared within a long leg.
STRIDE_PIXELS = 20_000_000  # Of the frames held during a stride, which ends sooner if they are large: 30 MB.

Judge = Callable[[Seen, Seen], bool]  # Whether two frames are surely of one shot.


def in_full(leg: Leg) -> Iterator[Seen | None]:
    """Every step of the leg."""
    walk = Walk(leg)
    yield from filter(None, [walk.opening])
    yield from map(walk.see, walk.stops())


def survey(leg: Leg, following: Leg | None, rules: BoundaryRules) -> Iterator[Seen | None]:
    """The steps of the leg that may hold a boundary, and two frames now and then of the rest."""
    goal = following.opening() if following else None
    opening = leg.opening()
    if opening is None:
        yield from in_full(leg)
        return
    yield opening
    keyframes = unscheduled_keyframes(leg.stretches + (following.stretches[:1] if following else []))
    hints = np.append(hints_of_cut_away(leg.stretches), keyframes)

    def is_one_shot(before: Seen, after: Seen, doubt: float = SLIGHT_DOUBT) -> bool:
        hinted = ((hints > before.time) & (hints <= after.time)).any()
        near = after.time - before.time <= LONGEST_LEAP
        return near and not hinted and rules.doubt_between(before.sketch, after.sketch) < doubt

    if goal and is_one_shot(opening, goal):
        if leg.number % MOTION_EVERY == 0:
            yield from _for_motion(leg, opening)
        yield None
    elif leg.seconds > LONGEST_LEAP:
        yield from _in_strides(Walk(leg, sparing=True), opening, goal, partial(is_one_shot, doubt=FAINT_DOUBT))
    elif goal:
        arrived = partial(is_one_shot, doubt=PARTING_DOUBT)
        yield from _until_arrival(Walk(leg), opening, goal, arrived, hints.max(initial=-inf))
    else:
        walk = Walk(leg)
        yield from map(walk.see, walk.stops())


def _until_arrival(
    walk: Walk, opening: Seen, goal: Seen, is_one_shot: Judge, last_hint: float
) -> Iterator[Seen | None]:
    """Stop decoding once the picture is of one shot with the next keyframe."""

    def distance(seen: Seen) -> float:
        return cv2.norm(seen.sketch.colours, goal.sketch.colours)

    doubted, leaving = distance(opening) if opening.time >= last_hint else inf, inf
    for seen in map(walk.see, walk.stops()):
        yield seen
        if goal.time - seen.time < SHORTEST_LEAP:
            continue
        if seen.time >= leaving:
            yield None
            return
        if leaving == inf and seen.time >= last_hint and distance(seen) <= NEARER * doubted:
            doubted = distance(seen)
            leaving = seen.time + SETTLING if is_one_shot(seen, goal) else inf


def _in_strides(walk: Walk, start: Seen, goal: Seen | None, is_one_shot: Judge) -> Iterator[Seen | None]:
    """A long leg must be decoded to be glanced at, but its frames need comparing only where a stride's ends differ."""
    held: list[Stop] = []
    leaving = False
    for stop in walk.stops():
        if leaving:
            yield from (walk.see(stop), None)
            return
        held.append(stop)
        if stop.frame.time - start.time < STRIDE and sum(each.pixels for each in held) < STRIDE_PIXELS:
            continue
        end = walk.see(stop)
        if len(held) > 2 and is_one_shot(start, end):
            yield from (walk.see(held[0]), None, end)
        else:
            yield from (*map(walk.see, held[:-1]), end)
        start, held = end, []
        leaving = goal is not None and goal.time - start.time > SHORTEST_LEAP and is_one_shot(start, goal)
    yield from map(walk.see, held)


def _for_motion(leg: Leg, opening: Seen) -> Iterator[Seen]:
    first, *others = leg.stretches
    frame = others[0].keyframe() if others and len(first.times) == 1 else first.follower()
    if frame and frame.time > opening.time:
        yield leg.see(frame)
