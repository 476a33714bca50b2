"""The regressors."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import inf
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array
from sklearn.base import RegressorMixin

from fuzzyrules import partitions
from fuzzyrules.estimators.base import RuleEstimator
from fuzzyrules.inference import T_NORMS
from fuzzyrules.learners.cells import DROPPED, Cells
from fuzzyrules.learners.cmeans import cluster_rules
from fuzzyrules.learners.cooperative import anneal
from fuzzyrules.learners.examples import Examples, Indices
from fuzzyrules.learners.genetic import evolve
from fuzzyrules.learners.grid import TermCounts, granularities, partitioned
from fuzzyrules.learners.linear import with_linear_consequents
from fuzzyrules.learners.selection_reduction import select_and_reduce
from fuzzyrules.learners.wang_mendel import wang_mendel
from fuzzyrules.learners.weights import with_weights
from fuzzyrules.outputs import Quantity
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.sets import Floats, Triangle

CONSEQUENTS = ("term", "linear")


class _Regressor(RegressorMixin, RuleEstimator, ABC):
    def fit(self, X: Any, y: Any, sample_weight: Any = None, feature_names: Sequence[str] | None = None) -> Self:
        """Learn `rules_`. They use the names of a data frame's columns, or `feature_names`, and of a series `y`."""
        self._check_choice("t_norm", T_NORMS)
        variables, values, targets, weights = self._training(X, y, sample_weight, feature_names)
        examples = Examples.merged(variables, values, targets.astype(float), weights)
        self.rules_ = self._learn(examples, name if isinstance(name := getattr(y, "name", None), str) else "y")
        return self

    def predict(self, X: Any) -> Floats:
        """The mean of the rules' outputs, weighted by their firing."""
        table = self._query(X)
        return self.rules_.predict(table)

    @abstractmethod
    def _learn(self, examples: Examples, output: str) -> RuleBase: ...


class _GridRegressor(_Regressor):
    n_terms: TermCounts
    t_norm: str
    partition: str

    def _cells(self, examples: Examples, output: str, candidates: str = "best", nearest: bool = False) -> Cells:
        self._check_choice("partition", ("even", "quantile"))
        inputs = partitioned(examples, self.n_terms, self.partition)
        count = max(max(counts) for counts in granularities(self.n_terms, len(inputs)))
        terms = partitions.even(examples.targets.min(), examples.targets.max(), count)
        if len(terms) == 1:
            terms = {"constant": Triangle(*[float(examples.targets[0])] * 3)}
        return Cells(examples, inputs, Quantity(output, terms, examples.mean, nearest), self.t_norm, candidates)


def _weighted(cells: Cells, choices: Indices) -> RuleBase:
    """The rules of `choices` after WRL."""
    kept = np.flatnonzero(choices != DROPPED)
    firing = cells.firing[kept]
    outputs = np.repeat(cells.peaks[choices[kept]], np.diff(firing.indptr))
    return with_weights(cells.rule_base(choices), firing, outputs, cells.examples)


class WangMendelRegressor(_GridRegressor):
    """One rule for each occupied cell of a grid (Wang and Mendel, 1992). Where none fires, the nearest answers.

    Args:
        n_terms: Terms for each variable, or an entry for each column. An entry may list several granularities.
            The output is divided evenly, into the greatest number given.
        t_norm: How conditions are ANDed: "min" or "product".
        partition: How inputs are divided: "even" or "quantile".
        consequent: "term" (Mamdani), or "linear" (TSK) for functions fitted by least squares.
        ridge: How many examples' worth of pull draws each linear function towards the plane that fits all examples.
        weighted: Whether to go on to learn a weight for each rule (WRL).
    """

    def __init__(
        self,
        *,
        n_terms: TermCounts = 5,
        t_norm: str = "min",
        partition: str = "even",
        consequent: str = "term",
        ridge: float = 1.0,
        weighted: bool = False,
    ) -> None:
        self.n_terms = n_terms
        self.t_norm = t_norm
        self.partition = partition
        self.consequent = consequent
        self.ridge = ridge
        self.weighted = weighted

    def _learn(self, examples: Examples, output: str) -> RuleBase:
        self._check_choice("consequent", CONSEQUENTS)
        self._check_number("ridge", 0, inf)
        cells = self._cells(examples, output, nearest=True)
        choices = wang_mendel(cells)
        base = _weighted(cells, choices) if self.weighted else cells.rule_base(choices)
        if self.consequent == "term":
            return base
        firing = csr_array(cells.firing * np.array([[rule.weight] for rule in base]))
        return with_linear_consequents(base, firing, examples, self.ridge)


