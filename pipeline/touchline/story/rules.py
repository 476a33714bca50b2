"""The three rule bases that judge a break in play."""

from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

import numpy as np

from fuzzyrules import RuleBase
from fuzzyrules.sets import Floats

SHIPPED = Path(__file__).with_name("learnt")
GOAL_BREAK = (
    12.0  # Seconds. No goal is over sooner, so the goal rules neither learn from shorter breaks nor judge them.
)
EVIDENCE = (-7.0, 3.0)  # Log odds of a goal beyond which more or less of them changes nothing.


@dataclass(frozen=True)
class StoryRules:
    goal: RuleBase  # Is the break a goal's?
    incident: RuleBase  # If it holds a replay and no goal, is that of a chance, a foul or something else?
    importance: RuleBase  # From what the other two conclude.

    @classmethod
    def load(cls, folder: Path) -> "StoryRules":
        return cls(*(RuleBase.load(folder / f"{field.name}.yaml") for field in fields(cls)))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, rules in vars(self).items():
            rules.save(folder / f"{name}.yaml")


@cache
def shipped_rules() -> StoryRules:
    return StoryRules.load(SHIPPED)


def weigh(goal: RuleBase, incident: RuleBase, measures: dict[str, Floats]) -> dict[str, Floats]:
    """For each break, the probabilities `goal`, `chance` and `foul`, and the goal's log odds as `goal_evidence`."""
    scored = goal.predict_proba(measures)[:, goal.classes.index("goal")] * (measures["break_length"] >= GOAL_BREAK)
    kinds = incident.predict_proba(measures) * ((measures["replay"] > 0) * (1 - scored))[:, None]
    with np.errstate(divide="ignore"):
        evidence = np.clip(np.log(scored) - np.log1p(-scored), *EVIDENCE)
    return {
        "goal": scored,
        "goal_evidence": evidence,
        "chance": kinds[:, incident.classes.index("chance")],
        "foul": kinds[:, incident.classes.index("foul")],
    }
