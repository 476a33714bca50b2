"""The grid that the inputs' partitions make, and its occupied cells. The empty cells are never listed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array, hstack

from fuzzyrules import partitions
from fuzzyrules.errors import RuleError
from fuzzyrules.inference import t_norm_named
from fuzzyrules.learners.examples import Examples, Indices
from fuzzyrules.rules import Condition
from fuzzyrules.sets import Floats, Term
from fuzzyrules.variables import Variable

MAX_TOUCHES = 2_000_000  # pairs of an example and a cell that it touches: their number doubles with each column
MAX_FIRINGS = 50_000_000  # pairs of an example and a rule that it fires: about 1 GB
BLOCK_ROWS = 512  # rows that are matched to cells at once

TermCounts = int | Sequence[int | Sequence[int]]
"""The number of terms: one for all columns, or an entry for each, which may list several granularities."""


def partitioned(examples: Examples, n_terms: TermCounts, partition: str) -> list[Variable]:
    """The examples' variables, each numeric one divided in the named way: "even", "quantile" or "class"."""

    def divided(x: Floats, count: int) -> partitions.Partition:
        if partition == "class":
            return partitions.by_classes(x, examples.targets, count, examples.weights)
        if partition == "quantile" or np.isnan(x).all():
            return partitions.by_quantiles(x, count, examples.weights)
        return partitions.even(np.nanmin(x), np.nanmax(x), count)

    variables = list(examples.variables)
    for column, counts in enumerate(granularities(n_terms, len(variables))):
        if not variables[column].categorical:
            each = [divided(examples.values[:, column], count) for count in counts]
            variables[column] = replace(
                variables[column], terms=partitions.multi_granular(each) if each[1:] else each[0]
            )
    return variables


def granularities(n_terms: TermCounts, n_columns: int) -> list[list[int]]:
    """The numbers of terms that each column is divided into."""
    entries = n_terms if isinstance(n_terms, Sequence | np.ndarray) else [n_terms] * n_columns
    counts = [np.atleast_1d(entry).tolist() for entry in entries]
    if len(counts) != n_columns or not all(counts):
        raise RuleError(f"n_terms must be a number, or have an entry for each of {n_columns} columns")
    return counts


def term_grades(terms: Sequence[Term], x: Floats) -> Floats:
    """Of shape (rows, terms)."""
    return np.array([term(x) for term in terms]).reshape(len(terms), len(x)).T


class Grid:
    """Examples on a grid. A cell is a row of term indices, where the index past the last term means "not measured"."""

    def __init__(self, variables: Sequence[Variable], values: Floats, t_norm: str = "min") -> None:
        self.variables, self._and = variables, t_norm_named(t_norm)
        self._names = [list(variable.terms) for variable in variables]
        self._grades = [
            np.column_stack([term_grades(list(variable.terms.values()), x), np.isnan(x)])
            for variable, x in zip(variables, values.T, strict=True)
        ]

    def best_cells(self) -> tuple[Indices, Indices, Floats]:
        """The distinct cells of the examples' best terms, each example's cell, and the product of its grades there."""
        best = np.column_stack([grades.argmax(axis=1) for grades in self._grades])
        cells, cell_of = np.unique(best, axis=0, return_inverse=True)
        return cells, cell_of.ravel(), np.prod([grades.max(axis=1) for grades in self._grades], axis=0)

    def touched_cells(self) -> Indices:
        """Every cell in which some example's grade is above 0."""
        if np.prod([(grades > 0).sum(axis=1, dtype=float) for grades in self._grades], axis=0).sum() > MAX_TOUCHES:
            raise RuleError(f'the examples touch more than {MAX_TOUCHES:,} cells in all: use candidates="best"')
        rows = np.arange(len(self._grades[0]))
        cells = np.empty((len(rows), 0), dtype=np.intp)
        for grades in self._grades:
            parents, terms = np.nonzero(grades[rows])
            rows, cells = rows[parents], np.column_stack([cells[parents], terms])
        return np.unique(cells, axis=0)

    def firing(self, cells: Indices) -> csr_array:
        """Sparse, of shape (cells, rows), for distinct cells in sorted order.

        Each row walks down the tree of the cells' shared beginnings, and so meets only the cells that it fires.
        """
        branches, nodes = [], np.zeros(len(cells), dtype=np.intp)
        for grades, terms in zip(self._grades, cells.T, strict=True):
            children = np.full((nodes.max() + 1, grades.shape[1]), -1)
            keys, nodes = np.unique(nodes * grades.shape[1] + terms, return_inverse=True)
            children.flat[keys] = np.arange(len(keys))
            branches.append(children)
        blocks = []
        for start in range(0, len(self._grades[0]), BLOCK_ROWS):
            blocks.append(self._walk(branches, slice(start, start + BLOCK_ROWS), len(cells)))
            if sum(block.nnz for block in blocks) > MAX_FIRINGS:
                raise RuleError(
                    f"the grid's rules fire more than {MAX_FIRINGS:,} times in all: use fewer columns or rows"
                )
        return csr_array(hstack(blocks))

    def conditions(self, cell: NDArray[np.intp]) -> tuple[Condition, ...]:
        """A cell as a rule's IF part. It leaves out what was not measured, and columns that are constant."""
        return tuple(
            (variable.name, names[term])
            for variable, names, term in zip(self.variables, self._names, cell.tolist(), strict=True)
            if term < len(names) and len(names) > 1
        )

    def _walk(self, branches: Sequence[Indices], block: slice, n_cells: int) -> csr_array:
        n_rows = len(self._grades[0][block])
        rows, nodes, firing = np.arange(n_rows), np.zeros(n_rows, dtype=np.intp), np.ones(n_rows)
        for all_grades, children in zip(self._grades, branches, strict=True):
            grades = all_grades[block].copy()
            grades[:, -1] = 1
            parents, terms = np.nonzero((grades > 0)[rows] & (children >= 0)[nodes])
            rows, nodes = rows[parents], children[nodes[parents], terms]
            firing = self._and(firing[parents], grades[rows, terms])
        return csr_array((firing, (nodes, rows)), shape=(n_cells, n_rows))
