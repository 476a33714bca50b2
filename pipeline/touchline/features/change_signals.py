"""The named signals that boundary rules speak of. Each gives one number for each window of time.

A "surplus" is the change across a window less the change beside it; a "surge" is their ratio. Both tell a
transition from fast action, which goes on before and after.
"""

from collections.abc import Callable, Iterable

import numpy as np
from numpy.typing import NDArray

from touchline.features.change import brought_colours
from touchline.features.change_series import Windows

Signal = Callable[[Windows], NDArray]
SIGNALS: dict[str, Signal] = {}

# What coding noise makes of a still picture. Each keeps a ratio of two nothings near 0.
COLOUR_NOISE = 0.02
PATTERN_NOISE = 0.07
LEVEL_NOISE = 1.0
RESIDUE_NOISE = 0.3


def measure_signals(windows: Windows, names: Iterable[str]) -> NDArray[np.float32]:
    """Of shape (windows, names)."""
    return np.array([SIGNALS[name](windows) for name in names], np.float32).T


def _signal(function: Signal) -> Signal:
    SIGNALS[function.__name__] = function
    return function


@_signal
def seconds(w: Windows) -> NDArray:
    return w.width


@_signal
def lasting_colour_change(w: Windows) -> NDArray:
    """Small for a flash, after which the old colours are back."""
    return w.lasting(w.series.colour)


@_signal
def colour_surplus(w: Windows) -> NDArray:
    return w.lasting(w.series.colour) - w.drift(w.series.colour)


@_signal
def colour_surge(w: Windows) -> NDArray:
    return w.lasting(w.series.colour) / (w.drift(w.series.colour) + COLOUR_NOISE)


@_signal
def colour_haste(w: Windows) -> NDArray:
    """How much faster the colours change inside than beside, wherever they end up."""
    steps = w.series.colour.diagonal(1)
    return w.inside(steps) / (w.beside(steps).mean(axis=0) + COLOUR_NOISE)


@_signal
def colour_spike(w: Windows) -> NDArray:
    steps = w.series.colour.diagonal(1)
    return steps[w.inner].max(axis=1) / (w.rival(steps) + COLOUR_NOISE)


@_signal
def colour_detour(w: Windows) -> NDArray:
    """A pan swaps old colours for new ones. A blend or a logo goes by way of colours that neither end has."""
    apart = w.series.colour
    return (apart[w.first, w.middle] + apart[w.middle, w.last]) / (w.across(apart) + COLOUR_NOISE)


@_signal
def foreign_colour(w: Windows) -> NDArray:
    """How far the strangest picture inside is from both ends."""
    apart = w.series.colour
    return np.minimum(apart[w.first[:, None], w.inner], apart[w.inner, w.last[:, None]]).max(axis=1)


@_signal
def outlying_colour(w: Windows) -> NDArray:
    """Levels by which something inside is lighter, darker or more of some hue than either end. 0 for a blend."""
    extremes = w.series.extremes
    return (extremes[w.inner].max(axis=1) - np.maximum(extremes[w.first], extremes[w.last])).max(axis=1)


@_signal
def colour_brought(w: Windows) -> NDArray:
    """How much colour shows inside that neither shot, nor a dissolve between them, has."""
    inside = (w.series.sketches[first : last + 1] for first, last in zip(w.first, w.last, strict=True))
    return np.array([np.linalg.norm(brought_colours(sketches)) for sketches in inside])


@_signal
def colour_change_for_motion(w: Windows) -> NDArray:
    return w.across(w.series.colour) / (w.total(w.series.speed) + 1)


@_signal
def band_surplus(w: Windows) -> NDArray:
    """In horizontal bands, which a pan leaves as they are and another camera does not."""
    return w.lasting(w.series.bands) - w.drift(w.series.bands)


@_signal
def lasting_pattern_change(w: Windows) -> NDArray:
    """Small when only the light changed."""
    return w.lasting(w.series.pattern)


@_signal
def pattern_surge(w: Windows) -> NDArray:
    return w.lasting(w.series.pattern) / (w.drift(w.series.pattern) + PATTERN_NOISE)