class CORRegressor(_GridRegressor):
    """Cooperative rules: each cell's output term, or no rule, chosen for the least error of the whole base.

    After Alcalá, Casillas, Cordón and Herrera (2002). Where no rule fires, the answer is the training mean.

    Args:
        n_terms, t_norm, partition, weighted: As for `WangMendelRegressor`.
        candidates: An example proposes its "best" cell and term, or "all" in which its grade is above 0.
        random_state: Seeds the search.
    """

    def __init__(
        self,
        *,
        n_terms: TermCounts = 5,
        t_norm: str = "min",
        partition: str = "even",
        candidates: str = "best",
        weighted: bool = False,
        random_state: Any = 0,
    ) -> None:
        self.n_terms = n_terms
        self.t_norm = t_norm
        self.partition = partition
        self.candidates = candidates
        self.weighted = weighted
        self.random_state = random_state

    def _learn(self, examples: Examples, output: str) -> RuleBase:
        self._check_choice("candidates", ("best", "all"))
        cells = self._cells(examples, output, self.candidates)
        choices, _ = anneal(cells, np.random.default_rng(self._seed()), weighted=False)
        return _weighted(cells, choices) if self.weighted else cells.rule_base(choices)


class WCORRegressor(_GridRegressor):
    """Weighted cooperative rules: COR's choices and the rules' weights, searched together.

    Args:
        n_terms, t_norm, partition, candidates, random_state: As for `CORRegressor`.
        search: "annealing", with L-BFGS for the weights, or "genetic" for the published algorithm, which is slower.
        generations: How long the genetic algorithm runs.
    """

    def __init__(
        self,
        *,
        n_terms: TermCounts = 5,
        t_norm: str = "min",
        partition: str = "even",
        candidates: str = "best",
        search: str = "annealing",
        generations: int = 1000,
        random_state: Any = 0,
    ) -> None:
        self.n_terms = n_terms
        self.t_norm = t_norm
        self.partition = partition
        self.candidates = candidates
        self.search = search
        self.generations = generations
        self.random_state = random_state

    def _learn(self, examples: Examples, output: str) -> RuleBase:
        self._check_choice("candidates", ("best", "all"))
        self._check_choice("search", ("annealing", "genetic"))
        self._check_whole("generations", 1)
        cells, rng = self._cells(examples, output, self.candidates), np.random.default_rng(self._seed())
        if self.search == "genetic":
            return cells.rule_base(*evolve(cells, self.generations, rng))
        return cells.rule_base(*anneal(cells, rng, weighted=True))


class SelectionReductionRegressor(_GridRegressor):
    """Selects a rule for each occupied cell, then drops rules while the error falls. It has no random search.

    After Dutu, Mauris and Bolon (2018). Where no rule fires, the answer is the training mean.

    Args:
        n_terms, t_norm, partition, candidates: As for `CORRegressor`.
    """

    def __init__(
        self, *, n_terms: TermCounts = 5, t_norm: str = "min", partition: str = "even", candidates: str = "best"
    ) -> None:
        self.n_terms = n_terms
        self.t_norm = t_norm
        self.partition = partition
        self.candidates = candidates

    def _learn(self, examples: Examples, output: str) -> RuleBase:
        self._check_choice("candidates", ("best", "all"))
        cells = self._cells(examples, output, self.candidates)
        return cells.rule_base(select_and_reduce(cells))


class FuzzyCMeansRegressor(_Regressor):
    """One rule with Gaussian terms for each fuzzy c-means cluster. It needs no grid, so it suits many columns.

    Args:
        n_clusters: The number of rules, or None for the number from 2 to 10 with the best Xie-Beni index.
        fuzziness: The exponent `m` of c-means. Near 1, clusters are crisp.
        t_norm, consequent, ridge: As for `WangMendelRegressor`.
        random_state: Seeds the first centres.
    """

    def __init__(
        self,
        *,
        n_clusters: int | None = None,
        fuzziness: float = 2.0,
        t_norm: str = "product",
        consequent: str = "linear",
        ridge: float = 1.0,
        random_state: Any = 0,
    ) -> None:
        self.n_clusters = n_clusters
        self.fuzziness = fuzziness
        self.t_norm = t_norm
        self.consequent = consequent
        self.ridge = ridge
        self.random_state = random_state

    def _learn(self, examples: Examples, output: str) -> RuleBase:
        self._check_whole("n_clusters", 1, optional=True)
        self._check_number("fuzziness", 1.01, 10)
        self._check_choice("consequent", CONSEQUENTS)
        self._check_number("ridge", 0, inf)
        base = cluster_rules(examples, output, self.n_clusters, self.fuzziness, self.t_norm, self._seed())
        if self.consequent == "term":
            return base
        return with_linear_consequents(base, csr_array(base.firing(examples.table()).T), examples, self.ridge)
