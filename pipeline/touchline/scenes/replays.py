"""Which scenes are replays. Fuzzy rules judge each take, and the order of the takes weighs their verdicts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import RuleBase, RuleError
from fuzzyrules.sets import Falling, Floats, Rising
from touchline.features.overlay import bug_shown
from touchline.scenes.replay_order import STATES, Style, broadcast, follow_edit, follow_match
from touchline.scenes.replay_signs import SIGNS, WORDS, Signs, nearby, read_signs
from touchline.scenes.replay_takes import NEAR, OFF, OPENINGS, WIDE, Takes
from touchline.scenes.sighting import Sighting
from touchline.timeline import Scene

PARTS = ("replay", "replay_look")
# The probability from which a take is a replay. In an edit, about half the F1 to be had, which is where F1 peaks.
# In a whole match more, as live play taken for a replay misleads the search for goals.
LIKELY = (0.4, 0.5)
LEAST_NEAR = 0.03  # Share of the time. A broadcast has 0.25, and a wide camera's misnamed moments less than this.
FIXED = -4.5  # Log picture widths a second. Even a resting hand-held or main camera drifts faster.
SUREST = 0.01  # Rules learnt from some tens of replays are never nearer than this to 0 or 1.
LOOK_TRUST = 0.7  # Looks are learnt on highlights. Whole matches replay more faces, and show more players live.
LONGEST = 45.0  # Seconds. One replayed shot in a thousand is longer.
BUG_MISSING = Falling(0.25, 0.55)  # Of the share of its strokes that show. A crowd behind no bug matches a fifth.
OPEN_PLAY = Rising(8.0, 16.0)  # Seconds of one wide take. Editors cut it shorter.
WHOLE_MATCH = Rising(60.0, 140.0)  # Seconds of open play nearby. Matches have 430, seldom under 110; clips under 50.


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
            if mixed := [each.name for each in base.inputs if each.categorical != (each.name in WORDS)]:
                raise RuleError(f"the {name} rules mistake whether {mixed[0]!r} is a word or a number")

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
    names = samples[0][1].features.keys() & SIGNS
    table = {name: np.array([sighting.features[name] for _, sighting in samples]) for name in names}
    signs = read_signs(takes, table, times, skim)
    marks = [np.array([sighting.marks for _, sighting in samples[each]]) for each in takes.glances(times)]
    missing = BUG_MISSING(bug_shown(marks, takes.seconds, takes.view == WIDE))
    verdicts = np.repeat(
        judge_takes(takes, signs, missing, rules, broadcast(), skim), np.diff(takes.first, append=len(scenes))
    ).tolist()
    return tuple(replace(scene, replay=verdict) for scene, verdict in zip(scenes, verdicts, strict=True))


def judge_takes(
    takes: Takes, signs: Signs, bug_missing: Floats, rules: ReplayRules, style: Style, skim: bool
) -> NDArray[np.bool_]:
    """Which takes are replays. The more open play is around one, the more it is judged as part of a whole match."""
    whole = WHOLE_MATCH(nearby((takes.view == WIDE) * takes.seconds * OPEN_PLAY(takes.seconds)))
    chances = np.zeros(len(takes))
    if whole.any():
        looks = LOOK_TRUST * _log_odds(rules.replay_look, signs)
        chances += whole * follow_match(takes, looks, bug_missing, style, skim)
    if (whole < 1).any():
        chances += (1 - whole) * follow_edit(takes, _log_odds(rules.replay, signs), bug_missing, skim)
    likely = (chances > np.interp(whole, (0, 1), LIKELY)) & (takes.seconds < LONGEST) & _is_directed(takes, signs)
    # A take that shows no soccer is a replay only as a misnamed part of one.
    soccer = np.pad(likely & (takes.view != OFF), 1)
    return likely & ((takes.view != OFF) | soccer[:-2] & soccer[2:])


def _is_directed(takes: Takes, signs: Signs) -> NDArray[np.bool_]:
    """Whether the footage around each take has cuts, near views and a camera that moves. One fixed camera has not."""
    cuts = np.append(False, takes.opening[1:] != OPENINGS.index("none"))
    near = nearby((takes.view == NEAR) * takes.seconds) > LEAST_NEAR * nearby(takes.seconds)
    return (nearby(cuts) > 0) & near & (nearby(~(signs["camera_speed"] < FIXED)) > 0)


def _log_odds(base: RuleBase, signs: Signs) -> Floats:
    chance = base.predict_proba(signs)[:, base.classes.index("replay")].clip(SUREST, 1 - SUREST)
    return np.where(base.unfired(signs), 0, np.log(chance / (1 - chance)))
