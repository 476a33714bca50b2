"""What a person knows before any example: which conditions can speak for which class."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules.errors import RuleError, unknown
from fuzzyrules.storage import within
from fuzzyrules.variables import Variable

Cues = Mapping[Any, Mapping[str, str]]
WAYS = {"low": (True, False), "high": (False, True), "any": (True, True)}  # Whether falling and rising terms may stand.


def allowed_terms(cues: Cues, labels: Sequence[Any], variables: Sequence[Variable]) -> NDArray[np.bool_]:
    """Of shape (classes, variables, 2). Cues of a class that has no example are passed over: a fold may lack one."""
    if not isinstance(cues, Mapping) or not all(isinstance(each, Mapping) for each in cues.values()):
        raise RuleError("cues must give each class a dict, such as {'rain': {'humidity': 'high'}}")
    names = [variable.name for variable in variables]
    allowed = np.ones((len(labels), len(names), 2), dtype=bool)
    for row, label in enumerate(labels):
        allowed[row] = label not in cues
        with within(f"cues of {label!r}"):
            for name, way in cues.get(label, {}).items():
                if name not in names:
                    raise unknown("variable", name, names)
                ways = ["any"] if variables[names.index(name)].categorical else list(WAYS)
                if way not in ways:
                    raise unknown(f"cue for {name}", way, ways)
                allowed[row, names.index(name)] = WAYS[way]
    return allowed
