import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.datasets import load_iris, load_wine
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from fuzzyrules import IntervalType2Classifier, RuleBase, RuleError, Type1Classifier
from fuzzyrules.sets import bounds

IRIS = load_iris(return_X_y=True)
WINE = load_wine(return_X_y=True, as_frame=True)


@pytest.fixture(scope="module", params=[Type1Classifier, IntervalType2Classifier])
def wine_model(request):
    return request.param().fit(*WINE)


def test_the_grid_learner_finds_the_rules_worked_by_hand():
    model = Type1Classifier(learner="grid", n_terms=2).fit([[0.0], [0.2], [0.6], [0.8], [1.0]], list("AAABB"))
    assert model.rules_.sentences() == [
        "IF x1 is low THEN A (confidence 0.92, support 2.2)",
        "IF x1 is high THEN B (confidence 0.69, support 1.8)",
    ]


def test_searched_rules_are_scored_by_the_plain_formulas(wine_model):
    X, y = WINE
    terms = {variable.name: variable.terms for variable in wine_model.rules_.inputs}
    strengths = np.zeros((len(y), 3))
    for rule in wine_model.rules_:
        for side in 0, 1:
            firing = np.min([bounds(terms[name][term])[side](X[name]) for name, term in rule.conditions], axis=0)
            strengths[:, rule.then] += firing * firing[y == rule.then].sum() ** 2 / firing.sum() / 2
    assert_allclose(wine_model.rules_.strengths(X), strengths)
    assert_array_equal(wine_model.predict(X), strengths.argmax(axis=1))


def test_rules_are_few_short_and_distinct_and_their_terms_in_order(wine_model):
    rules = wine_model.rules_
    assert 3 <= len({(rule.conditions, rule.then) for rule in rules}) == len(rules) <= 20
    assert max(len(rule.conditions) for rule in rules) <= 4
    rising = ["not very low", "not low", "at least medium", "above medium", "fairly high", "high", "very high"]
    for variable in rules.inputs:
        middles = [
            np.mean([side.landmarks for side in bounds(variable.terms[name])])
            for name in rising
            if name in variable.terms
        ]
        assert middles == sorted(middles)


def test_a_saved_model_gives_the_same_probabilities(wine_model, tmp_path):
    wine_model.rules_.save(tmp_path / "wine.yaml")
    assert_array_equal(RuleBase.load(tmp_path / "wine.yaml").predict_proba(WINE[0]), wine_model.predict_proba(WINE[0]))


def test_unseen_wines_are_classified_well():
    assert cross_val_score(Type1Classifier(), *WINE, cv=3).mean() > 0.92


@pytest.mark.parametrize("learner", ["search", "grid"])
def test_type_2_without_a_footprint_is_type_1(learner):
    plain, banded = Type1Classifier(learner=learner), IntervalType2Classifier(learner=learner, footprint=0)
    expected = plain.fit(*IRIS).rules_.strengths(IRIS[0])
    assert_allclose(banded.fit(*IRIS).rules_.strengths(IRIS[0]), expected)
    assert not np.allclose(banded.set_params(footprint=0.5).fit(*IRIS).rules_.strengths(IRIS[0]), expected)


def test_the_seed_alone_decides_the_model():
    X, y = IRIS
    first = Type1Classifier(random_state=1).fit(X, y).rules_
    assert Type1Classifier(random_state=1).fit(X[::-1], y[::-1]).rules_ == first
    assert Type1Classifier(random_state=2).fit(X, y).rules_ != first


@pytest.mark.parametrize("learner", ["search", "grid"])
def test_a_stated_probability_is_how_often_the_class_is_right(learner):
    rng = np.random.default_rng(0)
    X = rng.normal(size=(3000, 2))
    truth = 1 / (1 + np.exp(-2 * X[:, 0] + X[:, 1]))
    model = Type1Classifier(learner=learner, n_terms=7).fit(X[:1500], (rng.random(3000) < truth)[:1500])
    stated = model.predict_proba(X[1500:])[:, 1]
    for fifth in np.split(np.argsort(stated), 5):
        assert stated[fifth].mean() == pytest.approx(truth[1500:][fifth].mean(), abs=0.07)


def test_cues_keep_a_class_to_its_conditions_and_leave_the_others_free():
    X = np.random.default_rng(0).normal(size=(600, 3))
    y = np.where(X[:, 0] - X[:, 1] + X[:, 2] > 0, "yes", "no")
    model = Type1Classifier(cues={"yes": {"x1": "high", "x2": "any", "x3": "low"}}).fit(X, y)
    terms = {variable.name: variable.terms for variable in model.rules_.inputs}
    used = {
        (rule.then, name, bool(terms[name][term](np.array([9.0]))[0]))
        for rule in model.rules_
        for name, term in rule.conditions
    }
    assert {("yes", "x1", True), ("yes", "x2", False), ("no", "x3", False)} <= used
    assert not {("yes", "x1", False), ("yes", "x3", True)} & used
    assert model.score(X, y) > 0.85


def test_a_cue_that_only_confirms_never_stands_alone():
    X = np.random.default_rng(0).normal(size=(600, 2))
    y = np.where(X[:, 0] + 2 * X[:, 1] > 0, "yes", "no")
    rules = Type1Classifier(cues={"yes": {"x1": "high", "x2": "also high"}}).fit(X, y).rules_
    named = [set(dict(rule.conditions)) for rule in rules if rule.then == "yes"]
    assert {"x1", "x2"} in named
    assert {"x2"} not in named


