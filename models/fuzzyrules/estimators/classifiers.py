"""The type-1 and interval type-2 classifiers."""

from dataclasses import replace

import numpy as np
from sklearn.base import ClassifierMixin
from sklearn.utils import check_random_state
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from fuzzyrules import Classes, RuleBase
from fuzzyrules.estimators.base import RuleEstimator
from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.search import search_rules
from fuzzyrules.sets import IntervalSet


class Type1Classifier(ClassifierMixin, RuleEstimator):
    def __init__(self, *, max_rules=None, max_conditions=4, class_weight=None, allow_missing=False, random_state=0):
        self.max_rules, self.max_conditions, self.class_weight = max_rules, max_conditions, class_weight
        self.allow_missing, self.random_state = allow_missing, random_state

    def fit(self, X, y, sample_weight=None, feature_names=None):
        variables, values, y, weights = self._training(X, y, sample_weight, feature_names)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        ex = Examples.merged(variables, values, codes, weights)
        factors = compute_class_weight(self.class_weight, classes=self.classes_, y=y, sample_weight=weights)
        ex = replace(ex, weights=ex.weights * factors[ex.targets])
        priors = np.bincount(ex.targets, ex.weights, len(self.classes_)) / ex.weights.sum()
        rng = np.random.default_rng(check_random_state(self.random_state).randint(2**31))
        base = search_rules(
            ex, Classes(tuple(self.classes_.tolist()), tuple(priors.tolist())), self.max_rules, self.max_conditions, rng
        )
        self.rules_ = self._finish(base).scored(ex.table(), self.classes_[ex.targets], ex.weights)
        return self

    def _finish(self, base):
        return base

    def predict(self, X):
        table = self._query(X)
        return self.rules_.predict(table)

    def predict_proba(self, X):
        table = self._query(X)
        return self.rules_.predict_proba(table)


class IntervalType2Classifier(Type1Classifier):
    def _finish(self, base):
        inputs = [
            v if v.categorical else replace(v, terms={n: IntervalSet.around(t, 0.2) for n, t in v.terms.items()})
            for v in base.inputs
        ]
        return RuleBase(inputs, base.output, base.rules)
