"""Pictures and sound -> an MP4 that browsers play: H.264 in yuv420p, AAC, and the index at the front."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import chain
from os import PathLike
from pathlib import Path

import av
import numpy as np
from av.container import OutputContainer
from av.video.reformatter import ColorPrimaries, ColorRange, Colorspace, ColorTrc, VideoReformatter
from numpy.typing import NDArray

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.video.colour import BT709

SAMPLE_RATE = 48_000
FILM_SOUND, PLAIN_SOUND = 128_000, 24_000  # Bits a second: for a broadcast's sound, and for a rendered tone.
QUALITY = 21  # x264's constant rate factor: hard to tell from a broadcast.


class Encoder:
    """Takes pictures and sound, each in order. Their times follow from how many came before."""

    def __init__(
        self, container: OutputContainer, size: tuple[int, int], rate: Fraction, sound: int, options: dict[str, str]
    ) -> None:
        self._container, self._rate, self._scaler = container, rate, VideoReformatter()
        self._video = container.add_stream("libx264", rate, {"preset": "veryfast", "crf": str(QUALITY), **options})
        codec = self._video.cctx
        codec.width, codec.height = (side + side % 2 for side in size)
        codec.pix_fmt, codec.colorspace, codec.color_range = "yuv420p", BT709, ColorRange.MPEG
        codec.color_primaries, codec.color_trc, codec.thread_type = ColorPrimaries.BT709, ColorTrc.BT709, "FRAME"
        self._audio = container.add_stream("aac", SAMPLE_RATE, layout="stereo", bit_rate=sound) if sound else None
        self.frames = self.samples = 0

    def show(self, picture: NDArray[np.uint8]) -> None:
        """Add one BGR picture."""
        frame = self._scaler.reformat(
            av.VideoFrame.from_ndarray(picture, "bgr24"),
            self._video.cctx.width,
            self._video.cctx.height,
            "yuv420p",
            dst_colorspace=Colorspace.ITU709,
            dst_color_range=ColorRange.MPEG,
        )
        frame.pts, frame.time_base = self.frames, 1 / self._rate
        self._container.mux(self._video.encode(frame))
        self.frames += 1

    def play(self, samples: NDArray[np.float32]) -> None:
        """Add (2, n) samples at SAMPLE_RATE."""
        if self._audio is not None and samples.size:
            frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples, np.float32), "fltp", "stereo")
            frame.sample_rate, frame.pts, frame.time_base = SAMPLE_RATE, self.samples, Fraction(1, SAMPLE_RATE)
            self._container.mux(self._audio.encode(frame))
        self.samples += samples.shape[1]

    def finish(self) -> None:
        self._container.mux(self._video.encode())
        if self._audio is not None:
            self._container.mux(self._audio.encode())


@contextmanager
def encoding(
    out: Path, size: tuple[int, int], rate: Fraction, sound: int, options: dict[str, str] | None = None
) -> Iterator[Encoder]:
    """Write `out` whole or not at all. `sound` is its bit rate, 0 for none."""
    with replacing(out) as draft:
        try:
            with av.open(draft.absolute(), "w", "mp4", container_options={"movflags": "+faststart"}) as container:
                encoder = Encoder(container, size, rate, sound, options or {})
                yield encoder
                encoder.finish()
        except av.FFmpegError as error:
            raise TouchlineError(f"{out}: cannot be written: {error.strerror}") from error


def write_video(
    pictures: Iterable[NDArray[np.uint8]],
    out: str | PathLike[str],
    rate: Fraction | int = 25,
    *,
    sound: NDArray[np.float32] | None = None,
    options: dict[str, str] | None = None,
) -> None:
    """Encode BGR pictures of one size. `sound` is (2, n) samples at 48 kHz; `options` go to x264, as {"g": "50"}."""
    pictures = iter(pictures)
    first = next(pictures, None)
    if first is None:
        raise TouchlineError(f"{out}: there are no pictures to write")
    with encoding(
        Path(out), (first.shape[1], first.shape[0]), Fraction(rate), 0 if sound is None else PLAIN_SOUND, options
    ) as encoder:
        for picture in chain([first], pictures):
            encoder.show(picture)
            if sound is not None:
                encoder.play(sound[:, encoder.samples : round(encoder.frames * SAMPLE_RATE / rate)])
