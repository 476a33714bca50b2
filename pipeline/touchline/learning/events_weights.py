"""Weights for classification rules that were found on balanced classes, fitted to the classes as they really occur."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from fuzzyrules import Calibration, Classes, Rule, RuleBase
from fuzzyrules.sets import Floats
from touchline.learning.rule_loss import log_loss

PENALTY = 4.0  # Examples' worth of log loss that a rule pays for each unit of log odds.
FAINTEST = 0.02  # Log odds. A rule that adds less at full firing is dropped.


def reweighed(base: RuleBase, table: Mapping[str, Floats], labels: NDArray[np.str_], weights: Floats) -> RuleBase:
    """The rules, and one without conditions for each class, with the weights of least log loss.

    A goal is one break in twenty. Support alone would leave its rules too faint, and balanced classes too loud.
    """
    rules = (*base, *(Rule((), label) for label in base.classes))
    base = replace(base, rules=rules).scored(table, labels, weights)
    misfit = log_loss(base, base.firing(table), labels, weights)

    def cost(odds: Floats) -> tuple[float, Floats]:
        loss, slope = misfit(odds)
        return loss + PENALTY * odds.sum(), slope + PENALTY

    odds = minimize(cost, np.zeros(len(base)), jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(base)).x
    odds[odds < FAINTEST] = 0
    scales = odds / np.array([max(rule.factors[0], 1e-9) for rule in base])
    kept = [
        replace(rule, weight=float(f"{scale / scales.max():.3g}")) for rule, scale in zip(base, scales, strict=True)
    ]
    kept = sorted((rule for rule in kept if rule.weight), key=lambda rule: (rule.then, -rule.factors[0]))
    priors = tuple(np.average(labels[:, None] == np.array(base.classes), axis=0, weights=weights).round(4).tolist())
    return RuleBase(base.inputs, Classes(tuple(base.classes), priors, Calibration(float(scales.max()))), kept).pruned()
