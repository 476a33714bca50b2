"""A few labels and a finished classifier -> one that suits the labelled footage and still knows the rest.

The footage that the classifier learnt from is not at hand. What stands in for it is a pull of every number towards its
old value, so whatever the labels say nothing about stays as it was.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, log_softmax

from fuzzyrules import IntervalType2Classifier, RuleBase
from touchline.features import Table
from touchline.features.detectors import Detectors, side_by_side
from touchline.formats.labels import UNSURE
from touchline.learning.detectors import fit_detectors, questions_for
from touchline.learning.examples import Examples
from touchline.learning.lessons import Lessons
from touchline.learning.scenes import MAX_CONDITIONS, example_weights, rule_table
from touchline.scenes.classifier import SceneClassifier
from touchline.timeline import SCENES

Floats = NDArray[np.float64]

DETECTOR_PULL = 100.0
RULE_PULL = 3.0
NEW_RULES = 12
NEW_SHARE = 0.1
FLOOR = 0.02
BIAS = 1.0
PREFIX = "locally"


def adapt_scenes(start: SceneClassifier, lessons: Lessons) -> SceneClassifier:
    examples = lessons.for_scenes([*start.rules.classes, *lessons.classes])
    known = examples.scene != UNSURE
    own = [name for name in lessons.classes if name not in start.rules.classes]
    detectors = _moved(start.detectors, examples[known], own)
    table = rule_table(examples, detectors(examples.table))
    table, taught = {name: column[known] for name, column in table.items()}, examples[known]
    labelled = np.isin(taught.scene, lessons.classes) & np.isin(taught.match, lessons.matches)
    rules = start.rules
    if len(lessons.classes) > 1 and NEW_RULES:
        rules = _with_new_rules(rules, {name: column[labelled] for name, column in table.items()}, taught[labelled])
    rules = _reweighed(rules, table, taught)
    return SceneClassifier(rules.pruned(), detectors)


def _moved(start: Detectors, examples: Examples, own: list[str]) -> Detectors:
    weights = example_weights(examples)
    questions = questions_for([*own, *SCENES])
    values = side_by_side(examples.table, start.inputs).astype(float)
    mean, spread = values.mean(axis=0), values.std(axis=0) + 1e-3
    odds, scaled = values @ start.weights + start.bias, (values - mean) / spread
    slopes, bias = start.weights.copy(), start.bias.copy()
    for column, name in enumerate(start.names):
        yes, reads = np.isin(examples.scene, questions[name].yes), start.weights[:, column] != 0
        rows = yes | (np.isin(examples.scene, questions[name].no) if questions[name].no else True)
        if 0 < yes.sum() < rows.sum():
            step = _ridge(scaled[np.ix_(rows, reads)], odds[rows, column], yes[rows], weights[rows])
            slopes[reads, column] += step[:-1] / spread[reads]
            bias[column] += step[-1] - (step[:-1] / spread[reads]) @ mean[reads]
    moved = Detectors(start.names, start.inputs, slopes, bias)
    if not own:
        return moved
    added = fit_detectors(examples.table, examples.scene, weights, questions_for(own))
    return Detectors.from_dict(moved.to_dict() | added.to_dict())


def _ridge(values: Floats, odds: Floats, yes: NDArray[np.bool_], weights: Floats) -> Floats:
    values = np.column_stack([values, np.full(len(values), BIAS)])

    def cost(step: Floats) -> tuple[float, Floats]:
        moved = odds + values @ step
        loss = weights @ (np.logaddexp(0, moved) - yes * moved) + DETECTOR_PULL * step @ step / 2
        return loss, (weights * (expit(moved) - yes)) @ values + DETECTOR_PULL * step

    step = minimize(cost, np.zeros(values.shape[1]), jac=True, method="L-BFGS-B").x
    step[-1] *= BIAS
    return step


def _with_new_rules(old: RuleBase, table: Table, examples: Examples) -> RuleBase:
    learner = IntervalType2Classifier(max_rules=NEW_RULES, max_conditions=MAX_CONDITIONS, allow_missing=True)
    learner.fit(side_by_side(table, table), examples.scene, example_weights(examples), feature_names=list(table))
    new = learner.rules_.pruned()
    variables = {variable.name: variable for variable in old.inputs}
    for variable in new.inputs:
        terms = {f"{PREFIX} {name}": term for name, term in variable.terms.items()}
        kept = variables[variable.name].terms if variable.name in variables else {}
        variables[variable.name] = replace(variable, terms={**kept, **terms})
    scale = NEW_SHARE * old.strengths(table).max(axis=1).mean() / max(new.strengths(table).max(axis=1).mean(), 1e-9)
    rules = [
        _scaled(replace(rule, conditions=tuple((name, f"{PREFIX} {term}") for name, term in rule.conditions)), scale)
        for rule in new
    ]
    own = [name for name in new.classes if name not in old.classes]
    priors = (*old.output.shares.tolist(), *[float(old.output.shares.min())] * len(own))
    classes = replace(old.output, labels=(*old.classes, *own), priors=priors)
    return RuleBase(variables.values(), classes, [*old, *rules], old.t_norm)


def _reweighed(base: RuleBase, table: Table, examples: Examples) -> RuleBase:
    parts, weights = base.contributions(table), example_weights(examples)
    votes = np.array([[rule.then == name for name in base.classes] for rule in base], float)
    truth = examples.scene[:, None] == np.array(base.classes)
    floor = FLOOR * (parts @ votes).max(axis=1).mean()

    def cost(logs: Floats) -> tuple[float, Floats]:
        strengths = (parts * np.exp(logs)) @ votes + floor
        odds = log_softmax(np.log(strengths), axis=1)
        slopes = weights[:, None] * (np.exp(odds) - truth) / strengths
        loss = -weights @ (odds * truth).sum(axis=1) + RULE_PULL * logs @ logs / 2
        return loss, np.exp(logs) * (parts * (slopes @ votes.T)).sum(axis=0) + RULE_PULL * logs

    logs = minimize(cost, np.zeros(len(base)), jac=True, method="L-BFGS-B").x
    rules = [_scaled(rule, factor) for rule, factor in zip(base, np.exp(logs).tolist(), strict=True)]
    return RuleBase(base.inputs, base.output, rules, base.t_norm)


def _scaled(rule, factor):
    lower = None if rule.lower_support is None else rule.lower_support * factor
    return replace(rule, support=rule.support * factor, lower_support=lower)
