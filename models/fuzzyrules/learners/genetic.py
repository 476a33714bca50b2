"""The genetic algorithm that Alcalá, Casillas, Cordón and Herrera (2002) published for WCOR."""

import numpy as np

from fuzzyrules.learners.cells import Cells
from fuzzyrules.learners.examples import Indices
from fuzzyrules.sets import Floats

POPULATION = 61
CROSSOVER_CHANCE = 0.6  # for each pair
MUTATION_CHANCE = 0.2  # for each individual
BLEND = 0.35  # `a` of the max-min-arithmetical crossover
BEST_RANK_OFFSPRING = 1.75  # expected copies of the best individual under linear ranking; the worst gets 2 minus this


def evolve(cells: Cells, generations: int, rng: np.random.Generator) -> tuple[Indices, Floats]:
    """The best choices and weights after `generations`. The best individual so far always survives."""
    choices = np.column_stack([rng.choice(options, POPULATION) for options in cells.candidates])
    weights = rng.random(choices.shape)
    weights[0] = 1
    errors = cells.error(choices, weights)
    for _ in range(generations):
        best = errors.argmin()
        elite = choices[best], weights[best], errors[best]
        parents = _select(errors, rng)
        choices, weights = choices[parents], weights[parents]
        _cross(cells, choices, weights, rng)
        _mutate(cells, choices, weights, rng)
        errors = cells.error(choices, weights)
        worst = errors.argmax()
        choices[worst], weights[worst], errors[worst] = elite
    return choices[errors.argmin()], weights[errors.argmin()]


def blend_weights(p: Floats, q: Floats) -> Floats:
    """The four children of the max-min-arithmetical crossover, along a new first axis."""
    return np.stack([BLEND * p + (1 - BLEND) * q, BLEND * q + (1 - BLEND) * p, np.minimum(p, q), np.maximum(p, q)])


def _select(errors: Floats, rng: np.random.Generator) -> Indices:
    """Baker's stochastic universal sampling by rank, in random order."""
    expected = np.linspace(BEST_RANK_OFFSPRING, 2 - BEST_RANK_OFFSPRING, POPULATION)
    ranks = np.searchsorted(expected.cumsum()[:-1], rng.random() + np.arange(POPULATION))
    return rng.permutation(np.argsort(errors)[ranks])


def _cross(cells: Cells, choices: Indices, weights: Floats, rng: np.random.Generator) -> None:
    """Pair two-point children of the choices with the four blends of the weights. The best two replace the parents."""
    first = 2 * np.flatnonzero(rng.random(POPULATION // 2) < CROSSOVER_CHANCE)
    second, genes, pairs = first + 1, np.arange(len(cells)), np.arange(len(first))
    start, end = np.sort(rng.integers(0, len(cells) + 1, (2, len(first), 1)), axis=0)
    swapped = (start <= genes) & (genes < end)
    crossed = np.where(swapped, [choices[second], choices[first]], [choices[first], choices[second]])
    child_choices = np.repeat(crossed, 4, axis=0)
    child_weights = np.tile(blend_weights(weights[first], weights[second]), (2, 1, 1))
    errors = cells.error(child_choices.reshape(-1, len(cells)), child_weights.reshape(-1, len(cells)))
    for parents, children in zip((first, second), np.argsort(errors.reshape(8, -1), axis=0)[:2], strict=True):
        choices[parents], weights[parents] = child_choices[children, pairs], child_weights[children, pairs]


def _mutate(cells: Cells, choices: Indices, weights: Floats, rng: np.random.Generator) -> None:
    """Give one cell of some individuals another candidate and a new weight."""
    for individual in np.flatnonzero(rng.random(POPULATION) < MUTATION_CHANCE):
        cell = rng.integers(len(cells))
        others = cells.candidates[cell][cells.candidates[cell] != choices[individual, cell]]
        choices[individual, cell], weights[individual, cell] = others[rng.integers(len(others))], rng.random()
