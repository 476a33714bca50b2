"""Learnt features: each is one weighted sum of measured features, squashed to between 0 and 1."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from touchline.features.registry import Table

SOFTNESS = 2.0  # Log odds are divided by this, so that "sure" and "very sure" stay apart for rules to use.
DIGITS = 4  # Significant digits of a stored weight.


@dataclass(frozen=True)
class Detectors:
    names: tuple[str, ...]
    inputs: dict[str, int]  # Each feature that they read, and how many numbers it has.
    weights: NDArray[np.float64]  # (numbers of all inputs, detectors), in log odds.
    bias: NDArray[np.float64]

    def __call__(self, table: Table) -> Table:
        """Each detector's grade on each row."""
        if not self.inputs:
            return {}
        return dict(zip(self.names, grade(side_by_side(table, self.inputs) @ self.weights + self.bias).T, strict=True))

    @cached_property
    def _rows(self) -> dict[str, slice]:
        ends = np.cumsum(list(self.inputs.values()))
        return {name: slice(end - size, end) for (name, size), end in zip(self.inputs.items(), ends, strict=True)}

    def to_dict(self) -> dict[str, Any]:
        """For each detector, its bias and its weights by feature, as a line of text: YAML reads lists slowly."""
        stored: dict[str, Any] = {}
        for name, bias, column in zip(self.names, self.bias, self.weights.T, strict=True):
            rounded = [f"{weight:.{DIGITS}g}" for weight in column]
            weights = {feature: " ".join(rounded[rows]) for feature, rows in self._rows.items() if column[rows].any()}
            stored[name] = {"bias": round(float(bias), DIGITS), "weights": weights}
        return stored

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> "Detectors":
        columns = [
            {feature: np.array(str(text).split(), float) for feature, text in entry["weights"].items()}
            for entry in stored.values()
        ]
        inputs = {feature: len(row) for weights in columns for feature, row in weights.items()}
        bias = np.array([float(entry["bias"]) for entry in stored.values()])
        detectors = cls(tuple(stored), inputs, np.zeros((sum(inputs.values()), len(stored))), bias)
        for column, weights in enumerate(columns):
            for feature, row in weights.items():
                detectors.weights[detectors._rows[feature], column] = row
        if not (np.isfinite(detectors.weights).all() and np.isfinite(bias).all()):
            raise ValueError("a weight is not a number")
        return detectors


def side_by_side(table: Table, names: Any) -> NDArray[np.float32]:
    """The named features as one matrix, a row for each glance."""
    return np.concatenate([table[name].reshape(len(table[name]), -1) for name in names], axis=1)


def grade(log_odds: NDArray[Any]) -> NDArray[np.float32]:
    return (0.5 + 0.5 * np.tanh(log_odds / (2 * SOFTNESS))).astype(np.float32)
