"""How sharply strengths should turn into probabilities."""

from math import exp, inf
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar

LOG_RANGE = (-5.0, 9.0)  # of the sharpness times the mean spread of a row's scores


def best_sharpness(
    scores: NDArray[Any], targets: NDArray[Any], weights: NDArray[Any], evidence: float = inf
) -> tuple[float, float]:
    """The sharpness with the least log loss for `softmax(sharpness * scores)`, and that mean loss.

    `scores` and the target probabilities have the shape (classes, rows). One observation beside the `evidence` is
    spread over all classes, as in Platt's scaling, so that separable data does not lead to certainty.
    """
    gaps, shares = scores - scores.max(axis=0), weights / weights.sum()
    doubt = 1 / (evidence + 1)
    wanted = float((((1 - doubt) * targets + doubt / len(targets)) * gaps).sum(axis=0) @ shares)
    spread = float(-gaps.min(axis=0) @ shares) or 1.0

    def loss(log: float) -> float:
        sharpness = exp(log) / spread
        return float(np.log(np.exp(np.maximum(sharpness * gaps, -30)).sum(axis=0)) @ shares) - sharpness * wanted

    found = minimize_scalar(loss, bounds=LOG_RANGE, options={"xatol": 0.01})
    return exp(found.x) / spread, float(found.fun)
