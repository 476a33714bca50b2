"""Linguistic summaries (Yager, 1982): how the match changed, in sentences that have a degree of truth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf

import numpy as np

from fuzzyrules.aggregation import minimum, waa
from fuzzyrules.sets import Falling, Floats, FuzzySet, Rising, Trapezoid
from touchline.story.track import Track
from touchline.story.wording import clock, sentence
from touchline.timeline import Event

QUANTIFIERS: dict[str, FuzzySet] = {
    "almost none": Falling(0.03, 0.07),
    "about a tenth": Trapezoid(0.03, 0.07, 0.13, 0.19),
    "about a quarter": Trapezoid(0.13, 0.19, 0.27, 0.31),
    "about a third": Trapezoid(0.27, 0.31, 0.38, 0.44),
    "about half": Trapezoid(0.38, 0.44, 0.55, 0.63),
    "most": Trapezoid(0.55, 0.63, 0.86, 0.94),
    "almost all": Rising(0.86, 0.94),
}
SPANS = {2: "two minutes", 5: "five minutes", 10: "ten minutes", 15: "quarter of an hour", 30: "half hour", 60: "hour"}
MOST_PERIODS = 6
FADE = 0.1  # Of a period's length: how gradually it begins and ends.
CELL = 10.0  # Seconds. Scenes are split this finely, so that a long one can lie partly in a period.
UNBROKEN = Rising(15, 35)  # Seconds of one live wide passage.
HELD_UP = Rising(12, 28)  # Seconds of one break.
TRUE_ENOUGH = 0.7
CONTRAST = Rising(0.07, 0.25)  # Between a period's share and the rest's. Less is chance.
MERIT = (0.3, 0.7)  # The weights of a sentence's truth and of its contrast.
MOST_SAID = 2


@dataclass(frozen=True)
class Quality:
    """Something that each moment of the video has to a degree."""

    fills: str  # Its name and a verb, to go before a share of the time.
    more: str  # What it means for a period to have more of it than the rest,
    less: str  # or less.
    grades: Floats  # One for each scene.


@dataclass(frozen=True)
class Trend:
    text: str
    truth: float
    merit: float
    about: frozenset[str]  # Two trends that are about the same thing or time are alike.


def quantify(within: Floats, having: Floats, seconds: Floats) -> tuple[str, float, float]:
    """The truest Q in "Q of the time `within` is `having`", its truth `Q(sum(min(R, S)) / sum(R))`, and that share."""
    share = float(minimum([within, having], axis=0) @ seconds / (within @ seconds))
    word = max(QUANTIFIERS, key=lambda name: float(QUANTIFIERS[name](share)))
    return word, float(QUANTIFIERS[word](share)), share


def describe_course(track: Track, not_play: Sequence[Event] = ()) -> list[str]:
    """What most of the match is, then the few changes that are true, marked and unlike one another."""
    edges = np.union1d(track.edges, np.arange(track.start, track.end, CELL))
    times, seconds = (edges[:-1] + edges[1:]) / 2, np.diff(edges)
    for stretch in not_play:
        seconds[(stretch.start < times) & (times < stretch.end)] = 0
    if not seconds.any():
        return []
    scene = np.searchsorted(track.edges[1:-1], times)
    word, truth, _ = quantify(np.ones(len(times)), track.play[scene].astype(float), seconds)
    whole = "match" if not_play else "video"
    lines = [sentence(f"overall, {word} of the {whole} is live play in wide view (truth {truth:.2f})")]
    said: set[str] = set()
    for trend in sorted(_trends(track, times, seconds, scene), key=lambda trend: -trend.merit):
        if len(lines) <= MOST_SAID and not trend.about & said:
            lines.append(sentence(f"{trend.text} (truth {trend.truth:.2f})"))
            said |= trend.about
    return lines


def _trends(track: Track, times: Floats, seconds: Floats, scene: np.ndarray) -> Iterator[Trend]:
    qualities = _qualities(track)
    for period, within in _periods(times, seconds):
        for quality in qualities:
            having = quality.grades[scene]
            word, truth, share = quantify(within, having, seconds)
            usual_word, usual_truth, usual_share = quantify(1 - within, having, seconds)
            truth, contrast = float(minimum([truth, usual_truth])), float(CONTRAST(abs(share - usual_share)))
            if truth >= TRUE_ENOUGH and contrast > 0 and word != usual_word:
                change = quality.more if share > usual_share else quality.less
                text = f"{change} {period}: {quality.fills} {word} of that time, against {usual_word} of the rest"
                yield Trend(text, truth, float(waa([truth, contrast], MERIT)), frozenset((period, quality.fills)))


def _qualities(track: Track) -> list[Quality]:
    run = np.cumsum(np.diff(track.play, prepend=track.play[0]))
    run_seconds = np.bincount(run, track.lengths)[run]
    near = track.play & (track.scene == "goal_area")
    flowing, held_up = UNBROKEN(run_seconds) * track.play, HELD_UP(run_seconds) * ~track.play
    return [
        Quality("unbroken play takes up", "the game flows better", "the game is more stop-start", flowing),
        Quality("long breaks take up", "there are more hold-ups", "there are fewer hold-ups", held_up),
        Quality("play near a goal takes up", "there is more attacking", "there is less attacking", near.astype(float)),
        Quality("they take up", "there are more replays", "there are fewer replays", track.replay.astype(float)),
    ]


def _periods(times: Floats, seconds: Floats) -> Iterator[tuple[str, Floats]]:
    """Each period's name and its grade at each time. Periods are measured in time played."""
    played = np.cumsum(seconds) - seconds / 2
    total = float(seconds.sum())
    minutes = next((minutes for minutes in SPANS if total <= minutes * 60 * (MOST_PERIODS + 0.7)), max(SPANS))
    span, fade = minutes * 60, minutes * 60 * FADE
    if total < 2.5 * span:
        return
    yield f"in the first {SPANS[minutes]}", Trapezoid(-inf, -inf, span - fade, span + fade)(played)
    yield f"in the last {SPANS[minutes]}", Rising(total - span - fade, total - span + fade)(played)
    for start in np.arange(span, total - 1.5 * span, span):
        grades = Trapezoid(start - fade, start + fade, start + span - fade, start + span + fade)(played)
        minute = round(float(np.interp(start, played, times)) / 60)
        yield f"in the {SPANS[minutes]} from {clock(minute * 60)}", grades
