"""The scan with the shipped rules, on clips cut together from the synthetic sample, so that the truth is known."""

import threading
import tracemalloc

import cv2
import numpy as np
import pytest
from rendering import RATE, SAMPLE, save_clip, shots

from touchline.model import load_model
from touchline.scenes import scan as scanning
from touchline.scenes import scan_shots
from touchline.video import Frame, open_video

TWO_SECONDS = {"g": "50", "preset": "veryfast"}


def scanned(path, look=lambda glance: glance.gap, **options):
    with open_video(path) as video:
        return scanning.scan(video, load_model().boundaries, look, **{"jobs": 1, **options})


def found(path, **options):
    return [(boundary.kind, boundary.time) for boundary in scanned(path, **options).boundaries]


def cuts(*frames):
    return [("cut", pytest.approx(frame / RATE, abs=0.001)) for frame in frames]


def blend(old, new, part):
    return cv2.addWeighted(old, 1 - part, new, part, 0)


def dissolved(old, new, start, frames):
    parts = np.clip((np.arange(len(old)) - start) / frames, 0, 1)
    return [blend(*each) for each in zip(old, new, parts, strict=True)]


def wiped_by_logo(old, new, middle):
    """A purple badge swells over the picture for 0.4 s, and shrinks again over the new shot."""
    pictures = []
    for index, picture in enumerate(old[:middle] + new[middle:]):
        picture, radius = picture.copy(), 200 - 20 * abs(index - middle)
        for share, colour in ((1, (120, 20, 90)), (0.5, (240, 240, 240)), (0.35, (20, 180, 250))) if radius > 0 else ():
            cv2.circle(picture, (160, 90), round(radius * share), colour, -1)
        pictures.append(picture)
    return pictures


@pytest.fixture
def long_video(monkeypatch):
    """Small clips are looked at in full. This makes them take the path of a whole match."""
    monkeypatch.setattr(scanning, "SMALL_WORK", 0)


@pytest.fixture(params=["in full", "coarse to fine"])
def either_path(request):
    if request.param != "in full":
        request.getfixturevalue("long_video")


@pytest.fixture
def decoded(monkeypatch):
    """The times of the frames that were looked at."""
    times, picture = [], Frame.picture
    monkeypatch.setattr(Frame, "picture", lambda frame, width: times.append(frame.time) or picture(frame, width))
    return times


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    """Cuts in mid-stretch, on a keyframe, and one frame after one."""
    plan = ("midfield", 4.52), ("close_up", 1.48), ("goal_area", 2.04), ("crowd", 1.2), ("medium", 2.76)
    return save_clip(tmp_path_factory.mktemp("scan") / "match.mp4", shots(*plan), options=TWO_SECONDS)


def test_cuts_are_found_to_the_frame(match, either_path):
    assert found(match) == cuts(113, 150, 201, 231)


@pytest.mark.parametrize("frame", [60, 61, 62, 63])
def test_a_cut_is_placed_among_frames_that_nothing_refers_to(tmp_path, frame, long_video):
    options = {"g": "50", "x264-params": "bframes=3:b-adapt=0:b-pyramid=none"}
    pictures = shots(("medium", frame / RATE), ("midfield", 2))
    assert found(save_clip(tmp_path / "a.mp4", pictures, options=options)) == cuts(frame)


@pytest.mark.parametrize(
    ("codec", "options"),
    [
        pytest.param("libx264", TWO_SECONDS, id="packet sizes hint"),
        pytest.param("libx264", {"g": "1"}, id="all-intra"),
        pytest.param("libx264", {"g": "1000"}, id="one stretch"),
        pytest.param("libx264", {"g": "50", "sc_threshold": "40"}, id="keyframes at cuts"),
        pytest.param(
            "libx264",
            {"g": "50", "b": "4M", "x264-params": "vbv-maxrate=4000:vbv-bufsize=160:nal-hrd=cbr:bframes=0"},
            id="constant packet size",
        ),
    ],
)
def test_a_cut_away_and_back_between_two_keyframes_is_found(tmp_path, codec, options, long_video):
    pictures = shots(("midfield", 5))
    pictures[58:72] = shots(("close_up", 14 / RATE))
    assert found(save_clip(tmp_path / "a.mp4", pictures, codec, options=options)) == cuts(58, 72)


