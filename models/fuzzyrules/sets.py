"""Fuzzy sets. Calling one on numbers gives their membership grades; NaN, "not measured", grades 0."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from math import inf, isfinite

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fuzzyrules.errors import RuleError

Floats = NDArray[np.float64]


class FuzzySet(ABC):
    """A type-1 set: one grade in [0, 1] for each number."""

    def __call__(self, x: ArrayLike) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return np.fmax(self._grade(np.asarray(x, dtype=float)), 0.0)

    def _grade(self, x: Floats) -> Floats:
        return 1 - self.distance(x)

    @abstractmethod
    def distance(self, x: Floats) -> Floats:
        """How far `x` lies from full membership, in widths of the set's flank."""

    @property
    @abstractmethod
    def peak(self) -> float:
        """The number that stands for the set when it is a rule's consequent."""

    @property
    @abstractmethod
    def landmarks(self) -> tuple[float, ...]:
        """Finite points, in order, that span the range over which the grade changes."""

    @abstractmethod
    def widened(self, share: float) -> "FuzzySet":
        """The set with each flank moved outwards by `share` of its width, or inwards if that is negative."""


@dataclass(frozen=True, eq=False)
class Trapezoid(FuzzySet):
    """Rises from `left` to `start`, is 1 up to `end`, and falls to `right`. An infinite side stays at 1."""

    left: float
    start: float
    end: float
    right: float

    def __post_init__(self) -> None:
        if not self.left <= self.start <= self.end <= self.right:
            raise RuleError("a set's points must be numbers in rising order")
        for foot, top, open_side in (self.left, self.start, -inf), (self.right, self.end, inf):
            if not (isfinite(top - foot) or foot == top == open_side):
                raise RuleError("a set's flank must have finite ends")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trapezoid) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((self.left, self.start, self.end, self.right))

    def distance(self, x: Floats) -> Floats:
        before = _flank(self.start - x, self.start - self.left) if self.start > -inf else np.where(np.isnan(x), x, 0)
        return np.maximum(before, _flank(x - self.end, self.right - self.end)) if self.end < inf else before

    @property
    def peak(self) -> float:
        top = [point for point in (self.start, self.end) if isfinite(point)] or [0.0]
        return (top[0] + top[-1]) / 2

    @property
    def landmarks(self) -> tuple[float, ...]:
        return tuple(point for point in (self.left, self.start, self.end, self.right) if isfinite(point))

    def widened(self, share: float) -> "Trapezoid":
        down = share * (self.start - self.left) if self.start > -inf else 0.0
        up = share * (self.right - self.end) if self.end < inf else 0.0
        start, end = self.start - down, self.end + up
        if start > end:
            start = end = self.peak
        return Trapezoid(min(self.left - down, start), start, end, max(self.right + up, end))


def _flank(gap: Floats, width: float) -> Floats:
    return np.maximum(gap / width, 0) if width else np.where(gap > 0, inf, np.maximum(gap, 0))


class Triangle(Trapezoid):
    """Rises from `left` to 1 at `centre`, and falls to `right`."""

    def __init__(self, left: float, centre: float, right: float) -> None:
        super().__init__(left, centre, centre, right)


class Rising(Trapezoid):
    """The ramp "at least": 0 up to `low`, 1 from `high` on."""

    def __init__(self, low: float, high: float) -> None:
        super().__init__(low, high, inf, inf)


class Falling(Trapezoid):
    """The ramp "at most": 1 up to `low`, 0 from `high` on."""

    def __init__(self, low: float, high: float) -> None:
        super().__init__(-inf, -inf, low, high)


@dataclass(frozen=True)
class Gaussian(FuzzySet):
    """The bell `exp(-((x - centre) / sigma) ** 2 / 2)`."""

    centre: float
    sigma: float

    def __post_init__(self) -> None:
        if not (isfinite(self.centre) and 0 < self.sigma < inf):
            raise RuleError("a Gaussian needs a finite centre and a sigma above 0")

    def _grade(self, x: Floats) -> Floats:
        return np.exp(-0.5 * self.distance(x) ** 2)

    def distance(self, x: Floats) -> Floats:
        return np.abs(x - self.centre) / self.sigma

    @property
    def peak(self) -> float:
        return self.centre

    @property
    def landmarks(self) -> tuple[float, ...]:
        return tuple(self.centre + step * self.sigma for step in (-3, 0, 3))

    def widened(self, share: float) -> "Gaussian":
        return Gaussian(self.centre, self.sigma * (1 + share))


@dataclass(frozen=True)
class Sigmoid(FuzzySet):
    """The S-curve `1 / (1 + exp(-slope * (x - centre)))`. It falls if `slope` is negative."""

    centre: float
    slope: float

    def __post_init__(self) -> None:
        if not (isfinite(self.centre) and 0 < abs(self.slope) < inf):
            raise RuleError("a sigmoid needs a finite centre and a slope other than 0")

    def _grade(self, x: Floats) -> Floats:
        return 1 / (1 + np.exp(-self.slope * (x - self.centre)))

    def distance(self, x: Floats) -> Floats:
        return np.maximum((self.peak - x) * self.slope / 4, 0)

    @property
    def peak(self) -> float:
        """Where the tangent at the centre reaches 1. That tangent is the flank, `4 / slope` wide."""
        return self.centre + 2 / self.slope

    @property
    def landmarks(self) -> tuple[float, ...]:
        return tuple(self.centre + step / abs(self.slope) for step in (-5, 0, 5))

    def widened(self, share: float) -> "Sigmoid":
        return Sigmoid(self.centre - share * 4 / self.slope, self.slope)


@dataclass(frozen=True)
class IntervalSet:
    """An interval type-2 set. The band between `lower` and `upper` is its footprint of uncertainty."""

    upper: FuzzySet
    lower: FuzzySet

    def __post_init__(self) -> None:
        if not (points := np.array(sorted(self.upper.landmarks + self.lower.landmarks))).size:
            return
        span = points[-1] - points[0] or 1.0
        x = np.concatenate([points, np.linspace(points[0] - span, points[-1] + span, 97)])
        if np.any(self.lower(x) > self.upper(x) + 1e-6):
            raise RuleError("a type-2 set's lower function must not exceed its upper one")

    @classmethod
    def around(cls, shape: FuzzySet, footprint: float) -> "IntervalSet":
        """Blur a type-1 set: each flank becomes a band, `footprint` (0 to 1) times as wide as the flank."""
        if not 0 <= footprint <= 1:
            raise RuleError(f"footprint must be from 0 to 1, not {footprint!r}")
        return cls(shape.widened(footprint / 2), shape.widened(-footprint / 2))

    def __call__(self, x: ArrayLike) -> Floats:
        """The upper and the lower grades, stacked in that order."""
        return np.stack([self.upper(x), self.lower(x)])


Term = FuzzySet | IntervalSet


def bounds(term: Term) -> tuple[FuzzySet, FuzzySet]:
    """A term's upper and lower function, which for a type-1 set are both the set itself."""
    return (term.upper, term.lower) if isinstance(term, IntervalSet) else (term, term)
