"""H.264's parameter sets and slice headers, as far as they say how frames hang together (ITU-T H.264, 7.3)."""

from collections.abc import Iterable
from typing import NamedTuple

from touchline.video.nal import H264_PARAMETER_SETS, H264_SLICE

KEY_SLICE = 5
PREDICTED, INTRA = 5, 7  # Slice types, in the form which says that the picture's other slices are the same.
MAIN_PROFILE, FIRST_HIGH_PROFILE, CHROMA_444 = 77, 100, 3
SLICE_BYTES, SET_BYTES = 24, 512  # All that is read here lies within these. A set may hold scaling matrices.


class UnusualError(Exception):
    """A header is cut off, or has something that is not followed up here."""


class _Bits:
    """A NAL unit's fields, read in turn."""

    def __init__(self, unit: bytes, most_bytes: int) -> None:
        payload = b"\1" + unit[1:most_bytes].replace(b"\0\0\3", b"\0\0")
        self._bits, self._at = f"{int.from_bytes(payload):b}", 1

    def fixed(self, count: int) -> int:
        self._at += count
        _expect(self._at <= len(self._bits))
        return int(self._bits[self._at - count : self._at] or "0", 2)

    def coded(self) -> int:
        """An Exp-Golomb code. A signed one is as long as an unsigned one."""
        return self.fixed(2 * len(self._bits[self._at :].partition("1")[0]) + 1) - 1


class _Sequence(NamedTuple):
    profile: int
    number_bits: int
    order_bits: int | None  # None unless each slice gives its place in the order shown.
    has_fields: bool


class _Picture(NamedTuple):
    sequence: int
    has_bottom_order: bool
    references: int | None  # None where slices come in groups.


class Headers:
    """The parameter sets in force."""

    def __init__(self) -> None:
        self.sequences: dict[int, _Sequence] = {}
        self.pictures: dict[int, _Picture] = {}

    @property
    def has_fields(self) -> bool:
        return any(sequence.has_fields for sequence in self.sequences.values())

    def first_slice(self, units: Iterable[bytes]) -> "Slice":
        """Take in the parameter sets among the units, up to the first slice."""
        for unit in units:
            kind = unit[0] & 31
            if kind in (H264_SLICE, KEY_SLICE):
                return Slice(unit, self)
            if kind in H264_PARAMETER_SETS:
                take = self._take_sequence if kind == H264_PARAMETER_SETS[0] else self._take_picture
                take(_Bits(unit, SET_BYTES))
        raise UnusualError

    def _take_sequence(self, bits: _Bits) -> None:
        profile, _, name = bits.fixed(8), bits.fixed(16), bits.coded()
        if profile >= FIRST_HIGH_PROFILE:
            full_chroma = bits.coded() == CHROMA_444
            _expect(not bits.fixed(full_chroma))  # Its planes are not coded apart.
            _ = bits.coded(), bits.coded(), bits.fixed(1)  # Two depths, and whether it is lossless.
            for matrix in range(bits.fixed(1) * (12 if full_chroma else 8)):
                _skip_matrix(bits, bits.fixed(1) * (16 if matrix < 6 else 64))
        number_bits, order = bits.coded() + 4, bits.coded()
        order_bits = bits.coded() + 4 if order == 0 else None
        if order == 1:
            _ = bits.fixed(1), bits.coded(), bits.coded()
            for _offset in range(bits.coded()):
                bits.coded()
        _ = bits.coded(), bits.fixed(1), bits.coded(), bits.coded()  # References kept, gaps, width, height.
        self.sequences[name] = _Sequence(profile, number_bits, order_bits, not bits.fixed(1))

    def _take_picture(self, bits: _Bits) -> None:
        name, sequence, _, has_bottom_order = bits.coded(), bits.coded(), bits.fixed(1), bits.fixed(1)
        self.pictures[name] = _Picture(sequence, bool(has_bottom_order), None if bits.coded() else bits.coded() + 1)


class Slice:
    """The header of a picture's first slice."""

    def __init__(self, unit: bytes, headers: Headers) -> None:
        self._bits = bits = _Bits(unit, SLICE_BYTES)
        _, self._kind, name = bits.coded(), bits.coded(), bits.coded()
        _expect(name in headers.pictures and headers.pictures[name].sequence in headers.sequences)
        self._picture = headers.pictures[name]
        self._sequence = headers.sequences[self._picture.sequence]
        self.is_intra = self._kind == INTRA or unit[0] & 31 == KEY_SLICE
        self.is_reference = bool(unit[0] >> 5)
        self.number = bits.fixed(self._sequence.number_bits)  # Of its frame.
        self.is_field = self._sequence.has_fields and bool(bits.fixed(1))
        self.is_bottom = self.is_field and bool(bits.fixed(1))

    def only_source(self) -> int:
        """The number of the one frame that a progressive P-frame refers to. Anything else is unusual. Ask once."""
        bits, (profile, number_bits, order_bits, has_fields) = self._bits, self._sequence
        # Other profiles may have redundant pictures, whose count would come next.
        _expect(profile == MAIN_PROFILE or profile >= FIRST_HIGH_PROFILE)
        _expect(self._kind == PREDICTED and order_bits is not None and not has_fields)
        bits.fixed(order_bits or 0)
        if self._picture.has_bottom_order:
            bits.coded()
        _expect((bits.coded() + 1 if bits.fixed(1) else self._picture.references) == 1)
        back = 1
        if bits.fixed(1):  # The list of references is reordered.
            _expect(bits.coded() == 0)  # By a step back.
            back = bits.coded() + 1
        return (self.number - back) % 2**number_bits


def _skip_matrix(bits: _Bits, entries: int) -> None:
    scale = 8
    for _ in range(entries):
        code = bits.coded()
        scale = (scale + (code + 1) // 2 * (1 if code % 2 else -1)) % 256
        if not scale:
            return


def _expect(usual: bool) -> None:
    if not usual:
        raise UnusualError
