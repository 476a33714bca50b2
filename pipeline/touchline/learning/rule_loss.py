"""What is minimised when the rules of a classifier are given new weights."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_softmax

from fuzzyrules import RuleBase
from fuzzyrules.sets import Floats


def log_loss(
    base: RuleBase, parts: Floats, labels: NDArray[np.str_], weights: Floats
) -> Callable[[Floats], tuple[float, Floats]]:
    """From a factor for each rule to the weighted examples' log loss, and its slope in each factor.

    `parts` is (examples, rules): the log odds that a rule adds to its class at a factor of 1.
    """
    votes = np.array([[rule.then == name for name in base.classes] for rule in base], float)
    truth = (labels[:, None] == np.array(base.classes)) * weights[:, None]

    def loss(factors: Floats) -> tuple[float, Floats]:
        logs = log_softmax(parts @ (factors[:, None] * votes), axis=1)
        return -(truth * logs).sum(), (parts.T @ (np.exp(logs) * weights[:, None] - truth) * votes).sum(axis=1)

    return loss
