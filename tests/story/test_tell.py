import re
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from shot_lists import CHANCE, FOUL, GOAL, MARKS, PLAY, shot_list

from touchline.story import load_rules, tell
from touchline.story.footage import Footage
from touchline.story.summary import summarize_story
from touchline.story.track import Track
from touchline.timeline import SCENES, Event, Timeline

BEFORE = PLAY * 2 + FOUL + PLAY + CHANCE + PLAY  # 740 seconds.
HALF = BEFORE + GOAL + (PLAY + FOUL) * 3 + PLAY * 7
SCORED = 760  # The director leaves the wide shot at 12:40.


def events(text, kind):
    return [event for event in tell(shot_list(text)).events if event.kind == kind]


def test_a_goal_runs_from_its_build_up_to_the_kick_off_and_outranks_all_else():
    told = tell(shot_list(HALF))
    (goal,) = [event for event in told.events if event.kind == "goal"]
    assert SCORED - 20 <= goal.start <= SCORED - 10
    assert goal.end == SCORED + 58
    assert goal is max(told.events, key=lambda event: event.importance)


def test_the_summary_leads_with_the_goal_and_its_time():
    assert re.match(r"(Very likely|Probably) a goal at 12:3\d\.\n", tell(shot_list(HALF)).summary)


def test_a_chance_is_told_from_a_foul_and_matters_more():
    foul, chance = tell(shot_list(HALF)).events[:2]
    assert (foul.kind, chance.kind) == ("foul", "chance")
    assert chance.importance > foul.importance


@pytest.mark.parametrize(
    "slip",
    [
        lambda text: text.replace("@goal*9", "@goal9"),
        lambda text: text.replace("@", "~"),
        lambda text: text.replace("crowd", "close").replace("bench", "close"),
        lambda text: text.replace("mid20", "mid8 +medium2 +unsure3 +goal7"),
    ],
    ids=["wide replay taken for live", "logos taken for dissolves", "people taken for players", "split wide shot"],
)
def test_a_goal_survives_a_slip_of_the_pipeline(slip):
    (goal,) = events(HALF.replace(GOAL, slip(GOAL)), "goal")
    assert goal.start < SCORED - 5 < goal.end


def test_a_pan_from_midfield_to_the_goal_changes_no_event():
    assert tell(shot_list(HALF.replace("mid20", "mid12 +goal8"))).events == tell(shot_list(HALF)).events


def test_an_event_does_not_start_in_the_last_one_s_replay():
    first, second = tell(shot_list(PLAY * 3 + "mid20 close5 @goal*7 @mid4 close5 @close*6 @" + PLAY * 3)).events
    assert second.start == first.end == 159 * 3 + 32


def test_a_match_without_a_goal_s_signs_is_not_said_to_be_goalless():
    assert tell(shot_list((PLAY + FOUL) * 10)).summary.startswith("No goal was recognised.")
    assert tell(shot_list(PLAY * 10)).summary.startswith("No replays were found")


def test_a_long_stoppage_is_an_event():
    (stoppage,) = events(BEFORE + "mid20 close25 close30 bench20 close25 " + PLAY * 4, "stoppage")
    assert stoppage.end == SCORED + 100


def test_a_minute_and_more_near_a_goal_is_pressure_but_one_attack_is_not():
    (pressure,) = events(BEFORE + "goal30 +mid5 +goal40 close3 " + PLAY * 4, "pressure")
    assert (pressure.start, pressure.end) == (740, 815)
    assert not events(BEFORE + "goal25 close3 " + PLAY * 4, "pressure")


def test_half_time_is_not_play_and_its_recap_of_a_goal_is_no_goal():
    studio = "other30 graphic5 close10 other40 " * 5
    told = tell(shot_list("other200 " + HALF + studio + GOAL + studio + HALF))
    length = shot_list(HALF).duration
    before, interval = [event for event in told.events if event.kind == "not_play"]
    assert (before.start, before.end) == (0, 200)
    assert (interval.start, interval.end) == pytest.approx((200 + length, 200 + length + 944), abs=5)
    assert "half-time" in told.summary
    assert sum(event.kind == "goal" for event in told.events) == 2
    assert len(told.summary.splitlines()) <= 10


@pytest.mark.parametrize("text", ["mid20", "mid100 +goal20 +" * 20, "mid300 goal20 +" * 8, "medium60 +close40 +" * 20])
def test_one_fixed_camera_is_told_that_goals_cannot_be_seen(text):
    told = tell(shot_list(text))
    assert "goals can't be seen" in told.summary.lower()
    assert not told.events


