"""One clip, saved in every way, gives the same timeline."""

import cv2
import numpy as np
import pytest
from rendering import RATE, save_clip, shots
from variants import FRAME_FOR_FRAME, OTHER_RATES, saved

import touchline
from touchline.video import write_video

PLAN = (("midfield", 1.4), ("close_up", 1.4), ("goal_area", 1.2))
CUTS = [1.4, 2.8]


def barred(rows, columns):
    return lambda picture: cv2.copyMakeBorder(picture, rows, rows, columns, columns, cv2.BORDER_CONSTANT)


def in_4k(folder, pictures):
    """Ten frames a second keep it quick, and only one is held at a time."""
    large = (cv2.resize(pictures[n * RATE // 10], (3840, 2160)) for n in range(len(pictures) * 10 // RATE))
    write_video(large, folder / "4k.mp4", 10, options={"preset": "ultrafast", "g": "10"})
    return folder / "4k.mp4"


VARIANTS = {
    **FRAME_FOR_FRAME,
    **OTHER_RATES,
    "4K": in_4k,
    "letterbox": saved("a.mp4", prepare=barred(30, 0)),
    "pillarbox": saved("a.mp4", prepare=barred(0, 40)),
}


def scenes_at(timeline, times):
    starts = [scene.start for scene in timeline.scenes]
    return np.array([scene.scene for scene in timeline.scenes])[np.searchsorted(starts, times, side="right") - 1]


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    return touchline.summarize(save_clip(tmp_path_factory.mktemp("plain") / "a.mp4", shots(*PLAN)), jobs=1)


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_variant_has_the_plain_clips_length_cuts_and_scenes(variant, plain, tmp_path):
    timeline = touchline.summarize(VARIANTS[variant](tmp_path, shots(*PLAN)), jobs=1)
    two_frames = 2 / min(float(timeline.source.rate), 25)
    assert timeline.duration == pytest.approx(4, abs=0.05)
    cuts = [scene.start for scene in timeline.scenes if scene.transition not in ("start", "none")]
    assert cuts == pytest.approx(CUTS, abs=two_frames)
    times = np.arange(0.02, 4, 0.04)
    assert np.mean(scenes_at(timeline, times) == scenes_at(plain, times)) >= 0.85


def test_the_result_says_where_a_file_is_damaged_and_that_it_is_cut_short(tmp_path):
    whole = save_clip(tmp_path / "a.mp4", shots(("midfield", 10)), container_options={"movflags": "faststart"})
    data = bytearray(whole.read_bytes())
    tenth = len(data) // 10
    data[4 * tenth : 5 * tenth] = bytes(tenth)
    whole.write_bytes(data[: 8 * tenth])
    timeline = touchline.summarize(whole)
    assert timeline.cut_short and timeline.duration == pytest.approx(8, abs=0.6)
    assert timeline.damaged[0] == pytest.approx((4, 5.5), abs=0.8)
    assert len(timeline.scenes) == 1