def test_a_cut_from_green_to_green_is_found(tmp_path, either_path):
    pictures = shots(("midfield", 2.6), ("goal_area", 2))
    assert found(save_clip(tmp_path / "a.mp4", pictures, options=TWO_SECONDS)) == cuts(65)


@pytest.mark.parametrize(("start", "frames"), [(60, 4), (60, 12), (40, 20)], ids=["short", "usual", "over a keyframe"])
def test_a_dissolve_is_named_and_put_at_its_middle(tmp_path, start, frames, either_path):
    pictures = dissolved(shots(("medium", 4.4)), shots(("crowd", 4.4)), start, frames)
    middle = pytest.approx((start + frames / 2) / RATE, abs=0.15)
    assert found(save_clip(tmp_path / "a.mp4", pictures, options=TWO_SECONDS)) == [("dissolve", middle)]


def test_a_cut_with_one_field_blended_frame_is_one_cut(tmp_path):
    pictures = shots(("midfield", 1.2), ("close_up", 1.2))
    pictures[29] = blend(pictures[29], pictures[30], 0.5)
    assert found(save_clip(tmp_path / "a.mp4", pictures)) == [("cut", pytest.approx(29.5 / RATE, abs=0.021))]


def test_a_logo_is_one_boundary_and_its_showings_have_one_signature(tmp_path, either_path):
    first = wiped_by_logo(shots(("close_up", 4)), shots(("goal_area", 4)), 70)
    second = wiped_by_logo(shots(("goal_area", 8))[100:], shots(("medium", 4)), 30)
    into, out = scanned(save_clip(tmp_path / "a.mp4", first + second, options=TWO_SECONDS)).boundaries
    assert (into.kind, out.kind) == ("logo", "logo")
    assert (into.time, out.time) == pytest.approx((70 / RATE, 130 / RATE), abs=0.3)
    assert into.signature @ out.signature > 0.8 * np.linalg.norm(into.signature) * np.linalg.norm(out.signature)


def flash(index, picture):
    return cv2.add(picture, (120, 120, 120, 0)) if index in (30, 31) else picture


def fast_pan(index, picture):
    return np.roll(picture, 24 * np.clip(index - 25, 0, 12), axis=1)


def player_crossing(index, picture):
    return cv2.ellipse(picture.copy(), (28 * (index - 25), 110), (55, 130), 0, 0, 360, (40, 40, 170), -1)


def caption(index, picture):
    right = int(np.clip(40 * (index - 25), 0, 300))
    return cv2.rectangle(picture.copy(), (0, 140), (right, 168), (90, 20, 20), -1) if right else picture


@pytest.mark.parametrize("effect", [flash, fast_pan, player_crossing, caption])
def test_what_happens_within_a_shot_is_no_boundary(tmp_path, effect):
    pictures = [effect(*each) for each in enumerate(shots(("medium", 2.6)))]
    assert found(save_clip(tmp_path / "a.mp4", pictures)) == []


