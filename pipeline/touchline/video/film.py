"""Pieces of videos -> one film."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from fractions import Fraction
from os import PathLike
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.timeline import Source
from touchline.video.container import check_length
from touchline.video.encoding import FILM_SOUND, SAMPLE_RATE, Encoder, encoding
from touchline.video.picture import Frame
from touchline.video.reader import open_video
from touchline.video.seeking import frames_at
from touchline.video.sound import Soundtrack

MAX_LINES = 1080  # Along the shorter side, and...
MAX_RATE = Fraction(60)  # ...frames a second: what every browser plays smoothly.

Piece = tuple[str | PathLike[str], float, float]  # A video, and the seconds to keep from and up to.


def write_film(
    pieces: Sequence[Piece],
    out: str | PathLike[str],
    height: int | None = None,
    progress: Callable[[float], object] = lambda seconds: None,
) -> float:
    """Join the pieces, frame for frame and with their sound, into an MP4. Return its length in seconds.

    It takes the shape of the largest picture and the highest frame rate. Pictures of another shape get black bars.
    `progress` is told the length of each piece once it is done.
    """
    out = Path(out)
    if not pieces:
        raise TouchlineError(f"{out}: there is nothing to put in the film")
    sources = {Path(path): _source(path) for path in dict.fromkeys(path for path, _, _ in pieces)}
    check_not_an_input(out, sources)
    largest = max(sources.values(), key=lambda source: source.width * source.height)
    scale = height / largest.height if height else min(MAX_LINES / min(largest.width, largest.height), 1)
    size = (2 * max(round(largest.width * scale / 2), 1), 2 * max(round(largest.height * scale / 2), 1))
    rate = min(max(source.rate for source in sources.values()), MAX_RATE)
    sound = FILM_SOUND if any(source.audio_channels for source in sources.values()) else 0
    with encoding(out, size, rate, sound) as encoder:
        for path, start, end in pieces:
            _add_piece(encoder, Path(path), max(start, 0.0), end, size, rate)
            progress(end - start)
    return float(encoder.frames / rate)


def check_not_an_input(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse to write over an input, by whatever name or link."""
    if out.exists() and any(path.exists() and out.samefile(path) for path in inputs):
        raise TouchlineError(f"{out}: is one of the inputs, and would be overwritten: name another file")


def _source(path: str | PathLike[str]) -> Source:
    with open_video(path) as video:
        return video.source


def _add_piece(encoder: Encoder, path: Path, start: float, end: float, size: tuple[int, int], rate: Fraction) -> None:
    check_length(path, end)
    count = max(round((end - start) * rate), 1) if end > start else 0
    before = encoder.frames
    with closing(Soundtrack(path, start, end)) as soundtrack:
        for frame in frames_at(path, start + np.arange(count) / float(rate), hold_last=False):
            encoder.show(_fitted(frame, size))
            encoder.play(soundtrack.take(round(encoder.frames * SAMPLE_RATE / rate) - encoder.samples))
    if encoder.frames == before:
        raise TouchlineError(f"{path}: has no frames from {start:.2f} s to {end:.2f} s")


def _fitted(frame: Frame, size: tuple[int, int]) -> NDArray[np.uint8]:
    """The picture, as large as fits, on black."""
    width, height = frame.display.size
    picture = frame.picture(round(max(width, height) * min(size[0] / width, size[1] / height)))[: size[1], : size[0]]
    down, across = size[1] - picture.shape[0], size[0] - picture.shape[1]
    return np.pad(picture, ((down // 2, down - down // 2), (across // 2, across - across // 2), (0, 0)))
