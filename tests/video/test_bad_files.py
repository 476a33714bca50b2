"""Damage costs only the damaged seconds, and a file that cannot be used gets one line that says why."""

import os
import random
import socket
import struct
import subprocess
import sys
import wave
import zlib

import av
import cv2
import numpy as np
import pytest
from rendering import RATE, number_of, numbered, save_clip
from variants import FRAME_FOR_FRAME, joined, remux

from touchline.errors import TouchlineError
from touchline.video import open_video, read_still

FASTSTART = {"movflags": "faststart"}
KINDS = {
    "a.mp4": {"container_options": FASTSTART},
    "a.mkv": {"container_options": {"cluster_time_limit": "500"}},
    "a.ts": {},
    "mpeg2.ts": {"codec": "mpeg2video"},
    "a.avi": {"codec": "mpeg4"},
}


def grainy(count):
    """Numbered frames of about equal weight in bytes, so that a place in the file is a place in time."""
    noise = np.random.default_rng(0).integers(0, 60, (count, 20, 96, 3), np.uint8)
    pictures = numbered(count, (96, 64))
    for picture, grain in zip(pictures, noise, strict=True):
        picture[24:44] += grain
    return pictures


@pytest.fixture(scope="module", params=KINDS)
def whole(request, tmp_path_factory):
    return save_clip(tmp_path_factory.mktemp("whole") / request.param, grainy(12 * RATE), **KINDS[request.param])


def read(path):
    with open_video(path) as video:
        frames = [frame for stretch in video.stretches() for frame in stretch.frames()]
    return video, {round(frame.time * RATE): number_of(frame.picture(96)) for frame in frames}


def position_at(path, seconds):
    with av.open(path) as container:
        return [packet.pos for packet in container.demux(video=0) if packet.size][round(seconds * RATE)]


def refusal(path, reader=read):
    with pytest.raises(TouchlineError) as caught:
        reader(path)
    assert str(caught.value).startswith(f"{path}: ") and "\n" not in str(caught.value)
    return str(caught.value).removeprefix(f"{path}: ")


@pytest.mark.parametrize("filler", [bytes, random.Random(1).randbytes], ids=["zeros", "noise"])
def test_damage_in_the_middle_costs_only_those_seconds_and_is_reported(whole, filler, tmp_path):
    data, start, end = bytearray(whole.read_bytes()), position_at(whole, 4.3), position_at(whole, 6.5)
    data[start:end] = filler(end - start)
    (tmp_path / whole.name).write_bytes(data)
    video, frames = read(tmp_path / whole.name)
    assert all(frames.get(number) == number for number in [*range(4 * RATE), *range(8 * RATE, 12 * RATE)])
    assert (video.duration, video.cut_short) == (pytest.approx(12), False)
    ((first, last),) = video.damaged
    assert 4 <= first <= 4.5 and 6.4 <= last <= 8


def test_a_dropout_in_a_broadcast_keeps_the_clock(tmp_path):
    whole = save_clip(tmp_path / "whole.ts", grainy(8 * RATE))
    video, frames = read(remux(whole, tmp_path / "a.ts", lambda number, packet: not 60 <= number < 110))
    assert (video.duration, frames[150]) == (pytest.approx(8), 150)
    assert video.damaged == (pytest.approx((2.4, 5), abs=0.15),)


def test_a_pause_in_a_variable_rate_recording_is_not_damage(tmp_path):
    times = [number / RATE + 15 * (number >= 30) for number in range(60)]
    video, frames = read(save_clip(tmp_path / "a.mkv", grainy(60), times=times))
    assert (video.duration, video.damaged) == (pytest.approx(17.4), ())
    assert frames == {round(time * RATE): number for number, time in enumerate(times)}


def test_a_file_cut_short_is_read_as_far_as_it_goes(whole, tmp_path):
    (tmp_path / whole.name).write_bytes(whole.read_bytes()[: position_at(whole, 7.5) + 50])
    video, frames = read(tmp_path / whole.name)
    assert all(frames[number] == number for number in range(7 * RATE))
    assert video.duration == pytest.approx(7.5, abs=0.2)
    assert video.cut_short


