"""A video as the page needs it: the times of its frames, single frames, and pieces that any browser plays."""

import os
from functools import lru_cache
from hashlib import blake2b
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np

from touchline.errors import TouchlineError
from touchline.formats.text import LATEST_TIME
from touchline.video import frames_at, open_video, write_video

LONGEST_PIECE = 10.0  # Seconds. The page asks for less, and no request may tie up the machine.
PIECE_WIDTH = 640  # Pixels: enough to tell scenes apart, and quick to encode.
PIECE_RATE = 25  # Frames a second.
PICTURE_WIDTHS = range(16, 1921)  # Pixels.
JPEG_QUALITY = 85


class Footage:
    """One of the videos given. `times` and `duration` are known once `index` has run."""

    def __init__(self, path: Path, name: str) -> None:
        self.path, self.name = path.resolve(), name
        # URLs hold this and no path. It changes with the file, so a browser may keep what it has fetched.
        stamp = f":{self.path.stat().st_mtime_ns}".encode()
        self.key = blake2b(os.fsencode(self.path) + stamp, digest_size=6).hexdigest()
        self.times: list[float] = []
        self.duration = 0.0

    def index(self) -> None:
        """Go through the file without decoding it."""
        with open_video(self.path) as video:
            times = np.concatenate([stretch.times for stretch in video.stretches()])
        self.times, self.duration = times.round(4).tolist(), video.duration


@lru_cache(maxsize=256)
def picture(footage: Footage, time: float, width: int) -> bytes:
    """The frame on screen at `time`, as a JPEG."""
    if not 0 <= time < LATEST_TIME or width not in PICTURE_WIDTHS:
        raise TouchlineError(f"a frame needs a time in seconds, and a width of up to {PICTURE_WIDTHS[-1]}")
    (frame,) = frames_at(footage.path, [time])
    return cv2.imencode(".jpg", frame.picture(width), [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()


@lru_cache(maxsize=32)
def piece(footage: Footage, start: float, end: float) -> bytes:
    """The span as a small, silent MP4."""
    if not 0 <= start < end <= min(start + LONGEST_PIECE, LATEST_TIME):
        raise TouchlineError(f"a piece needs a start and an end at most {LONGEST_PIECE:.0f} s apart")
    times = start + np.arange(max(round((end - start) * PIECE_RATE), 1)) / PIECE_RATE
    pictures = (frame.picture(PIECE_WIDTH) for frame in frames_at(footage.path, times.tolist()))
    with TemporaryDirectory(prefix="touchline-") as folder:
        out = Path(folder) / "piece.mp4"
        write_video(pictures, out, PIECE_RATE, options={"preset": "ultrafast"})
        return out.read_bytes()
