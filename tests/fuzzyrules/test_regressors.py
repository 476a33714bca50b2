from itertools import product

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from shared_data import SHARED, needs_shared

from fuzzyrules import (
    CORRegressor,
    FuzzyCMeansRegressor,
    Quantity,
    RuleBase,
    RuleError,
    SelectionReductionRegressor,
    Variable,
    WangMendelRegressor,
    WCORRegressor,
)
from fuzzyrules.learners.cells import DROPPED, Cells
from fuzzyrules.learners.cooperative import anneal
from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.genetic import blend_weights
from fuzzyrules.sets import Triangle

KINDS = [WangMendelRegressor, CORRegressor, WCORRegressor, SelectionReductionRegressor, FuzzyCMeansRegressor]
X = np.random.default_rng(0).random((200, 2))
Y = np.sin(4 * X[:, 0]) + X[:, 1] ** 2


def error(model, X, y):
    return np.mean((model.predict(X) - y) ** 2) / 2


@pytest.fixture(scope="module")
def towns():
    tables = [
        np.loadtxt(SHARED / f"tabular/regression/ele-1-5-5{part}.csv", delimiter=",", skiprows=1)
        for part in ("tra", "tst")
    ]
    return [(table[:, :2], table[:, 2]) for table in tables]


@needs_shared
@pytest.mark.parametrize(
    ("model", "rules", "errors"),
    [
        (WangMendelRegressor(n_terms=5, t_norm="min"), 13, [298_450.05, 282_028.78]),
        (WangMendelRegressor(n_terms=5, t_norm="product"), 13, [304_884.60, 289_644.07]),
        (CORRegressor(n_terms=5, t_norm="min"), 11, [218_674.58, 196_399.11]),
    ],
)
def test_published_errors_are_met_to_the_digit(towns, model, rules, errors):
    assert len(model.fit(*towns[0]).rules_) == rules
    assert [round(error(model, *table), 2) for table in towns] == errors


@needs_shared
@pytest.mark.parametrize(
    ("model", "published"),
    [
        (WangMendelRegressor(weighted=True), 242_680),
        (WCORRegressor(), 161_413.5),
        (WCORRegressor(search="genetic"), 161_413.5),
    ],
)
def test_weighted_rules_train_no_worse_than_published(towns, model, published):
    assert error(model.fit(*towns[0]), *towns[0]) <= published


@pytest.fixture(scope="module")
def small_example():
    """From Alcalá, Casillas, Cordón and Herrera (2002)."""
    terms = {"P": Triangle(-0.35, 0, 0.65), "M": Triangle(0.35, 1, 1.65), "G": Triangle(1.35, 2, 2.65)}
    rows = np.array([(0.2, 1, 0.3), (0.4, 0.8, 1.5), (0.7, 0, 0.4), (1, 1.2, 1.6), (1.2, 0.6, 1.1), (1.8, 1.8, 2)])
    inputs = [Variable("x1", terms), Variable("x2", terms)]
    examples = Examples(inputs, rows[:, :2], rows[:, 2], np.ones(6), 6)
    return Cells(examples, inputs, Quantity("y", terms, examples.mean), "min", "all")


def test_the_papers_small_example_has_its_candidates_and_errors(small_example):
    assert small_example.cells.tolist() == [[0, 1], [1, 0], [1, 1], [2, 2]]
    assert [terms[:-1].tolist() for terms in small_example.candidates] == [[0, 1, 2], [0, 1], [1, 2], [2]]
    assert_allclose(
        small_example.error(np.array([[1, 0, 2, 2], [1, 0, 1, 2]]), np.ones(4)), [0.10352, 0.11093], atol=5e-6
    )


def test_annealing_finds_what_trying_every_base_finds(small_example):
    least = small_example.error(np.array(list(product(*small_example.candidates))), np.ones(4)).min()
    assert small_example.error(*anneal(small_example, np.random.default_rng(0), weighted=False)) == pytest.approx(least)


def test_an_uncovered_example_counts_at_the_training_mean(small_example):
    assert small_example.error(np.full(4, DROPPED), np.ones(4)) == pytest.approx(
        small_example.examples.targets.var() / 2
    )


def test_the_crossover_of_weights_has_the_published_four_children():
    assert_allclose(
        blend_weights(np.array([1, 0.2]), np.array([0, 0.6])), [[0.35, 0.46], [0.65, 0.34], [0, 0.2], [1, 0.6]]
    )


