import numpy as np
import pytest
from numpy.testing import assert_allclose

from fuzzyrules import Variable
from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.search.descent import Descent
from fuzzyrules.learners.search.greedy import Greedy, Limits
from fuzzyrules.learners.search.lessons import Lessons
from fuzzyrules.learners.search.screening import Bins, Screen
from fuzzyrules.learners.search.vocabulary import Vocabulary


@pytest.fixture(scope="module")
def lessons():
    rng = np.random.default_rng(0)
    X = rng.normal(size=(300, 3))
    y = (X + rng.normal(size=X.shape) / 2).argmax(axis=1)
    X[::7, 2] = np.nan
    examples = Examples.merged([Variable(name, {}) for name in "abc"], X, y, np.ones(300))
    return Lessons(examples, 3, Vocabulary(examples), rng)


def test_screening_comes_close_to_the_exact_sums(lessons):
    firing, weights = np.random.default_rng(0).random(len(lessons.weights), dtype=np.float32), lessons.weights
    screen = Screen(Bins(lessons), np.arange(len(firing)), np.array([2, 0]), np.column_stack([weights, weights]))
    joint = np.minimum(lessons.vocabulary.grades(screen.terms, lessons.columns), firing)
    assert_allclose(screen.sums(firing), [joint @ weights, joint**2 @ weights], atol=0.02)


@pytest.mark.parametrize("footprint", [0, None])
def test_the_gradient_matches_finite_differences(lessons, footprint):
    rng = np.random.default_rng(0)
    found = Greedy(lessons, Bins(lessons), 4.0, Limits(6, 3, 0), rng).build()
    descent = Descent(lessons, found.rules, 4.0, footprint)
    moves = rng.uniform(-0.2, 0.2, 3 * len(descent.terms))
    slopes = [
        (descent.loss(moves + step)[0] - descent.loss(moves - step)[0]) / 0.01 for step in np.eye(len(moves)) * 0.005
    ]
    # The loss has a kink wherever a row meets a ramp's end, so the two cannot agree exactly.
    assert np.linalg.norm(descent.loss(moves)[1] - slopes) < 0.08 * np.linalg.norm(slopes)
