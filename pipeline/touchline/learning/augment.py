"""More to learn from: the same footage as another camera, light or encoder would give it. Never used to score."""

from collections.abc import Callable
from dataclasses import replace

import cv2
import numpy as np

from touchline.features.canvas import canvas, window
from touchline.features.glance import Glance, Picture
from touchline.features.pitch import grass, pitch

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


def weathered(glance: Glance, random: np.random.Generator) -> Glance:
    """The glance as a still, under one of the `CONDITIONS` that broadcast clips seldom show."""
    condition = list(CONDITIONS.values())[random.integers(len(CONDITIONS))]
    return _changed(Glance(condition(glance, random)), [_light(random), _lens(random)], random)


def _painted(glance: Glance, where: Picture, paint: Picture) -> Picture:
    picture = canvas(glance)
    cover = cv2.resize(cv2.blur(where, (3, 3)), picture.shape[1::-1])[..., None] / 255
    return (picture * (1 - cover) + paint * cover).clip(0, 255).astype(np.uint8)


def _turf(glance: Glance, tint: tuple[float, float, float], amount: float) -> Picture:
    """The grass, moved by `amount` towards a BGR multiple of its own brightness."""
    picture = canvas(glance)
    return picture * (1 - amount) + (picture @ LUMA)[..., None] * np.multiply(tint, amount)


def _dry(glance: Glance, random: np.random.Generator) -> Picture:
    return _painted(glance, grass(glance), _turf(glance, (0.65, 1.1, 1.2), random.uniform(0.5, 0.9)))


def _faded(glance: Glance, random: np.random.Generator) -> Picture:
    return _painted(glance, grass(glance), _turf(glance, (0.85, 0.85, 0.85), random.uniform(0.6, 0.85)))


def _snowy(glance: Glance, random: np.random.Generator) -> Picture:
    drifts = cv2.resize(random.normal(random.uniform(150, 260), 45, (9, 8)), grass(glance).shape[::-1])
    return _painted(glance, drifts.clip(0, 255).astype(np.uint8) & grass(glance), _turf(glance, (0.4,) * 3, 1) + 170)


def _shadowed(glance: Glance, random: np.random.Generator) -> Picture:
    height, width = grass(glance).shape
    rows, columns = np.mgrid[:height, :width]
    shade = rows / height + random.normal(0, 0.5) * (columns / width - 0.5) < random.uniform(0.3, 0.8)
    gains = np.multiply((1.25, 1, 0.85), random.uniform(0.35, 0.6))  # The sky lights a shadow, so it is blue.
    return _painted(glance, shade.astype(np.uint8) * 255, canvas(glance) * gains)


def _beyond(glance: Glance, random: np.random.Generator) -> Picture:
    return ~cv2.dilate(pitch(glance), np.ones((int(random.integers(7, 30)), 3), np.uint8))


def _open_ground(glance: Glance, random: np.random.Generator) -> Picture:
    """Night or an overcast sky in place of the stands, as at a training ground."""
    return _painted(glance, _beyond(glance, random), 0.15 * canvas(glance) + random.choice([5, 15, 170, 200]))


def _amateur_ground(glance: Glance, random: np.random.Generator) -> Picture:
    """Faded grass with the night behind it, as under weak floodlights."""
    worn = _faded(glance, random)
    return np.where(cv2.resize(_beyond(glance, random), worn.shape[1::-1])[..., None], worn // 6, worn)


CONDITIONS = {
    "dry": _dry,
    "faded": _faded,
    "snowy": _snowy,
    "shadowed": _shadowed,
    "open ground": _open_ground,
    "amateur ground": _amateur_ground,
}


def another_sport(glance: Glance, random: np.random.Generator) -> Glance:
    """A wide view with its grass turned to a colour that no pitch has: a court, a track, a pool."""
    turn = int(random.integers(55, 140))  # Of OpenCV's 180 hues. Green comes out between blue and orange.

    def recolour(picture: Picture) -> Picture:
        hsv = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)
        hsv[..., 0] = (hsv[..., 0].astype(int) + turn) % 180
        return cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)

    return _changed(Glance(glance.picture), [_crop(glance, FREE_ZOOM, random), recolour, _light(random)], random)


def jumbled(glance: Glance, random: np.random.Generator) -> Glance:
    """A part of a near view, turned on its side and with its colours swapped or gone: a photograph of no match."""
    part = canvas(glance)[:, :, random.permutation(3) if random.random() < 0.7 else [1, 1, 1]]
    height, width = part.shape[:2]
    turned = cv2.rotate(part, int(random.choice([cv2.ROTATE_90_CLOCKWISE, cv2.ROTATE_90_COUNTERCLOCKWISE])))
    kept = min(int(height * random.uniform(0.6, 1)), width)
    top = random.integers(width - kept + 1)
    return _changed(Glance(turned[top : top + kept]), [_light(random), _lens(random)], random)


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
