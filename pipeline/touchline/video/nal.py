"""What H.264 and HEVC packets tell without being decoded (ITU-T H.264 and H.265, section 7.3; ISO/IEC 14496-15)."""

from collections.abc import Iterator
from dataclasses import dataclass

import av

START_CODE = b"\0\0\1"
HEADERS_WITHIN = 4096  # Bytes. Parameter sets and the first slice's header come at the front of a packet.
H264_SLICE, H264_PARAMETER_SETS, H264_END_OF_SEQUENCE = 1, (7, 8), b"\x0a"
HEVC_PARAMETER_SETS = (32, 33, 34)


@dataclass(frozen=True)
class Framing:
    """How a stream's packets divide into NAL units. For other codecs every answer is the neutral one."""

    codec: str
    length_bytes: int = 0  # Of the length before each unit; 0 where start codes divide them.

    @classmethod
    def of(cls, codec: str, extradata: bytes | None) -> "Framing":
        field = {"h264": 4, "hevc": 21}.get(codec)
        if field is None or extradata is None or len(extradata) <= field or extradata[0] != 1:
            return cls(codec)
        return cls(codec, (extradata[field] & 3) + 1)

    def is_broken(self, packet: av.Packet) -> bool:
        """Whether the units' lengths fail to add up, as in a packet that was overwritten or cut off."""
        if not self.length_bytes:
            return False
        data, position = memoryview(packet), 0
        while position < len(data):
            length = int.from_bytes(data[position : position + self.length_bytes])
            if not length:  # Some encoders pad a packet with a few zeros.
                return not position
            position += self.length_bytes + length
        return position > len(data)

    def starts_afresh(self, packet: av.Packet) -> bool:
        """Whether decoding can start here. Streams that refresh column by column mark predicted frames as keyframes."""
        if not packet.is_keyframe or packet.is_corrupt or self.is_broken(packet):
            return False
        for unit in self.units(packet) if self.codec == "h264" else ():
            if unit[0] & 31 == H264_SLICE and len(unit) > 1:
                # The header opens with two Exp-Golomb codes: macroblock 0, then slice type 2 or 7 for intra.
                return f"{unit[1]:08b}".startswith(("1011", "10001000"))
        return True

    def parameter_sets(self, packet: av.Packet) -> bytes:
        """The parameter sets that the packet carries, as a packet's bytes."""
        if self.codec == "h264":
            units = [unit for unit in self.units(packet) if unit[0] & 31 in H264_PARAMETER_SETS]
        elif self.codec == "hevc":
            units = [unit for unit in self.units(packet) if unit[0] >> 1 in HEVC_PARAMETER_SETS]
        else:
            units = []
        return b"".join(map(self._framed, units))

    def nudge(self) -> av.Packet | None:
        """A packet that makes the decoder hand over the frame it holds back, and yet keep its references."""
        return av.Packet(self._framed(H264_END_OF_SEQUENCE)) if self.codec == "h264" else None

    def declared_units(self, extradata: bytes) -> Iterator[bytes]:
        """The parameter sets in an H.264 stream's header."""
        if not self.length_bytes:
            yield from self.units(extradata)
            return
        rest = extradata[5:]
        for mask in (31, 255):  # A count of sequence sets and the sets, then the same for pictures.
            count, rest = int.from_bytes(rest[:1]) & mask, rest[1:]
            for _ in range(count):
                end = 2 + int.from_bytes(rest[:2])
                yield from filter(None, [rest[2:end]])
                rest = rest[end:]

    def units(self, packet: av.Packet | bytes) -> Iterator[bytes]:
        """Those at the packet's front. The last may be cut off."""
        data = bytes(memoryview(packet)[:HEADERS_WITHIN])
        if not self.length_bytes:
            yield from filter(None, (unit.rstrip(b"\0") for unit in data.split(START_CODE)[1:]))
            return
        while len(data) > self.length_bytes and (length := int.from_bytes(data[: self.length_bytes])):
            yield data[self.length_bytes : self.length_bytes + length]
            data = data[self.length_bytes + length :]

    def _framed(self, unit: bytes) -> bytes:
        return (len(unit).to_bytes(self.length_bytes) if self.length_bytes else b"\0" + START_CODE) + unit
