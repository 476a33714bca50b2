"""A broadcaster shows the same wipe all match long. One showing may pass for a cut, but not forty alike."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from touchline.scenes.boundaries import Boundary

VIVID = 0.4  # A signature's length. Over nine in ten cuts and dissolves bring less colour of their own.
ALIKE = 0.7  # Cosine. Two showings of one logo reach 0.73 to 0.9, and other pairs of a match's transitions seldom 0.55.
SHOWINGS = 4  # Alike transitions that make a logo of all of them: those of two replays. One named logo counts as many.
APART = 2.0  # Seconds. Boundaries closer than this share their pictures, and are no second showing.
REACH = 40  # Vivid transitions on either side that are compared: some twenty minutes of a match.


def with_recurring_logos(boundaries: Sequence[Boundary]) -> list[Boundary]:
    """The boundaries, with each cut or dissolve renamed that shows a logo known from elsewhere in the video."""
    named = list(boundaries)
    vivid = [
        index
        for index, each in enumerate(named)
        if each.signature is not None and np.linalg.norm(each.signature) >= VIVID
    ]
    if not vivid:
        return named
    colours = np.array([named[index].signature for index in vivid])
    colours /= np.linalg.norm(colours, axis=1, keepdims=True)
    times = np.array([named[index].time for index in vivid])
    votes = np.array([SHOWINGS if named[index].kind == "logo" else 1 for index in vivid])
    for place, index in enumerate(vivid):
        near = slice(max(place - REACH, 0), place + REACH + 1)
        others = (colours[near] @ colours[place] >= ALIKE) & (np.abs(times[near] - times[place]) >= APART)
        if 1 + votes[near] @ others >= SHOWINGS:
            named[index] = replace(named[index], kind="logo")
    return named
