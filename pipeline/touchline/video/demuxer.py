"""One pass over a file's picture packets, from its start or from near a time, on a clock that starts at zero."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, dropwhile, islice
from pathlib import Path

import av
from av.format import Flags
from av.stream import Discard

from touchline.errors import TouchlineError
from touchline.video.clock import Timed, keep_time, measure_rate
from touchline.video.container import check_length, check_size, open_container, picture_stream

HEAD_PACKETS = 48  # Read ahead to measure the frame rate...
HEAD_BYTES = 16_000_000  # ...or as many as fit in this.
SEEK_MARGINS = (0.0, 2.0, 20.0)  # Seconds early to aim, in turn, until a seek lands on a keyframe that is early enough.
INDEXED_FORMATS = ("mov", "matroska", "mxf")  # Where a seek finds the same timestamps as reading from the start.


class Demuxer:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.container = open_container(path)
        try:
            self.stream = picture_stream(self.container, path)
            check_size(path, self.stream.cctx.width, self.stream.cctx.height)
            for stream in self.container.streams:
                if stream.index != self.stream.index:
                    stream.discard = Discard.all
            self._rest = dropwhile(lambda packet: not packet.is_keyframe, self._read())
            self._head = self._read_head()
        except BaseException:
            self.container.close()
            raise
        self.rate: Fraction = measure_rate(self.stream, self._head)
        self.resets = bool(self.container.format.flags & Flags.ts_discont.value)
        self._tick = float(self.stream.time_base)
        stamps = [packet.dts if packet.pts is None else packet.pts for packet in self._head]
        shown = [
            stamp
            for stamp, packet in zip(stamps, self._head, strict=True)
            if stamp is not None and not packet.is_discard and stamp >= (stamps[0] or 0)
        ]
        self.origin = min(shown, default=0) * self._tick  # The container's time of the first frame shown.

    def close(self) -> None:
        self.container.close()

    def packets(self, start: float = 0.0) -> Iterator[Timed]:
        """Packets in decoding order, from a keyframe shown at or before `start`. Call it once."""
        head, self._head = self._head, []
        packets = chain(head, self._rest)
        if start > 0 and self.container.format.name.startswith(INDEXED_FORMATS):
            packets = self._seek(start)
        for timed in keep_time(packets, self._tick, float(1 / self.rate), -self.origin, self.resets):
            check_length(self.path, timed.time)
            yield timed

    def _read(self) -> Iterator[av.Packet]:
        with suppress(av.FFmpegError):  # The file ends where it can no longer be read.
            yield from (packet for packet in self.container.demux(self.stream) if packet.size)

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

    def _seek(self, start: float) -> Iterator[av.Packet]:
        target = start + self.origin
        for aim in (*(target - margin for margin in SEEK_MARGINS), self.origin):
            with suppress(av.FFmpegError):
                self.container.seek(round(max(aim, self.origin) / self._tick), stream=self.stream)
            packets = dropwhile(lambda packet: not packet.is_keyframe, self._read())
            first = list(islice(packets, 1))
            if first and first[0].pts is not None and first[0].pts <= round(target / self._tick):
                break
        return chain(first, packets)
