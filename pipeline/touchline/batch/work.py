"""The work on one video. It is the same in this process, in a local worker and on a cluster, and writes nothing."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from touchline.batch.ledger import digest_of
from touchline.errors import TouchlineError
from touchline.features import plugins
from touchline.inputs import Input, known_timeline
from touchline.model import Model, load_model
from touchline.pipeline import summarize
from touchline.timeline import Timeline
from touchline.video import open_video

Progress = Callable[[float], None]  # Gets the share of one video that was done since its last call.
Outcome = Timeline | TouchlineError


@dataclass(frozen=True)
class Settings:
    """All that decides a video's timeline, apart from the video."""

    model: Path | None = None
    skim: bool = False
    plugins: tuple[Path, ...] = ()


@dataclass(frozen=True)
class Task:
    number: int
    item: Input
    settings: Settings
    digest: str  # Of the model and the plugins, as they were when the batch began.
    size: int  # Bytes to decode, which stand in for the time that it will take.


def prepare(settings: Settings) -> Model:
    plugins.load(settings.plugins)
    return load_model(settings.model)


def digest_of_recipe(model: Model, settings: Settings) -> str:
    return " ".join((model.digest, *map(digest_of, settings.plugins)))


@lru_cache(maxsize=1)
def _model(settings: Settings, digest: str) -> Model | None:
    """None if what this process finds is not what the digest stands for."""
    model = prepare(settings)
    return model if digest_of_recipe(model, settings) == digest else None


def examine(task: Task, threads: int, progress: Progress | None = None, model: Model | None = None) -> Outcome:
    """The video's timeline, or what went wrong. No video may stop a batch, whatever it raises."""
    try:
        if known := known_timeline(task.item):
            return known
        model = model or _model(task.settings, task.digest)
        if model is None:
            _model.cache_clear()
            raise TouchlineError(
                f"{task.item.origin}: its worker has another model or plugin than the batch began with"
            )
        seconds = _by_seconds(progress, task.item.video) if progress else None
        return summarize(task.item.video, model=model, skim=task.settings.skim, jobs=threads, progress=seconds)
    except TouchlineError as error:
        return TouchlineError(str(error))
    except Exception as error:
        return TouchlineError(f"{task.item.origin}: unexpected {type(error).__name__}: {error}")


def crashed(task: Task) -> TouchlineError:
    return TouchlineError(f"{task.item.origin}: its worker process died: it crashed, or was killed for lack of memory")


def _by_seconds(progress: Progress, path: Path) -> Callable[[float], None] | None:
    with open_video(path) as video:
        duration = video.expected_duration
    return (lambda seconds: progress(seconds / duration)) if duration else None
