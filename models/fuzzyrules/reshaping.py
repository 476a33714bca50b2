"""Changes to a variable's terms that keep their names true. The moves run from -1 to 1, and 0 changes nothing."""

from dataclasses import astuple, replace

import numpy as np

from fuzzyrules.errors import RuleError
from fuzzyrules.sets import Floats, FuzzySet, Gaussian, IntervalSet, Sigmoid, Term, Trapezoid, bounds
from fuzzyrules.variables import Variable

REACH = 0.49  # of the way to the next landmark, so that two which move towards each other never meet


def landmarks(variable: Variable) -> Floats:
    """The distinct landmarks of a numeric variable's terms, in order."""
    shapes = [] if variable.categorical else [side for term in variable.terms.values() for side in bounds(term)]
    return np.unique([point for shape in shapes for point in shape.landmarks])


def warped(variable: Variable, moves: Floats) -> Variable:
    """The variable with each landmark moved. Terms that shared a landmark still do, and all keep their order."""
    if len(old := landmarks(variable)) < 2 or not moves.any():
        return variable
    gaps = np.pad(np.diff(old), 1, mode="edge")
    new = dict(
        zip(old.tolist(), (old + REACH * moves * np.where(moves < 0, gaps[:-1], gaps[1:])).tolist(), strict=True)
    )

    def moved(shape: FuzzySet) -> FuzzySet:
        if isinstance(shape, Trapezoid):
            return Trapezoid(*(new.get(point, point) for point in astuple(shape)))
        low, centre, high = shape.landmarks
        if isinstance(shape, Gaussian):
            return Gaussian(new[centre], shape.sigma * (new[high] - new[low]) / (high - low))
        return Sigmoid(new[centre], shape.slope) if isinstance(shape, Sigmoid) else shape

    terms = {
        name: IntervalSet(moved(term.upper), moved(term.lower)) if isinstance(term, IntervalSet) else moved(term)
        for name, term in variable.terms.items()
    }
    return replace(variable, terms=terms)


def blurred(variable: Variable, footprint: float) -> Variable:
    """The variable with a footprint about each of its type-1 terms. Categories stay crisp."""
    if variable.categorical:
        return variable
    terms = {
        name: term if isinstance(term, IntervalSet) else IntervalSet.around(term, footprint)
        for name, term in variable.terms.items()
    }
    return replace(variable, terms=terms)


def rebanded(variable: Variable, move: float) -> Variable:
    """The variable with the footprints of its type-2 terms scaled by `1 + move`."""

    def pushed(shape: FuzzySet, other: FuzzySet) -> FuzzySet:
        kind = next(
            (kind for kind in (Trapezoid, Gaussian, Sigmoid) if isinstance(shape, kind) and isinstance(other, kind)),
            None,
        )
        if kind is None:
            raise RuleError("a footprint can be tuned only between two functions of the same shape")
        pairs = zip(vars(shape).values(), vars(other).values(), strict=True)
        points = [own if own == far else own + move * (own - far) / 2 for own, far in pairs]
        if kind is Trapezoid and points[1] > points[2]:
            points[1] = points[2] = shape.peak
            points[0], points[3] = min(points[0], shape.peak), max(points[3], shape.peak)
        return kind(*points)

    def scaled(term: Term) -> Term:
        if isinstance(term, IntervalSet) and move:
            return IntervalSet(pushed(term.upper, term.lower), pushed(term.lower, term.upper))
        return term

    return replace(variable, terms={name: scaled(term) for name, term in variable.terms.items()})
