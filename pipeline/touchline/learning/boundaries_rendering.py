"""Transitions, and things that only look like them, rendered from real shots to train on."""

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Film = NDArray[np.float32]  # (frames, height, width, BGR)
Rendered = tuple[Film, list[tuple[str, int, int]]]  # With each transition's kind, frame before and frame after.

RATE = 25  # Frames a second.
FRAMES = 56  # Room for the longest effect and for something of each shot.


def render(old: Film, new: Film, rng: Generator) -> Rendered:
    """One effect, drawn by chance, on two shots of `FRAMES` frames."""
    effects, weights = zip(*_EFFECTS, strict=True)
    return effects[rng.choice(len(effects), p=np.divide(weights, sum(weights)))](old, new, rng)


def reframed(film: Film, rng: Generator) -> Film:
    """As another camera might have seen it: mirrored, mostly closer, and a little different in colour."""
    _, height, width, _ = film.shape
    zoom = max(rng.uniform(0.8, 2), 1)
    left, top = rng.uniform(0, zoom - 1, 2) * (width, height)
    matrix = np.array([[-zoom, 0, width - 1 + left], [0, zoom, -top]])
    gain = (1 + (zoom - 1) * (rng.normal(0, 0.1) + rng.normal(0, 0.04, 3))).astype(np.float32)
    return np.array([_warp(frame, matrix) for frame in film]) * gain


def _cut(old: Film, new: Film, rng: Generator) -> Rendered:
    start, _ = _place(1, rng)
    film = np.concatenate([old[: start + 1], new[start + 1 :]])
    if rng.random() < 0.3:  # Converting the frame rate, or blending fields, leaves one frame of both shots.
        film[start] += (new[start] - old[start]) * rng.uniform(0.2, 0.8)
        return film, [("cut", start - 1, start + 1)]
    return film, [("cut", start, start + 1)]


def _cutaway(old: Film, new: Film, rng: Generator) -> Rendered:
    """A short shot, which is no logo. After it comes the first again, or its mirror image."""
    start, end = _place(rng.integers(10, 36), rng)
    film = np.concatenate([old[: start + 1], new[start + 1 : end], old[end:, :, :: rng.choice([1, -1])]])
    return film, [("cut", start, start + 1), ("cut", end - 1, end)]


def _crowded_cut(old: Film, new: Film, rng: Generator) -> Rendered:
    """A cut, with a figure crossing the lens just before or after it."""
    old, new = (_passer_by(old, new, rng)[0], new)[:: rng.choice([1, -1])]
    return _cut(old, new, rng)


def _dissolve(old: Film, new: Film, rng: Generator) -> Rendered:
    span = _place(round(3 * 9 ** rng.random()), rng)
    return old + (new - old) * _progress(span), [("dissolve", *span)]


def _fade(old: Film, new: Film, rng: Generator) -> Rendered:
    """Through black."""
    span = _place(rng.integers(8, 24), rng)
    progress = _progress(span)
    return np.where(progress < 0.5, old, new) * np.abs(2 * progress - 1), [("dissolve", *span)]


def _wipe(old: Film, new: Film, rng: Generator) -> Rendered:
    span = _place(rng.integers(6, 18), rng)
    return np.where(_sweep(old, rng) < _progress(span), new, old), [("dissolve", *span)]


def _logo(old: Film, new: Film, rng: Generator) -> Rendered:
    """An emblem sweeps across, or swells and vanishes, and the shot changes behind it."""
    span = _place(round(6 * 5 ** rng.random()), rng)
    progress, sweep = _progress(span), _sweep(old, rng)
    _, height, width, _ = old.shape
    emblem, turn, swell = _emblem(height, width, rng), rng.normal(0, 60), rng.uniform(0, 1.5)
    art = np.zeros_like(old)
    for frame in range(*span):
        phase = float(progress[frame].item()) - 0.5
        matrix = cv2.getRotationMatrix2D((width / 2, height / 2), turn * phase, 1.2 * np.exp(swell * phase))
        art[frame] = _warp(emblem, matrix)
    if rng.random() < 0.5:
        breadth = rng.uniform(0.3, 1.6)
        front = progress * (1 + breadth)
        return np.where(sweep >= front, old, np.where(sweep >= front - breadth, art, new)), [("logo", *span)]
    presence = np.minimum((1 - np.abs(2 * progress - 1)) * rng.uniform(1, 2.5), 1)
    cover = presence * rng.uniform(0.6, 1) if rng.random() < 0.5 else sweep < presence * rng.uniform(0.5, 1.2)
    behind = old + (new - old) * np.clip((progress - 0.5) * rng.uniform(2, 20) + 0.5, 0, 1)
    cover = cover * _openwork(art, rng)
    return behind + (art - behind) * cover, [("logo", *span)]


def _flash(old: Film, new: Film, rng: Generator) -> Rendered:
    film = old.copy()
    for start in rng.integers(2, FRAMES - 6, rng.integers(1, 4)):
        light = rng.uniform(0.15, 1) * (1 - _sweep(old, rng) * rng.uniform(0, 0.8))
        for frame in range(start, start + rng.integers(1, 5)):
            film[frame] += (255 - film[frame]) * light
            light = light * rng.uniform(0.4, 1)
    return film, []


def _glare(old: Film, new: Film, rng: Generator) -> Rendered:
    """An editor's flash: the picture is burnt out for a moment, and then as before."""
    film = old.copy()
    film[slice(*_place(rng.integers(2, 14), rng))] *= rng.uniform(1.4, 3)
    return film, []


def _lighting(old: Film, new: Film, rng: Generator) -> Rendered:
    """The iris opens or closes, or an editor brightens the picture, at once or by degrees."""
    gain = np.exp(rng.uniform(-0.7, 0.7) + rng.normal(0, 0.04, 3)).astype(np.float32)
    return old * (1 + (gain - 1) * _progress(_place(rng.choice([1, 1, 6, 15]), rng))[:: rng.choice([1, -1])]), []


