"""Labelled videos -> the replay rules.

Some tens of replays are too few to search for rules in: a search finds accidents. So the premises say what a viewer
goes by, and the labels decide how much each counts, or that it does not.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit

from fuzzyrules import Calibration, Classes, RuleBase
from touchline.errors import TouchlineError
from touchline.formats.labels import Label
from touchline.learning.examples import Examples
from touchline.learning.replays_order import MISTAKES
from touchline.learning.scenes import rule_table
from touchline.scenes.classifier import SceneClassifier
from touchline.scenes.replay_signs import CONTEXT, Signs, read_signs
from touchline.scenes.replay_takes import OFF, VIEWS, Takes
from touchline.scenes.replays import ReplayRules
from touchline.scenes.sequence import likeliest_runs
from touchline.timeline import Scene

PREMISES = Path(__file__).with_name("replays_premises.yaml")
COPIES = 12  # Of each video, each with other boundaries missed or misnamed. Every fourth is skimmed.
FEWEST_SECONDS, FEWEST_MATCHES = 120, 8  # Of replay. With less, the default model's rules are better.
LONGEST_SAY = 12.0  # Seconds. A longer take is no more evidence.
RIDGE = 1.0  # The pull of each weight towards 0, in takes.
FAINT = 0.05  # Log odds. A rule that counts less is left out.
MOTION = ("pan_speed", "tilt_speed", "action")


def learn_replays(
    examples: Examples, videos: Iterable[Sequence[Label]], scenes: SceneClassifier, fallback: ReplayRules | None = None
) -> ReplayRules:
    """Fit the rules to each video's rows and its glances among `examples`, as the classifier `scenes` sees them.

    With too few labelled replays the answer is `fallback`.
    """
    videos = list(videos)
    replays = [row for rows in videos for row in rows if row.replay == "yes" and row.status == "confirmed"]
    seconds, matches = sum(row.end - row.start for row in replays), len({row.match for row in replays})
    if fallback and (seconds < FEWEST_SECONDS or matches < FEWEST_MATCHES):
        return fallback
    parts = [
        part
        for rows in videos
        for part in _copies(examples[examples.real & (examples.file == str(rows[0].video))], rows, scenes)
    ]
    if not any(part["yes"].any() for part in parts):
        raise TouchlineError("the labels hold no replay to learn the replay rules from")
    return fit_rules({name: np.concatenate([part[name] for part in parts]) for name in parts[0]})


def fit_rules(signs: Signs) -> ReplayRules:
    """From the signs of takes, with the seconds of each that are labelled `yes` and `no`."""
    known = (signs["yes"] + signs["no"]).clip(1e-3)
    say = np.sqrt(known.clip(max=LONGEST_SAY) / LONGEST_SAY) * 2 / COPIES * (signs["view"] != VIEWS[OFF])
    weights = np.array([signs["no"], signs["yes"]]) / known * say
    every = RuleBase.load(PREMISES)
    alone = [rule for rule in every if not any(name in CONTEXT for name, _ in rule.conditions)]
    looks = RuleBase(every.inputs, every.output, alone, every.t_norm)
    return ReplayRules(_weighed(every, signs, weights), _weighed(looks, signs, _evened(weights, signs["view"])))


def _copies(examples: Examples, rows: Sequence[Label], classifier: SceneClassifier) -> Iterator[Signs]:
    """The signs of one video's takes, and how many seconds of each are labelled `yes` and `no`."""
    shots = [row for row in rows[1:] if row.transition != "none"]
    if not shots or not len(examples):
        return
    table = rule_table(examples, classifier.detectors(examples.table))
    odds, classes, end = classifier.rules.predict_proba(table), classifier.rules.classes, rows[-1].end
    still = {name: column for name, column in table.items() if name not in MOTION}
    random = Random(f"{end:.3f}")  # Neither a file's name nor the order of files changes the rules.
    for copy in range(COPIES):
        named = [(row.start, _mistaken(row.transition, random) if copy else row.transition) for row in shots]
        found = [(0.0, "start"), *(shot for shot in named if shot[1] != "none")]
        runs = likeliest_runs(examples.time, odds, classes, found, end)
        ends = [*(run.start for run in runs[1:]), end]
        takes = Takes.of([Scene(r.start, e, classes[r.scene], r.transition) for r, e in zip(runs, ends, strict=True)])
        skim = copy % 4 == 3
        signs = read_signs(takes, still if skim else table, examples.time, skim)
        yield signs | {answer: _labelled(takes, rows, answer) for answer in ("yes", "no")}


def _mistaken(transition: str, random: Random) -> str:
    chances = MISTAKES.transitions.get(transition, {"cut": 1.0})
    return random.choices(list(chances), list(chances.values()))[0]


def _labelled(takes: Takes, rows: Sequence[Label], answer: str) -> NDArray[np.float64]:
    return takes.overlap([(row.start, row.end) for row in rows if row.replay == answer and row.status == "confirmed"])


def _evened(weights: NDArray[np.float64], views: NDArray[np.str_]) -> NDArray[np.float64]:
    """Weights under which both answers count alike within each view, whose odds a whole match gives already."""
    view = np.unique(views, return_inverse=True)[1]
    totals = np.array([np.bincount(view, each) for each in weights]) + 1e-3
    return weights * np.sqrt(totals[::-1] / totals)[:, view]


def _weighed(base: RuleBase, signs: Signs, weights: NDArray[np.float64]) -> RuleBase:
    """Logistic regression on the rules' firing, in which no rule may count against its own class."""
    votes = base.firing(signs) * [1 if rule.then == "replay" else -1 for rule in base]
    live, replay = weights

    def loss(strengths: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = votes @ strengths
        misfit = (live + replay) @ np.logaddexp(0, odds) - replay @ odds
        slope = ((live + replay) * expit(odds) - replay) @ votes
        return misfit + RIDGE * strengths @ strengths / 2, slope + RIDGE * strengths

    strengths = minimize(loss, np.zeros(len(base)), jac=True, bounds=[(0, None)] * len(base)).x
    most = round(max(float(strengths.max()), FAINT), 2)
    rules = [
        replace(base[index], weight=min(round(float(strengths[index]) / most, 2), 1))
        for index in np.argsort(-strengths.round(2), kind="stable")
        if strengths[index] >= FAINT
    ]
    return RuleBase(
        base.inputs, Classes(tuple(base.classes), calibration=Calibration(most)), rules, base.t_norm
    ).pruned()
