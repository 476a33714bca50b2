"""The problem that the grid regressors share: which output term, if any, each occupied cell gets, at what weight."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from fuzzyrules.learners.examples import Examples, Indices
from fuzzyrules.learners.grid import Grid, term_grades
from fuzzyrules.outputs import Quantity
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Rule
from fuzzyrules.sets import Floats
from fuzzyrules.variables import Variable

DROPPED = -1
"""The choice "don't care": the cell gets no rule."""


class Cells:
    """Occupied cells and their candidate output terms. A solution is a choice and a weight for each cell.

    With `candidates="best"` an example belongs to its best cell and output term; with "all", to every one in which
    its grade is above 0.
    """

    def __init__(
        self, examples: Examples, inputs: Sequence[Variable], output: Quantity, t_norm: str, candidates: str = "best"
    ) -> None:
        self.examples, self.output, self._t_norm, self._loose = examples, output, t_norm, candidates == "all"
        self.grid = Grid(inputs, examples.values, t_norm)
        self.cells = self.grid.touched_cells() if self._loose else self.grid.best_cells()[0]
        self.output_grades = term_grades(list(output.terms.values()), examples.targets)
        self.peaks = np.array([term.peak for term in output.terms.values()])
        self.shares = examples.weights / examples.weights.sum()

    def __len__(self) -> int:
        return len(self.cells)

    @cached_property
    def firing(self) -> csr_array:
        """Of shape (cells, rows)."""
        return self.grid.firing(self.cells)

    @cached_property
    def candidates(self) -> list[Indices]:
        """For each cell, the output terms that its examples propose, and then `DROPPED`."""
        proposed: NDArray[np.bool_]
        if self._loose:
            proposed = self.firing @ self.output_grades > 0
        else:
            proposed = np.zeros((len(self), len(self.peaks)), dtype=bool)
            proposed[self.grid.best_cells()[1], self.output_grades.argmax(axis=1)] = True
        return [np.append(np.flatnonzero(terms), DROPPED) for terms in proposed]

    def error(self, choices: Indices, weights: Floats) -> Floats:
        """Half the mean square error of one solution, or of each of several given as rows."""
        weights = np.where(choices == DROPPED, 0, weights)
        totals, sums = weights @ self.firing, (weights * self.peaks[choices]) @ self.firing
        answers = np.divide(sums, totals, out=np.full(sums.shape, self.output.default), where=totals > 0)
        return (answers - self.examples.targets) ** 2 @ self.shares / 2

    def rule_base(self, choices: Indices, weights: Floats | None = None) -> RuleBase:
        """A solution as rules."""
        names = list(self.output.terms)
        rules = [
            Rule(self.grid.conditions(cell), names[choice], weight=float(weight))
            for cell, choice, weight in zip(
                self.cells, choices, np.ones(len(self)) if weights is None else weights, strict=True
            )
            if choice != DROPPED
        ]
        return RuleBase(self.grid.variables, self.output, rules, self._t_norm)


class Solution:
    """A solution with running sums, so that a change to one cell costs only as much as the examples that it fires."""

    def __init__(self, cells: Cells, choices: Indices, weights: Floats) -> None:
        self.cells, self.choices, self.weights = cells, choices.copy(), weights.copy()
        live = np.where(choices == DROPPED, 0, weights)
        self._totals, self._sums = live @ cells.firing, (live * cells.peaks[choices]) @ cells.firing
        # Counts say exactly when a row loses its last rule, which a running sum of floats cannot.
        self._counts = np.bincount(cells.firing[np.flatnonzero(live)].indices, minlength=len(self._totals))

    def errors(self, cell: int, choices: Indices, weights: Floats) -> Floats:
        """The cell's examples' part of the error, under each pair of a choice and a weight for the cell."""
        rows, firing, totals, sums, _ = self._without(cell)
        votes = np.where(choices == DROPPED, 0, weights)[:, None] * firing
        totals, sums = totals + votes, sums + votes * self.cells.peaks[choices, None]
        answers = np.divide(sums, totals, out=np.full(sums.shape, self.cells.output.default), where=totals > 0)
        return (answers - self.cells.examples.targets[rows]) ** 2 @ self.cells.shares[rows] / 2

    def set(self, cell: int, choice: int, weight: float) -> None:
        """Give the cell another choice and weight."""
        if (choice, weight) != (self.choices[cell], self.weights[cell]):
            rows, firing, totals, sums, counts = self._without(cell)
            votes = firing * (weight if choice != DROPPED else 0)
            self._totals[rows], self._sums[rows] = totals + votes, sums + votes * self.cells.peaks[choice]
            self._counts[rows] = counts + (choice != DROPPED)
            self.choices[cell], self.weights[cell] = choice, weight

    def _without(self, cell: int) -> tuple[Indices, Floats, Floats, Floats, Indices]:
        """The cell's rows and firing, and those rows' totals, sums and counts from the other cells."""
        matrix, choice = self.cells.firing, self.choices[cell]
        span = slice(matrix.indptr[cell], matrix.indptr[cell + 1])
        rows, firing = matrix.indices[span], matrix.data[span]
        votes = firing * (self.weights[cell] if choice != DROPPED else 0)
        counts = self._counts[rows] - (choice != DROPPED)
        totals, sums = self._totals[rows] - votes, self._sums[rows] - votes * self.cells.peaks[choice]
        return rows, firing, totals * (counts > 0), sums * (counts > 0), counts
