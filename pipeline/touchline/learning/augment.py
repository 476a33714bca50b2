"""More to learn from: the same footage as another camera, light or encoder would give it. Never used to score."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from touchline.features.canvas import window
from touchline.features.glance import Glance, Picture

Change = Callable[[Picture], Picture]
LUMA = np.array([0.114, 0.587, 0.299])
ZOOM = 1.15  # The most that keeps a size or a goal in the class it was labelled with.
FREE_ZOOM = 1.6  # For scenes that stay what they are however close the camera comes.
ANY_SIZE = ("close_up", "crowd", "bench", "graphic", "other")
WITHOUT_MOTION = 0.5  # The share of copies that lose their second picture, so that stills and skims have rules too.


def varied(glance: Glance, scene: str, random: np.random.Generator) -> Glance:
    """The glance mirrored, cropped, recoloured, and blurred or sharpened."""
    changes = [_crop(glance, FREE_ZOOM if scene in ANY_SIZE else ZOOM, random), _light(random), _lens(random), _mirror]
    return _changed(glance, changes, random)


def another_sport(glance: Glance, random: np.random.Generator) -> Glance:
    """A wide view with its grass turned to a colour that no pitch has: a court, a track, a pool."""
    turn = int(random.integers(55, 140))  # Of OpenCV's 180 hues. Green comes out between blue and orange.

    def recolour(picture: Picture) -> Picture:
        hsv = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)
        hsv[..., 0] = (hsv[..., 0].astype(int) + turn) % 180
        return cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)

    return _changed(Glance(glance.picture), [_crop(glance, FREE_ZOOM, random), recolour, _light(random)], random)


def _changed(glance: Glance, changes: list[Change], random: np.random.Generator) -> Glance:
    def apply(picture: Picture) -> Picture:
        for change in changes:
            picture = change(picture)
        return picture

    later = None if glance.later is None or random.random() < WITHOUT_MOTION else apply(glance.later)
    return replace(glance, picture=apply(glance.picture), later=later)


def _crop(glance: Glance, most: float, random: np.random.Generator) -> Change:
    inside = window(glance)
    height, width = glance.picture[inside].shape[:2]
    zoom = random.uniform(1, most)
    rows, columns = max(int(height / zoom), 1), max(int(width / zoom), 1)
    top, left = random.integers(height - rows + 1), random.integers(width - columns + 1)

    def crop(picture: Picture) -> Picture:
        part = picture[inside][top : top + rows, left : left + columns]
        return cv2.resize(part, (width, height), interpolation=cv2.INTER_CUBIC)

    return crop


def _light(random: np.random.Generator) -> Change:
    saturation = random.uniform(0.6, 1.3)
    gains = np.exp(random.normal(0, 0.06, (3, 1)) + random.normal(0, 0.17))
    mix = gains * (saturation * np.eye(3) + (1 - saturation) * LUMA)
    matrix = np.column_stack([mix, np.full(3, random.uniform(-12, 20))])
    return lambda picture: cv2.transform(picture, matrix)


def _lens(random: np.random.Generator) -> Change:
    softness, streak = random.uniform(0.4, 1.1), int(random.integers(2, 7))
    lenses: list[Change] = [
        lambda picture: picture,
        lambda picture: cv2.GaussianBlur(picture, (0, 0), softness),
        lambda picture: cv2.blur(picture, (streak, 1)),
        lambda picture: cv2.addWeighted(picture, 1.7, cv2.blur(picture, (3, 3)), -0.7, 0),
    ]
    return lenses[random.choice(len(lenses), p=[0.3, 0.3, 0.15, 0.25])]


def _mirror(picture: Picture) -> Picture:
    return cv2.flip(picture, 1)
