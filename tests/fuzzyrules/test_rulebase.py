import subprocess
import sys
from dataclasses import replace
from math import nan

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from fuzzyrules import Classes, Linear, Quantity, Rule, RuleBase, RuleError, Variable
from fuzzyrules.sets import Falling, Gaussian, IntervalSet, Rising, Sigmoid, Triangle

X, Y = [[0.0], [0.2], [0.6], [0.8], [1.0]], list("AAABB")


def low_and_high(low, high):
    rules = [Rule((("x", "low"),), "A"), Rule((("x", "high"),), "B")]
    return RuleBase([Variable("x", {"low": low, "high": high})], Classes(("A", "B"), (0.4, 0.6)), rules)


def test_support_confidence_and_strength_are_those_worked_by_hand():
    base = low_and_high(Falling(0, 1), Rising(0, 1)).scored(X, Y)
    assert_allclose([(rule.support, rule.confidence) for rule in base], [(2.2, 2.2 / 2.4), (1.8, 1.8 / 2.6)])
    assert_allclose(base.strengths([[0.7]]), [[0.605, 0.8723]], atol=5e-5)
    assert base.predict([[0.7]]) == ["B"]
    assert base.sentences()[0] == "IF x is low THEN A (confidence 0.92, support 2.2)"


def test_example_weights_enter_both_sums():
    rule = low_and_high(Falling(0, 1), Rising(0, 1)).scored(X, Y, [1, 1, 1, 3, 3])[1]
    assert (rule.support, rule.confidence) == pytest.approx((5.4, 5.4 / 6.2))


def test_type_2_strength_is_the_mean_of_the_upper_and_the_lower():
    base = low_and_high(IntervalSet(Falling(0, 1), Falling(0, 0.5)), Rising(0, 1)).scored(X, Y)
    upper, lower = 0.9 * 2.2 * 2.2 / 2.4, 0.8 * 1.6
    assert base.strengths([[0.1]])[0, 0] == pytest.approx((upper + lower) / 2)
    assert base.contributions([[0.1]])[0, 0] == pytest.approx((upper + lower) / 2)
    assert base.firing([[0.1]])[0, 0] == pytest.approx(0.85)


def test_where_no_rule_fires_the_nearest_answers_and_then_the_prior():
    base, rows = low_and_high(Falling(0, 1), Rising(9, 10)), [[0.5], [2], [8], [nan]]
    assert list(base.unfired(rows)) == [False, True, True, True]
    assert list(base.predict(rows)) == ["A", "A", "B", "B"]
    assert list(base.predict_proba(rows).argmax(axis=1)) == [0, 0, 1, 1]
    assert_allclose(base.predict_proba(rows)[-1], [0.4, 0.6])
    assert str(base.explain([2])) == "No rule fired."


@pytest.mark.parametrize(("t_norm", "conjoin"), [("min", np.min), ("product", np.prod)])
def test_many_rows_in_threads_get_the_plain_formula(t_norm, conjoin):
    rng = np.random.default_rng(0)
    terms = {"r": Rising(-1, 1), "f": Falling(-1, 2), "t": Triangle(-2, 0, 1), "g": Gaussian(0, 1), "s": Sigmoid(0, 2)}
    inputs = [Variable(name, terms) for name in "abcd"]
    rules = [
        Rule(
            tuple((str(name), str(rng.choice(list(terms)))) for name in rng.permutation(list("abcd"))[: index % 5]),
            index % 3,
            rng.random(),
        )
        for index in range(100)
    ]
    rows = np.where(rng.random((45_000, 4)) < 1e-4, nan, rng.normal(size=(45_000, 4)))
    grades = {(name, word): term(x) for name, x in zip("abcd", rows.T, strict=True) for word, term in terms.items()}
    expected = np.zeros((len(rows), 3))
    for rule in rules:
        expected[:, rule.then] += rule.confidence * conjoin([np.ones(len(rows)), *map(grades.get, rule.conditions)], 0)
    base = RuleBase(inputs, Classes((0, 1, 2)), rules, t_norm)
    assert_allclose(base.strengths(rows), expected)
    assert_array_equal(base.predict(rows), expected.argmax(axis=1))


@pytest.fixture
def kit():
    inputs = [
        Variable("unused", {}),
        Variable("size", {"big": Rising(0, 10)}),
        Variable.of_categories("colour", ["red", 2]),
    ]
    rules = [
        Rule((("size", "big"), ("colour", "red")), "home"),
        Rule((("colour", "2"),), "away"),
        Rule((), "away", 0.1),
    ]
    return RuleBase(inputs, Classes(("home", "away")), rules)


def test_explain_lists_fired_rules_with_grades_strongest_first(kit):
    for row in (
        [0, 4, "red"],
        {"size": 4, "colour": "red", "unused": 0},
        pd.Series({"colour": "red", "size": 4, "unused": 0}),
    ):
        assert [(each.index, each.grades, each.firing) for each in kit.explain(row)] == [(0, (0.4, 1), 0.4), (2, (), 1)]


def test_named_columns_are_read_by_name_and_unseen_categories_match_nothing(kit):
    frame = pd.DataFrame({"colour": ["red", 2.0, "green", None], "extra": 0, "size": 5})
    assert kit.pruned().variables == ["size", "colour"]
    assert_allclose(kit.pruned().firing(frame)[:, :2], [[0.5, 0], [0, 1], [0, 0], [0, 0]])
    with pytest.raises(RuleError, match="no column 'unused'"):
        kit.predict(frame)
    with pytest.raises(RuleError, match=r"shape \(rows, 3\)"):
        kit.predict([[1, 2]])


def test_no_rows_and_no_rules_are_not_errors():
    base = low_and_high(Falling(0, 1), Rising(0, 1))
    assert base.predict_proba(np.empty((0, 1))).shape == (0, 2)
    assert list(replace(base, rules=()).predict([[0]])) == ["B"]
    assert replace(base, rules=()).firing([[0]]).shape == (1, 0)


def test_a_quantity_is_the_weighted_mean_of_peaks_and_linear_functions():
    inputs = [Variable("x", {"low": Triangle(-1, 0, 1), "high": Triangle(0, 1, 2)}), Variable("z", {})]
    rules = [Rule((("x", "low"),), "ten", weight=0.5), Rule((("x", "high"),), Linear(1, {"z": 2}))]
    base = RuleBase(inputs, Quantity("y", {"ten": Triangle(5, 10, 20)}, default=-1), rules)
    rows = [[0.25, 3], [0.25, nan], [5, 3], [nan, 3]]
    assert_allclose(base.predict(rows), [(0.375 * 10 + 0.25 * 7) / 0.625, 10, -1, -1])
    assert_allclose(replace(base, output=replace(base.output, nearest=True)).predict(rows)[2:], [7, -1])
    assert base.sentences() == ["IF x is low THEN y is ten (weight 0.5)", "IF x is high THEN y is 1 + 2 * z"]


def test_importing_the_package_loads_no_heavy_library():
    code = "import sys, fuzzyrules.aggregation; print({'sklearn', 'scipy', 'pandas'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
