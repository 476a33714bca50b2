"""What `highlights` and `extract` share: timelines for their INPUTs, and progress bars."""

from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from touchline.cli.console import Console
from touchline.errors import TouchlineError
from touchline.features import plugins
from touchline.inputs import Input, known_timeline
from touchline.model import Model, load_model
from touchline.pipeline import summarize
from touchline.timeline import Timeline
from touchline.video import open_video


def read_timelines(
    inputs: Sequence[Input], model: Path | None, plugin_files: Sequence[Path], jobs: int | None, console: Console
) -> tuple[list[Input], list[Timeline]]:
    """The inputs that can be read, and a timeline for each: from its labels or result, or else by watching the video.

    Each of the others is reported to the console. If none is left, the command ends.
    """
    plugins.load(plugin_files)
    loaded = load_model(model) if any(item.timeline is None for item in inputs) else None
    read, timelines = [], []
    for item in inputs:
        try:
            timelines.append(known_timeline(item) or _watch(item.origin, loaded, jobs))
            read.append(item)
        except TouchlineError as error:
            console.failed(error)
    if not read:
        raise SystemExit(1)
    return read, timelines


def progress_bar(doing: str, seconds: float | None) -> tqdm:
    """Counts seconds of video, on a terminal only."""
    layout = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"
    return tqdm(desc=doing, total=seconds, bar_format=layout, leave=False, disable=None)


def _watch(path: Path, model: Model | None, jobs: int | None) -> Timeline:
    with open_video(path) as video:
        seconds = video.expected_duration
    with progress_bar("Watching", seconds) as bar:
        return summarize(path, model=model, jobs=jobs, progress=bar.update)
