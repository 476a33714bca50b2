"""The terms that the rule search chooses from: ramps at nine levels and three widths, and categories."""

import numpy as np
from numpy.typing import NDArray
from scipy.special import ndtr

from fuzzyrules.learners.examples import Examples
from fuzzyrules.sets import Floats

Singles = NDArray[np.float32]
Indices = NDArray[np.intp]

# Places along a variable are normal scores: 0 is its median, and 1 has 84% of the examples below it.
LEVELS = np.linspace(-2, 2, 9)
HALF_WIDTHS = {"strictly ": 0.25, "": 0.75, "broadly ": 1.75}
PLAY = 0.24  # how far tuning may move a ramp's end: under half the step between levels, so terms keep their order
BIN_EDGES = np.linspace(-2.5, 2.5, 21)  # a bin for each step between the ends of the ramps
N_BINS = 32  # also the number of a categorical variable's commonest values that rules can name, less one

RISING_NAMES = (
    "not extremely low", "not very low", "not low", "at least medium", "above medium",
    "fairly high", "high", "very high", "extremely high",
)  # fmt: skip
FALLING_NAMES = (
    "extremely low", "very low", "low", "fairly low", "below medium",
    "at most medium", "not high", "not very high", "not extremely high",
)  # fmt: skip
NAMES = [hedge + name for names in (FALLING_NAMES, RISING_NAMES) for hedge in HALF_WIDTHS for name in names]
N_TERMS = len(NAMES)
_END_SCORES = np.array(
    [(level - way * half, level + way * half) for way in (-1, 1) for half in HALF_WIDTHS.values() for level in LEVELS]
)


class Vocabulary:
    """Every term of every column. Term `t` of column `c` has the number `c * N_TERMS + t`.

    A ramp is 0 at its foot and 1 at its top. Columns and ramps are held standardised, in single precision.
    """

    def __init__(self, examples: Examples) -> None:
        n_rows, n_columns = examples.values.shape
        self.variables = examples.variables
        self.columns = np.empty((n_columns, n_rows), dtype=np.float32)
        self.offsets, self.scales = np.zeros(n_columns), np.ones(n_columns)
        self.bins = np.full((n_rows, n_columns), N_BINS - 1, dtype=np.int32)
        """Each value's bin. The last bin, of missing values and rare categories, is in no term."""
        self.bin_grades = np.zeros((n_columns, N_TERMS, N_BINS), dtype=np.float32)
        self.ends = np.tile([0.0, 1.0], (n_columns * N_TERMS, 1))
        """Each term's foot and top. A category's are its code, less 1 and as it is."""
        self.limits = np.stack([self.ends, self.ends], axis=-1)
        """The least and the greatest value that tuning may give each end."""
        self.usable = np.zeros(n_columns * N_TERMS, dtype=bool)
        self.categorical = np.repeat([variable.categorical for variable in self.variables], N_TERMS)
        for column, variable in enumerate(self.variables):
            x = examples.values[:, column]
            if (known := ~np.isnan(x)).any():
                (self._add_categories if variable.categorical else self._add_ramps)(column, x, known, examples.weights)

    def grades(self, terms: Indices) -> Singles:
        """The examples' grades, of shape (terms, rows)."""
        grades = self.heights(terms, self.ends[terms])
        return np.minimum(np.fmax(grades, 0, out=grades), 1, out=grades)

    def heights(self, terms: Indices, ends: Floats) -> Singles:
        """Grades under the given ends, before they are clipped to [0, 1]. Missing values stay NaN."""
        heights = self.columns[terms // N_TERMS]
        heights -= ends[:, :1].astype(np.float32)
        heights *= (1 / (ends[:, 1:] - ends[:, :1])).astype(np.float32)
        if (crisp := self.categorical[terms]).any():
            heights[crisp] = np.where(heights[crisp] == 1, 2, -1)
        return heights

    def name(self, term: int) -> str:
        """What a rule calls the term."""
        variable = self.variables[term // N_TERMS]
        return list(variable.terms)[int(self.ends[term, 1])] if variable.categorical else NAMES[term % N_TERMS]

    def _add_ramps(self, column: int, x: Floats, known: NDArray[np.bool_], weights: Floats) -> None:
        points, place = np.unique(x[known], return_inverse=True)
        mass = np.bincount(place, weights[known])
        shares = (mass.cumsum() - mass / 2) / mass.sum()
        low, median, high = np.interp([0.1, 0.5, 0.9], shares, points)
        self.offsets[column], self.scales[column] = median, high - low or 1.0
        standard = np.clip((x - median) / self.scales[column], -1e15, 1e15)
        self.columns[column] = standard
        points = np.clip((points - median) / self.scales[column], -1e15, 1e15)

        def at(scores: Floats) -> Floats:
            return np.interp(ndtr(scores), shares, points)

        ends = at(_END_SCORES)
        # Tied values make ramps coincide. Of those, the one whose level lies nearest its true middle keeps its name.
        misfit = np.abs(np.interp(ends.mean(axis=1), points, shares) - ndtr(_END_SCORES.mean(axis=1)))
        order = np.argsort(misfit, kind="stable")
        local = order[np.unique(ends[order], axis=0, return_index=True)[1]]
        local = local[np.abs(ends[local, 1] - ends[local, 0]) > 1e-6]
        terms = column * N_TERMS + local
        self.usable[terms], self.ends[terms] = True, ends[local]
        limits = at(_END_SCORES[local, :, None] + [-PLAY, PLAY])
        # Each end keeps to its own side of a point between them, so a ramp can narrow but never turn over.
        pivot = np.clip(at(_END_SCORES[local].mean(axis=1)), *np.sort(ends[local] @ [[0.9, 0.1], [0.1, 0.9]]).T)
        inner = pivot[:, None] + 0.02 * (ends[local] - pivot[:, None])
        below = (ends[local] < pivot[:, None])[:, :, None]
        self.limits[terms] = np.where(
            below, np.minimum(limits, inner[:, :, None]), np.maximum(limits, inner[:, :, None])
        )

        bins = np.searchsorted(at(BIN_EDGES), standard[known])
        self.bins[known, column] = bins
        middles = np.bincount(bins, standard[known], N_BINS) / np.maximum(np.bincount(bins, minlength=N_BINS), 1)
        foot, top = ends[local].T[:, :, None]
        self.bin_grades[column, local, :-1] = np.clip((middles[:-1] - foot) / (top - foot), 0, 1)

    def _add_categories(self, column: int, x: Floats, known: NDArray[np.bool_], weights: Floats) -> None:
        self.columns[column] = x
        mass = np.bincount(x[known].astype(int), weights[known])
        for local, code in enumerate(np.argsort(-mass, kind="stable")[: min(N_BINS - 1, np.count_nonzero(mass))]):
            term = column * N_TERMS + local
            self.usable[term], self.ends[term] = True, (code - 1, code)
            self.limits[term] = self.ends[term, :, None]
            self.bins[x == code, column] = local
            self.bin_grades[column, local, local] = 1
