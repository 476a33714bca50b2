"""The type-1 and interval type-2 classifiers."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils import Tags
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets

from fuzzyrules import tuning
from fuzzyrules.errors import RuleError
from fuzzyrules.estimators.base import RuleEstimator
from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.grid import TermCounts, partitioned
from fuzzyrules.learners.search.cues import Cues, allowed_terms
from fuzzyrules.learners.search.descent import FOOTPRINT
from fuzzyrules.learners.search.greedy import Limits
from fuzzyrules.learners.search.learner import search_rules
from fuzzyrules.learners.textbook import grid_rules
from fuzzyrules.outputs import Classes
from fuzzyrules.reshaping import blurred
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.sets import Floats

MAX_SEARCHED_RULES = 250  # the search's own limit, which only thousands of examples reach


class Type1Classifier(ClassifierMixin, RuleEstimator):
    """Fuzzy rules with confidence and support (Ishibuchi, 2005; Song, 2018).

    A class's strength is the sum over its rules of firing times confidence times support, and the strongest wins.

    Args:
        learner: "search" finds few, short rules that work together. "grid" is the textbook's rule for each occupied
            cell of a grid.
        max_rules: The most rules to keep. With None their number grows with the evidence, for "search" up to 250.
        max_conditions: The most conditions in a rule, for "search".
        min_gain: For "search": how much each condition must lower the mean log loss. More gives fewer, shorter rules.
        cues: For "search": what may speak for a class, as `{"rain": {"humidity": "high", "wind": "any"}}`. A class
            that is named gets no other conditions. "also high" and "also low" stand only beside one of the others.
        n_terms: For "grid": terms for each variable, or an entry for each column, which may list granularities.
        partition: For "grid": how variables are divided: "even", "quantile" or "class".
        tune: What Big Bang-Big Crunch then tunes, of "terms", "footprint" and "rules". See `tuning.tune`.
        class_weight: None, "balanced" or a weight for each label. It multiplies the examples' weights.
        allow_missing: Whether to accept NaN as "not measured", which grades 0 in every term.
        random_state: Seeds the search and the tuning.

    Attributes:
        rules_: The fitted `RuleBase`.
        classes_: The labels, in the order of the columns of `predict_proba`.
    """

    def __init__(
        self,
        *,
        learner: str = "search",
        max_rules: int | None = None,
        max_conditions: int = 4,
        min_gain: float = 0.0,
        cues: Cues | None = None,
        n_terms: TermCounts = 3,
        partition: str = "even",
        tune: Collection[str] = (),
        class_weight: Any = None,
        allow_missing: bool = False,
        random_state: Any = 0,
    ) -> None:
        self.learner = learner
        self.max_rules = max_rules
        self.max_conditions = max_conditions
        self.min_gain = min_gain
        self.cues = cues
        self.n_terms = n_terms
        self.partition = partition
        self.tune = tune
        self.class_weight = class_weight
        self.allow_missing = allow_missing
        self.random_state = random_state

    def fit(self, X: Any, y: Any, sample_weight: Any = None, feature_names: Sequence[str] | None = None) -> Self:
        """Learn `rules_`. They use the names of a data frame's columns, or `feature_names`.

        Whole-number weights count as repeats of their rows. Other weights say only how much each row matters.
        """
        self._check_choice("learner", ("search", "grid"))
        self._check_choice("partition", ("even", "quantile", "class"))
        self._check_whole("max_rules", 1, optional=True)
        self._check_whole("max_conditions", 1)
        self._check_number("min_gain", 0, 1)
        if self.cues and self.learner == "grid":
            raise RuleError("cues need learner='search'")
        variables, values, y, weights = self._training(X, y, sample_weight, feature_names)
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        examples = self._class_weighted(Examples.merged(variables, values, codes, weights))
        priors = np.bincount(examples.targets, examples.weights, len(self.classes_)) / examples.weights.sum()
        base = self._learn(examples, Classes(tuple(self.classes_.tolist()), tuple(priors.tolist())))
        data = examples.table(), self.classes_[examples.targets], examples.weights
        self.rules_ = (
            tuning.tune(base, *data, parts=self.tune, random_state=self._seed()) if self.tune else base.scored(*data)
        )
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        """The class of greatest strength. Where no rule fires, that of the nearest rule, or else the commonest."""
        table = self._query(X)
        return self.rules_.predict(table).astype(self.classes_.dtype, copy=False)

    def predict_proba(self, X: Any) -> Floats:
        """Calibrated probabilities, of shape (rows, classes)."""
        table = self._query(X)
        return self.rules_.predict_proba(table)

    def __sklearn_tags__(self) -> Tags:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = self.allow_missing
        tags.classifier_tags.poor_score = self.learner == "grid"
        return tags

    def _learn(self, examples: Examples, classes: Classes) -> RuleBase:
        if self.learner == "grid":
            return grid_rules(examples, partitioned(examples, self.n_terms, self.partition), classes, self.max_rules)
        allowed = None if self.cues is None else allowed_terms(self.cues, classes.labels, examples.variables)
        limits = Limits(self.max_rules or MAX_SEARCHED_RULES, self.max_conditions, self.min_gain, allowed)
        return search_rules(examples, classes, limits, self._footprint(), np.random.default_rng(self._seed()))

    def _footprint(self) -> float | None:
        return 0.0

    def _class_weighted(self, examples: Examples) -> Examples:
        if self.class_weight is None:
            return examples
        if isinstance(self.class_weight, str):
            self._check_choice("class_weight", ["balanced"])
            mass = np.bincount(examples.targets, examples.weights)
            weights = examples.weights * mass.sum() / (np.count_nonzero(mass) * mass[examples.targets])
        else:
            factors = compute_class_weight(self.class_weight, classes=self.classes_, y=self.classes_)
            weights = examples.weights * factors[examples.targets]
        if not (np.all(weights >= 0) and 0 < weights.sum() < np.inf):
            raise RuleError("class_weight must be finite, at least 0 and not all zero")
        kept = weights > 0
        return replace(examples, values=examples.values[kept], targets=examples.targets[kept], weights=weights[kept])


class IntervalType2Classifier(Type1Classifier):
    """`Type1Classifier` with interval type-2 terms: a class's strength is the mean of its upper and lower strength.

    Args:
        footprint: The width of the band about each flank of a term, as a share of the flank, from 0 (which gives
            the type-1 model) to 1. With None, "search" tunes one for each term, and "grid" takes 0.4.

    The other arguments and the attributes are those of `Type1Classifier`.
    """

    def __init__(
        self,
        *,
        footprint: float | None = None,
        learner: str = "search",
        max_rules: int | None = None,
        max_conditions: int = 4,
        min_gain: float = 0.0,
        cues: Cues | None = None,
        n_terms: TermCounts = 3,
        partition: str = "even",
        tune: Collection[str] = (),
        class_weight: Any = None,
        allow_missing: bool = False,
        random_state: Any = 0,
    ) -> None:
        super().__init__(
            learner=learner,
            max_rules=max_rules,
            max_conditions=max_conditions,
            min_gain=min_gain,
            cues=cues,
            n_terms=n_terms,
            partition=partition,
            tune=tune,
            class_weight=class_weight,
            allow_missing=allow_missing,
            random_state=random_state,
        )
        self.footprint = footprint

    def _learn(self, examples: Examples, classes: Classes) -> RuleBase:
        if self.footprint is not None:
            self._check_number("footprint", 0, 1)
        base = super()._learn(examples, classes)
        width = FOOTPRINT if self.footprint is None else self.footprint
        return replace(base, inputs=tuple(blurred(variable, width) for variable in base.inputs))

    def _footprint(self) -> float | None:
        return self.footprint
