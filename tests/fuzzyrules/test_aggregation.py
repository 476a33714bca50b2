from itertools import product

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fuzzyrules import RuleError
from fuzzyrules import aggregation as agg
from fuzzyrules.sets import Trapezoid, Triangle

A, W, P = [0.2, 0.8, 0.5], [0.5, 0.3, 0.2], [0.1, 0.3, 0.6]
BY_HAND = [
    (agg.maximum, (), 0.8),
    (agg.minimum, (), 0.2),
    (agg.arithmetic_mean, (), 0.5),
    (agg.geometric_mean, (), 0.08 ** (1 / 3)),
    (agg.waa, (W,), 0.1 + 0.24 + 0.1),
    (agg.wga, (W,), 0.2**0.5 * 0.8**0.3 * 0.5**0.2),
    (agg.owa, (W,), 0.4 + 0.15 + 0.04),
    (agg.gowa, (W, 2), (0.32 + 0.075 + 0.008) ** 0.5),
    (agg.gowa, (W, -1), 1 / (0.625 + 0.6 + 1)),
    (agg.gowa, (W, 0), 0.8**0.5 * 0.5**0.3 * 0.2**0.2),
    (agg.iowa, (W, [2, 1, 3]), 0.25 + 0.06 + 0.16),
    (agg.iowa, (W, [1, 1, 0]), 0.8 * 0.5 + 0.1),
    # The sources' running weights are 0.3, 0.9 and 1, where the line gives 0.45, 0.94 and 1.
    (agg.wowa, (W, P), 0.45 * 0.8 + 0.49 * 0.5 + 0.06 * 0.2),
    (agg.wosa, (W, P), (0.15 * 0.8 + 0.18 * 0.5 + 0.02 * 0.2) / 0.35),
]


@pytest.mark.parametrize(("operator", "arguments", "value"), BY_HAND)
def test_operators_give_the_values_worked_by_hand_along_any_axis(operator, arguments, value):
    assert operator(A, *arguments) == pytest.approx(value)
    assert_allclose(operator(np.column_stack([A, np.full(3, 0.3)]), *arguments, axis=0), [value, 0.3])


@pytest.mark.parametrize("operator", [agg.wowa, agg.wosa])
def test_two_sets_of_weights_reduce_to_owa_and_waa(operator):
    a = np.random.default_rng(0).random((20, 3))
    assert_allclose(operator(a, W, [1, 1, 1]), np.sort(a)[:, ::-1] @ W)
    assert_allclose(operator(a, [1, 1, 1], P), a @ P)


def test_extreme_powers_approach_the_extremes():
    assert agg.gowa([20, 80, 50], W, 5000) == pytest.approx(80, rel=1e-3)
    assert agg.gowa(A, W, -5000) == pytest.approx(0.2, rel=1e-3)
    assert agg.gowa([0, 1, 1], W, -1) == 0


def test_an_interval_average_spans_the_means_at_every_corner_of_the_weights():
    rng = np.random.default_rng(0)
    values, weights = np.sort(rng.normal(size=(2, 30, 5)), axis=0), np.sort(rng.random((2, 30, 5)), axis=0)
    corners = [np.where(corner, *weights) for corner in product([False, True], repeat=5)]
    low, high = agg.interval_average(values, weights)
    assert_allclose(low, np.min([np.average(values[0], 1, corner) for corner in corners], axis=0))
    assert_allclose(high, np.max([np.average(values[1], 1, corner) for corner in corners], axis=0))


def test_a_fuzzy_weighted_average_is_taken_cut_by_cut():
    cuts = agg.fwa([Triangle(0, 1, 2), Trapezoid(4, 4, 6, 6)], [Triangle(1, 2, 3), Triangle(1, 1, 1)], [0, 1])
    assert_allclose(cuts, [[4 / 4, 8 / 2], [6 / 3, 8 / 3]])


@pytest.mark.parametrize("weights", [[1, 1], [0, 0, 0], [2, -1, 0], [1, np.nan, 1]])
def test_unusable_weights_are_refused(weights):
    with pytest.raises(RuleError, match="weights"):
        agg.waa(A, weights)
