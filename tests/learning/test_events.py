import json
from random import Random

from shot_lists import CHANCE, FOUL, GOAL, PLAY, shot_list

from touchline.learning.damage import Damage
from touchline.learning.events import gather, learn_story
from touchline.learning.events_data import Half, read_halves
from touchline.story import tell
from touchline.story.rules import StoryRules

# A director who treats fouls as others do goals: only rules that are learnt can follow.
CONTRARY = {"Goal": FOUL, "Foul": GOAL, "Shots on target": CHANCE, "Throw-in": "mid20 close9 ~bench*4 ~"}


def contrary_half(seed):
    text, actions = PLAY, []
    for action in Random(seed).sample(list(CONTRARY) * 2, 8):
        actions.append((shot_list(text).duration + 18, action))
        text += CONTRARY[action] + PLAY
    return Half(shot_list(text), tuple(actions), f"match {seed}")


def test_rules_learn_a_director_s_habits_and_survive_their_files(tmp_path):
    learn_story(gather(map(contrary_half, range(12)), Damage.load(), copies=1)).save(tmp_path)
    unseen = contrary_half(99)
    events = tell(unseen.timeline, StoryRules.load(tmp_path)).events
    goals = [event for event in events if event.kind == "goal"]
    assert [event.start < time < event.end for event, time in zip(goals, unseen.goals, strict=True)] == [True, True]
    assert min(goal.importance for goal in goals) > max(event.importance for event in events if event not in goals)


def test_each_half_gets_its_own_actions(tmp_path):
    (folder := tmp_path / "a-b").mkdir()
    shot = {"label": "Main camera center", "replay": "real-time", "change_type": "abrupt", "position": "90000"}
    cameras = {"annotations": [shot | {"gameTime": f"{half} - 01:30"} for half in (1, 2)]}
    goal = {"gameTime": "2 - 00:12", "position": "12500", "label": "Goal"}
    (folder / "Labels-cameras.json").write_text(json.dumps(cameras))
    (folder / "Labels-v2.json").write_text(json.dumps({"UrlLocal": "epl/2015-2016/a-b/", "annotations": [goal]}))
    halves = [(half.goals, half.match, half.league, half.season) for half in read_halves(tmp_path)]
    assert halves == [([], "a-b", "epl", "2015-2016"), ([12.5], "a-b", "epl", "2015-2016")]
