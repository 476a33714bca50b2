import csv
import os
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner
from rendering import numbered, save_clip

import touchline
from touchline import Settings
from touchline.cli import main
from touchline.features import FEATURES, sampling
from touchline.learning import cache, measuring

PLUGIN = "import touchline\n\n@touchline.feature\ndef answer(glance):\n    return {}\n"


def rows_of(path):
    with path.open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture
def decoded(monkeypatch, tmp_path):
    """Starts with an empty cache, and tells how many entries have been written since it was last asked."""
    monkeypatch.setenv("TOUCHLINE_CACHE", str(tmp_path / "cache"))
    written, put = [], cache.Cache.put
    monkeypatch.setattr("touchline.learning.cache.Cache.put", lambda *given: written.append(put(*given)))
    return lambda: len([written.pop() for _ in list(written)])


def test_each_sampled_frame_has_a_row_with_its_label_features_and_grades(run, matches, tmp_path):
    assert run("features", matches / "labels.csv", "--out", tmp_path / "f.csv").exit_code == 0
    rows = [row for row in rows_of(tmp_path / "f.csv") if row["match"] == "noon"]
    np.testing.assert_allclose([float(row["time"]) for row in rows], np.arange(0, 5, 0.5), atol=0.04)
    assert [row["scene"] for row in rows] == ["midfield"] * 4 + ["close_up"] * 4 + ["crowd"] * 2
    assert [row["time"] for row in rows if row["clear"] == "False"] == ["2.0", "4.0"]
    for name in ("grass_share", "wide_angle"):
        assert float(rows[1][name]) > 0.5 > float(rows[-1][name])


def test_parquet_csv_and_the_data_frame_agree(run, matches, tmp_path):
    frame = touchline.feature_table(matches / "labels.csv", jobs=1)
    for name, read in (("f.parquet", pd.read_parquet), ("f.csv", pd.read_csv)):
        run("features", matches / "labels.csv", "--out", tmp_path / name)
        pd.testing.assert_frame_equal(read(tmp_path / name), frame, check_dtype=False)


def test_proposals_are_no_labels(relabelled):
    labels = relabelled((",match", ",match,status"), ("no,noon", "no,noon,proposed"))
    frame = touchline.feature_table(labels, jobs=1)
    assert frame.scene.isna().tolist() == (frame.match == "noon").tolist()


def test_a_still_has_no_time_and_no_motion(sorted_images):
    frame = touchline.feature_table(sorted_images, jobs=1)
    assert frame.scene.value_counts().to_dict() == {"far": 12, "near": 12}
    assert frame[["time", "pan_speed"]].isna().all(axis=None)


