"""The grass, whatever its hue and light, and the outline of the pitch."""

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import box, hsv, roughness, share
from touchline.features.glance import Glance, Picture, once
from touchline.features.registry import feature

# Colours are OpenCV's hue (0 to 179), saturation and value (0 to 255).
ANY_GRASS = ((24, 35, 28), (82, 255, 255))  # From straw to the blue-green of floodlights.
FADED_GRASS = ((20, 12, 28), (90, 255, 255))  # Worn turf under poor lights. Tried when there is no better.
SNOW = ((0, 0, 150), (180, 40, 255))
USUAL_GRASS = (45.0, 130.0, 120.0)  # Stands in when the picture shows none.
HUE_ODDS = np.interp(np.arange(180), [22, 34, 60, 84], [0.3, 1, 1, 0.3])  # Yellow shirts lose to green grass.
SMOOTH = 16  # Luma levels across three pixels. Open grass varies less.
MOWN = 40  # The same, for grass with lines and stripes on it. Crowds vary more.
LEAST_PITCH = 0.01  # Of the picture.
LEAST_FADED, LEAST_SNOW = 0.25, 0.4  # Of the picture below the stands. Less is a shirt or a board.
LEAST_PIECE = 0.12  # Of the largest patch of grass. Players split the pitch; smaller patches are something else.
EDGE_STATIONS = np.linspace(0.04, 0.96, 9)  # Where the far edge is read, in picture widths.


@once
def _ground(glance: Glance) -> tuple[Picture, Picture]:
    """The picture below the stands as HSV, and where it is smooth."""
    top = len(hsv(glance)) // 4
    return hsv(glance)[top:], cv2.inRange(roughness(glance)[top:], (0,), (SMOOTH,))


@once
def grass_colour(glance: Glance) -> tuple[float, ...]:
    """The mean HSV of the commonest smooth green."""
    colours, smooth = _ground(glance)
    green, faded = (cv2.inRange(colours, *bounds) & smooth for bounds in (ANY_GRASS, FADED_GRASS))
    if share(faded) > max(LEAST_FADED, 2 * share(green)):
        green = faded
    if share(green) < LEAST_PITCH:
        return USUAL_GRASS
    hues = cv2.calcHist([colours], [0], green, [180], [0, 180]).ravel()
    hue = int(np.argmax(np.convolve(hues, [1, 2, 3, 4, 3, 2, 1], "same") * HUE_ODDS))
    return tuple(cv2.mean(colours, green & cv2.inRange(colours, (hue - 5, 0, 0), (hue + 5, 255, 255)))[:3])


@once
def grass(glance: Glance) -> Picture:
    """Pixels near the grass's colour. The range leans towards blue and dark, as shadow does."""
    hue, saturation, value = grass_colour(glance)
    low = (max(hue - 10, min(hue - 5, 27)), 0.45 * saturation, 0.35 * value)
    mask = cv2.inRange(hsv(glance), low, (hue + 15, 255, min(255, 1.5 * value + 35)))
    colours, smooth = _ground(glance)
    if share(cv2.inRange(colours, *SNOW) & smooth) > LEAST_SNOW:
        return mask | cv2.inRange(hsv(glance), *SNOW)
    return mask


@once
def pitch(glance: Glance) -> Picture:
    """The convex hull of the grass, so that it takes in what stands on it."""
    mask = grass(glance) & cv2.inRange(roughness(glance), (0,), (MOWN,))
    for step, size in ((cv2.MORPH_OPEN, (5, 3)), (cv2.MORPH_CLOSE, (5, 3)), (cv2.MORPH_OPEN, (7, 5))):
        mask = cv2.morphologyEx(mask, step, box(*size))
    patches = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    areas = [cv2.contourArea(patch) for patch in patches]
    largest = max(areas, default=0)
    hull = np.zeros_like(mask)
    if largest > LEAST_PITCH * mask.size:
        pieces = [patch for patch, area in zip(patches, areas, strict=True) if area >= LEAST_PIECE * largest]
        cv2.fillConvexPoly(hull, cv2.convexHull(np.vstack(pieces)), (255,))
    return hull


@once
def far_edge(glance: Glance) -> NDArray[np.float64]:
    """How far down the pitch begins at each of `EDGE_STATIONS`, in picture heights."""
    mask = pitch(glance)
    columns = mask[:, (EDGE_STATIONS * (mask.shape[1] - 1)).round().astype(int)]
    return np.where(columns.any(axis=0), columns.argmax(axis=0) / len(mask), 1.0)


@once
def edge_slopes(glance: Glance) -> NDArray[np.float64]:
    """The far edge's slope between its stations; positive where it falls to the right."""
    height, width = pitch(glance).shape
    return np.diff(far_edge(glance)) * height / (width * (EDGE_STATIONS[1] - EDGE_STATIONS[0]))


def _band(glance: Glance, top: float, bottom: float, margin: float = 0) -> float:
    height, width = grass(glance).shape
    side = int(margin * width)
    return share(grass(glance)[int(top * height) : int(bottom * height), side : width - side])


@feature
def grass_share(glance: Glance) -> float:
    """The share of the picture that is grass."""
    return share(grass(glance))


@feature
def grass_at_top(glance: Glance) -> float:
    """Grass in the top third."""
    return _band(glance, 0, 1 / 3)


@feature
def grass_in_centre(glance: Glance) -> float:
    """Grass in the middle of the picture, where a subject would stand."""
    return _band(glance, 1 / 4, 3 / 4, margin=1 / 3)


@feature
def grass_at_bottom(glance: Glance) -> float:
    """Grass in the bottom third."""
    return _band(glance, 2 / 3, 1)


@feature
def grass_underfoot(glance: Glance) -> float:
    """Grass along the middle of the bottom edge, which a close-up's subject covers."""
    return _band(glance, 0.93, 1, margin=1 / 4)


@feature
def pitch_share(glance: Glance) -> float:
    """The share of the picture inside the pitch's outline."""
    return share(pitch(glance))


@feature
def open_grass(glance: Glance) -> float:
    """The share of the pitch that nothing covers."""
    return share(grass(glance) & pitch(glance)) / (pitch_share(glance) + LEAST_PITCH)


@feature
def grass_roughness(glance: Glance) -> float:
    """Log contrast of the grass: low on a pitch, high in leaves and on green shirts."""
    return float(np.log1p(cv2.mean(roughness(glance), grass(glance) & pitch(glance))[0]))


@feature
def edge_tilt(glance: Glance) -> float:
    """The mean slope of the far edge, which is level when the camera faces the halfway line."""
    return float(np.arctan(np.abs(edge_slopes(glance)[1:-1])).mean())


@feature
def corner_bend(glance: Glance) -> float:
    """How far the far edge turns, in radians: it does at a corner flag."""
    return float(np.ptp(np.arctan(edge_slopes(glance)[1:-1])))


@feature(profile=True)
def grass_tone(glance: Glance) -> NDArray[np.float64]:
    """The grass's hue, saturation and value."""
    return np.array(grass_colour(glance)) / 100
