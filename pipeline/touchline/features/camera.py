"""Motion as features. A still or a skim has none, and they are then None, never zero."""

import cv2
import numpy as np

from touchline.features.canvas import halve, share, whole_grey, window
from touchline.features.colour import histogram
from touchline.features.glance import Glance, Picture, once
from touchline.features.motion import measure_motion
from touchline.features.registry import feature
from touchline.timeline import Motion

CREEP = 0.005  # Picture widths a second. Added before the log: slower motion is noise.
UNCHANGED = 1  # Grey levels by which compression alone changes a pixel that stands still.


@once
def _pair(glance: Glance) -> tuple[Picture, Picture] | None:
    if glance.later is None or glance.later.shape != glance.picture.shape:
        return None
    return glance.picture[window(glance)], glance.later[window(glance)]


@once
def _greys(glance: Glance) -> tuple[Picture, Picture] | None:
    pair = _pair(glance)
    return pair and (whole_grey(glance)[window(glance)], cv2.cvtColor(pair[1], cv2.COLOR_BGR2GRAY))


@once
def motion(glance: Glance) -> Motion | None:
    pair = _greys(glance)
    return pair and measure_motion(*pair, glance.gap)


def _speed(value: float) -> float:
    return float(np.log(abs(value) + CREEP))


@feature
def pan_speed(glance: Glance) -> float | None:
    """Log speed of the camera's turn to either side."""
    moving = motion(glance)
    return _speed(moving.pan) if moving else None


@feature
def tilt_speed(glance: Glance) -> float | None:
    """Log speed of the camera's turn up or down."""
    moving = motion(glance)
    return _speed(moving.tilt) if moving else None


@feature
def zoom_speed(glance: Glance) -> float | None:
    """Log speed of the zoom, in or out."""
    moving = motion(glance)
    return _speed(moving.zoom) if moving else None


@feature
def action(glance: Glance) -> float | None:
    """Log speed of what moves once the camera's motion is taken out: large, near people raise it."""
    moving = motion(glance)
    return _speed(moving.action) if moving else None


@feature
def colour_change(glance: Glance) -> float | None:
    """The distance between the two pictures' colour histograms, from 0 to 1."""
    pair = _pair(glance)
    return pair and float(np.abs(histogram(pair[0][::4, ::4]) - histogram(pair[1][::4, ::4])).sum() / 2)


@feature
def frozen_share(glance: Glance) -> float | None:
    """The share of the picture that does not change at all."""
    pair = _greys(glance)
    if pair is None or min(pair[0].shape) < 2:
        return None
    first, second = map(halve, pair)
    return share(cv2.inRange(cv2.absdiff(first, second), (0,), (UNCHANGED,)))
