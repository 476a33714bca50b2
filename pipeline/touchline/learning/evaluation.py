"""A model's whole pipeline against labels: scenes, boundaries and replays in video, and scenes in stills."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from touchline.errors import TouchlineError
from touchline.formats.labels import UNSURE, Label, StillLabel
from touchline.learning.examples import MARGIN
from touchline.learning.footage import Footage, Paths, is_known, read_footage
from touchline.learning.matching import STEP, answer_at, paired_boundaries
from touchline.learning.measuring import BATCH, Measurer
from touchline.learning.scores import Hits, Score, counted
from touchline.learning.workers import Workers
from touchline.model import Model, load_model
from touchline.pipeline import classify, summarize
from touchline.timeline import Scene, Timeline

NAMES_SHOWN = 3


class Mistake(NamedTuple):
    """A still, or an unbroken stretch of video, that got the wrong scene."""

    file: Path
    time: float | None  # The middle of the stretch.
    seconds: float
    label: str
    answer: str
    confidence: float


@dataclass(frozen=True)
class Evaluation:
    """Prints as `touchline evaluate` does, but for its warnings. What the labels cannot score is None."""

    videos: Score | None
    stills: Score | None
    boundaries: Hits | None
    replays: Hits | None
    mistakes: tuple[Mistake, ...]  # The worst first: sure, and for long.
    warnings: tuple[str, ...]

    def __str__(self) -> str:
        parts = []
        if self.videos:
            parts.append(f"Scenes in {self.videos.count * STEP:,.0f} s of video: {self.videos}")
        if found := [
            f"{name}: {hits}" for name, hits in (("Boundaries", self.boundaries), ("Replays", self.replays)) if hits
        ]:
            parts.append("\n".join(found))
        if self.stills:
            parts.append(f"Scenes in {counted(self.stills.count, 'still')}: {self.stills}")
        return "\n\n".join(parts)


def evaluate(
    labels: Paths, *, model: str | PathLike[str] | Model | None = None, jobs: int | None = None, progress: bool = False
) -> Evaluation:
    """Score what `summarize` and `classify` answer against the confirmed labels."""
    model, footage, workers = load_model(model), read_footage(labels).confirmed(), Workers(jobs, progress)
    footage.check(Measurer(workers))
    timelines, verdicts = _run(model, footage, workers)
    seen = {video: list(moments(rows, timelines[video])) for video, rows in footage.videos.items()}
    pairs = [(label, scene) for found in seen.values() for _, label, scene in found]
    scenes = [(label.scene, scene.scene) for label, scene in pairs if is_known(label)]
    stills = [(still.scene, verdicts[file][0]) for file, still in footage.stills.items()]
    if not scenes and not stills:
        raise TouchlineError("the confirmed rows are too short to score: nothing in them is clear of a boundary")
    replays = [(label.replay == "yes", scene.replay) for label, scene in pairs if label.replay != UNSURE]
    boundaries = [_boundary_hits(rows, timelines[video]) for video, rows in footage.videos.items()]
    mistakes = [mistake for video, found in seen.items() for mistake in _mistakes(video, found)]
    mistakes += [
        Mistake(file, None, 1.0, still.scene, *verdicts[file])
        for file, still in footage.stills.items()
        if verdicts[file][0] != still.scene
    ]
    return Evaluation(
        Score.of(*zip(*scenes, strict=True)) if scenes else None,
        Score.of(*zip(*stills, strict=True)) if stills else None,
        Hits.total(boundaries),
        Hits.total(Hits(int(wanted and said), int(said), int(wanted)) for wanted, said in replays),
        tuple(sorted(mistakes, key=lambda mistake: -mistake.confidence * mistake.seconds)),
        tuple(_warnings(model, footage)),
    )


def moments(rows: Sequence[Label], timeline: Timeline) -> Iterator[tuple[float, Label, Scene]]:
    """A time, its label and the answer, every `STEP` seconds of the confirmed rows, clear of their boundaries."""
    margins = [*(MARGIN.get(row.transition, MARGIN["none"]) for row in rows), STEP]
    for row, before, after in zip(rows, margins, margins[1:], strict=False):
        time = row.start + before
        while row.status == "confirmed" and time < row.end - after:
            yield time, row, answer_at(timeline, time)
            time += STEP


def _run(
    model: Model, footage: Footage, workers: Workers
) -> tuple[dict[Path, Timeline], dict[Path, tuple[str, float]]]:
    tasks = [(label, footage.place(label)) for label in footage.firsts().values()]
    videos = len(footage.videos)
    batches = [[task] for task in tasks[:videos]] + [tasks[at : at + BATCH] for at in range(videos, len(tasks), BATCH)]
    threads = workers.jobs if len(batches) == 1 else max(workers.cores // len(batches), 1)
    calls = [partial(_answer, model, batch, threads) for batch in batches]
    answers = {file: answer for _, found in workers.run("Evaluating", calls) for file, answer in found.items()}
    return {video: answers[video] for video in footage.videos}, {file: answers[file] for file in footage.stills}


def _answer(model: Model, batch: list[tuple[Label | StillLabel, str]], threads: int | None) -> dict[Path, Any]:
    answers: dict[Path, Any] = {}
    for label, place in batch:
        try:
            if isinstance(label, Label):
                answers[label.video] = summarize(label.video, model=model, jobs=threads)
            else:
                answers[label.file] = classify(label.file, model=model)[:2]
        except TouchlineError as error:
            raise TouchlineError(f"{place}{error}") from error
    return answers


def _boundary_hits(rows: Sequence[Label], timeline: Timeline) -> Hits:
    """Only boundaries of confirmed rows count, and false alarms within such rows."""
    pairs, starts = list(paired_boundaries(rows, timeline, rows[-1].end, MARGIN)), [row.start for row in rows]
    found = [scene is not None for row, scene in pairs if row and row.status == "confirmed"]
    alarms = [scene.start for row, scene in pairs if scene and not row]
    false = sum(rows[bisect_right(starts, time) - 1].status == "confirmed" for time in alarms)
    return Hits(sum(found), sum(found) + false, len(found))


def _mistakes(video: Path, found: list[tuple[float, Label, Scene]]) -> Iterator[Mistake]:
    for (label, scene), run in groupby(found, key=lambda moment: moment[1:]):
        times = [time for time, _, _ in run]
        if is_known(label) and label.scene != scene.scene:
            yield Mistake(video, times[len(times) // 2], len(times) * STEP, label.scene, scene.scene, scene.confidence)


def _warnings(model: Model, footage: Footage) -> Iterator[str]:
    labels = footage.rows()
    matches = {label.match for label in labels}
    if seen := sorted(matches & set(model.trained_on)):
        names = ", ".join(seen[:NAMES_SHOWN]) + ", ..." * (len(seen) > NAMES_SHOWN)
        yield (
            f"the model was trained on {len(seen)} of the {counted(len(matches), 'match')} ({names}), "
            "so the score flatters it"
        )
    if strange := sorted({label.scene for label in labels if is_known(label)} - set(model.classes)):
        yield f"the model has no class {', '.join(strange)}, and gets all of it wrong"
