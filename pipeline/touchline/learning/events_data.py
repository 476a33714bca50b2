"""Halves of matches with their shots and what happened in them, from SoccerNet-v2's labels (Deliège et al., 2021)."""

from dataclasses import dataclass
from pathlib import Path

from touchline.errors import TouchlineError
from touchline.formats.labels import timelines
from touchline.formats.labels.cameras import FILE_NAME, read_cameras
from touchline.formats.text import read_json
from touchline.timeline import Timeline

ACTIONS_FILE = "Labels-v2.json"


@dataclass(frozen=True)
class Half:
    timeline: Timeline
    actions: tuple[tuple[float, str], ...]  # (time, SoccerNet's name for it), in order.
    match: str
    league: str = ""
    season: str = ""

    def during(self, start: float, end: float) -> set[str]:
        return {name for time, name in self.actions if start <= time <= end}

    @property
    def goals(self) -> list[float]:
        return [time for time, name in self.actions if name == "Goal"]


def read_halves(folder: Path) -> list[Half]:
    """Every half under the folder, in which each match has a folder with SoccerNet's two label files."""
    halves = []
    for cameras in sorted(folder.rglob(FILE_NAME)):
        labels = read_json(cameras.with_name(ACTIONS_FILE))
        league, season = labels["UrlLocal"].split("/")[:2]
        for timeline in timelines(read_cameras(cameras)):
            number = timeline.video.removeprefix(f"{cameras.parent.name}-")[0]
            rows = (row for row in labels["annotations"] if row["gameTime"][0] == number)
            actions = sorted((int(row["position"]) / 1000, row["label"]) for row in rows)
            halves.append(Half(timeline, tuple(actions), cameras.parent.name, league, season))
    if not halves:
        raise TouchlineError(f"{folder}: holds no {FILE_NAME}")
    return halves
