"""What stands on the pitch, and how large it is. Sizes are logs, as a zoom multiplies them."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from touchline.features.canvas import box, halve, ycc
from touchline.features.glance import Glance, Picture, once
from touchline.features.pitch import EDGE_STATIONS, far_edge, grass, grass_colour, pitch
from touchline.features.registry import feature

SPECK = 0.03  # Picture heights. Added before the log, so that noise and nothing come out alike.
UPRIGHT = 0.8  # Height over width. Flatter things are lines, boards and captions.
SOLID = 0.25  # The least share of its box that a person fills.
HEIGHT_CLASSES = (0, 0.06, 0.12, 0.2, 0.35, 1.1)  # Picture heights.
DEPTHS = [1, 2, 3, 4, 6, 9, 13]  # Pixels from a figure's outline.


class Figures(NamedTuple):
    """Each separate thing on the pitch, in picture heights."""

    height: NDArray[np.float64]
    area: NDArray[np.float64]
    upright: NDArray[np.bool_]  # Shaped like a person.
    clear: NDArray[np.bool_]  # Upright, and with grass all round.
    cut_off: NDArray[np.bool_]  # By the picture's bottom edge.
    headless: NDArray[np.bool_]  # Cut off by its top edge.


@once
def standing(glance: Glance) -> Picture:
    """What is on the pitch and neither grass nor a line. Green shirts show by differing from the grass around."""
    colours = ycc(glance)
    around = cv2.resize(cv2.medianBlur(halve(halve(colours)), 5), colours.shape[1::-1])
    like_around = cv2.inRange(cv2.absdiff(colours, around), (0, 0, 0), (12 + 0.14 * grass_colour(glance)[2], 9, 10))
    amid_grass = cv2.erode(cv2.morphologyEx(grass(glance), cv2.MORPH_CLOSE, box(7, 3)), box(7, 7))
    mask = pitch(glance) & (~grass(glance) | (amid_grass & ~like_around))
    return cv2.morphologyEx(cv2.morphologyEx(mask, cv2.MORPH_OPEN, box(2, 3)), cv2.MORPH_CLOSE, box(1, 3))


@once
def _figures(glance: Glance) -> Figures:
    rows, columns = standing(glance).shape
    left, top, width, height, area = cv2.connectedComponentsWithStats(standing(glance), ltype=cv2.CV_16U)[2][1:].T
    upright = (height >= UPRIGHT * width) & (area >= SOLID * width * height)
    edge = np.interp((left + width / 2) / columns, EDGE_STATIONS, far_edge(glance)) * rows
    clear, cut_off = upright & (top > edge + 2), top + height >= rows - 1
    return Figures(height / rows, area / rows**2, upright, clear, cut_off, top <= 1)


@once
def _depths(glance: Glance) -> NDArray[np.float64]:
    """The share of the picture that lies at least so many pixels inside a figure."""
    depth = cv2.distanceTransform(standing(glance), cv2.DIST_L1, 3, dstType=cv2.CV_8U)
    return cv2.calcHist([depth], [0], None, [256], [0, 256]).ravel()[::-1].cumsum()[::-1] / depth.size


def _size(heights: ArrayLike) -> NDArray[np.float64]:
    return np.log(np.add(heights, SPECK))


def _largest(sizes: NDArray[np.float64], count: int = 1) -> NDArray[np.float64]:
    return _size(np.sort(np.concatenate([sizes, np.zeros(count)]))[: -count - 1 : -1])


@feature
def tallest_player(glance: Glance) -> float:
    """Log height of the tallest upright figure."""
    figures = _figures(glance)
    return _largest(figures.height[figures.upright])[0]


@feature
def typical_player(glance: Glance) -> float:
    """Log height of upright figures, each counting by its area."""
    height, area, upright, *_ = _figures(glance)
    return float(_size(height[upright] @ area[upright] / max(area[upright].sum(), 1e-9)))


@feature
def player_count(glance: Glance) -> float:
    """Log of one more than the number of upright figures."""
    return float(np.log1p(_figures(glance).upright.sum()))


@feature
def player_thickness(glance: Glance) -> float:
    """Log half-width of the thickest figure."""
    return float(_size((np.count_nonzero(_depths(glance)) - 1) / len(standing(glance))))


@feature
def cut_off_figure(glance: Glance) -> float:
    """Log height of the tallest figure that the bottom edge cuts off."""
    figures = _figures(glance)
    return _largest(figures.height[figures.cut_off])[0]


@feature(profile=True)
def figure_sizes(glance: Glance) -> NDArray[np.float64]:
    """The largest figures of each sort, how many there are of each height, and how thick they are."""
    height, area, upright, clear, cut_off, headless = _figures(glance)
    counts = np.bincount(np.digitize(height[clear], HEIGHT_CLASSES), minlength=len(HEIGHT_CLASSES))[1:]
    return np.concatenate(
        [
            _largest(height[upright], 4)[1:],
            _largest(height[clear], 3),
            *(_largest(sizes) for sizes in (height, height[~cut_off], np.sqrt(area), np.sqrt(area[cut_off]))),
            *(_largest(sizes) for sizes in (height[headless], np.sqrt(area[headless]))),
            np.log1p(counts),
            np.log(_depths(glance)[DEPTHS] + 0.001),
        ]
    )
