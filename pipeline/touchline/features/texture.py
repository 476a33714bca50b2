"""Detail by scale and place: the grain of a crowd, a sharp subject on a blurred ground, a graphic's flat fills."""

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import box, grey, halve, hsv, roughness, share, ycc
from touchline.features.colour import dark, skin, white
from touchline.features.glance import Glance, Picture, once
from touchline.features.lines import markings
from touchline.features.pitch import grass, pitch
from touchline.features.players import standing
from touchline.features.registry import feature

ROWS, COLUMNS = 24, 40  # Cells over the picture.
SCALES = 4  # Each twice as coarse as the one before.
ROOT = (255 * np.sqrt(np.arange(256) / 255)).astype(np.uint8)  # So that faint edges count beside strong ones.
LOG = np.log(np.arange(256, dtype=np.float32) / 255 + 0.03)  # Differences of logs compare scales at any contrast.
DETAIL = 4 * SCALES  # The first channels of a cell: at each scale change across, down, aslant, and from around.
BANDS = [0, 8, 16, 22]  # The first row of each: stands, middle, foreground, bottom edge.
CENTRE = np.s_[4:, 12:28]  # Where a subject stands.
NOISE = 0.01  # A variance that is added before a log.
_DOWN, _ACROSS = np.mgrid[:ROWS, :COLUMNS]
PLACES = np.float32(np.column_stack([2 * _DOWN.ravel() / ROWS, 4 * np.abs((_ACROSS.ravel() + 0.5) / COLUMNS - 0.5)]))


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
def _flat(glance: Glance) -> Picture:
    return cv2.inRange(roughness(glance), (0,), (1,))


@once
def _cells(glance: Glance) -> NDArray[np.float32]:
    """(cells, channels), all of like spread: log detail, then colour edges, colours, masks and the cell's place."""
    layers, picture = [], grey(glance)
    for _ in range(SCALES):
        layers.append(_detail(picture))
        picture = cv2.pyrDown(picture)
    for colours in (ycc(glance), halve(ycc(glance))):
        _, red, blue = cv2.split(cv2.morphologyEx(colours, cv2.MORPH_GRADIENT, box(3, 3)))
        layers.append(cv2.LUT(cv2.add(red, blue), ROOT))
    layers += [
        cv2.merge([*cv2.split(ycc(glance)), cv2.extractChannel(hsv(glance), 1)]),
        cv2.merge([skin(glance), dark(glance), white(glance), _flat(glance)]),
        cv2.merge([grass(glance), pitch(glance), standing(glance), markings(glance).mask]),
    ]
    cells = cv2.merge([_pool(layer) for layer in layers]).reshape(ROWS * COLUMNS, -1)
    detail, rest = cv2.LUT(cells[:, :DETAIL], LOG), cells[:, DETAIL:] * np.float32(4 / 255)
    return np.hstack([detail, rest, PLACES])


def _fine(glance: Glance) -> NDArray[np.float32]:
    return _cells(glance)[:, 3]


@feature
def fine_detail(glance: Glance) -> float:
    """Mean log detail at the finest scale."""
    return float(_fine(glance).mean())


@feature
def coarseness(glance: Glance) -> float:
    """Detail at the coarsest scale over that at the finest: large things raise it."""
    return float(_cells(glance)[:, DETAIL - 1].mean()) - fine_detail(glance)


@feature
def shallow_focus(glance: Glance) -> float:
    """How much sharper the middle of the picture is than its sides."""
    columns = _fine(glance).reshape(ROWS, COLUMNS).mean(axis=0)
    return float(columns[CENTRE[1]].mean() - (columns[: COLUMNS // 5].mean() + columns[-COLUMNS // 5 :].mean()) / 2)


@feature
def even_texture(glance: Glance) -> float:
    """Middling detail in the plainest tenth of the picture: a crowd leaves no plain part."""
    return float(np.sort(_cells(glance)[:, 7])[ROWS * COLUMNS // 10])


@feature
def flat_share(glance: Glance) -> float:
    """The share of the picture that is one exact tone and not grass, as only drawn pictures are."""
    return share(_flat(glance) & ~grass(glance))


@feature(profile=True)
def texture_layout(glance: Glance) -> NDArray[np.float32]:
    """Each channel's mean in four bands and in the centre."""
    cells = _cells(glance).reshape(ROWS, COLUMNS, -1)
    bands = np.add.reduceat(cells, BANDS).mean(axis=1) / np.diff(BANDS, append=ROWS)[:, None]
    return np.vstack([bands, cells[CENTRE].mean(axis=(0, 1))])[:, : -PLACES.shape[1]].ravel()


@feature(profile=True)
def texture_mix(glance: Glance) -> NDArray[np.float32]:
    """Which channels go together over the picture, such as skin with sharpness, or fine detail with height.

    This is the region covariance descriptor, under the matrix logarithm that makes sums of it meaningful.
    """
    centred = _cells(glance) - _cells(glance).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(centred))
    logarithm = (axes * np.log(variances + NOISE)) @ axes.T
    return logarithm[np.tri(len(logarithm), dtype=bool)]
