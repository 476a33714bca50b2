"""The one error that fuzzyrules raises."""

from collections.abc import Iterable
from difflib import get_close_matches


class RuleError(ValueError):
    """A rule, a file, a setting or an input that cannot be used. The message is one line that names the cause."""


def unknown(kind: str, name: object, known: Iterable[object]) -> RuleError:
    """The error for a misspelt name, with the likeliest correction."""
    names = [str(each) for each in known]
    if close := get_close_matches(str(name), names, n=1):
        return RuleError(f"unknown {kind} {name!r}: did you mean {close[0]!r}?")
    return RuleError(f"unknown {kind} {name!r}: choose from {', '.join(names[:12])}{', ...' * (len(names) > 12)}")
