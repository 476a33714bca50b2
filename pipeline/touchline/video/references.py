"""Whether an H.264 stream's B-frames can be left undecoded, even those marked as references.

An anchor is a frame shown later than all that were stored before it: an I- or a P-frame. Many encoders let only
B-frames refer to B-frames. Others do not, and skipping one then smears every frame up to the next keyframe.
"""

from collections.abc import Iterable
from itertools import chain

import av

from touchline.video.headers import Headers, UnusualError
from touchline.video.nal import Framing


def anchors_stand_alone(framing: Framing, parameter_sets: Iterable[bytes], packets: Iterable[av.Packet]) -> bool:
    """True only if every anchor among the packets is intra, or refers to the anchor before it and to nothing else."""
    headers, declared = Headers(), iter(parameter_sets)
    latest, previous = -1, None
    try:
        for packet in packets:
            if (packet.pts or 0) > latest:
                latest = packet.pts or 0
                anchor = headers.first_slice(chain(declared, framing.units(packet)))
                if not anchor.is_intra and anchor.only_source() != previous:
                    return False
                if anchor.is_reference:
                    previous = anchor.number
    except UnusualError:
        return False
    return True
