"""The terms that the search chooses from: ramps at eight levels and three widths, and categories."""

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment
from scipy.special import ndtr, ndtri

from fuzzyrules.learners.examples import Examples, Indices
from fuzzyrules.sets import Floats

Singles = NDArray[np.float32]

# Places along a variable are normal scores: 0 is its median, and 1 has 84% of the examples below it.
LEVELS = np.linspace(-1.5, 2, 8)  # of the middles of rising ramps; falling ones mirror them
HALF_WIDTHS = (0.25, 0.75, 1.75)
PLAY = 0.24  # how far tuning may move a ramp's end: up to half way to the next level
BIN_EDGES = np.linspace(-2.5, 2.5, 21)  # two bins for each level
FAR = 1e12  # standardised values are capped here, so that sums of them stay finite in single precision

RISING_NAMES = (
    "not very low",
    "not low",
    "at least medium",
    "above medium",
    "fairly high",
    "high",
    "very high",
    "extremely high",
)
FALLING_NAMES = (
    "not very high",
    "not high",
    "at most medium",
    "below medium",
    "fairly low",
    "low",
    "very low",
    "extremely low",
)
FAMILY = len(LEVELS) * len(HALF_WIDTHS)
"""A column's falling ramps, its rising ramps and its categories each share `term // FAMILY`."""
N_TERMS = 2 * FAMILY
N_BINS = FAMILY + 1  # the last is for missing values. Only this many of a variable's commonest categories get terms
_END_SCORES = np.array(
    [(way * (level - half), way * (level + half)) for way in (-1, 1) for level in LEVELS for half in HALF_WIDTHS]
)


class Vocabulary:
    """Every term of every column, on standardised scales. Term `t` of column `c` has the number `c * N_TERMS + t`."""

    def __init__(self, examples: Examples) -> None:
        self.variables = examples.variables
        n_columns = len(self.variables)
        self.categorical = np.array([variable.categorical for variable in self.variables])
        self.offsets, self.scales = np.zeros(n_columns), np.ones(n_columns)
        self.edges = np.zeros((n_columns, len(BIN_EDGES)))
        self.usable = np.zeros(n_columns * N_TERMS, dtype=bool)
        self.ends = np.tile([0.0, 1.0], (n_columns * N_TERMS, 1))
        """Each term's foot, where it is 0, and its top, where it is 1. A category's top is its code."""
        self.limits = np.stack([self.ends, self.ends], axis=-1)
        """The least and the greatest value that tuning may give each end."""
        self._distributions: dict[int, tuple[Floats, Floats]] = {}
        for column, x in enumerate(examples.values.T):
            known = ~np.isnan(x)
            points, place = np.unique(x[known], return_inverse=True)
            if len(points):
                add = self._add_categories if self.categorical[column] else self._add_ramps
                add(column, points, np.bincount(place, examples.weights[known]).astype(float))

    def standardised(self, values: Floats) -> Singles:
        """Values of shape (rows, columns) on the terms' scales, of shape (columns, rows)."""
        return np.ascontiguousarray(np.clip((values - self.offsets) / self.scales, -FAR, FAR).T, dtype=np.float32)

    def grades(self, terms: Indices, columns: Singles, ends: Floats | None = None) -> Singles:
        """Of shape (terms, rows), for standardised columns. `ends` stand in for the terms' own."""
        foot, top = (self.ends[terms] if ends is None else ends).T[:, :, None]
        grades = columns[terms // N_TERMS]
        grades -= foot.astype(np.float32)
        grades *= (1 / (top - foot)).astype(np.float32)
        if (crisp := self.categorical[terms // N_TERMS]).any():
            grades[crisp] = grades[crisp] == 1
        grades.clip(0, 1, out=grades)
        np.copyto(grades, 0, where=np.isnan(grades))
        return grades

    def bins(self, column: int, x: Singles) -> Indices:
        """The bin of each standardised value of one column."""
        if not self.categorical[column]:
            return np.where(np.isnan(x), N_BINS - 1, np.searchsorted(self.edges[column], x))
        terms = column * N_TERMS + np.arange(N_BINS - 1)
        matches = (x[:, None] == self.ends[terms, 1]) & self.usable[terms]
        return np.where(matches.any(axis=1), matches.argmax(axis=1), N_BINS - 1)

    def rivals(self, terms: Indices) -> Indices:
        """The other widths of some ramps. A rule base uses one width at a level, so a plain word can name it."""
        ramps = terms[~self.categorical[terms // N_TERMS]]
        alike = (ramps - ramps % len(HALF_WIDTHS))[:, None] + np.arange(len(HALF_WIDTHS))
        return alike[alike != ramps[:, None]]

    def names(self, terms: Indices, middles: Floats) -> list[str]:
        """Distinct names for terms of one family. Ramps are named in order, for where their middles lie."""
        column, rising = divmod(int(terms[0]) // FAMILY, 2)
        if self.categorical[column]:
            return [list(self.variables[column].terms)[int(code)] for code in self.ends[terms, 1]]
        scores = ndtri(np.interp(middles, *self._distributions[column]).clip(1e-3, 1 - 1e-3)) * (1 if rising else -1)
        levels = np.sort(linear_sum_assignment((scores[:, None] - LEVELS) ** 2)[1])
        ranks = np.argsort(np.argsort(middles if rising else -middles))
        return [(RISING_NAMES if rising else FALLING_NAMES)[level] for level in levels[ranks]]

    def _add_ramps(self, column: int, points: Floats, mass: Floats) -> None:
        shares = (mass.cumsum() - mass / 2) / mass.sum()
        low, median, high = np.interp([0.1, 0.5, 0.9], shares, points)
        self.offsets[column], self.scales[column] = median, high - low or 1.0
        points = np.clip((points - median) / self.scales[column], -FAR, FAR)
        self._distributions[column] = points, shares

        def at(scores: Floats) -> Floats:
            return np.interp(ndtr(scores), shares, points)

        self.edges[column], ends = at(BIN_EDGES), at(_END_SCORES)
        # Tied values make ramps coincide. Of those, the one whose level lies nearest its true middle is kept.
        misfit = np.abs(np.interp(ends.mean(axis=1), points, shares) - ndtr(_END_SCORES.mean(axis=1)))
        order = np.argsort(misfit, kind="stable")
        kept = order[np.unique(ends[order] @ [1, 1j], return_index=True)[1]]
        kept = kept[np.abs(ends[kept, 1] - ends[kept, 0]) > 1e-9]
        terms, ends = column * N_TERMS + kept, ends[kept]
        self.usable[terms], self.ends[terms] = True, ends
        # Each end keeps to its own side of a point between them, so that a ramp can narrow but never turn over.
        pivot = np.clip(at(_END_SCORES[kept].mean(axis=1)), *np.sort(ends @ [[0.9, 0.1], [0.1, 0.9]]).T)[:, None]
        inner, limits = (pivot + 0.02 * (ends - pivot))[..., None], at(_END_SCORES[kept, :, None] + [-PLAY, PLAY])
        self.limits[terms] = np.where((ends < pivot)[..., None], np.minimum(limits, inner), np.maximum(limits, inner))

    def _add_categories(self, column: int, codes: Floats, mass: Floats) -> None:
        commonest = codes[np.argsort(-mass, kind="stable")[: N_BINS - 1]]
        terms = column * N_TERMS + np.arange(len(commonest))
        self.usable[terms], self.ends[terms] = True, np.column_stack([commonest - 1, commonest])
        self.limits[terms] = self.ends[terms, :, None]
