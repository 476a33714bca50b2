"""One look at the video: what every feature is computed from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Picture = NDArray[np.uint8]

LONG_SIDE = 320  # Pixels. Pitch lines and distant players still show, and 224p video fills it.


@dataclass(frozen=True)
class Glance:
    """A small BGR picture and, in video, one from `gap` seconds later in the same shot."""

    picture: Picture
    time: float = 0.0
    later: Picture | None = None
    gap: float = 0.0
