"""`touchline summarize` on one input at a time, or on label files: no worker process."""

import csv
import errno
import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from match_timelines import HOSTILE, short_match

from touchline.atomic import replacing
from touchline.batch import work
from touchline.formats import FORMATS, load, vtt
from touchline.model import load_model


def labels(path, *videos, scene="midfield"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    rows = [row for video in videos for row in ((video, 0, 9, scene), (video, 9, 12, "unsure"))]
    with Path(path).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("video", "start", "end", "scene"), *rows])


@pytest.fixture
def decoded(monkeypatch):
    """The names of the videos that were decoded in this process."""
    names, real = [], work.summarize
    monkeypatch.setattr(work, "summarize", lambda path, **options: names.append(path.name) or real(path, **options))
    return names


def test_a_video_gets_its_summary_printed_and_json_and_html_written(summarize, videos, written, decoded):
    videos("final.mp4")
    run = summarize("final.mp4", "--out", "r")
    assert (run.exit_code, run.stderr, written(), decoded) == (0, "", ["final.html", "final.json"], ["final.mp4"])
    assert run.stdout == load("r/final.json").summary + "\n"
    assert load("r/final.json").duration == pytest.approx(2)


def test_one_video_needs_none_of_the_slow_imports(videos):
    videos("final.mp4")
    code = "import sys, touchline.cli as cli; cli.main(standalone_mode=False); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code, "summarize", "final.mp4", "--out", "r"], text=True)
    slow = {
        "sklearn",
        "scipy",
        "pandas",
        "flask",
        "distributed",
        "opentimelineio",
        "pysubs2",
        "tqdm",
        "multiprocessing",
    }
    assert "touchline.video" in loaded.split()
    assert not slow & set(loaded.split())


def test_every_format_is_written_under_a_hostile_name(summarize, videos, written):
    videos(HOSTILE)
    assert summarize(HOSTILE, "--out", "r", "--format", ",".join(FORMATS)).exit_code == 0
    suffixes = ".csv .edl .ffmeta .html .json .otio .spotting.json .srt .txt .vtt .xml"
    assert written() == [HOSTILE.removesuffix(".mp4") + suffix for suffix in suffixes.split()]


@pytest.mark.parametrize(
    "arguments",
    [(), ("a.mp4", "--out", "r", "--format", "json,doc"), ("a.mp4", "--format", "vtt"), ("a.mp4", "--jobs", "0")],
)
def test_a_wrong_call_exits_with_2(summarize, arguments):
    assert summarize(*arguments).exit_code == 2


