"""Shot boundaries in a series of sketches, as fuzzy rules see them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import RuleBase, RuleError
from touchline.features.change import LIKENESS, Sketch, Vector, brought_colours, measure_likeness
from touchline.features.change_series import Series, Windows
from touchline.features.change_signals import SIGNALS, foreign_colour, measure_signals

KINDS = ("cut", "dissolve", "logo")
# The grade from which a window counts. A gradual transition needs more, as the best of many windows is taken.
LEAST_GRADE = {"cut": 0.5, "gradual": 0.65, "logo": 0.6}
SHORTEST_SHOT = 0.18  # Seconds. Transitions closer together than this are parts of one.
ONE_STEP = 0.9  # Share of the power of a window's change that, held by one step or two, makes those a cut.
STRANGENESS_A_SECOND = 0.1  # Foreign colour that ordinary play adds to a window as it widens.
LOGO_REACH = 0.75  # Seconds on either side of a boundary in which a logo's colours may show.
# The rules learn from, and are asked about, only windows in which these signals reach these values. Ninety-nine
# transitions in a hundred do, and few other windows: with all of those, transitions would be too rare to learn.
NOTABLE = {
    "cut": {"residue_surge": 1.6},
    "gradual": {"lasting_colour_change": 0.1, "colour_haste": 0.8, "faded_share": 0.7, "texture_change": 0.45},
}
_QUICK = tuple(name for name in SIGNALS if name != "colour_brought")  # That one is too slow to ask of every window.
VARIABLES = {"doubt": LIKENESS, "cut": _QUICK, "gradual": _QUICK, "logo": tuple(SIGNALS)}
VERDICTS = {"doubt": "boundary", "cut": "cut", "gradual": "gradual", "logo": "logo"}  # Each rule base's own class.


@dataclass(frozen=True)
class Boundary:
    """Where one shot gives way to the next."""

    time: float  # The first frame of the new shot for a cut, otherwise the middle of the effect.
    kind: str  # One of `KINDS`.
    confidence: float
    span: tuple[float, float]  # The last moment seen of the old shot alone, and the first of the new.
    # The colours that it brings and neither shot has: short unless it is a logo, and alike for two showings of one.
    signature: Vector | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class BoundaryRules:
    """Four rule bases, each with the class that `VERDICTS` names and one other."""

    doubt: RuleBase  # May a boundary lie between two pictures that are seconds apart?
    cut: RuleBase  # Is a step or two a cut?
    gradual: RuleBase  # Is a window a dissolve or a wipe?
    logo: RuleBase  # Is a window around a boundary an animated logo?

    def __post_init__(self) -> None:
        for name, base in self.bases.items():
            if VERDICTS[name] not in base.classes:
                raise RuleError(f"the {name} rules have no class {VERDICTS[name]!r}")
            if unknown := set(base.variables) - set(VARIABLES[name]):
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
        grades, notable = np.zeros(len(windows)), is_notable(name, windows)
        if notable.any():
            grades[notable] = self._grade(name, measure_signals(windows[notable], self.bases[name].variables))
        return grades

    def _grade(self, name: str, signals: NDArray) -> NDArray:
        base = self.bases[name]
        return base.predict_proba(signals)[:, base.classes.index(VERDICTS[name])]


def is_notable(name: str, windows: Windows) -> NDArray[np.bool_]:
    """Which windows the rules of this name are about."""
    notable = np.ones(len(windows), bool)
    for signal, least in NOTABLE.get(name, {}).items():
        notable &= SIGNALS[signal](windows) >= least
    return notable


def find_boundaries(series: Series, rules: BoundaryRules) -> list[Boundary]:
    """The boundaries in order of time. A cut is put at the last sketch of its span."""
    spans = series.spans()
    found: list[Boundary] = []
    for name, windows in (("cut", series.steps()), ("gradual", spans)):
        for first, last, grade in _likeliest_first(name, windows, rules):
            if _is_clear(series.times[first], series.times[last], found):
                found.append(_boundary(series, first, last, grade))
    found = _name_logos(found, spans, rules)
    return sorted((_signed(boundary, series) for boundary in found), key=lambda boundary: boundary.time)


def _name_logos(found: list[Boundary], spans: Windows, rules: BoundaryRules) -> list[Boundary]:
    """A logo's coming and its going may each have been found. They become one boundary."""
    around = strangest(spans, [boundary.time for boundary in found])
    logos: list[Boundary] = []
    for first, last, grade in _likeliest_first("logo", around, rules):
        start, end = around.series.times[[first, last]].tolist()
        parts = [boundary for boundary in found if _touches(start, end, boundary)]
        if parts and _is_clear(start, end, logos):
            span = (min(start, *(part.span[0] for part in parts)), max(end, *(part.span[1] for part in parts)))
            time = parts[0].time if len(parts) == 1 else (start + end) / 2
            logos.append(Boundary(time, "logo", grade, span))
            found = [boundary for boundary in found if boundary not in parts]
    return found + logos


def strangest(spans: Windows, times: Sequence[float]) -> Windows:
    """Of the windows that hold each time, the one most like a logo: strange inside, and over at both ends."""
    near = spans[holding(spans, times)]
    strangeness = foreign_colour(near) - near.drift(near.series.colour) / 2 - STRANGENESS_A_SECOND * near.width
    holders = (np.flatnonzero(holding(near, [time])) for time in times)
    return near[np.array([each[strangeness[each].argmax()] for each in holders if len(each)], np.intp)]


def holding(windows: Windows, times: Sequence[float]) -> NDArray[np.bool_]:
    """Which windows hold at least one of the times."""
    return np.asarray(((windows.start[:, None] < times) & (windows.end[:, None] >= times)).any(axis=1))


def _likeliest_first(name: str, windows: Windows, rules: BoundaryRules) -> Iterator[tuple[int, int, float]]:
    grades = rules.grade(name, windows)
    order = np.lexsort((windows.width, -grades))[: np.count_nonzero(grades > LEAST_GRADE[name])]
    return zip(windows.first[order].tolist(), windows.last[order].tolist(), grades[order].tolist(), strict=True)


def _touches(start: float, end: float, boundary: Boundary) -> bool:
    return start - SHORTEST_SHOT < boundary.span[1] and boundary.span[0] < end + SHORTEST_SHOT


def _is_clear(start: float, end: float, found: list[Boundary]) -> bool:
    return not any(_touches(start, end, boundary) for boundary in found)


def _boundary(series: Series, first: int, last: int, grade: float) -> Boundary:
    """What a window holds, judged by how its change is spread over its steps."""
    times, power = series.times[first : last + 1].tolist(), series.fade.diagonal(1)[first:last] ** 2
    done = np.append(np.float64(0), power.cumsum())
    for steps in (1, 2):
        held = done[steps:] - done[:-steps]
        if held.max() >= ONE_STEP * done[-1]:
            start, end = times[held.argmax()], times[held.argmax() + steps]
            return Boundary(end, "cut", grade, (start, end))
    span = (times[0], times[-1])
    return Boundary(float(np.interp(done[-1] / 2, done, times)), "dissolve", grade, span)


def _signed(boundary: Boundary, series: Series) -> Boundary:
    first, last = series.nearest(boundary.time + np.array([-LOGO_REACH, LOGO_REACH]))
    return replace(boundary, signature=brought_colours(series.sketches[first : last + 1]))
