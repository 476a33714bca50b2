"""A keyframe and the frames shown until the next one: the unit that is decoded, or skipped, on its own."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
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
        packet = next(iter(self._packets()))
        if packet.pts == round(self.times[0] * TICKS):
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

    def frames(
        self, until: float = inf, reference_only: bool = False, wanted: Callable[[float], bool] | None = None
    ) -> Iterator[Frame]:
        """Yield frames in the order shown, up to and including the time `until`. Decoding stops when iterating does.

        Frames that others refer to are always decoded and yielded. Of the rest, those are whose time is `wanted`;
        without `wanted`, all are, or with `reference_only` none. Each call starts again from the keyframe.
        """
        first, self._first = self._first, None
        decoder = self._decoding.decoders.resume(self._token) if first else None
        if decoder is None:
            first, decoder = None, self._decoding.decoders.borrow(self._setup)
        stamps = np.rint(self.times * TICKS).astype(np.int64).tolist()
        shown = set(stamps)

        def needed(stamp: int) -> bool:
            if not self._stamps_in_order or stamp == stamps[0]:
                return True
            time = stamp / TICKS
            return stamp in shown and time <= until and (wanted(time) if wanted else not reference_only)

        try:
            latest = -inf
            for rank, decoded in enumerate(self._decode(decoder, first, needed)):
                stamp = decoded.pts if self._stamps_in_order else stamps[rank] if rank < len(stamps) else None
                if stamp is None or stamp not in shown or stamp <= latest:
                    continue
                latest, time = stamp, stamp / TICKS
                if time <= until and _is_damaged(decoded):
                    self._decoding.report_damage(time, self.end)
                elif time <= until:
                    yield Frame(time, decoded, self._decoding.display)
                if time >= until:
                    return
        finally:
            self._decoding.decoders.give_back(decoder)

    def _decode(self, decoder: Decoder, first: Frame | None, needed: Callable[[int], bool]) -> Iterator[av.VideoFrame]:
        if first:
            yield first.decoded
        for packet in islice(self._packets(), 1 if first else 0, None):
            stamp = packet.pts or 0
            decoder.context.skip_frame = "DEFAULT" if needed(stamp) else "NONREF"
            try:
                yield from decoder.context.decode(packet)
            except av.FFmpegError:
                if needed(stamp) and self.start <= stamp / TICKS < self.end:
                    self._decoding.report_damage(stamp / TICKS, self.end)
        with suppress(av.FFmpegError):
            yield from decoder.context.decode(None)


def _is_damaged(frame: av.VideoFrame) -> bool:
    return bool(frame.decode_error_flags)