@pytest.mark.parametrize("name", ["missing.mp4", "text.mp4", "folder", "notes.csv", "stills.csv", "x" * 300])
def test_a_bad_input_gets_one_line_and_exit_1(summarize, name):
    Path("folder").mkdir()
    Path("text.mp4").write_text("not a video")
    Path("notes.csv").write_text("a,b\n1,2\n")
    Path("stills.csv").write_text("file,scene\na.jpg,crowd\n")
    run = summarize(name)
    assert (run.exit_code, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert name in run.stderr


def test_a_second_run_prints_the_summary_and_decodes_nothing(summarize, videos, decoded):
    videos("final.mp4")
    first = summarize(".", "--out", "r")
    stamps = {path: path.stat().st_mtime_ns for path in Path("r").iterdir()}
    assert summarize(".", "--out", "r").stdout == first.stdout
    assert {path: path.stat().st_mtime_ns for path in Path("r").iterdir()} == stamps
    assert summarize(".", "--out", "r", "--format", "vtt").stdout == first.stdout
    assert (decoded, Path("r/final.vtt").exists()) == (["final.mp4"], True)


@pytest.mark.parametrize("change", ["video", "model", "settings", "plugin", "missing result"])
def test_a_change_is_done_again(summarize, videos, decoded, change):
    videos("final.mp4")
    Path("mine.py").write_text("")
    summarize("final.mp4", "--out", "r", "--plugin", "mine.py")
    if change == "video":
        os.utime("final.mp4", (0, 0))
    elif change == "plugin":
        Path("mine.py").write_text("# Second thoughts.")
    elif change == "missing result":
        Path("r/final.json").unlink()
    elif change == "model":
        model = load_model()
        detectors = replace(model.scenes.detectors, bias=model.scenes.detectors.bias + 1)
        replace(model, scenes=replace(model.scenes, detectors=detectors)).save("model.yaml")
    options = {"settings": ["--skim"], "model": ["--model", "model.yaml"]}.get(change, [])
    assert summarize("final.mp4", "--out", "r", "--plugin", "mine.py", *options).exit_code == 0
    assert len(decoded) == 2
    assert (load("r/final.json").precision is not None) == (change == "settings")


def test_an_edited_result_is_kept_and_the_others_are_renewed(summarize):
    labels("labels.csv", "a.mp4")
    arguments = ("labels.csv", "--out", "r", "--format", "json,csv")
    summarize(*arguments)
    corrected = Path("r/a.csv").read_text().replace("proposed", "confirmed")
    Path("r/a.csv").write_text(corrected)
    assert summarize(*arguments).stderr == ""
    labels("labels.csv", "a.mp4", scene="crowd")
    run = summarize(*arguments)
    assert (run.exit_code, Path("r/a.csv").read_text(), load("r/a.json").scenes[0].scene) == (0, corrected, "crowd")
    assert "a.csv: kept, as it was edited" in run.stderr


def test_a_strangers_file_is_never_overwritten(summarize, written):
    labels("labels.csv", "a.mp4", "b.mp4")
    Path("r").mkdir()
    for name in ("a.json", "index.html"):
        Path("r", name).write_text("mine")
    for _ in range(2):
        run = summarize("labels.csv", "--out", "r")
        assert (run.exit_code, Path("r/a.json").read_text(), Path("r/index.html").read_text()) == (1, "mine", "mine")
        assert "a.json: kept, as touchline did not write it" in run.stderr
        assert {"a.html", "b.html", "b.json"} <= set(written())


def test_an_edited_result_can_be_exported_with_its_own_events(summarize):
    short_match().save("r/final.json")
    before = Path("r/final.json").read_bytes()
    run = summarize("r/final.json", "--out", "r", "--format", "json,txt")
    assert (run.exit_code, Path("r/final.json").read_bytes()) == (0, before)
    assert "A goal." in Path("r/final.txt").read_text()


def test_a_full_disk_stops_the_batch_with_nothing_half_written(summarize, written, monkeypatch):
    def fill_disk(timeline, path):
        path.write_text("WEBVTT")
        raise OSError(errno.ENOSPC, "No space left on device")

    labels("labels.csv", "a.mp4", "b.mp4")
    arguments = ("labels.csv", "--out", "r", "--format", "json,vtt")
    with monkeypatch.context() as patch:
        patch.setattr(vtt, "write", fill_disk)
        run = summarize(*arguments)
    assert (run.exit_code, written(), run.stderr.count("\n")) == (1, ["a.json"], 1)
    with Path("r/.touchline.jsonl").open("a") as ledger:
        ledger.write('{"format": 1, "fi')
    Path(f"r/.touchline-{'0' * 32}.vtt").write_text("WEB")
    os.utime(f"r/.touchline-{'0' * 32}.vtt", (0, 0))
    assert summarize(*arguments).exit_code == 0
    assert written() == ["a.json", "a.vtt", "b.json", "b.vtt", "index.csv", "index.html"]


def test_a_film_that_is_being_cut_into_the_same_folder_is_left_alone(summarize):
    labels("labels.csv", "a.mp4")
    with replacing(Path("r/best.mp4")) as draft:
        draft.write_text("film")
        assert summarize("labels.csv", "--out", "r").exit_code == 0
    assert Path("r/best.mp4").read_text() == "film"


@pytest.mark.parametrize(
    ("named", "expected"),
    [
        (["clips/a.mp4", "clips/b.mp4"], ["a", "b"]),
        (["1.mp4", "1.mkv"], ["1.mkv", "1.mp4"]),
        (["a/1.mp4", "b/1.mp4", "a/1.mkv"], ["1.mkv", "a/1", "b/1"]),
        (["a/Final.mp4", "b/final.mp4"], ["a/Final", "b/final"]),
        (["a/\xe9.mp4", "b/e\u0301.mp4"], ["a/\xe9", "b/e\u0301"]),
        (["1.mp4", "1.spotting.mp4"], ["1", "1.spotting.mp4"]),
    ],
)
def test_videos_never_share_an_output(summarize, written, named, expected):
    labels("labels.csv", *named)
    assert summarize("labels.csv", "--out", "r", "--format", "json").exit_code == 0
    assert [file.removesuffix(".json") for file in written() if file.endswith(".json")] == expected


def test_names_too_alike_or_too_long_still_get_outputs_of_their_own(summarize):
    labels("labels.csv", "x/a/1.mp4", "y/a/1.mp4", "x/a/1.MP4", "é" * 125 + ".mp4", "index.mp4")
    assert summarize("labels.csv", "--out", "r").exit_code == 0
    assert len(list(Path("r").rglob("*.json"))) == 5
    assert load("r/index.json").video == "index.mp4"
    assert 'href="index.html"' in Path("r/index-of-results.html").read_text(encoding="utf-8")


def test_a_video_keeps_its_name_when_a_namesake_comes(summarize):
    labels("labels.csv", "1.mp4")
    summarize("labels.csv", "--out", "r")
    labels("labels.csv", "1.avi", "1.mp4")
    summarize("labels.csv", "--out", "r")
    assert {path.name: load(path).video for path in Path("r").glob("*.json")} == {
        "1.json": "1.mp4",
        "1.avi.json": "1.avi",
    }


def test_a_namesake_in_a_later_run_replaces_nothing_but_a_moved_video_keeps_its_results(summarize, videos):
    videos("a/1.mp4", "b/1.mp4")
    summarize("a", "--out", "r")
    summarize("b", "--out", "r")
    shutil.move("a", "moved")
    summarize("moved", "--out", "r")
    folders = {path.name: Path(load(path).source.path).parent.name for path in Path("r").glob("*.json")}
    assert folders == {"1.json": "moved", "1.mp4.json": "b"}


def test_results_inside_a_folder_of_label_files_are_not_inputs(summarize, written):
    labels("season/may/labels.csv", "a.mp4")
    Path("season/fixtures.csv").write_text("home,away\nx,y\n")
    for _ in range(2):
        assert summarize("season", "--out", "season/r", "--format", "csv").exit_code == 0
        assert written("season/r") == ["index.csv", "index.html", "may/a.csv"]


def test_the_index_lists_every_video_of_the_folder_as_text(summarize):
    labels("labels.csv", HOSTILE)
    short_match().save("final.json")
    summarize("labels.csv", "--out", "r")
    summarize("final.json", "--out", "r")
    with Path("r/index.csv").open(encoding="utf-8", newline="") as file:
        hostile, final = csv.DictReader(file)
    assert (hostile["video"], hostile["duration"]) == (f"'{HOSTILE}", "12.000")
    assert (final["goals"], final["key_moments"], final["report"]) == ("1", "goal at 0:17", "final.html")
    page = Path("r/index.html").read_text(encoding="utf-8")
    assert 'href="final.html"' in page
    assert '<b>"é' not in page


@pytest.mark.parametrize("beside", [False, True])
def test_the_halves_of_several_soccernet_matches_stay_apart(summarize, beside):
    shot = {"position": "9000", "label": "Public", "replay": "real-time", "change_type": "abrupt"}
    files = [Path("league", match, "Labels-cameras.json") for match in ("x - y", "y - z")]
    for file in files:
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps({"annotations": [{**shot, "gameTime": f"{half} - 00:09"} for half in (1, 2)]}))
        for half in "12" if beside else "":
            file.with_name(f"{half}_224p.mkv").touch()
    assert summarize(*map(str, files), "--out", "r", "--format", "txt,soccernet").exit_code == 0
    assert len(list(Path("r").rglob("*.txt"))) == 4
    assert sorted(path.parent.name for path in Path("r").rglob("results_spotting.json")) == ["x - y", "y - z"]


def test_soccernets_file_for_a_match_holds_the_goals_of_both_halves(summarize):
    for half in "12":
        short_match(f"{half}_720p.mkv").save(f"{half}.json")
    summarize("1.json", "2.json", "--out", "r", "--format", "soccernet")
    predictions = json.loads(Path("r/results_spotting.json").read_text())["predictions"]
    assert [(goal["half"], goal["position"]) for goal in predictions] == [("1", "17500"), ("2", "17500")]


def test_a_format_can_be_named_by_its_suffix(summarize, written):
    labels("labels.csv", "final.mp4")
    assert summarize("labels.csv", "--out", "r", "--format", "xml,sportscode,.VTT,ffmeta").exit_code == 0
    assert written() == ["final.ffmeta", "final.vtt", "final.xml"]
