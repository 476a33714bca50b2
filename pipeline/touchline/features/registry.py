"""Named features: the decorator that registers one, and the one function that measures them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.features.canvas import unbarred
from touchline.features.glance import Glance

Measure = TypeVar("Measure", bound=Callable[[Glance], Any])
Row = dict[str, NDArray[np.float32]]  # One glance's features by name.
Table = dict[str, NDArray[np.float32]]  # The same, with a first axis over glances.


@dataclass(frozen=True)
class Feature:
    name: str
    family: str
    function: Callable[[Glance], Any]
    version: int = 1
    profile: bool = False  # It gives an array, which feeds a learnt part and never stands in a rule.

    @property
    def built_in(self) -> bool:
        return self.function.__module__.startswith("touchline.")


FEATURES: dict[str, Feature] = {}


@overload
def feature(function: Measure, /) -> Measure: ...
@overload
def feature(*, version: int = 1, profile: bool = False) -> Callable[[Measure], Measure]: ...
def feature(function: Any = None, /, *, version: int = 1, profile: bool = False) -> Any:
    """Register a function from a `Glance` to a number, under the function's name.

    It returns None where it cannot measure. Its family is the name of its module.
    """

    def register(function: Measure) -> Measure:
        name, module = function.__name__, function.__module__
        if name in FEATURES and FEATURES[name].function.__module__ != module:
            raise TouchlineError(f"{module}: a feature named {name} exists already: give yours another name")
        FEATURES[name] = Feature(name, module.rpartition(".")[2], function, version, profile)
        return function

    return register if function is None else register(function)


def measure(glance: Glance, names: Iterable[str]) -> Row:
    """The named features of one glance. What could not be measured is NaN."""
    return {name: _measure(glance, FEATURES[name]) for name in names}


def _measure(glance: Glance, wanted: Feature) -> NDArray[np.float32]:
    try:
        value = wanted.function(glance if wanted.built_in else unbarred(glance))
        if wanted.profile:
            return np.asarray(value, np.float32)
        return np.array(np.nan if value is None else float(value), np.float32)
    except Exception as error:
        place = wanted.function.__code__.co_filename
        raise TouchlineError(f"{place}: the feature {wanted.name} failed: {error!r}") from error


def stack(rows: list[Row]) -> Table:
    table = {}
    for name in rows[0] if rows else ():
        try:
            table[name] = np.stack([row[name] for row in rows])
        except ValueError as error:
            raise TouchlineError(f"the feature {name} gave arrays of different sizes") from error
    return table
