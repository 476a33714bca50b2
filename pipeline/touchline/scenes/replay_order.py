"""The order of takes: a hidden Markov model of live play and replays, which adapts to each video's director."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from fuzzyrules import RuleError, yamlfile
from fuzzyrules.sets import Floats
from touchline.scenes.replay_takes import OPENINGS, VIEWS, Takes

BROADCAST = Path(__file__).with_name("replay_order.yaml")
STATES = ("live", "replay")
AXES = {
    "first": (STATES,),
    "state": (STATES, VIEWS, STATES),
    "opening": (STATES, STATES, OPENINGS),
    "view": (STATES, VIEWS, STATES, VIEWS),
    "seconds": (STATES, VIEWS, ("typical", "spread")),
}
INERTIA = 1.3  # In edited footage, the odds that a take is in the state of the one before, beyond what the rules say.
# The same for its transitions, as in `Style.opening`: logos stand where the state changes, and `none` where it stays.
EDITED = np.array([[(0.45, 0.35, 0.05, 0.15), (0.4, 0.35, 0.2, 0.05)]] * 2)
EDITED[1] = EDITED[1, ::-1]
# The score bug shown and missing, in live play and in replays, until a video shows more.
BUG = np.array([[0.95, 0.05], [0.75, 0.25]])
HABIT = 8.0  # Takes of a video that weigh as much as what is expected of any video.
ROUNDS = 4  # Of adapting to a video. More change no verdict.


@dataclass(frozen=True)
class Style:
    """How takes follow one another. Each table has the axes in `AXES`, and is a probability along the last."""

    first: Floats  # The first take's state.
    state: Floats  # The next state, given the last take's state and view.
    opening: Floats  # The transition between two states.
    view: Floats  # The next view, given the last state and view and the next state.
    seconds: Floats  # A log-normal length: its median, and the factor that is one standard deviation.

    def to_dict(self) -> dict[str, Any]:
        return {name: _named(getattr(self, name), axes) for name, axes in AXES.items()}

    @classmethod
    def from_dict(cls, data: Any) -> "Style":
        try:
            style = cls(**{name: np.array(_listed(data[name], axes), float) for name, axes in AXES.items()})
        except (KeyError, TypeError, ValueError) as error:
            raise RuleError(f"the odds of one take after another are incomplete or malformed: {error}") from error
        positive = all((np.isfinite(table) & (table > 0)).all() for table in vars(style).values())
        if not positive or (style.seconds[..., 1] <= 1).any():
            raise RuleError("the odds of one take after another must be above 0, and each spread above 1")
        return style

    def length_odds(self, takes: Takes) -> Floats:
        """The log density of each take's length, of shape (takes, states)."""
        typical, spread = np.log(self.seconds[:, takes.view]).T
        return -0.5 * ((np.log(takes.seconds.clip(1))[:, None] - typical) / spread) ** 2 - np.log(spread)


def _named(table: Any, axes: Sequence[Sequence[str]]) -> Any:
    if len(axes) == 1:
        return yamlfile.Line({name: float(f"{value:.3g}") for name, value in zip(axes[0], table, strict=True)})
    return {name: _named(part, axes[1:]) for name, part in zip(axes[0], table, strict=True)}


def _listed(data: Any, axes: Sequence[Sequence[str]]) -> Any:
    return [_listed(data[name], axes[1:]) for name in axes[0]] if axes else float(data)


@cache
def broadcast() -> Style:
    """The style of whole matches."""
    return Style.from_dict(yamlfile.read(BROADCAST))


def follow_match(takes: Takes, looks: Floats, bug_missing: Floats, style: Style, skim: bool) -> Floats:
    """The probability that each take of a whole match is a replay. `looks` is its pictures' part, in log odds."""
    own = style.length_odds(takes) + looks[:, None] * (0, 1)
    own[0] += np.log(style.first)
    last, view = takes.view[:-1], takes.view[1:]
    order = style.state.swapaxes(0, 1)[last] * style.view[:, last, :, view]
    return _follow(takes, own, order, None if skim else style.opening, bug_missing)


def follow_edit(takes: Takes, verdicts: Floats, bug_missing: Floats, skim: bool) -> Floats:
    """The same for edited footage. `verdicts`, in log odds, already hold what is usual for a take in its place."""
    order = np.broadcast_to(np.where(np.eye(len(STATES)), INERTIA, 1), (len(takes) - 1, len(STATES), len(STATES)))
    return _follow(takes, verdicts[:, None] * (0, 1), order, None if skim else EDITED, bug_missing)


def _follow(takes: Takes, own: Floats, order: Floats, expected: Floats | None, bug_missing: Floats) -> Floats:
    """Baum-Welch re-estimation of which transitions frame this video's replays, and of whether its bug leaves.

    `own` is each take's log evidence for each state, and `order` each step's odds from state to state. `expected` is
    None for a skim, which sees no transitions. `bug_missing` runs from 0 to 1, and is NaN where there is no bug.
    """
    own = np.exp(own - own.max(axis=1, keepdims=True))
    opens = np.eye(len(OPENINGS))[takes.opening[1:]]
    seen = np.nan_to_num(np.column_stack([1 - bug_missing, bug_missing]))
    opening, bug = expected, BUG
    for _ in range(ROUNDS + 1):
        steps = order if opening is None else order * np.einsum("abk,tk->tab", opening, opens)
        states, pairs = _forward_backward(own * np.where(np.isnan(bug_missing)[:, None], 1, seen @ bug.T), steps)
        if expected is not None:
            opening = _shares(HABIT * expected + np.einsum("tab,tk->abk", pairs, opens))
        bug = _shares(HABIT * BUG + states.T @ seen)
    return states[:, 1]


def _shares(counts: Floats) -> Floats:
    return counts / counts.sum(axis=-1, keepdims=True)


def _forward_backward(evidence: Floats, steps: Floats) -> tuple[Floats, Floats]:
    """The probability of each state at each take, and of each pair of states at each step."""
    steps = steps * evidence[1:, None]
    forward, backward = np.ones_like(evidence), np.ones_like(evidence)
    forward[0] = evidence[0]
    for index in range(len(steps)):
        ahead, behind = forward[index] @ steps[index], steps[-1 - index] @ backward[-1 - index]
        forward[index + 1], backward[-2 - index] = ahead / ahead.sum(), behind / behind.sum()
    pairs = forward[:-1, :, None] * steps * backward[1:, None]
    return _shares(forward * backward), pairs / pairs.sum(axis=(1, 2), keepdims=True)
