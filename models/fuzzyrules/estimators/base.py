"""What all estimators share: reading training data, and answering through `rules_`."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator
from sklearn.utils import check_random_state
from sklearn.utils.validation import _check_sample_weight, check_is_fitted, validate_data

from fuzzyrules.errors import RuleError, unknown
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Explanation
from fuzzyrules.sets import Floats
from fuzzyrules.variables import Variable, category_name, frame_column

MAX_CATEGORIES = 500  # more is an identifier, or numbers that were read as text


class RuleEstimator(BaseEstimator):
    """An estimator whose whole fitted model is the `RuleBase` in `rules_`."""

    rules_: RuleBase

    def unfired(self, X: Any) -> NDArray[np.bool_]:
        """Which rows fire no rule, and so get the fallback answer."""
        table = self._query(X)
        return self.rules_.unfired(table)

    def explain(self, x: Any) -> Explanation:
        """The rules that fire on one row, with their grades, greatest contribution first."""
        check_is_fitted(self)
        return self.rules_.explain(x)

    def __sklearn_is_fitted__(self) -> bool:
        return hasattr(self, "rules_")

    def _training(
        self, X: Any, y: Any, sample_weight: Any, feature_names: Sequence[str] | None
    ) -> tuple[list[Variable], Floats, NDArray[Any], Floats]:
        """Checked variables, values, targets and weights."""
        coders = _categorical_columns(X) if hasattr(X, "columns") and hasattr(X, "iloc") else {}
        values, y = validate_data(self, _with_codes(X, coders), y, dtype=np.float64, ensure_all_finite=False)
        default_names = [f"x{column + 1}" for column in range(values.shape[1])]
        given = getattr(self, "feature_names_in_", default_names) if feature_names is None else feature_names
        names = list(map(str, given))
        if not len(set(names)) == len(names) == values.shape[1]:
            raise RuleError(f"feature_names must be {values.shape[1]} different names, one for each column")
        self._check_finite(values, names)
        weights = _check_sample_weight(sample_weight, values, dtype=np.float64, ensure_non_negative=True)
        if not weights.any():
            raise RuleError("sample_weight must not be all zero")
        variables = [
            replace(coders[column], name=name) if column in coders else Variable(name, {})
            for column, name in enumerate(names)
        ]
        return variables, values, y, weights

    def _query(self, X: Any) -> Any:
        """Checked input, in a form that `rules_` reads."""
        check_is_fitted(self)
        inputs = self.rules_.inputs
        if not any(variable.categorical for variable in inputs):
            values = validate_data(self, X, reset=False, dtype=np.float64, ensure_all_finite=False)
            self._check_finite(values, self.rules_.variables)
            return values
        validate_data(self, X, reset=False, skip_check_array=True)
        columns = [frame_column(X[name]) for name in X] if hasattr(X, "iloc") else np.asarray(X, dtype=object).T
        table = dict(zip(self.rules_.variables, columns, strict=True))
        self._check_finite(np.array([each.encode(table[each.name]) for each in inputs]).T, self.rules_.variables)
        return table

    def _check_finite(self, values: Floats, names: Sequence[str]) -> None:
        with np.errstate(over="ignore", invalid="ignore"):
            if np.isfinite(values.sum()):
                return
        may_miss = getattr(self, "allow_missing", None)
        if (bad := np.argwhere(np.isinf(values) if may_miss else ~np.isfinite(values))).size:
            row, column = bad[0]
            if np.isinf(values[row, column]):
                raise RuleError(f"column {names[column]!r} holds infinity in row {row}")
            advice = "" if may_miss is None else ", or pass allow_missing=True"
            raise RuleError(f"column {names[column]!r} holds NaN in row {row}: fill or drop missing values{advice}")

    def _seed(self) -> int:
        return int(check_random_state(self.random_state).randint(2**31))

    def _check_whole(self, name: str, least: int, *, optional: bool = False) -> None:
        value = getattr(self, name)
        if not (optional and value is None) and not (isinstance(value, Integral) and int(value) >= least):
            raise RuleError(f"{name} must be a whole number of at least {least}, not {value!r}")

    def _check_number(self, name: str, low: float, high: float) -> None:
        if not (isinstance(value := getattr(self, name), Real) and low <= float(value) <= high):
            raise RuleError(f"{name} must be a number from {low} to {high}, not {value!r}")

    def _check_choice(self, name: str, choices: Collection[str | None]) -> None:
        if getattr(self, name) not in list(choices):
            raise unknown(name, getattr(self, name), choices)


def _categorical_columns(frame: Any) -> dict[int, Variable]:
    """By position, a variable for each of a data frame's columns of categories, text or truth values."""
    variables = {}
    for column, (name, series) in enumerate(frame.items()):
        if series.dtype.kind in "mM":
            raise RuleError(f"column {name!r} holds dates or durations: convert it to numbers")
        if series.dtype.kind in "ObSU" and not _holds_numbers(series):
            if len(values := set(series.dropna())) > MAX_CATEGORIES:
                raise RuleError(
                    f"column {name!r} is not numeric, and has {len(values):,} different values: "
                    f"a categorical column may have {MAX_CATEGORIES}"
                )
            variables[column] = Variable.of_categories(str(name), sorted(values, key=category_name))
    return variables


def _holds_numbers(series: Any) -> bool:
    """Whether a column of Python objects is really a column of numbers."""
    return str(series.dtype) == "object" and all(
        isinstance(value, Real) and not isinstance(value, bool) for value in series.dropna()
    )


def _with_codes(frame: Any, coders: dict[int, Variable]) -> Any:
    if coders:
        frame = frame.copy()
        for column, variable in coders.items():
            frame.isetitem(column, variable.encode(frame_column(frame.iloc[:, column])))
    return frame
