"""Labels: ours as CSV, SoccerNet's camera annotations, and folders of images named by class."""

from os import PathLike
from pathlib import Path

from touchline.formats.labels.cameras import read_cameras
from touchline.formats.labels.cells import scene_name
from touchline.formats.labels.folders import read_folders
from touchline.formats.labels.rows import UNSURE, Label, StillLabel, by_video, own_match, proposals, timelines
from touchline.formats.labels.table import read_table, write_labels
from touchline.formats.sheet import stays_text

STILLS_FILE = "stills.csv"

__all__ = [
    "STILLS_FILE",
    "UNSURE",
    "Label",
    "StillLabel",
    "by_video",
    "own_match",
    "proposals",
    "read_labels",
    "scene_name",
    "stays_text",
    "timelines",
    "write_labels",
]


def read_labels(path: str | PathLike[str]) -> list[Label] | list[StillLabel]:
    """Every row, whatever its status. Each video's rows come together, in the order of time, and tile it from 0."""
    source = Path(path)
    if source.is_dir():
        # `extract` leaves a label file with its stills, which knows those that are only proposed.
        return read_table(source / STILLS_FILE) if (source / STILLS_FILE).is_file() else read_folders(source)
    return read_cameras(source) if source.suffix.lower() == ".json" else read_table(source)
