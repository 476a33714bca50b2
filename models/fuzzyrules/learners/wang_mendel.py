"""Wang and Mendel's method (1992): in each cell, the rule of the example that fits it best."""

import numpy as np

from fuzzyrules.learners.cells import Cells
from fuzzyrules.learners.examples import Indices


def wang_mendel(cells: Cells) -> Indices:
    """Each best cell's output term: that of its example of highest degree, the product of all its best grades."""
    _, cell_of, degrees = cells.grid.best_cells()
    order = np.lexsort((-degrees * cells.output_grades.max(axis=1), cell_of))
    winners = order[np.searchsorted(cell_of[order], np.arange(len(cells)))]
    return cells.output_grades[winners].argmax(axis=1)
