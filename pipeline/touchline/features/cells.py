"""The picture as a coarse grid of cells, each with its detail at several scales, its colours and its masks."""

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import box, grey, halve, hsv, roughness, ycc
from touchline.features.colour import dark, skin, white
from touchline.features.glance import Glance, Picture, once
from touchline.features.lines import markings
from touchline.features.pitch import grass, pitch
from touchline.features.players import standing

ROWS, COLUMNS = 24, 40
SCALES = 4  # Each twice as coarse as the one before.
ROOT = (255 * np.sqrt(np.arange(256) / 255)).astype(np.uint8)  # So that faint edges count beside strong ones.
# The channels. At each scale: change across, down, aslant, and against the pixels around. Then colour edges at two.
DETAIL = 4 * SCALES
FINE, MIDDLING, COARSE = 3, 7, DETAIL - 1
LUMA, RED, BLUE, SATURATION, SKIN, DARK, WHITE, FLAT, GRASS, PITCH, STANDING, MARKING = range(DETAIL + 2, DETAIL + 14)


def _pool(channels: Picture) -> Picture:
    while len(channels) > 2 * ROWS:
        channels = halve(channels)
    return halve(cv2.resize(channels, (2 * COLUMNS, 2 * ROWS)))


def _detail(picture: Picture) -> Picture:
    wide = cv2.copyMakeBorder(picture, 1, 1, 1, 1, cv2.BORDER_REPLICATE)
    falling, rising = cv2.absdiff(wide[2:, 2:], wide[:-2, :-2]), cv2.absdiff(wide[2:, :-2], wide[:-2, 2:])
    changes = (
        cv2.absdiff(wide[1:-1, 2:], wide[1:-1, :-2]),
        cv2.absdiff(wide[2:, 1:-1], wide[:-2, 1:-1]),
        cv2.min(falling, rising),
        cv2.absdiff(picture, cv2.blur(picture, (3, 3))),
    )
    return cv2.LUT(cv2.merge(changes), ROOT)


@once
def flat(glance: Glance) -> Picture:
    return cv2.inRange(roughness(glance), (0,), (1,))


@once
def cells(glance: Glance) -> NDArray[np.uint8]:
    """(ROWS, COLUMNS, channels)"""
    layers, picture = [], grey(glance)
    for _ in range(SCALES):
        layers.append(_detail(picture))
        picture = cv2.pyrDown(picture)
    for colours in (ycc(glance), halve(ycc(glance))):
        _, red, blue = cv2.split(cv2.morphologyEx(colours, cv2.MORPH_GRADIENT, box(3, 3)))
        layers.append(cv2.LUT(cv2.add(red, blue), ROOT))
    layers += [
        cv2.merge([*cv2.split(ycc(glance)), cv2.extractChannel(hsv(glance), 1)]),
        cv2.merge([skin(glance), dark(glance), white(glance), flat(glance)]),
        cv2.merge([grass(glance), pitch(glance), standing(glance), markings(glance).mask]),
    ]
    return np.asarray(cv2.merge([_pool(layer) for layer in layers]), np.uint8)
