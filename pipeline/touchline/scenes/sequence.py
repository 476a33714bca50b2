"""The likeliest run of scenes: evidence pooled over each shot, under the odds of one shot after another."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import yamlfile
from fuzzyrules.sets import Floats
from touchline.timeline import VIEW

ODDS = Path(__file__).with_name("odds.yaml")
DOUBT = 0.06  # Added to each probability: no glance is more than about 18 to 1 against a scene.
LONGEST_SAY = 1.0  # Seconds that one glance can speak for. With DOUBT and PAN, one glance can't split a shot.
# What a change of scene within a shot costs, in nats times seconds.
PAN, ZOOM, SWING = 1.5, 2.0, 5.0  # Midfield to the goal and back; to the next size of shot; to anything else.
MOVES = {
    frozenset(("midfield", "goal_area")): PAN,
    frozenset(("midfield", "medium")): ZOOM,
    frozenset(("goal_area", "medium")): ZOOM,
    frozenset(("medium", "close_up")): ZOOM,
}
TRUST = 0.5  # The power of the odds between shots. They are those of whole matches, and edited clips break them.


class Run(NamedTuple):
    """A stretch of one scene, and the glances that fall in it."""

    start: float
    scene: int
    transition: str
    glances: slice


@cache
def odds() -> dict[str, Any]:
    return yamlfile.read(ODDS)


def likeliest_runs(
    times: Floats, probabilities: Floats, classes: Sequence[str], shots: Sequence[tuple[float, str]], duration: float
) -> list[Run]:
    """Tile the video with runs, given its glances and each shot's start and transition. The first shot starts at 0."""
    starts = np.array([start for start, _ in shots])
    shot = np.searchsorted(starts, times, "right") - 1
    opens = np.diff(shot, prepend=-1) > 0
    between = (times[1:] + times[:-1]) / 2
    since = np.where(opens, starts[shot], np.append(0, between))
    until = np.where(np.append(opens[1:], True), np.append(starts, duration)[shot + 1], np.append(between, duration))
    logs = np.log(probabilities + DOUBT)
    costs = {kind: _costs(classes, kind) for kind in {"none", *(kind for _, kind in shots)}}
    steps = [costs[shots[number][1] if new else "none"] for number, new in zip(shot, opens, strict=True)]
    path = _viterbi(logs * np.minimum(until - since, LONGEST_SAY)[:, None], steps)

    firsts = np.flatnonzero(opens | (np.diff(path, prepend=-1) != 0)).tolist()
    runs = []
    for first, stop in zip(firsts, [*firsts[1:], len(path)], strict=True):
        start, transition = shots[shot[first] if first else 0] if opens[first] else (None, "none")
        if start is None:
            start = _crossing(times[first - 1 : first + 1], logs[first - 1 : first + 1], path[first - 1], path[first])
        runs.append(Run(start, int(path[first]), transition, slice(first, stop)))
    return runs


def _costs(classes: Sequence[str], transition: str) -> Floats:
    """The cost of going from each class to each, across this transition."""
    if transition == "none":
        return np.array([[_move(old, new) for new in classes] for old in classes])
    follows = odds()["view"].get(transition)
    if follows is None or not set(classes) <= set(VIEW):
        return np.zeros((len(classes), len(classes)))
    logs = np.log([[follows[VIEW[old]][VIEW[new]] for new in classes] for old in classes])
    # How common a scene is, the rules know already. Only what the shot before adds to that counts.
    return TRUST * (logs.mean(axis=0) + logs.mean(axis=1, keepdims=True) - logs.mean() - logs)


def _move(old: str, new: str) -> float:
    return 0 if old == new else MOVES.get(frozenset((old, new)), SWING if old in VIEW and new in VIEW else ZOOM)


def _viterbi(evidence: Floats, costs: list[Floats]) -> NDArray[np.intp]:
    best, came_from = evidence[0], np.zeros(evidence.shape, np.intp)
    for step in range(1, len(evidence)):
        options = best[:, None] - costs[step]
        came_from[step] = options.argmax(axis=0)
        best = options.max(axis=0) + evidence[step]
    path = np.full(len(evidence), best.argmax())
    for step in range(len(evidence) - 1, 0, -1):
        path[step - 1] = came_from[step, path[step]]
    return path


def _crossing(times: Floats, logs: Floats, old: int, new: int) -> float:
    """When, between two glances, the new scene's odds pass the old one's."""
    before, after = np.abs(logs[:, new] - logs[:, old]) + 0.5  # The half keeps it off the glances themselves.
    return round(float(times[0] + (times[1] - times[0]) * before / (before + after)), 3)
