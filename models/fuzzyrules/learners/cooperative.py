"""COR and WCOR (Alcalá, Casillas, Cordón and Herrera, 2002), searched by simulated annealing."""

import numpy as np

from fuzzyrules.learners.cells import DROPPED, Cells, Solution
from fuzzyrules.learners.examples import Indices
from fuzzyrules.learners.weights import MIN_WEIGHT, best_weights
from fuzzyrules.sets import Floats

CELL_VISITS = 2000  # the annealing's budget: a small grid spends it on restarts, a large one on one run
MAX_RUNS = 6
MIN_SWEEPS, MAX_SWEEPS = 3, 20
HOT, COLD = 0.2, 0.002  # first and last temperature, as shares of the mean error of a cell
POLISHES = 3  # rounds of greedy choices and fitted weights at the end of a run
TRIAL_WEIGHTS = np.array([MIN_WEIGHT, 0.01, 0.03, 0.1, 0.2, 0.4, 0.7, 1.0])


def anneal(cells: Cells, rng: np.random.Generator, *, weighted: bool) -> tuple[Indices, Floats]:
    """The choices, and with `weighted` the weights, that give the whole base the least error found."""
    sweeps = int(np.clip(CELL_VISITS // len(cells), MIN_SWEEPS, MAX_SWEEPS))
    runs = int(np.clip(CELL_VISITS // (sweeps * len(cells)), 1, MAX_RUNS))
    solutions, errors = [], []
    for _ in range(runs):
        solutions.append(_run(cells, sweeps, weighted, rng))
        errors.append(float(cells.error(*solutions[-1])))
        if np.isclose(errors, min(errors), rtol=1e-4, atol=0).sum() > 1:  # two runs agree on the best
            break
    return solutions[int(np.argmin(errors))]


def _run(cells: Cells, sweeps: int, weighted: bool, rng: np.random.Generator) -> tuple[Indices, Floats]:
    solution = Solution(cells, np.array([rng.choice(terms[:-1]) for terms in cells.candidates]), np.ones(len(cells)))
    for heat in np.geomspace(HOT, COLD, sweeps):
        _sweep(solution, heat * float(cells.error(solution.choices, solution.weights)) / len(cells), weighted, rng)
    for _ in range(POLISHES):
        _sweep(solution, 0.0, weighted, rng)
        if weighted and (kept := np.flatnonzero(solution.choices != DROPPED)).size:
            firing, weights = cells.firing[kept], solution.weights
            outputs = np.repeat(cells.peaks[solution.choices[kept]], np.diff(firing.indptr))
            weights[kept] = best_weights(firing, outputs, cells.examples, weights[kept])
            solution = Solution(cells, solution.choices, weights)
    return solution.choices, solution.weights


def _sweep(solution: Solution, temperature: float, weighted: bool, rng: np.random.Generator) -> None:
    """Redraw every cell in turn from the Boltzmann distribution over its options. A tie goes to dropping the rule."""
    for cell in rng.permutation(len(solution.cells)):
        terms = solution.cells.candidates[cell][::-1]
        trials = np.append(solution.weights[cell], TRIAL_WEIGHTS) if weighted else np.ones(1)
        choices, weights = np.repeat(terms, len(trials)), np.tile(trials, len(terms))
        best = (solution.errors(cell, choices, weights) - temperature * rng.gumbel(size=len(choices))).argmin()
        solution.set(cell, choices[best], weights[best])
