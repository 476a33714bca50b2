"""WRL: weights for regression rules that already exist."""

from dataclasses import replace

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from fuzzyrules.learners.examples import Examples
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.sets import Floats

MIN_WEIGHT = 1e-4  # above 0, so that a rule still answers where it alone fires
MAX_ITERATIONS = 100  # of L-BFGS; a base of tens of rules converges in about 40


def with_weights(base: RuleBase, firing: csr_array, outputs: Floats, examples: Examples) -> RuleBase:
    """The rules with the weights of least squared error. The arguments are those of `best_weights`."""
    weights = best_weights(firing, outputs, examples, np.array([rule.weight for rule in base]))
    return replace(base, rules=tuple(replace(rule, weight=w) for rule, w in zip(base, weights.tolist(), strict=True)))


def best_weights(firing: csr_array, outputs: Floats, examples: Examples, start: Floats) -> Floats:
    """Weights of at most 1 that locally minimise the squared error.

    `firing` has the shape (rules, rows), and `outputs` holds the rule's output for each of its stored entries.
    """
    if not len(start):
        return start
    targets = examples.targets - examples.mean
    shares = examples.weights / (examples.weights @ targets**2 or 1.0)
    votes = csr_array((firing.data * (outputs - examples.mean), firing.indices, firing.indptr), firing.shape)
    firing_by_row, votes_by_row = firing.T, votes.T

    def error(logs: Floats) -> tuple[float, Floats]:
        weights = np.exp(logs)
        totals = firing_by_row @ weights
        inverse = np.divide(1, totals, out=np.zeros(len(totals)), where=totals > 1e-300)
        answers = (votes_by_row @ weights) * inverse
        pull = shares * (answers - targets) * inverse
        return len(start) * shares @ (answers - targets) ** 2 / 2, len(start) * weights * (
            votes @ pull - firing @ (pull * answers)
        )

    # Only ratios matter, so the search has room on both sides and the result is scaled to a greatest weight of 1.
    reach = -np.log(MIN_WEIGHT) / 2
    logs = np.log(np.maximum(start, MIN_WEIGHT))
    bounds = [(-reach, reach)] * len(start)
    found = minimize(
        error,
        logs - (logs.max() + logs.min()) / 2,
        jac=True,
        method="L-BFGS-B",
        bounds=bounds,
        options={"maxiter": MAX_ITERATIONS},
    )
    return np.exp(found.x - found.x.max())
