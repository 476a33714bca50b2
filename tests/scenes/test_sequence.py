import numpy as np
import pytest

from touchline.scenes.sequence import likeliest_runs

CLASSES = ["midfield", "goal_area", "close_up"]


def runs(verdicts, shots=(), every=2.0, classes=CLASSES):
    times = (np.arange(len(verdicts)) + 0.5) * every
    found = likeliest_runs(times, np.eye(3)[verdicts], classes, [(0.0, "start"), *shots], len(verdicts) * every)
    return [(run.start, classes[run.scene], run.transition) for run in found]


def test_a_pan_to_the_goal_splits_the_shot_between_the_two_glances():
    assert runs([0, 0, 0, 1, 1, 1]) == [(0, "midfield", "start"), (6, "goal_area", "none")]


@pytest.mark.parametrize("odd", [1, 2])
@pytest.mark.parametrize("every", [0.5, 2.0, 10.0])
def test_one_odd_glance_does_not_split_a_shot(odd, every):
    assert runs([0, 0, 0, odd, 0, 0, 0], every=every) == [(0, "midfield", "start")]


def test_a_shot_of_one_glance_keeps_its_scene_and_its_boundaries():
    found = runs([0, 0, 2, 0], [(4.2, "cut"), (5.9, "dissolve")])
    assert found == [(0, "midfield", "start"), (4.2, "close_up", "cut"), (5.9, "midfield", "dissolve")]


def test_a_cut_between_like_scenes_stays():
    assert runs([2, 2, 2, 2], [(4.0, "cut")]) == [(0, "close_up", "start"), (4, "close_up", "cut")]


def test_a_doubtful_shot_after_a_cut_from_wide_play_is_a_close_up():
    odds = np.array([[1, 0, 0], [0.52, 0, 0.48]])
    found = likeliest_runs(np.array([1.0, 3.0]), odds, CLASSES, [(0.0, "start"), (2.0, "cut")], 4.0)
    assert [run.scene for run in found] == [0, 2]


def test_a_first_shot_with_no_glance_joins_the_next():
    assert runs([2, 2], [(0.4, "cut")]) == [(0, "close_up", "start")]


def test_users_own_classes_need_no_odds():
    assert [scene for _, scene, _ in runs([0, 1], [(2.0, "cut")], classes=["drill", "talk", "rest"])] == [
        "drill",
        "talk",
    ]
