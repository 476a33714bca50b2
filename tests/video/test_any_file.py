"""One clip, saved in every way, gives the same frames at the same times."""

import cv2
import numpy as np
import pytest
from rendering import RATE, number_of, numbered, save_clip
from variants import FRAME_FOR_FRAME, OTHER_RATES, converted, remux

from touchline.video import frames_at, open_video

COUNT = 75
PLAIN = numbered(COUNT, (320, 180))


@pytest.fixture(scope="module", params=FRAME_FOR_FRAME)
def clip(request, tmp_path_factory):
    return FRAME_FOR_FRAME[request.param](tmp_path_factory.mktemp("clip"), PLAIN)


def seen(frames):
    return [(round(frame.time * RATE, 1), number_of(frame.picture(96))) for frame in frames]


def test_every_frame_comes_once_at_its_time_whatever_order_stretches_are_decoded_in(clip):
    with open_video(clip) as video:
        stretches = list(video.stretches())
        keyframes = [seen([stretch.keyframe()]) for stretch in stretches]
        followers = seen(filter(None, (stretch.follower() for stretch in stretches)))
        frames = [seen(stretch.frames()) for stretch in reversed(stretches)][::-1]
    assert [pair for pairs in frames for pair in pairs] == [(number, number) for number in range(COUNT)]
    assert all(time == number for time, number in followers)
    assert keyframes == [pairs[:1] for pairs in frames]
    assert [stretch.start for stretch in stretches] == [0, *(stretch.end for stretch in stretches[:-1])]
    assert video.duration == pytest.approx(COUNT / RATE, abs=1e-3)
    assert (video.source.rate, video.damaged, video.cut_short) == (RATE, (), False)


def test_seeking_finds_the_frame_on_screen(clip):
    for number in (0, 21, 24, 25, 26, 43, 60, 74):
        assert seen(frames_at(clip, [(number + 0.5) / RATE])) == [(number, number)]


def test_the_picture_is_upright_and_has_the_same_shape_and_colours(clip):
    for frame in frames_at(clip, [0.2, 2.0]):
        picture = frame.picture(320)
        assert picture.shape[:2] == pytest.approx((180, 320), abs=1)
        assert picture[90, 160].tolist() == pytest.approx((60, 140, 80), abs=4)
        assert picture[160, 40].tolist() == pytest.approx((40, 40, 190), abs=4)


@pytest.mark.parametrize("variant", OTHER_RATES)
def test_times_come_from_timestamps_at_any_rate(variant, tmp_path):
    with open_video(OTHER_RATES[variant](tmp_path, PLAIN)) as video:
        frames = [pair for stretch in video.stretches() for pair in seen(stretch.frames())]
    assert len(frames) >= 36
    assert all(0 <= time - number <= 1 for time, number in frames)
    assert (video.duration, video.damaged) == (pytest.approx(COUNT / RATE, abs=0.02), ())


def test_untagged_high_definition_is_read_as_bt709_and_4k_is_scaled_down(tmp_path):
    frames = map(converted("itu709", "MPEG"), numbered(2, (3840, 2160), first=5))
    (frame,) = frames_at(save_clip(tmp_path / "4k.mp4", frames, options={"preset": "ultrafast"}), [0.04])
    assert number_of(frame.picture(320)) == 6
    assert frame.picture(320)[90, 160].tolist() == pytest.approx((60, 140, 80), abs=3)


def test_fine_stripes_average_out_rather_than_alias(tmp_path):
    stripes = np.zeros((1080, 1920, 3), np.uint8)
    stripes[:, ::3] = 240
    (frame,) = frames_at(save_clip(tmp_path / "stripes.mp4", [stripes], options={"crf": "5"}), [0])
    assert frame.picture(320).mean() == pytest.approx(80, abs=4)
    assert frame.picture(320).std() < 20


def test_an_interlaced_frame_shows_one_moment(tmp_path):
    woven = np.full((288, 512, 3), 40, np.uint8)
    woven[1::2] = 200
    (frame,) = frames_at(save_clip(tmp_path / "i.ts", [woven] * 25, options={"x264-params": "tff=1"}), [0])
    assert cv2.absdiff(frame.picture(320), np.full((180, 320, 3), 40, np.uint8)).max() <= 4


@pytest.mark.parametrize(
    "name", ["a b.mp4", 'it\'s "on".mp4', "100%d.mp4", "concat:a|b.mp4", "-i.mp4", "決勝 финал.MP4", "no suffix"]
)
def test_a_name_is_only_a_name(name, tmp_path, monkeypatch):
    save_clip(tmp_path / "plain.mp4", PLAIN[:5]).rename(tmp_path / name)
    monkeypatch.chdir(tmp_path)
    assert seen(frames_at(name, [0.08])) == [(2, 2)]


def test_a_recording_whose_first_keyframe_is_far_in_starts_there(tmp_path):
    whole = save_clip(tmp_path / "whole.ts", numbered(400, (96, 64)), options={"g": "350"})
    (tmp_path / "late.ts").write_bytes(whole.read_bytes()[188 * 20 + 77 :])
    with open_video(tmp_path / "late.ts") as video:
        assert [seen([stretch.keyframe()]) for stretch in video.stretches()] == [[(0, 350)]]
    assert (video.duration, video.cut_short) == (pytest.approx(2), False)


def test_parameter_sets_that_change_inside_an_mp4_hold_for_the_stretches_after(tmp_path):
    whole = FRAME_FOR_FRAME["TS whose size changes"](tmp_path, PLAIN)

    def steady(number, packet):
        if number == RATE:
            shifts.append(before[-1] + 3600 - packet.dts)
        packet.pts, packet.dts = packet.pts + shifts[-1], packet.dts + shifts[-1]
        before.append(packet.dts)
        return True

    shifts, before = [0], []
    with open_video(remux(whole, tmp_path / "a.mp4", steady)) as video:
        frames = [seen(stretch.frames()) for stretch in reversed(list(video.stretches()))]
    assert [pair for pairs in reversed(frames) for pair in pairs] == [(number, number) for number in range(COUNT)]
