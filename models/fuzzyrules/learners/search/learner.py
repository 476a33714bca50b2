"""From examples to a rule base, by way of the search's stages."""

from dataclasses import replace
from math import floor, log10

import numpy as np

from fuzzyrules.learners.calibration import best_sharpness
from fuzzyrules.learners.examples import Examples, Indices
from fuzzyrules.learners.search.descent import Descent
from fuzzyrules.learners.search.greedy import Greedy, Limits
from fuzzyrules.learners.search.lessons import Lessons
from fuzzyrules.learners.search.proposals import CONDITION_COST
from fuzzyrules.learners.search.screening import Bins
from fuzzyrules.learners.search.vocabulary import FAMILY, N_TERMS, Singles, Vocabulary
from fuzzyrules.outputs import Calibration, Classes
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Condition, Rule
from fuzzyrules.sets import Falling, Floats, IntervalSet, Rising, Term
from fuzzyrules.variables import Variable

# A rule's weight is fixed by its support, so the sharpness decides how large a rule can be without overshooting.
# More evidence can bear more and smaller rules.
SHARPNESS = {50: 4.0, 500: 6.5, 1500: 11.0, 5000: 18.0}
SHARPNESS_PER_RULE = 1.5  # the most for each rule that a class may have: few rules must be large
SOFTENING, MAX_SOFTENINGS = 3, 3  # a search that stalls is run again, this many times less sharp
STALLED = 4  # rules for each class, below which a search may have stalled
DOUBT_PER_RULE = 0.25  # observations spread over all classes in calibration, for each rule chosen to fit the data
EVIDENCE_PER_RULE = 15  # at this many examples a rule, calibration trusts the examples and the teacher alike


def search_rules(
    examples: Examples,
    classes: Classes,
    limits: Limits,
    footprint: float | None,
    rng: np.random.Generator,
) -> RuleBase:
    """Calibrated rules that have yet to be given their confidence and support. `footprint` is as for `Descent`."""
    vocabulary = Vocabulary(examples)
    if len(np.unique(examples.targets)) < 2 or not vocabulary.usable.any():
        return RuleBase(examples.variables, classes, [])
    lessons = Lessons(examples, len(classes.labels), vocabulary, rng)
    found = _choose(lessons, limits, rng)
    if not found.rules:
        return RuleBase(examples.variables, classes, [])
    descent = Descent(lessons, found.rules, found.sharpness, footprint)
    ends, strengths = descent.run()
    sharpness = _calibrated(lessons, strengths, len(found.rules)) * float(lessons.unit) / examples.weights.sum()
    inputs, conditions = _worded(vocabulary, descent.terms, ends)
    rules = [
        Rule(tuple(conditions[term] for term in sorted(rule.terms)), classes.labels[rule.label])
        for rule in sorted(found.rules, key=lambda rule: (rule.label, -rule.votes.max()))
    ]
    return RuleBase(inputs, replace(classes, calibration=Calibration(float(sharpness))), rules)


def _choose(lessons: Lessons, limits: Limits, rng: np.random.Generator) -> Greedy:
    """The best of one or more searches. Coarse data may offer no rule small enough for the first sharpness."""
    n_classes, bins = len(lessons.targets), Bins(lessons)
    sharpness = float(np.interp(lessons.evidence, list(SHARPNESS), list(SHARPNESS.values())))
    sharpness = min(sharpness, SHARPNESS_PER_RULE * max(limits.max_rules / n_classes, 2))
    searches: list[tuple[float, Greedy]] = []
    for softening in range(MAX_SOFTENINGS + 1):
        found = Greedy(lessons, bins, sharpness / SOFTENING**softening, limits, rng).build()
        _, loss = best_sharpness(found.strengths, lessons.targets, lessons.weights)
        searches.append(
            (loss + CONDITION_COST * sum(len(rule.terms) for rule in found.rules) / lessons.evidence, found)
        )
        may_have_stalled = len(found.rules) < STALLED * n_classes or limits.max_conditions < 3
        if not may_have_stalled or (softening and searches[-2][1].rules and searches[-1][0] >= searches[-2][0]):
            break
    return min(searches, key=lambda search: search[0])[1]


def _calibrated(lessons: Lessons, strengths: Singles, n_rules: int) -> float:
    """The sharpness for probabilities. The examples flatter rules fitted to them; the teacher's rows do the reverse."""
    trust = lessons.evidence / (lessons.evidence + EVIDENCE_PER_RULE * n_rules)
    invented = lessons.weights * (np.arange(len(lessons.weights)) >= lessons.n_examples)
    weights = trust * lessons.shares + (1 - trust) * invented / (invented.sum() or 1)
    return best_sharpness(strengths, lessons.targets, weights, lessons.evidence / (1 + DOUBT_PER_RULE * n_rules))[0]


def _worded(vocabulary: Vocabulary, terms: Indices, ends: Floats) -> tuple[list[Variable], dict[int, Condition]]:
    """The variables with the tuned terms in their own units, from low to high, and each term as a condition."""
    inputs, middles = list(vocabulary.variables), ends.mean(axis=(0, 2))
    conditions: dict[int, Condition] = {}
    for family in np.unique(terms // FAMILY):
        column = family * FAMILY // N_TERMS
        members = np.flatnonzero(terms // FAMILY == family)
        members = members[np.argsort(middles[members])]
        names = vocabulary.names(terms[members], middles[members])
        conditions |= {
            term: (inputs[column].name, name) for term, name in zip(terms[members].tolist(), names, strict=True)
        }
        if not inputs[column].categorical:
            ramps = (
                _ramp(ends[:, member], vocabulary.scales[column], vocabulary.offsets[column]) for member in members
            )
            inputs[column] = replace(
                inputs[column], terms={**inputs[column].terms, **dict(zip(names, ramps, strict=True))}
            )
    return inputs, conditions


def _ramp(ends: Floats, scale: float, offset: float) -> Term:
    """A term from the standardised ends of its one or two sides, rounded for reading to three figures of its width."""
    (foot, top), points = ends[0], np.sort(ends * scale + offset).tolist()
    digits, ramp = 2 - floor(log10(abs(top - foot) * scale)), Rising if foot < top else Falling
    sides = [ramp(round(low, digits), round(high, digits)) for low, high in points]
    return IntervalSet(*sides) if len(sides) == 2 else sides[0]
