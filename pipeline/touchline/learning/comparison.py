"""Sets of features and learners, scored on the same folds split by match, with their cost and their differences."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from os import PathLike
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.features import LONG_SIDE, Glance, measure
from touchline.features.detectors import side_by_side
from touchline.features.sampling import glances
from touchline.formats.labels import UNSURE
from touchline.learning.footage import Footage, Paths, read_footage
from touchline.learning.learners import fitted, named_learners
from touchline.learning.lessons import Lessons, scene_lessons
from touchline.learning.measuring import Measurer
from touchline.learning.scenes import learn_features, rule_table, rule_weights
from touchline.learning.scores import Score, aligned, counted
from touchline.learning.settings import Settings, read_settings, set_of_features
from touchline.learning.workers import Workers
from touchline.video import open_video, read_still

RESAMPLES = 2000
COVERAGE = 0.95
FEW_MATCHES = 10  # Resampling fewer gives intervals that are too narrow.
TIMED_FILES, TIMED_GLANCES, TIMED_PASSES = 4, 5, 3  # The quickest pass counts.


class Trial(NamedTuple):
    """One learner on one set of features."""

    features: str
    learner: str
    score: Score
    difference: float  # Its accuracy less that of the first trial.
    interval: tuple[float, float]  # Of that difference.
    measuring: float  # Processor seconds for one frame's features.
    fitting: float  # Processor seconds for one fold's learner, without the detectors that all learners share.
    rules: float | None  # In a fold's rule base, on average. None for a learner that has none.


@dataclass(frozen=True)
class Comparison:
    """Prints as `touchline compare` does."""

    trials: tuple[Trial, ...]
    matches: int
    folds: int

    def __str__(self) -> str:
        header = ["features", "learner", "accuracy", "mean recall", "difference", f"{COVERAGE:.0%} interval"]
        rows = [[*header, "ms a frame", "s to fit", "rules"]]
        for number, trial in enumerate(self.trials):
            low, high = trial.interval
            gap = [f"{trial.difference:+.3f}", f"{low:+.3f} to {high:+.3f}"] if number else ["", ""]
            cost = [f"{trial.measuring * 1e3:.2f}", f"{trial.fitting:.1f}", f"{trial.rules:.0f}" if trial.rules else ""]
            scores = [f"{trial.score.accuracy:.3f}", f"{trial.score.mean_recall:.3f}"]
            rows.append([trial.features, trial.learner, *scores, *gap, *cost])
        frames = f"{counted(self.trials[0].score.count, 'frame')} of {counted(self.matches, 'match')}"
        notes = [f"{frames} in {self.folds} folds. Differences are in accuracy, from the first row."]
        if self.matches < FEW_MATCHES:
            notes.append(f"With fewer than {FEW_MATCHES} matches, the intervals are too narrow to trust.")
        return "\n".join([aligned(rows, names=2), "", *notes])


def compare(
    labels: Paths,
    *,
    features: Sequence[str] = (),
    learners: Sequence[Any] | Mapping[str, Any] = (),
    settings: str | PathLike[str] | Settings | None = None,
    jobs: int | None = None,
    progress: bool = False,
) -> Comparison:
    """Try each learner on each set of features. Left out, they are those of the settings.

    A set is written as `pitch,lines` or `all,-camera`. A learner is `type1`, `type2`, a scikit-learn classifier, or the
    call that makes one, such as `sklearn.svm.SVC(C=3)`.
    """
    settings = read_settings(settings)
    sets = {
        text: set_of_features(text, settings)
        for text in ([features] if isinstance(features, str) else features) or ["all"]
    }
    makers = named_learners(learners or [settings.learner])
    footage, workers = read_footage(labels).confirmed(), Workers(jobs, progress)
    if settings.folds < 2:
        raise TouchlineError("a comparison needs at least 2 folds")
    lessons = scene_lessons(footage, Measurer(workers), sorted(set().union(*sets.values())), settings.every)
    if len(lessons.matches) < 2:
        raise TouchlineError("the labels are of one match, and a comparison needs others to score on")
    folds = lessons.folds(settings.folds)
    calls = [partial(_try, lessons.using(names), fold, makers) for names in sets.values() for fold in folds]
    done = dict(workers.unless(lessons.light).run("Comparing", calls, [type(learner) for learner in makers.values()]))

    scored = [lessons.examples[lessons.scored & np.isin(lessons.examples.match, fold)] for fold in folds]
    truth, match = (np.concatenate([getattr(part, column) for part in scored]) for column in ("scene", "match"))
    sample, first, trials = _sample(footage, settings.every), None, []
    for number, (text, names) in enumerate(sets.items()):
        cost = _cost(sample, names)
        for learner in makers:
            guesses, seconds, rules = zip(
                *(done[number * len(folds) + at][learner] for at in range(len(folds))), strict=True
            )
            right = np.concatenate(guesses) == truth
            first = right if first is None else first
            gain = right.astype(float) - first
            size = None if None in rules else float(np.mean(rules))
            score = Score.of(truth, np.concatenate(guesses))
            trials.append(
                Trial(
                    text, learner, score, float(gain.mean()), interval(gain, match), cost, float(np.mean(seconds)), size
                )
            )
    return Comparison(tuple(trials), len(lessons.matches), len(folds))


def interval(gains: NDArray[np.float64], matches: NDArray[np.str_]) -> tuple[float, float]:
    """Of the mean gain, by resampling whole matches: their frames are not independent trials."""
    codes = np.unique(matches, return_inverse=True)[1]
    sums, sizes = np.bincount(codes, gains), np.bincount(codes)
    random = np.random.default_rng(0)
    draws = (random.integers(len(sums), size=len(sums)) for _ in range(RESAMPLES))
    low, high = np.quantile(
        [sums[draw].sum() / sizes[draw].sum() for draw in draws], [(1 - COVERAGE) / 2, (1 + COVERAGE) / 2]
    )
    return float(low), float(high)


def _try(lessons: Lessons, fold: list[str], learners: dict[str, Any]) -> dict[str, tuple[Any, float, int | None]]:
    """Each learner's answers on the fold, its seconds and its number of rules. All get the same table and weights."""
    taught, unseen = lessons.without(fold).for_scenes(), lessons.held_out(fold)
    detectors, table = learn_features(taught)
    if not table:
        raise TouchlineError(
            f"no learner or detector reads {', '.join(taught.table)}: add a feature that is one number"
        )
    known = taught.scene != UNSURE
    values, weights = side_by_side(table, table)[known], rule_weights(taught[known])
    queries = side_by_side(rule_table(unseen, detectors(unseen.table)), table)[unseen.scene != UNSURE]
    results = {}
    for name, learner in learners.items():
        start = time.process_time()
        try:
            model = fitted(learner, values, taught.scene[known], weights)
            seconds, rules = time.process_time() - start, getattr(model, "rules_", None)
            results[name] = np.ravel(model.predict(queries)), seconds, None if rules is None else len(rules)
        except Exception as error:  # A user's learner may raise anything.
            raise TouchlineError(f"the learner {name} failed: {' '.join(str(error).split())}") from error
    return results


def _sample(footage: Footage, every: float) -> list[Glance]:
    """A few glances to time features on. They are of video where there is some, as a still has no motion."""
    sample: list[Glance] = []
    for path in list(footage.videos)[:TIMED_FILES]:
        with open_video(path) as video:
            sample += islice(glances(video, min(every, Settings.every)), TIMED_GLANCES)
    return sample or [
        Glance(read_still(file, LONG_SIDE)) for file in list(footage.stills)[: TIMED_FILES * TIMED_GLANCES]
    ]


def _cost(sample: list[Glance], names: Sequence[str]) -> float:
    def once_over() -> float:
        start = time.process_time()
        for glance in sample:
            measure(replace(glance), names)  # A new glance, which holds nothing that was derived before.
        return (time.process_time() - start) / len(sample)

    return min(once_over() for _ in range(TIMED_PASSES))
