from touchline.learning.odds import learn_odds
from touchline.timeline import Scene, Timeline


def test_odds_are_counts_of_views_across_each_kind_of_boundary_with_one_added():
    shots = [("midfield", "start"), ("close_up", "cut"), ("midfield", "logo"), ("goal_area", "none"), ("medium", "cut")]
    scenes = tuple(Scene(time, time + 1, *shot) for time, shot in enumerate(shots))
    odds = learn_odds([Timeline("a.mp4", len(shots), scenes)])["view"]
    assert set(odds) == {"cut", "dissolve", "logo"}
    assert odds["cut"]["pitch"] == {"pitch": 0.1667, "close": 0.5, "people": 0.1667, "off": 0.1667}
    assert odds["logo"]["close"] == {"pitch": 0.4, "close": 0.2, "people": 0.2, "off": 0.2}
    assert set(odds["dissolve"]["pitch"].values()) == {0.25}
