"""The picture's colours as a whole."""

import cv2
import numpy as np

from touchline.features.canvas import box, halve, hsv, share, small, ycc
from touchline.features.glance import Glance, Picture, once
from touchline.features.pitch import grass
from touchline.features.registry import feature

SKIN = ((45, 137, 85), (235, 175, 125))  # Luma, red and blue difference: skin of every shade falls in this box.
DARK = ((0, 0, 0), (180, 255, 55))  # HSV: coats, suits, the dugout's shade.
WHITE = ((0, 0, 170), (180, 50, 255))  # HSV: kits, posts, nets.
STEPS = (1, 3, 6, 12)  # Pixels of a picture 45 high.
SAME = (14, 6, 6)  # Differences in luma and colour that one cloth shows.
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


@once
def _skin_patches(glance: Glance) -> Picture:
    """The area of each patch of skin, in pixels."""
    patches = cv2.morphologyEx(skin(glance), cv2.MORPH_OPEN, box(2, 2))
    return cv2.connectedComponentsWithStats(patches, ltype=cv2.CV_16U)[2][1:, cv2.CC_STAT_AREA]


@feature
def face_count(glance: Glance) -> float:
    """Log of one more than the number of patches of skin."""
    return float(np.log1p(len(_skin_patches(glance))))


@feature
def largest_face(glance: Glance) -> float:
    """Log of one more than the area of the largest patch of skin."""
    return float(np.log1p(_skin_patches(glance).max(initial=0)))


@feature(profile=True)
def patches(glance: Glance) -> Picture:
    """How much of the picture keeps its colour over ever longer steps across and down: shirts do, crowds don't."""
    colours = halve(ycc(glance))
    ground = cv2.bitwise_not(cv2.compare(halve(grass(glance)), 127, cv2.CMP_GT))
    pairs = [(np.s_[:, step:], np.s_[:, :-step]) for step in STEPS] + [(np.s_[step:], np.s_[:-step]) for step in STEPS]
    alike = [cv2.inRange(cv2.absdiff(colours[a], colours[b]), (0, 0, 0), SAME) & ground[a] for a, b in pairs]
    return np.log([share(mask) / (share(ground) + 0.05) + 0.02 for mask in alike])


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
