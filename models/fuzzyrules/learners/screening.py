"""A quick estimate, for every term at once, of what adding it to a rule would do."""

import numpy as np
from scipy.sparse import csc_array

from fuzzyrules.learners.vocabulary import N_BINS, Singles, Vocabulary

FIRING_STEPS = 5  # firing is rounded to fifths: the shortlist is scored exactly afterwards


class Screen:
    """Sums over examples of `min(firing, grade)` times a quantity, read from histograms of firing against bin."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        n_columns, n_terms, _ = vocabulary.bin_grades.shape
        self._cells = (vocabulary.bins + np.arange(n_columns, dtype=np.int32) * N_BINS) * FIRING_STEPS
        steps = np.arange(1, FIRING_STEPS + 1, dtype=np.float32) / FIRING_STEPS
        self._joint = np.minimum(vocabulary.bin_grades[..., None], steps).reshape(n_columns, n_terms, -1)
        self._joint_squared = self._joint**2
        self._ones = np.ones(self._cells.size, dtype=np.float32)

    def sums(self, rows: np.ndarray, firing: Singles, quantities: Singles) -> Singles:
        """Of shape (quantities, terms), over `rows`. The last quantity is summed under the joint firing's square."""
        steps = (firing * FIRING_STEPS + 0.5).astype(np.int32)
        live = np.flatnonzero(steps)
        cells = self._cells[rows[live]]
        cells += steps[live, None] - 1
        n_columns, _, n_cells = self._joint.shape
        starts = np.arange(len(live) + 1, dtype=np.int32) * n_columns
        membership = csc_array((self._ones[: cells.size], cells.ravel(), starts), (n_columns * n_cells, len(live)))
        histograms = (membership @ quantities[live]).reshape(n_columns, n_cells, -1)
        sums = np.concatenate([self._joint @ histograms[..., :-1], self._joint_squared @ histograms[..., -1:]], axis=2)
        return sums.reshape(-1, quantities.shape[1]).T
