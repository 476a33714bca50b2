import pytest

from touchline.story.sentences import describe_scene
from touchline.story.wording import clock, listing
from touchline.timeline import Motion, Scene


@pytest.mark.parametrize(
    ("scene", "expected"),
    [
        (
            Scene(0, 9, "goal_area", motion=Motion(-0.4, 0, 0, 0.03)),
            "Wide play near the goal, panning fast to the left.",
        ),
        (
            Scene(0, 9, "midfield", motion=Motion(0.04, 0, 0, 0.03)),
            "Wide play in midfield, panning slowly to the right.",
        ),
        (
            Scene(0, 4, "crowd", motion=Motion(0, 0.4, -0.05, 0.03)),
            "A shot of the crowd, tilting up fast and zooming out slowly.",
        ),
        (Scene(0, 4, "bench", motion=Motion(0, 0, 0, 0.03)), "A shot of the bench, from a still camera."),
        (Scene(0, 1, "close_up"), "A brief close-up."),
        (Scene(0, 80, "midfield"), "A long spell of wide play in midfield."),
        (Scene(0, 5, "close_up", replay=True), "Replay: a close-up."),
        (Scene(0, 5, "close_up", confidence=0.35), "Probably a close-up."),
        (Scene(0, 5, "tunnel_cam"), "A shot of tunnel cam."),
        (Scene(0, 5, "unsure", confidence=0), "A scene too close to call."),
    ],
)
def test_a_scene_is_described_by_what_was_measured_and_nothing_else(scene, expected):
    assert describe_scene(scene) == expected


def test_the_clock_counts_minutes_past_the_hour():
    assert [clock(0), clock(59.9), clock(5587)] == ["0:00", "0:59", "93:07"]


def test_a_long_list_is_cut_short_but_never_by_one_item():
    assert listing(list("abc"), 2) == "a, b and c"
    assert listing(list("abcde"), 2) == "a, b and 3 more"
