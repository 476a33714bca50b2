"""An image file -> the same kind of picture that a video's frame gives."""

from os import PathLike
from pathlib import Path

import av
import cv2
import numpy as np
from numpy.typing import NDArray

from touchline.errors import TouchlineError
from touchline.video.container import MAX_PIXELS, check_size, first_bytes, open_media
from touchline.video.picture import Display, Frame

STILL_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff", ".webp"})
STILL_FORMATS = "image2,jpeg_pipe,png_pipe,apng,webp_pipe,webp_anim,bmp_pipe,tiff_pipe"


def read_still(path: str | PathLike[str], width: int) -> NDArray[np.uint8]:
    """BGR and upright, with `width` pixels along the longer side. An animation gives its first picture."""
    path = Path(path)
    first_bytes(path)
    try:
        with open_media(path, STILL_FORMATS) as container:
            codec = container.streams.video[0].cctx
            check_size(path, codec.width, codec.height)
            codec.options, codec.thread_count = {"max_pixels": str(MAX_PIXELS)}, 1
            decoded, is_tiff = next(container.decode(video=0)), codec.name == "tiff"
    except (av.FFmpegError, StopIteration) as error:
        raise TouchlineError(f"{path}: is not a readable JPEG, PNG, WebP, BMP or TIFF image") from error
    if is_tiff:
        decoded = _read_if_blank(decoded, path) or decoded
    matrix = decoded.side_data.get("DISPLAYMATRIX")
    display = Display.of(decoded.width, decoded.height, 1.0, bytes(matrix) if matrix else None)
    return Frame(0.0, decoded, display).picture(width)


def _read_if_blank(decoded: av.VideoFrame, path: Path) -> av.VideoFrame | None:
    """The picture of a TIFF that is compressed as JPEG, for which FFmpeg gives one colour and no error."""
    pixels = decoded.to_ndarray(format="bgr24", threads=1)
    if np.ptp(pixels, axis=(0, 1)).any():
        return None
    image = cv2.imdecode(np.fromfile(path, np.uint8), cv2.IMREAD_COLOR)
    return None if image is None else av.VideoFrame.from_ndarray(image.astype(np.uint8), "bgr24")
