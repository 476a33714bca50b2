"""One cell's text as a value. What is wrong with it is a `TouchlineError` that the reader puts a row's number to."""

import re
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from functools import lru_cache

from touchline.errors import TouchlineError
from touchline.formats.labels.rows import UNSURE
from touchline.formats.text import LATEST_TIME, UNPRINTABLE
from touchline.timeline import SCENES, TRANSITIONS

LIKENESS = 0.8  # Of two spellings, by difflib. Two letters swapped in a word of five score just this.
TYPO_LETTERS = 2  # A name longer or shorter than a known one by more, like `goal_area_left`, is meant.
LONGEST_CLASS = 60  # Letters.

TRANSITION_WORDS = {word: word for word in TRANSITIONS}
REPLAY_WORDS = {
    **dict.fromkeys(("yes", "y", "true", "1"), "yes"),
    **dict.fromkeys(("no", "n", "false", "0"), "no"),
    UNSURE: UNSURE,
}
STATUS_WORDS = {"confirmed": "confirmed", "proposed": "proposed"}

CLOCK = re.compile(r"(?:(\d{1,3}):(?=[0-5]?\d:))?(\d{1,4}):([0-5]\d(?:[.,]\d+)?)", re.ASCII)
DECIMAL = re.compile(r"\+?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.ASCII | re.IGNORECASE)
GROUPED = re.compile(r"\d{1,3}(?:(,)\d{3}\.\d+|(\.)\d{3},\d+|([ '\u2019\xa0\u202f])\d{3}(?:[.,]\d+)?)", re.ASCII)


def bare(text: str) -> str:
    """The text without case, spaces, hyphens and underscores: `Close-up` and `close_up` are one name."""
    return re.sub(r"[\s_-]", "", text).casefold()


def near_miss(text: str, names: Collection[str]) -> str | None:
    """The name that the text is, or most likely a slip for."""
    typed = bare(text)
    known = {bare(name): name for name in names if abs(len(bare(name)) - len(typed)) <= TYPO_LETTERS}
    return next((known[name] for name in get_close_matches(typed, known, 1, LIKENESS)), None)


@lru_cache(maxsize=256)
def scene_name(text: str) -> str:
    """One of our scenes, `unsure`, or a class of the user's own. A near miss of our names is refused."""
    if not 0 < len(text.strip()) <= LONGEST_CLASS or UNPRINTABLE.search(text.strip()):
        raise TouchlineError(f"a scene's name takes 1 to {LONGEST_CLASS} letters on one line")
    known = near_miss(text, (*SCENES, UNSURE))
    if known and bare(known) != bare(text):
        raise TouchlineError(
            f"scene {text!r} is unknown: did you mean {known!r}? Your own class needs a name less like it"
        )
    return known or text.strip()


def word(column: str, text: str, words: Mapping[str, str]) -> str:
    if text.casefold() not in words:
        raise TouchlineError(f"{column} {text[:40]!r} is not one of {', '.join(dict.fromkeys(words.values()))}")
    return words[text.casefold()]


def seconds(column: str, text: str) -> float:
    """A time given as seconds, `m:ss` or `h:mm:ss`, with a decimal point or comma."""
    if clock := CLOCK.fullmatch(text):
        time = round(int(clock[1] or 0) * 3600 + int(clock[2]) * 60 + float(clock[3].replace(",", ".")), 6)
    elif grouped := GROUPED.fullmatch(text):
        time = float(text.replace(grouped[1] or grouped[2] or grouped[3], "").replace(",", "."))
    elif DECIMAL.fullmatch(text):
        time = float(text.replace(",", "."))
    else:
        raise TouchlineError(f"{column} {text[:40]!r} is not a time: write seconds, like 83.5, or 1:23.5")
    if time > LATEST_TIME:
        raise TouchlineError(
            f"{column} {text[:40]!r} is past the limit of {LATEST_TIME // 3600} hours: times are seconds"
        )
    return time


def share(column: str, text: str) -> float:
    """A number from 0 to 1, or a percentage."""
    digits = text.removesuffix("%").strip()
    if DECIMAL.fullmatch(digits) and (value := float(digits.replace(",", ".")) / (1 if digits == text else 100)) <= 1:
        return value
    raise TouchlineError(f"{column} {text[:40]!r} is not a number from 0 to 1")
