"""A video's sound from a given time on, in step with the picture's clock."""

from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from pathlib import Path

import av
import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.video.demuxer import Demuxer
from touchline.video.encoding import SAMPLE_RATE

INTERLEAVE_SECONDS = 2.0  # Sound may be stored this far before or after its picture.
WARM_UP_SECONDS = 0.3  # A decoder's first output after a seek lacks the overlap with the packet before.
SLIP_SAMPLES = SAMPLE_RATE // 100  # Timestamps that are off by less were rounded: the sound runs on unbroken.


class Soundtrack:
    """Hands out stereo samples at SAMPLE_RATE, with silence wherever the file has no sound."""

    def __init__(self, path: Path, start: float, end: float) -> None:
        self._chunks = _chunks(path, start, end)
        self._held = _silence(0)

    def take(self, count: int) -> NDArray[np.float32]:
        while (missing := count - self._held.shape[1]) > 0:
            self._held = np.hstack([self._held, next(self._chunks, _silence(missing))])
        samples, self._held = self._held[:, :count], self._held[:, count:]
        return samples

    def close(self) -> None:
        self._chunks.close()


def _chunks(path: Path, start: float, end: float) -> Generator[NDArray, None, None]:
    """Samples that run on from `start`: gaps are filled and overlaps dropped."""
    position, resampler, kind = 0, None, None
    with closing(Demuxer(path, listen=True)) as demuxer:
        for time, frame in _frames(demuxer, start, end):
            if resampler is None or kind != (frame.format.name, frame.layout.name, frame.sample_rate):
                kind = (frame.format.name, frame.layout.name, frame.sample_rate)
                # Left to itself, a mix of 5.1 down to floating-point stereo goes past full scale.
                resampler = av.AudioResampler("fltp", "stereo", SAMPLE_RATE, options={"rematrix_maxval": "1"})
            frame.pts = None
            try:
                samples = np.hstack([_silence(0), *(part.to_ndarray() for part in resampler.resample(frame))])
            except av.FFmpegError as error:
                raise TouchlineError(f"{path}: its sound ({frame.layout.name}) cannot be mixed to stereo") from error
            slip = round((time - start) * SAMPLE_RATE) - position
            if position and abs(slip) < SLIP_SAMPLES:
                slip = 0
            yield from (_silence(min(slip - done, SAMPLE_RATE)) for done in range(0, slip, SAMPLE_RATE))
            samples = np.nan_to_num(samples[:, max(-slip, 0) :])
            position += max(slip, 0) + samples.shape[1]
            yield samples


def _frames(demuxer: Demuxer, start: float, end: float) -> Iterator[tuple[float, av.AudioFrame]]:
    """Decoded sound and its time. Where the clock jumps, a packet takes the offset that puts it near its picture."""
    if demuxer.sound is None:
        return
    offsets: list[float] = []
    for timed in demuxer.packets(start - INTERLEAVE_SECONDS):
        if timed.time > end + INTERLEAVE_SECONDS:
            return
        if timed.offset not in offsets:
            offsets = [*offsets[-1:], timed.offset]
        while demuxer.heard:
            packet = demuxer.heard.popleft()
            if packet.pts is None:
                continue
            stamp = float(packet.pts * packet.time_base)
            offset = min((abs(stamp + offset - timed.time), offset) for offset in offsets)[1]
            frames = []
            with suppress(av.FFmpegError):
                frames = packet.decode() if start - WARM_UP_SECONDS <= stamp + offset < end else []
            for frame in frames:
                if isinstance(frame, av.AudioFrame) and frame.pts is not None:
                    yield float(frame.pts * packet.time_base) + offset, frame


def _silence(count: int) -> NDArray[np.float32]:
    return np.zeros((2, count), np.float32)