@_signal
def texture_change(w: Windows) -> NDArray:
    return np.abs(w.series.texture[w.first] - w.series.texture[w.last]).mean(axis=(1, 2))


@_signal
def detail_lost(w: Windows) -> NDArray:
    """In the worst step. Near 1 for a cut, even from green to green."""
    return w.series.detail_lost[w.inner].max(axis=1)


@_signal
def detail_lost_surplus(w: Windows) -> NDArray:
    return w.inside(w.series.detail_lost) - w.beside(w.series.detail_lost).max(axis=0)


@_signal
def residue_surplus(w: Windows) -> NDArray:
    """The residue is change that motion does not explain, over at least half of the picture."""
    return w.inside(w.series.residue) - w.beside(w.series.residue).max(axis=0)


@_signal
def residue_surge(w: Windows) -> NDArray:
    return w.inside(w.series.residue) / (w.beside(w.series.residue).mean(axis=0) + RESIDUE_NOISE)


@_signal
def residue_surge_on_both_sides(w: Windows) -> NDArray:
    return w.inside(w.series.residue) / (w.beside(w.series.residue).max(axis=0) + RESIDUE_NOISE)


@_signal
def residue_spike(w: Windows) -> NDArray:
    return w.series.residue[w.inner].max(axis=1) / (w.rival(w.series.residue) + RESIDUE_NOISE)


@_signal
def speed_surplus(w: Windows) -> NDArray:
    return w.inside(w.series.speed) - w.beside(w.series.speed).max(axis=0)


@_signal
def faded_share(w: Windows) -> NDArray:
    """How much of the change came about by fading rather than by moving."""
    return w.across(w.series.fade) / (w.across(w.series.layout) + LEVEL_NOISE)


@_signal
def fade_surplus(w: Windows) -> NDArray:
    return w.lasting(w.series.fade) - w.drift(w.series.fade)


@_signal
def fade_steadiness(w: Windows) -> NDArray:
    """About 1 when what the steps leave is unrelated, and more when it adds up."""
    chance = w.inside(w.series.fade.diagonal(1)) * np.sqrt(w.last - w.first)
    return w.across(w.series.fade) / (chance + LEVEL_NOISE)


@_signal
def abruptness(w: Windows) -> NDArray:
    """The largest step's part of the change."""
    return w.series.layout.diagonal(1)[w.inner].max(axis=1) / (w.across(w.series.layout) + LEVEL_NOISE)


@_signal
def share_of_two_steps(w: Windows) -> NDArray:
    """Near 1 for a short shot between two cuts. A logo comes and goes over many steps."""
    steps = w.series.fade.diagonal(1) ** 2
    inside = steps[w.inner] * (np.diff(w.inner, axis=1, prepend=-1) > 0)
    return np.sort(inside, axis=1)[:, -2:].sum(axis=1) / (w.total(steps) + LEVEL_NOISE)


@_signal
def foreign_layout(w: Windows) -> NDArray:
    """How far the strangest picture inside is from any blend of the ends, over the distance between the ends."""
    apart = w.series.layout
    base = w.across(apart)[:, None] + LEVEL_NOISE
    near, far = apart[w.first[:, None], w.inner], apart[w.inner, w.last[:, None]]
    along = (near**2 - far**2 + base**2) / (2 * base)
    return (np.sqrt(np.maximum(near**2 - along**2, 0)) / base).max(axis=1)


@_signal
def contrast_dip(w: Windows) -> NDArray:
    """An even blend of two pictures has half their power of detail: a dip of log 2."""
    power = np.exp(2 * w.series.texture).mean(axis=(1, 2))
    return np.log((power[w.first] + power[w.last]) / 2 / power[w.middle])


@_signal
def texture_evening(w: Windows) -> NDArray:
    """A blend has detail wherever either end has, and so is more evenly textured than they. Blur is not."""
    texture = w.series.texture
    patchiness = np.log(np.exp(2 * texture).mean(axis=(1, 2))) / 2 - texture.mean(axis=(1, 2))
    return (patchiness[w.first] + patchiness[w.last]) / 2 - patchiness[w.middle]
