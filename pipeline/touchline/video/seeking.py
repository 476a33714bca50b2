"""The frames on screen at given times, decoding only the stretches that hold them."""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import closing
from os import PathLike

import numpy as np

from touchline.errors import TouchlineError
from touchline.video.picture import Frame
from touchline.video.reader import open_video
from touchline.video.stretch import Stretch

ROUNDING_SECONDS = 0.002  # Results, labels and Matroska round times to a millisecond, perhaps to just before a frame.


def frames_at(path: str | PathLike[str], times: Iterable[float], *, hold_last: bool = True) -> Iterator[Frame]:
    """Yield the frame on screen at each time, in order of time.

    A time past the end gets the last frame, or none without `hold_last`. One in a damaged span gets an earlier frame.
    """
    due = deque(sorted(max(time, 0.0) + ROUNDING_SECONDS for time in times))
    if not due:
        return
    frame = None
    with open_video(path, exact=True) as video:
        for stretch, here in _share_out(video.stretches(due[0]), due, hold_last):
            targets = stretch.times[np.maximum(np.searchsorted(stretch.times, here, side="right") - 1, 0)].tolist()
            with closing(stretch.frames(wanted=set(targets).__contains__)) as frames:
                for target in targets:
                    while (frame is None or frame.time < target) and (following := next(frames, None)):
                        frame = following
                    if frame is None:
                        raise TouchlineError(f"{path}: the frame at {target:.2f} s is damaged")
                    yield frame


def _share_out(
    stretches: Iterator[Stretch], due: deque[float], hold_last: bool
) -> Iterator[tuple[Stretch, list[float]]]:
    """Pair each stretch that is needed with the times that fall in it."""
    for stretch in stretches:
        here = []
        while due and due[0] < stretch.end:
            here.append(due.popleft())
        if here:
            yield stretch, here
        if not due:
            return
    if hold_last:
        yield stretch, list(due)
