"""Operators that combine grades or evidence along an axis.

Weights are non-negative, one for each entry along the axis (or an array that broadcasts against the values), and are
scaled to sum to 1. `waa` is the operator to use unless there is a reason for another.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from fuzzyrules.errors import RuleError
from fuzzyrules.sets import Floats, Trapezoid


def maximum(a: ArrayLike, axis: int = -1) -> Floats:
    """The greatest value."""
    return _values(a, axis).max(axis=-1)


def minimum(a: ArrayLike, axis: int = -1) -> Floats:
    """The least value."""
    return _values(a, axis).min(axis=-1)


def arithmetic_mean(a: ArrayLike, axis: int = -1) -> Floats:
    """AA: `sum(a) / n`."""
    return waa(a, None, axis)


def geometric_mean(a: ArrayLike, axis: int = -1) -> Floats:
    """`prod(a) ** (1 / n)`."""
    return wga(a, None, axis)


def waa(a: ArrayLike, weights: ArrayLike | None = None, axis: int = -1) -> Floats:
    """Weighted arithmetic average: `sum(w * a)`."""
    return (_values(a, axis) * _weights(weights, a, axis)).sum(axis=-1)


def wga(a: ArrayLike, weights: ArrayLike | None = None, axis: int = -1) -> Floats:
    """Weighted geometric average: `prod(a ** w)`."""
    return (_non_negative(_values(a, axis)) ** _weights(weights, a, axis)).prod(axis=-1)


def owa(a: ArrayLike, weights: ArrayLike, axis: int = -1) -> Floats:
    """Ordered weighted average (Yager, 1988): `sum(w * b)`, with `b` the values from large to small."""
    return (-np.sort(-_values(a, axis)) * _weights(weights, a, axis)).sum(axis=-1)


def gowa(a: ArrayLike, weights: ArrayLike, p: float, axis: int = -1) -> Floats:
    """Generalised OWA (Yager, 2004): `sum(w * b ** p) ** (1 / p)`, and at `p = 0` its limit, `prod(b ** w)`."""
    b, w = -np.sort(-_non_negative(_values(a, axis))), _weights(weights, a, axis)
    if p == 0:
        return (b**w).prod(axis=-1)
    # Dividing by the value that dominates the sum keeps large powers finite.
    lead = np.where(w > 0, b, 0).max(axis=-1) if p > 0 else np.where(w > 0, b, np.inf).min(axis=-1)
    with np.errstate(divide="ignore", invalid="ignore"):
        ratios = np.where((w > 0) & (lead[..., None] != 0), b / lead[..., None], 1)
    return lead * (w * ratios**p).sum(axis=-1) ** (1 / p)


def iowa(a: ArrayLike, weights: ArrayLike, order_by: ArrayLike, axis: int = -1) -> Floats:
    """Induced OWA (Yager and Filev, 1999): OWA with the values in falling order of `order_by`.

    Values whose `order_by` is tied are replaced by their mean, so the order in which sources come does not matter.
    """
    values, keys = np.broadcast_arrays(_values(a, axis), _along(order_by, a, axis))
    order = np.argsort(-keys, kind="stable")
    values, keys = np.take_along_axis(values, order, -1), np.take_along_axis(keys, order, -1)
    starts = np.ones(keys.shape, dtype=bool)
    starts[..., 1:] = keys[..., 1:] != keys[..., :-1]
    ties = starts.cumsum() - 1
    means = (np.bincount(ties, values.ravel()) / np.bincount(ties))[ties].reshape(keys.shape)
    return (means * _weights(weights, a, axis)).sum(axis=-1)


def wowa(a: ArrayLike, weights: ArrayLike, source_weights: ArrayLike, axis: int = -1) -> Floats:
    """Weighted OWA (Torra, 1997): `weights` go with the ranks and `source_weights` with the sources."""
    b, p = _ranked(a, source_weights, axis)
    w = _weights(weights, a, axis)
    if w.ndim != 1:
        raise RuleError("wowa takes one list of weights for the ranks")
    quantified = np.interp(p.cumsum(axis=-1), np.linspace(0, 1, len(w) + 1), np.append(0, w.cumsum()))
    return (np.diff(quantified, prepend=0) * b).sum(axis=-1)


def wosa(a: ArrayLike, weights: ArrayLike, source_weights: ArrayLike, axis: int = -1) -> Floats:
    """Weighted order-statistic average: `sum(w * p * b) / sum(w * p)`, with `p` the sources' weights in `b`'s order.

    It is OWA when the sources weigh the same and WAA when the ranks do. The normalised product of the two weights
    is the form of Engemann, Filev and Yager's immediate probabilities (1996). Where no value has both a rank and a
    source of any weight, it is WAA.
    """
    b, p = _ranked(a, source_weights, axis)
    joint = p * _weights(weights, a, axis)
    joint = np.where(joint.sum(axis=-1, keepdims=True) > 0, joint, p)
    return (joint * b).sum(axis=-1) / joint.sum(axis=-1)


def interval_average(
    values: tuple[ArrayLike, ArrayLike], weights: tuple[ArrayLike, ArrayLike], axis: int = -1
) -> tuple[Floats, Floats]:
    """The least and the greatest weighted mean when values and weights are intervals, each given as (low, high).

    These are Karnik and Mendel's end points, found by trying every switch point at once and not by iterating.
    """
    low, high = _values(values[0], axis), _values(values[1], axis)
    light, heavy = (_non_negative(_along(bound, values[0], axis)) for bound in weights)
    if low.shape != high.shape or np.any(low > high) or np.any(light > heavy) or not np.all(heavy.sum(axis=-1) > 0):
        raise RuleError("each interval must run from low to high, and some weight must be able to exceed 0")
    return _least_mean(low, light, heavy), -_least_mean(-high, light, heavy)


def fwa(
    values: Sequence[Trapezoid], weights: Sequence[Trapezoid], alphas: ArrayLike = (0, 0.25, 0.5, 0.75, 1)
) -> Floats:
    """Fuzzy weighted average of fuzzy numbers: its cut (low, high) at each of `alphas`, of shape (alphas, 2).

    An interval is `Trapezoid(low, low, high, high)`. For arrays of intervals, use `interval_average`.
    """
    levels = np.asarray(alphas, dtype=float).reshape(-1, 1)
    if not np.all((levels >= 0) & (levels <= 1)):
        raise RuleError("alphas must be from 0 to 1")

    def cuts(numbers: Sequence[Trapezoid]) -> tuple[Floats, Floats]:
        corners = np.array([(each.left, each.start, each.end, each.right) for each in numbers]).reshape(-1, 4).T
        if not np.isfinite(corners).all():
            raise RuleError("a fuzzy number must have finite ends")
        left, start, end, right = corners
        return np.minimum(left + levels * (start - left), start), np.maximum(right - levels * (right - end), end)

    return np.column_stack(interval_average(cuts(values), cuts(weights)))


def _least_mean(values: Floats, light: Floats, heavy: Floats) -> Floats:
    """The mean is least when the values up to some rank take their heavy weights, and the rest their light ones."""
    values, light, heavy = np.broadcast_arrays(values, light, heavy)
    order = np.argsort(values)
    values, light, heavy = (np.take_along_axis(each, order, -1) for each in (values, light, heavy))
    totals = light.sum(axis=-1, keepdims=True) + (heavy - light).cumsum(axis=-1)
    sums = (light * values).sum(axis=-1, keepdims=True) + ((heavy - light) * values).cumsum(axis=-1)
    return np.divide(sums, totals, out=np.full(sums.shape, np.inf), where=totals > 0).min(axis=-1)


def _ranked(a: ArrayLike, source_weights: ArrayLike, axis: int) -> tuple[Floats, Floats]:
    """Values from large to small, and their sources' weights. Of equal values, the weightier source ranks first."""
    values, p = np.broadcast_arrays(_values(a, axis), _weights(source_weights, a, axis))
    order = np.lexsort((-p, -values))
    return np.take_along_axis(values, order, -1), np.take_along_axis(p, order, -1)


