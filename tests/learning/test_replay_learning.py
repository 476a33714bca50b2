from pathlib import Path

import numpy as np
import pytest
from shot_lists import FOUL, PLAY, shot_list

from touchline.errors import TouchlineError
from touchline.formats.labels import Label
from touchline.learning.examples import Examples
from touchline.learning.replays import fit_rules, learn_replays
from touchline.learning.replays_order import learn_style, with_reactions
from touchline.model import load_model
from touchline.scenes.replay_order import Style
from touchline.scenes.replay_signs import read_signs
from touchline.scenes.replay_takes import NEAR, OPENINGS, Takes

NOTHING = Examples({}, *(np.empty(0, kind) for kind in (str, str, str, float, bool)))


def signs_of(text):
    scenes = shot_list(text).scenes
    takes, replay = Takes.of(scenes), np.array([scene.replay for scene in scenes])
    labelled = {"yes": takes.seconds * replay, "no": takes.seconds * ~replay}
    return read_signs(takes, {}, takes.start, skim=False) | labelled


def test_the_labels_decide_whether_a_dissolve_means_a_replay():
    def chance(taught):
        rules = fit_rules(signs_of(taught * 100)).replay
        return rules.predict_proba(signs_of("mid9 close6 ~close6 ~mid9"))[2, rules.classes.index("replay")]

    assert chance("mid9 close6 ~close*6 ~mid9 ") > 2 / 3
    assert chance("mid9 close6 ~close6 ~mid9 @close*6 @mid9 ") < 1 / 3


def test_the_rules_for_looks_leave_the_order_of_shots_alone():
    looks = load_model().replays.replay_look
    assert len(looks) > 3
    assert not {"seconds", "opens_with", "closes_with", "shot_before", "shot_after"} & set(looks.variables)


def test_too_few_replays_keep_the_default_rules_or_are_an_error():
    model, rows = load_model(), [Label(Path("a.mp4"), 0, 9, "midfield", "start", match="a")]
    assert learn_replays(NOTHING, [rows], model.scenes, model.replays) is model.replays
    with pytest.raises(TouchlineError, match="no replay"):
        learn_replays(NOTHING, [rows], model.scenes)


def test_reactions_between_a_replays_logos_are_replays_and_play_between_two_replays_is_not():
    timeline = with_reactions(shot_list("mid20 @goal*7 ~close3 @close4 @medium*6 @mid20 close3 @close*5 @mid9"))
    assert [scene.replay for scene in timeline.scenes] == [False, True, True, False, True, False, False, True, False]


def test_the_counted_odds_are_those_of_the_matches():
    style = learn_style([shot_list((PLAY + FOUL) * 100)])
    logo = OPENINGS.index("logo")
    assert style.opening[0, 1, logo] == pytest.approx(0.5, abs=0.15)  # Half of the logos are taken to be named.
    assert style.opening[0, 0, logo] < 0.05
    assert style.seconds[1, NEAR, 0] == pytest.approx(5.5, abs=1)
    assert Style.from_dict(style.to_dict()).to_dict() == style.to_dict()
