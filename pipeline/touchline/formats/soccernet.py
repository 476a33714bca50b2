"""Goals as predictions for SoccerNet's action spotting benchmark."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from touchline.errors import TouchlineError
from touchline.formats.text import read_json, write_text
from touchline.timeline import Timeline

MATCH_FILE = "results_spotting.json"  # What the benchmark reads in each match's folder: both halves together.
HALF = re.compile(r"(?:(?P<match>.*[^.])-)?(?P<half>[12])(?:_\d+p|_HQ)?")


def half_of(video: Path) -> int | None:
    """Which half a video is, if it is named like `2.mkv`, `2_224p.mkv` or `<match>-2.mkv`."""
    named = HALF.fullmatch(video.stem)
    return int(named["half"]) if named else None


def match_of(video: Path) -> Path:
    """A path that the two halves of a match share, and that ends in its name."""
    named = HALF.fullmatch(video.stem)
    return video.parent / named["match"] if named and named["match"] else video.parent


def write(timeline: Timeline, path: Path) -> None:
    """A video that is not named as a half counts as the first."""
    half = half_of(Path(timeline.video)) or 1
    predictions = []
    for event in timeline.events:
        if event.kind == "goal":
            time = event.start if event.moment is None else event.moment
            predictions.append(
                {
                    "gameTime": "{} - {:02}:{:02}".format(half, *divmod(int(time), 60)),
                    "label": "Goal",
                    "position": str(round(time * 1000)),
                    "half": str(half),
                    "confidence": float(event.confidence),  # The benchmark's reader takes a number here, not text.
                }
            )
    _write(timeline.video, predictions, path)


def join(halves: Sequence[Path], match: str, path: Path) -> None:
    """Write one match's file from those of its halves."""
    predictions = []
    for half in halves:
        content = read_json(half)
        if not isinstance(content, dict) or not isinstance(content.get("predictions"), list):
            raise TouchlineError(f'{half}: has no list of "predictions"')
        predictions += content["predictions"]
    _write(match, predictions, path)


def _write(name: str, predictions: list[dict[str, Any]], path: Path) -> None:
    write_text(path, json.dumps({"UrlLocal": name, "predictions": predictions}, indent=2) + "\n")
