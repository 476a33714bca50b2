"""A container's timestamps -> one steady clock, whatever they start at and however they jump."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import chain, pairwise
from typing import NamedTuple

import av
import numpy as np
from av.video import VideoStream

from touchline.video.fields import position_of

TICKS = 1_000_000  # A second, in the timestamps that packets leave here with.
FALLBACK_RATE = Fraction(25)  # Frames a second, for a single frame that declares none.
MAX_RATE = 1000  # Frames a second. A header that says more names its clock, not its frames.
RATE_TOLERANCE = 0.02  # A declared rate this close to the measured one is the exact form of it.
GAP_SECONDS = 0.5  # A longer step between packets is no ordinary frame...
GAP_FRAMES = 4  # ...unless the video has very few frames a second.
MAX_DROPOUT_SECONDS = 10.0  # A broadcast's clock that leaps further was reset. FFmpeg draws the same line.
LOST_BYTES_SHARE = 0.25  # A gap that spans this share of the bytes its length would need is lost data, not a pause.


class Timed(NamedTuple):
    """A packet, restamped so that its frame comes out of a decoder with `time` in ticks as its pts."""

    packet: av.Packet
    time: float
    offset: float  # What was added to the container's timestamp, in seconds.
    after_loss: bool  # Packets are missing before this one.


def measure_rate(stream: VideoStream, head: Sequence[av.Packet]) -> Fraction:
    """Frames a second: the header's figure only if the first packets' timestamps bear it out."""
    declared = [
        Fraction(rate.numerator, rate.denominator)
        for rate in (stream.guessed_rate, stream.average_rate)
        if rate and 0 < rate <= MAX_RATE
    ]
    steps = np.diff(sorted({stamp for packet in head if (stamp := _stamp(packet)) is not None}))
    if not steps.size:
        return declared[0] if declared else FALLBACK_RATE
    measured = min(1 / (steps[steps <= GAP_FRAMES * np.median(steps)].mean() * float(stream.time_base)), MAX_RATE)
    agreeing = (rate for rate in declared if abs(float(rate) / measured - 1) <= RATE_TOLERANCE)
    return next(agreeing, Fraction(measured).limit_denominator(1001) or FALLBACK_RATE)


def keep_time(packets: Iterable[av.Packet], tick: float, step: float, offset: float, resets: bool) -> Iterator[Timed]:
    """Give each packet its time. `tick` and `step` are the seconds in a timestamp's unit and in a frame.

    `resets` says that the container's clock may leap forwards with no time passing, as a broadcast's does.
    """
    gap = max(GAP_SECONDS, GAP_FRAMES * step)
    last: float | None = None  # When the packet before was decoded.
    latest = 0.0  # When the latest frame so far is shown.
    sizes = count = end_byte = 0
    for packet, following in pairwise(chain(packets, [None])):
        assert packet is not None
        if packet.is_discard:  # Hidden by an edit list, so its own time may overlap those of frames that are shown.
            hidden = latest + step / 2 if count else (packet.pts or 0) * tick + offset
            yield _restamped(packet, hidden, offset, False)
            continue
        stamp = _stamp(packet)
        due = 0.0 if last is None else last + step
        decoded = due if stamp is None else stamp * tick + offset
        ahead = (decoded if packet.pts is None else packet.pts * tick + offset) - latest
        position = position_of(packet)
        skipped_bytes = (position or 0) - end_byte
        after_loss = count > 0 and ahead > gap and skipped_bytes > LOST_BYTES_SHARE * sizes / count * ahead / step
        is_stray = False
        if last is not None and packet.dts is not None and abs(decoded - due) > gap:
            next_stamp = None if following is None else _stamp(following)
            is_stray = next_stamp is not None and abs(next_stamp * tick + offset - due) <= gap
            is_reset = resets and not after_loss and (packet.is_keyframe or decoded - due > MAX_DROPOUT_SECONDS)
            if is_stray:
                decoded = due
            elif decoded < due or is_reset:
                offset, decoded = offset + due - decoded, due
            else:
                after_loss = after_loss or resets
        time = decoded if packet.pts is None or is_stray else packet.pts * tick + offset
        if resets and not -gap <= time - decoded <= MAX_DROPOUT_SECONDS:
            time = decoded
        # Where the first packets lack a decoding time, their showing times run ahead of it: the earliest is nearest.
        last = decoded if last is None or packet.dts is not None or stamp is None else min(last, decoded)
        latest = time if packet.is_keyframe else max(latest, time)
        sizes, count, end_byte = sizes + packet.size, count + 1, (position or end_byte) + packet.size
        yield _restamped(packet, time, offset, after_loss)


def _restamped(packet: av.Packet, time: float, offset: float, after_loss: bool) -> Timed:
    packet.pts, packet.dts = round(time * TICKS), None
    return Timed(packet, packet.pts / TICKS, offset, after_loss)


def _stamp(packet: av.Packet) -> int | None:
    return packet.pts if packet.dts is None else packet.dts
