"""H.264 fields that come in packets of their own -> a packet for each frame.

Broadcasts often code a frame's two fields as two pictures, and FFmpeg hands them over one by one.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

import av

from touchline.video.headers import Headers, UnusualError
from touchline.video.nal import Framing


def whole_frames(packets: Iterable[av.Packet], framing: Framing, extradata: bytes | None) -> Iterator[av.Packet]:
    """The packets, with each second field joined to its first."""
    headers, declared = Headers(), framing.declared_units(extradata or b"")
    first: av.Packet | None = None
    awaited = None
    for packet in packets:
        field = None
        if framing.codec == "h264" and (packet.is_keyframe or headers.has_fields):
            with suppress(UnusualError):
                picture = headers.first_slice(chain(declared, framing.units(packet)))
                field = (picture.number, picture.is_bottom) if picture.is_field else None
        if first is not None:
            held, first = first, None
            if field == awaited:
                yield _joined(held, packet)
                continue
            yield held
        if field and not packet.is_discard:
            first, awaited = packet, (field[0], not field[1])
        else:
            yield packet
    if first is not None:
        yield first


def position_of(packet: av.Packet) -> int | None:
    """Where in the file the packet starts, in bytes."""
    return packet.opaque if isinstance(packet.opaque, int) else packet.pos


def _joined(first: av.Packet, second: av.Packet) -> av.Packet:
    frame = av.Packet(bytes(first) + bytes(second))
    frame.stream, frame.time_base = first.stream, first.time_base
    frame.pts, frame.dts, frame.duration = first.pts, first.dts, (first.duration or 0) + (second.duration or 0)
    frame.is_keyframe, frame.is_corrupt = first.is_keyframe, first.is_corrupt or second.is_corrupt
    frame.opaque = first.pos  # `pos` cannot be set.
    for data in first.iter_sidedata():
        frame.set_sidedata(data)
    return frame
