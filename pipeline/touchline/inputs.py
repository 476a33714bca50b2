"""From the INPUTs of a command to the videos that they stand for."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from stat import S_ISDIR

from touchline.errors import TouchlineError
from touchline.formats import result
from touchline.formats.labels import Label, by_video, cameras, read_labels, timelines
from touchline.formats.search import files_under
from touchline.formats.sheet import NoHeaderError
from touchline.formats.text import read_json
from touchline.story import tell
from touchline.timeline import Timeline
from touchline.video import VIDEO_SUFFIXES, open_video

TABLE_SUFFIXES = (".csv", ".tsv", ".txt")

Paths = Iterable[str | os.PathLike[str]]
Failed = Callable[[TouchlineError], None]


@dataclass(frozen=True)
class Input:
    """One video, and what is already known of it."""

    video: Path  # Absolute. It need not exist if there is a timeline.
    place: Path  # Its path within the folder that was given, or else its name.
    origin: Path  # The file to read: the video itself, a label file or a result.
    timeline: Timeline | None = None  # From labels or a result, in place of decoding.
    told: bool = False  # The timeline is a result, whose events and words stand as they are.


def _raise(error: TouchlineError) -> None:
    raise error


def find_inputs(paths: Paths, failed: Failed = _raise, ignore: Path | None = None) -> list[Input]:
    """The videos in the order given, each once. `failed` gets the error of each path that cannot be used.

    A folder stands for its videos or, if it has none, for its label files or else its results, leaving out those in
    the subfolder `ignore`.
    """
    found: dict[tuple[Path, Path], Input] = {}
    for path in map(Path, paths):
        try:
            for item in _in_folder(path, failed, ignore) if S_ISDIR(path.stat().st_mode) else _in_file(path):
                found.setdefault((item.video, _entry(item.origin)), item)
        except OSError as error:
            failed(TouchlineError(f"{path}: cannot be read: {error.strerror}"))
        except TouchlineError as error:
            failed(error)
    return list(found.values())


def videos_of(paths: Paths) -> list[Path]:
    """The video files that the INPUTs are, hold or name."""
    return list(dict.fromkeys(item.video for item in find_inputs(paths)))


def known_timeline(item: Input) -> Timeline | None:
    """The timeline of an input that needs no decoding, with its story, and its source if the video is at hand."""
    if item.timeline is None:
        return None
    timeline = item.timeline if item.told else tell(item.timeline)
    if timeline.source:
        return replace(timeline, source=replace(timeline.source, path=str(item.video)))
    with suppress(TouchlineError), open_video(item.video) as video:
        return replace(timeline, source=video.source)
    return timeline


def _entry(path: Path) -> Path:
    """One spelling for each entry of a folder. A link to a file keeps its own name."""
    return Path(os.path.realpath(path.parent), path.name)


def _video(path: Path, place: Path) -> Input:
    return Input(_entry(path), place, path)


def _in_file(path: Path) -> list[Input]:
    suffix = path.suffix.lower()
    if suffix == ".json":
        content = read_json(path)
        if not (isinstance(content, dict) and "annotations" in content):
            return [_from_result(result.parse(content, path), path)]
    elif suffix not in TABLE_SUFFIXES:
        return [_video(path, Path(path.name))]
    return _from_labels(path, Path())


def _in_folder(root: Path, failed: Failed, ignore: Path | None) -> list[Input]:
    files = list(files_under(root, failed))
    if videos := [file for file in files if file.suffix.lower() in VIDEO_SUFFIXES]:
        return [_video(file, file.relative_to(root)) for file in videos]
    if ignore and root.resolve() in ignore.resolve().parents:
        files = [file for file in files if not file.resolve().is_relative_to(ignore.resolve())]
    items = []
    for file in files:
        if file.suffix.lower() == ".csv" or file.name == cameras.FILE_NAME:
            try:
                items += _from_labels(file, file.parent.relative_to(root))
            except NoHeaderError:
                continue
            except TouchlineError as error:
                failed(error)
    if all(map(_is_export, {item.origin for item in items})):
        items = _results_among(files, root, failed) or items
    if not items:
        raise TouchlineError(f"{root}: holds no video, no usable label file and no result")
    return items


def _is_export(labels: Path) -> bool:
    """Whether a label file only repeats the result beside it, which also has the events."""
    if labels.suffix.lower() != ".csv" or not labels.with_suffix(".json").exists():
        return False
    return all(label.status == "proposed" for label in read_labels(labels))


def _results_among(files: Iterable[Path], root: Path, failed: Failed) -> list[Input]:
    items = []
    for file in files:
        try:
            content = read_json(file) if file.suffix.lower() == ".json" else None
            if isinstance(content, dict) and {"format", "scenes"} <= content.keys():
                item = _from_result(result.parse(content, file), file)
                items.append(replace(item, place=file.parent.relative_to(root) / item.place))
        except TouchlineError as error:
            failed(error)
    return items


def _from_labels(path: Path, within: Path) -> list[Input]:
    labels = [label for label in read_labels(path) if isinstance(label, Label)]
    if not labels:
        raise NoHeaderError(f"{path}: has no rows of video, with the columns video, start, end and scene")
    return [
        Input(_entry(path.parent / rows[0].spelling), within / rows[0].name, path, timelines(rows)[0])
        for rows in by_video(labels).values()
    ]


def _from_result(timeline: Timeline, path: Path) -> Input:
    """The video is where the result says, or else beside it."""
    name = Path(timeline.video).name
    if name in ("", ".."):
        raise TouchlineError(f'{path}: "video" is not the name of a file')
    places = [*([path.parent / timeline.source.path] if timeline.source else []), path.parent / name]
    video = next(filter(os.path.exists, places), places[0])
    return Input(_entry(video), Path(name), path, timeline, told=True)
