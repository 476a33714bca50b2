"""Measure what a video costs on a Dask cluster beyond its decoding: the trip there and back, and writing its results.

A timeline as large as a whole match's stands in for each video, and travels both ways, where a real one only returns.
"""

import argparse
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from distributed import LocalCluster

import touchline
from touchline.batch.cluster import run_on_cluster
from touchline.batch.results import Job, Results
from touchline.batch.work import Settings, Task
from touchline.inputs import Input
from touchline.story import tell

SAMPLE = Path(__file__).parents[1] / "videos" / "sample.mp4"
MATCH_SECONDS = 90 * 60


def whole_match() -> touchline.Timeline:
    """The sample's timeline and thumbnails, over and over."""
    clip = touchline.summarize(SAMPLE)
    shifts = [turn * clip.duration for turn in range(round(MATCH_SECONDS / clip.duration))]
    scenes = tuple(
        replace(one, start=one.start + shift, end=one.end + shift) for shift in shifts for one in clip.scenes
    )
    pictures = tuple((at + shift, bytes(bytearray(jpeg))) for shift in shifts for at, jpeg in clip.thumbnails)
    return tell(replace(clip, duration=scenes[-1].end, scenes=scenes, thumbnails=pictures))


def measure(address: str, videos: int) -> None:
    match = whole_match()
    item = Input(SAMPLE, Path(SAMPLE.name), SAMPLE, match, told=True)
    tasks = [Task(number, item, Settings(), "", 1) for number in range(videos)]
    list(run_on_cluster(tasks[:4], address, 1, print))  # The workers import touchline.

    start = time.perf_counter()
    returned = sum(outcome == match for _, outcome in run_on_cluster(tasks, address, 1, print))
    trip = (time.perf_counter() - start) / videos
    if returned != videos:
        raise SystemExit(f"only {returned} of {videos} timelines came back whole")

    with tempfile.TemporaryDirectory() as folder:
        results = Results(Path(folder), ("json", "html"), (), print)
        start = time.perf_counter()
        for number in range(videos):
            results.store(Job(item, str(number), ""), match)
        writing = (time.perf_counter() - start) / videos
        megabytes = sum(file.stat().st_size for file in Path(folder).iterdir()) / videos / 1e6
    print(f"each match ({len(match.scenes)} scenes): Dask {trip:.3f} s, writing {writing:.3f} s, {megabytes:.1f} MB")
    print(f"10,000 matches: {(trip + writing) * 10_000 / 60:.0f} minutes of overhead, {megabytes * 10:.0f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="default: one started here, with two workers")
    parser.add_argument("--videos", type=int, default=30)
    arguments = parser.parse_args()
    if arguments.scheduler:
        measure(arguments.scheduler, arguments.videos)
    else:
        with LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
        ) as cluster:
            measure(cluster.scheduler_address, arguments.videos)
