"""Small clips for tests: excerpts of the synthetic sample, and frames that show their own number."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from pathlib import Path

import av
import cv2
import numpy as np

SAMPLE = Path(__file__).parents[1] / "videos" / "sample.mp4"
RATE = 25
# Seconds of the sample that lie within one shot and show one scene.
SAMPLE_SPANS = {
    "graphic": (0.0, 1.9),
    "midfield": (27.8, 32.0),
    "goal_area": (9.2, 12.6),
    "medium": (12.6, 15.4),
    "close_up": (15.4, 18.2),
    "crowd": (18.2, 20.3),
}
NUMBER_BITS = 12


@cache
def shot(scene: str, width: int = 320) -> tuple[np.ndarray, ...]:
    """The sample's BGR pictures of one scene."""
    start, end = SAMPLE_SPANS[scene]
    pictures = []
    with av.open(SAMPLE) as container:
        container.seek(round(start * av.time_base))
        for frame in container.decode(video=0):
            if frame.time >= end - 1e-3:
                break
            if frame.time >= start - 1e-3:
                picture = frame.to_ndarray(format="bgr24")
                pictures.append(cv2.resize(picture, (width, width * 9 // 16), interpolation=cv2.INTER_AREA))
    return tuple(pictures)


def shots(*plan: tuple[str, float], width: int = 320) -> list[np.ndarray]:
    """Pictures at RATE for shots cut together, as `shots(("midfield", 3), ("close_up", 2))`. Long ones loop."""
    pictures = []
    for scene, seconds in plan:
        loop = shot(scene, width) + shot(scene, width)[-2:0:-1]
        pictures += [loop[index % len(loop)] for index in range(round(seconds * RATE))]
    return pictures


def numbered(count: int, size: tuple[int, int] = (192, 108), first: int = 0) -> list[np.ndarray]:
    """Grass-green pictures whose top quarter shows their number in binary, and whose bottom left is red."""
    pictures = []
    for number in range(first, first + count):
        cells = np.full((4, NUMBER_BITS, 3), (60, 140, 80), np.uint8)
        cells[0] = [[200 if number >> bit & 1 else 40] for bit in range(NUMBER_BITS)]
        cells[3, :3] = (40, 40, 190)
        pictures.append(cv2.resize(cells, size, interpolation=cv2.INTER_NEAREST))
    return pictures


def number_of(picture: np.ndarray) -> int:
    cells = cv2.resize(picture, (NUMBER_BITS, 4), interpolation=cv2.INTER_AREA)
    return sum(1 << bit for bit in range(NUMBER_BITS) if cells[0, bit].mean() > 120)


def save_clip(
    path: Path,
    pictures: Iterable[np.ndarray | av.VideoFrame],
    codec: str = "libx264",
    *,
    rate: Fraction | int = RATE,
    times: Sequence[float] | None = None,
    sound: np.ndarray | None = None,
    sound_codec: str = "aac",
    options: dict[str, str] | None = None,
    format: str | None = None,
    container_options: dict[str, str] | None = None,
    rotation: int = 0,
    **traits: object,
) -> Path:
    """Encode BGR pictures in the container that the suffix names, by default with a keyframe each second.

    `times` are the frames' timestamps, `sound` is mono at 48 kHz, and `traits` are set on the encoder (`pix_fmt`).
    """
    frames = [av.VideoFrame.from_ndarray(p, "bgr24") if isinstance(p, np.ndarray) else p for p in pictures]
    quick = {"preset": "superfast", "sc_threshold": "0"} if codec == "libx264" else {}
    with av.open(path, "w", format, container_options=container_options) as container:
        stream = container.add_stream(codec, rate, {"g": str(round(rate)), **quick, **(options or {})})
        traits = {"width": frames[0].width, "height": frames[0].height, "pix_fmt": "yuv420p", **traits}
        for name, value in {"thread_count": 1, **traits}.items():
            setattr(stream.cctx, name, value)
        if times is not None:
            stream.cctx.time_base = Fraction(1, 9000)
        if rotation:
            stream.set_display_rotation(rotation)
        audio = container.add_stream(sound_codec, 48_000, layout="mono") if sound is not None else None
        played = 0
        for index, frame in enumerate(frames):
            frame.time_base = 1 / Fraction(rate) if times is None else Fraction(1, 9000)
            frame.pts = index if times is None else round(times[index] * 9000)
            container.mux(stream.encode(frame))
            if audio and (samples := sound[None, played : round((index + 1) / rate * 48_000)]).size:
                chunk = av.AudioFrame.from_ndarray(samples.astype(np.float32), "flt", "mono")
                chunk.sample_rate, chunk.time_base = 48_000, Fraction(1, 48_000)
                chunk.pts, played = played + round(times[0] * 48_000 if times else 0), played + samples.size
                container.mux(audio.encode(chunk))
        container.mux(stream.encode())
        if audio:
            container.mux(audio.encode())
    return path
