"""Decoded frames -> boundaries, and glances at the shots between them. Only the last seconds are held."""

from collections.abc import Iterable, Iterator, Sequence
from math import ceil, inf
from typing import NamedTuple

import numpy as np

from touchline.features.change import Step, measure_steps
from touchline.features.change_series import WIDTHS, Series
from touchline.features.glance import Glance
from touchline.scenes.boundaries import SHORTEST_SHOT, Boundary, BoundaryRules, find_boundaries
from touchline.scenes.scan_legs import Seen

BLOCK = 240  # Frames judged at once: 40 MB of pictures, and at least 14 s, of which the context is the lesser part.
CONTEXT = 2 * max(WIDTHS)  # Seconds on either side of a boundary that its signals draw on.
LONGEST_GAP = 0.21  # Seconds between two pictures from which motion can be measured.


class Change(NamedTuple):
    """A boundary, and the frames that were seen of its span."""

    boundary: Boundary
    frames: list[Seen]


def follow_shots(frames: Iterable[Seen | None], rules: BoundaryRules, spacing: float) -> Iterator[Glance | Change]:
    """Yield glances `spacing` seconds apart, and boundaries, in order. None among the frames marks a leap."""
    run = _Run(rules, spacing)
    for seen in frames:
        if seen is None:
            yield from run.settle(inf)
            run = _Run(rules, spacing)
        elif run.add(seen) >= BLOCK:
            yield from run.settle(seen.time - CONTEXT)
    yield from run.settle(inf)


class _Run:
    """The last of a run of frames with no leap in it."""

    def __init__(self, rules: BoundaryRules, spacing: float) -> None:
        self._rules, self._spacing = rules, spacing
        self._seen: list[Seen] = []
        self._steps: list[Step] = []
        self._settled = -inf  # All before this time has been given.
        self._shot_start = self._shot_clear = -inf  # The time of the latest boundary given, and the end of its span.

    def add(self, seen: Seen) -> int:
        self._seen.append(seen)
        return len(self._seen)

    def settle(self, until: float) -> Iterator[Glance | Change]:
        """Give what lies before the time `until`, and forget what will not be needed again."""
        found = self._boundaries()
        until = min([until, *(boundary.span[0] for boundary in found if boundary.time >= until)])
        for boundary in found:
            if boundary.time <= until:
                start, end = boundary.span
                yield from self._glances(start, boundary.time)
                yield Change(boundary, [seen for seen in self._seen if start <= seen.time <= end])
                self._shot_start, self._shot_clear = boundary.time, end
        yield from self._glances(until, until)
        self._settled = until
        done = sum(seen.time < until - CONTEXT for seen in self._seen)
        del self._seen[:done], self._steps[:done]

    def _boundaries(self) -> list[Boundary]:
        sketches = [seen.sketch for seen in self._seen]
        if len(sketches) < 3:  # A keyframe and its follower, with nothing to compare their step with.
            return []
        self._steps += measure_steps(sketches[len(self._steps) :])
        # With more context a boundary may have moved a little, or be one that has been given already.
        earliest = max(self._settled - SHORTEST_SHOT, self._shot_clear)
        return [each for each in find_boundaries(Series(sketches, self._steps), self._rules) if each.time > earliest]

    def _glances(self, clear_until: float, end: float) -> Iterator[Glance]:
        shot = [seen for seen in self._seen if max(self._shot_start, self._settled) <= seen.time < end]
        clear = [seen for seen in shot if self._shot_clear <= seen.time <= clear_until]
        return _spread(clear or shot[len(shot) // 2 :][:1], self._spacing)


def _spread(shot: Sequence[Seen], spacing: float) -> Iterator[Glance]:
    """A glance in the middle of each of the fewest equal parts that are no longer than `spacing`."""
    if not shot:
        return
    times = np.array([seen.time for seen in shot])
    parts = max(ceil((times[-1] - times[0]) / spacing), 1)
    due = times[0] + (np.arange(parts) + 0.5) / parts * (times[-1] - times[0])
    for index in np.unique(np.searchsorted(times, due, side="right") - 1).tolist():
        seen, later = shot[index], shot[min(index + 1, len(shot) - 1)]
        if 0 < (gap := later.time - seen.time) <= LONGEST_GAP:
            yield Glance(seen.picture, seen.time, later.picture, gap)
        else:
            yield Glance(seen.picture, seen.time)
