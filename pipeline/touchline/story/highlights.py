"""Which events stand out: the key moments, and those that make a highlights film of a given length."""

from collections.abc import Sequence
from dataclasses import replace
from heapq import nlargest

from touchline.timeline import Event, Timeline

NOT_PLAY = "not_play"
KEY_MOMENTS = 5
SHORTEST_PIECE = 20.0  # Seconds: a build-up, the incident and a first reaction. Less is not worth a place in a film.
ROUNDING = 1e-6  # Seconds.


def key_moments(events: Sequence[Event]) -> list[Event]:
    """Those to name first, in their own order: every goal, and the few that are most important."""
    foremost = nlargest(KEY_MOMENTS, events, key=lambda event: event.importance)
    return [event for event in events if event.kind == "goal" or event in foremost]


def choose_highlights(timelines: Sequence[Timeline], seconds: float) -> list[tuple[int, Event]]:
    """The most important events that fit in `seconds`, as (index of the timeline, event), in match order.

    An event that does not fit whole keeps its beginning, where the live action is. Goals that do not all fit are
    shortened alike, rather than one left out. No moment is shown twice.
    """
    offered = [(index, event) for index, timeline in enumerate(timelines) for event in timeline.events]
    chosen: list[tuple[int, Event]] = []
    left = seconds
    longest_goal = _fair_share([event.end - event.start for _, event in offered if event.kind == "goal"], seconds)
    for index, event in sorted(offered, key=lambda item: -item[1].importance):
        start, end = max(event.start, 0.0), min(event.end, timelines[index].duration)
        for other in (other for at, other in chosen if at == index):
            if other.start <= start < other.end:
                start = other.end
            elif start < other.start < end:
                end = other.start
        length = min(end - start, left, longest_goal if event.kind == "goal" else left)
        if (
            event.kind != NOT_PLAY
            and length > ROUNDING
            and (not chosen or length >= min(SHORTEST_PIECE, end - start) - ROUNDING)
        ):
            chosen.append((index, replace(event, start=start, end=start + length)))
            left -= length
    return sorted(chosen, key=lambda item: (item[0], item[1].start))


def _fair_share(lengths: list[float], seconds: float) -> float:
    """The greatest length such that pieces cut to it fit in `seconds`, but never less than a piece worth showing."""
    for done, length in enumerate(sorted(lengths)):
        if length > (share := seconds / (len(lengths) - done)):
            return max(share, SHORTEST_PIECE)
        seconds -= length
    return max(lengths, default=0.0)
