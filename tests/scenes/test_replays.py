import numpy as np
import pytest
from rendering import SAMPLE, save_clip, shots
from shot_lists import FOUL, GOAL, PLAY, shot_list

import touchline
from fuzzyrules import RuleError
from touchline.model import load_model
from touchline.scenes.boundaries import Boundary
from touchline.scenes.replay_logos import with_recurring_logos
from touchline.scenes.replay_order import broadcast
from touchline.scenes.replay_signs import read_signs
from touchline.scenes.replay_takes import OPENINGS, VIEWS, Takes
from touchline.scenes.replays import ReplayRules, judge_takes

LOOKS = {  # What a glance at each scene typically measures.
    "midfield": {"near_players": 0.03, "subject_size": 0.1, "grass_underfoot": 1, "on_pitch": 1},
    "goal_area": {"near_players": 0.05, "subject_size": 0.1, "grass_underfoot": 1, "on_pitch": 1},
    "medium": {"near_players": 0.95, "subject_size": 0.15, "grass_underfoot": 1, "on_pitch": 0.9},
}
NO_PITCH = {"near_players": 1, "subject_size": 0.9, "grass_underfoot": 0.1, "on_pitch": 0.4}


def judged(text, *, bug_leaves=False, skim=False, speed=-2.0):
    """For each take of a shot list, whether it is called a replay, and whether the list marks it as one."""
    scenes = shot_list(text).scenes
    takes = Takes.of(scenes)
    table = {name: np.array([LOOKS.get(scene.scene, NO_PITCH)[name] for scene in scenes], float) for name in NO_PITCH}
    table["pan_speed"] = np.full(len(scenes), np.nan if skim else speed)
    signs = read_signs(takes, table, np.array([scene.start for scene in scenes]), skim)
    truth = np.array([scenes[first].replay for first in takes.first])
    missing = truth.astype(float) if bug_leaves else np.full(len(takes), np.nan)
    return judge_takes(takes, signs, missing, load_model().replays, broadcast(), skim).tolist(), truth.tolist()


def test_replays_between_logos_are_found_in_a_match():
    said, truth = judged((PLAY + GOAL + PLAY + FOUL) * 3 + PLAY)
    assert said == truth


@pytest.mark.parametrize(
    "incident",
    [
        "close4 @goal*7 ~medium*6 mid30 close3 ",
        "close4 @medium*7 +mid30 close3 ",
        "close4 ~goal*7 ~medium*6 @mid30 close3 ",
    ],
)
def test_one_missed_logo_changes_nothing_else(incident):
    said, truth = judged(PLAY + GOAL + PLAY + incident + (PLAY + FOUL) * 3 + PLAY)
    assert said == truth


def test_a_stray_logo_before_open_play_starts_no_replay():
    said, truth = judged(PLAY + FOUL + PLAY + "@" + PLAY + FOUL + PLAY)
    assert said == truth


def test_a_bug_that_leaves_shows_the_replays_of_a_skim():
    plain = ((PLAY + GOAL + PLAY + FOUL) * 5 + PLAY).replace("@", "").replace("~", "")
    said, truth = judged(plain, bug_leaves=True, skim=True)
    assert said == truth


def test_highlights_show_their_replays_between_dissolves():
    said, truth = judged("goal9 close3 close2 ~medium*7 ~medium*6 ~mid11 medium2 goal8 close3 ~medium*8 ~mid9")
    assert said == truth


@pytest.mark.parametrize(
    ("text", "speed"),
    [
        ("medium20", -2),
        ("medium9 +goal4 +medium9", -2),
        ("goal5 ~goal5 ~goal4 @goal5 @goal6", -2),
        ("medium9 ~medium9 ~medium9 ~medium9", -5.2),
        ("other5 @other7 ~other6 @other4 close2 graphic3", -2),
    ],
    ids=["one shot", "one shot that zooms", "one wide camera, edited", "one fixed camera, edited", "not soccer"],
)
def test_footage_that_is_no_broadcast_has_no_replays(text, speed):
    assert not any(judged(text, speed=speed)[0])


def test_takes_split_where_the_view_changes_and_swallow_a_wipe_found_as_two_cuts():
    takes = Takes.of(shot_list("mid5 +goal3 +medium2 graphic0.5 close4 crowd2").scenes)
    assert takes.start.tolist() == [0, 8, 10, 14.5]
    assert [VIEWS[view] for view in takes.view] == ["wide", "near", "near", "near"]
    assert [OPENINGS[opening] for opening in takes.opening[1:]] == ["none", "logo", "cut"]
    assert takes.overlap([(0, 1), (7, 11), (12, 13)]).tolist() == [2, 2, 2, 0]


def kinds_after(*transitions):
    """Each is a kind and the colours that it brings, twenty seconds after the last."""
    found = [
        Boundary(20.0 * number, kind, 0.9, (20.0 * number - 0.5, 20.0 * number + 0.5), np.array(colours, np.float32))
        for number, (kind, colours) in enumerate(transitions, 1)
    ]
    return [boundary.kind for boundary in with_recurring_logos(found)]


PURPLE, RED, FAINT = (0.7, 0.1, 0), (0, 0.1, 0.7), (0.1, 0.02, 0)


def test_a_transition_like_a_named_logo_is_one():
    found = [("logo", PURPLE), ("cut", PURPLE), ("dissolve", RED), ("dissolve", FAINT)]
    assert kinds_after(*found) == ["logo", "logo", "dissolve", "dissolve"]


def test_a_vivid_transition_is_a_logo_only_once_it_keeps_recurring():
    assert kinds_after(*[("dissolve", PURPLE)] * 2) == ["dissolve"] * 2
    assert kinds_after(*[("dissolve", PURPLE)] * 8, *[("dissolve", FAINT)] * 8) == ["logo"] * 8 + ["dissolve"] * 8


def test_the_replay_in_the_sample_is_found_from_its_pixels():
    replays = [(scene.start, scene.end) for scene in touchline.summarize(SAMPLE).scenes if scene.replay]
    assert (replays[0][0], replays[-1][1]) == pytest.approx((20.8, 27.2), abs=0.8)


@pytest.mark.parametrize("skim", [False, True])
def test_live_play_joined_by_cuts_has_no_replay(tmp_path, skim):
    plan = ("midfield", 3), ("close_up", 2), ("goal_area", 3)
    clip = save_clip(tmp_path / "live.mp4", shots(*plan), options={"g": "25"})
    scenes = touchline.summarize(clip, skim=skim).scenes
    assert len(scenes) >= 3
    assert not any(scene.replay for scene in scenes)


def test_rules_about_what_is_not_measured_are_refused():
    stored = load_model().replays.to_dict()
    stored["replay"]["variables"]["noise"] = {"loud": {"rising": [0.0, 1.0]}}
    with pytest.raises(RuleError, match="'noise', which is not measured"):
        ReplayRules.from_dict(stored)
    stored["replay"]["variables"]["tilt_speed"] = ["up", "down"]
    del stored["replay"]["variables"]["noise"]
    with pytest.raises(RuleError, match="'tilt_speed' is a word or a number"):
        ReplayRules.from_dict(stored)
    with pytest.raises(RuleError, match="exactly the parts"):
        ReplayRules.from_dict(None)
