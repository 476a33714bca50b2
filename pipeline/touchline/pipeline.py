"""The whole way from a file to its story, a stage a line."""

from collections.abc import Callable
from functools import partial
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import numpy as np

from fuzzyrules.rules import Explanation
from touchline.errors import TouchlineError
from touchline.features import LONG_SIDE, Glance, stack
from touchline.model import Model, load_model
from touchline.scenes.classifier import with_context
from touchline.scenes.naming import name_scenes, thumbnails
from touchline.scenes.replay_logos import with_recurring_logos
from touchline.scenes.replays import mark_replays
from touchline.scenes.scan import scan
from touchline.scenes.sighting import sight
from touchline.story import tell
from touchline.timeline import Timeline
from touchline.video import open_video, read_still


class Verdict(NamedTuple):
    """What a still shows."""

    scene: str
    confidence: float
    rules: Explanation  # Those that fired, the weightiest first.


def summarize(
    path: str | PathLike[str],
    *,
    model: str | PathLike[str] | Model | None = None,
    skim: bool = False,
    jobs: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> Timeline:
    """A video's scenes, events and summary.

    `skim` reads keyframes only. `jobs` is the number of threads, by default one for each core; it never changes the
    result. `progress` is called with the seconds of video done since its last call.
    """
    model = load_model(model)
    with open_video(path) as video:
        seen = scan(video, model.boundaries, partial(sight, model.scenes), skim=skim, jobs=jobs, progress=progress)
    if not seen.samples:
        raise TouchlineError(f"{path}: no picture in it can be decoded")
    boundaries = with_recurring_logos(seen.boundaries)
    scenes = name_scenes(seen.samples, boundaries, video.duration, model.scenes)
    if model.tells_replays:
        scenes = mark_replays(scenes, seen.samples, model.replays, skim)
    timeline = Timeline(
        Path(path).name,
        video.duration,
        scenes,
        source=video.source,
        rules=tuple(model.scenes.rules.sentences()),
        precision=seen.precision,
        damaged=tuple(video.damaged),
        cut_short=video.cut_short,
        thumbnails=thumbnails(seen.samples, scenes),
    )
    return tell(timeline)


def classify(path: str | PathLike[str], *, model: str | PathLike[str] | Model | None = None) -> Verdict:
    """The scene that an image shows."""
    classifier = load_model(model).scenes
    table = with_context(stack([classifier.read(Glance(read_still(path, LONG_SIDE)))]), np.zeros(1))
    odds = classifier.rules.predict_proba(table)[0]
    fired = classifier.rules.explain({name: column[0] for name, column in table.items()})
    return Verdict(classifier.rules.classes[odds.argmax()], float(odds.max()), fired)
