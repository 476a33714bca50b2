"""What the sizes of packets suggest before any is decoded. A hint says where to look, never what is there."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from touchline.video import Stretch

REACH = 6  # Packets on either side that one is compared with: enough to hold a forward-predicted one among B-frames.
NEAR_CUT = 1.45  # A burst from which the frames next to it are worth decoding. Four cuts in five make one.
CUT_AWAY = 2.2  # A burst that must be looked at even between two like keyframes.
AROUND = (3, 1)  # Frames before and after a burst in which its cut may lie.
INTRA_JUMP = 0.1  # Share by which the size of a whole picture seldom changes from frame to frame within a shot.
EVEN_SIZES = 0.02  # Spread of packet sizes, over their mean, under which they are padded and tell nothing.
_BEYOND = np.full(REACH, np.inf)


def hints_of_cut_away(stretches: Sequence[Stretch]) -> NDArray:
    """The times at which a cut cannot be ruled out, however alike the pictures before and after."""
    sizes = np.concatenate([stretch.sizes for stretch in stretches])
    if len(sizes) > len(stretches):
        sizes = np.concatenate([stretch.sizes[1:] for stretch in stretches])
        hints = np.concatenate([stretch.times[1:][_bursts(stretch) > CUT_AWAY] for stretch in stretches])
    else:
        jumps = np.abs(np.diff(np.log(sizes))) > INTRA_JUMP
        hints = np.array([stretch.start for stretch in stretches[1:]])[jumps]
    padded = sizes.std() < EVEN_SIZES * sizes.mean()
    return np.concatenate([stretch.times for stretch in stretches]) if padded else hints


def unscheduled_keyframes(stretches: Sequence[Stretch]) -> list[float]:
    """The times of keyframes that break the rhythm, as those do that an encoder puts at cuts."""
    return [later.start for each, later in pairwise(stretches) if abs(len(each.times) - len(later.times)) > 1]


def near_cuts(stretch: Stretch) -> NDArray:
    """The times of the frames that would be needed to place the likeliest cuts, in order."""
    bursts = np.flatnonzero(_bursts(stretch) > NEAR_CUT) + 1
    near = bursts[:, None] + np.arange(-AROUND[0], AROUND[1] + 1)
    return np.sort(stretch.times.take(near.ravel(), mode="clip"))


def _bursts(stretch: Stretch) -> NDArray:
    """For each packet after the keyframe, its size over the largest just before or just after, whichever is less."""
    sizes = stretch.sizes[1:]
    if len(sizes) <= REACH:
        return np.zeros(len(sizes))
    padded = np.concatenate([_BEYOND, sizes, _BEYOND])
    largest = padded[np.arange(REACH)[:, None] + np.arange(len(sizes) + REACH + 1)].max(axis=0)
    return sizes / np.minimum(largest[: len(sizes)], largest[REACH + 1 :])
