"""Opens one file and no other, picks its picture stream, or says in one line why it cannot."""

import stat
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition
from av.video import VideoStream

from touchline.errors import TouchlineError

MAX_PIXELS = 8192 * 8192  # A picture. Twice 8K video, and more than a 61-megapixel photograph.
MAX_SECONDS = 24 * 3600  # A video. A day's recording of a channel.
PROBE_SECONDS, PROBE_BYTES = 30, 50_000_000  # How far into a recording its first keyframe is looked for.

# Demuxers that read only the file they are given. Playlists (hls, dash, concat, imf) and image sequences are left out.
VIDEO_FORMATS = "mov,matroska,avi,mxf,mpeg,mpegts,flv,asf,ogg,nut,dv,ivf,wtv,yuv4mpegpipe,gif,h264,hevc,mpegvideo,m4v"
SOUND_FORMATS = "mp3,wav,flac,aac,ac3,aiff"  # Opened only to be told apart from junk.
NOT_FOOTAGE = Disposition.attached_pic | Disposition.timed_thumbnails | Disposition.still_image

# What a file that did not open holds, by its first bytes: (offset, bytes, cause).
SIGNATURES = (
    (4, b"ftyp", "the MP4 has no readable index (moov): its recording or download did not finish"),
    (0, b"#EXTM3U", "is a playlist, not a video: give the videos that it lists"),
    (0, b"ffconcat", "is a playlist, not a video: give the videos that it lists"),
    (0, b"\xff\xd8\xff", "is a still image, not a video: touchline classify reads those"),
    (0, b"\x89PNG", "is a still image, not a video: touchline classify reads those"),
)


def first_bytes(path: Path) -> bytes:
    """The start of a regular file that is not empty."""
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            raise TouchlineError(f"{path}: is not a regular file")
        with path.open("rb") as file:
            head = file.read(512)
    except FileNotFoundError as error:
        raise TouchlineError(f"{path}: no such file") from error
    except OSError as error:
        raise TouchlineError(f"{path}: cannot be read: {error.strerror}") from error
    if not head:
        raise TouchlineError(f"{path}: the file is empty")
    return head


def open_media(path: Path, formats: str) -> InputContainer:
    """Open a file with one of the named demuxers. A `Path` is never taken for a URL or a pattern."""
    settings = {
        "protocol_whitelist": "file",
        "format_whitelist": formats,
        "fflags": "+genpts+sortdts",  # `sortdts` reads an AVI by its index, so that damage shifts no times.
        "analyzeduration": str(PROBE_SECONDS * av.time_base),
        "probesize": str(PROBE_BYTES),
    }
    probing = {"max_pixels": str(MAX_PIXELS), "skip_loop_filter": "all"}  # For the frames that opening decodes.
    return av.open(path.absolute(), container_options=settings, options=probing)


def open_container(path: Path) -> InputContainer:
    head = first_bytes(path)
    try:
        return open_media(path, f"{VIDEO_FORMATS},{SOUND_FORMATS}")
    except av.FFmpegError as error:
        raise TouchlineError(f"{path}: {_why_not_video(head)}") from error


def picture_stream(container: InputContainer, path: Path) -> VideoStream:
    """The stream that a viewer would watch: not cover art, and of several the largest of the long ones."""
    streams = [stream for stream in container.streams.video if not stream.disposition & NOT_FOOTAGE]
    if not streams:
        raise TouchlineError(f"{path}: holds {'sound only' if container.streams.audio else 'no video'}")
    streams = [stream for stream in streams if stream.cctx is not None]
    if not streams:
        raise TouchlineError(f"{path}: its video is in a codec that cannot be decoded")
    lengths = [declared_seconds(stream) or 0.0 for stream in streams]
    long = [stream for stream, length in zip(streams, lengths, strict=True) if not 0 < length < max(lengths) / 2]
    return max(long, key=lambda stream: stream.cctx.width * stream.cctx.height)


def declared_seconds(stream: VideoStream) -> float | None:
    """How long the header says that the picture lasts."""
    if stream.container.format.name == "avi":  # FFmpeg scales this one's duration down to what is left of the file.
        return float(stream.frames * stream.time_base) or None
    if stream.duration:
        return float(stream.duration * stream.time_base)
    try:  # Matroska keeps a stream's length in a tag.
        hours, minutes, seconds = map(float, stream.metadata["DURATION"].split(":"))
    except (KeyError, ValueError):
        return None
    return hours * 3600 + minutes * 60 + seconds - float((stream.start_time or 0) * stream.time_base)


def check_size(path: Path, width: int, height: int) -> None:
    if not 0 < width * height <= MAX_PIXELS:
        raise TouchlineError(f"{path}: its picture is unreadable or over the limit of {MAX_PIXELS:,} pixels")


def check_length(path: Path, seconds: float) -> None:
    if seconds > MAX_SECONDS:
        raise TouchlineError(f"{path}: is longer than the limit of {MAX_SECONDS // 3600} hours")


def _why_not_video(head: bytes) -> str:
    for offset, signature, cause in SIGNATURES:
        if head.startswith(signature, offset):
            return cause
    if all(byte >= ord(" ") or byte in b"\t\r\n" for byte in head):
        return "holds text, not video"
    return "is not a video in a known format, or its header is damaged"
