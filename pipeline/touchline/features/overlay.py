"""The score bug, known only by staying put while the pictures under it change."""

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import whole_grey, window
from touchline.features.glance import Glance

Marks = NDArray[np.uint8]

SIZE = (320, 90)  # Pixels, whatever the picture's shape. Lettering is upright strokes, so width matters more.
BAND = 20  # Rows at the top and at the bottom in which broadcasters put their overlays.
STROKE = 14  # Grey levels across two pixels. Lettering exceeds it through any compression, and grass does not.
STEADY = 0.7  # Share of a take's glances that show a stroke of an overlay. A caption may hide it for the rest.
ENOUGH = 32  # Glances of one take. More tell nothing new.
FEWEST_STROKES = 40  # Pixels in one corner: two small digits. Fewer coincide by chance.
CLUSTER = ((15, 5), 8)  # So many strokes in a box of this size make lettering. Chance scatters them.
REFERENCES = 4  # Wide takes on either side that show what live play carries. Most of their time is live.
WITNESSES = 6  # Takes on either side in which a stroke must show again, from another camera.


def overlay_marks(glance: Glance) -> Marks:
    """One bit for each pixel of the two bands that is on a rising edge, and one for a falling edge: 3.2 kB."""
    height, width = glance.picture.shape[:2]
    grey = cv2.resize(whole_grey(glance), SIZE)
    rows = window(glance)[0].indices(height)
    left, right, _ = window(glance)[1].indices(width)
    top, bottom = min(rows[0] * SIZE[1] // height, SIZE[1] - BAND), max(rows[1] * SIZE[1] // height, BAND)
    slope = cv2.Sobel(np.vstack([grey[top : top + BAND], grey[bottom - BAND : bottom]]), cv2.CV_16S, 1, 0, ksize=1)
    # The edges of black bars stay put as well.
    slope[:, : left * SIZE[0] // width + 3] = slope[:, max(right * SIZE[0] // width - 3, 0) :] = 0
    return np.packbits([slope > STROKE, slope < -STROKE])


def bug_shown(marks: list[Marks], seconds: NDArray[np.float64], wide: NDArray[np.bool_]) -> NDArray[np.float64]:
    """For each take, the share of the overlay of live play that it shows. NaN where live play has none.

    `marks` holds each take's glances, a row each. The overlay is learnt twice, from the wide takes before and from
    those after, so that a take next to a change of broadcast is judged by its own. Each corner is judged apart, as a
    channel's logo stays on through replays.
    """
    steady = np.array([np.packbits(_presence(take) >= STEADY) for take in marks])
    references = np.flatnonzero(wide)
    shown = np.full(len(marks), np.nan)
    overlays: dict[tuple[int, ...], list[NDArray[np.intp]]] = {}
    for index, take in enumerate(marks):
        before, after = np.searchsorted(references, [index, index + 1])
        sides = [tuple(references[max(before - REFERENCES, 0) : before]), tuple(references[after:][:REFERENCES])]
        overlays = {
            side: overlays[side] if side in overlays else _overlay(steady, list(side), seconds, wide)
            for side in sides
            if side
        }
        if overlays and all(overlays.values()):
            presence = _presence(take)
            shown[index] = max(min(presence[corner].mean() for corner in corners) for corners in overlays.values())
    return shown


def _presence(take: Marks) -> NDArray[np.float32]:
    some = take[:: len(take) // ENOUGH + 1]
    return np.unpackbits(some, axis=1).sum(axis=0, dtype=np.uint8) * np.float32(1 / len(some))


def _overlay(
    steady: Marks, references: list[int], seconds: NDArray[np.float64], wide: NDArray[np.bool_]
) -> list[NDArray[np.intp]]:
    """The strokes in each corner that has an overlay in these takes."""
    weights = (seconds[references] / seconds[references].sum()).astype(np.float32)
    usual = weights @ np.unpackbits(steady[references], axis=1) > 0.5
    near = slice(max(references[0] - WITNESSES, 0), references[-1] + WITNESSES + 1)
    # The stands stay put too while the main camera rests. Only an overlay is also there from close by.
    confirmed = np.unpackbits(np.bitwise_or.reduce(steady[near][~wide[near]], axis=0))
    strokes = (usual & confirmed).reshape(2, 2 * BAND, SIZE[0])
    strokes &= cv2.boxFilter(strokes[0] | strokes[1], -1, CLUSTER[0], normalize=False) >= CLUSTER[1]
    found = np.flatnonzero(strokes)
    corner = found // (BAND * SIZE[0]) % 2 * 2 + found % SIZE[0] // (SIZE[0] // 2)
    return [found[corner == each] for each in range(4) if np.count_nonzero(corner == each) >= FEWEST_STROKES]