def test_a_name_that_looks_like_a_formula_stays_text(run, matches, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(matches / "noon.mp4", "=1+1.mp4")
    run("features", "=1+1.mp4", "--out", "f.csv")
    assert rows_of(tmp_path / "f.csv")[0]["file"] == "'=1+1.mp4"


@pytest.mark.parametrize("jobs", [1, 2])
def test_each_bad_file_is_named_once_and_the_table_holds_the_rest(matches, tmp_path, monkeypatch, decoded, jobs):
    monkeypatch.setattr(measuring, "SMALL_FILE", 0)
    monkeypatch.chdir(tmp_path)
    for name in ("text.mp4", "text.jpg", "text.csv"):
        (tmp_path / name).write_text("words")
    (tmp_path / "empty").mkdir()
    bad = ["text.csv", "empty", "gone.mp4", "text.mp4", "text.jpg"]
    good = [str(matches / "dawn.mp4"), str(matches / "noon.mp4")]
    done = CliRunner().invoke(main, ["features", good[0], *bad, good[1], "--out", "some.csv", "--jobs", str(jobs)])
    assert done.exit_code == 1
    assert [Path(line.split(": ")[1]).name for line in done.stderr.splitlines()] == bad
    assert CliRunner().invoke(main, ["features", *good, "--out", "good.csv"]).exit_code == 0
    assert rows_of(tmp_path / "some.csv") == rows_of(tmp_path / "good.csv")


def test_a_labelled_video_that_is_missing_or_too_short_is_left_out(run, relabelled, tmp_path):
    labels = relabelled(("dawn.mp4", "gone.mp4"), ("noon.mp4,4,5", "noon.mp4,4,50"))
    done = run("features", labels, "--out", tmp_path / "f.csv")
    missing, short = done.stderr.splitlines()
    assert done.exit_code == 1
    assert "gone.mp4: no such file" in missing and "row 7: ends at 50 s" in short
    rows = rows_of(tmp_path / "f.csv")
    assert [(row["match"], row["scene"]) for row in rows[::4]] == [
        ("dusk", scene) for scene in ("midfield", "close_up", "crowd")
    ]


def test_with_no_usable_file_no_table_is_written(run, tmp_path):
    done = run("features", tmp_path / "gone.mp4", "--out", tmp_path / "f.csv")
    assert (done.exit_code, done.stderr.splitlines()[-1]) == (1, "Error: none of the files can be used")
    assert not (tmp_path / "f.csv").exists()


def test_from_python_a_bad_file_is_an_error(matches, tmp_path):
    (tmp_path / "text.mp4").write_text("words")
    with pytest.raises(touchline.TouchlineError, match=r"text\.mp4"):
        touchline.feature_table([matches / "noon.mp4", tmp_path / "text.mp4"], jobs=1)


def test_the_label_file_is_never_overwritten(run, relabelled):
    labels = relabelled()
    before = labels.read_bytes()
    assert run("features", labels, "--out", labels).exit_code == 2
    assert labels.read_bytes() == before


def test_a_second_run_decodes_nothing_even_for_a_moved_file_or_corrected_labels(decoded, matches, relabelled, tmp_path):
    first = touchline.feature_table(matches / "labels.csv", jobs=1)
    assert decoded()
    pd.testing.assert_frame_equal(touchline.feature_table(matches / "labels.csv", jobs=1), first)
    assert "bench" in set(touchline.feature_table(relabelled(("crowd", "bench")), jobs=1).scene)
    touchline.feature_table(shutil.copy(matches / "noon.mp4", tmp_path / "moved.mp4"), jobs=1)
    assert not decoded()


def test_a_file_with_new_content_is_measured_again(tmp_path):
    for count in (25, 50):
        video = save_clip(tmp_path / "clip.mp4", numbered(count))
        assert len(touchline.feature_table(video, jobs=1)) == count / 25 * 2


def test_an_edited_plugin_is_measured_again_and_nothing_else_is(run, matches, tmp_path, monkeypatch):
    asked, measure = [], measuring._do
    monkeypatch.setattr("touchline.learning.measuring._do", lambda jobs: asked.append(jobs[0][0]) or measure(jobs))
    for value in (1, 2):
        (tmp_path / "mine.py").write_text(PLUGIN.format(value))
        run("features", matches / "noon.mp4", "--plugin", tmp_path / "mine.py", "--out", tmp_path / "f.csv")
        assert {row["answer"] for row in rows_of(tmp_path / "f.csv")} == {f"{value}.0"}
    assert asked[-1].features == ("answer",)


def test_a_changed_sampler_is_measured_again(matches, monkeypatch):
    settings = Settings(features=["colour_change"])
    assert touchline.feature_table(matches / "noon.mp4", settings=settings, jobs=1).colour_change.notna().all()
    monkeypatch.setattr(sampling, "GAP", (0.07, 0.01))  # No second picture is near enough.
    assert touchline.feature_table(matches / "noon.mp4", settings=settings, jobs=1).colour_change.isna().all()


def test_a_new_version_of_a_feature_is_measured_again(decoded, matches):
    for version, again in ((1, True), (1, False), (2, True)):
        touchline.feature(version=version)(FEATURES["grass_share"].function)
        touchline.feature_table(matches / "noon.mp4", settings=Settings(features=["grass_share"]), jobs=1)
        assert bool(decoded()) == again


def test_features_from_a_file_and_from_a_notebook_run_in_workers(matches, tmp_path, monkeypatch):
    monkeypatch.setattr(measuring, "SMALL_FILE", 0)
    (tmp_path / "mine.py").write_text("import os\n" + PLUGIN.format("os.getpid()"))
    touchline.features.plugins.load([tmp_path / "mine.py"])
    exec("import os\n" + PLUGIN.replace("answer", "typed").format("os.getpid()"), {"__name__": "__main__"})
    frame = touchline.feature_table(matches, settings=Settings(features=["answer", "typed"]), jobs=2)
    assert frame.answer.equals(frame.typed)
    assert os.getpid() not in set(frame.answer)


def test_workers_never_answer_with_code_that_this_process_has_changed(matches, monkeypatch):
    monkeypatch.setattr(measuring, "SMALL_FILE", 0)
    monkeypatch.setattr(sampling, "GAP", (0.07, 0.02))
    frame = touchline.feature_table(matches, settings=Settings(features=["colour_change"]), jobs=2)
    assert frame.colour_change.isna().all()
