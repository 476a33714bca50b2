"""A keyframe and the frames shown until the next one: the unit that is decoded, or skipped, on its own."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain, islice
from math import inf

import av
import numpy as np
from numpy.typing import NDArray

from touchline.video.clock import TICKS
from touchline.video.decoders import Decoder, Decoders, Setup
from touchline.video.nal import Framing
from touchline.video.picture import Display, Frame


@dataclass(frozen=True)
class Decoding:
    """What all stretches of a video share."""

    decoders: Decoders
    framing: Framing
    display: Display
    report_damage: Callable[[float, float], None]  # (when a packet failed, when the next keyframe comes)


@dataclass(eq=False)
class Stretch:
    """Nothing is decoded until it is asked for, and any thread may ask."""

    start: float
    end: float
    times: NDArray[np.float64]  # Of its frames, in the order shown. Frames known to be damaged are left out.
    sizes: NDArray[np.int64]  # Bytes of each of those frames.
    _decoding: Decoding = field(repr=False)
    _setup: Setup = field(repr=False)
    _packets: Callable[[], Iterable[av.Packet]] = field(repr=False)  # In decoding order.
    _stamps_in_order: bool = True  # False where packets are stamped as they are decoded, not as they are shown.
    _token: object = field(default_factory=object, repr=False)
    _first: Frame | None = field(default=None, repr=False)  # The keyframe, from when its decoder is paused.

    def keyframe(self) -> Frame | None:
        """The first frame, or None if nothing can be decoded. A call of `frames` soon after carries on from it."""
        packet = next(iter(self._packets()), None)
        if packet is not None and packet.pts == round(self.times[0] * TICKS):
            nudge = self._decoding.framing.nudge()
            decoder = self._decoding.decoders.borrow(self._setup)
            decoder.context.skip_frame = "DEFAULT"
            decoded: list[av.VideoFrame] = []
            with suppress(av.FFmpegError):
                decoded = decoder.context.decode(packet) or decoder.context.decode(nudge)
            frame = Frame(float(self.times[0]), decoded[0], self._decoding.display) if decoded else None
            self._first = frame if nudge is not None else None
            self._decoding.decoders.give_back(decoder, self._token if self._first else None)
            if frame and not _is_damaged(frame.decoded):
                return frame
        return next(self.frames(), None)

    def follower(self) -> Frame | None:
        """The later frame that costs least: the one stored next after the keyframe, usually 1 to 4 frames on."""
        if self._stamps_in_order:
            stored = [packet.pts for packet in islice(self._packets(), 2)]
            if stored[:1] == [round(self.times[0] * TICKS)]:
                return next(islice(self._frames(inf, lambda time: True, 2), 1, None), None)
        return next(islice(self.frames(), 1, None), None)

    def frames(
        self, until: float = inf, reference_only: bool = False, wanted: Callable[[float], bool] | None = None
    ) -> Generator[Frame, None, None]:
        """Yield frames in the order shown, up to and including the time `until`. Decoding stops when iterating does.

        Frames that others refer to are always decoded and yielded. Of the rest, those are whose time is `wanted`;
        without `wanted`, all are, or with `reference_only` none. Each call starts again from the keyframe.
        """
        return self._frames(until, wanted or (lambda time: not reference_only))

    def _frames(
        self, until: float, wanted: Callable[[float], bool], most_packets: int | None = None
    ) -> Generator[Frame, None, None]:
        first, self._first = self._first, None
        decoder = self._decoding.decoders.resume(self._token) if first else None
        if decoder is None:
            first, decoder = None, self._decoding.decoders.borrow(self._setup)
        stamps = np.rint(self.times[self.times <= until] * TICKS).astype(np.int64).tolist()
        shown = set(stamps)

        def needed(stamp: int) -> bool:
            return not self._stamps_in_order or (stamp in shown and (stamp == stamps[0] or wanted(stamp / TICKS)))

        packets: Iterator[av.Packet] = islice(self._packets(), most_packets)
        if self._stamps_in_order:
            packets = _through(packets, shown)
        try:
            decoded = self._decode(decoder, islice(packets, 1 if first else 0, None), needed)
            frames = chain([first.decoded] if first else [], decoded)
            stamped = ((frame.pts or 0, frame) for frame in frames)
            latest = -1
            for stamp, frame in stamped if self._stamps_in_order else zip(stamps, frames, strict=False):
                if stamp in shown and stamp > latest:
                    latest = stamp
                    if _is_damaged(frame):
                        self._decoding.report_damage(stamp / TICKS, self.end)
                    else:
                        yield Frame(stamp / TICKS, frame, self._decoding.display)
        finally:
            self._decoding.decoders.give_back(decoder)

    def _decode(
        self, decoder: Decoder, packets: Iterator[av.Packet], needed: Callable[[int], bool]
    ) -> Iterator[av.VideoFrame]:
        for packet in packets:
            stamp = packet.pts or 0
            is_needed = needed(stamp)
            decoder.context.skip_frame = "DEFAULT" if is_needed else "NONREF"
            try:
                yield from decoder.context.decode(packet)
            except av.FFmpegError:
                if is_needed and self.start <= stamp / TICKS < self.end:
                    self._decoding.report_damage(stamp / TICKS, self.end)
        with suppress(av.FFmpegError):
            yield from decoder.context.decode(None)


def _through(packets: Iterator[av.Packet], stamps: set[int]) -> Iterator[av.Packet]:
    """Packets until one with each stamp has gone by."""
    awaited = set(stamps)
    while awaited and (packet := next(packets, None)) is not None:
        awaited.discard(packet.pts or 0)
        yield packet


def _is_damaged(frame: av.VideoFrame) -> bool:
    return bool(frame.decode_error_flags)
