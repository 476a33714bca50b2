"""Count how live takes and replays follow one another, as the pipeline will see them: with its mistakes."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from random import Random

import numpy as np

from fuzzyrules.sets import Floats
from touchline.learning.damage import Damage, damaged
from touchline.scenes.replay_order import AXES, Style
from touchline.scenes.replay_takes import Takes
from touchline.timeline import Timeline

# Round figures, not measured ones: a measurement on the clips would carry every match into every fold.
MISTAKES = Damage(
    scenes={
        "midfield": {"midfield": 0.98, "medium": 0.02},
        "goal_area": {"goal_area": 0.96, "medium": 0.04},
        "medium": {"medium": 0.9, "goal_area": 0.1},
        "close_up": {"close_up": 0.97, "goal_area": 0.01, "other": 0.02},
        "crowd": {"crowd": 0.9, "other": 0.1},
    },
    error_seconds=3.0,
    transitions={
        "cut": {"cut": 0.92, "dissolve": 0.03, "none": 0.05},
        "dissolve": {"dissolve": 0.7, "cut": 0.1, "logo": 0.02, "none": 0.18},
        "logo": {"logo": 0.5, "dissolve": 0.3, "cut": 0.1, "none": 0.1},
    },
    false_boundaries={"cut": 0.2, "dissolve": 0.2, "logo": 0.05},
    replays_lost=0.0,
    replays_frayed=0.0,
    false_replays={},
)
LONGEST_PACKAGE = 60.0  # Seconds of replays between two logos. Even a goal seldom gets more.
PRIOR = 2.0  # Takes' worth of no knowledge in each table's row, so that nothing is impossible.
ANY_LENGTH = (5.0, 2.2)  # Seconds, and the factor that is one standard deviation: what no knowledge of length is.


def with_reactions(timeline: Timeline) -> Timeline:
    """The timeline with the near shots between a replay's two logos marked as replays too.

    SoccerNet calls only repeated action a replay. Our labels also count the slowed reactions that are shown with it.
    """
    scenes, inside = list(timeline.scenes), False
    for first, stop in pairwise(index for index, scene in enumerate(scenes) if scene.transition == "logo"):
        between = scenes[first:stop]
        unbroken = not any(scene.transition == "cut" for scene in between)
        brief = between[-1].end - between[0].start <= LONGEST_PACKAGE
        no_play = all(scene.replay or scene.view != "pitch" for scene in between)
        inside = brief and no_play and (any(scene.replay for scene in between) or (unbroken and not inside))
        if inside:
            scenes[first:stop] = [replace(scene, replay=True) for scene in between]
    return replace(timeline, scenes=tuple(scenes))


def replay_spans(timeline: Timeline) -> list[tuple[float, float]]:
    return [(scene.start, scene.end) for scene in timeline.scenes if scene.replay]


def learn_style(timelines: Iterable[Timeline]) -> Style:
    """The odds in these whole matches."""
    counts = {name: np.zeros([len(axis) for axis in axes]) for name, axes in AXES.items()}
    moments = np.zeros((*counts.pop("seconds").shape[:2], 3))
    for timeline in timelines:
        # Seeded by its length, so that neither a file's name nor the order of files changes the odds.
        takes = Takes.of(damaged(timeline, MISTAKES, Random(f"{timeline.duration:.3f}")).scenes)
        state, view = (takes.overlap(replay_spans(timeline)) > takes.seconds / 2).astype(np.intp), takes.view
        counts["first"][state[0]] += 1
        np.add.at(counts["state"], (state[:-1], view[:-1], state[1:]), 1)
        np.add.at(counts["opening"], (state[:-1], state[1:], takes.opening[1:]), 1)
        np.add.at(counts["view"], (state[:-1], view[:-1], state[1:], view[1:]), 1)
        np.add.at(moments, (state, view), np.log(takes.seconds.clip(1))[:, None] ** (0, 1, 2))
    mean, spread = np.log(ANY_LENGTH)
    count, total, squares = np.moveaxis(moments + PRIOR * np.array([1, mean, mean**2 + spread**2]), -1, 0)
    seconds = np.exp(np.dstack([total / count, np.sqrt(squares / count - (total / count) ** 2)]))
    style = Style(**{name: _shares(table) for name, table in counts.items()}, seconds=seconds)
    return Style.from_dict(style.to_dict())  # Rounded as it will be stored.


def _shares(counts: Floats) -> Floats:
    return (counts + PRIOR / counts.shape[-1]) / (counts.sum(axis=-1, keepdims=True) + PRIOR)