def test_wang_mendel_keeps_the_rule_of_highest_degree():
    # In the cell "low", x = 0 proposes "high" with degree 1 * 0.6, and x = 0.1 proposes "low" with 0.9 * 1.
    model = WangMendelRegressor(n_terms=2).fit(pd.DataFrame({"load": [0, 0.1, 1]}), pd.Series([6, 0, 10], name="cost"))
    assert model.rules_.sentences() == ["IF load is low THEN cost is low", "IF load is high THEN cost is high"]
    assert_allclose(model.rules_.predict([[0.3], [7]]), [3, 10])


@pytest.mark.parametrize("t_norm", ["min", "product"])
def test_each_refinement_lowers_the_training_error(t_norm):
    models = [
        WangMendelRegressor(),
        CORRegressor(),
        CORRegressor(weighted=True),
        WangMendelRegressor(consequent="linear"),
    ]
    errors = [error(model.set_params(t_norm=t_norm, n_terms=4).fit(X, Y), X, Y) for model in models]
    assert np.all(np.diff(errors) < 0)
    for search in "annealing", "genetic":
        assert error(WCORRegressor(t_norm=t_norm, n_terms=4, search=search, generations=80).fit(X, Y), X, Y) < errors[1]


def test_linear_consequents_are_the_least_squares_solution():
    model = WangMendelRegressor(n_terms=2, consequent="linear", ridge=0).fit(X, Y)
    shares = model.rules_.firing(X) / model.rules_.firing(X).sum(axis=1, keepdims=True)
    design = np.hstack([shares, shares * X[:, :1], shares * X[:, 1:]])
    assert_allclose(model.predict(X), design @ np.linalg.lstsq(design, Y)[0], atol=1e-6)


def test_after_reduction_no_rule_can_go_without_raising_the_error():
    base = SelectionReductionRegressor().fit(X, Y).rules_
    assert len(base) < len(WangMendelRegressor().fit(X, Y).rules_)
    for index in range(len(base)):
        fewer = RuleBase(base.inputs, base.output, base.rules[:index] + base.rules[index + 1 :])
        assert error(fewer, X, Y) >= error(base, X, Y)


def test_c_means_finds_how_many_clusters_there_are_and_where():
    x = np.repeat([0.0, 5, 10], 40)[:, None] + np.random.default_rng(0).normal(0, 0.2, (120, 1))
    y = np.repeat([1.0, 7, 2], 40)
    base = FuzzyCMeansRegressor(consequent="term").fit(x, y).rules_
    assert_allclose([term.peak for term in base.inputs[0].terms.values()], [0, 5, 10], atol=0.1)
    assert_allclose(base.predict([[0], [5], [10]]), [1, 7, 2], atol=0.01)
    assert len(FuzzyCMeansRegressor(n_clusters=5).fit(x, y).rules_) == 5


@pytest.mark.parametrize("kind", KINDS)
def test_categories_and_constants_fit_and_survive_saving(kind, tmp_path):
    frame = pd.DataFrame({"x": X[:, 0], "fuel": np.where(X[:, 1] > 0.5, "gas", "coal"), "same": 3.0})
    y = X[:, 0] + 3 * (frame.fuel == "gas")
    model = kind().fit(frame, y)
    model.rules_.save(tmp_path / "rules.yaml")
    assert "fuel is gas" in str(model.rules_) and model.score(frame, y) > 0.95
    assert_array_equal(RuleBase.load(tmp_path / "rules.yaml").predict(frame), model.predict(frame))
    assert_allclose(kind().fit(X[:9], np.full(9, 2.5)).predict(X), 2.5)


@pytest.mark.parametrize("kind", KINDS)
def test_a_hundred_columns_never_make_more_rules_than_examples(kind):
    wide = np.random.default_rng(0).random((40, 100))
    model = kind().fit(wide, wide[:, 0])
    assert len(model.rules_) <= 40 and np.isfinite(model.predict(wide + 0.3)).all()


def test_a_grid_too_large_to_list_is_refused():
    wide = np.random.default_rng(0).random((40, 100))
    with pytest.raises(RuleError, match="touch more than"):
        CORRegressor(candidates="all").fit(wide, wide[:, 0])
