import cv2
import numpy as np
import pytest

from touchline.features.motion import measure_motion

GAP = 0.1


def pitch(contrast=12):
    """A large, faintly mottled field, in grey."""
    mottle = cv2.GaussianBlur(np.random.default_rng(0).normal(size=(500, 800)), (0, 0), 5)
    return (103 + mottle / mottle.std() * contrast).clip(0, 255).astype(np.uint8)


def view(field, right=0.0, down=0.0, scale=1.0):
    """What a 320 x 180 camera sees after moving by so many pixels and magnifying by `scale`."""
    matrix = [[scale, 0, 159.5 - scale * (400 + right)], [0, scale, 89.5 - scale * (250 + down)]]
    return cv2.warpAffine(field, np.array(matrix), (320, 180))


def test_turning_right_and_up_is_positive_in_widths_a_second():
    motion = measure_motion(view(pitch()), view(pitch(), right=16, down=-8), GAP)
    assert (motion.pan, motion.tilt, motion.zoom) == pytest.approx((16 / 320 / GAP, 8 / 320 / GAP, 0), abs=0.02)


def test_zooming_in_is_the_speed_of_the_side_edges():
    motion = measure_motion(view(pitch()), view(pitch(), scale=1.05), GAP)
    assert (motion.pan, motion.zoom) == pytest.approx((0, 8 / 320 / GAP), abs=0.02)


def test_a_crisp_score_bug_does_not_hide_a_pan_over_faint_grass():
    pictures = [view(pitch(contrast=3)), view(pitch(contrast=3), right=10)]
    for picture in pictures:
        cv2.rectangle(picture, (10, 8), (150, 40), (0, 0, 0), -1)
        cv2.putText(picture, "ABC 1-0 XYZ", (12, 32), cv2.FONT_HERSHEY_SIMPLEX, 0.6, (255, 255, 255), 2)
    assert measure_motion(*pictures, GAP).pan == pytest.approx(10 / 320 / GAP, abs=0.02)


def test_a_running_player_is_action_and_not_a_pan():
    still, before, after = view(pitch()), view(pitch()), view(pitch())
    player = view(pitch(contrast=60))[:120, :80]
    before[30:150, 100:180], after[30:150, 108:188] = player, player
    motion = measure_motion(before, after, GAP)
    assert motion.pan == pytest.approx(0, abs=0.01)
    assert motion.action > 0.03 > 0.001 > measure_motion(still, still, GAP).action


def test_a_blank_picture_has_no_motion_rather_than_zero():
    black = np.zeros((180, 320), np.uint8)
    assert measure_motion(black, black, GAP) is None
