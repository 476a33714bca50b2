"""The firing of many rules on many rows. Arrays here have rows last, so that each pass runs along memory."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.errors import unknown
from fuzzyrules.sets import Floats, FuzzySet, Trapezoid

T_NORMS: dict[str, np.ufunc] = {"min": np.minimum, "product": np.multiply}
BLOCK_VALUES = 2**17  # grades held at once: a megabyte, which stays in the cache
MIN_BLOCK_ROWS = 64  # below this, Python's overhead outweighs the cache
TASK_BLOCKS = 16  # that a thread takes at once: some milliseconds of work
MAX_THREADS = 4  # more would queue for the interpreter's lock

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
        self._columns, self._ramp_sources = np.unique(
            np.array([c for c, _ in ramps], dtype=np.intp), return_inverse=True
        )
        self._feet, self._slopes = np.array(list(ramps.values())).reshape(-1, 2).T[:, :, None]
        position = {condition: index for index, condition in enumerate(self._conditions)}
        # Premises are fired longest first, so that those with an nth condition are a leading run. An empty premise
        # has one condition all the same: an extra row of grades, which is all ones.
        rows = [[position[condition] for condition in premise] or [len(position)] for premise in premises]
        self.order = np.argsort([-len(row) for row in rows], kind="stable")
        self._slots = [
            np.array([rows[index][place] for index in self.order if place < len(rows[index])], dtype=np.intp)
            for place in range(max(map(len, rows), default=1))
        ]
        self._block_rows = max(MIN_BLOCK_ROWS, BLOCK_VALUES // max(len(position), len(rows), 1))

    def by_blocks(self, function: Callable[[Floats], NDArray[Any]], values: Floats) -> NDArray[Any]:
        """A function of rows, applied to cache-sized runs of them, in threads if they are many."""
        if len(values) <= self._block_rows:
            return function(values)
        if len(values) > 2 * TASK_BLOCKS * self._block_rows:
            with ThreadPoolExecutor(min(os.cpu_count() or 1, MAX_THREADS)) as pool:
                tasks = np.array_split(values, len(values) // (TASK_BLOCKS * self._block_rows))
                return np.concatenate(list(pool.map(partial(self.by_blocks, function), tasks)))
        return np.concatenate([function(values[rows]) for rows in self.blocks(len(values))])

    def blocks(self, n_rows: int) -> Iterator[slice]:
        """Runs of rows that are quick to fire at once."""
        return (slice(start, start + self._block_rows) for start in range(0, n_rows, self._block_rows))

    def firing(self, values: Floats) -> Floats:
        """Values of shape (rows, columns) to firing of shape (premises, rows)."""
        return self.ordered_firing(values)[np.argsort(self.order)]

    def ordered_firing(self, values: Floats) -> Floats:
        """`firing`, with the premises in `order`, which saves a copy."""
        grades = np.empty((len(self._conditions) + 1, len(values)))
        ramps, columns = grades[: len(self._feet)], values.T[self._columns]
        columns.take(self._ramp_sources, axis=0, out=ramps, mode="clip")
        with np.errstate(over="ignore"):
            # Until the end of `errstate`. NumPy would otherwise copy the rows that it broadcasts.
            np.setbufsize(MIN_BLOCK_ROWS)
            ramps -= self._feet
            ramps *= self._slopes
        for row, (column, shape) in enumerate(self._curves, len(ramps)):
            grades[row] = shape(values[:, column])
        grades[-1] = 1.0
        if self._and is not np.minimum:  # the least of several ramps can wait to be clipped, once
            ramps.clip(0, 1, out=ramps)
        firing = grades.take(self._slots[0], axis=0)
        for slot in self._slots[1:]:
            self._and(firing[: len(slot)], grades.take(slot, axis=0), out=firing[: len(slot)])
        firing.clip(0, 1, out=firing)
        return np.fmax(firing, 0, out=firing) if np.isnan(columns.min(initial=0)) else firing

    def nearest(self, values: Floats, eligible: NDArray[np.bool_]) -> NDArray[np.intp]:
        """For each row, the eligible premise whose conditions it misses by least, or -1 if none can be measured."""
        if not eligible.any():
            return np.full(len(values), -1)
        with np.errstate(over="ignore", invalid="ignore"):
            misses = np.array([*(shape.distance(values[:, c]) for c, shape in self._conditions), np.zeros(len(values))])
            distance = misses[self._slots[0]]
            for slot in self._slots[1:]:
                distance[: len(slot)] += misses[slot]
        distance[np.isnan(distance) | ~eligible[self.order, None]] = inf
        return np.where(np.isfinite(distance.min(axis=0)), self.order[distance.argmin(axis=0)], -1)


def _ramp(shape: FuzzySet) -> tuple[float, float] | None:
    """The foot and the slope of a set that has one sloping flank and no other."""
    if isinstance(shape, Trapezoid):
        if shape.end == inf and shape.left < shape.start:
            return shape.left, 1 / (shape.start - shape.left)
        if shape.start == -inf and shape.end < shape.right:
            return shape.right, 1 / (shape.end - shape.right)
    return None
