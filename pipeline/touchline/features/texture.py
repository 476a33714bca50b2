"""Detail by scale and place: the grain of a crowd, a sharp subject on a blurred ground, a graphic's flat fills."""

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.canvas import share
from touchline.features.cells import COARSE, COLUMNS, DETAIL, FINE, MIDDLING, ROWS, cells, flat
from touchline.features.glance import Glance, once
from touchline.features.pitch import grass
from touchline.features.registry import feature
from touchline.features.subject import prominence

LOG = np.log(np.arange(256, dtype=np.float32) / 255 + 0.03)  # Differences of logs compare scales at any contrast.
BANDS = (np.s_[:8], np.s_[8:16], np.s_[16:22], np.s_[22:])  # Rows: stands, middle, foreground, bottom edge.
CENTRE = np.s_[4:, 12:28]  # Where a subject stands.
NOISE = 0.01  # A variance that is added before a log.
_DOWN, _ACROSS = np.mgrid[:ROWS, :COLUMNS]
PLACES = np.dstack([2 * _DOWN / ROWS, 4 * np.abs((_ACROSS + 0.5) / COLUMNS - 0.5)]).reshape(-1, 2).astype(np.float32)


def _mean_over(region: slice | tuple[slice, slice]) -> NDArray[np.float32]:
    weights = np.zeros((ROWS, COLUMNS), np.float32)
    weights[region] = 1
    return weights.ravel() / weights.sum()


REGIONS = np.array([_mean_over(region) for region in (*BANDS, CENTRE)])


@once
def _looks(glance: Glance) -> NDArray[np.float32]:
    """(cells, channels), all of like spread: log detail, the other channels, prominence and the cell's place."""
    channels = cells(glance).reshape(ROWS * COLUMNS, -1)
    detail, rest = cv2.LUT(channels[:, :DETAIL], LOG), channels[:, DETAIL:] * np.float32(4 / 255)
    return np.hstack([detail, rest, 4 * prominence(glance).reshape(ROWS * COLUMNS, -1), PLACES])


def _fine(glance: Glance) -> NDArray[np.float32]:
    return _looks(glance)[:, FINE]


@feature
def fine_detail(glance: Glance) -> float:
    """Mean log detail at the finest scale."""
    return float(_fine(glance).mean())


@feature
def coarseness(glance: Glance) -> float:
    """Detail at the coarsest scale over that at the finest: large things raise it."""
    return float(_looks(glance)[:, COARSE].mean()) - fine_detail(glance)


@feature
def shallow_focus(glance: Glance) -> float:
    """How much sharper the middle of the picture is than its sides."""
    columns = _fine(glance).reshape(ROWS, COLUMNS).mean(axis=0)
    return float(columns[CENTRE[1]].mean() - (columns[: COLUMNS // 5].mean() + columns[-COLUMNS // 5 :].mean()) / 2)


@feature
def even_texture(glance: Glance) -> float:
    """Middling detail in the plainest tenth of the picture: a crowd leaves no plain part."""
    return float(np.sort(_looks(glance)[:, MIDDLING])[ROWS * COLUMNS // 10])


@feature
def flat_share(glance: Glance) -> float:
    """The share of the picture that is one exact tone and not grass, as only drawn pictures are."""
    return share(flat(glance) & ~grass(glance))


@feature(profile=True)
def texture_layout(glance: Glance) -> NDArray[np.float32]:
    """Each channel's mean in four bands and in the centre."""
    return (REGIONS @ _looks(glance))[:, : -PLACES.shape[1]].ravel()


@feature(profile=True)
def texture_mix(glance: Glance) -> NDArray[np.float32]:
    """Which channels go together over the picture, such as skin with sharpness, or fine detail with height.

    This is the region covariance descriptor, under the matrix logarithm that makes sums of it meaningful.
    """
    centred = _looks(glance) - cv2.reduce(_looks(glance), 0, cv2.REDUCE_AVG)
    variances, axes = np.linalg.eigh(centred.T @ centred / len(centred))
    logarithm = (axes * np.log(variances + NOISE)) @ axes.T
    return logarithm[np.tri(len(logarithm), dtype=bool)]
