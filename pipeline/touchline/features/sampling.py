"""Glances at an even rate, to learn from and to tabulate."""

from collections.abc import Iterator
from dataclasses import replace

from touchline.features.glance import LONG_SIDE, Glance
from touchline.video import Video

GAP = (0.07, 0.25)  # Seconds to the second picture: enough for a slow pan to show, too few for a fast one to blur.


def glances(video: Video, every: float) -> Iterator[Glance]:
    """The first frame of each `every` seconds, with one a little later for motion."""
    due, waiting = 0.0, None
    for stretch in video.stretches():
        for frame in stretch.frames():
            if waiting and (gap := frame.time - waiting.time) >= min(GAP[0], every / 2):
                yield replace(waiting, later=frame.picture(LONG_SIDE), gap=gap) if gap <= GAP[1] else waiting
                waiting = None
            if waiting is None and frame.time >= due:
                waiting = Glance(frame.picture(LONG_SIDE), frame.time)
                due = (frame.time // every + 1) * every - 1e-6
                due += every * (due <= frame.time)
    if waiting:
        yield waiting
