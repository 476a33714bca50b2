"""Improve a rule base that already exists, learnt or written by hand, on examples."""

from collections.abc import Collection
from dataclasses import replace
from itertools import compress
from math import inf, log
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from fuzzyrules.errors import RuleError, unknown
from fuzzyrules.learners.big_bang import big_bang_big_crunch
from fuzzyrules.learners.examples import Examples, evidence_of
from fuzzyrules.learners.weights import with_weights
from fuzzyrules.outputs import Classes
from fuzzyrules.reshaping import landmarks, rebanded, warped
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.sets import Floats
from fuzzyrules.variables import encode_table

PARTS = ("terms", "footprint", "rules")
RULE_COST = 1.0  # the log likelihood, in nats, that a rule must add to stay: Akaike's price for a parameter
KEPT = 0.2  # where a rule's gene starts. It is dropped below 0: early steps try dropping many rules, late ones few
LEAST_PROBABILITY = 1e-4  # so that one example cannot make the log loss infinite


def learn_weights(base: RuleBase, X: Any, y: Any, sample_weight: Any = None) -> RuleBase:
    """WRL: the same regression rules, with the weights that give the least squared error."""
    outputs, examples = base.outputs(X).T, _examples(base, X, y, sample_weight)
    unweighted = replace(base, rules=tuple(replace(rule, weight=1.0) for rule in base))
    firing = csr_array(np.where(np.isnan(outputs), 0, unweighted.contributions(X).T))
    return with_weights(base, firing, outputs[firing.nonzero()], examples)


def tune(
    base: RuleBase,
    X: Any,
    y: Any,
    sample_weight: Any = None,
    *,
    parts: Collection[str] = PARTS,
    steps: int = 30,
    population: int = 20,
    random_state: int | None = 0,
) -> RuleBase:
    """The rule base after Big Bang-Big Crunch tuning, for log loss or squared error plus a price for each rule.

    A classifier's confidence and support are measured afresh on the examples.

    Args:
        parts: What may change: the inputs' "terms", which keep their order; the "footprint" of each variable's
            type-2 terms, from none to double; and which "rules" stay.
        steps, population: The search tries about their product of rule bases.
    """
    parts = [parts] if isinstance(parts, str) else parts
    for part in set(parts) - set(PARTS):
        raise unknown("part to tune", part, PARTS)
    if steps < 1 or population < 1:
        raise RuleError("steps and population must be at least 1")
    examples = _examples(base, X, y, sample_weight)
    table, count = examples.table(), len(base.inputs)
    sizes = [len(landmarks(variable)) for variable in base.inputs]
    free = np.repeat([part in parts for part in PARTS], [sum(sizes), count, len(base)])
    start = np.append(np.zeros(sum(sizes) + count), np.full(len(base), KEPT))

    def decoded(genes: Floats) -> RuleBase:
        *moves, bands, keeps = np.split(np.where(free, genes, start), np.cumsum([*sizes, count]))
        inputs = map(rebanded, map(warped, base.inputs, moves), bands.tolist())
        candidate = RuleBase(inputs, base.output, compress(base.rules, keeps >= 0), base.t_norm)
        classifies = isinstance(base.output, Classes)
        return candidate.scored(table, examples.targets, examples.weights) if classifies else candidate

    def cost(genes: Floats) -> float:
        try:
            candidate = decoded(genes)
        except RuleError:  # the move pushed a lower function over its upper one
            return inf
        return examples.evidence * _mean_loss(candidate, table, examples) + RULE_COST * len(candidate)

    rng = np.random.default_rng(random_state)
    return decoded(big_bang_big_crunch(cost, start, steps=steps, population=population, rng=rng))


def _mean_loss(base: RuleBase, table: Any, examples: Examples) -> float:
    """The negative log likelihood of an example; for a quantity, under normal errors and up to a constant."""
    if isinstance(base.output, Classes):
        truth = np.array([examples.targets == label for label in base.classes]).T
        losses = -np.log(np.maximum((base.predict_proba(table) * truth).sum(axis=1), LEAST_PROBABILITY))
        return float(np.average(losses, weights=examples.weights))
    return log(np.average((base.predict(table) - examples.targets) ** 2, weights=examples.weights) + 1e-300) / 2


def _examples(base: RuleBase, X: Any, y: Any, sample_weight: Any) -> Examples:
    values = encode_table(base.inputs, X)
    targets: NDArray[Any] = np.asarray(y, dtype=None if isinstance(base.output, Classes) else float)
    weights = np.ones(len(values)) if sample_weight is None else np.asarray(sample_weight, dtype=float)
    if not targets.shape == weights.shape == (len(values),):
        raise RuleError("X, y and sample_weight must have one entry for each row")
    if not (np.all(weights >= 0) and 0 < weights.sum() < inf):
        raise RuleError("sample_weight must be finite, at least 0 and not all zero")
    if isinstance(base.output, Classes):
        for label in set(targets.tolist()) - set(base.classes):
            raise unknown("class", label, base.classes)
    elif not np.isfinite(targets).all():
        raise RuleError("y must not hold NaN or infinity")
    return Examples(base.inputs, values, targets, weights, evidence_of(weights))
