from touchline.story import choose_highlights
from touchline.timeline import Event, Timeline


def half(*events):
    return Timeline("half.mp4", 2700, (), tuple(Event(*event) for event in events))


def spans(timelines, seconds):
    return [(index, event.start, event.end) for index, event in choose_highlights(timelines, seconds)]


def test_the_most_important_events_that_fit_come_in_match_order():
    first = half((100, 130, "foul", 0.1), (900, 930, "chance", 0.4))
    second = half((50, 120, "goal", 0.9), (400, 430, "incident", 0.2))
    assert spans([first, second], 105) == [(0, 900, 930), (1, 50, 120)]


def test_an_event_that_does_not_fit_keeps_its_live_action():
    assert spans([half((100, 170, "goal", 0.9))], 10) == [(0, 100, 110)]


def test_goals_are_shortened_alike_rather_than_one_left_out():
    goals = half((0, 80, "goal", 0.9), (200, 230, "goal", 0.8), (400, 490, "goal", 0.7), (600, 630, "chance", 0.3))
    assert spans([goals], 130) == [(0, 0, 50), (0, 200, 230), (0, 400, 450)]


def test_no_moment_is_shown_twice():
    overlapping = half(
        (100, 160, "goal", 0.9), (60, 120, "pressure", 0.3), (110, 150, "foul", 0.2), (150, 190, "foul", 0.1)
    )
    assert spans([overlapping], 300) == [(0, 60, 100), (0, 100, 160), (0, 160, 190)]


def test_what_is_not_play_or_not_in_the_video_is_never_shown():
    assert spans([half((0, 600, "not_play", 0), (2690, 2750, "goal", 1), (3000, 3060, "goal", 1))], 300) == [
        (0, 2690, 2700)
    ]
