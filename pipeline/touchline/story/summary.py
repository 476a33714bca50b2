"""The summary: key moments and their times first, then how the match went, then what limits the account."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np

from touchline.story.footage import CLIP, Footage
from touchline.story.moments import STOPPAGE
from touchline.story.sentences import SUBJECTS, subject_of
from touchline.story.stretches import describe_gap
from touchline.story.track import Track
from touchline.story.trends import describe_course
from touchline.story.wording import ADJECTIVES, HEDGES, clock, hedge, lasting, listing, sentence
from touchline.timeline import Event, Timeline

MOST_TIMES = 10  # In one sentence.
OTHER_MOMENTS = 4  # Named beside the goals, in each half's worth of video, up to twice as many in all.
MOST_STEPS = 5  # Named of a clip's sequence of scenes.
NOTICED = 0.04  # Of a clip's length. A briefer scene is left out of its summary.
PLURALS = {"medium": "closer views of the players", "close_up": "close-ups", "crowd": "the crowd", "bench": "the bench"}
STEPS = SUBJECTS | PLURALS | {"graphic": "a graphic", "other": "something other than play"}
SHARES = STEPS | {"crowd": "views of the crowd", "bench": "views of the bench", "graphic": "graphics"}


def summarize_story(
    timeline: Timeline, track: Track, footage: Footage, moments: Sequence[Event], stretches: Sequence[Event]
) -> str:
    """A line for each topic; a short video's summary is one line."""
    short = track.end - track.start < CLIP
    not_play = [event for event in stretches if event.kind == "not_play"]
    lines: list[str]
    match footage:
        case Footage.NO_SOCCER:
            lines = ["No soccer was found in this video."]
        case Footage.OWN_CLASSES:
            lines = [_shares(track), "Goals and other events can't be told from these scenes."]
        case Footage.FIXED_CAMERA if short:
            lines = [_sequence(track), "With no cuts or replays, goals can't be seen."]
        case Footage.FIXED_CAMERA:
            lines = [
                "This looks like one fixed camera. Goals can't be seen in it, as only cuts and replays mark them.",
                *_stretches(track, stretches),
                _shares(track),
                *describe_course(track, not_play)[1:],
            ]
        case Footage.CLIP:
            lines = [*_goals(moments), _sequence(track)] if _goals(moments) else [_sequence(track), *_replayed(moments)]
        case Footage.HIGHLIGHTS:
            lines = [*_goals(moments), *_replayed(moments), _package(track), *_stretches(track, not_play)]
        case Footage.BROADCAST:
            lines = [" ".join(_goals(moments)) or _no_goal(track), *_others(track, moments)]
            lines += [*_stretches(track, stretches), *describe_course(track, not_play)]
    return (" " if short else "\n").join(filter(None, [*lines, *caveats(timeline)]))


def caveats(timeline: Timeline) -> list[str]:
    """What was not seen, or not closely."""
    lines = []
    if timeline.precision:
        lines.append(f"This is a skim: times may be off by {lasting(timeline.precision)}, and events may be missed.")
    if timeline.damaged:
        spans = [f"from {clock(start)} to {clock(np.ceil(end))}" for start, end in timeline.damaged]
        lines.append(
            f"The file is damaged {listing(spans, 3, 'in {} more places')}, and what happens there is unknown."
        )
    if timeline.cut_short:
        lines.append(f"The file is cut short: it ends early, at {clock(timeline.duration)}.")
    return lines


def _goals(moments: Sequence[Event]) -> list[str]:
    lines = []
    for word in HEDGES:
        goals = [each for each in moments if each.kind == "goal" and hedge(each.confidence) == word]
        if goals:
            what = f"{ADJECTIVES[word]} goals" if goals[1:] else f"{word} a goal"
            lines.append(sentence(f"{what} at {_times(goals)}"))
    return lines


def _no_goal(track: Track) -> str:
    if track.replay.any():
        return "No goal was recognised."
    return "No replays were found, and without them goals can't be told reliably."


