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

ROWS, COLUMNS = 12, 20  # Cells over the picture.
SCALES = 4  # Each twice as coarse as the one before.
ROOT = (255 * np.sqrt(np.arange(256) / 255)).astype(np.uint8)  # So that faint edges count beside strong ones.
DETAIL = 4 * SCALES  # The first channels of a cell: at each scale change across, down, aslant, and from around.
IN_FOCUS = ROWS * COLUMNS // 5  # The sharpest fifth of the cells is taken as the subject.
BANDS = (slice(0, 4), slice(4, 8), slice(8, 11), slice(11, 12))  # Rows: stands, middle, foreground, bottom edge.


def _pool(channels: Picture) -> Picture:
    while len(channels) > 4 * ROWS:
        channels = halve(channels)
    return halve(halve(cv2.resize(channels, (4 * COLUMNS, 4 * ROWS))))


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
    """(ROWS, COLUMNS, channels), from 0 to 1: detail, then colour edges, colours and masks."""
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
    return np.dstack([_pool(layer) for layer in layers]) * np.float32(1 / 255)


@once
def _looks(glance: Glance) -> NDArray[np.float32]:
    """(cells, channels), with detail as logs: sums of them then compare scales whatever the contrast."""
    cells = _cells(glance).reshape(ROWS * COLUMNS, -1)
    return np.hstack([np.log(cells[:, :DETAIL] + np.float32(0.03)), 4 * cells[:, DETAIL:]])


def _fine(glance: Glance) -> NDArray[np.float32]:
    return _looks(glance)[:, 3]


@feature
def fine_detail(glance: Glance) -> float:
    """Mean log detail at the finest scale."""
    return float(_fine(glance).mean())


@feature
def coarseness(glance: Glance) -> float:
    """Detail at the coarsest scale over that at the finest: large things raise it."""
    return float(_looks(glance)[:, DETAIL - 1].mean()) - fine_detail(glance)


@feature
def shallow_focus(glance: Glance) -> float:
    """How much sharper the middle of the picture is than its sides."""
    columns = _fine(glance).reshape(ROWS, COLUMNS).mean(axis=0)
    return float(columns[6:14].mean() - (columns[:4].mean() + columns[-4:].mean()) / 2)


@feature
def even_texture(glance: Glance) -> float:
    """Middling detail in the plainest tenth of the picture: a crowd leaves no plain part."""
    return float(np.sort(_looks(glance)[:, 7])[ROWS * COLUMNS // 10])


@feature
def flat_share(glance: Glance) -> float:
    """The share of the picture that is one exact tone and not grass, as only drawn pictures are."""
    return share(_flat(glance) & ~grass(glance))


@feature(profile=True)
def texture_layout(glance: Glance) -> NDArray[np.float32]:
    """Each channel in four bands and in the centre, and its spread over the cells."""
    cells = _cells(glance)
    rows = cells.mean(axis=1)
    centre = cells[2:, 6:14].mean(axis=(0, 1))
    return np.concatenate([*(rows[band].mean(axis=0) for band in BANDS), centre, cells.std(axis=(0, 1))])


@feature(profile=True)
def subject(glance: Glance) -> NDArray[np.float32]:
    """What the sharpest part of the picture looks like, what all of it does, and in which rows that part lies."""
    sharpest = np.argsort(_fine(glance), kind="stable")[-IN_FOCUS:]
    row, column = np.divmod(sharpest, COLUMNS)
    place = [*np.bincount(row // 2, minlength=ROWS // 2) / IN_FOCUS, column.std() / COLUMNS]
    return np.concatenate([_looks(glance)[sharpest].mean(axis=0), _looks(glance).mean(axis=0), place])


@feature(profile=True)
def patchiness(glance: Glance) -> NDArray[np.float32]:
    """How each channel varies from column to column and from row to row."""
    looks = _looks(glance).reshape(ROWS, COLUMNS, -1)
    return np.concatenate([looks.mean(axis=0).std(axis=0), looks.mean(axis=1).std(axis=0)])
