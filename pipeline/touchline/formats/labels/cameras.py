"""SoccerNet-v2's `Labels-cameras.json` (Deliège et al., 2021), with its cameras mapped onto our scenes."""

from pathlib import Path
from typing import Any, NamedTuple

from touchline.errors import TouchlineError
from touchline.formats.labels.rows import Label
from touchline.formats.text import LATEST_TIME, read_json

FILE_NAME = "Labels-cameras.json"
CAMERAS = {
    "midfield": ("Main camera center", "Spider camera"),
    "goal_area": ("Main camera left", "Main camera right", "Main behind the goal"),
    "medium": ("Close-up behind the goal", "Goal line technology camera", "Inside the goal"),
    "close_up": ("Close-up player or field referee", "Close-up corner"),
    "bench": ("Close-up side staff",),
    "crowd": ("Public",),
}
SCENE_OF = {camera.lower(): scene for scene, cameras in CAMERAS.items() for camera in cameras}
TRANSITION_OF = {"abrupt": "cut", "smooth": "dissolve", "logo": "logo"}
VIDEO_NAMES = ("{}_720p.mkv", "{}_224p.mkv", "{}.mkv", "{}_720p.mp4", "{}_224p.mp4", "{}.mp4")  # The sharpest first.


class Shot(NamedTuple):
    """An annotation. It describes the shot that ends at its position, and the transition there."""

    half: int
    end: float
    number: int
    scene: str
    replay: str
    transition: str


def read_cameras(path: Path) -> list[Label]:
    """Each half's rows. A half whose video is not beside the file is called `<folder>-<half>.mkv`."""
    content = read_json(path)
    if not isinstance(content, dict) or not isinstance(content.get("annotations"), list):
        raise TouchlineError(f"{path}: has no list of annotations, as SoccerNet's {FILE_NAME} has")
    shots = sorted(_shot(path, number, entry) for number, entry in enumerate(content["annotations"], 1))
    folder = path.parent.resolve()
    labels = []
    for half in sorted({shot.half for shot in shots}):
        names = (name.format(half) for name in VIDEO_NAMES)
        name = next((name for name in names if (folder / name).exists()), f"{folder.name}-{half}.mkv")
        video, start, transition = (folder / name).resolve(), 0.0, "start"
        for shot in shots:
            if shot.half == half and shot.end > start:
                said = (shot.scene, transition, shot.replay, folder.name)
                labels.append(Label(video, start, shot.end, *said, row=shot.number, spelling=name))
                start, transition = shot.end, shot.transition
    return labels


def _shot(path: Path, number: int, entry: Any) -> Shot:
    try:
        half, end = int(entry["gameTime"].partition("-")[0]), int(entry["position"]) / 1000
        scene = SCENE_OF.get(entry["label"].strip().lower(), "other")
        replay = "yes" if entry["replay"] == "replay" else "no"
        transition = TRANSITION_OF.get(entry["change_type"], "cut")
    except KeyError as error:
        raise TouchlineError(f"{path}: annotation {number} has no {error}: is this a {FILE_NAME}?") from error
    except (TypeError, ValueError, AttributeError, OverflowError) as error:
        raise TouchlineError(
            f"{path}: annotation {number} has a gameTime, position or label of the wrong form"
        ) from error
    if not 0 < half < 10 or end > LATEST_TIME:
        raise TouchlineError(
            f"{path}: annotation {number} is in no half, or past the limit of {LATEST_TIME // 3600} hours"
        )
    return Shot(half, end, number, scene, replay, transition)
