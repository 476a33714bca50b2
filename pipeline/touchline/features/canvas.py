"""The picture as features see it: black bars gone, one height whatever the source, at several scales."""

from functools import cache

import cv2
import numpy as np

from touchline.features.glance import LONG_SIDE, Glance, Picture, once

HEIGHT = 180  # Pixels. Sizes are judged against the picture's height, so it is the height that is fixed.
WIDTHS = (64, 480)  # Pixels. Stranger shapes are stretched to fit.
BAR_LEVEL = 22  # Of 255. Black bars stay under it through compression.
BAR_CLUTTER = 0.08  # The share of a bar that a channel's logo may light up.
BAR_SLACK = 6  # Pixels by which opposite bars may differ. Darkness on one side only is part of the picture.
LEAST_KEPT = 0.3  # Of each side. With less left, the picture itself is dark.


def _lit_lines(lit_share: Picture) -> slice:
    size = len(lit_share)
    lit = np.flatnonzero(lit_share > BAR_CLUTTER)
    if len(lit) == 0:
        return slice(size)
    before, after = int(lit[0]), size - 1 - int(lit[-1])
    before, after = min(before, after + BAR_SLACK), min(after, before + BAR_SLACK)
    if size - before - after < LEAST_KEPT * size:
        return slice(size)
    return slice(before + (before > 0), size - after - (after > 0))  # The line next to a bar is blended with it.


@once
def whole_grey(glance: Glance) -> Picture:
    """The picture as it came, bars and all."""
    return cv2.cvtColor(glance.picture, cv2.COLOR_BGR2GRAY)


@once
def window(glance: Glance) -> tuple[slice, slice]:
    """The rows and columns inside any black bars."""
    return inside_bars(whole_grey(glance))


def inside_bars(grey: Picture) -> tuple[slice, slice]:
    lit = cv2.threshold(grey, BAR_LEVEL, 1, cv2.THRESH_BINARY)[1]
    rows, columns = (cv2.reduce(lit, axis, cv2.REDUCE_SUM, dtype=cv2.CV_32S).ravel() for axis in (1, 0))
    return _lit_lines(rows / len(columns)), _lit_lines(columns / len(rows))


def unbarred(glance: Glance) -> Glance:
    """The glance as users' features get it: inside the bars, and scaled back to `LONG_SIDE`."""
    height, width = glance.picture[window(glance)].shape[:2]
    if (height, width) == glance.picture.shape[:2]:
        return glance
    size = [max(round(side * LONG_SIDE / max(height, width)), 1) for side in (width, height)]
    later = None if glance.later is None else cv2.resize(glance.later[window(glance)], size)
    return Glance(cv2.resize(glance.picture[window(glance)], size), glance.time, later, glance.gap)


@once
def canvas(glance: Glance) -> Picture:
    """BGR, `HEIGHT` high."""
    picture = glance.picture[window(glance)]
    height, width = picture.shape[:2]
    size = (min(max(4 * round(width * HEIGHT / height / 4), WIDTHS[0]), WIDTHS[1]), HEIGHT)
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA if height > 1.2 * HEIGHT else cv2.INTER_LINEAR)


def halve(picture: Picture) -> Picture:
    height, width = picture.shape[0] // 2, picture.shape[1] // 2
    return cv2.resize(picture[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)


@once
def grey(glance: Glance) -> Picture:
    return cv2.cvtColor(canvas(glance), cv2.COLOR_BGR2GRAY)


@once
def small(glance: Glance) -> Picture:
    """BGR at half the height: enough for colours and regions."""
    return halve(canvas(glance))


@once
def hsv(glance: Glance) -> Picture:
    """`small` as OpenCV's hue (0 to 179), saturation and value."""
    return cv2.cvtColor(small(glance), cv2.COLOR_BGR2HSV)


@once
def ycc(glance: Glance) -> Picture:
    """`small` as luma, red difference and blue difference."""
    return cv2.cvtColor(small(glance), cv2.COLOR_BGR2YCrCb)


def share(mask: Picture) -> float:
    """The share of a mask that is set."""
    return cv2.countNonZero(mask) / mask.size if mask.size else 0.0


@cache
def box(width: int, height: int) -> Picture:
    """A structuring element."""
    return np.ones((height, width), np.uint8)


@once
def roughness(glance: Glance) -> Picture:
    """How much luma varies around each pixel of `small`."""
    return cv2.morphologyEx(cv2.extractChannel(ycc(glance), 0), cv2.MORPH_GRADIENT, box(3, 3))
