"""B-frames are left undecoded only where that changes no other frame."""

import numpy as np
import pytest
from rendering import save_clip, shots

from touchline.video import open_video

PYRAMID = "bframes=3:b-adapt=0:scenecut=0:keyint=250"


def decoded(path):
    """The pictures of a walk that finds no change, and those of every frame, by time."""
    with open_video(path) as video:
        stretches = list(video.stretches())
        few = [each for stretch in stretches for each in stretch.frames_around_changes(lambda a, b: False, bool)]
        every = [each for stretch in stretches for each in stretch.frames()]
        assert video.damaged == ()
    return ({frame.time: frame.picture(320) for frame in frames} for frames in (few, every))


@pytest.mark.parametrize(
    ("name", "params", "count"),
    [
        ("a.mp4", "ref=1", 21),  # The keyframe, and every fourth frame of 80.
        ("a.ts", "ref=1", 21),
        ("main.mp4", "ref=1:8x8dct=0", 21),
        ("several-references.mp4", "ref=3", 41),  # And the B-frame midway between each two.
        ("interlaced.ts", "ref=1:interlaced=1", 41),
    ],
)
def test_the_frames_that_come_are_exactly_those_of_a_full_decoding(tmp_path, name, params, count):
    path = save_clip(tmp_path / name, shots(("medium", 3.24)), options={"x264-params": f"{PYRAMID}:{params}"})
    few, every = decoded(path)
    assert len(few) == count
    assert all(np.array_equal(picture, every[time]) for time, picture in few.items())


@pytest.mark.parametrize("params", ["ref=1:open-gop=1:keyint=22", "ref=1:slices=3", "ref=1:b-pyramid=strict", "ref=2"])
def test_other_encodings_come_out_exact_too(tmp_path, params):
    path = save_clip(tmp_path / "a.mkv", shots(("medium", 3)), options={"x264-params": f"{PYRAMID}:{params}"})
    few, every = decoded(path)
    assert 18 < len(few) < len(every)
    assert all(np.array_equal(picture, every[time]) for time, picture in few.items())
