"""Events that are long stretches of one kind of scene: pressure near a goal, and what is not play at all."""

import numpy as np

from fuzzyrules.sets import Floats, Rising
from touchline.story.track import Mask, Track
from touchline.story.wording import clock, lasting, sentence
from touchline.timeline import Event, joined

MOST = Rising(0.55, 0.85)  # Of a window's time. A stretch is where "most of it" is at least half true.
PRESSURE_WINDOW = 60.0  # Seconds. One attack is over in a third of that.
LONGEST_PRESSURE = 120.0  # Seconds that such an event keeps, from its end, where an attack comes to something.
PRESSURE_IMPORTANCE = (
    0.25  # At full truth: above a foul, below a shot. No labelled data holds pressure to learn it from.
)
OFF_WINDOW = 45.0  # Seconds. In play a director seldom leaves the ground for more than half of that.
NO_PLAY = 240.0  # Seconds without live wide play. An injury hardly ever takes longer; a studio or a ceremony does.
INTERLUDE = 90.0  # Seconds. Less play than this between two stretches that are not play is a trailer or a recap.
HALF_TIME = (8 * 60, 20 * 60)  # Seconds: its least length, and the least play on either side.


def find_pressure(track: Track) -> list[Event]:
    """Where most of a minute is live play near a goal, unless the camera stands there and shows little else."""
    near = track.play & (track.scene == "goal_area")
    if MOST(track.share(near)) > 0:
        return []
    events = []
    for first, end in _mostly(track, near, PRESSURE_WINDOW):
        start = max(first, end - LONGEST_PRESSURE)
        truth = round(float(MOST(track.seconds(near, start, end) / (end - start))), 3)
        text = sentence(
            f"sustained pressure from {clock(start)}, with play mostly near a goal for {lasting(end - start)}"
        )
        events.append(Event(start, end, "pressure", round(PRESSURE_IMPORTANCE * truth, 4), text, truth))
    return events


def find_not_play(track: Track, directed: bool) -> list[Event]:
    """Adverts, the studio, half-time, and what comes before and after the match.

    Only in `directed` video does a want of wide shots mean no play: a lone camera may stand at the pitch's side.
    """
    starts, ends = track.spans(~track.play)
    long = (ends - starts >= NO_PLAY) & directed
    spans = [
        *_mostly(track, (track.view == "off") & ~track.replay, OFF_WINDOW),
        *zip(starts[long], ends[long], strict=True),
    ]
    widened = []
    for start, end in joined(sorted(spans), INTERLUDE):
        opens, closes = _sides(track, start, end)
        widened.append((track.start if opens else start, track.end if closes else end))
    return [
        Event(start, end, "not_play", 0.0, sentence(f"no play {describe_gap(track, start, end)}"))
        for start, end in joined(widened)
    ]


def describe_gap(track: Track, start: float, end: float) -> str:
    """For example "from 47:10 to 62:30 (probably half-time)"."""
    span = f"from {clock(start)} to {clock(end)}"
    opens, closes = _sides(track, start, end)
    if opens or closes:
        return f"{span} ({'before play begins' if opens else 'after play ends'})"
    if end - start >= HALF_TIME[0] and min(start - track.start, track.end - end) >= HALF_TIME[1]:
        return f"{span} (probably half-time)"
    return span


def _sides(track: Track, start: float, end: float) -> tuple[bool, bool]:
    """Whether the span comes before play begins, and whether after it ends."""
    before, after = track.seconds(track.play, end=start), track.seconds(track.play, start=end)
    return bool(before < OFF_WINDOW <= after), bool(after < OFF_WINDOW <= before)


def _mostly(track: Track, mask: Mask, window: float) -> list[tuple[float, float]]:
    """The joined windows that the masked scenes mostly fill, each from a masked scene's start to one's end."""
    starts, ends = track.spans(mask)
    trials: Floats = starts[starts + window <= track.end]
    true = trials[MOST(track.seconds(mask, trials, trials + window) / window) >= 0.5]
    last = ends[np.searchsorted(starts, true + window) - 1]
    return joined(zip(true, last, strict=True))
