"""The changes that a person can make. Each takes rows in the order of time, and returns those that replace them."""

from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import Any

from touchline.errors import TouchlineError
from touchline.formats.labels import UNSURE, Label
from touchline.timeline import TRANSITIONS


def accept(rows: list[Label], _: None = None) -> list[Label]:
    return [replace(row, status="confirmed") for row in rows]


def label(rows: list[Label], scene: str) -> list[Label]:
    """Name the scene, which confirms it. The model's confidence goes if it was about another scene."""
    return accept([row if row.scene == scene else replace(row, scene=scene, confidence=None) for row in rows])


def set_replay(rows: list[Label], replay: str) -> list[Label]:
    """A proposal stays one: nothing has been said about its scene."""
    _require(replay in ("yes", "no", UNSURE), "replay is yes, no or unsure")
    return [replace(row, replay=replay) for row in rows]


def set_transition(rows: list[Label], transition: str) -> list[Label]:
    _require(transition in TRANSITIONS[1:], f"a transition is one of {', '.join(TRANSITIONS[1:])}")
    _require(all(row.start > 0 for row in rows), "the first scene has no transition")
    return [replace(row, transition=transition) for row in rows]


def split(rows: list[Label], at: dict[str, Any]) -> list[Label]:
    """Part one row in two. `at` holds the `time` and the `transition` of the second."""
    _require(len(rows) == 1 and isinstance(at, dict), "one scene is split at a time")
    row = rows[0]
    time = _inside(at.get("time"), row.start, row.end)
    return [replace(row, end=time), *set_transition([replace(row, start=time)], at.get("transition", "cut"))]


def merge(rows: list[Label], _: None = None) -> list[Label]:
    """One row with the first one's label. It is confirmed only if all were, and it keeps the notes of all."""
    _require(len(rows) > 1 and _adjoin(rows), "only neighbouring scenes can be merged")
    confirmed = all(row.status == "confirmed" for row in rows)
    extra = {
        column: "; ".join(dict.fromkeys(row.extra[column] for row in rows if row.extra.get(column)))
        for column in dict.fromkeys(column for row in rows for column in row.extra)
    }
    return [replace(rows[0], end=rows[-1].end, status="confirmed" if confirmed else "proposed", extra=extra)]


def move(rows: list[Label], time: float) -> list[Label]:
    """Move the boundary between two rows."""
    _require(len(rows) == 2 and _adjoin(rows), "a boundary lies between two neighbouring scenes")
    time = _inside(time, rows[0].start, rows[1].end)
    return [replace(rows[0], end=time), replace(rows[1], start=time)]


EDITS: dict[str, Callable[[list[Label], Any], list[Label]]] = {
    "accept": accept,
    "label": label,
    "replay": set_replay,
    "transition": set_transition,
    "split": split,
    "merge": merge,
    "move": move,
}


def _adjoin(rows: list[Label]) -> bool:
    return all(first.end == second.start for first, second in pairwise(rows))


def _inside(time: Any, start: float, end: float) -> float:
    """The time in whole milliseconds, as label files hold it."""
    _require(isinstance(time, int | float), "a time is a number of seconds")
    _require(
        round(start, 3) < round(time, 3) < round(end, 3), "a scene keeps at least one frame: merge it to remove it"
    )
    return round(time, 3)


def _require(condition: bool, rule: str) -> None:
    if not condition:
        raise TouchlineError(f"Nothing was changed: {rule}.")
