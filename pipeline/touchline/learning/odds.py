"""How scenes follow one another in a broadcast, and how long they last."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean
from typing import Any

from touchline.timeline import SCENES, Scene, Timeline


def learn_odds(timelines: Iterable[Timeline]) -> dict[str, Any]:
    """Count what follows what. Below, `state` is "live" or "replay"; every count starts at 1, so no odds are 0.

    - `follows[transition][state of the new scene][old scene][new scene]`: a probability, summing to 1 over new scenes
    - `replay_follows[transition][state of the old scene]`: the probability that the new scene is a replay
    - `seconds[state][scene]`: a scene's mean duration
    - `share[state][scene]`: its part of all the time
    """
    follows: dict[tuple[str, str], Counter[tuple[str, str]]] = defaultdict(Counter)
    states: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    lengths: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for timeline in timelines:
        for scene in timeline.scenes:
            if scene.scene in SCENES:
                lengths[_state(scene)][scene.scene].append(scene.duration)
        for old, new in pairwise(timeline.scenes):
            follows[new.transition, _state(new)][old.scene, new.scene] += 1
            states[new.transition, _state(old)][_state(new)] += 1
    total = sum(sum(seconds) for scenes in lengths.values() for seconds in scenes.values())
    odds: dict[str, Any] = {"follows": {}, "replay_follows": {}, "seconds": {}, "share": {}}
    for (transition, state), counts in sorted(follows.items()):
        odds["follows"].setdefault(transition, {})[state] = {
            old: _shares({new: counts[old, new] for new in SCENES}) for old in SCENES
        }
    for (transition, state), after in sorted(states.items()):
        shares = _shares({name: after[name] for name in ("live", "replay")})
        odds["replay_follows"].setdefault(transition, {})[state] = shares["replay"]
    for state, scenes in sorted(lengths.items()):
        odds["seconds"][state] = {name: round(fmean(scenes[name]), 2) for name in SCENES if name in scenes}
        odds["share"][state] = {name: round(sum(scenes[name]) / total, 5) for name in SCENES if name in scenes}
    return odds


def _state(scene: Scene) -> str:
    return "replay" if scene.replay else "live"


def _shares(counts: dict[str, int]) -> dict[str, float]:
    total = sum(counts.values()) + len(counts)
    return {name: round((count + 1) / total, 5) for name, count in counts.items()}
