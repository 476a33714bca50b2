"""The firing of many rules on many rows. Arrays here have rows last, so that each pass runs along memory."""

from collections.abc import Iterator, Sequence
from math import inf

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.errors import unknown
from fuzzyrules.sets import Floats, FuzzySet, Trapezoid

T_NORMS: dict[str, np.ufunc] = {"min": np.minimum, "product": np.multiply}
BLOCK_VALUES = 2**16  # grades held at once: half a megabyte, which stays in a core's cache
MIN_BLOCK_ROWS = 64  # below this, Python's overhead outweighs the cache

Premise = Sequence[tuple[int, FuzzySet]]
"""A rule's IF part: pairs of a column's index and the set that grades it."""


def t_norm_named(name: str) -> np.ufunc:
    """The function that ANDs two arrays of grades."""
    if not isinstance(name, str) or name not in T_NORMS:
        raise unknown("t_norm", name, T_NORMS)
    return T_NORMS[name]


class Premises:
    """IF parts arranged for speed: each distinct condition is graded once, and all ramps in one pass."""

    def __init__(self, premises: Sequence[Premise], t_norm: str = "min") -> None:
        self._and = t_norm_named(t_norm)
        distinct = dict.fromkeys(condition for premise in premises for condition in premise)
        ramps = {condition: ramp for condition in distinct if (ramp := _ramp(condition[1]))}
        self._curves = [condition for condition in distinct if condition not in ramps]
        self._conditions = [*ramps, *self._curves]
        self._ramp_columns = np.array([column for column, _ in ramps], dtype=np.intp)
        self._feet, self._slopes = np.array(list(ramps.values())).reshape(-1, 2).T[:, :, None]
        position = {condition: index for index, condition in enumerate(self._conditions)}
        # Short rules are padded with an extra row of grades, which is all ones.
        self._slots = np.full((max([1, *map(len, premises)]), len(premises)), len(position))
        for rule, premise in enumerate(premises):
            self._slots[: len(premise), rule] = [position[condition] for condition in premise]

    def blocks(self, n_rows: int) -> Iterator[slice]:
        """Runs of rows that are quick to fire at once."""
        step = max(MIN_BLOCK_ROWS, BLOCK_VALUES // max(len(self._conditions), self._slots.shape[1], 1))
        return (slice(start, start + step) for start in range(0, max(n_rows, 1), step))

    def firing(self, values: Floats) -> Floats:
        """Values of shape (rows, columns) to firing of shape (premises, rows)."""
        grades = np.empty((len(self._conditions) + 1, len(values)))
        ramps = grades[: len(self._ramp_columns)]
        with np.errstate(over="ignore"):
            np.subtract(values.T[self._ramp_columns], self._feet, out=ramps)
            ramps *= self._slopes
        np.fmax(ramps, 0.0, out=ramps)
        np.minimum(ramps, 1.0, out=ramps)
        for row, (column, shape) in enumerate(self._curves, len(ramps)):
            grades[row] = shape(values[:, column])
        grades[-1] = 1.0
        firing = grades[self._slots[0]]
        for slot in self._slots[1:]:
            self._and(firing, grades[slot], out=firing)
        return firing

    def nearest(self, values: Floats, eligible: NDArray[np.bool_]) -> NDArray[np.intp]:
        """For each row, the eligible premise whose conditions it misses by least, or -1 if none can be measured."""
        if not eligible.any():
            return np.full(len(values), -1)
        with np.errstate(over="ignore", invalid="ignore"):
            misses = np.array(
                [*(shape.distance(values[:, column]) for column, shape in self._conditions), np.zeros(len(values))]
            )
            distance = sum(misses[slot] for slot in self._slots)
        distance = np.where(np.isnan(distance) | ~eligible[:, None], inf, distance)
        return np.where(np.isfinite(distance.min(axis=0)), distance.argmin(axis=0), -1)


def _ramp(shape: FuzzySet) -> tuple[float, float] | None:
    """The foot and the slope of a set that has one sloping flank and no other."""
    if isinstance(shape, Trapezoid):
        if shape.end == inf and shape.left < shape.start:
            return shape.left, 1 / (shape.start - shape.left)
        if shape.start == -inf and shape.end < shape.right:
            return shape.right, 1 / (shape.end - shape.right)
    return None