def test_rules_grow_with_the_evidence_up_to_their_limits():
    X = np.random.default_rng(0).normal(size=(2000, 4))
    y = X.sum(axis=1) > 0
    many = len(Type1Classifier().fit(X, y).rules_)
    assert many > 1.5 * len(Type1Classifier().fit(X[:100], y[:100]).rules_)
    assert many > 1.5 * len(Type1Classifier(min_gain=0.005).fit(X, y).rules_)
    limited = Type1Classifier(max_rules=6, max_conditions=2).fit(X, y)
    assert len(limited.rules_) <= 6 and max(len(rule.conditions) for rule in limited.rules_) <= 2
    assert limited.score(X, y) > 0.85


def test_balanced_class_weights_let_a_rare_class_be_heard():
    y = np.arange(600) < 25
    X = np.random.default_rng(0).normal(size=(600, 1)) + 1.5 * y[:, None]
    assert Type1Classifier().fit(X, y).predict(X[y]).mean() < 0.3
    assert Type1Classifier(class_weight="balanced").fit(X, y).predict(X[y]).mean() > 0.6


@pytest.mark.parametrize("learner", ["search", "grid"])
def test_a_categorical_columns_values_are_its_terms(learner):
    rng = np.random.default_rng(0)
    X = pd.DataFrame(
        {
            "sky": pd.Categorical(rng.choice(["clear", "wet", "fog"], 300)),
            "windy": rng.random(300) < 0.5,
            "heat": rng.random(300),
        }
    )
    y = np.where((X.sky == "clear") & ~X.windy, "play", "stay")
    model = IntervalType2Classifier(learner=learner).fit(X, y)
    assert model.score(X, y) == 1
    assert "IF sky is clear AND windy is False" in str(model.rules_)
    assert list(model.predict(X[:1].assign(sky="snow", windy=True))) == ["stay"]


def test_a_column_of_identifiers_is_refused():
    with pytest.raises(RuleError, match="'id' is not numeric, and has 600 different values"):
        Type1Classifier().fit(pd.DataFrame({"id": [f"row {row}" for row in range(600)]}), np.arange(600) % 2)


def test_coarse_data_with_many_repeats_and_weak_evidence_is_still_learnt():
    rng = np.random.default_rng(0)
    X = rng.integers(2, size=(20_000, 3))
    y = (X[:, 0] != X[:, 1]) ^ (rng.random(20_000) < 0.35)
    assert_array_equal(Type1Classifier().fit(X, y).predict(X), X[:, 0] != X[:, 1])


def test_missing_values_are_refused_by_name_unless_allowed():
    X, y = WINE[0].copy(), WINE[1]
    X.loc[3::2, "proline"], X["never"] = np.nan, np.nan
    with pytest.raises(RuleError, match="'proline' holds NaN in row 3"):
        Type1Classifier().fit(X.drop(columns="never"), y)
    for learner in "search", "grid":
        assert Type1Classifier(learner=learner, allow_missing=True).fit(X, y).score(X, y) > 0.9


@pytest.mark.parametrize("learner", ["search", "grid"])
def test_a_constant_column_a_lone_example_and_a_hundred_columns_fit(learner):
    X = np.random.default_rng(0).normal(size=(120, 100))
    X[:, 1], y = 7, np.where(X[:, 0] > 0, "a", "b")
    y[0] = "c"
    model = Type1Classifier(learner=learner).fit(X, y)
    assert model.score(X, y) > 0.9
    assert "x2 is" not in str(model.rules_)


def test_the_units_of_a_column_do_not_matter():
    X, y = IRIS
    odd = X * [1e-9, 1e9, 1, 1] + [0, 0, 1.7e9, 0]
    assert Type1Classifier().fit(odd, y).score(odd, y) > 0.95


def test_with_nothing_to_learn_the_prior_answers_and_is_flagged():
    model = Type1Classifier().fit([[1], [1], [1]], ["a", "b", "b"])
    assert (list(model.predict([[5]])), list(model.unfired([[5]]))) == (["b"], [True])


def test_partitions_can_be_searched_over_in_a_pipeline():
    pipeline = make_pipeline(StandardScaler(), Type1Classifier(learner="grid"))
    options = {
        "type1classifier__partition": ["even", "quantile", "class"],
        "type1classifier__n_terms": [3, [2, 2, [3, 5], 4]],
    }
    assert GridSearchCV(pipeline, options, cv=2, error_score="raise").fit(*IRIS).best_score_ > 0.9


@pytest.mark.parametrize(
    "setting",
    [
        {"learner": "gird"},
        {"max_rules": 0},
        {"footprint": 2},
        {"min_gain": -1},
        {"cues": ["x1"]},
        {"cues": {"one": {"x1": "high"}}},
        {"cues": {1: {"x1": "also high"}}},
        {"cues": {1: {"x1": "high"}}, "learner": "grid"},
        {"cues": {1: {"x9": "high"}}},
        {"cues": {1: {"x1": "up"}}},
        {"tune": ["term"]},
        {"class_weight": "even"},
    ],
)
def test_a_wrong_setting_is_named(setting):
    with pytest.raises(RuleError, match=next(iter(setting))):
        IntervalType2Classifier(**setting).fit([[0], [1]], [0, 1])
