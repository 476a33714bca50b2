"""Labelled videos and stills, gathered from label files and checked against the files that they name."""

from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.formats.labels import UNSURE, Label, StillLabel, by_video, cameras, read_labels
from touchline.formats.search import files_under
from touchline.learning.cache import Arrays
from touchline.learning.examples import MADE, Examples, drawn_examples, still_examples, video_examples
from touchline.learning.measuring import MARK, Job, Measurer
from touchline.video import STILL_SUFFIXES, VIDEO_SUFFIXES, open_video

Paths = str | PathLike[str] | Iterable[str | PathLike[str]]

USUAL = ("labels.csv", "videos.csv", "stills.csv")
OVERRUN = 1.0  # Seconds by which labels may outlast their video: a time typed by hand is rounded up.


@dataclass
class Footage:
    videos: dict[Path, list[Label]] = field(default_factory=dict)
    stills: dict[Path, StillLabel] = field(default_factory=dict)
    origins: dict[Path, Path] = field(default_factory=dict)  # The label file that names each.

    def add(self, origin: Path, labels: Sequence[Label] | Sequence[StillLabel]) -> None:
        """A file may be named twice only with the same labels."""
        if not labels:
            raise TouchlineError(f"{origin}: has no rows")
        for video, rows in by_video(label for label in labels if isinstance(label, Label)).items():
            self._claim(origin, rows[0], self.videos.setdefault(video, rows) == rows)
        for still in (label for label in labels if isinstance(label, StillLabel)):
            self._claim(origin, still, self.stills.setdefault(still.file, still) == still)

    def rows(self) -> list[Label | StillLabel]:
        return [*(row for rows in self.videos.values() for row in rows), *self.stills.values()]

    def firsts(self) -> dict[Path, Label | StillLabel]:
        """Each file's first row, the videos' before the stills'."""
        return {**{video: rows[0] for video, rows in self.videos.items()}, **self.stills}

    def confirmed(self) -> "Footage":
        """The files with a confirmed row, in an order that does not depend on how they were given."""
        videos = [rows for rows in self.videos.values() if any(row.status == "confirmed" for row in rows)]
        stills = [still for still in self.stills.values() if is_known(still)]
        if not any(map(is_known, self.rows())):
            named = ", ".join(map(str, dict.fromkeys(self.origins.values()))) or "the labels"
            advice = "accept proposals in `touchline label` first" if self.videos else "set `status` to `confirmed`"
            raise TouchlineError(f"{named}: no scene is confirmed: {advice}")
        videos.sort(key=lambda rows: (rows[0].match, rows[0].video.name, rows[0].video))
        stills.sort(key=lambda still: (still.match, still.file.name, still.file))
        return Footage({rows[0].video: rows for rows in videos}, {each.file: each for each in stills}, self.origins)

    def without(self, files: Container[Path | None]) -> "Footage":
        videos = {video: rows for video, rows in self.videos.items() if video not in files}
        return Footage(videos, {file: each for file, each in self.stills.items() if file not in files}, self.origins)

    def place(self, label: Label | StillLabel) -> str:
        """The start of a message about a row."""
        origin = self.origins.get(_file(label))
        unit = "annotation" if origin and origin.suffix.lower() == ".json" else "row"
        return f"{origin}: {unit} {label.row}: " if origin and label.row else ""

    def check(self, measure: Measurer) -> None:
        """Refuse labels of a file that is missing or shorter than they are, before any slow work."""
        for file, label in self.firsts().items():
            if not file.exists():
                measure.refuse(file, TouchlineError(f"{self.place(label)}{file}: no such file"))
        labelled = [rows for rows in self.videos.values() if rows[0].row]
        jobs = [Job(rows[0].video, _length, (rows[0].video,), origin=self.place(rows[0])) for rows in labelled]
        for rows, found in zip(labelled, measure("Checking", jobs), strict=True):
            length = float(found.get("seconds", np.inf))  # None is known of a file that was refused.
            if late := next((row for row in rows if row.end > length + OVERRUN), None):
                cause = f"ends at {late.end:g} s, past the end of {late.name} at {length:.2f} s"
                measure.refuse(late.video, TouchlineError(f"{self.place(late)}{cause}"))

    def examples(self, measure: Measurer, names: Sequence[str], every: float, vary: bool) -> Examples:
        """Every usable file's glances. With `vary`, copies to learn from are among them, which depend on the labels."""
        jobs = []
        for video, rows in self.videos.items():
            about = (float(every), vary, _essence(rows))
            jobs.append(Job(video, _of_video, (rows, every, vary), about, tuple(names), self.place(rows[0])))
        for file, still in self.stills.items():
            what = (vary, still.scene, still.status)
            jobs.append(Job(file, _of_still, (still, vary), what, tuple(names), self.place(still)))
        parts, usable = [part for part in measure("Measuring", jobs) if part], self.without(measure.bad)
        if not parts:
            raise TouchlineError("none of the files can be used")
        matches = [
            [row.match for row in rows_at(rows, part["time"])]
            for rows, part in zip(usable.videos.values(), parts, strict=False)
        ]
        matches += [
            [still.match] * len(part["time"])
            for still, part in zip(usable.stills.values(), parts[len(matches) :], strict=True)
        ]
        return _joined(parts, np.concatenate(matches), list(map(str, usable.firsts())))

    def each_video(
        self, measure: Measurer, title: str, work: Callable[[Sequence[Label]], Arrays]
    ) -> dict[Path, Arrays]:
        """What `work` makes of each video's confirmed rows."""
        jobs = []
        for video, rows in self.videos.items():
            sure = [row for row in rows if row.status == "confirmed"]
            about = (video.name, _essence(sure))
            jobs.append(Job(video, work, (sure,), about, origin=self.place(rows[0])))
        return dict(zip(self.videos, measure(title, jobs), strict=True))

    def _claim(self, origin: Path, label: Label | StillLabel, agrees: bool) -> None:
        first = self.origins.setdefault(_file(label), origin)
        if not agrees:
            row = f"row {label.row}: " if label.row else ""
            raise TouchlineError(f"{origin}: {row}{_file(label).name} has other labels already, in {first}")


