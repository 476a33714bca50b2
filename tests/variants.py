"""The ways that one clip can be saved. Each maker takes a folder and BGR pictures at 25 a second, and gives a file."""

import struct
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import av
import cv2
import numpy as np
from field_coding import field_pictures
from rendering import RATE, save_clip

Pictures = Sequence[np.ndarray]
Maker = Callable[[Path, Pictures], Path]

OPEN_GOP = {"x264-params": "open-gop=1:bframes=3:b-adapt=0:keyint=22"}
FINE = {"qmin": "2", "qmax": "4"}


def saved(name: str, codec: str = "libx264", prepare: Callable = lambda picture: picture, **settings: object) -> Maker:
    return lambda folder, pictures: save_clip(folder / name, map(prepare, pictures), codec, **settings)


def resized(width: int, height: int) -> Callable[[np.ndarray], np.ndarray]:
    return lambda picture: cv2.resize(picture, (width, height))


def converted(colorspace: str, color_range: str) -> Callable[[np.ndarray], av.VideoFrame]:
    def convert(picture: np.ndarray) -> av.VideoFrame:
        frame = av.VideoFrame.from_ndarray(picture, "bgr24")
        return frame.reformat(format="yuv420p", dst_colorspace=colorspace, dst_color_range=color_range)

    return convert


