"""Fuzzy rule bases that a person can read, and scikit-learn estimators that learn them.

Importing this package loads neither scikit-learn nor SciPy: the estimators load when first named.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from fuzzyrules.errors import RuleError
from fuzzyrules.outputs import Calibration, Classes, Quantity
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Explanation, FiredRule, Linear, Rule
from fuzzyrules.variables import Variable

if TYPE_CHECKING:
    from fuzzyrules.estimators.classifiers import IntervalType2Classifier, Type1Classifier
    from fuzzyrules.estimators.regressors import (
        CORRegressor,
        FuzzyCMeansRegressor,
        SelectionReductionRegressor,
        WangMendelRegressor,
        WCORRegressor,
    )

_ESTIMATORS = {
    "Type1Classifier": "classifiers",
    "IntervalType2Classifier": "classifiers",
    "CORRegressor": "regressors",
    "FuzzyCMeansRegressor": "regressors",
    "SelectionReductionRegressor": "regressors",
    "WCORRegressor": "regressors",
    "WangMendelRegressor": "regressors",
}

__all__ = [
    "CORRegressor",
    "Calibration",
    "Classes",
    "Explanation",
    "FiredRule",
    "FuzzyCMeansRegressor",
    "IntervalType2Classifier",
    "Linear",
    "Quantity",
    "Rule",
    "RuleBase",
    "RuleError",
    "SelectionReductionRegressor",
    "Type1Classifier",
    "Variable",
    "WCORRegressor",
    "WangMendelRegressor",
]


def __getattr__(name: str) -> Any:
    if name not in _ESTIMATORS:
        raise AttributeError(f"module 'fuzzyrules' has no attribute {name!r}")
    return getattr(import_module(f"fuzzyrules.estimators.{_ESTIMATORS[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
