"""From a glance's features to the odds of each scene. Detectors add features, and fuzzy rules decide."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import RuleBase, RuleError
from touchline.features import FEATURES, Glance, Row, Table, measure
from touchline.features.context import away_from_pitch
from touchline.features.detectors import Detectors

CONTEXT, PITCH = "away_from_pitch", "on_pitch"  # The feature that comes from surroundings, and the detector it reads.


@dataclass(frozen=True)
class SceneClassifier:
    rules: RuleBase
    detectors: Detectors

    @cached_property
    def features(self) -> list[str]:
        """The measured features that it needs."""
        wanted = dict.fromkeys([*self.rules.variables, *self.detectors.inputs])
        return [name for name in wanted if name != CONTEXT and name not in self.detectors.names]

    def check(self) -> None:
        """Refuse a classifier that an edit has left at odds with its features."""
        if CONTEXT in self.rules.variables and PITCH not in self.detectors.names:
            raise RuleError(f"{CONTEXT!r} needs the detector {PITCH!r}")
        for name in self.rules.variables:
            if name in FEATURES and FEATURES[name].profile:
                raise RuleError(f"{name!r} is many numbers, and cannot stand in a rule")
        blank = Glance(np.zeros((90, 160, 3), np.uint8))
        for name, size in self.detectors.inputs.items():
            if name not in FEATURES or measure(blank, [name])[name].size != size:
                raise RuleError(f"the detectors have the wrong number of weights for {name!r}")

    def read(self, glance: Glance) -> Row:
        """The numbers that rules can use. Profiles are dropped once the detectors have read them."""
        row = measure(glance, self.features)
        grades = self.detectors({name: value[None] for name, value in row.items()})
        scalars = {name: value for name, value in row.items() if value.ndim == 0}
        return scalars | {name: grade[0] for name, grade in grades.items()}


def with_context(table: Table, times: NDArray[np.float64], files: NDArray[np.generic] | None = None) -> Table:
    """Add what each glance's surroundings tell. Each file's rows are in order of time; by default there is one."""
    if PITCH not in table:
        return table
    away = np.zeros(len(times), np.float32)
    groups = np.zeros(len(times), np.intp) if files is None else np.unique(files, return_inverse=True)[1]
    for rows in np.split(np.argsort(groups, kind="stable"), np.cumsum(np.bincount(groups))[:-1]):
        if len(rows) > 1:
            away[rows] = away_from_pitch(times[rows], table[PITCH][rows])
    return table | {CONTEXT: away}
