"""Words for times, lists and degrees of belief."""

from collections.abc import Sequence

# The least probability at which each word is used. docs/story.md says how often each turns out right.
HEDGES = {"very likely": 0.9, "probably": 0.68, "possibly": 0.0}
ADJECTIVES = {"very likely": "very likely", "probably": "probable", "possibly": "possible"}


def hedge(probability: float) -> str:
    return next(word for word, least in HEDGES.items() if probability >= least)


def clock(seconds: float) -> str:
    """Minutes and seconds, as a match's clock shows them: 93:07."""
    return "{}:{:02}".format(*divmod(int(seconds), 60))


def lasting(seconds: float) -> str:
    """A length of time, as roughly as a person would say it."""
    if seconds >= 100:
        return f"{round(seconds / 60)} minutes"
    return f"{round(seconds)} seconds" if round(seconds) > 1 else "a second"


def listing(items: Sequence[str], most: int | None = None, rest: str = "{} more") -> str:
    """ "a, b and c". Items past the first `most` are counted in `rest`, not named."""
    if most is not None and len(items) > most + 1:
        items = [*items[:most], rest.format(len(items) - most)]
    return " and ".join([", ".join(items[:-1]), items[-1]]) if len(items) > 1 else "".join(items)


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."
