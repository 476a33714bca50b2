"""A run of sketches as arrays, and windows of time over it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from touchline.features.change import Sketch, Step

Indices = NDArray[np.intp]

SPACING = 0.06  # Least seconds between a series' sketches, so that steps are alike at any frame rate.
WIDTHS = (0.24, 0.38, 0.6, 1.0, 1.5)  # Seconds. A gradual transition fits one of these to within a third.
LEAST_CONTEXT = 0.15  # Seconds on either side that even the narrowest window is compared with.
FLASH = (0, 0.08, 0.16, 0.28)  # Seconds beyond a window's ends at which a passing change may have gone again.
NEIGHBOURS = 4  # Steps on either side among which a cut must stand out.
BAND_WEIGHTS = (1 / 3, 1, 1, 6)  # Of Y, Cr, Cb and texture: light changes within a shot more than colour does.
GOOD_PART = 0.15  # Of the picture: more than a caption or a shirt takes, and less than a logo.
# Directions in (Y, Cr, Cb): lighter, darker, and eight around the colour wheel.
HUES = np.array([(0.4, 0, 0), (-0.4, 0, 0), *((0, np.cos(a), np.sin(a)) for a in np.arange(8) * np.pi / 4)], np.float32)


class Series:
    """Two or more sketches with no long gap between them, and the steps from each to the next.

    `colour`, `layout`, `bands`, `pattern` and `fade` give the distance between every two sketches.
    """

    def __init__(self, sketches: Sequence[Sketch], steps: Sequence[Step]) -> None:
        self.sketches = sketches
        self.times = np.array([sketch.time for sketch in sketches])
        self.texture = np.array([sketch.texture for sketch in sketches])
        self._layouts = layouts = np.array([sketch.layout for sketch in sketches])
        fades = np.array([step.fade for step in steps])
        root_cells = np.sqrt(self.texture[0].size, dtype=np.float32)  # Distances over cells are then in levels.
        self.colour = _distances(np.array([sketch.colours for sketch in sketches]))
        self.layout = _distances(layouts) / root_cells
        self.bands = _distances(np.dstack([layouts.mean(axis=2), self.texture.mean(axis=2)]) * BAND_WEIGHTS)
        self.pattern = _distances(np.array([sketch.pattern for sketch in sketches]))
        self.fade = _distances(np.concatenate([0 * fades[:1], fades.cumsum(axis=0)])) / root_cells
        self.residue = np.median(np.abs(fades).sum(axis=3), axis=(1, 2))  # What most cells exceed, for each step.
        self.detail_lost = np.array([step.detail_lost for step in steps])
        self.speed = np.array([step.speed for step in steps])

    @cached_property
    def extremes(self) -> NDArray:
        """For each sketch, how far a good part of it reaches in each of the `HUES`. No blend reaches further."""
        reach = self._layouts.reshape(len(self.times), -1, 3) @ HUES.T
        return np.sort(reach, axis=1)[:, round(reach.shape[1] * (1 - GOOD_PART))]

    def nearest(self, times: NDArray) -> Indices:
        """The sketch nearest to each time."""
        return np.searchsorted((self.times[1:] + self.times[:-1]) / 2, times)

    def steps(self) -> "Windows":
        """The windows that a cut can fill: one step, or two with a frame of both shots between them."""
        count = len(self.times)
        first, last = np.arange(count).repeat(2), np.arange(count).repeat(2) + np.tile([1, 2], count)
        return Windows(self, first[last < count], last[last < count])

    def spans(self) -> "Windows":
        """The windows that a gradual transition can fill."""
        count = len(self.times)
        codes = np.arange(count)[:, None] * count + self.nearest(self.times[:, None] + WIDTHS)
        first, last = np.divmod(np.unique(codes), count)
        return Windows(self, first[last - first > 2], last[last - first > 2])


class Windows:
    """Windows from the sketch `first` to the sketch `last`. Methods give one number for each window."""

    def __init__(self, series: Series, first: Indices, last: Indices) -> None:
        self.series, self.first, self.last = series, first, last
        self.start, self.end = series.times[first], series.times[last]
        self.width = self.end - self.start
        self.middle = series.nearest(self.start + self.width / 2)
        context = np.maximum(self.width, LEAST_CONTEXT)
        self._before = np.maximum(np.minimum(series.nearest(self.start - context), first - 1), 0)
        self._after = np.minimum(np.maximum(series.nearest(self.end + context), last + 1), len(series.times) - 1)
        self._earlier = series.nearest(self.start[:, None] - FLASH)
        self._later = series.nearest(self.end[:, None] + FLASH)

    def __len__(self) -> int:
        return len(self.first)

    def __getitem__(self, which: NDArray) -> "Windows":
        return Windows(self.series, self.first[which], self.last[which])

    @cached_property
    def inner(self) -> Indices:
        """A row for each window: its steps, or the sketches that they start from. The last is repeated to fill it."""
        most = (self.last - self.first).max(initial=1)
        return np.minimum(self.first[:, None] + np.arange(most), self.last[:, None] - 1)

    def across(self, apart: NDArray) -> NDArray:
        """The distance from one end to the other."""
        return apart[self.first, self.last]

    def lasting(self, apart: NDArray) -> NDArray:
        """The least distance from anything just before to anything just after."""
        return apart[self._earlier[:, :, None], self._later[:, None, :]].min(axis=(1, 2))

    def drift(self, apart: NDArray) -> NDArray:
        """The distance across an equal time on either side."""
        return self._sides(apart[self._before, self.first], apart[self.last, self._after]).mean(axis=0)

    def total(self, by_step: NDArray) -> NDArray:
        """The sum of the steps inside."""
        running = np.append(np.float64(0), by_step.cumsum())
        return running[self.last] - running[self.first]

    def inside(self, by_step: NDArray) -> NDArray:
        """The mean step inside."""
        return self.total(by_step) / (self.last - self.first)

    def beside(self, by_step: NDArray) -> NDArray:
        """Two rows: the mean step over an equal time before, and after."""
        running = np.append(np.float64(0), by_step.cumsum())
        sides = ((self._before, self.first), (self.last, self._after))
        return self._sides(*((running[b] - running[a]) / np.maximum(b - a, 1) for a, b in sides))

    def rival(self, by_step: NDArray) -> NDArray:
        """The largest step just outside."""
        before, after = self.first[:, None] - 1 - np.arange(NEIGHBOURS), self.last[:, None] + np.arange(NEIGHBOURS)
        near = np.hstack([before >= self._earlier[:, -1:], after < self._later[:, -1:]])
        return (by_step.take(np.hstack([before, after]), mode="clip") * near).max(axis=1)

    def _sides(self, before: NDArray, after: NDArray) -> NDArray:
        """At an end of the series, the side that is there stands for both."""
        at_start, at_end = self._before == self.first, self._after == self.last
        return np.array([np.where(at_start, after, before), np.where(at_end, before, after)])


def _distances(descriptions: NDArray) -> NDArray:
    rows = descriptions.reshape(len(descriptions), -1)
    rows = rows - rows.mean(axis=0)  # Keeps single precision enough for the difference of squares below.
    products = rows @ rows.T
    squares = products.diagonal()
    return np.sqrt(np.maximum(squares[:, None] + squares - 2 * products, 0))
