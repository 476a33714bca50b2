"""One rule for each fuzzy c-means cluster (Bezdek, 1981) of the inputs and the output together."""

from dataclasses import replace

import numpy as np
from scipy.spatial.distance import cdist, pdist
from sklearn.cluster import kmeans_plusplus

from fuzzyrules.learners.examples import Examples
from fuzzyrules.learners.linear import standardised
from fuzzyrules.outputs import Quantity
from fuzzyrules.partitions import Partition, term_names
from fuzzyrules.rulebase import RuleBase
from fuzzyrules.rules import Condition, Rule
from fuzzyrules.sets import Floats, Gaussian

MAX_CLUSTERS = 10  # the most that the validity index is asked about
MAX_ITERATIONS = 150
TOLERANCE = 1e-4  # the move of a centre, in standard deviations, below which it has settled
MIN_SIGMA = 0.05  # in standard deviations of the column, for a cluster whose examples all share a value
MIN_PURITY = 0.9  # the share of a cluster that one category must hold to become a condition


def cluster(points: Floats, weights: Floats, n_clusters: int, fuzziness: float, seed: int) -> tuple[Floats, Floats]:
    """The centres, and each point's membership of each, of shape (points, clusters)."""
    centres, _ = kmeans_plusplus(points, n_clusters, sample_weight=weights, random_state=seed)
    for _ in range(MAX_ITERATIONS):
        distances = np.maximum(cdist(points, centres, "sqeuclidean"), 1e-12)
        closeness = (distances.min(axis=1, keepdims=True) / distances) ** (1 / (fuzziness - 1))
        memberships = closeness / closeness.sum(axis=1, keepdims=True)
        mass = memberships**fuzziness * weights[:, None]
        previous, centres = centres, mass.T @ points / mass.sum(axis=0)[:, None]
        if np.abs(centres - previous).max() < TOLERANCE:
            break
    return centres, memberships


def xie_beni(points: Floats, centres: Floats, mass: Floats) -> float:
    """Xie and Beni's validity index (1991), up to a constant: scatter over separation, so less is better."""
    separation = pdist(centres, "sqeuclidean").min(initial=np.inf)
    return float((mass * cdist(points, centres, "sqeuclidean")).sum() / max(separation, 1e-12))


def cluster_rules(
    examples: Examples, output: str, n_clusters: int | None, fuzziness: float, t_norm: str, seed: int
) -> RuleBase:
    """Rules whose Gaussian terms are the clusters' means and deviations along each variable."""
    columns = list(zip(examples.variables, examples.values.T, strict=True))
    numbers = np.column_stack([*(x for variable, x in columns if not variable.categorical), examples.targets])
    indicators = [x == code for variable, x in columns for code in range(len(variable.terms))]
    points = np.column_stack([standardised(numbers, examples.weights)[0], *indicators])
    counts = [n_clusters] if n_clusters else range(2, max(2, min(MAX_CLUSTERS, int(len(points) ** 0.5))) + 1)
    found = [cluster(points, examples.weights, min(count, len(points)), fuzziness, seed) for count in counts]
    masses = [(centres, memberships**fuzziness * examples.weights[:, None]) for centres, memberships in found]
    _, mass = min(masses, key=lambda each: xie_beni(points, *each))
    mass = mass / mass.sum(axis=0)

    inputs = []
    conditions: list[list[Condition]] = [[] for _ in mass.T]
    for variable, x in columns:
        names: list[str | None] = [None] * len(conditions)
        if variable.categorical:
            shares = mass.T @ (x[:, None] == np.arange(len(variable.terms)))
            names = [list(variable.terms)[row.argmax()] if row.max() >= MIN_PURITY else None for row in shares]
        elif np.ptp(x):
            terms, names[:] = _projected(x, mass)
            variable = replace(variable, terms=terms)
        inputs.append(variable)
        for premise, name in zip(conditions, names, strict=True):
            premise += [(variable.name, name)] if name is not None else []
    terms, verdicts = _projected(examples.targets, mass)
    rules = [Rule(tuple(premise), verdict) for premise, verdict in zip(conditions, verdicts, strict=True)]
    return RuleBase(inputs, Quantity(output, terms, examples.mean, nearest=True), rules, t_norm)


def _projected(x: Floats, mass: Floats) -> tuple[Partition, list[str]]:
    """The clusters' terms along one variable, from low to high, and the name of each cluster's term."""
    centres = x @ mass
    sigmas = np.maximum(np.sqrt(((x[:, None] - centres) ** 2 * mass).sum(axis=0)), MIN_SIGMA * (x.std() or 1.0))
    order, names = np.argsort(centres, kind="stable"), term_names(len(centres))
    terms: Partition = {
        name: Gaussian(float(centres[i]), float(sigmas[i])) for name, i in zip(names, order, strict=True)
    }
    return terms, [names[rank] for rank in np.argsort(order)]
