"""Learning the story's rules from whole halves, both as labelled and as the pipeline would damage them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import RuleBase, Type1Classifier, WangMendelRegressor
from fuzzyrules.sets import Floats
from touchline.learning.damage import Damage, damaged
from touchline.learning.events_data import Half
from touchline.learning.events_weights import reweighed
from touchline.learning.replays_order import with_reactions
from touchline.story.breaks import find_breaks
from touchline.story.moments import BUILD_UP, notable
from touchline.story.rules import GOAL_BREAK, StoryRules, weigh
from touchline.story.track import Track
from touchline.timeline import Timeline

COPIES = 3  # Damaged copies of each half.
CLEAN_WEIGHT = 3  # The half as labelled counts as this many copies.
GOAL_RULES, INCIDENT_RULES = 60, 18  # At most.
GOAL_WEIGHT = 8  # Of a goal against another break while rules are searched for, which about balances the two.
GOAL_LIKE = 30.0  # Seconds until play settles. Of the breaks that are over sooner, the search sees one in `THINNING`.
THINNING = 8
CAUSE = (-10.0, 4.0)  # Seconds around a break's start in which its cause lies.
SHOTS = {"Shots on target", "Shots off target"}
CARDS = {"Yellow card", "Red card", "Yellow->red card"}
WORTH = {  # What a highlights editor would give for each action: the target that importance is learnt from.
    "Goal": 1.0,
    "Penalty": 0.4,
    "Red card": 0.4,
    "Yellow->red card": 0.4,
    "Shots on target": 0.2,
    "Shots off target": 0.15,
    "Yellow card": 0.12,
    "Offside": 0.08,
    "Foul": 0.05,
}
IMPORTANCE_INPUTS = ("goal_evidence", "chance")


@dataclass(frozen=True)
class Examples:
    """A row for each break."""

    measures: dict[str, Floats]
    kind: NDArray[np.str_]  # goal, chance, foul or other.
    worth: Floats
    clean: NDArray[np.bool_]
    match: NDArray[np.str_]

    def where(self, rows: NDArray[np.bool_]) -> "Examples":
        measures = {name: values[rows] for name, values in self.measures.items()}
        return Examples(measures, self.kind[rows], self.worth[rows], self.clean[rows], self.match[rows])

    def of(self, matches: Sequence[str]) -> "Examples":
        return self.where(np.isin(self.match, matches))


def as_reported(half: Half, damage: Damage, random: Random) -> Timeline:
    """The half as the pipeline might report it: with its idea of a replay, and with its mistakes."""
    return damaged(with_reactions(half.timeline), damage, random)


def gather(halves: Iterable[Half], damage: Damage, copies: int = COPIES) -> Examples:
    """The breaks of each half and of its damaged copies. A break that overlaps a goal's own is left out."""
    tables, rows = [], []
    for half in halves:
        random = Random(half.timeline.video)
        for timeline in [half.timeline, *(as_reported(half, damage, random) for _ in range(copies))]:
            breaks = find_breaks(Track(timeline.scenes))
            kept, own = np.ones(len(breaks.start), dtype=bool), np.zeros(len(breaks.start), dtype=bool)
            for goal in half.goals:
                near = np.flatnonzero((breaks.start - BUILD_UP["goal"] <= goal) & (goal <= breaks.end))
                kept[near] = False
                own[near[np.argsort(np.abs(breaks.start[near] - goal))[:1]]] = True
            kept |= own
            tables.append({name: values[kept] for name, values in breaks.measures.items()})
            for start, end, scored in zip(breaks.start[kept], breaks.end[kept], own[kept], strict=True):
                actions = {"Goal"} if scored else causes(half, start, end) - {"Goal"}
                worth = max((WORTH.get(name, 0.0) for name in actions), default=0.0)
                rows.append((kind_of(actions), worth, timeline is half.timeline, half.match))
    measures = {name: np.concatenate([table[name] for table in tables]) for name in tables[0]}
    return Examples(measures, *(np.array(column) for column in zip(*rows, strict=True)))


def causes(half: Half, start: float, end: float) -> set[str]:
    """What happened just before a break, and the cards shown in it."""
    return half.during(start + CAUSE[0], start + CAUSE[1]) | (half.during(start, end) & CARDS)


def kind_of(actions: set[str]) -> str:
    if "Goal" in actions:
        return "goal"
    if actions & SHOTS:
        return "chance"
    return "foul" if actions & {"Foul", *CARDS} else "other"


def learn_story(examples: Examples) -> StoryRules:
    goal, incident = learn_goal(examples), learn_incident(examples)
    return StoryRules(goal, incident, learn_importance(examples, goal, incident))


def learn_goal(examples: Examples) -> RuleBase:
    long = examples.where(examples.measures["break_length"] >= GOAL_BREAK)
    scored = long.kind == "goal"
    searched = scored | (long.measures["wait_for_settled_play"] >= GOAL_LIKE) | (np.arange(len(scored)) % THINNING == 0)
    labels = np.where(scored, "goal", "other")
    return _classify(long, labels, searched, max_rules=GOAL_RULES, class_weight={"goal": GOAL_WEIGHT, "other": 1})


def learn_incident(examples: Examples) -> RuleBase:
    replayed = examples.where((examples.measures["replay"] > 0) & (examples.kind != "goal"))
    searched = replayed.clean | (np.arange(len(replayed.kind)) % COPIES == 0)
    return _classify(replayed, replayed.kind, searched, max_rules=INCIDENT_RULES)


def learn_importance(examples: Examples, goal: RuleBase, incident: RuleBase, regressor: Any = None) -> RuleBase:
    """Rules from the other two's verdicts to an event's worth. `regressor` stands in for the usual, unfitted one."""
    verdicts = weigh(goal, incident, examples.measures)
    events = notable(examples.measures, verdicts)
    regressor = regressor or WangMendelRegressor(n_terms=[4, 2], t_norm="product", consequent="linear")
    table = np.column_stack([verdicts[name] for name in IMPORTANCE_INPUTS])
    base = regressor.fit(table[events], examples.worth[events], feature_names=IMPORTANCE_INPUTS).rules_
    return replace(base, output=replace(base.output, name="importance"))


def _classify(examples: Examples, labels: NDArray[np.str_], searched: NDArray[np.bool_], **settings: Any) -> RuleBase:
    """Find rules among the `searched` rows, then weigh them on all."""
    weights = np.where(examples.clean, CLEAN_WEIGHT, 1.0)
    table = np.column_stack(list(examples.measures.values()))
    classifier = Type1Classifier(max_conditions=3, **settings)
    classifier.fit(table[searched], labels[searched], weights[searched], feature_names=list(examples.measures))
    return reweighed(classifier.rules_.pruned(), examples.measures, labels, weights)
