import shutil

import pytest
from match_timelines import short_match
from rendering import SAMPLE

from touchline.errors import TouchlineError
from touchline.inputs import find_inputs, known_timeline, videos_of


def test_each_video_is_found_once_in_the_order_given(tmp_path):
    for name in ("b/2.MP4", "b/1.mkv", "b/._1.mkv", "b/.trash/3.mp4", "b/cover.jpg", "a.dat"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    found = videos_of([tmp_path / "b", tmp_path / "a.dat", tmp_path / "b/../b/1.mkv"])
    assert found == [tmp_path / "b/1.mkv", tmp_path / "b/2.MP4", tmp_path / "a.dat"]


def test_a_missing_input_is_named(tmp_path):
    with pytest.raises(TouchlineError, match=r"gone\.mp4: .*No such file"):
        videos_of([tmp_path / "gone.mp4"])


def test_a_result_keeps_its_events_and_finds_a_video_that_moved_beside_it(tmp_path):
    short_match().save(tmp_path / "final.json")
    (tmp_path / "final.mp4").touch()
    timeline = known_timeline(*find_inputs([tmp_path / "final.json"]))
    assert (timeline.events, timeline.source.path) == (short_match().events, str(tmp_path / "final.mp4"))


def test_labels_get_a_story_and_the_rate_of_their_video_if_it_exists(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "here.mp4")
    (tmp_path / "labels.csv").write_text("video,start,end,scene\nhere.mp4,0,9,midfield\ngone.mp4,0,9,unsure")
    here, gone = map(known_timeline, find_inputs([tmp_path / "labels.csv"]))
    assert (here.source.rate, gone.source) == (25, None)
    assert "midfield" in here.summary
    assert gone.summary


def test_a_folder_of_results_stands_for_them_and_not_for_their_exports(tmp_path):
    for name in ("a/final.json", "a/final.csv", "a/final.spotting.json", "b/final.json"):
        short_match().save(tmp_path / name)
    (tmp_path / "b/slip.json").write_text("{")
    errors = []
    found = find_inputs([tmp_path], errors.append)
    assert [item.place.as_posix() for item in found] == ["a/final.mp4", "b/final.mp4"]
    assert [item.timeline.events for item in found] == [short_match().events] * 2
    assert ["slip.json" in str(error) for error in errors] == [True]


def test_a_persons_labels_come_before_a_result_in_their_folder(tmp_path):
    short_match().save(tmp_path / "final.json")
    (tmp_path / "final.csv").write_text("video,start,end,scene\nfinal.mp4,0,9,crowd")
    assert [item.origin.name for item in find_inputs([tmp_path])] == ["final.csv"]
