"""Stretches decode only what is asked for, and give the same pictures however they are asked."""

import csv
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import av
import numpy as np
import pytest
from rendering import RATE, SAMPLE, number_of, numbered, save_clip, shots
from shared_data import SHARED, needs_shared
from variants import FRAME_FOR_FRAME

from touchline.video import frames_at, open_video

THREE_B_FRAMES = {"x264-params": "bframes=3:b-adapt=0:b-pyramid=none"}


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return save_clip(tmp_path_factory.mktemp("clip") / "a.mp4", numbered(75), options=THREE_B_FRAMES)


def numbers(frames):
    return [number_of(frame.picture(96)) for frame in frames]


def test_frames_that_nothing_refers_to_are_decoded_only_if_wanted(clip):
    with open_video(clip) as video:
        stretch = next(video.stretches())
        assert numbers(stretch.frames(reference_only=True)) == [0, 4, 8, 12, 16, 20, 24]
        assert numbers(stretch.frames(0.4, wanted=lambda time: 0.18 < time < 0.26)) == [0, 4, 5, 6, 8]
        assert numbers(stretch.frames(until=stretch.times[3])) == [0, 1, 2, 3]


def test_the_follower_is_the_frame_stored_after_the_keyframe(clip):
    with open_video(clip) as video:
        first, second, _ = video.stretches()
        assert numbers([first.keyframe(), first.follower(), second.follower()]) == [0, 4, 29]
        assert numbers(first.frames()) == list(range(25))


def test_times_and_sizes_are_the_packets_in_the_order_shown(clip):
    with av.open(clip) as container:
        packets = sorted((packet.pts, packet.size) for packet in container.demux() if packet.size)
    with open_video(clip) as video:
        stretches = list(video.stretches())
    assert [len(stretch.times) for stretch in stretches] == [25, 25, 25]
    assert np.concatenate([stretch.times for stretch in stretches]) == pytest.approx(np.arange(75) / RATE)
    assert np.concatenate([stretch.sizes for stretch in stretches]).tolist() == [size for _, size in packets]


def test_carrying_on_from_a_keyframe_reuses_it_and_changes_no_pixel(tmp_path):
    clip = save_clip(tmp_path / "a.mp4", shots(("crowd", 2), ("medium", 2), width=160))
    with av.open(clip) as container:
        expected = [frame.to_ndarray().tobytes() for frame in container.decode(video=0)]
    with open_video(clip) as video, ThreadPoolExecutor(3) as threads:
        stretches = list(video.stretches())
        keyframes = [stretch.keyframe() for stretch in stretches]
        frames = list(threads.map(lambda stretch: list(stretch.frames()), stretches))
    assert [frame.decoded.to_ndarray().tobytes() for some in frames for frame in some] == expected
    assert all(keyframe.decoded is some[0].decoded for keyframe, some in zip(keyframes, frames, strict=True))


@pytest.mark.parametrize("variant", ["a single keyframe", "open GOPs", "open GOPs in TS", "MKV", "AVI, H.264"])
def test_a_stretch_too_long_to_hold_is_read_again_from_the_file(variant, tmp_path, monkeypatch):
    monkeypatch.setattr("touchline.video.grouping.MAX_HELD_BYTES", 3000)
    with open_video(FRAME_FOR_FRAME[variant](tmp_path, numbered(75))) as video:
        assert numbers(frame for stretch in video.stretches() for frame in stretch.frames()) == list(range(75))


def test_frames_at_gives_one_frame_for_each_time_in_order(clip):
    assert numbers(frames_at(clip, [99, 1.0, -1, 1.0, 0.399])) == [0, 10, 25, 25, 74]
    assert numbers(frames_at(clip, [2.96, 3.0], hold_last=False)) == [74]


def test_the_source_tells_an_editor_the_rate_size_timecode_and_sound(tmp_path):
    rate = Fraction(30_000, 1001)
    with av.open(save_clip(tmp_path / "a.mov", numbered(30), rate=rate, sound=np.zeros(48_000))) as plain:
        with av.open(tmp_path / "b.mov", "w") as out:
            out.metadata["timecode"] = "10:00:00;00"
            streams = [out.add_stream_from_template(stream) for stream in plain.streams]
            streams[0].set_display_rotation(90)
            for packet in filter(lambda packet: packet.size, plain.demux()):
                packet.stream = streams[packet.stream_index]
                out.mux(packet)
        with open_video(tmp_path / "b.mov") as video:
            source = video.source
    assert (source.rate, source.width, source.height, source.timecode) == (rate, 108, 192, "10:00:00;00")
    assert (source.audio_channels, source.sample_rate) == (1, 48_000)


def test_the_sample_is_small_and_has_sound():
    with open_video(SAMPLE) as video:
        assert (video.expected_duration, video.source.width, video.source.audio_channels) == (32, 640, 2)
    assert SAMPLE.stat().st_size < 1_000_000


@needs_shared
def test_every_real_clip_is_as_long_as_its_labels_say():
    with (SHARED / "footage" / "videos.csv").open(encoding="utf-8") as file:
        lengths = {row["video"]: float(row["end"]) for row in csv.DictReader(file)}
    for name, length in lengths.items():
        with open_video(SHARED / "footage" / name) as video:
            assert next(iter(list(video.stretches()))).keyframe().time == 0, name
        assert (video.duration, video.damaged, video.cut_short) == (pytest.approx(length, abs=0.02), (), False), name
