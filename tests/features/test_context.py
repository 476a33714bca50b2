import numpy as np

from touchline.features.context import away_from_pitch


def away(on_pitch):
    return away_from_pitch(np.arange(len(on_pitch), dtype=float), np.array(on_pitch, np.float32))


def test_a_close_up_between_spells_of_play_is_not_away():
    assert not away([1] * 10 + [0] * 30 + [1] * 10).any()


def test_the_middle_of_a_long_break_is_away():
    grades = away([1] * 10 + [0] * 200 + [1] * 10)
    assert (grades[20], grades[110]) == (0, 1)


def test_one_odd_frame_does_not_make_a_pitch():
    assert away([0] * 10 + [1] + [0] * 10).min() == 1


def test_a_still_says_nothing_of_its_surroundings():
    assert away([0]).tolist() == [0]