def read_footage(paths: Paths) -> Footage:
    """From label files, folders that hold them, and folders of images named by class."""
    footage = Footage()
    for path in as_paths(paths):
        if path.suffix.lower() in VIDEO_SUFFIXES | STILL_SUFFIXES:
            raise TouchlineError(f"{path}: is footage, not labels: give the label file that names it")
        for origin in label_files(path) or [path]:
            footage.add(origin, read_labels(origin))
    return footage


def label_files(path: Path) -> list[Path]:
    """Those in a folder that have the usual names, and SoccerNet's at any depth."""
    files = files_under(path) if path.is_dir() else ()
    return [file for file in files if file.name == cameras.FILE_NAME or (file.name in USUAL and file.parent == path)]


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | PathLike) else list(map(Path, paths))


def is_known(label: Label | StillLabel) -> bool:
    """Whether a row's scene may be trained on and scored against."""
    return label.status == "confirmed" and label.scene != UNSURE


def drawn(measure: Measurer, names: Sequence[str]) -> Examples:
    parts = measure("Drawing", [Job(None, _of_drawings, (), features=tuple(names))])
    return _joined(parts, np.full(len(parts[0]["time"]), MADE), [MADE])


def rows_at(rows: Sequence[Label], times: NDArray[np.float64]) -> list[Label]:
    """The row of one video at each time. The last row stands for any time after it."""
    return [rows[index] for index in np.searchsorted([row.start for row in rows[1:]], times, "right")]


def _file(label: Label | StillLabel) -> Path:
    return label.video if isinstance(label, Label) else label.file


def _essence(rows: Sequence[Label]) -> list[tuple[Any, ...]]:
    return [(row.start, row.end, row.scene, row.transition, row.status) for row in rows]


def _length(path: Path) -> Arrays:
    with open_video(path) as video:
        for _ in video.stretches():
            pass
    return {"seconds": np.array(video.duration)}


def _of_video(rows: Sequence[Label], every: float, vary: bool, names: Sequence[str]) -> Arrays:
    examples = video_examples(rows, names, every, vary)
    if not len(examples):
        raise TouchlineError(f"{rows[0].video}: holds no frame that can be decoded")
    return _arrays(examples)


def _of_still(label: StillLabel, vary: bool, names: Sequence[str]) -> Arrays:
    return _arrays(still_examples(label, names, vary))


def _of_drawings(names: Sequence[str]) -> Arrays:
    return _arrays(drawn_examples(names))


def _arrays(examples: Examples) -> Arrays:
    """All but the match and the file's name, which may change while its content stays."""
    plain: Arrays = {name: array for name, array in vars(examples).items() if name not in ("table", "match", "file")}
    return plain | {MARK + name: column for name, column in examples.table.items()}


def _column(key: str, parts: list[NDArray[Any]], files: list[str]) -> NDArray[Any]:
    """One array of all files, once it is known to be fit to learn from."""
    if not key.startswith(MARK):
        return np.concatenate(parts)
    if odd := next(
        (file for file, part in zip(files, parts, strict=True) if part.shape[1:] != parts[0].shape[1:]), None
    ):
        raise TouchlineError(f"{odd}: the feature {key[1:]} gave an array of another size than for {files[0]}")
    column = np.concatenate(parts)
    unfit = np.isinf if column.ndim == 1 else lambda values: ~np.isfinite(values)
    if unfit(column).any():
        odd = next(file for file, part in zip(files, parts, strict=True) if unfit(part).any())
        raise TouchlineError(f"{odd}: the feature {key[1:]} gave infinity{' or NaN' * (column.ndim > 1)}")
    return column


def _joined(parts: list[Arrays], matches: NDArray[np.str_], files: list[str]) -> Examples:
    counts = [len(part["time"]) for part in parts]
    whole = {key: _column(key, [part[key] for part in parts], files) for key in parts[0]}
    table = {key[1:]: whole.pop(key) for key in list(whole) if key.startswith(MARK)}
    return Examples(table, match=matches, file=np.repeat(files, counts), **whole)
