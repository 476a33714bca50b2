"""Training data as every learner gets it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.sets import Floats
from fuzzyrules.variables import Variable

MAX_REPEATS = 1000  # that count as evidence: enough for coarse data, too few for large weights to breed rules

Indices = NDArray[np.intp]


@dataclass(frozen=True)
class Examples:
    """Rows with their targets and weights."""

    variables: Sequence[Variable]
    """One for each column. Only the categorical ones have terms yet."""
    values: Floats
    """Of shape (rows, columns), with categories as their codes."""
    targets: NDArray[Any]
    """Numbers, or the indices of classes."""
    weights: Floats
    evidence: float
    """How many observations the rows stand for, which decides how much detail they can bear."""

    @classmethod
    def merged(
        cls, variables: Sequence[Variable], values: Floats, targets: NDArray[Any], weights: Floats
    ) -> "Examples":
        """Merge equal rows, drop those of no weight, and sort the rest, so that their order cannot sway a learner."""
        kept = weights > 0
        table = np.ascontiguousarray(np.column_stack([values, targets])[kept])
        keys = table.view(np.dtype((np.void, table.strides[0]))).ravel()
        _, first, group = np.unique(keys, return_index=True, return_inverse=True)
        totals = np.bincount(group, weights[kept]).astype(float)
        return cls(variables, table[first, :-1], targets[kept][first], totals, evidence_of(totals))

    def __len__(self) -> int:
        return len(self.values)

    def table(self) -> dict[str, Any]:
        """The columns by name, with categories as words, as a `RuleBase` reads them."""
        table = {variable.name: column for variable, column in zip(self.variables, self.values.T, strict=True)}
        for variable in self.variables:
            if variable.categorical:
                codes = np.nan_to_num(table[variable.name], nan=-1).astype(int)
                table[variable.name] = np.array([*variable.terms, None], dtype=object)[codes]
        return table

    @property
    def mean(self) -> float:
        """The weighted mean of numeric targets."""
        return float(np.average(self.targets, weights=self.weights))


def evidence_of(weights: Floats) -> float:
    """Whole-number weights count as repeats. Any others say only how much each row matters."""
    rows, whole = int(np.count_nonzero(weights)), np.all(weights == np.round(weights))
    return min(float(weights.sum()), rows + MAX_REPEATS) if whole else float(rows)