def _values(a: ArrayLike, axis: int) -> Floats:
    """The values, with the axis to combine moved last."""
    values = np.moveaxis(np.atleast_1d(np.asarray(a, dtype=float)), axis, -1)
    if not values.shape[-1]:
        raise RuleError("there are no values to aggregate")
    return values


def _along(companion: ArrayLike, a: ArrayLike, axis: int) -> Floats:
    """Weights or keys, laid out as `_values` lays out `a`."""
    array, count = np.asarray(companion, dtype=float), _values(a, axis).shape[-1]
    if array.ndim > 1:
        array = np.moveaxis(np.broadcast_to(array, np.shape(a)), axis, -1)
    if array.shape[-1:] != (count,):
        raise RuleError(f"expected {count} weights or keys, one for each value along the axis")
    return array


def _weights(weights: ArrayLike | None, a: ArrayLike, axis: int) -> Floats:
    w = np.ones(_values(a, axis).shape[-1]) if weights is None else _non_negative(_along(weights, a, axis))
    totals = w.sum(axis=-1, keepdims=True)
    if not np.all(np.isfinite(totals) & (totals > 0)):
        raise RuleError("weights must be finite, and not all 0")
    return w / totals


def _non_negative(array: Floats) -> Floats:
    if np.any(array < 0):
        raise RuleError("weights, and the values of a geometric or power mean, must not be negative")
    return array
