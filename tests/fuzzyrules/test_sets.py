from math import exp, inf, nan

import numpy as np
import pytest
from numpy.testing import assert_allclose

from fuzzyrules import RuleError, partitions
from fuzzyrules.sets import Falling, Gaussian, IntervalSet, Rising, Sigmoid, Trapezoid, Triangle

SHAPES = [Triangle(0, 1, 3), Trapezoid(0, 1, 2, 4), Rising(0, 2), Falling(0, 2), Gaussian(1, 2), Sigmoid(1, -3)]


@pytest.mark.parametrize(
    ("shape", "grades"),
    [
        (Triangle(0, 1, 3), [0, 0.5, 1, 0.5, 0]),
        (Trapezoid(0, 1, 1.5, 3.5), [0, 0.5, 1, 0.75, 0]),
        (Trapezoid(1, 1, 2, 2), [0, 0, 1, 1, 0]),
        (Rising(0, 2), [0, 0.25, 0.5, 1, 1]),
        (Falling(0, 2), [1, 0.75, 0.5, 0, 0]),
        (Gaussian(1, 1), [exp(-2), exp(-0.125), 1, exp(-0.5), exp(-8)]),
        (Sigmoid(1, 2), [1 / (1 + exp(4)), 1 / (1 + exp(1)), 0.5, 1 / (1 + exp(-2)), 1 / (1 + exp(-8))]),
    ],
)
def test_shapes_give_the_grades_worked_by_hand(shape, grades):
    assert_allclose(shape([-1, 0.5, 1, 2, 5]), grades)


@pytest.mark.parametrize("shape", [*SHAPES, Trapezoid(-inf, -inf, inf, inf)])
def test_a_value_that_was_not_measured_grades_zero(shape):
    assert shape(nan) == 0


@pytest.mark.parametrize(
    "make",
    [
        lambda: Triangle(0, 2, 1),
        lambda: Rising(0, inf),
        lambda: Rising(nan, 1),
        lambda: Gaussian(0, 0),
        lambda: Sigmoid(0, 0),
    ],
)
def test_impossible_shapes_are_refused(make):
    with pytest.raises(RuleError):
        make()


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("footprint", [0.1, 1.0])
def test_a_footprint_encloses_its_set(shape, footprint):
    x = np.linspace(-9, 9, 721)
    upper, lower = IntervalSet.around(shape, footprint)(x)
    assert np.all(lower <= shape(x) + 1e-12) and np.all(shape(x) <= upper + 1e-12)
    assert (upper - lower).max() > footprint / 20


def test_a_lower_function_above_the_upper_is_refused():
    with pytest.raises(RuleError, match="must not exceed"):
        IntervalSet(upper=Rising(1, 2), lower=Rising(0, 2))


def test_an_even_partition_sums_to_one_even_beyond_its_range():
    terms = partitions.even(10, 50, 5)
    assert {name: term.peak for name, term in terms.items()} == {
        "very low": 10,
        "low": 20,
        "medium": 30,
        "high": 40,
        "very high": 50,
    }
    assert_allclose(sum(term(np.linspace(-100, 100, 77)) for term in terms.values()), 1)


def test_quantile_terms_peak_at_weighted_quantiles():
    values = [1, 2, 4, 8, 100, nan]
    assert [term.peak for term in partitions.by_quantiles(values, 3).values()] == [1, 4, 100]
    assert [term.peak for term in partitions.by_quantiles(values, 3, [1, 1, 1, 9, 1, 1]).values()] == [1, 8, 100]


def test_class_terms_cross_where_the_classes_change_and_nowhere_else():
    low, medium, high = partitions.by_classes(range(10), list("aabbbbbccc"), 5).values()
    assert low(1.5) == medium(1.5) == medium(6.5) == high(6.5) == 0.5


def test_granularities_keep_apart_by_name():
    terms = partitions.multi_granular([partitions.even(0, 1, 2), partitions.even(0, 1, 3)])
    assert list(terms) == ["low of 2", "high of 2", "low of 3", "medium of 3", "high of 3"]
