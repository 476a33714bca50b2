"""A cut between two frames that were seen -> the very frame that starts the new shot."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from touchline.features.change import Sketch
from touchline.features.glance import LONG_SIDE
from touchline.scenes.boundaries import Boundary
from touchline.scenes.scan_legs import Seen

BLENDED = 0.25  # Share of either shot from which a frame is a blend. Motion alone can make it seem nearly so.
LONGEST_RETRACE = 12.0  # Seconds from a keyframe that are decoded again to place a cut. Past x264's longest stretch.


def to_the_frame(cut: Boundary, seen: list[Seen]) -> Boundary:
    """Place a cut among all the frames of its span. It is a short dissolve if several of them show both shots."""
    sketches = [seen[0].sketch, *(sketch for each in seen[1:] for sketch in (*each.passed, each.sketch))]
    old, new = _largest_jump(sketches)
    between = list(_retraced([each for each in seen if each.time <= old.time][-1], old.time, new.time))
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


def _retraced(since: Seen, old: float, new: float) -> Iterator[Sketch]:
    for stretch in since.stretches:
        times = stretch.times[(stretch.times > old) & (stretch.times < new)].tolist()
        if times and times[0] - stretch.start < LONGEST_RETRACE:
            frames = stretch.frames(until=times[-1], wanted=times.__contains__)
            for frame in frames:
                if frame.time in times:
                    yield Sketch(frame.picture(LONG_SIDE)[since.inside], frame.time)
