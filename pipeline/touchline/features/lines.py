"""Which way the pitch's lines, its mown stripes and the boards behind it run.

Seen from the main camera, the halfway line is upright and the touchline level. Near a goal both slant, and the
penalty box adds long lines that slant the two ways.
"""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import box, grey, halve, ycc
from touchline.features.glance import Glance, Picture, once
from touchline.features.pitch import edge_slopes, far_edge, pitch
from touchline.features.players import standing
from touchline.features.registry import feature

# Angles are degrees from level, 0 to 180, rising to the right below 90. Bins are finest where perspective puts lines.
_QUADRANT = np.array([0, 3, 7, 12, 18, 26, 36, 50, 65, 80, 90])
ANGLE_EDGES = np.concatenate([_QUADRANT, 180 - _QUADRANT[-2::-1]])
ANGLE_BIN = np.digitize(np.arange(181), ANGLE_EDGES[1:-1])
HOUGH_ANGLES, HOUGH_OFFSETS, HOUGH_STEP = 60, 160, 4  # Bins over 180 degrees; bins across; pixels in each of those.
HOUGH_GROUPS = [0, 2, 4, 7, 11, 17, 24, 28, 33, 37, 44, 50, 54, 57, 59]  # Angle bins that are read together.
COHERENT = 0.7  # The share of the local gradient that must point one way.
PAINT = (4, 40)  # Luma levels above the grass: the faintest line, and where brighter stops counting for more.


class Strokes(NamedTuple):
    """The pixels where the picture runs one way."""

    mask: Picture
    at: NDArray[np.intp]  # Flat indices into the mask.
    angle: NDArray[np.floating]
    weight: NDArray[np.floating]

    def by_angle(self) -> NDArray[np.float64]:
        """Their length in each angle bin, in picture heights."""
        bins = ANGLE_BIN[self.angle.astype(np.intp)]
        return np.bincount(bins, self.weight, len(ANGLE_EDGES) - 1) / len(self.mask)


def _strokes(picture: Picture, where: Picture, reach: int, faintest: float, strongest: float) -> Strokes:
    """Directions by the structure tensor, at half the picture's size. Contrasts are in Sobel's units."""
    across, down = (cv2.Sobel(picture, cv2.CV_32F, *order) for order in ((1, 0), (0, 1)))
    xx, yy, xy = (cv2.blur(halve(a * b), (reach, reach)) for a, b in ((across, across), (down, down), (across, down)))
    energy, twice_angle = cv2.cartToPolar(yy - xx, 2 * xy, angleInDegrees=True)
    mask = cv2.compare(energy, np.maximum(COHERENT * (xx + yy), faintest**2), cv2.CMP_GT) & where
    at = np.flatnonzero(mask > 0)
    return Strokes(mask, at, twice_angle.ravel()[at] / 2, np.minimum(np.sqrt(energy.ravel()[at]) / strongest, 1))


@once
def _bare_pitch(glance: Glance) -> Picture:
    return cv2.erode(pitch(glance), box(3, 5)) & ~cv2.dilate(standing(glance), box(3, 3))


@once
def markings(glance: Glance) -> Strokes:
    """Thin bright lines on the grass."""
    ridges = cv2.morphologyEx(grey(glance), cv2.MORPH_TOPHAT, box(5, 5))
    where = _bare_pitch(glance) & cv2.inRange(halve(ridges), (PAINT[0],), (255,))
    return _strokes(cv2.threshold(ridges, PAINT[1], 0, cv2.THRESH_TRUNC)[1], where, 5, 8, 40)


@once
def _longest_lines(glance: Glance) -> NDArray[np.floating]:
    """The longest straight marking in each group of angles: a Hough transform in which a pixel votes once."""
    mask, at, angle, weight = markings(glance)
    y, x = np.divmod(at, mask.shape[1])
    turn = np.rint(angle * HOUGH_ANGLES / 180).astype(np.intp) % HOUGH_ANGLES
    radians = np.arange(HOUGH_ANGLES) * np.pi / HOUGH_ANGLES
    offset = ((x * np.sin(radians)[turn] + y * np.cos(radians)[turn] + len(mask)) / HOUGH_STEP).astype(np.intp)
    votes = np.bincount(turn * HOUGH_OFFSETS + offset, np.sqrt(weight), HOUGH_ANGLES * HOUGH_OFFSETS)
    votes = votes.reshape(HOUGH_ANGLES, HOUGH_OFFSETS)
    return np.maximum.reduceat((votes[:, 1:] + votes[:, :-1]).max(axis=1), HOUGH_GROUPS) / len(mask)


@once
def _stripes_and_boards(glance: Glance) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    luma = cv2.extractChannel(ycc(glance), 0)
    stripes = _strokes(cv2.medianBlur(luma, 3), cv2.erode(_bare_pitch(glance), box(5, 5))[::2, ::2], 5, 2.5, 8)
    boards = _strokes(luma, ~_bare_pitch(glance)[::2, ::2], 3, 17, 120)
    return stripes.by_angle(), boards.by_angle()


@feature
def pitch_lines(glance: Glance) -> float:
    """Root of the length of all markings."""
    return float(np.sqrt(markings(glance).weight.sum() / len(markings(glance).mask)))


@feature
def halfway_line(glance: Glance) -> float:
    """The longest steep marking."""
    return float(np.sqrt(_longest_lines(glance)[5:10].max()))


@feature
def box_lines(glance: Glance) -> float:
    """The shorter of the longest markings that slant up and down: a penalty box has both."""
    longest = _longest_lines(glance)
    return float(np.sqrt(min(longest[1:5].max(), longest[10:].max())))


@feature
def slanted_boards(glance: Glance) -> float:
    """Edges beyond the pitch that slant as the boards behind a goal do."""
    boards = _stripes_and_boards(glance)[1]
    return float(np.sqrt(max(boards[2:5].sum(), boards[-5:-2].sum())))


@feature(profile=True)
def perspective(glance: Glance) -> NDArray[np.float64]:
    """The far edge, markings, stripes and boards by angle, the same for either end of the pitch.

    Two forms follow one another: the mean and gap of the picture and its mirror image, then whichever of the two
    has the goal on the left.
    """
    edge, slopes, lines = far_edge(glance), np.arctan(3 * edge_slopes(glance)), markings(glance).by_angle()
    longest = np.sqrt(_longest_lines(glance))
    spectra = [np.sqrt(spectrum) for spectrum in (lines, *_stripes_and_boards(glance))]
    seen = np.concatenate([edge, slopes, longest, *spectra])
    mirrored = np.concatenate([edge[::-1], -slopes[::-1], longest[::-1], *(each[::-1] for each in spectra)])
    goal_on_left = lines[1:5].sum() - lines[-5:-1].sum() > 4 * slopes[1:-1].mean()
    return np.concatenate([(seen + mirrored) / 2, np.abs(seen - mirrored) / 2, seen if goal_on_left else mirrored])
