"""`touchline extract`, run as a user runs it."""

import csv
import json

import av
import cv2
import pytest
from click.testing import CliRunner
from rendering import RATE, number_of, numbered, save_clip, shots

from touchline.cli import main

LABELS = """video,start,end,scene,transition,replay,match,status
a.mp4,0,2,midfield,start,no,final,confirmed
a.mp4,2,3,goal_area,none,no,final,confirmed
a.mp4,3,4,close_up,cut,no,final,proposed
a.mp4,4,5,unsure,cut,no,final,confirmed
a.mp4,5,6,goal_area,logo,yes,final,confirmed
"""


@pytest.fixture(autouse=True)
def footage(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save_clip(tmp_path / "a.mp4", numbered(6 * RATE, (96, 64)))
    (tmp_path / "labels.csv").write_text(LABELS)


def run(line):
    return CliRunner().invoke(main, ["extract", *line.split()])


def numbers(path):
    with av.open(str(path)) as container:
        return [number_of(frame.to_ndarray(format="bgr24")) for frame in container.decode(video=0)]


def rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_clips_go_in_a_folder_for_their_scene():
    paths = run("labels.csv --out o --scene goal_area,Close-up").stdout.split()
    assert paths == ["o/goal_area/a-0002.000.mp4", "o/close_up/a-0003.000.mp4", "o/goal_area/a-0005.000.mp4"]
    assert list(map(numbers, paths)) == [list(range(first, first + RATE)) for first in (50, 75, 125)]


@pytest.mark.parametrize(
    ("choice", "kept"),
    [("--scene pitch --live", range(75)), ("--replay", range(125, 150)), ("--scene close", range(75, 100))],
)
def test_a_film_holds_only_what_passes(choice, kept):
    assert run(f"labels.csv --out o --as film {choice}").exit_code == 0
    assert numbers("o/film.mp4") == list(kept)


def save_result(path, kind):
    scenes = [{"start": 0, "end": 3, "scene": "midfield"}, {"start": 3, "end": 6, "scene": "crowd"}]
    events = [{"start": 2, "end": 4, "kind": kind, "importance": 1}]
    path.write_text(json.dumps({"format": 1, "video": "a.mp4", "duration": 6, "scenes": scenes, "events": events}))


@pytest.mark.parametrize(("kind", "folder"), [("Penalty", "Penalty"), ("", "_")])
def test_an_event_of_a_kind_that_a_user_typed_is_found_and_stays_inside(kind, folder, tmp_path):
    save_result(tmp_path / "a.json", kind)
    assert run(f"a.json --out o --event goal,{kind}").stdout == f"o/{folder}/a-0002.000.mp4\n"


def test_two_inputs_that_name_one_video_lose_no_scene_and_mix_up_no_still(tmp_path):
    (tmp_path / "more.csv").write_text("video,start,end,scene\na.mp4,0,1,crowd\n")
    for form in ("film", "stills"):
        assert run(f"labels.csv more.csv --out o --scene close_up,crowd --as {form}").exit_code == 0
    assert numbers("o/film.mp4") == [*range(25), *range(75, 100)]
    stills = rows(tmp_path / "o" / "stills.csv")
    assert {row["scene"]: number_of(cv2.imread(f"o/{row['file']}")) for row in stills} == {"crowd": 12, "close_up": 87}


def test_a_still_that_was_deleted_and_cut_again_has_one_row(tmp_path):
    run("labels.csv --out o --as stills --scene close_up")
    (tmp_path / "o/close_up/a-0003.500.jpg").unlink()
    (tmp_path / "labels.csv").write_text(LABELS.replace("proposed", "confirmed"))
    run("labels.csv --out o --as stills --scene close_up")
    assert [row["status"] for row in rows(tmp_path / "o" / "stills.csv")] == ["confirmed"]


def test_an_event_is_cut_whole_or_trims_the_scenes_in_it(tmp_path):
    save_result(tmp_path / "a.json", "goal")
    run("a.json --out o --event goal")
    run("a.json --out o --event goal --scene crowd")
    assert numbers("o/goal/a-0002.000.mp4") == list(range(50, 100))
    assert numbers("o/crowd/a-0003.000.mp4") == list(range(75, 100))


def test_stills_show_their_scene_and_keep_its_match_and_status(tmp_path):
    assert run("labels.csv --out o --as stills --every 1").exit_code == 0
    stills = rows(tmp_path / "o" / "stills.csv")
    assert [(row["scene"], number_of(cv2.imread(f"o/{row['file']}")), row["status"]) for row in stills] == [
        ("midfield", 12, "confirmed"),
        ("midfield", 37, "confirmed"),
        ("goal_area", 62, "confirmed"),
        ("close_up", 87, "proposed"),
        ("goal_area", 137, "confirmed"),
    ]
    assert all(row["file"].startswith(row["scene"] + "/") and row["match"] == "final" for row in stills)


def test_a_models_stills_are_added_as_proposals_and_earlier_rows_stay(tmp_path):
    save_clip(tmp_path / "b.mp4", shots(("midfield", 2)))
    run("labels.csv --out o --as stills --scene midfield")
    assert run("b.mp4 --out o --as stills").exit_code == 0
    assert [row["status"] for row in rows(tmp_path / "o" / "stills.csv")] == ["confirmed", "proposed"]


@pytest.mark.parametrize(
    ("form", "name"),
    [("clips", "goal_area/a-0005.000.mp4"), ("film", "film.mp4"), ("stills", "goal_area/a-0005.500.jpg")],
)
def test_a_file_in_the_way_stops_everything(form, name, tmp_path):
    mine = tmp_path / "o" / name
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    result = run(f"labels.csv --out o --as {form}")
    assert (result.exit_code, mine.read_text()) == (1, "mine")
    assert [path for path in (tmp_path / "o").rglob("*") if path.is_file()] == [mine]


def test_namesakes_and_classes_that_look_like_paths_stay_apart_and_inside(tmp_path):
    for first, folder in ((0, "x"), (500, "y")):
        (tmp_path / folder).mkdir()
        save_clip(tmp_path / folder / "1.mp4", numbered(RATE, first=first))
    (tmp_path / "own.csv").write_text("video,start,end,scene\nx/1.mp4,0,1,../up\ny/1.mp4,0,1,../up\n")
    paths = run("own.csv --out o").stdout.split()
    assert [numbers(path)[0] for path in paths] == [0, 500]
    assert all((tmp_path / path).resolve().parents[1] == tmp_path / "o" for path in paths)


@pytest.mark.parametrize(
    ("choice", "code", "words"),
    [
        ("--scene midfeild", 2, "did you mean 'midfield'"),
        ("--scene tunnel", 2, "tunnel is unknown"),
        ("--scene crowd", 1, "nothing passes"),
        ("--as stills --every 0", 2, "--every"),
    ],
)
def test_a_filter_that_picks_nothing_says_why(choice, code, words, tmp_path):
    result = run(f"labels.csv --out o {choice}")
    assert result.exit_code == code and words in result.stderr
    assert not (tmp_path / "o").exists()


def test_a_bad_input_gets_a_line_and_the_others_are_cut(tmp_path):
    (tmp_path / "empty.mp4").touch()
    result = run("empty.mp4 gone.mp4 labels.csv --out o --scene close_up")
    assert (result.exit_code, result.stdout) == (1, "o/close_up/a-0003.000.mp4\n")
    assert [line.split(": ")[1] for line in result.stderr.splitlines()] == ["gone.mp4", "empty.mp4"]


@pytest.mark.parametrize("line", ["gone.mp4 --out o", "a.mp4 b.mp4 --out o --model gone.yaml"])
def test_a_fault_that_leaves_nothing_to_cut_is_one_line(line, tmp_path):
    (tmp_path / "b.mp4").write_bytes((tmp_path / "a.mp4").read_bytes())
    result = run(line)
    assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
    assert "gone." in result.stderr


def test_what_was_cut_into_a_subfolder_is_not_cut_again(tmp_path):
    for form in ("clips", "film"):
        assert run(f"labels.csv --out o --scene close_up --as {form}").exit_code == 0
    (tmp_path / "o/close_up/mine.mp4").write_bytes((tmp_path / "a.mp4").read_bytes())
    stills = run(". --out o --as stills --every 60").stdout.split()
    assert {path.split("/")[-1].rpartition("-")[0] for path in stills} == {"a", "mine"}
