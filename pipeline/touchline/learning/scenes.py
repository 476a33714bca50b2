"""Examples -> the scene classifier: detectors first, then fuzzy rules over them and the measured features."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.model_selection import StratifiedGroupKFold

from fuzzyrules import IntervalType2Classifier, Rule, RuleBase, Type1Classifier, yamlfile
from fuzzyrules.sets import Falling
from touchline.features import FEATURES, Table
from touchline.features.context import NO_PITCH
from touchline.features.detectors import Detectors, side_by_side
from touchline.formats.labels import UNSURE
from touchline.learning.detectors import QUESTIONS, WIDE, fit_detectors, questions_for
from touchline.learning.examples import Examples
from touchline.scenes.classifier import CONTEXT, PITCH, SceneClassifier, with_context

MAX_RULES, MAX_CONDITIONS = 80, 4  # What a person will still read. One rule is written, not learnt.
MIN_GAIN = 1.5e-4  # Mean log loss that a condition must earn. Less buys only fillers.
INNER_FOLDS = 5
CUES = Path(__file__).with_name("cues.yaml")
CUES_AT_HAND = 0.6  # With a smaller share of its cues among the features, a scene must make do with any.
ALIKE = 0.5  # n glances of one scene in one match count as n ** (1 - ALIKE): they mostly repeat one another.
BALANCE = 0.35  # From 0, scenes count as often as they occur, to 1, all alike.
RULE_BALANCE = 0.55  # The same for rules. Less loses the crowd and the bench to close-ups, and more the reverse.
BLANK = Falling(0.005, 0.02)  # Of `colour_variety`. One short word on a plain ground already has more.
SURROUNDINGS = (0.45, 0.45, 0.1)  # How often a copy gets each kind: see `rule_table`.
# Terms are placed by quantile, and `away_from_pitch` is nearly always 0. Unless copies show that up to this much means
# nothing, the least doubt about a dim pitch counts as "high".
SLIGHTLY_AWAY = 0.15
FEW = 0.02  # Added to a share that divides, so that a handful of examples never stands for a whole scene.
LEARNERS = {1: Type1Classifier, 2: IntervalType2Classifier}


def scene_learner(fuzzy_type: int = 2) -> Any:
    return LEARNERS[fuzzy_type](
        max_rules=MAX_RULES - 1, max_conditions=MAX_CONDITIONS, min_gain=MIN_GAIN, allow_missing=True
    )


def learn_scenes(examples: Examples, fuzzy_type: int = 2) -> SceneClassifier:
    detectors, table = learn_features(examples)
    known = examples.scene != UNSURE
    learner = scene_learner(fuzzy_type).set_params(cues=cues_among(table, set(examples.scene.tolist())))
    learner.fit(
        side_by_side(table, table)[known],
        examples.scene[known],
        sample_weight=rule_weights(examples[known]),
        feature_names=list(table),
    )
    return SceneClassifier(_with_blank_rule(learner.rules_).pruned(), detectors)


def _with_blank_rule(base: RuleBase) -> RuleBase:
    """A blank screen is `other` by definition. It is too rare to learn so, and has all the marks of a graphic."""
    if "colour_variety" not in base.variables or "other" not in base.classes:
        return base
    inputs = [
        replace(each, terms={"nil": BLANK, **each.terms}) if each.name == "colour_variety" else each
        for each in base.inputs
    ]
    strongest = max(sum(max(rule.factors) for rule in base if rule.then == scene) for scene in base.classes)
    blank = Rule((("colour_variety", "nil"),), "other", support=round(strongest))
    return RuleBase(inputs, base.output, [*base, blank], base.t_norm)


def cues_among(names: Collection[str], scenes: Collection[str]) -> dict[str, dict[str, str]]:
    """The conditions that each of our scenes may use. Users' own features and detectors may speak for any."""
    ours = {CONTEXT, *QUESTIONS, *(name for name, feature in FEATURES.items() if feature.built_in)}
    cues = {}
    for scene, ways in yamlfile.read(CUES).items():
        listed = {name: way for way, features in ways.items() for name in features}
        ways_at_hand = [way for name, way in listed.items() if name in names]
        if scene in scenes and len(ways_at_hand) >= CUES_AT_HAND * len(listed) and {"high", "low"} & set(ways_at_hand):
            cues[scene] = {name: listed.get(name, "any") for name in names if name in listed or name not in ours}
    return cues


