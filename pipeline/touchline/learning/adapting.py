"""A few labels and a finished classifier -> one that suits the labelled footage and still knows the rest.

The footage that the classifier learnt from is not at hand. What stands in for it is a pull of every number towards its
old value, so whatever the labels say nothing about stays much as it was.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from fuzzyrules import Classes, RuleBase
from fuzzyrules.rules import Rule
from fuzzyrules.sets import Floats
from touchline.features import FEATURES, Table
from touchline.features.detectors import Detectors, side_by_side
from touchline.formats.labels import UNSURE
from touchline.learning.detectors import QUESTIONS, fit_detectors, questions_for, spread_of
from touchline.learning.examples import MADE, Examples
from touchline.learning.lessons import Lessons, labels_and_answers
from touchline.learning.rule_loss import log_loss
from touchline.learning.scenes import example_weights, rule_table, scene_learner
from touchline.learning.scores import Score
from touchline.scenes.classifier import SceneClassifier

STRANGE = 0.7  # Accuracy. On ordinary match footage, a model that never saw its kind scores more.
FEW_FRAMES = 5  # So few mistakes show nothing.
TRUSTS = (1.0, 0.1, 0.03, 0.005)  # Factors on the pulls, tried in turn on strange footage and new classes.
AGREEMENT = 0.8  # The accuracy on the labels at which that stops. Labels themselves agree little better.
DETECTOR_PULL = 400.0  # In examples, on the weights of standardized inputs.
RULE_PULL = 1500.0  # In examples, on the log of each old rule's support.
NEW_RULE_PULL = 1.0  # The same for a new rule, whose first support is only a guess.
NEW_RULES = 16  # At most.
PREFIX = "locally"  # Before the terms of new rules, which are placed on the labelled footage alone.


def adapt_scenes(start: SceneClassifier, lessons: Lessons) -> SceneClassifier:
    """Move `start` a little towards the labels, or as far as it takes where it gets them badly wrong."""
    examples = lessons.for_scenes([*start.rules.classes, *lessons.classes])
    own = [name for name in lessons.classes if name not in start.rules.classes]
    strange = is_strange(Score.of(*labels_and_answers(start, lessons, lessons.matches)))
    for trust in TRUSTS:
        classifier = _adapted(start, examples, own, trust)
        labels, answers = labels_and_answers(classifier, lessons, lessons.matches)
        # A class of the user's own must win its frames from the scene that had them, however few they are.
        judged = [labels == name for name in own] + [np.ones(len(labels), bool)] * strange
        if all((labels == answers)[rows].mean() >= AGREEMENT for rows in judged):
            break
    return classifier


def is_strange(score: Score) -> bool:
    """Whether a classifier gets so much wrong that it must give up some of what it knows."""
    return score.accuracy < STRANGE and score.count - int(score.confusion.trace()) > FEW_FRAMES


def _adapted(start: SceneClassifier, examples: Examples, own: list[str], trust: float) -> SceneClassifier:
    """Move the detectors, add rules, and weigh all rules again."""
    known = examples.scene != UNSURE
    taught = examples[known]
    weights = example_weights(taught)
    weights /= weights[taught.match != MADE].mean()  # Few labels stay few, however many drawings stand beside them.
    detectors = _moved(start.detectors, taught, weights / trust)
    if own:
        added = fit_detectors(taught.table, taught.scene, weights, questions_for(own))
        detectors = Detectors.from_dict(detectors.to_dict() | added.to_dict())
    table = {name: column[known] for name, column in rule_table(examples, detectors(examples.table)).items()}
    features = {name for name in examples.table if not FEATURES[name].built_in}
    rules = start.rules
    if own or features or trust < 1:
        learner = scene_learner().set_params(max_rules=NEW_RULES)
        new = learner.fit(side_by_side(table, table), taught.scene, weights, feature_names=list(table)).rules_
        # While the old rules are trusted, rules from so few labels are worth having only for what those cannot say.
        wanted = [rule for rule in new if trust < 1 or rule.then in own or features & set(dict(rule.conditions))]
        scale = _sharpness(new) / _sharpness(rules)
        rules = _extended(rules, new, [_scaled(rule, scale) for rule in wanted], own)
    pulls = np.where(np.arange(len(rules)) < len(start.rules), RULE_PULL * trust, NEW_RULE_PULL)
    return SceneClassifier(_reweighed(rules, table, taught.scene, weights, pulls).pruned(), detectors)


def _moved(start: Detectors, examples: Examples, weights: Floats) -> Detectors:
    """A detector stays as it is unless the examples hold both of its answers."""
    values = side_by_side(examples.table, start.inputs).astype(float)
    odds, spread = values @ start.weights + start.bias, spread_of(values)
    slopes, bias = start.weights.copy(), start.bias.copy()
    for column, question in enumerate(QUESTIONS[name] for name in start.names):
        rows, yes = question.about(examples.scene)
        reads = start.weights[:, column] != 0
        if 0 < yes.sum() < rows.sum():
            part = values[np.ix_(rows, reads)]
            mean = np.average(part, axis=0, weights=weights[rows])
            step, shift = _ridge((part - mean) / spread[reads], odds[rows, column], yes[rows], weights[rows])
            slopes[reads, column] += step / spread[reads]
            bias[column] += shift - (step / spread[reads]) @ mean
    return Detectors(start.names, start.inputs, slopes, bias)


def _ridge(values: Floats, odds: Floats, yes: NDArray[np.bool_], weights: Floats) -> tuple[Floats, float]:
    """The slopes and the intercept of a logistic regression that starts from these log odds."""
    values = np.column_stack([values, np.ones(len(values))])

    def cost(step: Floats) -> tuple[float, Floats]:
        moved = odds + values @ step
        loss = weights @ (np.logaddexp(0, moved) - yes * moved) + DETECTOR_PULL * step @ step / 2
        return float(loss), (weights * (expit(moved) - yes)) @ values + DETECTOR_PULL * step

    step = minimize(cost, np.zeros(values.shape[1]), jac=True, method="L-BFGS-B").x
    return step[:-1], float(step[-1])


def _extended(old: RuleBase, new: RuleBase, rules: list[Rule], own: list[str]) -> RuleBase:
    """The old base with these rules of the new one, and the classes `own`."""
    rules = [
        replace(rule, conditions=tuple((name, f"{PREFIX} {term}") for name, term in rule.conditions)) for rule in rules
    ]
    used = {condition for rule in rules for condition in rule.conditions}
    variables = {variable.name: variable for variable in old.inputs}
    for variable in new.inputs:
        terms = {f"{PREFIX} {name}": term for name, term in variable.terms.items()}
        terms = {name: term for name, term in terms.items() if (variable.name, name) in used}
        kept = variables[variable.name].terms if variable.name in variables else {}
        variables[variable.name] = replace(variable, terms={**kept, **terms})
    assert isinstance(old.output, Classes)
    priors = (*old.output.shares.tolist(), *[float(old.output.shares.min())] * len(own))
    classes = replace(old.output, labels=(*old.classes, *own), priors=priors)
    return RuleBase([each for each in variables.values() if each.terms], classes, [*old, *rules], old.t_norm)


def _reweighed(base: RuleBase, table: Table, scenes: NDArray[np.str_], weights: Floats, pulls: Floats) -> RuleBase:
    """The same rules with the supports under which the labels are likeliest."""
    misfit = log_loss(base, base.contributions(table) * _sharpness(base), scenes, weights)

    def cost(logs: Floats) -> tuple[float, Floats]:
        loss, slope = misfit(np.exp(logs))
        return loss + float(pulls @ logs**2) / 2, np.exp(logs) * slope + pulls * logs

    logs = minimize(cost, np.zeros(len(base)), jac=True, method="L-BFGS-B").x
    rules = [_scaled(rule, factor) for rule, factor in zip(base, np.exp(logs).tolist(), strict=True)]
    return RuleBase(base.inputs, base.output, rules, base.t_norm)


def _sharpness(base: RuleBase) -> float:
    """The log odds that a unit of strength is worth."""
    assert isinstance(base.output, Classes) and base.output.calibration
    return base.output.calibration.sharpness


def _scaled(rule: Rule, factor: float) -> Rule:
    lower = rule.lower_support and rule.lower_support * factor
    return replace(rule, support=rule.support * factor, lower_support=lower)
