import numpy as np
import pytest
from shot_lists import PLAY, shot_list

from touchline.story.track import Track
from touchline.story.trends import describe_course, quantify


def test_truth_is_the_quantifier_at_the_share_of_the_time():
    # sum(min(R, S)) / sum(R) = (10 + 0 + 0.5 * 16) / (10 + 12 + 0.5 * 16) = 0.6, and "most" rises from 0.55 to 0.63.
    word, truth, share = quantify(np.array([1, 1, 0.5, 0]), np.array([1, 0, 0.8, 1]), np.array([10, 12, 16, 99]))
    assert (word, truth, share) == ("most", pytest.approx(0.625), pytest.approx(0.6))


def test_a_change_in_the_last_ten_minutes_is_said_once():
    course = describe_course(Track(shot_list(PLAY * 13 + "goal40 close3 mid17 " * 10).scenes))
    assert len(course) == 2
    assert "in the last ten minutes: play near a goal takes up most of that time, against almost none" in course[1]


def test_nothing_is_said_to_change_in_an_even_match():
    assert describe_course(Track(shot_list("mid45 close15 " * 45).scenes)) == [
        "Overall, most of the video is live play in wide view (truth 1.00)."
    ]
