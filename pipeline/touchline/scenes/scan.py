"""One pass over a video, coarse to fine: its shot boundaries, and a look at every shot."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from math import inf
from typing import Generic, TypeVar

import cv2
from threadpoolctl import threadpool_limits

from touchline.features.glance import Glance
from touchline.scenes.boundaries import Boundary, BoundaryRules
from touchline.scenes.scan_cuts import to_the_frame
from touchline.scenes.scan_legs import Leg, Seen, legs_of
from touchline.scenes.scan_shots import Change, follow_shots
from touchline.scenes.scan_survey import LONGEST_LEAP, in_full, survey
from touchline.scenes.scan_threads import chained, mapped
from touchline.video import Video

Looked = TypeVar("Looked")

CLOSE_SPACING = 1.0  # Seconds between glances at a small video. A scene lasts at least that long.
WIDE_SPACING = 1.6  # And at a large one, where a leap already leaves two seconds between them.
FRAME_OVERHEAD = 150_000  # Pixels that take as long to decode as a frame of any size takes to compare with the last.
SMALL_WORK = 1.5e9  # Pixels: a minute of 720p, three of 360p. Less takes only a few seconds, however it is done.
SHORT_CLIP = 30  # Seconds. Start-up is much of such a clip's time, and all of it is looked at.
MOST_THREADS = 8  # More decoders would only wait for the one thread that compares frames, and each takes memory.
ROOM = 160  # Frames that a decoding thread may be ahead: the reference frames of a 10-second stretch.
SKIM_DOUBT = 0.8  # The grade from which two keyframes are more often of two shots than of one.
EARLY_KEYFRAME = 0.9  # A stretch under this share of the longest was ended by the encoder, which had seen a cut.


@dataclass(frozen=True)
class Scan(Generic[Looked]):
    """Both lists are in order of time, and there is a sample in every shot."""

    boundaries: list[Boundary]
    samples: list[tuple[float, Looked]]
    precision: float | None = None  # Seconds by which a skim's boundaries may be off.


def scan(
    video: Video,
    rules: BoundaryRules,
    look: Callable[[Glance], Looked],
    *,
    skim: bool = False,
    jobs: int | None = None,
    progress: Callable[[float], object] | None = None,
) -> Scan[Looked]:
    """Find the boundaries, and call `look` on a glance each second or two, from any thread.

    `skim` decodes only keyframes. `progress` is told of each further number of seconds done.
    The result does not depend on `jobs`.
    """
    jobs = min(jobs or cv2.getNumberOfCPUs(), MOST_THREADS)
    legs = legs_of(video.stretches())
    small = _is_small(video)
    if skim:
        tasks = (_opening(leg) for leg, _ in legs)
    else:
        # In a small video, only leaping over frames saves enough to be worth it. Striding still decodes them.
        short = (video.expected_duration or inf) < SHORT_CLIP
        tasks = (
            in_full(leg) if small and (short or leg.seconds > LONGEST_LEAP) else survey(leg, following, rules)
            for leg, following in legs
        )
    boundaries, samples = [], []
    with _libraries_alone(), closing(chained(tasks, jobs, ROOM)) as decoded:
        frames = _reporting(decoded, video, progress) if progress else decoded
        findings = (
            _skim(frames, rules) if skim else follow_shots(frames, rules, CLOSE_SPACING if small else WIDE_SPACING)
        )
        # Two threads that look at once mostly wait for the interpreter's lock, and keep it from the decoders.
        for result in mapped(partial(_conclude, look), findings, max(jobs // 2, 1)):
            if isinstance(result, Boundary):
                boundaries.append(result)
            else:
                samples.append(result)
    return _skimmed(boundaries, samples, video.duration) if skim and samples else Scan(boundaries, samples)


@contextmanager
def _libraries_alone() -> Iterator[None]:
    """Our pictures are too small for OpenCV or BLAS to share out, and their idle threads spin. Settings come back."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(0)
    try:
        with threadpool_limits(1, "blas"):
            yield
    finally:
        cv2.setNumThreads(before)


def _is_small(video: Video) -> bool:
    source = video.source
    frames = (video.expected_duration or inf) * source.rate
    return frames * (source.width * source.height + FRAME_OVERHEAD) < SMALL_WORK


def _conclude(look: Callable[[Glance], Looked], finding: Glance | Change | Boundary) -> Boundary | tuple[float, Looked]:
    if isinstance(finding, Glance):
        return finding.time, look(finding)
    if isinstance(finding, Change):
        return to_the_frame(*finding) if finding.boundary.kind == "cut" else finding.boundary
    return finding


def _reporting(
    frames: Iterable[Seen | None], video: Video, progress: Callable[[float], object]
) -> Iterator[Seen | None]:
    done = 0.0
    for seen in frames:
        if seen and seen.time >= done + 1:
            progress(seen.time - done)
            done = seen.time
        yield seen
    progress(max(video.duration - done, 0))


def _opening(leg: Leg) -> Iterator[Seen | None]:
    yield leg.opening()


def _skim(keyframes: Iterable[Seen | None], rules: BoundaryRules) -> Iterator[Glance | Boundary]:
    previous = None
    for seen in filter(None, keyframes):
        if previous and (doubt := rules.doubt_between(previous.sketch, seen.sketch)) > SKIM_DOUBT:
            yield Boundary((previous.time + seen.time) / 2, "cut", doubt, (previous.time, seen.time))
        yield Glance(seen.picture, seen.time)
        previous = seen


def _skimmed(boundaries: list[Boundary], samples: list[tuple[float, Looked]], duration: float) -> Scan[Looked]:
    """A boundary stays midway between its two keyframes, unless the second came early."""
    longest = max(later - time for time, later in pairwise([*(time for time, _ in samples), duration]))
    early = EARLY_KEYFRAME * longest
    placed = [replace(each, time=each.span[1]) if each.span[1] - each.span[0] < early else each for each in boundaries]
    return Scan(placed, samples, longest)
