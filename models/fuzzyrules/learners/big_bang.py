"""Big Bang-Big Crunch (Erol and Eksin, 2006)."""

from collections.abc import Callable

import numpy as np

from fuzzyrules.sets import Floats


def big_bang_big_crunch(
    cost: Callable[[Floats], float], start: Floats, *, steps: int, population: int, rng: np.random.Generator
) -> Floats:
    """The point of least cost found in the box from -1 to 1. It is never worse than `start`.

    Each step scatters candidates about a centre, with a radius of 1 / step. The centre then moves to the best point
    so far, which may be the candidates' fitness-weighted mean.
    """
    centre, least = start, cost(start)
    for step in range(1, steps + 1):
        points = np.clip(centre + rng.standard_normal((population, len(start))) / step, -1, 1)
        costs = np.array([cost(point) for point in points])
        fitness = 1 / (1 + costs.argsort().argsort()) ** 2  # by rank, so that the cost's scale and sign do not matter
        mean = fitness @ points / fitness.sum()
        for point, value in (points[costs.argmin()], costs.min()), (mean, cost(mean)):
            if value < least:
                centre, least = point, value
    return centre
