from shot_lists import PLAY, shot_list

from touchline.story import tell


def test_an_event_counts_the_replays_that_the_timeline_shows():
    """The rules take the last shot before the closing logo for a part of the replay. The scenes do not."""
    (event,) = tell(shot_list(PLAY + "mid20 close4 @goal*7 ~close3 ~goal*6 ~close5 @mid20 " + PLAY)).events
    assert event.description.endswith("followed by 4 seconds of close-ups, then 13 seconds of replay in 2 parts.")


def test_a_video_that_opens_in_a_replay_gives_no_time_for_its_action():
    (event,) = tell(shot_list("goal*6 mid12 close3")).events
    assert event.description == "An incident before the video starts, shown in 6 seconds of replay."
