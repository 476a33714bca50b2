"""The picture's colours as a whole."""

import cv2
import numpy as np

from touchline.features.canvas import hsv, share, small, ycc
from touchline.features.glance import Glance, Picture, once
from touchline.features.registry import feature

SKIN = ((45, 137, 85), (235, 175, 125))  # Luma, red and blue difference: skin of every shade falls in this box.
DARK = ((0, 0, 0), (180, 255, 55))  # HSV: coats, suits, the dugout's shade.
WHITE = ((0, 0, 170), (180, 50, 255))  # HSV: kits, posts, nets.
LEVELS = 8  # Histogram bins for each of blue, green and red.


def histogram(picture: Picture) -> Picture:
    """The share of a BGR picture in each colour bin."""
    counts = cv2.calcHist([picture], [0, 1, 2], None, [LEVELS] * 3, [0, 256] * 3).ravel()
    return counts / counts.sum()


@once
def colours(glance: Glance) -> Picture:
    return histogram(small(glance))


@once
def skin(glance: Glance) -> Picture:
    return cv2.inRange(ycc(glance), *SKIN)


@once
def dark(glance: Glance) -> Picture:
    return cv2.inRange(hsv(glance), *DARK)


def white(glance: Glance) -> Picture:
    return cv2.inRange(hsv(glance), *WHITE)


@feature
def skin_share(glance: Glance) -> float:
    """Root of the share of the picture that has the colour of skin."""
    return share(skin(glance)) ** 0.5


@feature
def dark_share(glance: Glance) -> float:
    """The share of the picture that is nearly black."""
    return share(dark(glance))


@feature
def saturation(glance: Glance) -> float:
    """Mean saturation, from 0 to 1."""
    return cv2.mean(hsv(glance))[1] / 255


@feature
def colour_variety(glance: Glance) -> float:
    """The entropy of the colour histogram, in nats."""
    shares = colours(glance)[colours(glance) > 0]
    return float(-shares @ np.log(shares))


@feature
def commonest_colour(glance: Glance) -> float:
    """The share of the fullest colour bin."""
    return float(colours(glance).max())


@feature(profile=True)
def tones(glance: Glance) -> Picture:
    """The mean and log spread of luma and of both colour differences."""
    mean, spread = cv2.meanStdDev(ycc(glance))
    return np.concatenate([mean.ravel() / 100, np.log1p(spread.ravel())])
