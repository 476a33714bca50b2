"""Timelines written by hand, for tests of what stores and exports them."""

from fractions import Fraction
from itertools import pairwise

from touchline.timeline import Event, Motion, Scene, Source, Timeline

HOSTILE = '=cmd|\' & <b>"é".mp4'
NTSC = Fraction(30000, 1001)


def short_match(video: str = "final.mp4", rate: Fraction = Fraction(25), **source: object) -> Timeline:
    """A minute with one goal, scored at 17.5 s."""
    scenes = (
        Scene(0.0, 20.0, "goal_area", "start", False, 0.9, "Wide play.", Motion(0.1, 0.0, -0.2, 0.3), ((1, 0.75),)),
        Scene(20.0, 32.48, "close_up", "cut", False, 0.8, "A close-up."),
        Scene(32.48, 50.0, "medium", "logo", True, 0.7, "Replay."),
        Scene(50.0, 60.0, "midfield", "logo", False, 1.0, "Midfield."),
    )
    return Timeline(
        video=video,
        duration=60.0,
        scenes=scenes,
        events=(Event(5.0, 50.0, "goal", 0.97, "A goal.", 0.93, 17.5),),
        summary="A goal is very likely at 0:17.\nThe rest is quiet.",
        source=Source(f"/season/{video}", rate, 1280, 720, **{"audio_channels": 2, "sample_rate": 48000, **source}),
        rules=("IF grass is low THEN crowd", "IF grass is high THEN goal_area"),
    )


def cut_at(frames: list[int], rate: Fraction, timecode: str | None = None) -> Timeline:
    """Scenes that end at these frames, with times rounded to milliseconds as in a label file."""
    times = [round(float(frame / rate), 3) for frame in (0, *frames)]
    scenes = tuple(
        Scene(start, end, ("midfield", "close_up")[number % 2], "cut" if number else "start")
        for number, (start, end) in enumerate(pairwise(times))
    )
    return Timeline("long.mov", times[-1], scenes, source=Source("/season/long.mov", rate, 1280, 720, timecode, 2))
