"""Rows invented between neighbouring examples, labelled by two smooth models that nobody has to read.

A few rules fitted to a few examples follow their noise. Fitted to these rows as well, they follow an ensemble's
boundaries, and stay as few and as readable (Buciluǎ, Caruana and Niculescu-Mizil, "Model compression", 2006).
"""

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from fuzzyrules.learners.examples import Indices
from fuzzyrules.learners.search.vocabulary import N_TERMS, Singles, Vocabulary
from fuzzyrules.sets import Floats

NEIGHBOURS = 10  # an invented row mixes an example with one of this many nearest
NEIGHBOURHOOD = 1000  # rows among which neighbours are sought, which keeps the time linear in the rows
JITTER = 0.3  # noise on an invented value, as a share of the gap between its two parents
TREES = 25
TREE_ROWS = 5000  # the most that one tree draws
NOISY_ROWS = 3000  # from which a leaf holds two rows, not one
MAX_LEAF = 0.03  # the greatest share of the weight that a leaf is made to hold
KERNEL_CENTRES = 400
KERNEL_RIDGE = 0.3
DOUBT = 0.02  # added to each model's probabilities before they are multiplied, so that neither has a veto
CONVICTION = 0.85  # the power of that product: the two models saw the same examples, and must not count twice
MIN_SPREAD = 0.1  # so that a rare flag is not stretched into the greatest distance of all
TAIL = 2.0  # standardised values, about five deviations, beyond which distances grow no more


class Teacher:
    """Invents rows near the examples, whose standardised `columns` have the shape (columns, rows), and labels them."""

    def __init__(self, vocabulary: Vocabulary, columns: Singles, rng: np.random.Generator) -> None:
        self._vocabulary, self._columns, self._rng = vocabulary, columns, rng
        self._gappy = np.isnan(columns).any(axis=1)
        self._numbers = self._as_numbers(columns)
        spreads = self._numbers.clip(-TAIL, TAIL).std(axis=0)
        varying = max(int(np.count_nonzero(spreads)), 1)
        self._stretch = (spreads > 0) / (np.maximum(spreads, MIN_SPREAD) * (2 * varying) ** 0.5)
        self._points = self._as_points(self._numbers)

    def invent(self, parents: Indices) -> Singles:
        """New columns, with a row near each of the examples `parents`, whose missing values it shares."""
        rng, n_rows = self._rng, len(self._points)
        reach = min(NEIGHBOURS, n_rows - 1)
        neighbours = np.empty((n_rows, reach), dtype=np.intp)
        for rows in np.array_split(rng.permutation(n_rows), -(-n_rows // NEIGHBOURHOOD)):
            distances = _square_distances(self._points[rows], self._points[rows])
            np.fill_diagonal(distances, np.inf)
            neighbours[rows] = rows[np.argpartition(distances, reach)[:, :reach]]
        own, other = (
            self._columns[:, parents],
            self._columns[:, neighbours[parents, rng.integers(reach, size=len(parents))]],
        )
        other = np.where(np.isnan(own) | np.isnan(other), own, other)
        noise = JITTER * (other - own) * rng.standard_normal(own.shape, dtype=np.float32)
        noise[self._vocabulary.categorical] = 0
        return np.where(rng.random(own.shape) < 0.5, own, other) + noise

    def label(self, invented: Singles, classes: Indices, weights: Floats, n_classes: int) -> Floats:
        """Class probabilities, of shape (rows, classes): the product of a random forest's and a kernel ridge's."""
        numbers = self._as_numbers(invented)
        forest = self._forest(numbers, classes, weights / weights.mean(), n_classes)
        kernel = self._kernel_ridge(self._as_points(numbers), np.eye(n_classes)[classes], weights / weights.mean())
        odds = ((forest + DOUBT) * (kernel + DOUBT)) ** CONVICTION * (np.bincount(classes, minlength=n_classes) > 0)
        return odds / odds.sum(axis=1, keepdims=True)

    def _forest(self, numbers: Singles, classes: Indices, weights: Floats, n_classes: int) -> Floats:
        # The trees are grown one by one: on small data, RandomForestClassifier's set-up costs more than they do.
        votes, n_rows = np.zeros((len(numbers), n_classes)), len(classes)
        # A pure leaf ignores weights. So a leaf must weigh as much as a typical row of the weightiest class.
        row_weights = np.bincount(classes, weights) / np.maximum(np.bincount(classes), 1)
        leaf = min(row_weights.max() * (0.99 if n_rows < NOISY_ROWS else 1.99) / min(n_rows, TREE_ROWS), MAX_LEAF)
        for seed in self._rng.integers(2**31, size=TREES):
            rows, draws = np.unique(self._rng.integers(n_rows, size=min(n_rows, TREE_ROWS)), return_counts=True)
            tree = DecisionTreeClassifier(max_features="sqrt", min_weight_fraction_leaf=leaf, random_state=seed)
            tree.fit(self._numbers[rows], classes[rows], draws * weights[rows], check_input=False)
            votes[:, tree.classes_] += tree.predict_proba(numbers, check_input=False)
        return votes / TREES

    def _kernel_ridge(self, points: Singles, members: Floats, weights: Floats) -> Floats:
        centres = self._points[self._rng.permutation(len(self._points))[:KERNEL_CENTRES]]

        def kernel(rows: Singles) -> Floats:
            return np.exp(-_square_distances(rows, centres)).astype(float) + 1

        roots = np.sqrt(weights)[:, None]
        design = kernel(self._points) * roots
        penalty = KERNEL_RIDGE * (kernel(centres) + 1e-3 * np.eye(len(centres)))
        coefficients = np.linalg.solve(design.T @ design + penalty, design.T @ (members * roots))
        scores = (kernel(points) @ coefficients).clip(1e-3, 1)
        return scores / scores.sum(axis=1, keepdims=True)

    def _as_numbers(self, columns: Singles) -> Singles:
        """Rows of plain numbers: a missing value is its median and a flag, and a category is a flag."""
        categorical = self._vocabulary.categorical
        categories = np.flatnonzero(self._vocabulary.usable & np.repeat(categorical, N_TERMS))
        parts = (
            np.nan_to_num(columns[~categorical]),
            np.isnan(columns[self._gappy]),
            self._vocabulary.grades(categories, columns),
        )
        return np.ascontiguousarray(np.vstack(parts).T)

    def _as_points(self, numbers: Singles) -> Singles:
        """Rows in a space where all columns count alike, and the mean square distance is about 1."""
        return numbers.clip(-TAIL, TAIL) * self._stretch


def _square_distances(a: Singles, b: Singles) -> Singles:
    return np.maximum((a * a).sum(axis=1)[:, None] + (b * b).sum(axis=1) - 2 * a @ b.T, 0)
