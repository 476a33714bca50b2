"""A quick estimate, for many terms at once, of what adding each to a rule would do."""

import numpy as np
from scipy.sparse import csc_array

from fuzzyrules.learners.examples import Indices
from fuzzyrules.learners.search.lessons import Lessons
from fuzzyrules.learners.search.vocabulary import N_BINS, N_TERMS, Singles

STEPS = 5  # firing is rounded to fifths; the shortlist is scored exactly afterwards


class Bins:
    """Each row's bin in each column, and each term's grade in each bin ANDed with each step of firing."""

    def __init__(self, lessons: Lessons) -> None:
        vocabulary, n_columns = lessons.vocabulary, len(lessons.columns)
        self.of_rows = np.column_stack([vocabulary.bins(*each) for each in enumerate(lessons.columns)]).astype(np.uint8)
        with np.errstate(invalid="ignore"):
            middles = np.array(
                [
                    np.bincount(bins, x, N_BINS) / np.bincount(bins, None, N_BINS)
                    for bins, x in zip(self.of_rows.T, lessons.columns, strict=True)
                ],
                dtype=np.float32,
            )
        middles[:, -1] = np.nan
        self.informative = np.flatnonzero(vocabulary.usable.reshape(n_columns, -1).any(axis=1))
        grades = vocabulary.grades(np.arange(n_columns * N_TERMS), middles)
        steps = np.arange(1, STEPS + 1, dtype=np.float32) / STEPS
        self.joint = np.minimum(grades[..., None], steps).reshape(n_columns, N_TERMS, N_BINS * STEPS)


class Screen:
    """Sums of `min(firing, grade)` times some quantities over some rows, for every term of some columns.

    They are read from histograms of firing against bin, so their cost does not grow with the number of terms.
    """

    def __init__(self, bins: Bins, rows: Indices, columns: Indices, quantities: Singles) -> None:
        self.terms = (columns[:, None] * N_TERMS + np.arange(N_TERMS)).ravel()
        self._rows, self._quantities = rows, quantities
        offsets = np.arange(len(columns), dtype=np.int32) * N_BINS
        self._cells = (bins.of_rows.take(rows, axis=0).take(columns, axis=1) + offsets) * STEPS - 1
        self._joint = bins.joint[columns]
        self._joint_squared = self._joint**2
        self._ones = np.ones(self._cells.size, dtype=np.float32)
        self._starts = np.arange(len(rows) + 1, dtype=np.int32) * len(columns)

    def sums(self, firing: Singles) -> Singles:
        """Of shape (quantities, terms). The last quantity is summed under the square of the joint firing."""
        steps = (firing[self._rows] * STEPS + 0.5).astype(np.int32)
        live = steps.nonzero()[0]
        cells = (self._cells.take(live, axis=0) + steps[live, None]).ravel()
        n_columns, _, n_cells = self._joint.shape
        layout = self._ones[: len(cells)], cells, self._starts[: len(live) + 1]
        histograms = csc_array(layout, (n_columns * n_cells, len(live))) @ self._quantities.take(live, axis=0)
        histograms = histograms.reshape(n_columns, n_cells, -1)
        sums = self._joint @ histograms
        sums[..., -1:] = self._joint_squared @ histograms[..., -1:]
        return sums.reshape(len(self.terms), -1).T