def test_repeated_frames_are_no_boundaries(tmp_path):
    pictures = shots(("close_up", 2.6))
    assert found(save_clip(tmp_path / "a.mp4", [pictures[index // 5 * 5] for index in range(65)])) == []


def test_every_shot_is_glanced_at_clear_of_its_transitions(either_path):
    result = scanned(SAMPLE)
    times = np.array([time for time, _ in result.samples])
    assert len(set(np.searchsorted([each.time for each in result.boundaries], times, "right"))) == 7  # Its shots.
    assert not any(((start < times) & (times < end)).any() for start, end in (each.span for each in result.boundaries))
    assert 0 < np.diff(times).min() < np.diff(times).max() < 3.8


def test_shots_have_a_glance_with_a_later_picture_for_motion(match, long_video):
    """The third fills exactly one stretch between keyframes, and only every second of those is measured."""
    result = scanned(match)
    moving = [time for time, gap in result.samples if 0.03 < gap < 0.21]
    assert set(np.searchsorted([each.time for each in result.boundaries], moving, "right")) >= {0, 1, 3, 4}


def test_a_stretch_between_like_keyframes_is_left_after_two_frames(match, long_video, decoded):
    scanned(match)
    assert len({time for time in decoded if time < 2}) == 2


def test_a_stretch_is_left_soon_after_its_cut(match, long_video, decoded):
    scanned(match)
    assert 9.24 < max(time for time in decoded if time < 10) < 9.7


def test_a_long_stretch_of_one_shot_is_glanced_at_but_not_compared_frame_by_frame(tmp_path, long_video, decoded):
    result = scanned(save_clip(tmp_path / "a.mp4", shots(("goal_area", 6.2)), options={"g": "250"}))
    assert len(result.samples) >= 4
    assert len(decoded) < 30


def test_the_result_is_the_same_for_any_number_of_threads(match, either_path):
    def look(glance):
        return glance.picture.sum(), glance.gap

    assert scanned(match, look, jobs=1) == scanned(match, look, jobs=2) == scanned(match, look, jobs=7)


def test_boundaries_do_not_depend_on_where_blocks_of_frames_end(monkeypatch):
    whole = found(SAMPLE)
    monkeypatch.setattr(scan_shots, "BLOCK", 131)
    assert found(SAMPLE) == [(kind, pytest.approx(time, abs=0.01)) for kind, time in whole]


def test_memory_does_not_grow_with_one_endless_stretch(tmp_path):
    def peak(seconds):
        pictures = shots(("midfield", seconds), width=64)[::2]
        path = save_clip(tmp_path / f"{seconds}.mp4", pictures, rate=12, options={"g": "9999", "bf": "0"})
        tracemalloc.start()
        scanned(path)
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(66) < 1.2 * peak(22)


def test_progress_adds_up_to_the_duration(match, long_video):
    steps = []
    scanned(match, progress=steps.append)
    assert len(steps) > 3
    assert sum(steps) == pytest.approx(12)


def test_an_error_in_a_look_comes_out_and_leaves_no_thread(match):
    before = threading.active_count()
    with pytest.raises(ZeroDivisionError):
        scanned(match, lambda glance: 1 / 0, jobs=3)
    assert threading.active_count() == before


@pytest.mark.parametrize("frames", [1, 2, 3, 5])
def test_a_clip_of_a_few_frames_has_a_glance_and_no_boundary(tmp_path, frames, either_path):
    result = scanned(save_clip(tmp_path / "a.mp4", shots(("medium", frames / RATE))))
    assert (len(result.samples), result.boundaries) == (1, [])


def test_a_skim_decodes_keyframes_only_and_says_how_coarse_it_is(tmp_path, decoded):
    path = save_clip(tmp_path / "a.mp4", shots(("midfield", 2.6), ("crowd", 3.4)), options=TWO_SECONDS)
    result = scanned(path, lambda glance: glance.later, skim=True)
    assert set(decoded) == {0, 2, 4}
    assert result.samples == [(0, None), (2, None), (4, None)]
    assert ([boundary.time for boundary in result.boundaries], result.precision) == ([3], 2)


def test_a_skim_puts_a_cut_at_a_keyframe_that_the_encoder_gave_it(tmp_path):
    options = {"g": "100", "sc_threshold": "40"}
    path = save_clip(tmp_path / "a.mp4", shots(("midfield", 2.6), ("crowd", 5)), options=options)
    assert found(path, skim=True) == cuts(65)
