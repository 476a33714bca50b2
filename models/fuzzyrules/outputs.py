"""What a rule base concludes: one of some classes, or a quantity."""

from dataclasses import dataclass, field
from math import inf, isfinite
from typing import Any

import numpy as np

from fuzzyrules.errors import RuleError
from fuzzyrules.sets import Floats, FuzzySet


@dataclass(frozen=True)
class Calibration:
    """Probabilities in proportion to `exp(sharpness * strength ** power)`, which never changes the winning class."""

    sharpness: float
    power: float = 1.0

    def __post_init__(self) -> None:
        if not (0 < self.sharpness < inf and 0 < self.power <= 1):
            raise RuleError("calibration needs a sharpness above 0, and a power above 0 and at most 1")

    def __call__(self, strengths: Floats) -> Floats:
        """Strengths of shape (rows, classes) to probabilities."""
        scores = self.sharpness * strengths**self.power
        odds = np.exp(scores - scores.max(axis=1, keepdims=True))
        return odds / odds.sum(axis=1, keepdims=True)


@dataclass(frozen=True)
class Classes:
    """A classifier's labels and their prior shares, equal if not given.

    Without a `calibration`, a class's probability is its share of the total strength.
    """

    labels: tuple[Any, ...]
    priors: tuple[float, ...] = ()
    calibration: Calibration | None = None

    def __post_init__(self) -> None:
        if not self.labels or len(set(self.labels)) < len(self.labels):
            raise RuleError("classes must be listed, each once")
        if self.priors and not (
            len(self.priors) == len(self.labels) and min(self.priors) >= 0 and 0 < sum(self.priors) < inf
        ):
            raise RuleError("each class needs a prior of at least 0, and some class one above 0")

    @property
    def shares(self) -> Floats:
        """The priors, scaled to sum to 1."""
        priors = np.array(self.priors or [1.0] * len(self.labels))
        return priors / priors.sum()


@dataclass(frozen=True)
class Quantity:
    """A regressor's output: its name and terms.

    Where no rule fires, the answer is `default`, or if `nearest` is set, that of the nearest rule.
    """

    name: str
    terms: dict[str, FuzzySet] = field(default_factory=dict)
    default: float = 0.0
    nearest: bool = False

    def __post_init__(self) -> None:
        if not isfinite(self.default):
            raise RuleError("the output's default must be a finite number")
