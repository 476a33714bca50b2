from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from shot_lists import CHANCE, GOAL, PLAY, shot_list

from touchline.formats.labels import proposals
from touchline.learning.damage import Damage, damaged, measure_damage

MATCH = shot_list((PLAY + GOAL + CHANCE) * 60)
NONE = Damage({}, 3.0, {}, {}, 0.0, 0.0, {})


def measured(truth, result):
    return measure_damage([(proposals(truth, Path("match.mp4")), result)])


def test_without_mistakes_nothing_changes():
    assert damaged(MATCH, NONE, Random(0)) == MATCH


def test_mistakes_are_measured_as_counted_by_hand():
    truth = shot_list("mid20.5 close9.5 @goal*10.5 @mid19.5")
    rates = measured(truth, shot_list("mid15.25 +medium5.25 +close9.5 ~goal10.5 @mid9.5 mid10"))
    assert rates.scenes["midfield"]["medium"] == pytest.approx(5 / 39, abs=0.005)
    assert rates.transitions == {"cut": {"none": 1}, "logo": {"dissolve": 0.5, "logo": 0.5}}
    assert rates.false_boundaries == {"cut": 1, "dissolve": 0, "logo": 0}
    assert rates.replays_lost == 1


def test_damage_done_is_the_damage_measured_afterwards():
    rates = replace(
        NONE,
        scenes={"midfield": {"midfield": 0.8, "medium": 0.2}},
        transitions={"logo": {"logo": 0.5, "dissolve": 0.5}},
        false_boundaries={"cut": 1.0},
        replays_lost=0.3,
    )
    result = damaged(MATCH, rates, Random(0))
    assert all(old.end == new.start for old, new in pairwise(result.scenes))
    again = measured(MATCH, result)
    assert again.scenes["midfield"]["medium"] == pytest.approx(0.2, abs=0.03)
    assert again.transitions["logo"]["dissolve"] == pytest.approx(0.5, abs=0.1)
    assert again.false_boundaries["cut"] == pytest.approx(1, abs=0.35)
    assert again.replays_lost == pytest.approx(0.3, abs=0.12)


def test_rates_come_back_from_their_file(tmp_path):
    Damage.load().save(tmp_path / "damage.yaml")
    assert Damage.load(tmp_path / "damage.yaml") == Damage.load()
