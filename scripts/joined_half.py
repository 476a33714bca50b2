"""Join pixels to the story: cut real clips together in the order of a real half's shots, and summarize that video.

Each shot is a labelled stretch of the same scene, a replay if the shot is one, played back and forth to fill its time.
Dissolves and logo wipes are rendered, and nothing else is: score bugs are the clips' own, and differ from shot to shot.
The story's rules are learnt without the half's match. MODEL must be a scene model that never saw the CLIPS' matches.
"""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random

import click
import cv2
import numpy as np
from story import DATA, unpacked

import touchline
from touchline import formats
from touchline.formats.labels import Label, read_labels
from touchline.learning.damage import Damage
from touchline.learning.events import gather, learn_story
from touchline.learning.events_data import read_halves
from touchline.story import clock
from touchline.story.rules import SHIPPED
from touchline.timeline import VIEW, Scene
from touchline.video import open_video, write_video

RATE, WIDTH, HEIGHT = 25, 320, 180
TRIM = 0.6  # Seconds left off each end of a stretch, so that its own transitions do not show.
SHORTEST, LONGEST = 1.0, 12.0  # Seconds used of a stretch.
REACH = {"dissolve": 6, "logo": 10}  # Frames on either side of the boundary.
LEAD = 10  # Seconds by which a goal may come before its event, as the scorer has it.


@dataclass(frozen=True, eq=False)
class Take:
    label: Label
    pictures: list[np.ndarray]

    def picture(self, frame: int) -> np.ndarray:
        last = len(self.pictures) - 1
        return self.pictures[last - abs(frame % (2 * last) - last)]


def read_take(label: Label) -> Take:
    times = np.arange(label.start + TRIM, min(label.end - TRIM, label.start + LONGEST), 1 / RATE)
    pictures: list[np.ndarray] = []
    with open_video(label.video) as video:
        for frame in (frame for each in video.stretches(start=times[0]) for frame in each.frames(until=times[-1] + 1)):
            while len(pictures) < len(times) and frame.time >= times[len(pictures)]:
                pictures.append(cv2.resize(frame.picture(WIDTH), (WIDTH, HEIGHT)))
            if len(pictures) == len(times):
                break
    return Take(label, pictures)


def cast(shots: Sequence[Scene], takes: Sequence[Take]) -> list[Take]:
    """For each shot a take that is as like it as any, and is not the last shot's."""
    random, chosen = Random(0), []
    for shot in shots:
        fits = {take: _fit(take.label, shot) for take in takes if take not in chosen[-1:]}
        best = max(fits.values())
        chosen.append(random.choice([take for take, fit in fits.items() if fit == best]))
    return chosen


def _fit(label: Label, shot: Scene) -> tuple[bool, bool, bool]:
    """SoccerNet calls the main camera `midfield` wherever it points, so any live wide take will do for it."""
    main_camera = shot.scene == "midfield" and not shot.replay
    return (
        VIEW[label.scene] == shot.view,
        (label.replay == "yes") == shot.replay,
        label.scene == shot.scene or main_camera,
    )


def pictures(shots: Sequence[Scene], takes: Sequence[Take]) -> Iterator[np.ndarray]:
    starts = [round(shot.start * RATE) for shot in shots] + [round(shots[-1].end * RATE)]
    for index, (first, after) in enumerate(pairwise(starts)):
        for frame in range(first, after):
            new = index + (frame - first >= after - frame and index + 1 < len(shots))  # The nearer boundary's shot.
            reach = REACH.get(shots[new].transition, 0)
            if abs(offset := frame - starts[new] + 0.5) < reach:
                pair = (takes[at].picture(frame - starts[at]) for at in (new - 1, new))
                yield _blend(*pair, shots[new].transition, (offset / reach + 1) / 2)
            else:
                yield takes[index].picture(frame - first)


def _blend(old: np.ndarray, new: np.ndarray, kind: str, progress: float) -> np.ndarray:
    if kind == "dissolve":
        return cv2.addWeighted(old, 1 - progress, new, progress, 0)
    picture = (old if progress < 0.5 else new).copy()
    x, y = round((progress * 2.2 - 0.6) * WIDTH), HEIGHT // 2
    band = np.array([(x - 150, 0), (x + 210, 0), (x + 150, HEIGHT), (x - 210, HEIGHT)])
    cv2.fillPoly(picture, [band], (120, 40, 20), cv2.LINE_AA)
    cv2.circle(picture, (x, y), 62, (240, 240, 240), -1, cv2.LINE_AA)
    cv2.putText(picture, "TV", (x - 42, y + 22), cv2.FONT_HERSHEY_DUPLEX, 2.2, (30, 30, 200), 4, cv2.LINE_AA)
    return picture


@click.command(help=__doc__)
@DATA
@click.argument("half")
@click.argument("model", type=click.Path(exists=True, path_type=Path))
@click.argument("clips", nargs=-1, required=True)
@click.option("--out", type=click.Path(path_type=Path), required=True, help="A video or rules there are used again.")
def main(data: Path, half: str, model: Path, clips: tuple[str, ...], out: Path) -> None:
    video, package = out / f"{half}.mp4", out / half / "touchline"
    with unpacked(data) as folder:
        halves = read_halves(folder)
    chosen = {Path(each.timeline.video).stem: each for each in halves}[half]
    if not video.exists():
        labels = [label for label in read_labels(data / "footage" / "videos.csv") if label.match in clips]
        usable = [label for label in labels if label.scene in VIEW and label.end - label.start >= SHORTEST + 2 * TRIM]
        shots = chosen.timeline.scenes
        takes = cast(shots, [read_take(label) for label in usable])
        write_video(pictures(shots, takes), video, RATE, options={"g": "50", "preset": "ultrafast"})
    if not (rules := out / f"rules-without-{chosen.match}").exists():
        learn_story(gather([each for each in halves if each.match != chosen.match], Damage.load())).save(rules)

    # The installed command imports a copy of the package that differs only in the story's rules.
    shutil.copytree(Path(touchline.__file__).parent, package, dirs_exist_ok=True)
    shutil.copytree(rules, package / "story" / SHIPPED.name, dirs_exist_ok=True)
    command = [Path(sys.executable).with_name("touchline"), "summarize", video, "--model", model]
    environment = os.environ | {"PYTHONPATH": str(package.parent)}
    video.with_suffix(".json").unlink(missing_ok=True)  # Or the command would take it as done.
    subprocess.run([*command, "--out", out, "--format", "json"], check=True, env=environment)

    called = [event for event in formats.load(video.with_suffix(".json")).events if event.kind == "goal"]
    found = [goal for goal in chosen.goals if any(event.start - LEAD <= goal <= event.end for event in called)]
    goals = {"goals": list(map(clock, chosen.goals)), "found": list(map(clock, found))}
    click.echo(json.dumps({**goals, "false": len(called) - len(found)}))


if __name__ == "__main__":
    main()
