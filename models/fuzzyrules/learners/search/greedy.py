"""A rule base built one rule at a time, with sweeps that revise every rule in the light of the others."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.learners.search.lessons import Lessons
from fuzzyrules.learners.search.proposals import Proposal, Proposer, by_evidence
from fuzzyrules.learners.search.screening import Bins

FIRST_STAGE = 3  # rules for each class before the first sweep
GROWTH = 1.6  # of the base from one sweep to the next
PATIENCE = {500: 2, 5000: 6}  # failed proposals in a row after which a class is left alone, by evidence
LAST_SWEEPS = {500: 1, 2000: 2}  # by evidence


@dataclass(frozen=True)
class Limits:
    """What keeps a rule base readable. Each condition must lower the mean log loss by `min_gain`."""

    max_rules: int
    max_conditions: int
    min_gain: float
    allowed: NDArray[np.int8] | None = None
    """How each class may use each family of terms, from `allowed_terms`. None leaves all free."""


class Greedy:
    """Rules chosen for the log loss of `softmax(sharpness * strengths)` on the lessons."""

    def __init__(
        self, lessons: Lessons, bins: Bins, sharpness: float, limits: Limits, rng: np.random.Generator
    ) -> None:
        self.sharpness, self.strengths = sharpness, np.zeros_like(lessons.targets)
        self.rules: list[Proposal] = []
        self._lessons, self._bins, self._limits, self._rng = lessons, bins, limits, rng

    def build(self) -> "Greedy":
        """Add rules until none earns its place, or there are `max_rules`."""
        stage, max_rules = FIRST_STAGE * len(self.strengths), self._limits.max_rules
        while self._fill(min(stage, max_rules)) and stage < max_rules:
            self._sweep()
            stage = int(stage * GROWTH)
        for _ in range(by_evidence(LAST_SWEEPS, self._lessons.evidence)):
            self._sweep()
            self._fill(max_rules)
        return self

    def _fill(self, size: int) -> bool:
        """Add rules, each for the class whose last rule gained most. Says whether `size` was reached."""
        mass = self._lessons.members.sum(axis=1)
        hopes = {int(label): np.inf for label in np.argsort(-mass, kind="stable") if mass[label] > 0}
        failures = dict.fromkeys(hopes, 0)
        while hopes and len(self.rules) < size:
            label = max(hopes, key=hopes.__getitem__)
            proposer = self._proposer(label)
            rule = proposer.grown(self._limits.max_conditions)
            # A class's first rule need only help: otherwise a class of few examples could never be named.
            if rule and rule.gain > (0 if self._speaks_for(label) else -proposer.cost(len(rule.terms))):
                self._add(rule)
                hopes[label], failures[label] = rule.gain, 0
            else:
                hopes[label], failures[label] = 0.0, failures[label] + 1
                if failures[label] >= by_evidence(PATIENCE, self._lessons.evidence):
                    del hopes[label]
        return len(self.rules) >= size

    def _sweep(self) -> None:
        for rule in list(self.rules):
            self.rules.remove(rule)
            self.strengths[rule.label] -= rule.votes
            revised = self._proposer(rule.label).revised(rule.terms, self._limits.max_conditions)
            if revised.gain > 0 or not self._speaks_for(rule.label):
                self._add(revised)

    def _add(self, rule: Proposal) -> None:
        self.rules.append(rule)
        self.strengths[rule.label] += rule.votes

    def _speaks_for(self, label: int) -> bool:
        return any(rule.label == label for rule in self.rules)

    def _proposer(self, label: int) -> Proposer:
        return Proposer(
            self._lessons,
            self._bins,
            self._limits.min_gain,
            self.rules,
            self.strengths,
            self.sharpness,
            label,
            self._rng,
            None if self._limits.allowed is None else self._limits.allowed[label],
        )
