"""A labelled video -> rows for the boundary rules to learn from. This is the slow part, and its arrays can be kept."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from zlib import crc32

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from touchline.features.change import SIZE, Sketch, measure_likeness, measure_steps
from touchline.features.change_series import SPACING, Series, Windows
from touchline.features.change_signals import fade_surplus, measure_signals
from touchline.features.glance import LONG_SIDE
from touchline.formats.labels import Label
from touchline.learning.boundaries_rendering import FRAMES, RATE, Film, reframed, render
from touchline.scenes.boundaries import VARIABLES, is_notable, strangest
from touchline.video import open_video

Examples = dict[str, NDArray[np.float32]]  # For each rule base, rows of its signals, then the answer, then a weight.

PIECE = 1000  # Frames held at once.
REACH = {"cut": 0.1, "dissolve": 0.6, "logo": 0.9}  # Seconds around a labelled time that its transition may touch.
LABEL_SLACK = 0.06  # Seconds by which a cut's label may be off.
CENTRE_SLACK = 0.15  # And a gradual transition's.
FIT = 0.7  # Overlap over union from which a window counts as a transition's own. Lesser overlaps teach nothing.
CUT_LIKE = 0.55  # A window that holds more than this share of a dissolve is not wrongly taken for a cut.
LEAST_SHOT = 1.2  # Seconds of a shot from which a film can be rendered, by playing it there and back.
RENDERED_PER_SHOT, RENDERED_PER_PIECE, MOST_RENDERED = 9, 5, 300  # Films. The last is for a whole video.
RENDERED_WEIGHT = 0.3  # Of a rendered row, where a real one has 1.
STRIDES = (0.5, 1, 1, 1, 1, 1, 1.6, 1.6)  # Of `SPACING`. A keyframe may come early, and a reference frame late.
PAIR_SPACING, PAIR_GAPS = 0.4, (2, 5)  # Seconds between pictures compared from afar, and gaps in multiples of that.


@dataclass(frozen=True)
class _Transition:
    kind: str
    start: float  # The last moment of the old shot alone.
    end: float
    slack: float = 0.0  # Seconds beyond those of which nothing is known.


def boundary_examples(labels: Sequence[Label]) -> Examples:
    """The examples in one video, given its rows in order: its own transitions, and more rendered from its shots.

    Stretches that no row covers are left out.
    """
    rng = np.random.default_rng(crc32(np.array([label.end for label in labels]).tobytes()))
    marks = [(label.start, label.transition) for label in labels if label.transition in REACH and label.start > 0]
    rows: dict[str, list[NDArray]] = defaultdict(list)
    allowance = MOST_RENDERED
    for times, film in _pieces(labels[0].video):
        for start, end in _covered(labels):
            inside = (times >= start) & (times < end)
            if inside.sum() < RATE // 2:
                continue
            known, pictures = times[inside], film[inside]
            here = [(time, kind) for time, kind in marks if known[0] - REACH[kind] < time < known[-1] + REACH[kind]]
            series = _series(known, pictures, rng)
            _add_windows(rows, series, [_locate(series, *mark) for mark in here], 1.0)
            rows["doubt"] += _pairs(series, here)
            for rendered in islice(_rendered(known, pictures, here, rng), allowance):
                _add_windows(rows, *rendered, RENDERED_WEIGHT)
                allowance -= 1
    return {name: np.vstack(parts).astype(np.float32) for name, parts in rows.items() if parts}


def _covered(labels: Sequence[Label]) -> list[tuple[float, float]]:
    spans: list[tuple[float, float]] = []
    for label in labels:
        joined = spans and label.start - spans[-1][1] < LABEL_SLACK
        spans.append((spans.pop()[0] if joined else label.start, label.end))
    return spans


def _pieces(path: Path) -> Iterator[tuple[NDArray, NDArray[np.uint8]]]:
    """Times and pictures of twice a sketch's size, which leaves room to zoom in."""
    size = (2 * SIZE[0], 2 * SIZE[1])
    with open_video(path) as video:
        frames = (frame for stretch in video.stretches() for frame in stretch.frames())
        small = (
            (frame.time, cv2.resize(frame.picture(LONG_SIDE), size, interpolation=cv2.INTER_AREA)) for frame in frames
        )
        while piece := list(islice(small, PIECE)):
            yield np.array([time for time, _ in piece]), np.array([picture for _, picture in piece])


def _series(times: NDArray, film: NDArray, rng: Generator) -> Series:
    """Sketches as far apart as an encoder's reference frames."""
    chosen = [0]
    while (index := np.searchsorted(times, times[chosen[-1]] + SPACING * rng.choice(STRIDES))) < len(times):
        chosen.append(int(index))
    if len(chosen) < 2:
        chosen.append(len(times) - 1)
    sketches = [Sketch(film[index], float(times[index])) for index in chosen]
    return Series(sketches, measure_steps(sketches))


