"""Gradient descent on the ends of the chosen ramps, and on their footprints, through support and confidence too."""

from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from fuzzyrules.learners.search.lessons import Lessons, confidence
from fuzzyrules.learners.search.proposals import CERTAIN, Proposal, by_evidence
from fuzzyrules.learners.search.vocabulary import N_TERMS, Singles
from fuzzyrules.sets import Floats

STEPS = {500: 12, 5000: 30}  # of L-BFGS, by evidence
FOOTPRINT, FOOTPRINT_RANGE = 0.4, (0.1, 1.0)  # where a tuned footprint starts and may go, as shares of the ramp
FOOTPRINT_UNIT = 0.3  # a change of footprint that the prior, a standard normal, counts as 1


class Descent:
    """The loss as a function of three moves for each term: of its foot, its top and its footprint.

    `footprint` is 0 for type-1 terms, a fixed share for type-2 terms, or None to tune one for each term.
    """

    def __init__(self, lessons: Lessons, rules: Sequence[Proposal], sharpness: float, footprint: float | None) -> None:
        self._lessons, self._sharpness, vocabulary = lessons, sharpness, lessons.vocabulary
        self.terms = np.unique([term for rule in rules for term in rule.terms])
        self._sides = np.array([0.0] if footprint == 0 else [-0.5, 0.5])
        # Each rule appears once for each side, and is padded to the longest by repeating its first term.
        longest = max(len(rule.terms) for rule in rules)
        slots = np.searchsorted(self.terms, [(rule.terms + rule.terms[:1] * longest)[:longest] for rule in rules])
        self._slots = np.vstack([slots + side * len(self.terms) for side in range(len(self._sides))]).T
        self._labels = np.tile([rule.label for rule in rules], len(self._sides))
        self._votes_for = (self._labels == np.arange(len(lessons.targets))[:, None]).astype(np.float32)

        blurred = ~vocabulary.categorical[self.terms // N_TERMS]
        self._start = np.column_stack(
            [vocabulary.ends[self.terms], blurred * (FOOTPRINT if footprint is None else footprint)]
        )
        band = np.outer(blurred, FOOTPRINT_RANGE if footprint is None else (footprint, footprint))
        limits = np.concatenate([vocabulary.limits[self.terms], band[:, None]], axis=1)
        play = np.maximum(np.ptp(limits[:, :2], axis=2).mean(axis=1), 1e-12)
        self._units = np.column_stack([play, play, np.full(len(play), FOOTPRINT_UNIT)])
        self._bounds = ((limits - self._start[..., None]) / self._units[..., None]).reshape(-1, 2)

    def run(self) -> tuple[Floats, Singles]:
        """The tuned ends, of shape (sides, terms, 2) with the upper side first, and the strengths that they give."""
        steps, moves = by_evidence(STEPS, self._lessons.evidence), np.zeros(self._start.size)
        options = {"maxfun": steps, "maxiter": steps}
        moves = minimize(self.loss, moves, jac=True, method="L-BFGS-B", bounds=self._bounds, options=options).x
        ends = self._ends(self._start + moves.reshape(-1, 3) * self._units)
        return ends, self._forward(ends)[-1]

    def loss(self, moves: Floats) -> tuple[float, Floats]:
        """The negative log posterior and its gradient."""
        lessons, shapes = self._lessons, self._start + moves.reshape(-1, 3) * self._units
        ends = self._ends(shapes)
        grades, firing, c, factors, strengths = self._forward(ends)
        scores = self._sharpness * (strengths - strengths.max(axis=0))
        odds = np.exp(np.maximum(scores, -CERTAIN))
        totals = odds.sum(axis=0)
        loss = (np.log(totals) - (scores * lessons.targets).sum(axis=0)) @ lessons.weights

        by_strength = self._sharpness * lessons.weights * (odds / totals - lessons.targets)
        by_factor = (self._votes_for * (by_strength @ firing.T)).sum(axis=0) * lessons.unit / len(self._sides)
        # A factor is support times confidence c, so an example moves it by 2c - c*c in its class and by -c*c outside.
        mixture = np.vstack([self._votes_for * factors, by_factor * c * (2 * self._votes_for - c)])
        by_firing = mixture.T @ np.vstack([by_strength, lessons.members])
        by_firing *= (firing > 0) & (firing < 1)
        by_end = np.zeros((len(grades), 2))
        for position, slot in enumerate(self._slots):
            rules = np.flatnonzero(slot != self._slots[0]) if position else slice(None)
            pull = by_firing[rules] * (grades[slot[rules]] == firing[rules])
            at_top = np.einsum("ij,ij->i", pull, firing[rules])
            np.add.at(by_end, slot[rules], np.column_stack([at_top - pull.sum(axis=1), -at_top]))
        by_end = by_end.reshape(ends.shape) / np.diff(ends)
        by_shift, (foot, top, footprint) = self._sides @ by_end.sum(axis=2), shapes.T
        by_ends = by_end.sum(axis=0) + np.outer(by_shift * footprint, [-1, 1])
        gradient = (np.column_stack([by_ends, by_shift * (top - foot)]) * self._units).ravel()
        return float(loss) * lessons.evidence + float(moves @ moves) / 2, gradient * lessons.evidence + moves

    def _ends(self, shapes: Floats) -> Floats:
        foot, top, footprint = shapes.T
        return shapes[:, :2] + np.outer(self._sides, footprint * (top - foot))[..., None]

    def _forward(self, ends: Floats) -> tuple[Singles, Singles, Singles, Singles, Singles]:
        """Grades, firing, confidence, factors and strengths."""
        lessons = self._lessons
        grades = lessons.vocabulary.grades(np.tile(self.terms, len(ends)), lessons.columns, ends.reshape(-1, 2))
        firing = grades[self._slots[0]]
        for slot in self._slots[1:]:
            np.minimum(firing, grades[slot], out=firing)
        sums = lessons.members @ firing.T
        support, total = (sums * self._votes_for).sum(axis=0), sums.sum(axis=0)
        factors = np.divide(lessons.factors(support, total), len(ends), dtype=np.float32)
        return grades, firing, confidence(support, total), factors, (self._votes_for * factors) @ firing