def _caption(old: Film, new: Film, rng: Generator) -> Rendered:
    _, height, width, _ = old.shape
    top, left = int(height * rng.uniform(0.6, 0.85)), int(width * rng.uniform(0, 0.25))
    box = np.s_[:, top : top + int(height * rng.uniform(0.12, 0.3)), left : width - left]
    shown = _progress(_place(rng.integers(1, 12), rng))[:: rng.choice([1, -1])]
    cover = shown if rng.random() < 0.5 else (_sweep(old, rng)[None] < shown)[box]
    film = old.copy()
    film[box] += (_emblem(height, width, rng)[None][box] - old[box]) * cover
    return film, []


def _passer_by(old: Film, new: Film, rng: Generator) -> Rendered:
    """A blurred figure crosses just in front of the lens."""
    _, height, width, _ = old.shape
    breadth = rng.uniform(0.2, 0.8)
    centre = _progress(_place(rng.integers(6, 24), rng)) * (1.4 + breadth) - 0.2 - breadth / 2
    across = np.linspace(0, 1, width)[:: rng.choice([1, -1]), None] + 0.06 * np.sin(
        np.linspace(0, rng.uniform(2, 8), height)[:, None, None] + rng.uniform(0, 6)
    )
    cover = np.clip((breadth / 2 - np.abs(across - centre)) * 15 + 0.5, 0, 1).astype(np.float32)
    kit = cv2.resize(rng.uniform(0, 200, 3) + rng.normal(0, 35, (3, 2, 1)), (width, height)).astype(np.float32)
    return old + (kit - old) * cover, []


def _whip(old: Film, new: Film, rng: Generator) -> Rendered:
    """A fast pan, smeared by the shutter."""
    progress = _progress(_place(rng.integers(8, 24), rng)).ravel()
    offsets = (1 - np.cos(np.pi * progress)) / 2 * old.shape[2] * rng.uniform(0.4, 1.3) * rng.choice([1, -1])
    smears = np.abs(np.gradient(offsets)) * rng.uniform(0.2, 0.8)
    frames = [
        cv2.blur(_warp(frame, np.array([[1, 0, offset], [0, 1, 0]])), (int(smear) + 1, 1))
        for frame, offset, smear in zip(old, offsets, smears, strict=True)
    ]
    return np.array(frames), []


def _stutter(old: Film, new: Film, rng: Generator) -> Rendered:
    """Repeated frames, as from slow motion or a poor recording."""
    hold = rng.integers(2, 6)
    return old[np.arange(FRAMES) // hold * hold], []


def _place(frames: int | np.integer, rng: Generator) -> tuple[int, int]:
    start = int(rng.integers(2, FRAMES - frames - 2))
    return start, start + int(frames)


def _progress(span: tuple[int, int]) -> Film:
    """For each frame, from 0 before the span to 1 after it."""
    return np.interp(np.arange(FRAMES), span, (0, 1)).astype(np.float32)[:, None, None, None]


def _sweep(film: NDArray, rng: Generator) -> Film:
    """For each pixel, from 0 to just under 1: the order in which a straight or round edge reaches it."""
    down, across = np.indices(film.shape[1:3]) - np.divide(film.shape[1:3], 2)[:, None, None]
    angle = rng.uniform(0, 2 * np.pi)
    order = np.hypot(down, across) if rng.random() < 0.35 else across * np.cos(angle) + down * np.sin(angle)
    return ((order - order.min()) / (np.ptp(order) + 1)).astype(np.float32)[..., None]


def _emblem(height: int, width: int, rng: Generator) -> Film:
    palette = [rng.uniform(0, 255, 3), rng.uniform(0, 110, 3), rng.uniform(170, 255) - rng.uniform(0, 40, 3)]
    rng.shuffle(palette)
    emblem: NDArray = np.full((height, width, 3), palette[0], np.uint8)
    for _ in range(rng.integers(2, 9)):
        centre = (rng.uniform(0.2, 0.8, 2) * (width, height)).astype(int).tolist()
        colour = palette[rng.integers(3)].tolist()
        cv2.circle(emblem, centre, int(height * rng.uniform(0.1, 0.5)), colour, int(rng.choice([-1, 2, 5])))
    cv2.putText(
        emblem, "CUP", (width // 4, height * 3 // 5), cv2.FONT_HERSHEY_SIMPLEX, height / 70, palette[1].tolist(), 2
    )
    emblem = cv2.GaussianBlur(emblem, (0, 0), rng.uniform(0.3, 1.5))
    return (emblem * (1 - _sweep(emblem[None], rng) * rng.uniform(0, 0.5))).astype(np.float32)


def _openwork(art: Film, rng: Generator) -> NDArray:
    """Which pixels are drawn. Some logos are rings and letters, through which the match shows."""
    return art[..., :1] >= (np.median(art[art > 0]) if rng.random() < 0.3 else 0)


def _warp(frame: Film, matrix: NDArray) -> NDArray:
    return cv2.warpAffine(frame, matrix, frame.shape[1::-1], borderMode=cv2.BORDER_REFLECT)


_EFFECTS: list[tuple[Callable[[Film, Film, Generator], Rendered], int]] = [
    (_cut, 6),
    (_cutaway, 2),
    (_crowded_cut, 1),
    (_dissolve, 10),
    (_fade, 1),
    (_wipe, 1),
    (_logo, 6),
    (_flash, 2),
    (_glare, 2),
    (_lighting, 2),
    (_caption, 1),
    (_passer_by, 2),
    (_whip, 1),
    (_stutter, 1),
]
