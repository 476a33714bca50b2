"""Footage -> a tidy table, with a row for each sampled frame and a column for each number."""

import os
from collections.abc import Iterator
from dataclasses import replace
from math import inf
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from touchline.atomic import replacing
from touchline.errors import TouchlineError, import_extra
from touchline.features import FEATURES
from touchline.formats.labels import UNSURE, Label, StillLabel, own_match, read_labels
from touchline.formats.search import files_under
from touchline.formats.sheet import write_sheet
from touchline.learning.cache import Arrays
from touchline.learning.examples import Examples, scene_at
from touchline.learning.footage import Footage, Paths, as_paths, is_known, label_files, rows_at
from touchline.learning.measuring import Failed, Measurer
from touchline.learning.settings import Settings, read_settings
from touchline.learning.workers import Workers
from touchline.model import Model, load_model
from touchline.scenes.classifier import with_context
from touchline.video import STILL_SUFFIXES, VIDEO_SUFFIXES

if TYPE_CHECKING:
    import pandas

SUFFIXES = (".csv", ".parquet")
LABEL_COLUMNS = ("time", "match", "scene", "replay", "clear")
LABEL_SUFFIXES = (".csv", ".tsv", ".txt", ".json")


def feature_table(
    inputs: Paths,
    *,
    settings: str | PathLike[str] | Settings | None = None,
    model: str | PathLike[str] | Model | None = None,
    profiles: bool = False,
    jobs: int | None = None,
    progress: bool = False,
) -> "pandas.DataFrame":
    """The features of videos, images, folders of them, or the files that label files name.

    The detectors' grades are those of `model`. `profiles` adds the features that are many numbers each. A bad file
    raises `TouchlineError`.
    """
    import_extra("pandas", "tables")
    return _frame(columns_of(inputs, read_settings(settings), load_model(model), profiles, Workers(jobs, progress)))


def columns_of(
    inputs: Paths, settings: Settings, model: Model, profiles: bool, workers: Workers, failed: Failed | None = None
) -> Arrays:
    """The table, as its columns. Text that is missing is empty, and a number that is missing is NaN.

    With `failed`, which gets the error of each bad file, the table holds the rest.
    """
    measure = Measurer(workers, failed)
    footage, names = _gathered(inputs, measure), settings.chosen()
    detectors = model.scenes.detectors
    graded = set(detectors.inputs) <= set(names)
    asked = {*settings.features} & {*names}
    shown = [name for name in names if profiles or name in asked or not FEATURES[name].profile]
    footage.check(measure)
    needed = [name for name in names if name in shown or (graded and name in detectors.inputs)]
    examples = _unlabelled(footage).examples(measure, needed, settings.every, vary=False)
    numbers = {name: examples.table[name] for name in shown}
    if graded:
        numbers |= with_context(detectors(examples.table), examples.time, examples.file)
    columns = _labels(footage.without(measure.bad), examples)
    for name, column in numbers.items():
        flat = column.reshape(len(column), -1).T
        for title, values in {name: column}.items() if column.ndim == 1 else _numbered(name, flat):
            if columns.setdefault(title, values) is not values:
                raise TouchlineError(f"the table has a column {title!r} already: give that feature another name")
    return columns


def write_table(columns: Arrays, path: Path) -> None:
    if path.suffix.lower() == ".parquet":
        with replacing(path) as draft:
            _frame(columns).to_parquet(draft, index=False)
    else:
        write_sheet(path, list(columns), zip(*map(_cells, columns.values()), strict=True))


def _gathered(inputs: Paths, measure: Measurer) -> Footage:
    """A file that no label file names gets a row that says nothing of it."""
    footage, bare = Footage(), []
    for path in as_paths(inputs):
        origins, files = ([path], []) if path.suffix.lower() in LABEL_SUFFIXES else ([], [path])
        if path.is_dir():
            try:
                origins, files = _in_folder(path)
            except TouchlineError as error:
                measure.refuse(path, error)
                continue
        for origin in origins:
            more = Footage(dict(footage.videos), dict(footage.stills), dict(footage.origins))
            try:
                more.add(origin, read_labels(origin))
                footage = more  # A label file counts whole or not at all.
            except TouchlineError as error:
                measure.refuse(origin, error)
        bare += files
    for file in (path.resolve() for path in bare):
        if file.suffix.lower() in STILL_SUFFIXES:
            footage.stills.setdefault(file, StillLabel(file, UNSURE, own_match(file), "proposed"))
        else:
            footage.videos.setdefault(
                file, [Label(file, 0.0, inf, UNSURE, "start", UNSURE, own_match(file), "proposed")]
            )
    return footage


def _in_folder(folder: Path) -> tuple[list[Path], list[Path]]:
    """Its label files and videos. With neither, its images: their folders name their classes, unless some lie loose."""
    files, origins = list(files_under(folder)), label_files(folder)
    videos = [file for file in files if file.suffix.lower() in VIDEO_SUFFIXES]
    stills = [file for file in files if file.suffix.lower() in STILL_SUFFIXES]
    if origins or videos:
        return origins, videos
    if not stills:
        raise TouchlineError(f"{folder}: holds no video, image or label file")
    return ([], stills) if any(file.parent == folder for file in stills) else ([folder], [])


def _unlabelled(footage: Footage) -> Footage:
    """The same files with one blank row each, so that corrected labels need no new measurements."""
    blank: dict[str, Any] = {"scene": UNSURE, "status": "proposed"}
    videos = {
        video: [replace(rows[0], start=0.0, end=inf, transition="start", **blank)]
        for video, rows in footage.videos.items()
    }
    return Footage(videos, {file: replace(still, **blank) for file, still in footage.stills.items()}, footage.origins)


def _labels(footage: Footage, examples: Examples) -> Arrays:
    """Which frame each row is, and what its confirmed label says."""
    rows: list[tuple[Any, ...]] = []
    for video, labels in footage.videos.items():
        times, starts = examples.time[examples.file == str(video)], [label.start for label in labels]
        for time, label in zip(times.tolist(), rows_at(labels, times), strict=True):
            sure = label.status == "confirmed" and time < label.end
            scene, replay = (word if sure and word != UNSURE else "" for word in (label.scene, label.replay))
            rows.append((round(time, 3), label.match, scene, replay, scene_at(time, labels, starts) != UNSURE))
    rows += [(np.nan, each.match, each.scene * is_known(each), "", is_known(each)) for each in footage.stills.values()]
    said = dict(zip(LABEL_COLUMNS, map(np.array, zip(*rows, strict=True)), strict=True))
    files, places = np.unique(examples.file, return_inverse=True)
    here = f"{Path.cwd().resolve()}{os.sep}"
    file = np.array([Path(name.removeprefix(here)).as_posix() for name in files.tolist()])[places]
    return {"file": file} | {name: said[name] for name in (LABEL_COLUMNS if footage.origins else LABEL_COLUMNS[:2])}


def _numbered(name: str, values: Any) -> Iterator[tuple[str, Any]]:
    return ((f"{name}_{number}", column) for number, column in enumerate(values))


def _frame(columns: Arrays) -> "pandas.DataFrame":
    frame = import_extra("pandas", "tables").DataFrame(columns)
    for name in ("scene", "replay") if "clear" in columns else ():
        frame[name] = frame[name].mask(frame[name] == "")
    return frame


def _cells(column: Any) -> list[str]:
    if column.dtype.kind != "f":
        return list(map(str, column.tolist()))
    return ["" if text == "nan" else text for text in column.astype(str).tolist()]
