"""Ways to divide a variable's range into named terms. Each returns the terms by name, from low to high."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import inf

import numpy as np
from numpy.typing import ArrayLike

from fuzzyrules.errors import RuleError
from fuzzyrules.sets import Falling, Floats, FuzzySet, Rising, Trapezoid, Triangle

Partition = dict[str, FuzzySet]

_LOW_WORDS = {
    1: ["low"],
    2: ["very low", "low"],
    3: ["very low", "low", "fairly low"],
    4: ["extremely low", "very low", "low", "fairly low"],
}


def term_names(count: int) -> list[str]:
    """Names for `count` terms in rising order: words up to nine, numbered levels beyond."""
    if count == 1:
        return ["anything"]
    if count // 2 not in _LOW_WORDS:
        return [f"level {level}" for level in range(1, count + 1)]
    low = _LOW_WORDS[count // 2]
    return [*low, *["medium"] * (count % 2), *(word.replace("low", "high") for word in reversed(low))]


def from_centres(centres: ArrayLike) -> Partition:
    """Triangles that reach their neighbours' centres. The end terms stay at 1 outwards; equal centres merge."""
    points = np.unique(np.asarray(centres, dtype=float)).tolist()
    if len(points) < 2:
        return {term_names(1)[0]: Trapezoid(-inf, -inf, inf, inf)}
    inner = [Triangle(*points[index : index + 3]) for index in range(len(points) - 2)]
    return dict(zip(term_names(len(points)), [Falling(*points[:2]), *inner, Rising(*points[-2:])], strict=True))


def even(low: float, high: float, n_terms: int) -> Partition:
    """`n_terms` triangles with centres evenly spaced from `low` to `high`."""
    return from_centres(np.linspace(low, high, _checked(n_terms)))


def by_quantiles(values: ArrayLike, n_terms: int, weights: ArrayLike | None = None) -> Partition:
    """Triangles with equal shares of the values between their centres."""
    return from_centres(quantiles(values, np.linspace(0, 1, _checked(n_terms)), weights))


def by_classes(values: ArrayLike, labels: ArrayLike, n_terms: int, weights: ArrayLike | None = None) -> Partition:
    """Up to `n_terms` terms that cross at the cut points which, taken greedily, leave the least class entropy."""
    x = np.asarray(values, dtype=float)
    known = ~np.isnan(x)
    points, place = np.unique(x[known], return_inverse=True)
    _, classes = np.unique(labels, return_inverse=True)
    mass = np.zeros((len(points) + 1, classes.max() + 1))
    np.add.at(mass, (place + 1, classes[known]), 1.0 if weights is None else np.asarray(weights)[known])
    running = mass.cumsum(axis=0)
    edges = [0, len(points)]
    for _ in range(_checked(n_terms) - 1):
        gains = np.zeros(len(running))
        for first, last in pairwise(edges):
            below, whole = running[first:last] - running[first], running[last] - running[first]
            gains[first:last] = _entropy(whole) - _entropy(below) - _entropy(whole - below)
        if gains.max() <= 1e-12 * running[-1].sum():
            break
        edges = sorted([*edges, int(gains.argmax())])
    if len(edges) == 2:
        return from_centres([])
    return from_cuts([(points[edge - 1] + points[edge]) / 2 for edge in edges[1:-1]], points[0], points[-1])


def from_cuts(cuts: Sequence[float], low: float, high: float) -> Partition:
    """Trapezoids that cross at grade 0.5 on each cut point, with flanks as wide as the neighbouring cuts allow."""
    points = np.array([low, *cuts, high], dtype=float)
    reach = np.minimum(np.diff(points)[:-1], np.diff(points)[1:]) / 2
    corners = np.maximum.accumulate(np.column_stack([points[1:-1] - reach, points[1:-1] + reach]).ravel()).tolist()
    corners = [-inf, -inf, *corners, inf, inf]
    names = term_names(len(cuts) + 1)
    return {name: Trapezoid(*corners[2 * index : 2 * index + 4]) for index, name in enumerate(names)}


def multi_granular(partitions: Iterable[Mapping[str, FuzzySet]]) -> Partition:
    """Several partitions of one variable side by side. "low of 3" is the term "low" of the one with three terms."""
    return {f"{name} of {len(terms)}": term for terms in partitions for name, term in terms.items()}


def quantiles(values: ArrayLike, shares: ArrayLike, weights: ArrayLike | None = None) -> Floats:
    """Weighted quantiles of the values that are not NaN; none if all are."""
    x = np.asarray(values, dtype=float)
    order = np.argsort(x)[: np.count_nonzero(~np.isnan(x))]
    if not order.size:
        return np.empty(0)
    running = np.cumsum(np.ones(len(order)) if weights is None else np.asarray(weights, dtype=float)[order])
    return x[order[np.searchsorted(running, np.asarray(shares) * running[-1])]]


def _entropy(mass: Floats) -> Floats:
    """Class entropy along the last axis, times the total mass."""
    total = mass.sum(axis=-1, keepdims=True)
    return -(mass * np.log(np.divide(mass, total, out=np.ones_like(mass), where=mass > 0))).sum(axis=-1)


def _checked(n_terms: int) -> int:
    if not isinstance(n_terms, int | np.integer) or n_terms < 2:
        raise RuleError(f"n_terms must be a whole number of at least 2, not {n_terms!r}")
    return int(n_terms)
