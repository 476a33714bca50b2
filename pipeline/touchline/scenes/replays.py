"""Which scenes are replays. Fuzzy rules judge each take, and the order of the takes weighs their verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from fuzzyrules import RuleBase, RuleError
from fuzzyrules.sets import Falling, Rising
from touchline.features import stack
from touchline.features.overlay import bug_shown
from touchline.scenes.replay_order import STATES, Floats, broadcast, follow_edit, follow_match
from touchline.scenes.replay_signs import SIGNS, Signs, nearby, read_signs
from touchline.scenes.replay_takes import OFF, WIDE, Takes
from touchline.scenes.sighting import Sighting
from touchline.timeline import Scene

PARTS = ("replay", "replay_look")
LIKELY = 0.5
SUREST = 0.01  # Rules learnt from some tens of replays are never nearer than this to 0 or 1.
LONGEST = 45.0  # Seconds. One replayed shot in a thousand is longer.
BUG_MISSING = Falling(0.25, 0.55)  # Of the share of its strokes that show. A crowd behind no bug matches a fifth.
OPEN_PLAY = Rising(10.0, 20.0)  # Seconds of one wide take. Editors cut it shorter.
WHOLE_MATCH = Rising(60.0, 150.0)  # Seconds of open play nearby. Matches have 300, and highlights under 60.


@dataclass(frozen=True)
class ReplayRules:
    """Two rule bases over `SIGNS`, each with the classes `live` and `replay`."""

    replay: RuleBase  # For clips and highlights, where editors break the order of a broadcast.
    replay_look: RuleBase  # What a take's pictures alone add to its place in a whole match.

    def __post_init__(self) -> None:
        for name, base in self.bases.items():
            if set(base.classes) != set(STATES):
                raise RuleError(f"the {name} rules need the classes {' and '.join(STATES)}")
            if unknown := set(base.variables) - set(SIGNS):
                raise RuleError(f"the {name} rules speak of {min(unknown)!r}, which is not measured")

    @property
    def bases(self) -> dict[str, RuleBase]:
        return {name: getattr(self, name) for name in PARTS}

    def to_dict(self) -> dict[str, Any]:
        return {name: base.to_dict() for name, base in self.bases.items()}

    @classmethod
    def from_dict(cls, data: Any) -> "ReplayRules":
        if not isinstance(data, dict) or set(data) != set(PARTS):
            raise RuleError(f"the replay rules need exactly the parts {', '.join(PARTS)}")
        return cls(*(RuleBase.from_dict(data[name]) for name in PARTS))


def mark_replays(
    scenes: Sequence[Scene], samples: Sequence[tuple[float, Sighting]], rules: ReplayRules, skim: bool = False
) -> tuple[Scene, ...]:
    """The same scenes, with `replay` set."""
    takes, times = Takes.of(scenes), np.array([time for time, _ in samples])
    signs = read_signs(takes, stack([sighting.features for _, sighting in samples]), times, skim)
    marks = [np.array([sighting.marks for _, sighting in samples[each]]) for each in takes.glances(times)]
    missing = BUG_MISSING(bug_shown(marks, takes.seconds, takes.view == WIDE))
    chances = replay_chances(takes, signs, missing, rules, skim)
    verdicts = np.repeat(chances > LIKELY, np.diff(takes.first, append=len(scenes))).tolist()
    return tuple(replace(scene, replay=verdict) for scene, verdict in zip(scenes, verdicts, strict=True))


def replay_chances(takes: Takes, signs: Signs, bug_missing: Floats, rules: ReplayRules, skim: bool) -> Floats:
    """For each take. The more open play there is around it, the more it is judged as part of a whole match."""
    chances = np.zeros(len(takes))
    if not takes.is_edited:
        return chances
    whole = WHOLE_MATCH(nearby((takes.view == WIDE) * takes.seconds * OPEN_PLAY(takes.seconds)))
    if whole.any():
        chances += whole * follow_match(takes, _log_odds(rules.replay_look, signs), bug_missing, broadcast(), skim)
    if (whole < 1).any():
        chances += (1 - whole) * follow_edit(takes, _log_odds(rules.replay, signs), bug_missing, skim)
    # A take that shows no soccer is a replay only as a misnamed part of one.
    soccer = np.pad(chances * (takes.view != OFF), 1)
    chances = np.where(takes.view == OFF, np.minimum(chances, np.minimum(soccer[:-2], soccer[2:])), chances)
    return chances * (takes.seconds < LONGEST)


def _log_odds(base: RuleBase, signs: Signs) -> Floats:
    chance = base.predict_proba(signs)[:, base.classes.index("replay")].clip(SUREST, 1 - SUREST)
    return np.log(chance / (1 - chance))
