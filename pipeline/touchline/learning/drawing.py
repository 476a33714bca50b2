"""Pictures drawn from nothing, for the two scenes that footage has too little of. Never used to score."""

import string

import cv2
import numpy as np

from touchline.features.glance import LONG_SIDE, Picture

SIZE = (LONG_SIDE, LONG_SIDE * 9 // 16)


def graphic(random: np.random.Generator) -> Picture:
    """A title card or a line-up: a plain or shaded ground with panels, badges and lettering."""
    picture = _wash(random, int(random.choice([1, 1, 2, 3])))
    for _ in range(random.integers(5)):
        cv2.rectangle(picture, _point(random), _point(random), _colour(random), int(random.choice([-1, -1, 1, 2])))
    for _ in range(random.integers(3)):
        cv2.circle(picture, _point(random), int(random.integers(6, 45)), _colour(random), -1, cv2.LINE_AA)
    lines, ink = int(random.choice([1, 1, 2, 3, 6, 11])), _colour(random) if random.random() < 0.4 else (255,) * 3
    left, top = int(random.integers(15, 130)), int(random.uniform(0.2, 1) * SIZE[1] / (lines + 0.5))
    scale = random.uniform(0.9, 1.4) / lines**0.55
    for line in range(lines):
        text = "".join(random.choice(list(string.ascii_uppercase + "  123"), random.integers(4, 18)))
        place = (left, top + 15 + line * int(28 * scale + 3))
        cv2.putText(picture, text, place, cv2.FONT_HERSHEY_SIMPLEX, scale, ink, 1 + (scale > 0.7), cv2.LINE_AA)
    return cv2.GaussianBlur(picture, (0, 0), random.uniform(0.3, 0.9))


def no_soccer(random: np.random.Generator) -> Picture:
    """A blank screen, noise, or overlapping shapes with the statistics of a photograph of anything."""
    kind = random.random()
    if kind < 0.12:
        return np.full((SIZE[1], SIZE[0], 3), random.choice([0, 0, 0, 8, 16, 128, 255]), np.uint8)
    picture = _wash(random, int(random.integers(2, 7)) if kind > 0.2 else int(random.integers(20, 200)))
    tint, spread = np.array(_colour(random)), random.uniform(10, 60)
    for radius in np.sort(random.uniform(3, 9) / random.uniform(0.002, 1, random.integers(5, 400)) ** 0.5)[::-1]:
        colour = (tint * random.uniform(0.3, 1.4) + random.normal(0, spread, 3)).clip(0, 255).tolist()
        axes = (int(radius), int(radius * random.uniform(0.05, 1)) + 1)
        cv2.ellipse(picture, _point(random), axes, random.uniform(0, 180), 0, 360, colour, -1, cv2.LINE_AA)
    shaded = cv2.addWeighted(picture, 0.75, _wash(random, 5), random.uniform(0, 0.3), 0)
    grainy = (shaded + random.normal(0, random.uniform(1, 12), (SIZE[1], SIZE[0], 1))).clip(0, 255).astype(np.uint8)
    return cv2.GaussianBlur(grainy, (0, 0), random.uniform(0.5, 2))


def _wash(random: np.random.Generator, patches: int) -> Picture:
    colours = np.array(_colour(random)) + random.normal(0, 35, (patches, patches, 3))
    return cv2.resize(colours.clip(0, 255).astype(np.uint8), SIZE, interpolation=cv2.INTER_CUBIC)


def _colour(random: np.random.Generator) -> tuple[float, ...]:
    return tuple((random.uniform(0, 255, 3) * random.uniform(0.2, 1.3)).clip(0, 255).tolist())


def _point(random: np.random.Generator) -> tuple[int, int]:
    return int(random.integers(SIZE[0])), int(random.integers(SIZE[1]))
