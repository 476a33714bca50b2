"""What `highlights` and `extract` share: timelines for their INPUTs, and progress bars."""

from collections.abc import Sequence
from pathlib import Path

from tqdm import tqdm

from touchline.features import plugins
from touchline.inputs import Input, known_timeline
from touchline.pipeline import summarize
from touchline.timeline import Timeline
from touchline.video import open_video


def read_timelines(
    inputs: Sequence[Input], model: Path | None, plugin_files: Sequence[Path], jobs: int | None
) -> list[Timeline]:
    """One for each input: from its labels or result if it has them, and else by watching the video."""
    plugins.load(plugin_files)
    return [known_timeline(item) or _watch(item.origin, model, jobs) for item in inputs]


def progress_bar(doing: str, seconds: float | None) -> tqdm:
    """Counts seconds of video, on a terminal only."""
    layout = "{desc} {percentage:3.0f}%|{bar}| {remaining} left"
    return tqdm(desc=doing, total=seconds, bar_format=layout, leave=False, disable=None)


def _watch(path: Path, model: Path | None, jobs: int | None) -> Timeline:
    with open_video(path) as video:
        seconds = video.expected_duration
    with progress_bar("Watching", seconds) as bar:
        return summarize(path, model=model, jobs=jobs, progress=bar.update)
