"""One pass over a file's picture packets, from its start or from near a time, on a clock that starts at zero."""

from collections import deque
from collections.abc import Iterator
from contextlib import closing, suppress
from fractions import Fraction
from functools import lru_cache
from itertools import chain, dropwhile, islice
from pathlib import Path
from typing import NamedTuple

import av
from av.format import Flags
from av.stream import Discard, Stream

from touchline.errors import TouchlineError
from touchline.video.clock import Timed, keep_time, measure_rate
from touchline.video.container import check_length, check_size, declared_seconds, open_container, picture_stream
from touchline.video.fields import position_of, whole_frames
from touchline.video.nal import Framing

HEAD_PACKETS = 48  # Read ahead to measure the frame rate...
HEAD_BYTES = 16_000_000  # ...or as many as fit in this.
SEEK_MARGINS = (0.0, 2.0, 20.0)  # Seconds early to aim, in turn, until a seek lands on a keyframe that is early enough.
SHORTFALL_SECONDS = 1.0  # A header may promise this much more than there is without the file being cut short...
SOUND_OVERHANG = 0.05  # ...and this share more again, where its figure covers the sound too.
TRANSPORT_PACKET_BYTES, TRANSPORT_SYNC = (188, 204), b"G"  # ISO/IEC 13818-1; the longer kind has error correction.


class Bookmark(NamedTuple):
    """Where a keyframe lies, in a container that has no index and whose clock may jump."""

    time: float
    position: int  # Bytes.
    offset: float  # Of the clock there, in seconds.


class Demuxer:
    """With `listen`, the sound's packets gather in `heard` as the picture's go by."""

    def __init__(self, path: Path, listen: bool = False) -> None:
        self.path, self._listen = path, listen
        self._head: list[av.Packet] = []
        self._rest: Iterator[av.Packet]
        self._last: Timed | None = None
        self._open()
        self.rate: Fraction = measure_rate(self.stream, self._head)
        self.resets = bool(self.container.format.flags & Flags.ts_discont.value)
        self._tick = float(self.stream.time_base)
        stamps = [packet.dts if packet.pts is None else packet.pts for packet in self._head]
        shown = [
            stamp
            for stamp, packet in zip(stamps, self._head, strict=True)
            if stamp is not None and not packet.is_discard and stamp >= (stamps[0] or 0)
        ]
        self._origin = min(shown, default=0) * self._tick  # The container's time of the first frame shown.

    def close(self) -> None:
        self._rest = iter(())  # It refers to this object, and holds packets.
        self.container.close()

    def packets(self, start: float = 0.0) -> Iterator[Timed]:
        """Packets in decoding order, from a keyframe shown at or before `start`. Call it once."""
        packets = self._seek(start) if start > 0 else None
        if packets is None:
            packets = self._timed(chain(self._head, self._rest), -self._origin)
        self._head = []
        for timed in packets:
            check_length(self.path, timed.time)
            self._last = timed
            yield timed

    def ends_early(self) -> bool:
        """Whether the file stops in mid-packet or before its header says. Ask once all packets have been read."""
        if self._last is None or self._last.packet.is_corrupt or self.framing.is_broken(self._last.packet):
            return True
        if self.resets:
            return self.container.format.name == "mpegts" and _ends_inside_a_transport_packet(self.path)
        reached = self._last.time + (self._last.packet.duration or 0) * self._tick + SHORTFALL_SECONDS
        if promised := declared_seconds(self.stream):
            return promised > reached
        return (self.container.duration or 0) / av.time_base - self._origin > reached * (1 + SOUND_OVERHANG)

    def _open(self) -> None:
        self.container = open_container(self.path)
        try:
            self.stream = picture_stream(self.container, self.path)
            check_size(self.path, self.stream.cctx.width, self.stream.cctx.height)
            self.framing = Framing.of(self.stream.cctx.name, self.stream.cctx.extradata)
            best = self.container.streams.best("audio", self.stream)
            self.sound = best if isinstance(best, av.AudioStream) and best.cctx is not None else None
            self.heard: deque[av.Packet] = deque()
            self._streams: list[Stream] = [self.stream, self.sound] if self._listen and self.sound else [self.stream]
            for stream in self.container.streams:
                if stream not in self._streams:
                    stream.discard = Discard.all
            self._rest = self._read()
            self._head = self._read_head()
        except BaseException:
            self.container.close()
            raise

    def _timed(self, packets: Iterator[av.Packet], offset: float) -> Iterator[Timed]:
        return keep_time(packets, self._tick, float(1 / self.rate), offset, self.resets)

    def _read(self) -> Iterator[av.Packet]:
        """The picture's packets, from the next keyframe."""
        packets = dropwhile(lambda packet: not packet.is_keyframe, self._read_all())
        return whole_frames(packets, self.framing, self.stream.cctx.extradata)

    def _read_all(self) -> Iterator[av.Packet]:
        index = self.stream.index
        with suppress(av.FFmpegError):  # The file ends where it can no longer be read.
            for packet in self.container.demux(*self._streams):
                if packet.size and packet.stream_index == index:
                    yield packet
                elif packet.size:
                    self.heard.append(packet)

    def _read_head(self) -> list[av.Packet]:
        """The first packets, reaching past those that an edit list hides."""
        head: list[av.Packet] = []
        shown = size = 0
        for packet in self._rest:
            head.append(packet)
            shown, size = shown + (not packet.is_discard), size + packet.size
            if shown >= HEAD_PACKETS or (shown > 1 and size > HEAD_BYTES):
                break
        if not shown:
            raise TouchlineError(f"{self.path}: holds no frame that can be decoded")
        return head

    def _seek(self, start: float) -> Iterator[Timed] | None:
        """None, with the file open at its start, where no seek lands on a keyframe that is early enough."""
        for margin in SEEK_MARGINS:
            self.heard.clear()
            with suppress(av.FFmpegError):
                packets = self._jump(start - margin) if start > margin else iter(())
                for first in islice(packets, 1):
                    if first.time <= start and not first.packet.is_discard and self.framing.starts_afresh(first.packet):
                        return chain([first], packets)
        self.close()
        self._open()
        return None

    def _jump(self, time: float) -> Iterator[Timed]:
        if self.container.format.flags & Flags.no_timestamps.value:
            return iter(())
        if not self.resets:
            self.container.seek(round((time + self._origin) / self._tick), stream=self.stream)
            return self._timed(self._read(), -self._origin)
        status = self.path.stat()
        earlier = [mark for mark in _bookmarks(self.path, status.st_mtime_ns, status.st_size) if mark.time <= time]
        if not earlier:
            return iter(())
        mark = earlier[-1]
        self.container.seek(mark.position, unsupported_byte_offset=True)
        packets = self._timed(self._read(), mark.offset)
        first = next(packets, None)
        return chain([first], packets) if first and first.time == mark.time else iter(())


def _ends_inside_a_transport_packet(path: Path) -> bool:
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - max(TRANSPORT_PACKET_BYTES), 0))
        tail = file.read()
    return not any(tail[-length:].startswith(TRANSPORT_SYNC) for length in TRANSPORT_PACKET_BYTES)


@lru_cache(maxsize=8)
def _bookmarks(path: Path, modified: int, size: int) -> list[Bookmark]:
    """Made by reading the whole file, once for as long as it does not change."""
    with closing(Demuxer(path)) as demuxer:
        return [
            Bookmark(timed.time, position, timed.offset)
            for timed in demuxer.packets()
            if timed.packet.is_keyframe and (position := position_of(timed.packet)) is not None
        ]