def learn_features(examples: Examples) -> tuple[Detectors, Table]:
    """The detectors, and all that rules may use.

    A detector is too sure of the matches that it was fitted to. So each example's grades come from detectors fitted
    to other matches, and the rules learn how far to trust them on new footage.
    """
    known = examples.scene != UNSURE
    questions = questions_for(examples.scene[known].tolist())

    def fit(rows: NDArray[np.bool_]) -> Detectors:
        part = examples[rows & known]
        return fit_detectors(part.table, part.scene, example_weights(part), questions)

    detectors = fit(known)
    grades = detectors(examples.table)
    folds = fold_numbers(examples, INNER_FOLDS)
    for fold in np.unique(folds) if np.ptp(folds[known]) else ():
        others = fit(folds != fold)
        for column, (name, grade) in enumerate(others(examples[folds == fold].table).items()):
            if others.weights[:, column].any():
                grades[name][folds == fold] = grade
    return detectors, rule_table(examples, grades)


def rule_table(examples: Examples, grades: Table) -> Table:
    """The features that rules can use, given the detectors' grades."""
    table = {name: column for name, column in examples.table.items() if not FEATURES[name].profile} | grades
    real = examples.real
    seen = with_context({name: table[name][real] for name in grades}, examples.time[real], examples.file[real])
    if CONTEXT in seen:
        original = np.cumsum(real) - 1
        copied = (examples.scene == examples.scene[real][original]) & (examples.file == examples.file[real][original])
        # Copies take turns: no surroundings, as a still; their original's; or, for a wide view, a video that is all
        # like itself, as one from a fixed camera is. What was made into another scene has only itself as an original.
        alike = NO_PITCH(table[PITCH])
        inherited = np.where(copied, seen[CONTEXT][original], alike)
        choices = [np.zeros(len(real), np.float32), inherited, alike * np.isin(examples.scene, WIDE)]
        random = np.random.default_rng(0)
        turn = np.where(real, 1, random.choice(len(choices), len(real), p=SURROUNDINGS))
        slight = random.uniform(0, SLIGHTLY_AWAY, len(real)).astype(np.float32) * (~real & (turn > 0))
        table[CONTEXT] = np.maximum(np.choose(turn, choices), slight)
    return table


def example_weights(examples: Examples, balance: float = BALANCE) -> NDArray[np.float64]:
    """How much each labelled example counts. Their mean is 1."""
    scene = np.unique(examples.scene, return_inverse=True)[1]
    match = np.unique(examples.match, return_inverse=True)[1]
    cell = np.unique(match * (scene.max() + 1) + scene, return_inverse=True)[1]
    real = np.bincount(cell, examples.real)
    real = np.where(real > 0, real, np.bincount(cell) / 4)  # Four made pictures stand for one real one.
    weights = (real ** (1 - ALIKE) / np.bincount(cell))[cell]
    weights *= (np.bincount(scene, weights) ** -balance)[scene]
    return weights / weights.mean()


def rule_weights(examples: Examples) -> NDArray[np.float64]:
    """`example_weights`, evened so that every scene has the same share of examples with a feature missing.

    Some scenes are labelled mostly in stills. That motion could be measured at all must not speak against them.
    """
    weights, scene = example_weights(examples, RULE_BALANCE), np.unique(examples.scene, return_inverse=True)[1]
    whole = ~np.isnan(side_by_side(examples.table, examples.table)).any(axis=1)
    usual, own = np.average(whole, weights=weights), np.bincount(scene, weights * whole) / np.bincount(scene, weights)
    weights *= np.where(whole, usual / (own[scene] + FEW), (1 - usual) / (1 - own[scene] + FEW))
    return weights / weights.mean()


def fold_numbers(examples: Examples, count: int) -> NDArray[np.intp]:
    """Each example's fold: no match is in two, and each scene is spread over them as evenly as can be."""
    matches, match = np.unique(examples.match, return_inverse=True)
    if len(matches) <= count:
        return match
    folds = np.zeros(len(examples), np.intp)
    # Each row stands `count` times, as the splitter wants that many of every scene.
    rows = np.tile(np.arange(len(examples)), count)
    for fold, (_, held_out) in enumerate(StratifiedGroupKFold(count).split(rows, examples.scene[rows], match[rows])):
        folds[rows[held_out]] = fold
    return folds
