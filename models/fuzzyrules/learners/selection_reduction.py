"""Selection-reduction, after Dutu, Mauris and Bolon (2018): a sparse base with no random search."""

import numpy as np

from fuzzyrules.learners.cells import DROPPED, Cells, Solution
from fuzzyrules.learners.examples import Indices


def select_and_reduce(cells: Cells) -> Indices:
    """Give each cell the output term that its examples support most, then drop rules while the error falls.

    Each pass ranks the rules by what dropping them saves, and drops in that order those that still save something.
    """
    support = cells.firing @ (cells.output_grades * cells.shares[:, None])
    solution = Solution(cells, support.argmax(axis=1), np.ones(len(cells)))

    def saving(cell: int) -> float:
        kept, dropped = solution.errors(cell, np.array([solution.choices[cell], DROPPED]), np.ones(2))
        return float(kept - dropped)

    while True:
        savings = np.array([saving(cell) for cell in range(len(cells))])
        if savings.max() <= 0:
            return solution.choices
        for cell in np.argsort(-savings, kind="stable")[: np.count_nonzero(savings > 0)]:
            if saving(cell) > 0:
                solution.set(cell, DROPPED, 1.0)