def test_each_useless_file_gets_its_cause(tmp_path):
    plain = save_clip(tmp_path / "plain.mp4", numbered(30)).read_bytes()
    with wave.open(str(tmp_path / "sound.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(16_000))
    for content, cause in [
        (b"", "empty"),
        (b"Not found. Try again later.\n" * 20, "text"),
        (plain[: plain.index(b"moov") - 4], "no readable index"),
        ((tmp_path / "sound.wav").read_bytes(), "sound only"),
        (cv2.imencode(".jpg", numbered(1)[0])[1].tobytes(), "still image"),
        (random.Random(0).randbytes(5000), "not a video"),
    ]:
        (tmp_path / "a.mp4").write_bytes(content)
        assert cause in refusal(tmp_path / "a.mp4")
    assert refusal(tmp_path / "missing.mp4") == "no such file"
    assert refusal(tmp_path) == "is not a regular file"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_refused_rather_than_waited_on(tmp_path):
    os.mkfifo(tmp_path / "a.mp4")
    assert refusal(tmp_path / "a.mp4") == "is not a regular file"


@pytest.mark.parametrize("name", ["a.mp4", "a.m3u8"])
@pytest.mark.parametrize(
    "playlist",
    [
        "ffconcat version 1.0\nfile other.ts\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nother.ts\n#EXT-X-ENDLIST\n",
        "#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nhttp://127.0.0.1:{port}/a.ts\n#EXT-X-ENDLIST\n",
    ],
)
def test_a_playlist_reaches_neither_another_file_nor_a_server(playlist, name, tmp_path):
    save_clip(tmp_path / "other.ts", numbered(50))
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        port = server.getsockname()[1]
        (tmp_path / name).write_text(playlist.format(port=port))
        assert "playlist" in refusal(tmp_path / name)
        with pytest.raises(TouchlineError, match="no such file"):
            read(f"http://127.0.0.1:{port}/a.ts")
        with pytest.raises(BlockingIOError):
            server.accept()


def test_a_video_over_a_day_long_is_refused_on_opening(tmp_path):
    path = save_clip(tmp_path / "a.mkv", numbered(3), times=[0, 1, 25 * 3600], options={"bf": "0"})
    with pytest.raises(TouchlineError, match="limit of 24 hours"), open_video(path):
        pass


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
def test_huge_pictures_are_refused_under_a_cap_on_memory(tmp_path):
    side = 16_000
    png = bytearray(cv2.imencode(".png", np.zeros((8, 8, 3), np.uint16))[1])
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    (tmp_path / "a.png").write_bytes(png)
    (tmp_path / "a.y4m").write_bytes(f"YUV4MPEG2 W{side} H{side} F25:1 C420\nFRAME\n".encode() + bytes(1000))
    program = """
import resource
from touchline.errors import TouchlineError
from touchline.video import frames_at, read_still
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 600_000_000,) * 2)
for attempt in (lambda: read_still("a.png", 320), lambda: list(frames_at("a.y4m", [0]))):
    try:
        attempt()
    except TouchlineError as error:
        print(error)
"""
    done = subprocess.run([sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True, timeout=60)
    assert done.stdout.count("limit of 67,108,864 pixels") == 2, done.stdout + done.stderr


def test_a_picture_that_outgrows_the_limit_midway_is_not_decoded(tmp_path, monkeypatch):
    monkeypatch.setattr("touchline.video.decoders.MAX_PIXELS", 100_000)
    small, large = save_clip(tmp_path / "a.ts", numbered(25)), save_clip(tmp_path / "b.ts", numbered(25, (640, 360)))
    video, frames = read(joined(tmp_path, small, large))
    assert (max(frames), video.damaged) == (24, (pytest.approx((1, 2), abs=0.15),))


def mutations(data, count):
    chance = random.Random(len(data))
    for _ in range(count):
        mutant = bytearray(data[: chance.choice([len(data), chance.randrange(1, len(data))])])
        reach = chance.choice([len(mutant), min(len(mutant), 1200)])  # Anywhere, or in the header.
        for _ in range(chance.choice([1, 8, 60])):
            mutant[chance.randrange(reach)] = chance.choice([0, 255, chance.randrange(256)])
        yield mutant


FUZZED = ["fragmented MP4", "MKV", "AVI, Xvid", "AVI, H.264", "VOB, MPEG-2", "open GOPs in TS", "edit list"]


@pytest.mark.parametrize("variant", FUZZED)
def test_a_mangled_video_is_read_in_order_or_refused(variant, tmp_path):
    clip = FRAME_FOR_FRAME[variant](tmp_path, numbered(50, (96, 64)))
    readable = 0
    for mutant in mutations(clip.read_bytes(), 40):
        clip.write_bytes(mutant)
        try:
            with open_video(clip) as video:
                times, end = [], 0.0
                for stretch in video.stretches():
                    assert stretch.start == end < stretch.end
                    end, keyframe = stretch.end, stretch.keyframe()
                    assert keyframe is None or max(keyframe.picture(64).shape) == 64
                    times += [frame.time for frame in stretch.frames()]
        except TouchlineError:
            continue
        assert times == sorted(set(times)) and all(0 <= time < video.duration for time in times)
        assert all(0 <= start < end <= video.duration for start, end in video.damaged)
        readable += 1
    assert readable


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".webp", ".bmp", ".tif"])
def test_a_mangled_still_is_read_or_refused(suffix, tmp_path):
    path = tmp_path / f"a{suffix}"
    for mutant in mutations(cv2.imencode(suffix, numbered(1, (96, 64))[0])[1].tobytes(), 30):
        path.write_bytes(mutant)
        try:
            assert max(read_still(path, 64).shape) == 64
        except TouchlineError as error:
            assert str(error).startswith(f"{path}: ")