def _others(track: Track, moments: Sequence[Event]) -> list[str]:
    """The most important of what is not a goal, grouped by what it seems to be, and the long stoppages."""
    kinds = ("chance", "foul", "incident")
    replayed = [moment for moment in moments if moment.kind in kinds]
    room = OTHER_MOMENTS * (1 + (track.end - track.start > 70 * 60))
    chosen = sorted(replayed, key=lambda moment: -moment.importance)[:room]
    groups: dict[str, list[Event]] = {}
    for moment in sorted(chosen, key=lambda moment: (kinds.index(moment.kind), -moment.confidence)):
        word = "replayed" if moment.kind == "incident" else ADJECTIVES[hedge(moment.confidence)]
        groups.setdefault(f"{word} {moment.kind}", []).append(moment)
    parts = [_named_at(name, group) for name, group in groups.items()]
    lines = [sentence(f"worth a look: {'; '.join(parts)}")] if parts else []
    stoppages = [each for each in moments if each.kind == "stoppage" and each.end - _time(each) > STOPPAGE]
    if stoppages:
        lines.append(f"There {'are' if stoppages[1:] else 'is'} {_named_at('long stoppage', stoppages)}.")
    return lines


def _replayed(moments: Sequence[Event]) -> list[str]:
    """In edited video a goal's treatment is cut too short to tell it from another incident's."""
    replayed = [each for each in moments if each.kind == "incident" and _time(each) > 0]
    if not replayed:
        return []
    if replayed[1:]:
        return [f"The action at {_times(replayed)} is replayed: any of these may be a goal, a chance or a foul."]
    return [f"The action at {_times(replayed)} is replayed: it may be a goal, a chance or a foul."]


def _package(track: Track) -> str:
    replays = f", and {track.share(track.replay):.0%} of it is replays" if track.replay.any() else ""
    return f"This looks like a highlights package{replays}. Its editing hides what sets a goal apart in a whole match."


def _stretches(track: Track, stretches: Sequence[Event]) -> list[str]:
    lines = []
    if pressure := [clock(event.start) for event in stretches if event.kind == "pressure"]:
        spells = listing(pressure, OTHER_MOMENTS, "in {} more spells")
        lines.append(f"There is sustained pressure near a goal from {spells}.")
    if gaps := [describe_gap(track, event.start, event.end) for event in stretches if event.kind == "not_play"]:
        lines.append(f"There is no play {listing(gaps, 3, 'in {} more spells')}.")
    return lines


def _time(event: Event) -> float:
    return event.start if event.moment is None else event.moment


def _times(moments: Sequence[Event]) -> str:
    return listing([clock(time) for time in sorted(map(_time, moments))], MOST_TIMES, "{} other times")


def _named_at(name: str, moments: Sequence[Event]) -> str:
    return f"{name}s at {_times(moments)}" if moments[1:] else f"a {name} at {_times(moments)}"


def _sequence(track: Track) -> str:
    """What a clip shows, in the order in which each thing first appears."""
    names = np.where(track.replay, "", track.scene)
    noticed = {name for name in set(names) if track.share(names == name) >= NOTICED}
    if noticed - {"unsure"}:
        noticed -= {"unsure"}
    replay = "replays" if sum(name == "" for name, _ in groupby(names)) > 1 else "a replay"
    steps = [
        STEPS.get(name) or subject_of(name) if name else replay for name in dict.fromkeys(names) if name in noticed
    ]
    if not steps:
        return _shares(track)
    for index in range(1, len(steps)):
        if any(step.startswith("wide play") for step in steps[:index]):
            steps[index] = steps[index].removeprefix("wide ")
    if steps == [replay]:
        return sentence(f"a replay, mostly {STEPS.get(name := _by_time(track)[0]) or subject_of(name)}")
    spells = sum(1 for _ in groupby(name for name in names if name in noticed))
    if spells > len(steps):  # Something comes back, so there is no order.
        return sentence(f"the clip shows {listing(steps[:MOST_STEPS])}")
    then = f", then {listing(steps[1:MOST_STEPS])}" if steps[1:] else ""
    return sentence(f"the clip shows {steps[0]}{then}")


def _shares(track: Track) -> str:
    shares = {name: track.share(track.scene == name) for name in _by_time(track)[:3]}
    parts = [f"{share:.0%} {SHARES.get(name, name)}" for name, share in shares.items() if share >= 0.005]
    return sentence(f"the video is {listing(parts) or 'a mix of many scenes'}")


def _by_time(track: Track) -> list[str]:
    names, codes = np.unique(track.scene, return_inverse=True)
    return [str(name) for name in names[np.argsort(-np.bincount(codes, track.lengths), kind="stable")]]
