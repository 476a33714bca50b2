"""All that labelled footage teaches, measured once, so that a model can be fitted to any of its matches."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.formats.labels import UNSURE, Label
from touchline.learning.boundaries import boundary_examples
from touchline.learning.cache import Arrays
from touchline.learning.detectors import QUESTIONS
from touchline.learning.examples import Examples
from touchline.learning.footage import Footage, drawn
from touchline.learning.measuring import Measurer
from touchline.learning.scenes import fold_numbers, rule_table
from touchline.learning.scores import in_order
from touchline.scenes.classifier import CONTEXT, SceneClassifier

LIGHT_WORK = 1000  # Examples, which are fitted in a second or so.


@dataclass(frozen=True)
class Lessons:
    examples: Examples  # Of the footage, with their varied copies.
    drawings: Examples
    videos: dict[Path, list[Label]]
    boundaries: dict[Path, Arrays] = field(default_factory=dict)

    @cached_property
    def scored(self) -> NDArray[np.bool_]:
        """Which examples are real and have a label."""
        return self.examples.real & (self.examples.scene != UNSURE)

    @property
    def classes(self) -> list[str]:
        return in_order(np.unique(self.examples.scene[self.scored]).tolist())

    @property
    def matches(self) -> list[str]:
        """Those with a labelled scene."""
        return np.unique(self.examples.match[self.scored]).tolist()

    @property
    def light(self) -> bool:
        return len(self.examples) < LIGHT_WORK

    def for_scenes(self, classes: Collection[str] | None = None) -> Examples:
        """What to learn scenes from. Nothing that we made up brings in a class that the labels, or `classes`, lack."""
        every = Examples.joined([self.examples, self.drawings])
        return every[np.isin(every.scene, [*(classes or self.classes), UNSURE])]

    def folds(self, count: int) -> list[list[str]]:
        """The matches of each fold."""
        scored = replace(self.examples, table={})[self.scored]
        numbers = fold_numbers(scored, count)
        return [np.unique(scored.match[numbers == number]).tolist() for number in np.unique(numbers)]

    def without(self, matches: Collection[str]) -> "Lessons":
        videos = {video: rows for video, rows in self.videos.items() if not any(row.match in matches for row in rows)}
        return Lessons(
            self.examples[~np.isin(self.examples.match, list(matches))],
            self.drawings,
            videos,
            {video: arrays for video, arrays in self.boundaries.items() if video in videos},
        )

    def using(self, features: Collection[str]) -> "Lessons":
        """With only these of the measured features."""
        examples, drawings = (
            replace(each, table={name: column for name, column in each.table.items() if name in features})
            for each in (self.examples, self.drawings)
        )
        return replace(self, examples=examples, drawings=drawings)

    def held_out(self, matches: Collection[str]) -> Examples:
        """The real glances of these matches, also those with no label, which are the surroundings of the others."""
        return self.examples[self.examples.real & np.isin(self.examples.match, list(matches))]


def scene_lessons(footage: Footage, measure: Measurer, features: list[str], every: float) -> Lessons:
    if taken := set(features) & {*QUESTIONS, CONTEXT}:
        raise TouchlineError(f"a detector is named {min(taken)} already: give your feature another name")
    footage.check(measure)
    lessons = Lessons(footage.examples(measure, features, every, vary=True), drawn(measure, features), footage.videos)
    if not lessons.matches:
        raise TouchlineError("the confirmed rows are too short: no sampled frame in them is clear of a boundary")
    return lessons


def with_boundaries(lessons: Lessons, footage: Footage, measure: Measurer) -> Lessons:
    """Add what the videos teach about the changes between shots."""
    return replace(lessons, boundaries=footage.each_video(measure, "Studying cuts", boundary_examples))


def labels_and_answers(classifier: SceneClassifier, lessons: Lessons, matches: Collection[str]) -> NDArray[np.str_]:
    """Two rows, with a column for each labelled glance of these matches. Nothing is smoothed over a shot."""
    examples = lessons.held_out(matches)
    answers = classifier.rules.predict(rule_table(examples, classifier.detectors(examples.table)))
    return np.array([examples.scene, answers])[:, examples.scene != UNSURE]
