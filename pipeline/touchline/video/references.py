"""Whether an H.264 stream's B-frames can be left undecoded, even those marked as references (ITU-T H.264, 7.3).

An anchor is a frame shown later than all that were stored before it: an I- or a P-frame. Many encoders let only
B-frames refer to B-frames. Others do not, and skipping one then smears every frame up to the next keyframe.
"""

from collections.abc import Iterable
from typing import NamedTuple

import av

from touchline.video.nal import H264_PARAMETER_SETS, H264_SLICE, Framing

KEY_SLICE = 5
PREDICTED, INTRA = 5, 7  # Slice types, in the form which says that the picture's other slices are the same.
MAIN_PROFILE, HIGH_PROFILES = 77, (100, 110, 122)
HEADER_BYTES = 24  # All that is read here lies within these.


class _UnusualError(Exception):
    """The header has something that is not followed up here, so nothing can be promised."""


class _Bits:
    """A NAL unit's fields, read in turn."""

    def __init__(self, unit: bytes) -> None:
        payload = b"\1" + unit[1:HEADER_BYTES].replace(b"\0\0\3", b"\0\0")
        self._bits, self._at = f"{int.from_bytes(payload):b}", 1

    def fixed(self, count: int) -> int:
        self._at += count
        if self._at > len(self._bits):
            raise _UnusualError
        return int(self._bits[self._at - count : self._at] or "0", 2)

    def coded(self) -> int:
        """An Exp-Golomb code. A signed one is as long as an unsigned one."""
        return self.fixed(2 * len(self._bits[self._at :].partition("1")[0]) + 1) - 1


class _Sequence(NamedTuple):
    number_bits: int
    order_bits: int


class _Picture(NamedTuple):
    sequence: int
    has_bottom_order: bool
    references: int


def anchors_stand_alone(framing: Framing, parameter_sets: Iterable[bytes], packets: Iterable[av.Packet]) -> bool:
    """True only if every anchor among the packets is intra, or refers to the anchor before it and to nothing else."""
    headers = _Headers()
    latest, previous = -1, None
    try:
        for unit in parameter_sets:
            headers.take(unit)
        for packet in packets:
            if (packet.pts or 0) > latest:
                latest = packet.pts or 0
                unit = headers.first_slice(framing.units(packet))
                number, source = headers.numbers(unit)
                if source not in (None, previous):
                    return False
                if unit[0] >> 5:  # Others may refer to it.
                    previous = number
    except (_UnusualError, KeyError):
        return False
    return True


class _Headers:
    """The parameter sets in force, and slice headers read by them."""

    def __init__(self) -> None:
        self._sequences: dict[int, _Sequence] = {}
        self._pictures: dict[int, _Picture] = {}

    def first_slice(self, units: Iterable[bytes]) -> bytes:
        for unit in units:
            if unit[0] & 31 in (H264_SLICE, KEY_SLICE):
                return unit
            self.take(unit)
        raise _UnusualError

    def take(self, unit: bytes) -> None:
        if unit[0] & 31 == H264_PARAMETER_SETS[0]:
            self._take_sequence(_Bits(unit))
        elif unit[0] & 31 == H264_PARAMETER_SETS[1]:
            self._take_picture(_Bits(unit))

    def numbers(self, unit: bytes) -> tuple[int, int | None]:
        """The frame's number, and that of the one frame it refers to. None if it is intra."""
        bits = _Bits(unit)
        _, kind, picture = bits.coded(), bits.coded(), self._pictures[bits.coded()]
        sequence = self._sequences[picture.sequence]
        number = bits.fixed(sequence.number_bits)
        if kind == INTRA or unit[0] & 31 == KEY_SLICE:
            return number, None
        bits.fixed(sequence.order_bits)
        if picture.has_bottom_order:
            bits.coded()
        references = bits.coded() + 1 if bits.fixed(1) else picture.references
        _expect(kind == PREDICTED and references == 1)
        back = 1
        if bits.fixed(1):  # The list of references is reordered.
            _expect(bits.coded() == 0)  # By a step back.
            back = bits.coded() + 1
        return number, (number - back) % 2**sequence.number_bits

    def _take_sequence(self, bits: _Bits) -> None:
        profile, _, name = bits.fixed(8), bits.fixed(16), bits.coded()
        if profile != MAIN_PROFILE:
            _expect(profile in HIGH_PROFILES)
            _ = bits.coded(), bits.coded(), bits.coded(), bits.fixed(1)  # Chroma format, two depths, lossless.
            _expect(not bits.fixed(1))  # No scaling matrices.
        number_bits = bits.coded() + 4
        _expect(bits.coded() == 0)  # Each slice gives its place in the order shown.
        order_bits = bits.coded() + 4
        _ = bits.coded(), bits.fixed(1), bits.coded(), bits.coded()  # References kept, gaps, width, height.
        _expect(bool(bits.fixed(1)))  # No fields.
        self._sequences[name] = _Sequence(number_bits, order_bits)

    def _take_picture(self, bits: _Bits) -> None:
        name, sequence, _, has_bottom_order = bits.coded(), bits.coded(), bits.fixed(1), bits.fixed(1)
        _expect(bits.coded() == 0)  # One slice group.
        # These profiles have no redundant pictures, whose count would stand in the slice header.
        self._pictures[name] = _Picture(sequence, bool(has_bottom_order), bits.coded() + 1)


def _expect(usual: bool) -> None:
    if not usual:
        raise _UnusualError
