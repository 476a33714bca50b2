"""Sightings and boundaries -> scenes, each with its confidence, its motion and the rules behind it."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np
from numpy.typing import NDArray

from touchline.features import stack
from touchline.scenes.boundaries import Boundary
from touchline.scenes.classifier import SceneClassifier, with_context
from touchline.scenes.sequence import likeliest_runs
from touchline.scenes.sighting import Sighting
from touchline.timeline import Motion, Scene

REASONS = 3  # Rules kept for each scene.


def name_scenes(
    samples: Sequence[tuple[float, Sighting]],
    boundaries: Sequence[Boundary],
    duration: float,
    classifier: SceneClassifier,
) -> tuple[Scene, ...]:
    times, seen = np.array([time for time, _ in samples]), [sighting for _, sighting in samples]
    rules = classifier.rules
    table = with_context(stack([sighting.features for sighting in seen]), times)
    probabilities, firing, parts = rules.predict_proba(table), rules.firing(table), rules.contributions(table)
    verdicts = np.array([rule.then for rule in rules])
    shots = [(0.0, "start"), *((boundary.time, boundary.kind) for boundary in boundaries)]
    runs = likeliest_runs(times, probabilities, rules.classes, shots, duration)
    scenes = []
    for run, end in zip(runs, [*(run.start for run in runs[1:]), duration], strict=True):
        name = rules.classes[run.scene]
        scenes.append(
            Scene(
                run.start,
                end,
                name,
                run.transition,
                confidence=round(float(probabilities[run.glances, run.scene].mean()), 3),
                motion=_usual_motion(seen[run.glances]),
                why=_reasons(parts[run.glances].mean(axis=0) * (verdicts == name), firing[run.glances].mean(axis=0)),
            )
        )
    return tuple(scenes)


def thumbnails(samples: Sequence[tuple[float, Sighting]], scenes: Sequence[Scene]) -> tuple[tuple[float, bytes], ...]:
    """A picture from the middle of each scene."""
    edges = np.searchsorted([time for time, _ in samples], [*(scene.start for scene in scenes), np.inf])
    return tuple((samples[index][0], samples[index][1].thumbnail) for index in (edges[:-1] + edges[1:]) // 2)


def _usual_motion(seen: Sequence[Sighting]) -> Motion | None:
    motions = [astuple(sighting.motion) for sighting in seen if sighting.motion]
    return Motion(*np.median(motions, axis=0).round(4).tolist()) if motions else None


def _reasons(parts: NDArray[np.float64], firing: NDArray[np.float64]) -> tuple[tuple[int, float], ...]:
    weightiest = np.argsort(-parts, kind="stable")[:REASONS].tolist()
    return tuple((index, round(float(firing[index]), 2)) for index in weightiest if parts[index] > 0)
