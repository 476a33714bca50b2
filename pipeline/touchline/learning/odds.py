"""How views follow one another in whole broadcasts."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from touchline.scenes.boundaries import KINDS
from touchline.timeline import VIEW, Timeline

VIEWS = tuple(dict.fromkeys(VIEW.values()))


def learn_odds(timelines: Iterable[Timeline]) -> dict[str, Any]:
    """Count what follows what across a boundary. Every count starts at 1, so that nothing is impossible.

    `view[transition][old view][new view]` is a probability, summing to 1 over new views.
    """
    pairs = [pair for timeline in timelines for pair in pairwise(timeline.scenes)]
    views = Counter((new.transition, old.view, new.view) for old, new in pairs)
    return {
        "view": {kind: {old: _shares({new: views[kind, old, new] for new in VIEWS}) for old in VIEWS} for kind in KINDS}
    }


def _shares(counts: dict[Any, int]) -> dict[Any, float]:
    total = sum(counts.values()) + len(counts)
    return {name: round((count + 1) / total, 4) for name, count in counts.items()}
