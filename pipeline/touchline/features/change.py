"""What is kept of a frame to tell one shot from the next, and what changes from one such sketch to another."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.features.glance import Picture

Vector = NDArray[np.float32]

SIZE = (64, 36)  # Pixels, whatever the picture's shape. A distant player is still a speck.
CELLS = (16, 9)  # Large enough that a player's stride stays inside one.
LUMA_BINS, CHROMA_BINS = 8, 12
CHROMA_RANGE = (80, 176)  # Where the colours of grass and kit differ. More vivid ones are counted at its ends.
NOISE = 2.0  # Levels of detail that coding alone can make.
BLENDS = (0, 0.25, 0.5, 0.75, 1)
PLAY = 2  # Times by which ordinary play may raise a colour's share of the picture within a second.
LIKENESS = ("seconds_apart", "colour_change", "least_change_of_a_third", "most_change_of_a_third", "cell_change")


def _smoothing(bins: int, sharpness: float) -> Vector:
    return np.exp(-sharpness * np.subtract.outer(np.arange(bins), np.arange(bins)) ** 2).round(3).astype(np.float32)


_LUMA_SMOOTHING = _smoothing(LUMA_BINS, 1)
_CHROMA_SMOOTHING = _smoothing(CHROMA_BINS, 1.5)
_PIXELS = np.dstack(np.meshgrid(np.arange(SIZE[0]), np.arange(SIZE[1]))).astype(np.float32)
_DULLEST = np.full((*SIZE[::-1], 3), (0, CHROMA_RANGE[0], CHROMA_RANGE[0]), np.uint8)
_MOST_VIVID = np.full((*SIZE[::-1], 3), (255, CHROMA_RANGE[1] - 1, CHROMA_RANGE[1] - 1), np.uint8)


class Sketch:
    """A tiny picture, and descriptions of it that are compared by Euclidean distance."""

    def __init__(self, picture: Picture, time: float) -> None:
        self.time = time
        self.pixels = cv2.cvtColor(cv2.resize(picture, SIZE, interpolation=cv2.INTER_AREA), cv2.COLOR_BGR2YCrCb)
        self.grey = cv2.extractChannel(self.pixels, 0)
        self.colours = _colours(self.pixels)
        self.layout = _cells(self.pixels.astype(np.float32))
        detail = _detail(self.grey, 5)
        self.texture = cv2.log(_cells(np.abs(detail)) + NOISE / 2)
        self.grain = _unit(detail)
        # Light and shade whatever their strength, so that a flash changes little. Unrelated pictures are 1.4 apart.
        self.pattern = _unit(_detail(cv2.resize(self.grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA), 7))

    @cached_property
    def thirds(self) -> Vector:
        """The colours of the top, middle and bottom third, which a pan leaves much as they are."""
        return np.array([_colours(third) for third in self.pixels.reshape(3, -1, *self.pixels.shape[1:])])


@dataclass(frozen=True)
class Step:
    """What is left of the change between two sketches once each part of the first is moved to where it went."""

    fade: Vector  # By cell. Motion leaves scraps that cancel over time; a dissolve leaves the same again and again.
    detail_lost: float  # 0 when the fine detail is the same, 1 when it is unrelated.
    speed: float  # Pixels by which the parts were moved.


def measure_steps(sketches: Iterable[Sketch]) -> list[Step]:
    """Follow the picture from each sketch to the next by dense optical flow."""
    tracker = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_ULTRAFAST)
    tracker.setFinestScale(0)
    tracker.setPatchStride(5)
    tracker.setGradientDescentIterations(6)
    no_guess: Any = None  # OpenCV's stubs leave out that the first guess of the flow is optional.
    return [_step(old, new, tracker.calc(new.grey, old.grey, no_guess)) for old, new in pairwise(sketches)]


def _step(before: Sketch, after: Sketch, flow: NDArray) -> Step:
    moved = cv2.remap(before.pixels, flow + _PIXELS, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    grain = _unit(_detail(cv2.extractChannel(moved, 0), 5))
    return Step(
        fade=after.layout - _cells(moved.astype(np.float32)),
        detail_lost=cv2.norm(grain, after.grain, cv2.NORM_L2SQR) / 2,
        speed=cv2.norm(flow, cv2.NORM_L1) / after.grey.size,
    )


def measure_likeness(before: Sketch, after: Sketch) -> list[float]:
    """The signals named in `LIKENESS`, for two sketches too far apart in time to follow one into the other."""
    thirds = np.linalg.norm(before.thirds - after.thirds, axis=1)
    cells = np.sort(np.abs(before.layout - after.layout).sum(axis=2), axis=None)
    colour = cv2.norm(before.colours, after.colours)
    return [after.time - before.time, colour, float(thirds.min()), float(thirds.max()), float(cells[len(cells) // 2])]


def brought_colours(sketches: Sequence[Sketch]) -> Vector:
    """The root of the largest share that each colour takes beyond what any blend of the first and last would have."""
    first, last = sketches[0].pixels, sketches[-1].pixels
    blends = [_colours(cv2.addWeighted(first, part, last, 1 - part, 0)) for part in BLENDS]
    shown = np.max([sketch.colours for sketch in sketches], axis=0) ** 2
    return np.sqrt(np.maximum(shown - PLAY * np.max(blends, axis=0) ** 2, 0))


def _colours(pixels: NDArray) -> Vector:
    """The square root of a histogram, so that distances are Hellinger's: from 0 to 1.

    It is smoothed, or the whole pitch would change colour whenever its green crossed the edge of a bin.
    """
    low, high = CHROMA_RANGE
    pixels = cv2.min(cv2.max(pixels, _DULLEST[: len(pixels)]), _MOST_VIVID[: len(pixels)])
    bins = [LUMA_BINS, CHROMA_BINS, CHROMA_BINS]
    counts = cv2.calcHist([pixels], [0, 1, 2], None, bins, [0, 256, low, high, low, high])
    smooth = _LUMA_SMOOTHING @ (_CHROMA_SMOOTHING @ counts @ _CHROMA_SMOOTHING).reshape(LUMA_BINS, -1)
    return np.sqrt(smooth.ravel() / (2 * smooth.sum()))


def _cells(values: NDArray) -> Vector:
    return np.asarray(cv2.resize(values, CELLS, interpolation=cv2.INTER_AREA), np.float32)


def _detail(grey: NDArray, width: int) -> NDArray:
    return grey - cv2.boxFilter(grey, cv2.CV_32F, (width, width))


def _unit(detail: NDArray) -> Vector:
    """Of length 1, or 0 if blank. Strong detail counts little more than faint, lest a score bug outweigh the pitch."""
    even = (detail / (np.abs(detail) + 2 * NOISE)).ravel()
    return even / np.sqrt(even @ even + 1)
