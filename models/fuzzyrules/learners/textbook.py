"""The textbook classifier (Ishibuchi, 2005): one rule for each occupied cell of a grid."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array

from fuzzyrules.learners.calibration import best_sharpness
from fuzzyrules.learners.examples import Examples, Indices
from fuzzyrules.learners.grid import Grid
from fuzzyrules.outputs import Calibration, Classes
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Rule
from fuzzyrules.sets import Floats
from fuzzyrules.variables import Variable

POWERS = (0.125, 0.25, 0.5, 1.0)  # tried for calibration: a grid's strengths span orders of magnitude


def grid_rules(examples: Examples, inputs: Sequence[Variable], classes: Classes, max_rules: int | None) -> RuleBase:
    """Calibrated rules that have yet to be given their confidence and support.

    Each cell concludes the class that supports it most. Beyond `max_rules`, the cells of least support are left out.
    """
    grid = Grid(inputs, examples.values)
    cells = grid.best_cells()[0]
    firing = grid.firing(cells)
    support = firing @ (np.eye(len(classes.labels))[examples.targets] * examples.weights[:, None])
    kept = np.sort(np.argsort(-support.max(axis=1), kind="stable")[:max_rules])
    labels = support[kept].argmax(axis=1)
    rules = [
        Rule(grid.conditions(cell), classes.labels[label]) for cell, label in zip(cells[kept], labels, strict=True)
    ]
    calibration = _calibration(firing[kept], labels, support[kept], examples)
    return RuleBase(inputs, replace(classes, calibration=calibration), rules)


def _calibration(firing: csr_array, labels: Indices, support: Floats, examples: Examples) -> Calibration | None:
    """Fitted to the strengths that each example gets when it is left out of every sum, since a grid memorises."""
    entries = firing.tocoo()
    rules, rows = entries.coords
    own = entries.data * np.minimum(examples.weights, examples.weights.sum() / examples.evidence)[rows]
    rest = np.maximum(support.max(axis=1)[rules] - own * (labels[rules] == examples.targets[rows]), 0)
    factors = rest**2 / np.maximum(support.sum(axis=1)[rules] - own, np.maximum(rest, 1e-300))
    strengths = np.zeros((support.shape[1], len(examples)))
    np.add.at(strengths, (labels[rules], rows), entries.data * factors)
    if not strengths.any():
        return None
    targets = np.eye(len(strengths))[:, examples.targets]
    fits = {power: best_sharpness(strengths**power, targets, examples.weights, examples.evidence) for power in POWERS}
    power = min(fits, key=lambda power: fits[power][1])
    return Calibration(fits[power][0], power)
