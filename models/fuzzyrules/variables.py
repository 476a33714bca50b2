"""Linguistic variables, and the reading of a table's columns as their values."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from fuzzyrules.errors import RuleError
from fuzzyrules.sets import Floats, Term, Trapezoid


@dataclass(frozen=True)
class Variable:
    """A named input or output with its terms, by name. A categorical variable's terms are its values."""

    name: str
    terms: Mapping[str, Term]
    categorical: bool = False

    @classmethod
    def of_categories(cls, name: str, values: Iterable[Any]) -> "Variable":
        """A variable with one crisp term for each distinct value."""
        words = dict.fromkeys(map(category_name, values))
        return cls(name, {word: Trapezoid(*[code] * 4) for code, word in enumerate(words)}, categorical=True)

    def encode(self, column: Any) -> Floats:
        """A column as the numbers that the terms grade. A missing value is NaN; an unseen category matches no term."""
        if self.categorical:
            codes = {word: code for code, word in enumerate(self.terms)}
            return np.array(
                [
                    np.nan if value is None or value != value else codes.get(category_name(value), -1.0)
                    for value in column
                ],
                dtype=float,
            )
        try:
            return np.asarray(column, dtype=float)
        except (TypeError, ValueError) as error:
            raise RuleError(f"{self.name!r} must hold numbers: {error}") from error


def category_name(value: Any) -> str:
    """A category as a word. 2 and 2.0 are one category, since a table may hold either."""
    return str(int(value) if isinstance(value, float | np.floating) and value.is_integer() else value)


def encode_table(variables: Sequence[Variable], table: Any) -> Floats:
    """The variables' values, of shape (rows, variables).

    A mapping of columns, or a data frame with named columns, is read by name. Anything else is read by position.
    """
    if hasattr(table, "columns") and all(isinstance(name, str) for name in table.columns):
        table = {name: frame_column(table[name]) for name in table.columns}
    if isinstance(table, Mapping):
        if absent := [variable.name for variable in variables if variable.name not in table]:
            raise RuleError(f"the input has no column {absent[0]!r}")
        columns = [variable.encode(table[variable.name]) for variable in variables]
        if len({column.shape for column in columns}) > 1 or any(column.ndim != 1 for column in columns):
            raise RuleError("the input's columns must be sequences of one length")
        return np.array(columns).T if columns else np.empty((len(next(iter(table.values()), ())), 0))
    any_categorical = any(variable.categorical for variable in variables)
    try:
        values = np.asarray(table, dtype=object if any_categorical else float)
    except (TypeError, ValueError) as error:
        raise RuleError(f"the input must be a table of numbers: {error}") from error
    if values.ndim != 2 or values.shape[1] != len(variables):
        raise RuleError(f"the input must have the shape (rows, {len(variables)}), not {values.shape}")
    if any_categorical:
        return np.array([variable.encode(column) for variable, column in zip(variables, values.T, strict=True)]).T
    return values


def frame_column(series: Any) -> Any:
    """A data frame's column as an array in which every kind of missing value is NaN."""
    if hasattr(series, "isna") and series.isna().any():
        return np.where(series.isna(), np.nan, series.astype(object))
    return np.asarray(series.astype(object) if str(series.dtype) == "category" else series)
