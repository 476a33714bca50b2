"""Labels -> a model, and an account of how it was made and how well it does on matches that it has not seen."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from os import PathLike
from typing import Any

import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.features import FEATURES
from touchline.formats.labels import own_match
from touchline.learning import recipe, replays
from touchline.learning.adapting import is_strange
from touchline.learning.footage import Footage, Paths, read_footage
from touchline.learning.lessons import Lessons, labels_and_answers, scene_lessons, with_boundaries
from touchline.learning.measuring import Measurer
from touchline.learning.scores import Score, counted
from touchline.learning.settings import Settings, read_settings
from touchline.learning.workers import Workers
from touchline.model import Model, load_model
from touchline.scenes.classifier import SceneClassifier
from touchline.timeline import SCENES


@dataclass(frozen=True)
class Training:
    """Prints as `touchline train` does."""

    model: Model
    score: Score | None  # Of single frames, each by a model that never saw its match. None with only one match.
    before: Score | None  # The default model's on the same frames, if it was adapted.
    notes: tuple[str, ...]  # What was learnt and what was kept, and what to bear in mind about the score.

    def __str__(self) -> str:
        lines = list(self.notes)
        if self.score:
            lines += ["", f"Split by match, {counted(self.score.count, 'frame')} one by one: {self.score}"]
        if self.score and self.before:
            lines.append(
                f"Before adapting: accuracy {self.before.accuracy:.3f}, mean recall {self.before.mean_recall:.3f}"
            )
        return "\n".join(lines)


def train(
    labels: Paths,
    *,
    settings: str | PathLike[str] | Settings | None = None,
    jobs: int | None = None,
    progress: bool = False,
) -> Training:
    """Train a model on label files or folders of images. The same labels and settings give the same model."""
    settings, footage = read_settings(settings), read_footage(labels).confirmed()
    measure = Measurer(Workers(jobs, progress))
    lessons = scene_lessons(footage, measure, settings.chosen(), settings.every)
    reason = recipe.why_from_scratch(lessons.classes, len(lessons.matches), settings)
    rows = [row for rows in footage.videos.values() for row in rows if row.status == "confirmed"]
    if recipe.teaches_boundaries(rows):
        lessons = with_boundaries(lessons, footage, measure)
    default = _default(needed=not (reason and lessons.boundaries))
    start = default.scenes if default and not reason else None

    folds = lessons.folds(settings.folds) if min(len(lessons.matches), settings.folds) > 1 else []
    calls: list[Any] = [partial(recipe.fit_model, lessons, settings.learner, default, adapt=not reason)]
    calls += [partial(_held_out, lessons, fold, settings.learner, start) for fold in folds]
    done = dict(measure.workers.unless(lessons.light).run("Learning", calls))
    model = done.pop(0)
    if not len(model.scenes.rules):
        raise TouchlineError("no rule tells the classes apart: label more frames, or use more features")
    score = Score.of(*np.concatenate(list(done.values()), axis=1)) if folds else None
    before = Score.of(*labels_and_answers(start, lessons, lessons.matches)) if start else None
    seen = len(set(lessons.matches) & set(default.trained_on)) if default and start else 0
    notes = [*_how_made(model, lessons, reason, default), *_caveats(footage, lessons, seen, score, before)]
    return Training(model, score, before, tuple(notes))


def _default(needed: bool) -> Model | None:
    """The default model. It is itself made here, also when a changed feature has put the old one out of date."""
    try:
        return load_model()
    except TouchlineError:
        if needed:
            raise
        return None


def _held_out(lessons: Lessons, matches: list[str], learner: str, start: SceneClassifier | None) -> NDArray[np.str_]:
    return recipe.answers_after(lessons.without(matches), learner, lessons, matches, start)


def _how_made(model: Model, lessons: Lessons, reason: str | None, default: Model | None) -> list[str]:
    taught = f"{counted(int(lessons.scored.sum()), 'frame')} of {counted(len(lessons.matches), 'match')}"
    rules = counted(len(model.scenes.rules), "rule")
    notes = [
        f"Scenes: {rules} learnt from scratch, {reason}, on {taught}."
        if reason
        else f"Scenes: the default model adapted to {taught}. It has {rules}, and still knows all its scenes."
    ]
    if set(lessons.classes) & set(SCENES) and (lacking := [name for name in SCENES if name not in model.classes]):
        notes.append(f"It will never answer {', '.join(lacking)}, as the labels hold no such scene.")
    if own := [name for name in model.features if not FEATURES[name].built_in]:
        notes.append(f"It needs your {', '.join(own)} wherever it is used.")
    if idle := [name for name in lessons.examples.table if not FEATURES[name].built_in and name not in own]:
        notes.append(f"It found no use for your {', '.join(idle)}.")
    if not lessons.boundaries:
        enough = f"{recipe.BOUNDARIES} labelled boundaries in {recipe.MATCHES_FOR_SHOTS} matches"
        notes.append(f"Boundaries: the default model's rules are kept. New ones take {enough}.")
    else:
        notes.append(f"Boundaries: learnt from {counted(len(lessons.boundaries), 'video')}.")
    if not model.tells_replays:
        notes.append("Replays: none will be marked, as that takes the class midfield or goal_area.")
    elif default and model.replays == default.replays:
        enough = f"{replays.FEWEST_SECONDS} s of labelled replay in {replays.FEWEST_MATCHES} matches"
        notes.append(f"Replays: the default model's rules are kept. New ones take {enough}.")
    else:
        notes.append(f"Replays: learnt from {counted(len(lessons.videos), 'video')}.")
    return notes


def _caveats(footage: Footage, lessons: Lessons, seen: int, score: Score | None, before: Score | None) -> Iterator[str]:
    """`seen` counts the labelled matches that the adapted model had been trained on before."""
    if before and is_strange(before):
        yield (
            f"The default model got only {before.accuracy:.0%} of these frames right, so it had to change much. "
            "Use the new one only on footage like this."
        )
    if len(lessons.matches) == 1:
        yield (
            "No score: the labels are of one match, whose frames are too alike to test one another. The model learnt "
            "from them all. To score it, label another match and run `touchline evaluate`."
        )
    if not score:
        return
    if seen:
        yield f"The default model was trained on {seen} of these matches, so the scores that follow are too high."
    elif before and score.accuracy < before.accuracy:
        yield "Adapting did not help on matches that it had not seen: for new ones, prefer the default model."
    if loose := sum(rows[0].match == own_match(video) for video, rows in footage.videos.items()):
        yield (
            f"No match is named for {counted(loose, 'video')}, so each counts as one. If some are of one game, that "
            "flatters the score: give a match column."
        )
    if loose := sum(still.match == own_match(still.file) for still in footage.stills.values()):
        yield (
            f"No match is named for {counted(loose, 'image')}, so each counts as one. If some are of one game, that "
            "flatters the score: sort them into <class>/<match>/, or give a match column."
        )
