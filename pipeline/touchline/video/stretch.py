"""A keyframe and the frames shown until the next one: the unit that is decoded, or skipped, on its own."""

from bisect import bisect_left
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, islice
from math import inf
from operator import neg

import av
import numpy as np
from numpy.typing import NDArray

from touchline.video.clock import TICKS
from touchline.video.decoders import Decoder, Decoders, Setup
from touchline.video.nal import Framing
from touchline.video.picture import Display, Frame
from touchline.video.references import anchors_stand_alone

Differ = Callable[[Frame, Frame], bool]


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
        if (first := self._first) and not _is_damaged(first.decoded):
            return first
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

    def frames_around_changes(self, differ: Differ, hinted: Callable[[float], bool]) -> Generator[Frame, None, None]:
        """Yield the frames that later ones need, and those of the rest that lie between two frames that `differ`.

        Only H.264's decoder can be made to show the later of the two in time. Elsewhere the `hinted` times stand in.
        """
        return self._frames(inf, hinted, differ=differ)

    def _anchors_stand_alone(self) -> bool:
        framing, setup = self._decoding.framing, self._setup
        parameter_sets = chain(framing.declared_units(setup.extradata or b""), framing.units(setup.parameter_sets))
        return anchors_stand_alone(framing, parameter_sets, self._packets())

    def _frames(
        self,
        until: float,
        wanted: Callable[[float], bool],
        most_packets: int | None = None,
        differ: Differ | None = None,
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
            packets = islice(packets, 1 if first else 0, None)
            if differ and self._stamps_in_order and (nudge := self._decoding.framing.nudge()) is not None:
                decoded = self._decode_eagerly(decoder, packets, nudge, stamps, first, differ)
            else:
                decoded = map(self._timed, self._decode(decoder, packets, needed))
            frames = chain([first] if first else [], decoded)
            if not self._stamps_in_order:
                frames = chain(replace(frame, time=stamp / TICKS) for stamp, frame in zip(stamps, frames, strict=False))
            latest = -1
            for frame in frames:
                if (stamp := round(frame.time * TICKS)) in shown and stamp > latest:
                    latest = stamp
                    if _is_damaged(frame.decoded):
                        self._decoding.report_damage(frame.time, self.end)
                    else:
                        yield frame
        finally:
            self._decoding.decoders.give_back(decoder)

    def _decode(
        self, decoder: Decoder, packets: Iterator[av.Packet], needed: Callable[[int], bool]
    ) -> Iterator[av.VideoFrame]:
        for packet in packets:
            yield from self._feed(decoder, packet, needed(packet.pts or 0))
        yield from self._feed(decoder, None, False)

    def _decode_eagerly(
        self,
        decoder: Decoder,
        packets: Iterator[av.Packet],
        nudge: av.Packet,
        stamps: list[int],
        first: Frame | None,
        differ: Differ,
    ) -> Iterator[Frame]:
        """Take each frame from the decoder as soon as it is decoded, and put them in order here."""
        unfed = stamps[:0:-1] if first else stamps[::-1]  # The earliest last.
        held = {stamps[0]: first} if first else {}  # The last that was yielded, and those that wait for their turn.
        given = stamps[0] if first else -1
        anchors_only = self._anchors_stand_alone()
        for packet in packets:
            stamp = packet.pts or 0
            before, after = [each for each in held if each < stamp], [each for each in held if each > stamp]
            needed = differ(held[max(before)], held[min(after)]) if before and after else stamp == stamps[0]
            if needed or not (anchors_only and before and after):
                for frame in chain(self._feed(decoder, packet, needed), self._feed(decoder, nudge, True)):
                    held[frame.pts or 0] = self._timed(frame)
            if (place := bisect_left(unfed, -stamp, key=neg)) < len(unfed) and unfed[place] == stamp:
                del unfed[place]
            for given in sorted(each for each in held if given < each < (unfed[-1] if unfed else inf)):
                yield held[given]
            held = {each: frame for each, frame in held.items() if each >= given}
        yield from (held[each] for each in sorted(held))
        yield from map(self._timed, self._feed(decoder, None, False))

    def _timed(self, decoded: av.VideoFrame) -> Frame:
        return Frame((decoded.pts or 0) / TICKS, decoded, self._decoding.display)

    def _feed(self, decoder: Decoder, packet: av.Packet | None, needed: bool) -> list[av.VideoFrame]:
        """The frames that come out. A packet that is not needed is decoded only if others refer to it."""
        decoder.context.skip_frame = "DEFAULT" if needed else "NONREF"
        try:
            return decoder.context.decode(packet)
        except av.FFmpegError:
            stamp = None if packet is None else packet.pts
            if needed and stamp is not None and self.start <= stamp / TICKS < self.end:
                self._decoding.report_damage(stamp / TICKS, self.end)
            return []


def _through(packets: Iterator[av.Packet], stamps: set[int]) -> Iterator[av.Packet]:
    """Packets until one with each stamp has gone by."""
    awaited = set(stamps)
    while awaited and (packet := next(packets, None)) is not None:
        awaited.discard(packet.pts or 0)
        yield packet


def _is_damaged(frame: av.VideoFrame) -> bool:
    return bool(frame.decode_error_flags)
