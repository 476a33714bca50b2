"""What a set of labels is enough to teach, and the fitting of each part of a model."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from fuzzyrules import RuleError
from touchline.errors import TouchlineError
from touchline.formats.labels import UNSURE, Label
from touchline.learning.adapting import adapt_scenes
from touchline.learning.boundaries import learn_boundaries
from touchline.learning.lessons import Lessons, labels_and_answers
from touchline.learning.replays import learn_replays
from touchline.learning.scenes import learn_scenes
from touchline.learning.settings import LEARNERS, Settings
from touchline.model import Model
from touchline.scenes.classifier import SceneClassifier
from touchline.timeline import SCENES, VIEW

# Each is half of what the default model learnt from, or somewhat less. Below it the default's rules are better.
MATCHES_FOR_SCENES = 50
MATCHES_FOR_SHOTS, BOUNDARIES = 10, 120
IN_STADIUM = [scene for scene in SCENES if VIEW[scene] != "off"]  # The other two scenes can be drawn.


def why_from_scratch(classes: Sequence[str], matches: int, settings: Settings) -> str | None:
    """The reason to learn scenes from the labels alone, or None if adapting the default model will serve better."""
    fixed = settings.features or settings.without or settings.learner != Settings.learner
    if settings.start == "default" and fixed:
        raise TouchlineError("an adapted model keeps the default one's features and learner: start from scratch")
    if settings.start != "auto":
        return "as asked" if settings.start == "scratch" else None
    if fixed:
        return "as you chose the features or the learner"
    if set(classes) - set(SCENES) and not any(VIEW.get(name) == "pitch" for name in classes):
        return "as the labels have classes of their own"
    if matches >= MATCHES_FOR_SCENES and set(IN_STADIUM) <= set(classes):
        return "as the labels are enough"
    return None


def teaches_boundaries(rows: Sequence[Label]) -> bool:
    shots = [row for row in rows if row.transition not in ("start", "none")]
    return len(shots) >= BOUNDARIES and len({row.match for row in shots}) >= MATCHES_FOR_SHOTS


def fit_scenes(lessons: Lessons, learner: str, start: SceneClassifier | None = None) -> SceneClassifier:
    """From scratch, or by adapting `start`."""
    try:
        if start:
            return adapt_scenes(start, lessons)
        if len(lessons.classes) < 2:
            raise TouchlineError(f"the labels hold only the class {lessons.classes[0]}, and a new model needs two")
        return learn_scenes(lessons.for_scenes(), LEARNERS[learner])
    except RuleError as error:
        raise TouchlineError(f"the rules cannot be learnt: {error}") from error


def answers_after(
    taught: Lessons, learner: str, tested: Lessons, matches: Sequence[str], start: SceneClassifier | None = None
) -> NDArray[np.str_]:
    """The `labels_and_answers` of a classifier fitted to `taught`. From scratch, a single class is its only answer."""
    if start is None and len(taught.classes) == 1:
        labels = tested.held_out(matches).scene
        return np.array([[label, *taught.classes] for label in labels if label != UNSURE]).T
    return labels_and_answers(fit_scenes(taught, learner, start), tested, matches)


def fit_model(lessons: Lessons, learner: str, default: Model | None = None, adapt: bool = False) -> Model:
    """A whole model. What the lessons hold too little of is taken from `default`, or is an error without one."""
    start = default if adapt else None
    scenes = fit_scenes(lessons, learner, start.scenes if start else None)
    boundaries = learn_boundaries(lessons.boundaries.values(), default.boundaries if default else None)
    replays = learn_replays(lessons.examples, lessons.videos.values(), scenes, default.replays if default else None)
    matches = {row.match for rows in lessons.videos.values() for row in rows if row.status == "confirmed"}
    matches.update(lessons.matches, start.trained_on if start else ())
    return Model(scenes, boundaries, replays=replays, trained_on=tuple(sorted(matches)))