def high_dynamic_range(curve: str) -> Callable[[np.ndarray], av.VideoFrame]:
    """Place an ordinary picture in HDR with its white at 203 nits, by ITU-R BT.2087, BT.2100 and BT.2408."""
    widen = np.array([[0.6274, 0.3293, 0.0433], [0.0691, 0.9195, 0.0114], [0.0164, 0.0880, 0.8956]], np.float32)
    nits_of = (203 * (np.arange(256) / 255) ** 2.4 + 1e-6).astype(np.float32)

    def convert(picture: np.ndarray) -> av.VideoFrame:
        nits = nits_of[picture[..., ::-1]] @ widen.T
        if curve == "pq":
            power = (nits / 10_000) ** (2610 / 16384)
            signal = ((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ** (2523 / 32)
        else:
            luminance = nits @ np.float32([0.2627, 0.6780, 0.0593]) / 1000
            scene = nits / 1000 * luminance[..., None] ** (-0.2 / 1.2)
            bright = 0.17883277 * np.log(np.maximum(12 * scene - 0.28466892, 1e-6)) + 0.55991073
            signal = np.where(scene <= 1 / 12, np.sqrt(3 * scene), bright)
        frame = av.VideoFrame.from_ndarray((signal * 65535).astype(np.uint16), "rgb48le")
        return frame.reformat(format="yuv420p10le", dst_colorspace="bt2020", dst_color_range="MPEG")

    return convert


def remux(source: Path, out: Path, restamp: Callable[[int, av.Packet], bool], **container_options: str) -> Path:
    """Copy the picture's packets for which `restamp(number, packet)`, which may change their times, is true."""
    with av.open(source) as reading, av.open(out, "w", container_options=container_options) as writing:
        stream = writing.add_stream_from_template(reading.streams.video[0])
        for number, packet in enumerate(reading.demux(video=0)):
            if packet.size and restamp(number, packet):
                packet.stream = stream
                writing.mux(packet)
    return out


def starting_at(seconds: float, name: str = "late.ts") -> Maker:
    return lambda folder, pictures: save_clip(
        folder / name, pictures, container_options={"output_ts_offset": str(seconds)}
    )


def joined(folder: Path, *parts: Path) -> Path:
    out = folder / f"joined{parts[0].suffix}"
    out.write_bytes(b"".join(part.read_bytes() for part in parts))
    return out


def jumping(first: float, second: float, prepare: Callable = lambda picture: picture) -> Maker:
    """Two recordings in one file, whose clocks start at `first` and `second`. The seam is at one second."""

    def make(folder: Path, pictures: Pictures) -> Path:
        before = starting_at(first, "a.ts")(folder, pictures[:RATE])
        return joined(folder, before, starting_at(second, "b.ts")(folder, list(map(prepare, pictures[RATE:]))))

    return make


def with_edit_list(folder: Path, pictures: Pictures) -> Path:
    """Trimmed without re-encoding: ten frames before the start are still in the file."""
    whole = save_clip(folder / "whole.mp4", [*pictures[-10:], *pictures])

    def earlier(number: int, packet: av.Packet) -> bool:
        shift = round(Fraction(10, RATE) / packet.time_base)
        packet.pts, packet.dts = packet.pts - shift, packet.dts - shift
        return True

    return remux(whole, folder / "trimmed.mp4", earlier)


def with_a_part_edited_out(folder: Path, pictures: Pictures) -> Path:
    """An edit list of two segments, which hides 33 frames in the middle."""
    clip = save_clip(folder / "a.mp4", [*pictures[:35], *pictures[:33], *pictures[35:]])
    data = bytearray(clip.read_bytes())
    edits = data.rindex(b"elst")
    per_second, ticks = (struct.unpack_from(">I", data, data.rindex(box) + 16)[0] for box in (b"mvhd", b"mdhd"))
    (first,) = struct.unpack_from(">I", data, edits + 16)
    segments = [(35, first), (len(pictures) - 35, first + 68 * ticks // RATE)]
    entries = b"".join(struct.pack(">III", count * per_second // RATE, start, 1 << 16) for count, start in segments)
    data[edits + 8 : edits + 24] = struct.pack(">I", 2) + entries
    for box in (b"moov", b"trak", b"edts", b"elst"):
        size = data.rindex(box) - 4
        struct.pack_into(">I", data, size, struct.unpack_from(">I", data, size)[0] + 12)
    clip.write_bytes(data)
    return clip


def joined_late(folder: Path, pictures: Pictures) -> Path:
    whole = save_clip(folder / "whole.ts", [*pictures[-RATE:], *pictures])
    return remux(whole, folder / "late.ts", lambda number, packet: number >= 10)


def stamped_in_decoding_order(folder: Path, pictures: Pictures) -> Path:
    def flatten(number: int, packet: av.Packet) -> bool:
        packet.pts = packet.dts = round(Fraction(number, RATE) / packet.time_base)
        return True

    return remux(save_clip(folder / "whole.mp4", pictures), folder / "flat.mp4", flatten)


def among_others(name: str, cover: bool) -> Maker:
    """After a stream that is larger but only cover art, or else as long but a small preview."""

    def make(folder: Path, pictures: Pictures) -> Path:
        with av.open(save_clip(folder / "main.mp4", pictures)) as main, av.open(folder / name, "w") as out:
            other = out.add_stream("mjpeg", RATE)
            other.cctx.width, other.cctx.height = (1280, 1280) if cover else (64, 36)
            other.cctx.pix_fmt = "yuvj420p"
            if cover:
                other.disposition = av.stream.Disposition.attached_pic
            stream = out.add_stream_from_template(main.streams.video[0])
            for _ in range(1 if cover else len(pictures)):
                out.mux(other.encode(av.VideoFrame.from_ndarray(np.zeros((36, 64, 3), np.uint8), "bgr24")))
            out.mux(other.encode())
            for packet in filter(lambda packet: packet.size, main.demux()):
                packet.stream = stream
                out.mux(packet)
        return folder / name

    return make


def interlaced(name: str, codec: str, options: dict[str, str]) -> Maker:
    """The second field shows a later moment."""

    def make(folder: Path, pictures: Pictures) -> Path:
        woven = [cv2.resize(picture, (352, 288)) for picture in pictures]
        for picture, later in pairwise(woven):
            picture[1::2] = cv2.addWeighted(picture, 0.5, later, 0.5, 0)[1::2]
        aspect = Fraction(288 * pictures[0].shape[1], 352 * pictures[0].shape[0])
        return save_clip(folder / name, woven, codec, options=options, sample_aspect_ratio=aspect)

    return make


def field_coded(name: str, fields_to_a_packet: int) -> Maker:
    def make(folder: Path, pictures: Pictures) -> Path:
        fields = list(field_pictures(pictures, RATE))
        bare = folder / "fields.h264"
        bare.write_bytes(b"".join(fields))
        with av.open(bare) as template, av.open(folder / name, "w") as out:
            stream = out.add_stream_from_template(template.streams.video[0])
            for number in range(0, len(fields), fields_to_a_packet):
                packet = av.Packet(b"".join(fields[number : number + fields_to_a_packet]))
                packet.stream, packet.time_base = stream, Fraction(1, 2 * RATE)
                packet.pts, packet.dts, packet.duration = number, number, fields_to_a_packet
                packet.is_keyframe = number % (2 * RATE) == 0
                out.mux(packet)
        return folder / name

    return make


def at_rate(rate: int) -> Maker:
    return lambda folder, pictures: save_clip(
        folder / "rate.mp4", [pictures[n * RATE // rate] for n in range(len(pictures) * rate // RATE)], rate=rate
    )


def at_variable_rate(folder: Path, pictures: Pictures) -> Path:
    kept = [n for n in range(len(pictures)) if n % 3 != 1 or not RATE // 2 < n < len(pictures) - 5]
    return save_clip(folder / "variable.mkv", [pictures[n] for n in kept], times=[n / RATE for n in kept])


def at_misdeclared_rate(folder: Path, pictures: Pictures) -> Path:
    times = np.arange(len(pictures)) / RATE
    return save_clip(folder / "wrong.mkv", pictures, rate=60, times=times.tolist(), options={"g": "25"})


HDR = {"pix_fmt": "yuv420p10le", "colorspace": 9, "color_primaries": 9}
QUICK_HEVC = {"preset": "ultrafast", "x265-params": "log-level=none:pools=none:frame-threads=1"}
QUICK_VP9 = {"deadline": "realtime", "cpu-used": "8", "crf": "25"}

# Every frame of these is the plain clip's, at the same time.
FRAME_FOR_FRAME: dict[str, Maker] = {
    "MP4": saved("a.mp4"),
    "fragmented MP4": saved("a.mp4", container_options={"movflags": "frag_keyframe+empty_moov"}),
    "MKV": saved("a.mkv"),
    "MOV": saved("a.mov"),
    "FLV": saved("a.flv"),
    "AVI, H.264": saved("a.avi"),
    "AVI, Xvid": saved("a.avi", "mpeg4", options={"bf": "2", **FINE}, codec_tag="XVID"),
    "AVI, MJPEG": saved("a.avi", "mjpeg", options=FINE, pix_fmt="yuvj420p"),
    "AVI, uncompressed": saved("a.avi", "rawvideo", pix_fmt="bgr24"),
    "MXF, MPEG-2": saved("a.mxf", "mpeg2video", options={"bf": "2", **FINE}, pix_fmt="yuv422p"),
    "VOB, MPEG-2": saved("a.vob", "mpeg2video", options={"bf": "2", **FINE}),
    "TS, MPEG-2": saved("a.ts", "mpeg2video", options={"bf": "2", **FINE}),
    "TS whose clock starts late": starting_at(40_000),
    "TS whose clock wraps": starting_at(2**33 / 90_000 - 1.5),
    "TS whose clock jumps forwards": jumping(10, 5_000),
    "TS whose clock jumps a little": jumping(10, 14),
    "TS whose clock jumps back": jumping(500, 2),
    "TS whose size changes": jumping(10, 11, resized(480, 270)),
    "TS that starts between keyframes": joined_late,
    "H.264 with no container": saved("a.h264"),
    "cover art": among_others("a.mp4", cover=True),
    "two video streams": among_others("a.mkv", cover=False),
    "edit list": with_edit_list,
    "edit list of two segments": with_a_part_edited_out,
    "stamped in decoding order": stamped_in_decoding_order,
    "open GOPs": saved("a.mp4", options=OPEN_GOP),
    "open GOPs in TS": saved("a.ts", options=OPEN_GOP),
    "a single keyframe": saved("a.mp4", options={"g": "9999"}),
    "intra refresh": saved("a.mp4", options={"intra-refresh": "1"}),
    "HEVC 10-bit": saved("a.mp4", "libx265", options=QUICK_HEVC, pix_fmt="yuv420p10le"),
    "WebM, VP9": saved("a.webm", "libvpx-vp9", options=QUICK_VP9),
    "AV1": saved("a.mkv", "libsvtav1", options={"preset": "11", "crf": "25", "svtav1-params": "lp=1"}),
    "ProRes": saved("a.mov", "prores", pix_fmt="yuv422p10le"),
    "interlaced H.264": interlaced("i.ts", "libx264", {"x264-params": "tff=1"}),
    "interlaced MPEG-2": interlaced("i.vob", "mpeg2video", {"flags": "+ildct+ilme", "bf": "2", **FINE}),
    "field-coded TS": field_coded("a.ts", 1),
    "field-coded TS, stamped by frame": field_coded("a.ts", 2),
    "field-coded MP4": field_coded("a.mp4", 1),
    "field-coded MKV": field_coded("a.mkv", 2),
    "anamorphic": saved("a.mp4", prepare=resized(240, 180), sample_aspect_ratio=Fraction(4, 3)),
    # A display rotation is counter-clockwise, so these are stored turned clockwise.
    "rotated 90": saved("a.mp4", prepare=lambda picture: np.rot90(picture, -1).copy(), rotation=90),
    "rotated 180": saved("a.mp4", prepare=lambda picture: np.rot90(picture, -2).copy(), rotation=180),
    "rotated 270": saved("a.mov", prepare=lambda picture: np.rot90(picture, -3).copy(), rotation=270),
    "144p": saved("a.mp4", prepare=resized(256, 144)),
    "odd size": saved("a.mkv", prepare=resized(427, 241), pix_fmt="yuv444p"),
    "odd size, with half the chroma": saved("a.webm", "libvpx-vp9", resized(427, 241), options=QUICK_VP9),
    "BT.601, full range": saved("a.mp4", prepare=converted("itu601", "JPEG"), colorspace=6, color_range=2),
    "BT.709, limited range": saved("a.mp4", prepare=converted("itu709", "MPEG"), colorspace=1, color_range=1),
    "BT.709, full range": saved("a.mp4", prepare=converted("itu709", "JPEG"), colorspace=1, color_range=2),
    "HLG": saved("a.mp4", prepare=high_dynamic_range("hlg"), color_trc=18, **HDR),
    "PQ": saved("a.mp4", prepare=high_dynamic_range("pq"), color_trc=16, **HDR),
    "wrongly declared rate": at_misdeclared_rate,
}
OTHER_RATES: dict[str, Maker] = {"12 a second": at_rate(12), "120 a second": at_rate(120), "variable": at_variable_rate}
