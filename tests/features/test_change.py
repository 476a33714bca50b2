import cv2
import numpy as np
import pytest

from touchline.features.change import Sketch, brought_colours, measure_steps
from touchline.features.change_series import Series, Windows
from touchline.features.change_signals import SIGNALS


def mottled(seed, colour=(60, 130, 80)):
    noise = cv2.GaussianBlur(np.random.default_rng(seed).normal(size=(180, 320)), (0, 0), 4)
    return (np.array(colour) + (noise / noise.std() * 25)[..., None]).clip(0, 255).astype(np.uint8)


def sketches(pictures):
    return [Sketch(picture, 0.08 * index) for index, picture in enumerate(pictures)]


def signal(name, pictures, first, last):
    drawn = sketches(pictures)
    return SIGNALS[name](Windows(Series(drawn, measure_steps(drawn)), np.array([first]), np.array([last])))[0]


def dissolve(old, new):
    return [cv2.addWeighted(old, 1 - part, new, part, 0) for part in np.linspace(0, 1, 5)]


def test_a_pan_is_followed_and_loses_little_detail():
    (step,) = measure_steps(sketches([mottled(0), np.roll(mottled(0), 10, axis=1)]))
    assert step.speed == pytest.approx(10 / 320 * 64, abs=0.3)
    assert step.detail_lost < 0.15


def test_a_cut_between_pictures_of_one_colour_loses_the_detail():
    assert measure_steps(sketches([mottled(0), mottled(1)]))[0].detail_lost > 0.5


def test_pictures_with_no_colour_in_common_are_one_apart():
    black, white = np.zeros((90, 160, 3), np.uint8), np.full((90, 160, 3), 255, np.uint8)
    assert signal("lasting_colour_change", [black, white], 0, 1) == pytest.approx(1, abs=0.01)


def test_the_change_of_a_flash_does_not_last():
    pictures = [mottled(0)] * 3 + [cv2.add(mottled(0), (100, 100, 100, 0))] + [mottled(0)] * 3
    assert signal("lasting_colour_change", pictures, 2, 3) == pytest.approx(0, abs=0.01)


def test_contrast_dips_by_half_in_the_middle_of_a_dissolve():
    assert signal("contrast_dip", dissolve(mottled(0), mottled(1)), 0, 4) == pytest.approx(np.log(2), abs=0.15)


def test_a_dissolve_is_made_of_fading_and_a_pan_is_not():
    pan = [np.roll(mottled(0), 10 * index, axis=1) for index in range(5)]
    assert signal("faded_share", pan, 0, 4) < 0.4
    assert signal("faded_share", dissolve(mottled(0), mottled(1, (150, 60, 60))), 0, 4) > 0.8


def test_a_logo_brings_colours_and_a_dissolve_few():
    pictures = dissolve(mottled(0), mottled(1, (150, 60, 60)))
    assert np.linalg.norm(brought_colours(sketches(pictures))) < 0.3
    pictures[2] = np.full_like(pictures[2], (200, 200, 255))
    assert np.linalg.norm(brought_colours(sketches(pictures))) == pytest.approx(np.sqrt(0.5), abs=0.05)


@pytest.mark.parametrize("name", SIGNALS)
def test_signals_are_numbers_even_for_black_pictures(name):
    assert np.isfinite(signal(name, [np.zeros((36, 64, 3), np.uint8)] * 4, 0, 3))
