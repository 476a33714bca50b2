"""What release 0.1.0 wrote must open, and mean the same, in every later one.

That release made all of `format_1/`, answers included. Never write those files again: a new format gets a new folder.
The model's scenes were learnt on the sample, with detectors that read every profile, and its other rules are the
default's, cut down. The two rule bases were learnt on random numbers.
"""

import json
import shutil
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import av
import cv2
import pytest
from click.testing import CliRunner
from rendering import RATE, SAMPLE

import touchline
from fuzzyrules import RuleBase, yamlfile
from touchline.cli import main
from touchline.formats.labels import read_labels

STORED = Path(__file__).with_name("format_1")
RESULT = STORED / "results" / "sample.json"
ANSWERS = json.loads((STORED / "answers.json").read_text("utf-8"))


def holds(whole, part):
    """Whether `whole` has all that `part` has. A later release may add keys."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def save_stills(folder):
    """A frame of the sample every four seconds."""
    with av.open(SAMPLE) as video:
        for number, frame in enumerate(islice(video.decode(video=0), RATE, None, 4 * RATE)):
            cv2.imwrite(str(folder / f"{number}.png"), frame.to_ndarray(format="bgr24"))
    return sorted(folder.glob("*.png"))


def test_a_model_opens_whole():
    assert holds(touchline.load_model(STORED / "model.yaml").to_dict(), yamlfile.read(STORED / "model.yaml"))


def test_a_model_grades_and_names_stills_as_it_did(tmp_path):
    model, stills = touchline.load_model(STORED / "model.yaml"), save_stills(tmp_path)
    table = touchline.feature_table(stills, model=model, jobs=1)
    for name, grades in ANSWERS["grades"].items():
        assert table[name].tolist() == pytest.approx(grades, abs=0.01), name
    verdicts = [touchline.classify(still, model=model) for still in stills]
    assert [verdict.scene for verdict in verdicts] == ANSWERS["scenes"]
    assert [verdict.confidence for verdict in verdicts] == pytest.approx(ANSWERS["confidences"], abs=0.02)


def test_a_model_finds_the_scenes_that_it_did():
    now, then = touchline.summarize(SAMPLE, model=STORED / "model.yaml").scenes, touchline.load(RESULT).scenes
    assert [(s.scene, s.transition, s.replay) for s in now] == [(s.scene, s.transition, s.replay) for s in then]
    for new, old in zip(now, then, strict=True):
        # Within a shot, the time of a change depends on which frames are looked at.
        assert new.start == pytest.approx(old.start, abs={"cut": 0.02, "none": 1.0}.get(old.transition, 0.3))


def test_a_result_opens_whole():
    stored = json.loads(RESULT.read_text("utf-8"))
    assert stored.pop("format") == 1
    assert holds(json.loads(json.dumps(asdict(touchline.load(RESULT)), default=str)), stored)


def test_labels_open_whole():
    labels = read_labels(STORED / "labels.csv")
    assert [(row.start, row.end, row.scene, row.transition, row.replay, row.status) for row in labels] == [
        (0, 2.4, "graphic", "start", "no", "confirmed"),
        (2.4, 7, "midfield", "dissolve", "no", "confirmed"),
        (7, 12.6, "goal_area", "none", "no", "confirmed"),
        (12.6, 15.4, "medium", "cut", "no", "confirmed"),
        (15.4, 18.2, "close_up", "cut", "no", "confirmed"),
        (18.2, 20.8, "crowd", "cut", "no", "confirmed"),
        (20.8, 27.2, "goal_area", "logo", "yes", "confirmed"),
        (27.2, 32, "midfield", "logo", "no", "proposed"),
    ]
    assert {(row.video, row.match) for row in labels} == {(STORED.resolve() / "sample.mp4", "Málaga")}
    assert (labels[3].extra["note"], labels[-1].confidence) == ('a "dive", perhaps', 0.75)


def test_a_folder_of_results_still_knows_its_own_files_from_edited_ones(tmp_path):
    results, video = shutil.copytree(STORED / "results", tmp_path / "results"), shutil.copy(SAMPLE, tmp_path)
    (results / "sample.vtt").write_text("mine")
    done = CliRunner().invoke(main, ["summarize", video, "--skim", "--out", str(results), "--format", "json,vtt"])
    assert done.exit_code == 0
    assert touchline.load(results / "sample.json").precision  # The skim took the old result's place.
    assert "sample.vtt: kept, as it was edited" in done.stderr
    assert (results / "sample.vtt").read_text() == "mine"


def test_a_folder_of_results_keeps_its_videos_in_the_index(tmp_path):
    results = shutil.copytree(STORED / "results", tmp_path / "results")
    (tmp_path / "new.csv").write_text("video,start,end,scene\nnew.mp4,0,9,midfield\n")
    assert CliRunner().invoke(main, ["summarize", str(tmp_path / "new.csv"), "--out", str(results)]).exit_code == 0
    assert "incident at 0:10" in (results / "index.csv").read_text("utf-8")


@pytest.mark.parametrize("name", ["classifier.yaml", "regressor.yaml"])
def test_a_rule_base_opens_whole(name):
    assert holds(RuleBase.load(STORED / name).to_dict(), yamlfile.read(STORED / name))


def test_rule_bases_answer_as_they_did():
    odds = RuleBase.load(STORED / "classifier.yaml").predict_proba(ANSWERS["weather"])
    assert odds[:, 0].tolist() == pytest.approx(ANSWERS["play"], abs=1e-6)
    amounts = RuleBase.load(STORED / "regressor.yaml").predict(ANSWERS["weather"])
    assert amounts.tolist() == pytest.approx(ANSWERS["amounts"], abs=1e-6)
