"""The best rule for one class, given the votes of all the other rules."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.learners.search.cues import BARRED, FREE
from fuzzyrules.learners.search.lessons import Lessons
from fuzzyrules.learners.search.screening import Bins, Screen
from fuzzyrules.learners.search.vocabulary import FAMILY, Singles

CONDITION_COST = 0.125  # the log likelihood, in nats, that a condition must add however small `min_gain` is
RULE_COST = 2  # what a rule costs beside its conditions, counted in conditions
MAX_LIKENESS = 0.95  # cosine between the firing of two rules of one class, above which a reader sees the same rule
SCREENED_ROWS = {500: 600, 5000: 1500}  # by evidence
SCREENED_SHARE, MIN_SCREENED_COLUMNS = 0.35, {500: 4, 5000: 10}  # a random part, so rules draw on many columns
SHORTLIST = 3  # screened terms that are scored exactly, beside the most promising
CAUTION = 2.0  # rows' worth of curvature added when judging promise, so that a few rows cannot promise much
CERTAIN = 30  # log odds beyond which probabilities stop changing; further out they would be slow subnormal numbers


@dataclass(frozen=True, eq=False)
class Proposal:
    """A rule, its votes on every row, and how much it lowered the mean loss when proposed, net of its cost."""

    label: int
    terms: tuple[int, ...]
    votes: Singles
    direction: Singles
    """Its firing on every row, scaled to length 1."""
    gain: float


class Proposer:
    """Scores rules for the class `label` by the log loss of `softmax(sharpness * strengths)`, beside `rules`."""

    def __init__(
        self,
        lessons: Lessons,
        bins: Bins,
        min_gain: float,
        rules: Sequence[Proposal],
        strengths: Singles,
        sharpness: float,
        label: int,
        rng: np.random.Generator,
        allowed: NDArray[np.int8] | None = None,
    ) -> None:
        self._lessons, self._sharpness, self._label = lessons, sharpness, label
        # A rare class has little loss to give, and pays less.
        rarity = min(1.0, float(lessons.members[label].sum()) * len(strengths))
        self._price = max(CONDITION_COST / lessons.evidence, min_gain * rarity)
        rivals = sharpness * np.delete(strengths, label, axis=0)
        top = rivals.max(axis=0)
        self._odds = sharpness * strengths[label] - top - np.log(np.exp(np.maximum(rivals - top, -CERTAIN)).sum(axis=0))
        self._wanted = lessons.weights * lessons.targets[label]
        self._loss = self._losses(self._odds)
        self._screen = self._sample(bins, rng)
        self._usable, self._families = lessons.vocabulary.usable.copy(), self._screen.terms // FAMILY
        self._usable[
            lessons.vocabulary.rivals(np.array([term for rule in rules for term in rule.terms], dtype=np.intp))
        ] = False
        self._free = np.ones_like(self._usable)
        if allowed is not None:
            self._usable &= allowed.repeat(FAMILY) != BARRED
            self._free = allowed.repeat(FAMILY) == FREE
        self._siblings = np.array([rule.direction for rule in rules if rule.label == label], dtype=np.float32).reshape(
            -1, len(top)
        )

    def cost(self, n_conditions: int) -> float:
        """What a rule must lower the mean loss by."""
        return (RULE_COST + n_conditions) * self._price

    def grown(self, max_conditions: int) -> Proposal | None:
        """The best rule met while adding the most promising condition, again and again."""
        terms: tuple[int, ...] = ()
        firing, found = np.ones_like(self._odds), []
        while len(terms) < max_conditions and (step := self._extended(terms, firing)):
            best, promising, firing = step
            terms = (*terms, promising)
            found.append(best)
        return _best(found) if found else None

    def revised(self, terms: tuple[int, ...], max_conditions: int) -> Proposal:
        """The rule after each condition in turn has been kept, dropped or swapped, and one more has been tried."""
        best = self._scored([terms], self._firing(terms)[None])
        for term in (*terms, None):
            rest = tuple(each for each in best.terms if each != term)
            if len(rest) < max_conditions and (step := self._extended(rest, self._firing(rest), or_not=True)):
                best = _best([best, step[0]])
        return best

    def _extended(
        self, terms: tuple[int, ...], firing: Singles, or_not: bool = False
    ) -> tuple[Proposal, int, Singles] | None:
        """The best rule with one more condition; and the most promising condition, with the firing that it leaves.

        A rule's weight is fixed by its support, so a broad rule may overshoot. Its promise is its gain at the best
        smaller weight, which further conditions may bring about.
        """
        allowed, stands = self._usable[self._screen.terms], any(self._free[term] for term in terms)
        if not stands:
            allowed &= self._free[self._screen.terms]
        for term in terms:
            allowed &= self._families != term // FAMILY
        if not allowed.any():
            return None
        support, total, slope, curvature = self._screen.sums(firing)
        step = self._sharpness * self._lessons.factors(support, total)
        gains = np.where(allowed, step * (slope - step * curvature / 2), -np.inf)
        step = np.minimum(np.maximum(slope, 0) / (curvature + CAUTION / self._lessons.evidence), step)
        promise = np.where(allowed, step * (slope - step * curvature / 2), -np.inf)
        shortlist = np.append(np.argpartition(-gains, SHORTLIST)[:SHORTLIST], promise.argmax())
        added = self._screen.terms[shortlist[allowed[shortlist]]]
        firings = np.minimum(self._lessons.vocabulary.grades(added, self._lessons.columns), firing)
        rules = [(*terms, term) for term in added.tolist()]
        if or_not and stands:
            rules, firings = [terms, *rules], np.concatenate([firing[None], firings])
        return self._scored(rules, firings), rules[-1][-1], firings[-1]

    def _scored(self, rules: list[tuple[int, ...]], firings: Singles) -> Proposal:
        """The best of some rules, by their exact loss."""
        lessons = self._lessons
        votes = firings * lessons.factors(firings @ lessons.members[self._label], firings @ lessons.shares)[:, None]
        gains = (
            self._loss - self._losses(self._odds + self._sharpness * votes) - [self.cost(len(each)) for each in rules]
        )
        directions = firings / np.sqrt(np.einsum("ij,ij->i", firings, firings) + 1e-20)[:, None]
        gains[(directions @ self._siblings.T > MAX_LIKENESS).any(axis=1)] = -np.inf
        best = gains.argmax()
        return Proposal(self._label, rules[best], votes[best], directions[best], float(gains[best]))

    def _firing(self, terms: tuple[int, ...]) -> Singles:
        return self._lessons.vocabulary.grades(np.array(terms, dtype=np.intp), self._lessons.columns).min(
            axis=0, initial=1
        )

    def _losses(self, odds: Singles) -> Singles:
        """The part of the mean log loss that depends on this class's log odds."""
        softplus = np.maximum(odds, np.log(1 + np.exp(odds.clip(-CERTAIN, CERTAIN))))
        return softplus @ self._lessons.weights - odds @ self._wanted

    def _sample(self, bins: Bins, rng: np.random.Generator) -> Screen:
        """A screen over random columns, and over rows drawn by how much they can still teach."""
        lessons, members = self._lessons, self._lessons.members[self._label]
        probability = 1 / (1 + np.exp(-self._odds.clip(-CERTAIN, CERTAIN)))
        slope, curvature = (
            self._wanted - lessons.weights * probability,
            lessons.weights * probability * (1 - probability),
        )
        need = np.abs(slope) + curvature + 1e-20
        interest = 0.7 * need / need.sum() + 0.15 * lessons.shares + 0.15 * members / members.sum()
        wanted_rows = by_evidence(SCREENED_ROWS, lessons.evidence)
        chance = np.minimum(interest * wanted_rows, 1) if len(need) > wanted_rows else np.ones_like(need)
        rows = np.flatnonzero(rng.random(len(need), dtype=np.float32) < chance)
        quantities = np.column_stack([each[rows] for each in (members, lessons.shares, slope, curvature)])
        columns = rng.permutation(bins.informative)
        count = max(by_evidence(MIN_SCREENED_COLUMNS, lessons.evidence), int(SCREENED_SHARE * len(columns)))
        return Screen(bins, rows, columns[:count], quantities / chance[rows, None])


def _best(proposals: list[Proposal]) -> Proposal:
    return max(proposals, key=lambda proposal: proposal.gain)


def by_evidence(table: dict[int, int], evidence: float) -> int:
    """A setting interpolated from its values at some amounts of evidence."""
    return int(np.interp(evidence, list(table), list(table.values())))
