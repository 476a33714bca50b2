"""Features on pictures drawn here, whose true sizes and angles are known."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from touchline.features import FEATURES, Glance, measure
from touchline.features.players import SPECK
from touchline.features.registry import Feature

GREEN, RED, WHITE = (50, 140, 70), (40, 40, 200), (240, 240, 240)
GRASSES = {"lush": GREEN, "dry": (80, 150, 150), "floodlit": (110, 150, 60), "dusk": (20, 55, 28), "snowy": (215,) * 3}
STILL = [name for name, each in FEATURES.items() if each.built_in and each.family != "camera"]
MOVING = [name for name, each in FEATURES.items() if each.family == "camera"]


def stadium(grass=GREEN, player=0, shirt=RED):
    """A quarter of stands over three quarters of grass, with a player so many pixels tall."""
    picture = np.full((180, 320, 3), grass, np.uint8)
    picture[:45] = np.random.default_rng(0).integers(0, 255, (45, 320, 3))
    picture[160 - player : 160, 150 : 150 + player // 3] = shirt
    return picture


def value(name, picture, **more):
    return measure(Glance(picture, **more), [name])[name]


@pytest.mark.parametrize("grass", GRASSES.values(), ids=GRASSES)
def test_the_pitch_is_found_whatever_its_grass(grass):
    assert value("pitch_share", stadium(grass, player=30)) == pytest.approx(0.75, abs=0.04)


def test_a_hard_shadow_is_part_of_the_pitch():
    picture = stadium()
    picture[45:, :140] = (35, 65, 30)
    assert value("grass_at_bottom", picture) > 0.95


@pytest.mark.parametrize("height", [16, 40, 90])
def test_the_tallest_player_is_measured_in_picture_heights(height):
    assert np.exp(value("tallest_player", stadium(player=height))) - SPECK == pytest.approx(height / 180, abs=0.03)


def test_a_green_shirt_stands_out_from_the_grass():
    tallest = value("tallest_player", stadium(player=30, shirt=(25, 75, 30)))
    assert np.exp(tallest) - SPECK == pytest.approx(30 / 180, abs=0.04)


def test_black_bars_change_no_share_or_size():
    picture = stadium(player=40)
    boxed = cv2.copyMakeBorder(picture, 30, 30, 40, 40, cv2.BORDER_CONSTANT)
    for name in ("grass_share", "grass_at_bottom", "tallest_player"):
        assert value(name, boxed) == pytest.approx(value(name, picture), abs=0.06)


def test_a_feature_of_ones_own_gets_no_black_bars(monkeypatch):
    def top(glance):
        assert max(glance.picture.shape) == 320 and glance.later.shape == glance.picture.shape
        return glance.picture[:20].mean()

    monkeypatch.setitem(FEATURES, "top", Feature("top", "mine", top))
    boxed = cv2.copyMakeBorder(np.full((120, 240, 3), 200, np.uint8), 30, 30, 40, 40, cv2.BORDER_CONSTANT)
    assert measure(Glance(boxed, later=boxed, gap=0.1), ["top"])["top"] == 200


def test_the_halfway_line_and_a_penalty_box_are_told_apart():
    halfway, box = stadium(), stadium()
    cv2.line(halfway, (160, 48), (160, 179), WHITE, 1, cv2.LINE_AA)
    cv2.polylines(box, [np.array([(10, 140), (130, 165), (310, 95)])], False, WHITE, 1, cv2.LINE_AA)
    assert value("halfway_line", halfway) > 0.5 > value("halfway_line", box)
    assert value("box_lines", box) > 0.5 > value("box_lines", halfway)


def test_the_far_edge_has_the_tilt_it_was_drawn_with():
    picture = stadium()
    cv2.fillPoly(picture, [np.array([(0, 44), (320, 44), (320, 108)])], RED)
    assert value("edge_tilt", picture) == pytest.approx(np.arctan(64 / 320), abs=0.03)


def test_a_still_has_no_motion_rather_than_zero():
    assert MOVING
    assert all(np.isnan(value(name, stadium())) for name in MOVING)


def test_a_picture_that_stands_still_is_frozen():
    assert value("frozen_share", stadium(), later=stadium(), gap=0.1) == 1
    assert value("colour_change", stadium(), later=np.zeros_like(stadium()), gap=0.1) > 0.95


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.integers(1, 320), st.booleans(), st.sampled_from([0, 30, 255]), st.sampled_from([GREEN, RED, (0, 0, 0)]))
def test_any_picture_gives_finite_features_of_one_shape(side, upright, noise, colour):
    shape = (320, side, 3) if upright else (side, 320, 3)
    picture = (colour + np.random.default_rng(side).normal(0, noise, shape)).clip(0, 255).astype(np.uint8)
    row, usual = measure(Glance(picture, 0, picture, 0.1), STILL + MOVING), measure(Glance(stadium()), STILL)
    assert all(np.isfinite(row[name]).all() and row[name].shape == usual[name].shape for name in STILL)
