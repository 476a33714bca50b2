"""Examples from labelled videos -> the rules that find shot boundaries."""

from collections.abc import Iterable

import numpy as np

from fuzzyrules import RuleBase, Type1Classifier
from touchline.errors import TouchlineError
from touchline.learning.boundaries_examples import Examples, boundary_examples
from touchline.scenes.boundaries import VARIABLES, VERDICTS, BoundaryRules

__all__ = ["Examples", "boundary_examples", "learn_boundaries"]

MOST_RULES = {"doubt": 10, "cut": 16, "gradual": 30, "logo": 16}
OTHERWISE = {"doubt": "same_shot", "cut": "no_cut", "gradual": "not_gradual", "logo": "no_logo"}
REAL_LOGO_WEIGHT = 4  # Real logos are few, and subtler than rendered ones.
FEWEST_EXAMPLES = 20  # Of either answer, for a rule base to be worth learning.


def learn_boundaries(videos: Iterable[Examples], fallback: BoundaryRules | None = None) -> BoundaryRules:
    """Fit the rules to each video's `boundary_examples`. A rule base with too few examples is taken from `fallback`."""
    videos = list(videos)
    bases = {}
    for name in VERDICTS:
        base = _fit(name, [examples[name] for examples in videos if name in examples])
        if base is None and fallback is None:
            raise TouchlineError(f"the labels hold too few shots to learn the {name} rules for boundaries")
        bases[name] = base if base is not None else getattr(fallback, name)
    return BoundaryRules(**bases)


def _fit(name: str, parts: list[np.ndarray]) -> RuleBase | None:
    if not parts:
        return None
    rows = np.vstack(parts)
    signals, answers, weights = rows[:, :-2], rows[:, -2] == 1, rows[:, -1]
    if min(answers.sum(), (~answers).sum()) < FEWEST_EXAMPLES:
        return None
    if name == "logo":
        weights = np.where(answers & (weights == 1), REAL_LOGO_WEIGHT, weights)
    # A boundary leapt over is lost for good, while a needless doubt costs only time.
    classifier = Type1Classifier(max_rules=MOST_RULES[name], class_weight="balanced" if name == "doubt" else None)
    classes = np.where(answers, VERDICTS[name], OTHERWISE[name])
    return classifier.fit(signals, classes, sample_weight=weights, feature_names=list(VARIABLES[name])).rules_.pruned()
