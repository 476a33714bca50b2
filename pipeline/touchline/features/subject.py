"""The person in front, found without the grass.

Whatever is behind people runs across the picture in bands: stands, boards, turf. A person is what breaks those bands,
and the more rows are broken one above another, the larger the person.
"""

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import box
from touchline.features.cells import BLUE, COLUMNS, GRASS, LUMA, MIDDLING, RED, ROWS, SKIN, cells
from touchline.features.glance import Glance, Picture, once
from touchline.features.registry import feature

CONTRAST = np.array([1, 3, 3, 1], np.float32) / 400  # Of luma, both colour differences and detail: 1 is utterly unlike.
BODIES = [box(*size) for size in ((1, 3), (2, 6), (3, 10), (4, 15), (6, 20), (8, 5))]  # In cells. The last lies down.
HALF_HEIGHT, FULL_HEIGHT = 2, 4  # Indices of two of those.
TORSO = slice(10, 18)  # Rows.
CLOTH = 0.125  # The contrast over which one shirt's colour varies.
FRAME = 24  # Columns around the subject that are read as its portrait.
CENTRED = np.hanning(COLUMNS + 20)[10:-10]  # Camera operators keep their subject away from the sides.


@once
def _appearance(glance: Glance) -> Picture:
    return cells(glance)[..., [LUMA, RED, BLUE, MIDDLING]] * CONTRAST


def _unlike(one: Picture, other: Picture) -> Picture:
    return np.abs(one - other) @ np.ones(one.shape[-1], np.float32)


@once
def _standing_out(glance: Glance) -> NDArray[np.float32]:
    """How unlike the usual cell of its row each cell is."""
    usual = np.sort(_appearance(glance), axis=1)[:, COLUMNS // 2, None]
    return np.sqrt(np.minimum(_unlike(_appearance(glance), usual), 1))


@once
def _bodies(glance: Glance) -> list[Picture]:
    """For each of `BODIES`, how well one centred on each cell stands out all over."""
    smooth = cv2.blur(_standing_out(glance), (2, 3))
    return [cv2.erode(smooth, body) for body in BODIES]


@once
def prominence(glance: Glance) -> Picture:
    """(ROWS, COLUMNS, 4): standing out; being part of a large body; contrast with cells above, and beside."""
    colours = cv2.blur(_appearance(glance), (3, 3))[..., :3]
    steps = [np.sqrt(np.minimum(_unlike(colours, np.roll(colours, 3 + axis, axis)), 1)) for axis in (0, 1)]
    return cv2.merge([_standing_out(glance), cv2.dilate(_bodies(glance)[HALF_HEIGHT], BODIES[HALF_HEIGHT]), *steps])


@feature
def half_height_figure(glance: Glance) -> float:
    """How clearly something nearly half as tall as the picture stands out from its background."""
    return float(_bodies(glance)[HALF_HEIGHT].max())


@feature
def full_height_figure(glance: Glance) -> float:
    """How clearly something nearly as tall as the picture does."""
    return float(_bodies(glance)[FULL_HEIGHT].max())


@feature(profile=True)
def body_sizes(glance: Glance) -> NDArray[np.float32]:
    """How clearly bodies of each size stand out, in which rows, and in how many columns."""
    bodies = np.array(_bodies(glance))
    columns = np.sort(_standing_out(glance).mean(axis=0))[[4, 20, 32, 36, 39]]
    return np.concatenate(
        [bodies.max(axis=(1, 2)), bodies.mean(axis=(1, 2)), bodies[1, [0, 5, 11, 17, 23]].max(axis=1), columns]
    )


@feature(profile=True)
def portrait(glance: Glance) -> NDArray[np.float32]:
    """Around the most prominent column, on a coarse grid: prominence, skin, detail, grass, and the shirt's colour."""
    weight = prominence(glance)[ROWS // 3 :, :, 1].mean(axis=0) * CENTRED
    middle = int(np.convolve(weight, np.ones(5), "same").argmax())
    colours = _appearance(glance)[..., :3]
    torso = colours[TORSO, max(middle - 2, 0) : middle + 3].reshape(-1, 3)
    shirt = np.sort(torso, axis=0)[len(torso) // 2]
    layers = cells(glance)[..., [SKIN, MIDDLING, GRASS]] * np.float32(1 / 255)
    layers = np.dstack([layers, _standing_out(glance), np.exp(_unlike(colours, shirt) / -CLOTH)])
    framed = layers.take(np.arange(FRAME) + middle - FRAME // 2, axis=1, mode="clip")
    coarse = framed.reshape(ROWS // 4, 4, -1).sum(axis=1).reshape(ROWS // 4, FRAME // 4, 4, -1).sum(axis=2) / 16
    folded = (coarse + coarse[:, ::-1])[:, : FRAME // 8]
    return np.append(folded, [shirt[0], np.abs(shirt[1:] - 128 * CONTRAST[1:3]).sum()])
