"""Fit the detectors: a ridge logistic regression each, on the scenes that it tells apart."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression

from touchline.features import FEATURES, Table
from touchline.features.detectors import Detectors, side_by_side
from touchline.timeline import SCENES

LOOKS = ("pitch", "players", "colour", "texture", "subject")
PRIOR, THIN_PRIOR = 200.0, 800.0  # The ridge's pull on weights of standardized inputs, in examples.


class Question(NamedTuple):
    """What a detector answers. `no` is every other scene when it is empty."""

    yes: tuple[str, ...]
    no: tuple[str, ...] = ()
    families: tuple[str, ...] = LOOKS
    thin: bool = False  # Its examples come from a dozen matches, so it needs a stronger ridge.

    def about(self, scenes: NDArray[np.str_]) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
        """Which examples have either answer, and which have the answer yes."""
        yes = np.isin(scenes, self.yes)
        return yes | (np.isin(scenes, self.no) if self.no else True), yes


WIDE, NEAR = ("midfield", "goal_area"), ("medium", "close_up", "crowd", "bench")
QUESTIONS = {
    "wide_angle": Question(WIDE),
    "penalty_area": Question(("goal_area",), ("midfield",), ("lines", "pitch")),
    "near_players": Question(("medium",), WIDE),
    "subject_size": Question(("close_up", "bench"), ("medium",)),
    "crowd_texture": Question(("crowd",), ("medium", "close_up", "bench"), thin=True),
    "dugout": Question(("bench",), ("medium", "close_up", "crowd"), thin=True),
    "drawn": Question(("graphic",)),
    "outside_stadium": Question(("other",), (*WIDE, *NEAR)),
    "on_pitch": Question((*WIDE, "medium"), ("other", "graphic", "crowd", "bench")),
}


def questions_for(classes: Iterable[str]) -> dict[str, Question]:
    """Our detectors that these classes can teach, and a `looks_like_...` for each class of the user's own."""
    known = set(classes)
    ours = {
        name: question
        for name, question in QUESTIONS.items()
        if known & set(question.yes) and known & set(question.no or known - set(question.yes))
    }
    own = sorted(known - set(SCENES))
    return ours | {f"looks_like_{name}": Question((name,), (), (*LOOKS, "lines")) for name in own}


def fit_detectors(
    table: Table, scenes: NDArray[np.str_], weights: NDArray[np.float64], questions: dict[str, Question]
) -> Detectors:
    """One that has no example on either side keeps weights of zero."""
    families = {family for question in questions.values() for family in question.families}
    own = [name for name in table if FEATURES[name].profile and not FEATURES[name].built_in]  # All detectors read them.
    inputs = {name: table[name][0].size for name in sorted(table) if name in own or _is_ours(name, families)}
    shared = np.repeat([name in own for name in inputs], list(inputs.values())).astype(bool)
    family = np.repeat([FEATURES[name].family for name in inputs], list(inputs.values()))
    slopes, bias = np.zeros((len(family), len(questions))), np.zeros(len(questions))
    if inputs:
        values = side_by_side(table, inputs)
        mean, spread = values.mean(axis=0), spread_of(values)
        values = (values - mean) / spread
    for column, question in enumerate(questions.values()):
        rows, yes = question.about(scenes)
        reads = np.isin(family, question.families) | shared
        if reads.any() and 0 < yes.sum() < rows.sum():
            # Lighter examples are a stronger ridge, whose own parameter differs between scikit-learn's releases.
            light = _evened(yes[rows], weights[rows]) / (THIN_PRIOR if question.thin else PRIOR)
            fit = LogisticRegression(tol=1e-3, max_iter=300).fit(values[np.ix_(rows, reads)], yes[rows], light)
            slopes[reads, column] = fit.coef_[0] / spread[reads]
            bias[column] = fit.intercept_[0] - slopes[:, column] @ mean
    return Detectors(tuple(questions), inputs, slopes, bias)


def spread_of(values: NDArray[Any]) -> NDArray[Any]:
    """What standardizes each column. It is above 0 even for a column that never changes."""
    return values.std(axis=0) + 1e-3


def _is_ours(name: str, families: set[str]) -> bool:
    return FEATURES[name].built_in and FEATURES[name].family in families


def _evened(yes: NDArray[np.bool_], weights: NDArray[np.float64]) -> NDArray[np.float64]:
    """Weights under which both answers count alike, so that a grade of one half means "can't tell"."""
    totals = np.bincount(yes, weights)
    return weights * (totals.mean() / totals)[yes.astype(np.intp)]
