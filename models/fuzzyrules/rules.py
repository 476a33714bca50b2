"""One rule, and its part in one answer."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf
from typing import Any

from fuzzyrules.errors import RuleError

Condition = tuple[str, str]
"""A variable's name and the name of one of its terms."""


@dataclass(frozen=True)
class Linear:
    """A TSK consequent: `intercept` plus each named variable times its slope."""

    intercept: float
    slopes: Mapping[str, float] = field(default_factory=dict)

    def __str__(self) -> str:
        terms = (f" {'-' if slope < 0 else '+'} {abs(slope):.4g} * {name}" for name, slope in self.slopes.items())
        return f"{self.intercept:.4g}{''.join(terms)}"


@dataclass(frozen=True)
class Rule:
    """IF all `conditions` THEN `then`: a class, a term of the output or a `Linear` function.

    A rule counts in proportion to `weight * confidence * support`. Learners give classification rules a confidence
    and a support, and regression rules a weight. With type-2 terms, `confidence` and `support` are those of the
    upper functions, and also stand in for the lower ones if these are not given.
    """

    conditions: tuple[Condition, ...]
    then: Any
    confidence: float = 1.0
    support: float = 1.0
    lower_confidence: float | None = None
    lower_support: float | None = None
    weight: float = 1.0

    def __post_init__(self) -> None:
        for name in "confidence", "lower_confidence", "weight":
            if not 0 <= (getattr(self, name) or 0) <= 1:
                raise RuleError(f"{name} must be from 0 to 1, not {getattr(self, name)}")
        for name in "support", "lower_support":
            if not 0 <= (getattr(self, name) or 0) < inf:
                raise RuleError(f"{name} must be finite and at least 0, not {getattr(self, name)}")

    @property
    def factors(self) -> tuple[float, float]:
        """What the upper and the lower firing are multiplied by."""
        confidence = self.confidence if self.lower_confidence is None else self.lower_confidence
        support = self.support if self.lower_support is None else self.lower_support
        return self.weight * self.confidence * self.support, self.weight * confidence * support

    def sentence(self, output: str | None = None) -> str:
        """The rule in words. `output` names a regression's output variable."""
        premise = " AND ".join(f"{variable} is {term}" for variable, term in self.conditions) or "anything"
        verdict = f"{output} is {self.then}" if output else str(self.then)
        notes = [f"weight {self.weight:.3g}"] if self.weight != 1 else []
        if (self.confidence, self.support) != (1, 1):
            notes += [f"confidence {self.confidence:.2f}", f"support {self.support:.4g}"]
        return f"IF {premise} THEN {verdict}" + (f" ({', '.join(notes)})" if notes else "")


@dataclass(frozen=True)
class FiredRule:
    """A rule that fired on one input. With type-2 terms, each figure is the mean of the upper and the lower."""

    index: int
    rule: Rule
    sentence: str
    grades: tuple[float, ...]
    """The input's grade in each of the rule's conditions."""
    firing: float
    contribution: float

    def __str__(self) -> str:
        grades = ", ".join(
            f"{name} {grade:.2f}" for (name, _), grade in zip(self.rule.conditions, self.grades, strict=True)
        )
        return f"{self.firing:.2f}  {self.sentence}  [{grades}]"


class Explanation(list[FiredRule]):
    """The rules that fired on one input, greatest contribution first. It is empty if none did."""

    def __str__(self) -> str:
        return "\n".join(map(str, self)) or "No rule fired."
