import cv2
import numpy as np
import pytest
from rendering import save_clip, shots

from touchline.scenes.scan_bars import WHOLE, lasting_window
from touchline.scenes.scan_legs import legs_of
from touchline.video import open_video


def barred(pictures, rows=0, columns=0):
    size = (320 - 2 * columns, 180 - 2 * rows)
    return [np.pad(cv2.resize(picture, size), ((rows, rows), (columns, columns), (0, 0))) for picture in pictures]


def window_of(tmp_path, pictures):
    with open_video(save_clip(tmp_path / "a.mp4", pictures)) as video:
        return lasting_window(video.stretches())


@pytest.mark.parametrize(("rows", "columns"), [(22, 0), (0, 40), (0, 108)])
def test_bars_are_found_after_a_black_opening(tmp_path, rows, columns):
    pictures = [np.zeros((180, 320, 3), np.uint8)] * 25 + barred(shots(("midfield", 2)), rows, columns)
    height, width = np.empty((180, 320))[window_of(tmp_path, pictures)].shape
    assert (height, width) == pytest.approx((180 - 2 * rows, 320 - 2 * columns), abs=3)


def test_bars_that_go_are_not_cropped(tmp_path):
    assert window_of(tmp_path, barred(shots(("crowd", 2)), columns=40) + shots(("midfield", 2))) == WHOLE


def test_a_title_on_black_has_no_bars(tmp_path):
    title = np.zeros((180, 320, 3), np.uint8)
    for line in (70, 100, 130):
        cv2.putText(title, "THE FINAL", (70, line), cv2.FONT_HERSHEY_SIMPLEX, 1, (255, 255, 255), 2)
    assert window_of(tmp_path, [title] * 50) == WHOLE


def test_two_shots_differ_as_much_between_bars_as_without(tmp_path):
    def change(pictures):
        with open_video(save_clip(tmp_path / "a.mp4", pictures)) as video:
            first, *_, last = (leg.opening().sketch.colours for leg, _ in legs_of(video.stretches()))
        return np.linalg.norm(first - last)

    pictures = shots(("midfield", 2), ("crowd", 2))
    assert change(barred(pictures, columns=100)) == pytest.approx(change(pictures), rel=0.1)
