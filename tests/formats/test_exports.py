"""Subtitles, chapters, Sportscode, SoccerNet, CSV and text, each read by another program's reader."""

import csv
import html
import json
from dataclasses import replace
from pathlib import Path

import av
import pysubs2
import pytest
from kloppy import sportscode
from match_timelines import HOSTILE, short_match

from touchline.formats.labels import read_labels
from touchline.timeline import Event, Scene, Timeline

SUBTITLES = pytest.mark.parametrize("suffix", [".vtt", ".srt"])


def described(text):
    return Timeline("a.mp4", 1, (Scene(0, 1, text, "start", description=text),), (Event(0, 1, text, 1, text),))


def chapters(path):
    with av.open(str(path)) as file:
        found = [
            (
                float(each["start"] * each["time_base"]),
                float(each["end"] * each["time_base"]),
                each["metadata"]["title"],
            )
            for each in file.chapters()
        ]
        return file.metadata["title"], found


@SUBTITLES
def test_each_scene_is_a_cue_to_pysubs2_and_to_ffmpeg(tmp_path, suffix):
    short_match().save(path := tmp_path / f"final{suffix}")
    expected = [
        (0, 20000, "Wide play."),
        (20000, 32480, "A close-up."),
        (32480, 50000, "Replay."),
        (50000, 60000, "Midfield."),
    ]
    assert [(cue.start, cue.end, cue.text) for cue in pysubs2.load(str(path))] == expected
    with av.open(str(path)) as file:
        cues = [(cue.pts, cue.pts + cue.duration, bytes(cue).decode()) for cue in file.demux() if cue.size]
    assert cues == expected


@SUBTITLES
def test_rounding_gives_neither_1000_milliseconds_nor_an_empty_cue(tmp_path, suffix):
    scenes = (Scene(0, 7199.9996, "crowd"), Scene(7199.9996, 7200.0004, "bench"), Scene(7200.0004, 7201, "other"))
    Timeline("a.mp4", 7201, scenes).save(path := tmp_path / f"a{suffix}")
    times = [line for line in path.read_text().replace(",", ".").splitlines() if "-->" in line]
    assert times == ["00:00:00.000 --> 02:00:00.000", "02:00:00.000 --> 02:00:01.000"]


@SUBTITLES
def test_a_users_text_makes_no_tag_or_cue_in_subtitles(tmp_path, suffix):
    described(f"{HOSTILE}\n\n00:00:05.000 --> 00:00:06.000\n{{\\an8}}").save(path := tmp_path / f"a{suffix}")
    with av.open(str(path)) as file:
        (cue,) = (html.unescape(bytes(cue).decode()) for cue in file.demux() if cue.size)
    assert cue.startswith("=cmd|' & ")
    assert '"é"' in cue
    text = path.read_text(encoding="utf-8")
    assert (text.count("-->"), text.count("<"), text.count("{")) == (1, 0, 0)


def test_chapters_tile_the_video_and_start_at_the_events(tmp_path):
    events = (Event(5, 30, "goal", 1, "A goal."), Event(25, 40, "foul", 0.2), Event(55, 60, "chance", 0.5))
    replace(short_match(), events=events).save(tmp_path / "final.ffmeta")
    assert chapters(tmp_path / "final.ffmeta") == (
        "final",
        [(0, 5, "Start"), (5, 25, "A goal."), (25, 40, "foul"), (40, 55, "Continued"), (55, 60, "chance")],
    )


def test_a_users_text_stays_text_in_chapters(tmp_path):
    replace(described("a;b#c=d\n[CHAPTER]\\"), video=HOSTILE, duration=2).save(tmp_path / "a.ffmeta")
    assert chapters(tmp_path / "a.ffmeta") == (HOSTILE[:-4], [(0, 1, "a;b#c=d [CHAPTER]\\ "), (1, 2, "Continued")])


def test_sportscode_has_an_instance_for_each_scene_and_event(tmp_path):
    short_match().save(tmp_path / "final.xml")
    codes = sportscode.load(str(tmp_path / "final.xml")).codes
    assert [(code.code, code.timestamp.total_seconds(), code.end_timestamp.total_seconds()) for code in codes] == [
        ("goal_area", 0, 20),
        ("goal", 5, 50),
        ("close_up", 20, 32.48),
        ("medium", 32.48, 50),
        ("midfield", 50, 60),
    ]
    assert codes[3].labels == {"type": "scene", "transition": "logo", "replay": "yes"}


def test_a_users_text_stays_text_in_sportscode(tmp_path):
    described(f"{HOSTILE}\x01").save(tmp_path / "a.xml")
    assert [code.code for code in sportscode.load(str(tmp_path / "a.xml")).codes] == [f"{HOSTILE} "] * 2


@pytest.mark.parametrize(("video", "half"), [("2_224p.mkv", 2), ("final-2.mkv", 2), ("1.mkv", 1), ("final.mp4", 1)])
def test_a_goal_is_spotted_at_its_moment_in_its_half(tmp_path, video, half):
    short_match(video).save(tmp_path / "a.json", "soccernet")
    assert json.loads((tmp_path / "a.json").read_text())["predictions"] == [
        {"gameTime": f"{half} - 00:17", "label": "Goal", "position": "17500", "half": str(half), "confidence": 0.93}
    ]


def test_csv_is_a_label_file_of_proposals(tmp_path):
    short_match().save(tmp_path / "final.csv")
    rows = read_labels(tmp_path / "final.csv")
    assert {(row.video, row.status) for row in rows} == {(Path("/season/final.mp4").resolve(), "proposed")}
    assert (rows[2].start, rows[2].scene, rows[2].replay, rows[2].confidence) == (32.48, "medium", "yes", 0.7)


def test_no_cell_of_a_csv_is_a_formula(tmp_path):
    replace(described("@SUM(A1)"), video=HOSTILE).save(tmp_path / "a.csv")
    with (tmp_path / "a.csv").open(encoding="utf-8", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell.startswith(("=", "+", "-", "@"))]
    assert [(row.video, row.scene) for row in read_labels(tmp_path / "a.csv")] == [(tmp_path / HOSTILE, "@SUM(A1)")]


def test_text_has_the_summary_then_events_then_scenes(tmp_path):
    short_match(HOSTILE).save(tmp_path / "final.txt")
    lines = [
        " ".join(line.split()) for line in (tmp_path / "final.txt").read_text(encoding="utf-8").splitlines() if line
    ]
    assert lines[:7] == [
        f"Video: {HOSTILE} (1:00)",
        "A goal is very likely at 0:17.",
        "The rest is quiet.",
        "Events",
        "0:05 to 0:50 goal A goal.",
        "Scenes",
        "0:00 to 0:20 goal_area Wide play.",
    ]
