"""Goals, chances, fouls and stoppages: what the rules make of the breaks in play."""

from collections.abc import Sequence

import numpy as np

from fuzzyrules.sets import Floats
from touchline.story.breaks import Breaks, find_breaks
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
        text = f"{_title(kind, confidence)} at {clock(time)}, followed by {_evidence(track, breaks, index)}"
        worth = round(float(importance[index]), 4)
        moments.append(Event(round(start, 3), end, kind, worth, sentence(text), confidence, round(time, 3)))
    return sorted(moments, key=lambda event: event.start)


def notable(measures: dict[str, Floats], verdicts: dict[str, Floats]) -> Mask:
    """Which breaks are events, unless a likelier goal overlaps them."""
    return (measures["replay"] > 0) | (verdicts["goal"] >= SUSPECT) | (measures["break_length"] >= STOPPAGE)


def _title(kind: str, confidence: float) -> str:
    plain = {"incident": "a replayed incident", "stoppage": "a stoppage"}
    return plain.get(kind) or f"{hedge(confidence)} a {kind}"


def _evidence(track: Track, breaks: Breaks, index: int) -> str:
    """What the director showed."""
    start, replay_start = breaks.start[index], breaks.replay_start[index]
    subjects = {
        "close-ups": track.view == "close",
        "the crowd": track.scene == "crowd",
        "the bench": track.scene == "bench",
    }
    shown = [name for name, mask in subjects.items() if track.seconds(mask, start, replay_start) > 0]
    parts = [f"{lasting(replay_start - start)} of {listing(shown)}"] if shown else []
    if seconds := breaks.measures["replay"][index]:
        shots = int(breaks.measures["replay_shots"][index])
        parts.append(f"{lasting(seconds)} of replay" + (f" in {shots} parts" if shots > 1 else ""))
    return ", then ".join(parts) or f"{lasting(breaks.end[index] - start)} away from play"