def _locate(series: Series, time: float, kind: str) -> _Transition:
    """A label gives one time. The transition is the window near it that stands out most; of equals, the narrower."""
    if kind == "cut":
        windows = series.steps()
        near = (windows.end > time - LABEL_SLACK) & (windows.start < time + LABEL_SLACK)
        strength = windows.across(series.fade) / (windows.last - windows.first) ** 0.25
    else:
        windows = series.spans()
        near = np.abs((windows.start + windows.end) / 2 - time) < CENTRE_SLACK
        strength = fade_surplus(windows) / windows.width**0.25
    if not near.any() or not series.times[0] < time <= series.times[-1]:
        return _Transition("unseen", time, time, REACH[kind])
    best = np.flatnonzero(near)[strength[near].argmax()]
    start, end = windows.start[best], windows.end[best]
    return _Transition(kind, start, end, max(REACH[kind] - (end - start) / 2, LABEL_SLACK))


def _add_windows(rows: dict[str, list[NDArray]], series: Series, transitions: list[_Transition], weight: float) -> None:
    steps, spans = series.steps(), series.spans()
    cut, gradual = np.zeros(len(steps)), np.zeros(len(spans))  # 1 for yes, 0 for no, NaN for neither.
    for each in transitions:
        gradual[_overlap(spans, each) > -each.slack - 1e-6] = np.nan
        if each.kind == "dissolve" and not each.slack:
            cut[_overlap(steps, each) > CUT_LIKE * (each.end - each.start)] = np.nan
        else:
            cut[_overlap(steps, each) > 1e-6 - each.slack] = np.nan
    for each in transitions:
        own = _overlap(spans, each) > FIT * (np.maximum(spans.end, each.end) - np.minimum(spans.start, each.start))
        if each.kind in ("cut", "dissolve"):
            cut[_overlap(steps, each) > each.end - each.start - 1e-6] = 1
        if each.kind in ("dissolve", "logo"):
            gradual[own] = 1
    known = [each for each in transitions if each.kind != "unseen"]
    questions = [("cut", steps, cut), ("gradual", spans, gradual)]
    for each in known:
        around = strangest(spans, [(each.start + each.end) / 2])
        questions.append(("logo", around, np.full(len(around), each.kind == "logo")))
    for name, windows, answers in questions:
        kept = ~np.isnan(answers) & is_notable(name, windows)
        signals = measure_signals(windows[kept], VARIABLES[name])
        rows[name].append(np.column_stack([signals, answers[kept], np.full(len(signals), weight)]))


def _overlap(windows: Windows, transition: _Transition) -> NDArray:
    """In seconds. Negative where they are apart."""
    return np.minimum(windows.end, transition.end) - np.maximum(windows.start, transition.start)


def _pairs(series: Series, marks: list[tuple[float, str]]) -> list[NDArray]:
    """Pictures as far apart as keyframes. A pair with either end inside a transition is left out."""
    due = np.arange(series.times[0], series.times[-1], PAIR_SPACING)
    sketches = [series.sketches[index] for index in np.unique(series.nearest(due))]
    rows = []
    for gap in PAIR_GAPS:
        for before, after in zip(sketches, sketches[gap:], strict=False):
            depth = max((min(time - before.time, after.time - time) / REACH[kind] for time, kind in marks), default=-1)
            if abs(depth) > 0.5:
                rows.append(np.array([*measure_likeness(before, after), depth > 0, 1]))
    return rows


def _rendered(
    times: NDArray, film: NDArray, marks: list[tuple[float, str]], rng: Generator
) -> Iterator[tuple[Series, list[_Transition]]]:
    starts = [times[0], *(time + REACH[kind] for time, kind in marks)]
    ends = [*(time - REACH[kind] for time, kind in marks), times[-1]]
    shots = [(start, end) for start, end in zip(starts, ends, strict=True) if end - start > LEAST_SHOT]

    def excerpt(shot: int) -> Film:
        start, end = shots[shot % len(shots)]
        length, played = end - start, np.arange(FRAMES) / RATE * rng.choice([1, 1, 1.4])  # At times hastened.
        played += rng.uniform(0, max(length - played[-1], 0))
        frames = np.searchsorted(times, end - np.abs(length - played % (2 * length))).clip(max=len(times) - 1)
        return np.array([cv2.resize(film[frame], SIZE, interpolation=cv2.INTER_AREA) for frame in frames], np.float32)

    for _ in range(RENDERED_PER_PIECE + RENDERED_PER_SHOT * len(shots) if shots else 0):
        shot = int(rng.integers(len(shots)))
        other = excerpt(shot + int(rng.integers(1, len(shots)))) if len(shots) > 1 else reframed(excerpt(shot), rng)
        old, new = (excerpt(shot), other)[:: rng.choice([1, -1])]
        effect, made = render(old, new, rng)
        series = _series(np.arange(FRAMES) / RATE, effect.clip(0, 255).astype(np.uint8), rng)
        yield series, [_Transition(kind, first / RATE, last / RATE) for kind, first, last in made]
