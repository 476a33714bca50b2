"""Goals, chances, fouls and stoppages: what the rules make of the breaks in play."""

from collections.abc import Sequence

import numpy as np

from fuzzyrules.sets import Floats
from touchline.story.breaks import find_breaks
from touchline.story.rules import StoryRules, weigh
from touchline.story.track import Mask, Track, preceding
from touchline.story.wording import clock, hedge, lasting, listing, sentence
from touchline.timeline import Event

GOAL = 0.4  # The probability from which a break is called a goal. F1 is highest near half of its own value.
NAMED = 0.5  # The probability from which an incident is called a chance or a foul.
SUREST_NAME = 0.85  # On unseen matches even the clearest chance or foul is right less than 9 times in 10.
SUSPECT = 0.03  # A goal's probability from which a break is an event even though no replay was found in it.
STOPPAGE = 45.0  # Seconds without wide play and without a replay. A match has one or two such breaks.
REACTION = 2.5  # Seconds from a goal until the director leaves the wide shot: the median.
BUILD_UP = {"goal": 15.0}  # Seconds of live action kept before the break.
USUAL_BUILD_UP = 10.0
AFTERMATH = 60.0  # Seconds from a goal in which no other is scored, and what is replayed is still that goal.
LONGEST = 150.0  # Seconds of a break that belong to its event.


def find_moments(track: Track, rules: StoryRules, whole: bool, not_play: Sequence[Event] = ()) -> list[Event]:
    """In order of time. Chances and fouls are told apart only where play is shown `whole`, as the rules learnt it."""
    breaks = find_breaks(track)
    if not len(breaks.start):
        return []
    verdicts = weigh(rules.goal, rules.incident, breaks.measures)
    importance = np.clip(rules.importance.predict(breaks.measures | verdicts), 0, 1)
    goal, replayed = verdicts["goal"], breaks.measures["replay"] > 0
    free = notable(breaks.measures, verdicts)
    for stretch in not_play:
        overlap = np.minimum(breaks.end, stretch.end) - np.maximum(breaks.start, stretch.start)
        free &= overlap < (breaks.end - breaks.start) / 2
    clear_from = preceding(track.spans(track.replay)[1], breaks.start)

    moments = []
    for index in np.argsort(-goal, kind="stable"):
        if not free[index]:
            continue
        kind, confidence = ("incident" if replayed[index] else "stoppage"), 1.0
        if goal[index] >= GOAL:
            kind, confidence = "goal", round(float(goal[index]), 3)
        elif whole:
            likeliest = max(("chance", "foul"), key=lambda name: verdicts[name][index])
            if (probability := verdicts[likeliest][index]) >= NAMED:
                kind, confidence = likeliest, min(round(float(probability), 3), SUREST_NAME)
        left, resumed = float(breaks.start[index]), float(breaks.end[index])
        free &= (breaks.end <= left) | (breaks.start >= resumed)
        if kind == "goal" and whole:
            free &= np.abs(breaks.start - left) >= AFTERMATH
        start = max(left - BUILD_UP.get(kind, USUAL_BUILD_UP), float(clear_from[index]), track.start)
        end = min(resumed if kind == "goal" else float(breaks.replay_end[index]), left + LONGEST)
        time = max(left - REACTION, start)
        text = _describe(track, kind, confidence, time, left, resumed)
        worth = round(float(importance[index]), 4)
        moments.append(Event(round(start, 3), end, kind, worth, text, confidence, round(time, 3)))
    return sorted(moments, key=lambda event: event.start)


def notable(measures: dict[str, Floats], verdicts: dict[str, Floats]) -> Mask:
    """Which breaks are events, unless a likelier goal overlaps them."""
    return (measures["replay"] > 0) | (verdicts["goal"] >= SUSPECT) | (measures["break_length"] >= STOPPAGE)


def _describe(track: Track, kind: str, confidence: float, time: float, left: float, resumed: float) -> str:
    """What it seems to be, and what the director showed, in figures that the timeline's scenes bear out."""
    starts, ends = track.spans(track.marked)
    parts = int(np.count_nonzero((ends > left) & (starts < resumed)))
    first_replay = min(float(starts[ends > left][0]), resumed) if parts else resumed
    subjects = {
        "close-ups": track.view == "close",
        "the crowd": track.scene == "crowd",
        "the bench": track.scene == "bench",
    }
    seconds = {name: float(track.seconds(mask, left, first_replay)) for name, mask in subjects.items()}
    seen = [name for name, length in seconds.items() if length > 0]
    shown = [f"{lasting(sum(seconds.values()))} of {listing(seen)}"] if seen else []
    if parts:
        replayed = lasting(float(track.seconds(track.marked, left, resumed)))
        shown.append(f"{replayed} of replay" + (f" in {parts} parts" if parts > 1 else ""))
    evidence = ", then ".join(shown) or f"{lasting(resumed - left)} away from play"
    title = {"incident": "an incident", "stoppage": "a stoppage"}.get(kind) or f"{hedge(confidence)} a {kind}"
    if first_replay <= track.start:
        return sentence(f"{title} before the video starts, shown in {evidence}")
    return sentence(f"{title} at {clock(time)}, followed by {evidence}")
