"""A decoded frame -> a small picture that is upright, progressive and has square pixels."""

import struct
from dataclasses import dataclass
from functools import cache

import av
import cv2
import numpy as np
from av.video.plane import VideoPlane
from av.video.reformatter import ColorRange
from numpy.typing import NDArray

from touchline.video.colour import matrix_of, to_bgr


@dataclass(frozen=True)
class Display:
    """How stored pictures are meant to be shown."""

    aspect: float  # Width over height, before any turn.
    stored: tuple[int, int]  # The width and height that `aspect` was declared for.
    transposed: bool = False
    mirrored: bool = False  # Left to right, after transposing.
    upside_down: bool = False

    @classmethod
    def of(cls, width: int, height: int, pixel_aspect: float, matrix: bytes | None) -> "Display":
        """`matrix` is FFmpeg's display matrix: a stored point (p, q) is shown at (ap + cq, bp + dq)."""
        a, b, _, c, d = struct.unpack_from("5i", matrix) if matrix else (1, 0, 0, 0, 1)
        turn = (True, c < 0, b < 0) if abs(b) > abs(a) else (False, a < 0, d < 0)
        return cls(width * pixel_aspect / height, (width, height), *turn)

    @property
    def size(self) -> tuple[int, int]:
        """Width and height as shown."""
        width, height = max(round(self.stored[1] * self.aspect), 1), self.stored[1]
        return (height, width) if self.transposed else (width, height)


@dataclass(frozen=True, eq=False)
class Frame:
    """A decoded frame. It holds the picture at full size, so keep its `picture` rather than the frame."""

    time: float
    decoded: av.VideoFrame
    display: Display

    def picture(self, width: int) -> NDArray[np.uint8]:
        """BGR, with `width` pixels along the longer side. Every frame of a video gives the same shape."""
        aspect = self.display.aspect
        short = max(round(width / max(aspect, 1 / aspect)), 1)
        size = (width, short) if aspect >= 1 else (short, width)
        picture: NDArray = _scaled_bgr(self.decoded, size)
        if self.display.transposed:
            picture = cv2.transpose(picture)
        if self.display.mirrored:
            picture = cv2.flip(picture, 1)
        if self.display.upside_down:
            picture = cv2.flip(picture, 0)
        return picture


def _scaled_bgr(frame: av.VideoFrame, size: tuple[int, int]) -> NDArray:
    """Scale first and convert after: colour arithmetic on a small picture costs next to nothing."""
    matrix = matrix_of(frame.colorspace, frame.width, frame.height)
    bits = _planar_bits(frame.format.name)
    if bits is None:
        return _shrink(frame.to_ndarray(format="bgr24", threads=1), size)
    # One field of an interlaced frame is one moment. Both together would show two.
    rows = slice(None, None, 2 if frame.interlaced_frame else 1)
    planes = [_shrink(_samples(plane, bits)[rows], size) for plane in frame.planes[:3]]
    full_range = frame.color_range == ColorRange.JPEG or frame.format.name.startswith("yuvj")
    return to_bgr(cv2.merge(planes), bits, matrix, full_range, frame.color_trc)


def _shrink(image: NDArray, size: tuple[int, int]) -> NDArray:
    """Close to an area average at a fraction of its cost: no step more than halves, and the last one just halves."""
    while image.shape[1::-1] != size:
        image = cv2.resize(image, tuple(map(_next_length, image.shape[1::-1], size)), interpolation=cv2.INTER_LINEAR)
    return image


def _next_length(length: int, goal: int) -> int:
    return goal if length <= 2 * goal else max(length // 2, 2 * goal)


@cache
def _planar_bits(pixel_format: str) -> int | None:
    """Bits a sample, if Y', Cb and Cr each have a plane that NumPy can read as it is."""
    layout = av.VideoFormat(pixel_format)
    plain = pixel_format.startswith("yuv") and layout.is_planar and not layout.is_big_endian
    return layout.components[0].bits if plain else None


def _samples(plane: VideoPlane, bits: int) -> NDArray:
    return np.frombuffer(memoryview(plane), np.uint8 if bits == 8 else np.uint16).reshape(plane.height, -1)[
        :, : plane.width
    ]
