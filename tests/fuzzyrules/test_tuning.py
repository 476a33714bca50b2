import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.metrics import log_loss

from fuzzyrules import (
    Classes,
    IntervalType2Classifier,
    Quantity,
    Rule,
    RuleBase,
    Variable,
    WangMendelRegressor,
    partitions,
)
from fuzzyrules.learners.big_bang import big_bang_big_crunch
from fuzzyrules.reshaping import blurred, landmarks, rebanded, warped
from fuzzyrules.sets import Falling, Gaussian, IntervalSet, Rising, Sigmoid
from fuzzyrules.tuning import learn_weights, tune

X = np.linspace(0, 1, 101)[:, None]
QUICK = {"steps": 10, "population": 8}


def test_big_bang_big_crunch_finds_the_bottom_of_a_bowl():
    found = big_bang_big_crunch(
        lambda p: np.square(p - [0.7, -0.4]).sum(), np.zeros(2), steps=30, population=20, rng=np.random.default_rng(0)
    )
    assert_allclose(found, [0.7, -0.4], atol=0.02)


def test_weights_that_made_the_data_are_found_again():
    terms = partitions.even(0, 1, 2)
    base = RuleBase([Variable("x", terms)], Quantity("y", terms), [Rule((("x", name),), name) for name in terms])
    y = 0.25 * X[:, 0] / (0.25 * X[:, 0] + 1 - X[:, 0])
    assert_allclose([rule.weight for rule in learn_weights(base, X, y)], [1, 0.25], atol=1e-3)


def test_tuned_terms_fit_better_and_still_make_an_ordered_partition():
    y = X[:, 0] ** 2
    base = WangMendelRegressor(n_terms=3).fit(X, y).rules_
    tuned = tune(base, X, y, parts=["terms"], **QUICK)
    assert np.square(tuned.predict(X) - y).sum() < np.square(base.predict(X) - y).sum() / 3
    terms = tuned.inputs[0].terms.values()
    assert np.all(np.diff([term.peak for term in terms]) > 0) and tuned.rules == base.rules
    assert_allclose(sum(term(X) for term in terms), 1)


def test_tuning_the_choice_of_rules_drops_a_harmful_one():
    inputs = [Variable("x", {"low": Falling(0.4, 0.6), "high": Rising(0.4, 0.6), "any": Rising(-2, -1)})]
    rules = [Rule((("x", "low"),), "a"), Rule((("x", "any"),), "a"), Rule((("x", "high"),), "b")]
    tuned = tune(
        RuleBase(inputs, Classes(("a", "b")), rules), X, np.where(X[:, 0] < 0.5, "a", "b"), parts=["rules"], **QUICK
    )
    assert [rule.conditions for rule in tuned] == [(("x", "low"),), (("x", "high"),)]


def test_a_classifier_can_tune_its_footprint():
    y = X[:, 0] > 0.5
    plain, tuned = (
        IntervalType2Classifier(learner="grid", n_terms=2, tune=parts).fit(X, y) for parts in ((), ["footprint"])
    )
    assert log_loss(y, tuned.predict_proba(X)) < log_loss(y, plain.predict_proba(X))


def test_a_footprint_scales_from_none_to_double():
    variable = blurred(Variable("x", {"high": Rising(0, 8)}), 0.25)
    assert rebanded(variable, -1).terms["high"] == IntervalSet(Rising(0, 8), Rising(0, 8))
    assert rebanded(variable, 1).terms["high"] == IntervalSet(Rising(-2, 6), Rising(2, 10))


@pytest.mark.parametrize("shape", [Gaussian(0, 1), Sigmoid(0, 5 / 3)])
def test_smooth_shapes_move_with_their_landmarks(shape):
    variable = Variable("x", {"term": shape})
    assert_allclose(landmarks(warped(variable, np.ones(3))), np.array([-3, 0, 3]) + 0.49 * 3)
