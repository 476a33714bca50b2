"""How the camera and the players move between two pictures of one shot."""

from dataclasses import dataclass
from functools import lru_cache

import cv2
import numpy as np

from touchline.timeline import Motion

TRACKING_SIZE = 160  # Pixels along the long side: sub-pixel tracking still resolves a slow pan.
GRID = (12, 6)  # Points along and across. An even grid gives a crisp score bug no more votes than blurred grass.
CAPTION_MARGIN = 0.14  # Share of the height left out at top and bottom, where score bugs and captions stand still.
SIDE_MARGIN = 0.06  # Share of the width left out at each side, where the view leaves the picture.
WINDOW = (11, 11)  # Pixels.
FLATNESS = 2e-5  # OpenCV's smallest gradient eigenvalue; under it a window holds only coding noise.
AGREEMENT = 0.5  # Pixels by which a point may stray from the camera's motion and still belong to it.
FEWEST_POINTS = 6  # Fewer agreeing points than this can agree by chance.


@dataclass(frozen=True)
class CameraMove:
    """The shift, zoom and roll that carry one grey picture onto the next. Lengths are in its pixels."""

    matrix: np.ndarray  # 2 x 3, from the first picture's coordinates to the second's.
    leftover: float  # Mean distance by which the tracked points stray from it.


@lru_cache(maxsize=16)
def _grid(height: int, width: int) -> np.ndarray:
    columns, rows = GRID if width >= height else GRID[::-1]
    points: np.ndarray = np.empty((rows, columns, 2), np.float32)
    points[..., 0] = np.linspace(SIDE_MARGIN, 1 - SIDE_MARGIN, columns) * width
    points[..., 1] = np.linspace(CAPTION_MARGIN, 1 - CAPTION_MARGIN, rows)[:, None] * height
    return points.reshape(-1, 2)


def follow_camera(grey: np.ndarray, later: np.ndarray) -> CameraMove | None:
    """Track a grid of points from `grey` to `later`. None when too few of them can be tracked."""
    points = _grid(*grey.shape)
    stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 8, 0.03)
    moved, found, _ = cv2.calcOpticalFlowPyrLK(
        grey, later, points, points.copy(), winSize=WINDOW, maxLevel=3, criteria=stop, minEigThreshold=FLATNESS
    )
    tracked = found.ravel() == 1
    points, moved = points[tracked], moved[tracked]
    if len(points) < FEWEST_POINTS:
        return None
    matrix, agreeing = cv2.estimateAffinePartial2D(points, moved, ransacReprojThreshold=AGREEMENT, maxIters=60)
    if matrix is None or agreeing.sum() < FEWEST_POINTS:
        # Limbs fill the picture and no background holds it together: all that can be told is where most of it went.
        matrix = np.column_stack([np.eye(2), np.median(moved - points, axis=0)])
    stray = np.hypot(*(moved - points @ matrix[:, :2].T - matrix[:, 2]).T)
    # A point that strays by more than its window was lost, and says nothing of how far anything went.
    return CameraMove(matrix, float(np.minimum(stray, WINDOW[0]).mean()))


def measure_motion(picture: np.ndarray, later: np.ndarray, gap: float) -> Motion | None:
    """The motion between two grey pictures `gap` seconds apart. None when there is nothing in them to follow."""
    if gap <= 0 or picture.shape != later.shape:
        return None
    first, second = _small(picture), _small(later)
    move = follow_camera(first, second)
    if move is None:
        return None
    height, width = first.shape
    centre = np.array([width - 1, height - 1]) / 2
    right, down = (move.matrix[:, :2] @ centre + move.matrix[:, 2] - centre) / width / gap
    # Zoom is how fast the picture's side edges move outwards, which is half a width for each unit of scale.
    zoom = np.log(np.hypot(*move.matrix[:, 0])) / 2 / gap
    return Motion(pan=float(-right), tilt=float(down), zoom=float(zoom), action=move.leftover / width / gap)


def _small(picture: np.ndarray) -> np.ndarray:
    height, width = picture.shape
    scale = TRACKING_SIZE / max(height, width)
    size = (max(round(width * scale), 1), max(round(height * scale), 1))
    return cv2.resize(picture, size, interpolation=cv2.INTER_AREA)
