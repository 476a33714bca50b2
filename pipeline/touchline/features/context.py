"""What only the glances around one can tell."""

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.sets import Falling

NO_PITCH = Falling(0.25, 0.75)  # Of the grade `on_pitch`. An amateur ground at night gets no more than the upper end.
REACH = 45.0  # Seconds either way. A broadcast is back on the pitch sooner, even after a goal.
ENOUGH = 8.0  # Seconds without a pitch that begin to mean something. A close-up of a match can be this long.


def away_from_pitch(times: NDArray[np.float64], on_pitch: NDArray[np.float32]) -> NDArray[np.float32]:
    """From 0 to 1: how surely no pitch shows anywhere near each of one video's glances.

    A face, a car and a studio look much like a close-up. What gives them away is that play never resumes. A single
    still has seen nothing of its surroundings, and gets 0.
    """
    first, last = np.searchsorted(times, times - REACH), np.searchsorted(times, times + REACH, "right")
    padded = np.pad(on_pitch, 1, "reflect")
    sustained = np.median([padded[:-2], padded[1:-1], padded[2:]], axis=0)  # One odd frame is no pitch.
    best = np.maximum.reduceat(np.append(sustained, np.float64(0)), np.column_stack([first, last]).ravel())[::2]
    return (NO_PITCH(best) * np.minimum((times[last - 1] - times[first]) / ENOUGH, 1)).astype(np.float32)
