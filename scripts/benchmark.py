"""Race touchline against PySceneDetect, and time every command. Prints Markdown tables.

Whole processes are timed, taking turns, each with an empty cache and output folder. Run it on a quiet machine.
"""

import argparse
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import NamedTuple

import cv2
from benchmark_inputs import Inputs, duration

PEER_PACKAGES = ("scenedetect-headless==0.7.2", "av")
TOUCHLINE = Path(sys.executable).with_name("touchline")
SAMPLE = Path(__file__).resolve().parents[1] / "videos" / "sample.mp4"
ROUNDS = 3
ENOUGH_SECONDS = {"race": 40, "command": 3}  # A row that has taken this long is not run again.
# PySceneDetect's command takes one video. Starting it for each clip would be the slower way to do a folder.
PEER_ON_FOLDER = """import pathlib, sys, scenedetect
for clip in pathlib.Path(sys.argv[1]).iterdir():
    scenedetect.detect(str(clip), scenedetect.AdaptiveDetector(), backend="pyav")"""

Command = list[str | Path]


class Run(NamedTuple):
    wall: float
    cpu: float
    megabytes: float  # The peak of its largest process.


class Race(NamedTuple):
    title: str
    video: Callable[[], Path]
    options: tuple[str, ...] = ()
    loops_reel: bool = False  # The peer is timed on the default reel, and its time scaled by the length.


def races(inputs: Inputs) -> dict[str, Race]:
    return {
        "default": Race("720p, a keyframe every 2 s", inputs.reel),
        "other": Race("the same, of other clips", lambda: inputs.reel("other")),
        "third": Race("the same, of a third choice", lambda: inputs.reel("third")),
        "gop0": Race("720p, keyframes left to x264", lambda: inputs.reel("gop0")),
        "skim": Race("the first, looped to 30 minutes, `--skim`", lambda: inputs.looped(1800), ("--skim",), True),
        "match": Race("the first, looped to 90 minutes", lambda: inputs.looped(5400), (), True),
        "1080p": Race("1080p", lambda: inputs.reel("1080p")),
        "224p": Race("224p", lambda: inputs.reel("224p")),
        "hevc": Race("720p HEVC", inputs.hevc),
        "clip": Race("a 10-second clip, 720p", lambda: inputs.looped(10)),
        "folder": Race("the footage's folder of clips", lambda: inputs.footage / "videos"),
    }


def commands(inputs: Inputs) -> dict[str, Callable[[], list[tuple[str, Command]]]]:
    """For each command, a small and a large call. Outputs go to the folder that it runs in."""

    def on(subjects: dict[str, Path], name: str, *options: str) -> list[tuple[str, Command]]:
        return [(size, [TOUCHLINE, name, path, *options]) for size, path in subjects.items()]

    def videos() -> dict[str, Path]:
        return {"10 s of 720p": inputs.looped(10), "1 minute of 720p": inputs.looped(60)}

    def with_events() -> dict[str, Path]:
        return {"the sample": SAMPLE, "5 minutes of 720p": inputs.reel()}

    def labels() -> dict[str, Path]:
        return {"3 clips": inputs.labels(3), "8 clips": inputs.labels(8)}

    def stills() -> dict[str, Path]:
        every = sorted((inputs.footage / "stills").iterdir())
        return {"1 still": every[0], f"{len(every):,} stills": inputs.footage / "stills"}

    call = "import sys, touchline; touchline.summarize(sys.argv[1])"
    return {
        "summarize": lambda: on(videos(), "summarize", "--out", "out"),
        "python": lambda: [(size, [sys.executable, "-c", call, path]) for size, path in videos().items()],
        "classify": lambda: on(stills(), "classify"),
        "highlights": lambda: on(with_events(), "highlights", "--out", "out.mp4", "--minutes", "0.25"),
        "extract": lambda: on(videos(), "extract", "--out", "out", "--as", "stills"),
        "features": lambda: on(videos(), "features", "--out", "out.csv"),
        "label": lambda: on(videos(), "label", "--labels", "out.csv", "--port", "0"),
        "evaluate": lambda: on(labels(), "evaluate"),
        "train": lambda: on(labels(), "train", "--out", "out.yaml", "--folds", "0"),
        "compare": lambda: on(labels(), "compare", "--folds", "2"),
        "rules": lambda: [("the default model", [TOUCHLINE, "rules"])],
    }


