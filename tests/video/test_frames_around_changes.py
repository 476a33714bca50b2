"""`Stretch.frames_around_changes`, on frames that show their own number."""

import pytest
from rendering import RATE, number_of, numbered, save_clip

from touchline.video import open_video

ENCODINGS = {
    "pyramid.mp4": "bframes=3:b-adapt=0",
    "one-reference.mp4": "bframes=3:b-adapt=0:ref=1",
    "no-pyramid.mp4": "bframes=3:b-adapt=0:b-pyramid=none",
    "long-runs.mkv": "bframes=7:b-adapt=0:ref=4",
    "open-gop.ts": "bframes=3:b-adapt=0:open-gop=1",
    "interlaced.ts": "bframes=3:b-adapt=0:interlaced=1",
    "no-b-frames.mp4": "bframes=0",
}


def shown(path, differ, hinted=lambda time: False, after_keyframe=False):
    numbers = []
    with open_video(path) as video:
        for stretch in video.stretches():
            if after_keyframe:
                stretch.keyframe()
            for frame in stretch.frames_around_changes(differ, hinted):
                numbers.append(number_of(frame.picture(192)))
                assert frame.time == pytest.approx(numbers[-1] / RATE)
        assert video.damaged == ()
    return numbers


@pytest.mark.parametrize("after_keyframe", [False, True])
@pytest.mark.parametrize("name", ENCODINGS)
def test_every_frame_comes_in_order_when_all_differ(tmp_path, name, after_keyframe):
    path = save_clip(tmp_path / name, numbered(60), options={"x264-params": ENCODINGS[name]})
    assert shown(path, lambda before, after: True, after_keyframe=after_keyframe) == list(range(60))


def test_frames_that_nothing_refers_to_are_decoded_only_between_two_that_differ(tmp_path):
    path = save_clip(tmp_path / "a.mp4", numbered(25), options={"x264-params": ENCODINGS["no-pyramid.mp4"]})
    numbers = shown(path, lambda before, after: before.time < 10.5 / RATE < after.time)
    assert numbers == [0, 4, 8, 9, 10, 11, 12, 16, 20, 24]


def test_hints_stand_in_for_other_codecs(tmp_path):
    path = save_clip(tmp_path / "a.mp4", numbered(13), "mpeg4", options={"bf": "2"})
    assert shown(path, lambda before, after: True, lambda time: round(time * RATE) == 4) == [0, 3, 4, 6, 9, 12]
