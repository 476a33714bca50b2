import pytest
from sklearn.utils.estimator_checks import check_estimator

import fuzzyrules

ESTIMATORS = [
    fuzzyrules.Type1Classifier(),
    fuzzyrules.IntervalType2Classifier(max_rules=6, allow_missing=True),
    fuzzyrules.IntervalType2Classifier(learner="grid"),
    fuzzyrules.WangMendelRegressor(),
    fuzzyrules.CORRegressor(),
    fuzzyrules.WCORRegressor(),
    fuzzyrules.SelectionReductionRegressor(),
    fuzzyrules.FuzzyCMeansRegressor(),
]


@pytest.mark.parametrize("estimator", ESTIMATORS, ids=repr)
def test_estimators_pass_scikit_learns_checks(estimator):
    results = check_estimator(estimator, on_fail=None, on_skip=None)
    assert [(each["check_name"], each["exception"]) for each in results if each["status"] == "failed"] == []
