"""A video file, as stretches that can be decoded in any order and on any thread."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import dropwhile, islice
from math import inf
from os import PathLike
from pathlib import Path

import av
import numpy as np

from touchline.errors import TouchlineError
from touchline.timeline import Source
from touchline.video.container import check_length, declared_seconds
from touchline.video.decoders import Decoders
from touchline.video.demuxer import Demuxer
from touchline.video.grouping import Run, group
from touchline.video.picture import Display
from touchline.video.stretch import Decoding, Stretch

VIDEO_SUFFIXES = frozenset(
    {".3gp", ".asf", ".avi", ".dv", ".flv", ".m2ts", ".m2v", ".m4v", ".mkv", ".mov", ".mp4", ".mpeg", ".mpg"}
    | {".mts", ".mxf", ".ogv", ".ts", ".vob", ".webm", ".wmv", ".wtv"}
)
HEALING_SECONDS = 3.0  # Damage smears the frames after it until the next keyframe, or for about this long.
BLEMISH_SECONDS = 0.25  # Damage shorter than this, such as a seam between two recordings, is not worth telling.
# Within these bounds, H.264 decoded without its loop filter has at most 6% more texture once scaled down.
ROUGH_MIN_LINES = 700  # Smaller pictures are not scaled down enough to hide the blocks.
ROUGH_MIN_BITS = 0.07  # For each pixel. Starved streams lean on the filter.
ROUGH_MAX_FRAMES = 250  # The error builds up until the next keyframe. This is x264's longest stretch.
PIXEL_ASPECTS = (0.25, 4.0)  # A declared shape of pixel outside these is a mistake.


class Video:
    """An open video. `duration`, `damaged` and `cut_short` are complete once its stretches have been gone through."""

    def __init__(self, demuxer: Demuxer, exact: bool) -> None:
        self._demuxer, self._exact = demuxer, exact
        stream, codec = demuxer.stream, demuxer.stream.cctx
        pixel_aspect = float(stream.sample_aspect_ratio or codec.sample_aspect_ratio or 1)
        if not PIXEL_ASPECTS[0] <= pixel_aspect <= PIXEL_ASPECTS[1]:
            pixel_aspect = 1.0
        display = Display.of(codec.width, codec.height, pixel_aspect, codec.coded_side_data.get("display_matrix"))
        self._spans: list[tuple[float, float]] = []
        # Not a method: that would be a cycle, and keep the decoders' memory until the collector next runs.
        self._note_damage = partial(_note_damage, self._spans)
        self._decoding = Decoding(Decoders(codec), demuxer.framing, display, self._note_damage)
        self._extradata, self._reorders = codec.extradata, codec.has_b_frames
        self.source = _describe(demuxer, display)
        whole = demuxer.container.duration
        self.expected_duration = declared_seconds(stream) or (whole / av.time_base if whole else None)
        if not demuxer.resets:  # Where the clock may jump, the header's length means nothing.
            check_length(demuxer.path, self.expected_duration or 0)
        self.duration = 0.0
        self.cut_short = False

    @property
    def damaged(self) -> tuple[tuple[float, float], ...]:
        """Spans whose packets are broken or missing, and those that failed when they were decoded."""
        spans: list[tuple[float, float]] = []
        for start, end in sorted(self._spans):
            if spans and start <= spans[-1][1] + BLEMISH_SECONDS:
                start, end = spans[-1][0], max(end, spans.pop()[1])
            spans.append((start, end))
        return tuple((start, end) for start, end in spans if end - start > BLEMISH_SECONDS)

    def stretches(self, start: float = 0.0) -> Iterator[Stretch]:
        """Yield stretches in order, from the one that holds the time `start`. This reads the file but decodes nothing.

        Each ends where the next starts. A video can be gone through once.
        """
        stamps_in_order = not self._reorders
        for run in group(self._demuxer.packets(start), self._decoding.framing, self._extradata):
            if min(run.times, default=inf) >= run.end:
                continue
            # A stream that reorders its frames, but never its timestamps, was stamped in decoding order.
            stamps_in_order = stamps_in_order or run.times != sorted(run.times)
            since = self.duration or (min(run.times) if start > 0 else 0.0)
            stretch = self._stretch(run, since, stamps_in_order)
            self.duration = stretch.end
            if stretch.end > start or run.end == inf:
                yield stretch
        if not self.duration:
            raise TouchlineError(f"{self._demuxer.path}: holds no frame that can be decoded")
        self.cut_short = self._demuxer.ends_early()

    def _stretch(self, run: Run, start: float, stamps_in_order: bool) -> Stretch:
        times, order = np.unique(run.times, return_index=True)
        end = run.end if run.end < inf else round(float(times[-1] + 1 / self.source.rate), 6)
        whole = times < end
        for first, last in run.faults:
            self._note_damage(max(first, start), end, last)
            if end - first > BLEMISH_SECONDS:
                whole[np.searchsorted(times, first) : np.searchsorted(times, last + HEALING_SECONDS)] = False
        whole[0] = True
        if not stamps_in_order:  # Frames get their times by being counted, so all must be there.
            whole = times < end
        packets = run.packets.copy if run.packets else partial(_reread, self._demuxer.path, run.key.time, run.count)
        sizes = np.array(run.sizes)[order[whole]]
        setup = run.setup._replace(rough=self._bears_rough_decoding(run))
        return Stretch(start, end, times[whole], sizes, self._decoding, setup, packets, stamps_in_order)

    def _bears_rough_decoding(self, run: Run) -> bool:
        width, height = self._decoding.display.stored
        return (
            not self._exact
            and self._decoding.framing.codec == "h264"
            and min(width, height) >= ROUGH_MIN_LINES
            and run.count <= ROUGH_MAX_FRAMES
            and 8 * sum(run.sizes) >= ROUGH_MIN_BITS * width * height * len(run.sizes)
        )


def _note_damage(spans: list[tuple[float, float]], start: float, next_keyframe: float, last: float = 0.0) -> None:
    spans.append((start, min(max(start, last) + HEALING_SECONDS, next_keyframe)))


@contextmanager
def open_video(path: str | PathLike[str], *, exact: bool = False) -> Iterator[Video]:
    """Open a video, or raise a TouchlineError that says why not.

    Large pictures are decoded roughly, which does not show once they are scaled down, unless `exact` is set.
    """
    with closing(Demuxer(Path(path))) as demuxer:
        yield Video(demuxer, exact)


def _reread(path: Path, key_time: float, count: int) -> Iterator[av.Packet]:
    with closing(Demuxer(path)) as demuxer:
        packets = dropwhile(lambda timed: timed.time != key_time, demuxer.packets(key_time))
        yield from (timed.packet for timed in islice((timed for timed in packets if timed.time >= key_time), count))


def _describe(demuxer: Demuxer, display: Display) -> Source:
    container = demuxer.container
    tags = (demuxer.stream.metadata, container.metadata, *(stream.metadata for stream in container.streams.data))
    timecode = next((value for held in tags for key, value in held.items() if key.lower() == "timecode"), None)
    sound = demuxer.sound.cctx if demuxer.sound else None
    channels, sample_rate = (sound.layout.nb_channels, sound.sample_rate) if sound else (0, 0)
    return Source(str(demuxer.path.absolute()), demuxer.rate, *display.size, timecode, channels, sample_rate)
