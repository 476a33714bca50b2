"""Shot boundaries in a series of sketches, as fuzzy rules see them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import RuleBase, RuleError
from touchline.features.change import LIKENESS, Sketch, Vector, measure_likeness
from touchline.features.change_series import Series, Windows
from touchline.features.change_signals import SIGNALS, abruptness, measure_signals

LIKELY = 0.5  # A boundary is reported when the rules hold it more likely than not.
SHORTEST_SHOT = 0.2  # Seconds. Transitions closer together than this are parts of one.
ONE_STEP = 0.9  # A "gradual" change with this share in a single step is a cut that the cut rules let pass.
VERDICTS = {"doubt": "boundary", "cut": "cut", "gradual": "gradual", "logo": "logo"}  # Each rule base's own class.


@dataclass(frozen=True)
class Boundary:
    """Where one shot gives way to the next."""

    time: float  # The first frame of the new shot for a cut, otherwise the middle of the effect.
    kind: str  # `cut`, `dissolve` or `logo`.
    confidence: float
    span: tuple[float, float]  # The last moment seen of the old shot alone, and the first of the new.
    # For a logo, the colours that it brings, of length 1. Two showings of one logo have a dot product near 1.
    signature: Vector | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class BoundaryRules:
    """Four rule bases, each with the class that `VERDICTS` names and one other."""

    doubt: RuleBase  # May a boundary lie between two pictures that are seconds apart?
    cut: RuleBase  # Is a step a cut?
    gradual: RuleBase  # Is a window a dissolve or a wipe?
    logo: RuleBase  # Is a window around a boundary an animated logo?

    def __post_init__(self) -> None:
        for name, base in self.bases.items():
            if VERDICTS[name] not in base.classes:
                raise RuleError(f"the {name} rules have no class {VERDICTS[name]!r}")
            if unknown := set(base.variables) - set(LIKENESS if name == "doubt" else SIGNALS):
                raise RuleError(f"the {name} rules speak of {min(unknown)!r}, which is not measured")

    @property
    def bases(self) -> dict[str, RuleBase]:
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def to_dict(self) -> dict[str, Any]:
        return {name: base.to_dict() for name, base in self.bases.items()}

    @classmethod
    def from_dict(cls, data: Any) -> "BoundaryRules":
        if not isinstance(data, dict) or set(data) != set(VERDICTS):
            raise RuleError(f"the boundary rules need exactly the parts {', '.join(VERDICTS)}")
        return cls(**{name: RuleBase.from_dict(data[name]) for name in VERDICTS})

    def doubt_between(self, before: Sketch, after: Sketch) -> float:
        """From 0 for two pictures that are surely of one shot, to 1."""
        likeness = dict(zip(LIKENESS, measure_likeness(before, after), strict=True))
        return float(self._grade("doubt", np.array([[likeness[name] for name in self.doubt.variables]]))[0])

    def grade(self, name: str, windows: Windows) -> NDArray:
        """How likely the rules `cut`, `gradual` or `logo` hold each window to be what they look for."""
        if not len(windows):
            return np.empty(0)
        return self._grade(name, measure_signals(windows, self.bases[name].variables))

    def _grade(self, name: str, signals: NDArray) -> NDArray:
        base = self.bases[name]
        return base.predict_proba(signals)[:, base.classes.index(VERDICTS[name])]


def find_boundaries(series: Series, rules: BoundaryRules) -> list[Boundary]:
    """The boundaries in order of time. A cut is put at the first sketch of the new shot."""
    steps, spans = series.steps(), series.spans()
    found: list[Boundary] = []
    for step, grade in _likeliest_first(steps, rules.grade("cut", steps)):
        if _is_clear(steps.start[step], steps.end[step], found):
            found.append(_cut(series, step, grade))
    for index, grade in _likeliest_first(spans, rules.grade("gradual", spans)):
        if _is_clear(spans.start[index], spans.end[index], found):
            found.append(_gradual(spans[np.array([index])], grade))
    return sorted(_name_logos(found, spans, rules), key=lambda boundary: boundary.time)


def _name_logos(found: list[Boundary], spans: Windows, rules: BoundaryRules) -> list[Boundary]:
    """A logo's coming and its going may each have been found. They become one boundary."""
    around = spans[holding(spans, [boundary.time for boundary in found])]
    logos: list[Boundary] = []
    for index, grade in _likeliest_first(around, rules.grade("logo", around)):
        start, end = float(around.start[index]), float(around.end[index])
        parts = [boundary for boundary in found if _touches(start, end, boundary)]
        if parts and _is_clear(start, end, logos):
            span = (min(start, *(part.span[0] for part in parts)), max(end, *(part.span[1] for part in parts)))
            signature = _signature(around.series.sketches[around.first[index] : around.last[index] + 1])
            logos.append(Boundary((start + end) / 2, "logo", grade, span, signature))
            found = [boundary for boundary in found if boundary not in parts]
    return found + logos


def holding(windows: Windows, times: Sequence[float]) -> NDArray[np.bool_]:
    """Which windows hold at least one of the times."""
    return ((windows.start[:, None] < times) & (windows.end[:, None] >= times)).any(axis=1)


def _likeliest_first(windows: Windows, grades: NDArray) -> list[tuple[int, float]]:
    order = np.lexsort((windows.width, -grades))[: np.count_nonzero(grades > LIKELY)]
    return list(zip(order.tolist(), grades[order].tolist(), strict=True))


def _touches(start: float, end: float, boundary: Boundary) -> bool:
    return start - SHORTEST_SHOT / 2 < boundary.span[1] and boundary.span[0] < end + SHORTEST_SHOT / 2


def _is_clear(start: float, end: float, found: list[Boundary]) -> bool:
    return not any(_touches(start, end, boundary) for boundary in found)


def _cut(series: Series, step: int, grade: float) -> Boundary:
    start, end = series.times[step : step + 2].tolist()
    return Boundary(end, "cut", grade, (start, end))


def _gradual(window: Windows, grade: float) -> Boundary:
    series, first, last = window.series, int(window.first[0]), int(window.last[0])
    steps = series.fade.diagonal(1)[first:last]
    if abruptness(window)[0] > ONE_STEP and steps.max() > ONE_STEP * series.fade[first, last]:
        return _cut(series, first + int(steps.argmax()), grade)
    done, times = np.append(0, np.cumsum(steps**2)), series.times[first : last + 1]
    return Boundary(float(np.interp(done[-1] / 2, done, times)), "dissolve", grade, (float(times[0]), float(times[-1])))


def _signature(sketches: Sequence[Sketch]) -> Vector:
    shares = np.array([sketch.colours for sketch in sketches]) ** 2
    brought = np.sqrt(np.maximum(shares - np.maximum(shares[0], shares[-1]), 0).sum(axis=0))
    return brought / max(np.linalg.norm(brought), np.finfo(np.float32).tiny)
