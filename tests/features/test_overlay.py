import cv2
import numpy as np
import pytest

from touchline.features import Glance
from touchline.features.overlay import bug_shown, overlay_marks

BUG, LOGO = ("ARS 1-0 CHE 23:41", (12, 18)), ("SPORT TV", (255, 18))
OTHER_BUG = ("LYO 2 2 PSG 67:02", (190, 168))


def take(random, overlays, still=False):
    """Four glances at a blotchy picture, under these overlays."""
    marks, scene = [], None
    for _ in range(4):
        if scene is None or not still:
            scene = cv2.resize(random.integers(40, 200, (18, 32, 3), np.uint8), (320, 180))
        picture = scene.copy()
        for text, place in overlays:
            for colour, thickness in (((30, 30, 30), 6), ((255, 255, 255), 1)):
                cv2.putText(picture, text, place, cv2.FONT_HERSHEY_SIMPLEX, 0.35, colour, thickness)
        marks.append(overlay_marks(Glance(picture)))
    return np.array(marks)


def shown(*overlays):
    """For takes that are wide and near in turn."""
    random = np.random.default_rng(0)
    wide = np.arange(len(overlays)) % 2 == 0
    return bug_shown([take(random, each) for each in overlays], np.where(wide, 20.0, 4.0), wide)


def test_the_bug_is_missed_though_the_channel_logo_stays():
    shares = shown(*[[BUG, LOGO]] * 5, [LOGO], *[[BUG, LOGO]] * 5)
    assert shares[5] < 0.25
    assert np.delete(shares, 5).min() > 0.8


def test_a_video_with_no_overlay_tells_nothing():
    assert np.isnan(shown(*[[]] * 9)).all()


def test_each_of_two_joined_broadcasts_is_judged_by_its_own_bug():
    assert not (shown(*[[BUG]] * 12, *[[OTHER_BUG]] * 12) < 0.8).any()
    assert not (shown(*[[BUG]] * 12, *[[]] * 12) < 0.8).any()


def test_the_stands_behind_a_resting_camera_are_no_bug():
    stands, random = take(np.random.default_rng(1), [BUG], still=True), np.random.default_rng(2)
    marks = [each for _ in range(4) for each in (stands, take(random, []))]
    assert np.isnan(bug_shown(marks, np.tile([20.0, 4.0], 4), np.arange(8) % 2 == 0)).all()


def test_black_bars_leave_no_marks():
    picture = np.zeros((180, 320, 3), np.uint8)
    picture[:, 40:-40] = 150
    assert not overlay_marks(Glance(picture)).any()


@pytest.mark.parametrize("shape", [(320, 180), (1, 320), (320, 2)])
def test_any_shape_of_picture_gives_the_same_few_bytes(shape):
    assert overlay_marks(Glance(np.full((*shape, 3), 99, np.uint8))).nbytes == 3200
