"""Timed packets -> the runs that decode on their own, with the damage that shows without decoding."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import inf

import av

from touchline.video.clock import Timed
from touchline.video.decoders import Setup
from touchline.video.nal import Framing

MAX_HELD_BYTES = 24_000_000  # A longer run is read from the file again when it is decoded: a minute of 720p.
PACKET_OVERHEAD_BYTES = 600  # What holding a packet costs besides its data.


@dataclass
class Run:
    """The packets that one stretch needs, in decoding order."""

    key: Timed
    setup: Setup
    packets: list[av.Packet] | None = field(default_factory=list)  # None once they are too many to hold.
    count: int = 0
    held_bytes: int = 0
    times: list[float] = field(default_factory=list)  # Of the frames that it shows.
    sizes: list[int] = field(default_factory=list)
    faults: list[tuple[float, float]] = field(default_factory=list)  # Spans whose packets are broken or missing.
    end: float = inf  # The next keyframe's time, if there is one.
    is_open: bool = False  # It holds the next keyframe too.

    def add(self, timed: Timed, shown: bool) -> None:
        self.count += 1
        self.held_bytes += timed.packet.size + PACKET_OVERHEAD_BYTES
        if self.held_bytes > MAX_HELD_BYTES and self.count > 2:
            self.packets = None
        if self.packets is not None:
            self.packets.append(timed.packet)
        if shown and timed.time >= 0 and not timed.packet.is_discard:  # An edit list hides discarded ones.
            self.times.append(timed.time)
            self.sizes.append(timed.packet.size)


def group(packets: Iterable[Timed], framing: Framing, extradata: bytes | None) -> Iterator[Run]:
    """Divide packets at keyframes. Those before the first keyframe cannot be decoded and are dropped.

    In an open GOP, frames shown before a keyframe are stored after it and refer to both sides. They go to the run
    before, together with that keyframe.
    """
    setup = Setup(extradata)
    run: Run | None = None
    closing: Run | None = None  # The run before, while such frames may still come.
    latest = 0.0
    for timed in packets:
        packet = timed.packet
        broken = packet.is_corrupt or framing.is_broken(packet)
        if run and timed.after_loss:
            run.faults.append((latest, timed.time))
        is_key = packet.is_keyframe and (run is None or (timed.time > run.key.time and framing.starts_afresh(packet)))
        if closing and run and (is_key or timed.time >= run.key.time):
            yield closing
            closing = None
        if is_key:
            setup = _setup_at(packet, setup, framing)
            closing, run = run, Run(timed, setup)
            if closing:
                closing.end = timed.time
        if run is None:
            continue
        owner = closing if closing and not is_key else run
        if owner is not run and not owner.is_open:
            owner.is_open = True
            owner.add(run.key, shown=False)
        if timed.time >= owner.key.time:
            owner.add(timed, shown=True)
        if broken:
            owner.faults.append((timed.time, timed.time))
        latest = timed.time if is_key else max(latest, timed.time)
    yield from filter(None, (closing, run))


def _setup_at(keyframe: av.Packet, before: Setup, framing: Framing) -> Setup:
    if keyframe.has_sidedata("new_extradata"):
        before = Setup(bytes(keyframe.get_sidedata("new_extradata")))
    return Setup(before.extradata, framing.parameter_sets(keyframe) or before.parameter_sets)