@pytest.mark.parametrize("text", ["other5 close3 graphic2 other9 " * 20, "crowd12 +other5"])
def test_video_without_soccer_is_said_to_be_so(text):
    told = tell(shot_list(text))
    assert (told.summary, told.events) == ("No soccer was found in this video.", ())


def test_a_user_s_own_classes_are_not_taken_for_no_soccer():
    assert tell(shot_list("attack30 defence10")).summary.startswith("The video is 75% attack and 25% defence.")


def test_a_highlights_package_lists_what_is_replayed_and_calls_nothing_a_foul():
    told = tell(shot_list("goal12 close3 ~medium*7 ~close*4 ~" * 6))
    assert "highlights package" in told.summary
    assert len(told.events) == 6
    assert not any(event.kind == "foul" for event in told.events)


def test_a_short_clip_gets_a_sentence_or_two():
    assert tell(shot_list("goal9 close6 crowd5")).summary == (
        "The clip shows wide play near the goal, then close-ups and the crowd."
    )
    assert tell(shot_list("goal9 close3 @medium*8")).summary.count(".") == 2


def test_what_was_not_seen_is_said():
    timeline = replace(shot_list(HALF), precision=2.0, damaged=((61.0, 65.0),), cut_short=True)
    skim, damage, cut = tell(timeline).summary.splitlines()[-3:]
    assert "2 seconds" in skim
    assert "1:01 to 1:05" in damage
    assert "cut short" in cut


def test_a_timeline_without_scenes_is_told_without_error():
    assert tell(Timeline("a.mp4", 0.0, ())).summary == "The video is empty."


SHOTS = st.tuples(
    st.sampled_from(list(MARKS)),
    st.sampled_from([*SCENES, "midfield", "unsure", "tunnel"]),
    st.sampled_from(["", "", "*"]),
    st.sampled_from(["0.04", "1", "4", "9", "30", "300"]),
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(SHOTS.map("".join), min_size=1, max_size=40))
def test_any_timeline_gets_sound_events_and_a_summary_that_fits_a_screen(shots):
    told = tell(shot_list(" ".join(shots)))
    assert all(0 <= event.start < event.end <= told.duration for event in told.events)
    assert all(0 <= event.importance <= 1 and 0 <= event.confidence <= 1 for event in told.events)
    assert told.summary.endswith(".")
    assert len(told.summary.splitlines()) <= 10
    assert tell(told) == told


def test_the_shipped_rules_are_few_and_short():
    rules = load_rules()
    assert list(rules) == ["goal", "incident", "importance"]
    assert all(len(base) <= 80 and all(len(rule.conditions) <= 4 for rule in base) for base in rules.values())


def test_telling_imports_neither_scikit_learn_nor_scipy():
    code = (
        "import sys; from touchline.story import load_rules; load_rules(); "
        "assert not {'sklearn', 'scipy'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_stretches_before_play_begins_are_one_event():
    (before,) = events("other60 mid30 crowd80 other60 " + HALF, "not_play")
    assert (before.start, before.end) == (0, 230)


def summary_of(moments=(), stretches=()):
    timeline = shot_list("other200 " + HALF)
    return summarize_story(timeline, Track(timeline.scenes), Footage.BROADCAST, moments, stretches).splitlines()


def test_moments_of_one_kind_are_named_together_and_the_surer_ones_first():
    found = [("goal", 0.7), ("goal", 0.8), ("incident", 1), ("chance", 0.5), ("chance", 0.6), ("chance", 0.7)]
    found += [("stoppage", 1)]
    moments = [Event(60 * at, 60 * at + 50, kind, 0.2, "", sure) for at, (kind, sure) in enumerate(found, 1)]
    assert summary_of(moments)[:3] == [
        "Probable goals at 1:00 and 2:00.",
        "Worth a look: a probable chance at 6:00; possible chances at 4:00 and 5:00; a replayed incident at 3:00.",
        "There is a long stoppage at 7:00.",
    ]


def test_a_gap_in_play_is_told_from_its_times_whatever_its_description():
    gap = Event(0, 200, "not_play", 0.0, "The studio")
    assert "There is no play from 0:00 to 3:20 (before play begins)." in summary_of(stretches=[gap])
