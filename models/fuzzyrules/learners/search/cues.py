"""What a person knows before any example: which conditions can speak for which class."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.errors import RuleError, unknown
from fuzzyrules.storage import within
from fuzzyrules.variables import Variable

Cues = Mapping[Any, Mapping[str, str]]
BARRED, ADDED, FREE = range(3)  # A term may not stand in a rule; only beside a free one; or alone.
WAYS = {  # What each cue makes of falling terms, and of rising ones.
    "low": (FREE, BARRED),
    "high": (BARRED, FREE),
    "any": (FREE, FREE),
    "also low": (ADDED, BARRED),
    "also high": (BARRED, ADDED),
}


def allowed_terms(cues: Cues, labels: Sequence[Any], variables: Sequence[Variable]) -> NDArray[np.int8]:
    """Of shape (classes, variables, 2)."""
    if not isinstance(cues, Mapping) or not all(isinstance(each, Mapping) for each in cues.values()):
        raise RuleError("cues must give each class a dict, such as {'rain': {'humidity': 'high'}}")
    names = [variable.name for variable in variables]
    allowed = np.full((len(labels), len(names), 2), FREE, dtype=np.int8)
    for label, listed in cues.items():
        with within(f"cues of {label!r}"):
            if label not in labels:
                raise unknown("class", label, [str(each) for each in labels])
            row = list(labels).index(label)
            allowed[row] = BARRED
            for name, way in listed.items():
                if name not in names:
                    raise unknown("variable", name, names)
                ways = ["any"] if variables[names.index(name)].categorical else list(WAYS)
                if way not in ways:
                    raise unknown(f"cue for {name}", way, ways)
                allowed[row, names.index(name)] = WAYS[way]
            if FREE not in allowed[row]:
                raise RuleError("no rule can be made without one that is 'high', 'low' or 'any'")
    return allowed
