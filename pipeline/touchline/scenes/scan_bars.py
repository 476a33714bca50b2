"""The black bars of a whole video. They never change, and so would water down every change that frames are compared by.

They are found once and not in each frame, where a subtitle that lit one up would seem a cut.
"""

from collections.abc import Iterable

import cv2

from touchline.features.canvas import BAR_LEVEL, inside_bars
from touchline.features.glance import LONG_SIDE
from touchline.video import Stretch

Window = tuple[slice, slice]

WHOLE: Window = (slice(None), slice(None))
BAR_KEYFRAMES = 5  # The first so many must all have the bars.
THINNEST = 0.1  # Share of the picture in bars under which they do no harm.
FILLED = 0.8  # Share of what is between bars that footage lights up. A title on black does not.


def lasting_window(stretches: Iterable[Stretch]) -> Window:
    """The rows and columns inside the bars that these stretches' keyframes have in common."""
    brightest, window = None, WHOLE
    for frame in filter(None, (stretch.keyframe() for stretch in stretches)):
        grey = cv2.cvtColor(frame.picture(LONG_SIDE), cv2.COLOR_BGR2GRAY)
        brightest = grey if brightest is None else cv2.max(brightest, grey)
        inside = inside_bars(brightest)
        window = inside if (brightest[inside] > BAR_LEVEL).mean() > FILLED else WHOLE
        if window is inside and brightest[inside].size > (1 - THINNEST) * grey.size:
            return WHOLE
    return window
