"""H.264 whose two fields are separate pictures (PAFF), as broadcasts have it. x264 cannot write that, so this does.

Every macroblock holds its samples as they are (I_PCM). The syntax is that of ITU-T H.264, section 7.3.
"""

import re
from collections.abc import Iterator, Sequence

import av
import numpy as np

START_CODE = b"\0\0\0\1"
SLICE, IDR_SLICE, SPS, PPS = 1, 5, 7, 8


def field_pictures(pictures: Sequence[np.ndarray], rate: int) -> Iterator[bytes]:
    """Each BGR picture's top field and then its bottom field, in Annex B. Each second starts with a keyframe."""
    height, width = pictures[0].shape[:2]
    for number, picture in enumerate(pictures):
        padded = np.pad(picture, ((0, -height % 32), (0, -width % 16), (0, 0)), "edge")
        for bottom in (0, 1):
            key = number % rate == 0 and not bottom
            field = _slice(padded[bottom::2].copy(), number % rate, bottom, number // rate if key else None)
            yield _parameter_sets(width, height, rate) + field if key else field


def _parameter_sets(width: int, height: int, rate: int) -> bytes:
    main_profile = f"{77:08b}{0:08b}{40:08b}"
    counters = _ue(0, 4, 0, 4, 1) + "0"  # Eight bits each for frame_num and the order count; one reference frame.
    size = _ue((width - 1) // 16, (height - 1) // 32) + "001"  # Fields are allowed, and MBAFF is not.
    crop = "1" + _ue(0, -width % 16 // 2, 0, -height % 32 // 4)
    timing = f"100001{1:032b}{2 * rate:032b}10000"
    cavlc = _ue(0, 0) + "00" + _ue(0, 0, 0) + "000" + _ue(0, 0, 0) + "100"
    return _unit(SPS, _bytes(main_profile + counters + size + crop + timing + "1")) + _unit(PPS, _bytes(cavlc + "1"))


def _slice(field: np.ndarray, frame: int, bottom: int, keyframe: int | None) -> bytes:
    """An I slice for the keyframe of that number, and otherwise a P slice."""
    place, order = f"{frame:08b}1{bottom}", f"{2 * frame + bottom:08b}"
    if keyframe is None:
        header, raw = _ue(0, 5, 0) + place + order + "000", _ue(0, 30)
    else:
        header, raw = _ue(0, 7, 0) + place + _ue(keyframe) + order + "00", _ue(25)
    body = _bytes(header + _ue(0, 1) + raw) + _bytes(raw).join(map(bytes, _macroblocks(field))) + _bytes("1")
    return _unit(SLICE if keyframe is None else IDR_SLICE, body)


def _macroblocks(field: np.ndarray) -> np.ndarray:
    """A row of 384 samples for each: its luma, then its two chromas."""
    height, width = field.shape[:2]
    samples = av.VideoFrame.from_ndarray(field, "bgr24").to_ndarray(format="yuv420p", threads=1).ravel()
    planes = np.split(samples, [height * width, height * width * 5 // 4])
    return np.hstack(
        [
            plane.reshape(height // 16, side, width // 16, side).swapaxes(1, 2).reshape(-1, side**2)
            for plane, side in zip(planes, (16, 8, 8), strict=True)
        ]
    )


def _ue(*numbers: int) -> str:
    """Exp-Golomb codes."""
    return "".join(f"{number + 1:0{2 * (number + 1).bit_length() - 1}b}" for number in numbers)


def _bytes(bits: str) -> bytes:
    return np.packbits(list(map(int, bits))).tobytes()


def _unit(kind: int, body: bytes) -> bytes:
    return START_CODE + bytes([0x60 | kind]) + re.sub(rb"\x00\x00(?=[\x00-\x03])", b"\0\0\3", body)
