import json
import subprocess
import sys
from dataclasses import replace

import cv2
import numpy as np
import pytest
from rendering import shot
from shared_data import SHARED, needs_shared

import touchline
from touchline import Scene, Timeline
from touchline.learning import evaluation
from touchline.learning.scores import Hits, Score

LABELS = """video,start,end,scene,transition,replay,match,status
{0},0,2,midfield,start,no,noon,
{0},2,4,close_up,cut,yes,noon,
{0},4,5,crowd,cut,no,noon,{1}
"""
# Right until 3 s, where it sees a cut that is none, and it misses the one at 4 s.
ANSWER = Timeline(
    "noon.mp4",
    5,
    (
        Scene(0, 2.04, "midfield", "start"),
        Scene(2.04, 2.95, "close_up", replay=True),
        Scene(2.95, 5, "bench", confidence=0.8),
    ),
)


@pytest.fixture
def labels(matches, tmp_path, monkeypatch):
    monkeypatch.setattr(evaluation, "summarize", lambda *_, **__: ANSWER)

    def make(last="confirmed"):
        (tmp_path / "labels.csv").write_text(LABELS.format(matches / "noon.mp4", last))
        return tmp_path / "labels.csv"

    return make


def test_accuracy_recall_and_confusion_are_those_worked_out_by_hand():
    score = Score.of(["crowd", "crowd", "crowd", "midfield"], ["crowd", "crowd", "tunnel", "midfield"])
    assert (score.accuracy, score.recall) == (3 / 4, {"midfield": 1, "crowd": 2 / 3})
    assert str(score).splitlines() == [
        "accuracy 0.750, mean recall 0.833",
        "label \\ answer  recall  midfield  crowd  tunnel",
        "midfield         1.000         1      0       0",
        "crowd            0.667         0      2       1",
    ]


def test_scenes_boundaries_and_replays_are_scored_clear_of_the_labelled_boundaries(labels):
    found = touchline.evaluate(labels(), jobs=1)
    assert found.videos.recall == pytest.approx({"midfield": 1, "close_up": 0.5, "crowd": 0}, abs=0.03)
    assert found.boundaries == Hits(right=1, reported=2, wanted=2)
    assert found.replays.f1 == pytest.approx(2 / 3, abs=0.03)
    assert {(each.label, each.answer) for each in found.mistakes} == {("close_up", "bench"), ("crowd", "bench")}


def test_proposals_are_not_scored(labels):
    found = touchline.evaluate(labels("proposed"), jobs=1)
    assert list(found.videos.recall) == ["midfield", "close_up"]
    assert found.boundaries == Hits(right=1, reported=2, wanted=1)


@needs_shared
def test_the_figures_are_those_of_the_outside_scorer(labels, tmp_path):
    found = touchline.evaluate(labels(), jobs=1)
    ANSWER.save(tmp_path / "noon.json")
    theirs = json.loads(subprocess.check_output([sys.executable, SHARED / "score.py", "videos", labels(), tmp_path]))
    ours = (found.videos.count, found.videos.accuracy, found.boundaries.f1, found.replays.f1)
    wanted = (theirs["samples"], theirs["scene"]["accuracy"], theirs["boundary"]["f1"], theirs["replay"]["f1"])
    assert ours == pytest.approx(wanted, abs=1e-3)


def test_it_says_when_the_model_was_trained_on_the_match(run, labels, tmp_path):
    assert "Warning" not in run("evaluate", labels()).stdout
    replace(touchline.load_model(), trained_on=("noon", "other")).save(tmp_path / "m.yaml")
    assert "trained on 1 of the 1 match (noon)" in run("evaluate", labels(), "--model", tmp_path / "m.yaml").stdout


def test_the_real_pipeline_is_what_is_scored(matches):
    found = touchline.evaluate(matches / "labels.csv", jobs=1)
    assert found.boundaries == Hits(6, 6, 6)
    assert found.videos.recall["midfield"] == 1


def test_the_sheet_shows_the_frames_that_were_got_wrong(run, labels, tmp_path):
    run("evaluate", labels(), "--mistakes", tmp_path / "worst.png")
    sheet = cv2.imread(str(tmp_path / "worst.png"))
    for tile, scene in zip(np.hsplit(sheet, 2), ("close_up", "crowd"), strict=True):
        assert (
            max(cv2.matchTemplate(tile, picture, cv2.TM_CCOEFF_NORMED).max() for picture in shot(scene)[10:45]) > 0.95
        )


def test_a_class_that_the_model_lacks_is_named(sorted_images):
    found = touchline.evaluate(sorted_images, jobs=1)
    assert (found.stills.count, found.stills.accuracy) == (24, 0)
    assert "the model has no class far, near" in found.warnings[0]
