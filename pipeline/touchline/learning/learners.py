"""The learners that `compare` tries: ours by name, and any scikit-learn classifier."""

import ast
from collections.abc import Mapping, Sequence
from pkgutil import resolve_name
from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.base import clone, is_classifier
from sklearn.dummy import DummyClassifier
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.utils import get_tags
from sklearn.utils.validation import has_fit_parameter

from touchline.errors import TouchlineError
from touchline.learning.scenes import scene_learner
from touchline.learning.settings import LEARNERS

EXAMPLE = "sklearn.svm.SVC(C=3)"


def named_learners(learners: Sequence[Any] | Mapping[str, Any]) -> dict[str, Any]:
    """Classifiers that are not fitted yet, by the names to print."""
    if not isinstance(learners, Mapping):
        listed = [learners] if isinstance(learners, str) else learners
        learners = {" ".join(str(learner).split()): learner for learner in listed}
    named = {name: _made(learner) if isinstance(learner, str) else learner for name, learner in learners.items()}
    for name, learner in named.items():
        if isinstance(learner, type) or not hasattr(learner, "__sklearn_tags__") or not is_classifier(learner):
            raise TouchlineError(f"the learner {name} is not a scikit-learn classifier")
    return named


def fitted(learner: Any, values: NDArray[Any], scenes: NDArray[np.str_], weights: NDArray[np.float64]) -> Any:
    """A seeded copy, fitted. One that cannot take a missing value gets them filled in and flagged, and all scaled."""
    model = clone(learner) if len(set(scenes)) > 1 else DummyClassifier()
    model.set_params(
        **{key: 0 for key, seed in model.get_params().items() if key.endswith("random_state") and seed is None}
    )
    if not (get_tags(model).input_tags.allow_nan or getattr(model, "allow_missing", False)):
        model = make_pipeline(SimpleImputer(add_indicator=True, keep_empty_features=True), StandardScaler(), model)
    last, route = model, ""
    while isinstance(last, Pipeline):
        step, last = last.steps[-1]
        route += f"{step}__"
    return model.fit(
        values, scenes, **({f"{route}sample_weight": weights} if has_fit_parameter(last, "sample_weight") else {})
    )


def _made(text: str) -> Any:
    """From a name of ours, or a class's full name with or without plain values for its options."""
    if text in LEARNERS:
        return scene_learner(LEARNERS[text])
    try:
        node = ast.parse(text.strip(), mode="eval").body
        call = node if isinstance(node, ast.Call) else ast.Call(node, [], [])
        options = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
        kind = resolve_name(ast.unparse(call.func))
        if not (isinstance(kind, type) and hasattr(kind, "fit")):
            raise TypeError("it is no class of estimator")
        return kind(*map(ast.literal_eval, call.args), **options)
    except (SyntaxError, ValueError, TypeError, ImportError, AttributeError) as error:
        choices = f"{', '.join(LEARNERS)} or a classifier like '{EXAMPLE}'"
        raise TouchlineError(f"the learner {text!r} cannot be made ({error}): give {choices}") from error