def run(command: Command, bytecode: Path) -> Run:
    """Time a command to its end, or `touchline label` until it prints its address."""
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile("w+") as errors:
        # Both sides keep their compiled modules, as any installed program does.
        environment = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        environment |= {"PYTHONPYCACHEPREFIX": str(bytecode), "TOUCHLINE_CACHE": str(Path(folder, "cache"))}
        start, serving = time.perf_counter(), False
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, stderr=errors) as process:
            for line in process.stdout:
                if serving := command[1] == "label" and b"http://" in line:
                    process.terminate()
                    break
            _, status, usage = os.wait4(process.pid, 0)
            wall = time.perf_counter() - start
        if status and not serving:
            errors.seek(0)
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read()}")
    return Run(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def in_turns(rivals: list[Command], bytecode: Path, enough: float) -> list[Run]:
    """The median run of each."""
    rounds: list[list[Run]] = []
    while len(rounds) < ROUNDS and sum(each.wall for turn in rounds for each in turn) < enough:
        rounds.append([run(command, bytecode) for command in rivals])
    return [Run(*map(median, zip(*runs, strict=True))) for runs in zip(*rounds, strict=True)]


def peer_call(environment: Path, video: Path) -> Command:
    if video.is_dir():
        return [environment / "bin/python", "-c", PEER_ON_FOLDER, video]
    return [environment / "bin/scenedetect", "-q", "-b", "pyav", "-i", video, "detect-adaptive"]


def install_peer(environment: Path) -> None:
    if not (environment / "bin/scenedetect").exists():
        uv = shutil.which("uv") or sys.exit("uv is needed, to install PySceneDetect in an environment of its own")
        subprocess.run([uv, "venv", "-q", "--clear", "--python", sys.executable, environment], check=True)
        subprocess.run([uv, "pip", "install", "-q", "--python", environment, *PEER_PACKAGES], check=True)


def print_races(chosen: dict[str, Race], inputs: Inputs, bytecode: Path) -> None:
    peer, on_reel = inputs.folder / "peer", None
    install_peer(peer)
    run(peer_call(peer, SAMPLE), bytecode)
    videos = {name: race.video() for name, race in chosen.items()}
    print("| input | length | PySceneDetect | touchline | times as fast | its CPU time | its peak memory |")
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for name, race in chosen.items():
        video = videos[name]
        length = sum(map(duration, video.iterdir() if video.is_dir() else [video]))
        ours: Command = [TOUCHLINE, "summarize", video, "--out", "out", *race.options]
        if race.loops_reel:
            on_reel = on_reel or run(peer_call(peer, inputs.reel()), bytecode).wall
            (mine,) = in_turns([ours], bytecode, ENOUGH_SECONDS["race"])
            theirs = on_reel * length / duration(inputs.reel())
        else:
            (theirs, *_), mine = in_turns([peer_call(peer, video), ours], bytecode, ENOUGH_SECONDS["race"])
            on_reel = theirs if video == inputs.folder / "default.mp4" else on_reel
        cells = [race.title, f"{length:,.0f} s", f"{theirs:.1f} s{' (scaled)' * race.loops_reel}", f"{mine.wall:.1f} s"]
        cells += [f"{theirs / mine.wall:.1f}", f"{mine.cpu:.1f} s"]
        cells += [f"{mine.megabytes:.0f} MB{' a process' * video.is_dir()}"]
        print("|", " | ".join(cells), "|", flush=True)
    print()


def print_commands(chosen: dict[str, list[tuple[str, Command]]], bytecode: Path) -> None:
    print("| command | input | time | CPU time | peak memory of a process |\n| --- | --- | ---: | ---: | ---: |")
    for name, calls in chosen.items():
        title = "touchline.summarize()" if name == "python" else name
        for size, command in calls:
            (each,) = in_turns([command], bytecode, ENOUGH_SECONDS["command"])
            print(
                f"| `{title}` | {size} | {each.wall:.2f} s | {each.cpu:.2f} s | {each.megabytes:.0f} MB |", flush=True
            )


def processor() -> str:
    described = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", described.read_text()) if described.exists() else None
    return named[1] if named else platform.machine()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="the folder of reel.py and footage/")
    parser.add_argument("--inputs", type=Path, required=True, help="where inputs are built, or found from last time")
    parser.add_argument("rows", nargs="*", help="which rows to time; all by default")
    args = parser.parse_args()
    if not (args.data / "reel.py").exists():
        parser.error(f"{args.data} holds no reel.py")
    inputs = Inputs(args.data, args.inputs)
    all_races, all_commands = races(inputs), commands(inputs)
    names = [*all_races, *all_commands]
    if unknown := set(args.rows) - set(names):
        parser.error(f"no row is named {min(unknown)}: choose from {', '.join(names)}")
    wanted, bytecode = args.rows or names, inputs.folder / "bytecode"
    calls = {name: make() for name, make in all_commands.items() if name in wanted}
    run([TOUCHLINE, "summarize", SAMPLE, "--out", "out"], bytecode)
    run([TOUCHLINE, "--help"], bytecode)
    print(f"{cv2.getNumberOfCPUs()} cores of {processor()}, Python {platform.python_version()}\n")
    if chosen := {name: race for name, race in all_races.items() if name in wanted}:
        print_races(chosen, inputs, bytecode)
    if calls:
        print_commands(calls, bytecode)


if __name__ == "__main__":
    main()
