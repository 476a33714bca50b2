"""The Python interface on the rendered sample, whose script says what it shows and when."""

import subprocess
import sys
from itertools import pairwise

import numpy as np
import pytest
from rendering import SAMPLE, save_clip
from shared_data import SHARED, needs_shared

import touchline


@pytest.fixture(scope="module")
def timeline():
    return touchline.summarize(SAMPLE)


def at(timeline, time):
    return next(scene for scene in timeline.scenes if scene.start <= time < scene.end)


def test_scenes_tile_the_video(timeline):
    assert (timeline.scenes[0].start, timeline.scenes[0].transition) == (0, "start")
    assert all(old.end == new.start for old, new in pairwise(timeline.scenes))
    assert timeline.scenes[-1].end == pytest.approx(32)


@pytest.mark.parametrize(
    ("time", "scene"), [(1, "graphic"), (4, "midfield"), (11, "goal_area"), (14, "medium"), (17, "close_up")]
)
def test_the_sample_shows_what_was_rendered(timeline, time, scene):
    assert at(timeline, time).scene == scene


def test_cuts_fall_on_their_frame(timeline):
    assert [scene.start for scene in timeline.scenes if scene.transition == "cut"] == pytest.approx([12.6, 15.4, 18.2])


def test_each_scene_cites_rules_that_conclude_it(timeline):
    for scene in timeline.scenes:
        assert scene.why
        assert all(f"THEN {scene.scene} " in timeline.rules[index] for index, _ in scene.why)


@pytest.fixture
def black(tmp_path):
    save_clip(tmp_path / "black.mp4", [np.zeros((180, 320, 3), np.uint8)] * 250)
    return touchline.summarize(tmp_path / "black.mp4")


def test_a_black_video_is_no_soccer(black):
    assert black.summary == "No soccer was found in this video."


def test_a_black_video_is_other_and_no_graphic(black):
    assert {scene.scene for scene in black.scenes} == {"other"}


def test_summarizing_loads_no_slow_library(tmp_path):
    code = (
        "import sys; from touchline.cli import main;"
        f"main(['summarize', {str(SAMPLE)!r}, '--out', {str(tmp_path)!r}], standalone_mode=False);"
        "sys.exit(str({'sklearn', 'scipy', 'pandas', 'flask', 'distributed'} & set(sys.modules) or '') or 0)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


@needs_shared
@pytest.mark.parametrize(
    ("clip", "soccer"),
    [
        ("barcelona-training-1", True),
        ("juventus-real-madrid-ucl-2018-1", True),
        ("tottenham-chelsea-2010-1", True),
        ("liga-mvd-gol4-1", True),
        ("advert-cricket-anthem-1", False),
    ],
)
def test_awkward_real_clips_are_read(clip, soccer):
    (path,) = (SHARED / "footage/videos").glob(f"{clip}.*")
    assert touchline.summarize(path).summary.startswith("No soccer") != soccer
