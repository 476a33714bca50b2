"""TSK consequents: a linear function for each rule, fitted by least squares over the whole base."""

from dataclasses import replace

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.linalg import LinearOperator, lsqr

from fuzzyrules.learners.examples import Examples
from fuzzyrules.outputs import Quantity
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Linear
from fuzzyrules.sets import Floats

MAX_ITERATIONS = 1000  # of LSQR, which with the default ridge converges in about a hundred


def with_linear_consequents(base: RuleBase, firing: csr_array, examples: Examples, ridge: float) -> RuleBase:
    """The rules with linear functions of the numeric inputs as their consequents.

    `firing` has the shape (rules, rows). Each function is drawn towards the one plane that fits all the examples, as
    if by `ridge` examples, so that a rule with few examples stays sane; at 0 this is plain least squares.
    """
    assert isinstance(base.output, Quantity)
    numeric = [column for column, variable in enumerate(base.inputs) if not variable.categorical]
    standard, means, spreads = standardised(examples.values[:, numeric], examples.weights)
    roots = np.sqrt(examples.weights * examples.evidence / examples.weights.sum())
    design = np.column_stack([np.ones(len(examples)), standard]) * roots[:, None]
    plane = np.linalg.lstsq(design, examples.targets * roots)[0]

    totals = firing.sum(axis=0)
    by_rule = csr_array(
        (firing.data / np.maximum(totals[firing.indices], 1e-300), firing.indices, firing.indptr), firing.shape
    )
    by_row = by_rule.T
    system = LinearOperator(
        (len(examples), len(base) * len(plane)),
        matvec=lambda flat: np.einsum("ij,ij->i", by_row @ flat.reshape(len(base), -1), design),
        rmatvec=lambda residuals: (by_rule @ (design * residuals.reshape(-1, 1))).ravel(),
        dtype=float,
    )
    residuals = examples.targets * roots - design @ plane
    offsets = lsqr(system, residuals, damp=ridge**0.5, atol=1e-12, btol=1e-12, iter_lim=MAX_ITERATIONS)[0]

    names, rules = [base.variables[column] for column in numeric], []
    for rule, coefficients in zip(base, plane + offsets.reshape(len(base), -1), strict=True):
        slopes = coefficients[1:] / spreads * standard.any(axis=0)
        line = Linear(
            float(coefficients[0] - slopes @ means), {n: b for n, b in zip(names, slopes.tolist(), strict=True) if b}
        )
        rules.append(replace(rule, then=line))
    return replace(base, output=replace(base.output, terms={}), rules=tuple(rules))


def standardised(values: Floats, weights: Floats) -> tuple[Floats, Floats, Floats]:
    """Columns at mean 0 and deviation 1, with their means and deviations. A constant column becomes exactly 0."""
    means = np.where(np.ptp(values, axis=0) > 0, weights @ values / weights.sum(), values[0])
    spreads = np.sqrt(weights @ (values - means) ** 2 / weights.sum())
    spreads[spreads == 0] = 1
    return (values - means) / spreads, means, spreads
