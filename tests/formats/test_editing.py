"""Timecode, EDL and OpenTimelineIO."""

import random
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import opentimelineio as otio
import pytest
from match_timelines import HOSTILE, NTSC, cut_at, short_match

from touchline.errors import TouchlineError
from touchline.formats import save_cut
from touchline.formats.timecode import Timebase, timebase_of
from touchline.timeline import Event

BOTH = pytest.mark.parametrize("suffix", [".edl", ".otio"])


def read(path, rate=25):
    return otio.adapters.read_from_file(str(path), **({"rate": float(rate)} if path.suffix == ".edl" else {}))


def spans(track):
    return [(round(clip.source_range.start_time.value), round(clip.source_range.duration.value)) for clip in track]


@pytest.mark.parametrize(
    ("rate", "frame", "timecode"),
    [
        (NTSC, 1799, "00:00:59;29"),
        (NTSC, 1800, "00:01:00;02"),
        (NTSC, 17982, "00:10:00;00"),
        (NTSC, 2 * 107892, "02:00:00;00"),
        (2 * NTSC, 3600, "00:01:00;04"),
        (2 * NTSC, 4 * 107892, "02:00:00;00"),
        (NTSC, 108000, "01:00:00:00"),
        (Fraction(24000, 1001), 86400, "01:00:00:00"),
    ],
)
def test_timecodes_are_those_of_the_standard(rate, frame, timecode):
    timebase, first = timebase_of(rate, timecode)
    assert (first, timebase.timecode(frame)) == (frame, timecode)


@pytest.mark.parametrize("rate", [NTSC, 2 * NTSC])
def test_drop_frame_agrees_with_opentimelineio_all_day(rate):
    timebase = Timebase(rate, drop=True)
    for frame in [*range(0, 40_000), *random.Random(0).sample(range(timebase.day), 2000)]:
        expected = otio.opentime.RationalTime(frame, float(rate)).to_timecode(float(rate), True)
        assert timebase.timecode(frame) == expected


@BOTH
@pytest.mark.parametrize(
    ("rate", "timecode", "first"),
    [
        (NTSC, None, 0),
        (NTSC, "01:00:00;00", 107892),
        (NTSC, "01:00:00:00", 108000),
        (2 * NTSC, "10:00:00;00", 20 * 107892),
        (Fraction(25), "09:59:59:24", 899999),
    ],
)
def test_cuts_are_exact_after_two_hours_from_the_sources_timecode(tmp_path, suffix, rate, timecode, first):
    ends = [1, 1800, 17983, round(7200 * rate) + 1, round(7200 * rate) + 2, round(7300 * rate)]
    cut_at(ends, rate, timecode).save(path := tmp_path / f"long{suffix}")
    expected = [(first + start, end - start) for start, end in pairwise([0, *ends])]
    assert spans(read(path, rate).video_tracks()[0]) == expected


def test_an_edl_has_the_columns_of_cmx_3600(tmp_path):
    short_match(timecode="10:00:00:00").save(tmp_path / "final.edl")
    assert (tmp_path / "final.edl").read_bytes().decode().split("\r\n")[:8] == [
        "TITLE: final",
        "FCM: NON-DROP FRAME",
        "",
        "001  AX       AA/V  C        10:00:00:00 10:00:20:00 10:00:00:00 10:00:20:00",
        "* FROM CLIP NAME: final.mp4",
        "* FROM FILE: /season/final.mp4",
        "* COMMENT: goal_area: Wide play.",
        "* LOC: 10:00:05:00 RED     goal: A goal.",
    ]


def test_a_drop_frame_edl_says_so(tmp_path):
    short_match(rate=NTSC).save(tmp_path / "final.edl")
    assert "FCM: DROP FRAME" in (tmp_path / "final.edl").read_text()


@BOTH
@pytest.mark.parametrize("channels", [0, 1, 2, 6])
def test_sound_is_cut_with_the_picture_if_there_is_any(tmp_path, suffix, channels):
    short_match(audio_channels=channels).save(path := tmp_path / f"final{suffix}")
    timeline = read(path)
    assert len(timeline.audio_tracks()) == min(channels, 2 if suffix == ".edl" else 1)
    assert all(spans(track) == [(0, 500), (500, 312), (812, 438), (1250, 250)] for track in timeline.tracks)


@BOTH
def test_media_links_by_name_and_path_whatever_its_name(tmp_path, suffix):
    short_match(HOSTILE).save(path := tmp_path / f"final{suffix}")
    links = {(clip.name, clip.media_reference.target_url) for clip in read(path).find_clips()}
    assert links == {(HOSTILE, f"/season/{HOSTILE}")}


def test_a_line_break_in_a_name_adds_no_event_to_an_edl(tmp_path):
    short_match("a\n009  AX V C 0 1 0 1\u2028.mp4").save(tmp_path / "final.edl")
    assert len(read(tmp_path / "final.edl").video_tracks()[0]) == 4


def test_events_are_markers_on_an_otio_timeline_that_starts_at_the_sources_timecode(tmp_path):
    short_match(timecode="01:00:00:00").save(tmp_path / "final.otio")
    timeline = read(tmp_path / "final.otio")
    (marker,) = timeline.tracks.markers
    assert (marker.name, marker.comment, marker.marked_range.start_time.value) == ("goal", "A goal.", 125)
    assert timeline.global_start_time.to_timecode() == "01:00:00:00"
    assert all(clip.available_range().contains(clip.source_range.start_time) for clip in timeline.find_clips())


def test_an_edl_of_too_many_scenes_joins_the_shortest_and_marks_them(tmp_path):
    ends = [100 * number + offset for number in range(1, 551) for offset in (0, 3)]
    cut_at(ends, Fraction(25)).save(tmp_path / "long.edl")
    (track,) = read(tmp_path / "long.edl").video_tracks()
    starts = [start for start, _ in spans(track)]
    marked = [marker.marked_range.start_time.value for clip in track for marker in clip.markers]
    assert (len(starts), sum(length for _, length in spans(track))) == (999, ends[-1])
    assert sorted(starts + marked) == [0, *ends[:-1]]
    assert all(frame % 100 == 0 for frame in marked)


def test_record_times_of_an_edl_do_not_pass_midnight(tmp_path):
    short_match(timecode="23:59:40:00").save(tmp_path / "final.edl")
    assert "00:00:00:00 00:00:12:12 00:00:20:00 00:00:32:12" in (tmp_path / "final.edl").read_text()


@BOTH
def test_a_film_is_its_events_one_after_another(tmp_path, suffix):
    first, second = short_match("1.mkv"), short_match("2.mkv", timecode="01:00:00:00")
    save_cut([(first, Event(4, 10, "goal", 1)), (second, Event(30, 99, "foul", 1))], path := tmp_path / f"cut{suffix}")
    (track,) = read(path).video_tracks()
    assert [clip.name for clip in track] == ["1.mkv", "2.mkv"]
    assert spans(track) == [(100, 150), (90_750, 750)]


def test_an_edl_refuses_a_film_of_two_frame_rates(tmp_path):
    pieces = [(short_match(rate=rate), Event(4, 10, "goal", 1)) for rate in (Fraction(25), NTSC)]
    with pytest.raises(TouchlineError, match="one frame rate"):
        save_cut(pieces, tmp_path / "cut.edl")
    assert not list(tmp_path.iterdir())


@BOTH
def test_labels_with_no_video_are_cut_at_25_frames_a_second(tmp_path, suffix):
    replace(short_match(), source=None).save(path := tmp_path / f"final{suffix}")
    assert spans(read(path).video_tracks()[0])[1] == (500, 312)
