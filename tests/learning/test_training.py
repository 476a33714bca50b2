import json
import shutil
from dataclasses import replace

import pytest
from rendering import SAMPLE

import touchline
from fuzzyrules.sets import IntervalSet
from touchline import Settings, TouchlineError
from touchline.features import FEATURES
from touchline.formats.labels import Label
from touchline.learning import recipe
from touchline.timeline import SCENES

QUICK = Settings(start="scratch", folds=0)
PLUGIN = """
import touchline

@touchline.feature
def greenness(glance):
    return glance.picture[..., 1].mean() - glance.picture.mean()
"""


def test_images_in_classes_of_ones_own_make_a_model_of_just_those(run, sorted_images, tmp_path):
    result = run("train", sorted_images, "--out", tmp_path / "m.yaml", "--folds", 2)
    assert "from scratch, as the labels have classes of their own, on 24 frames of 3 matches" in result.stdout
    assert "Split by match, 24 frames one by one: accuracy 1.000" in result.stdout
    model = touchline.load_model(tmp_path / "m.yaml")
    assert (model.classes, model.trained_on) == (["far", "near"], ("dawn", "dusk", "noon"))
    assert model.boundaries == touchline.load_model().boundaries
    scenes = touchline.summarize(SAMPLE, model=model).scenes
    assert not any(each.replay for each in scenes)
    assert [next(each.scene for each in scenes if time < each.end) for time in (17, 30)] == ["near", "far"]


def test_the_score_is_of_matches_that_were_held_out(relabelled):
    """Each match has a class of its own, which only a model that saw the match could name."""
    labels = relabelled(
        *(
            (f"{scene},{kind},no,{match}", f"at_{match},{kind},no,{match}")
            for match in ("dawn", "noon", "dusk")
            for scene, kind in (("midfield", "start"), ("close_up", "cut"), ("crowd", "cut"))
        )
    )
    assert touchline.train(labels, settings=Settings(features=["colour"]), jobs=1).score.accuracy == 0


def test_the_order_of_the_labels_does_not_change_the_model(matches, sorted_images):
    labels = [matches / "labels.csv", sorted_images]
    first, second = (touchline.train(each, settings=QUICK, jobs=1).model for each in (labels, labels[::-1]))
    assert first.digest == second.digest


@pytest.mark.parametrize(("learner", "interval"), [("type1", False), ("type2", True)])
def test_the_learner_decides_the_type_of_the_sets(matches, learner, interval):
    training = touchline.train(matches / "labels.csv", settings=replace(QUICK, learner=learner), jobs=1)
    terms = [term for variable in training.model.scenes.rules.inputs for term in variable.terms.values()]
    assert any(isinstance(term, IntervalSet) for term in terms) == interval
    assert "It will never answer goal_area, medium, bench, graphic, other" in str(training)


def test_corrected_labels_are_learnt_although_the_video_is_cached(matches, relabelled):
    touchline.train(matches / "labels.csv", settings=QUICK, jobs=1)
    model = touchline.train(relabelled(("crowd", "bench")), settings=QUICK, jobs=1).model
    assert model.classes == ["bench", "close_up", "midfield"]


def test_proposals_teach_nothing(relabelled):
    header = (",match", ",match,status")
    proposed = [(f"crowd,cut,no,{match}", f"crowd,cut,no,{match},proposed") for match in ("dawn", "noon", "dusk")]
    assert touchline.train(relabelled(header, *proposed), settings=QUICK, jobs=1).model.classes == [
        "close_up",
        "midfield",
    ]
    with pytest.raises(TouchlineError, match="no scene is confirmed"):
        touchline.train(
            relabelled((",match", ",status"), *((f",{m}\n", ",proposed\n") for m in ("dawn", "noon", "dusk")))
        )


def test_one_match_gets_a_model_and_no_score(run, relabelled, tmp_path):
    result = run("train", relabelled((",dawn", ",noon"), (",dusk", ",noon")), "--out", tmp_path / "m.yaml")
    assert "No score: the labels are of one match" in result.stdout
    assert "accuracy" not in result.stdout
    assert set(touchline.load_model(tmp_path / "m.yaml").classes) == set(SCENES)


def test_soccernets_labels_are_read_beside_their_videos(matches, tmp_path):
    for game in ("dawn", "dusk"):
        (folder := tmp_path / "league" / game).mkdir(parents=True)
        shutil.copy(matches / f"{game}.mp4", folder / "1_224p.mp4")
        shots = [("2000", "Main camera center"), ("4000", "Close-up player or field referee"), ("5000", "Public")]
        fixed = {"gameTime": "1 - 00:00", "change_type": "abrupt", "replay": "real-time"}
        annotations = [{"position": position, "label": camera, **fixed} for position, camera in shots]
        (folder / "Labels-cameras.json").write_text(json.dumps({"annotations": annotations}))
    model = touchline.train(tmp_path / "league", settings=QUICK, jobs=1).model
    assert (model.classes, model.trained_on) == (["close_up", "crowd", "midfield"], ("dawn", "dusk"))


@pytest.mark.parametrize("command", ["train", "evaluate", "features", "compare"])
@pytest.mark.parametrize(
    ("swap", "message"),
    [
        (("noon.mp4", "gone.mp4"), "row 5: {folder}/gone.mp4: no such file"),
        (("noon.mp4,4,5", "noon.mp4,4,50"), "row 7: ends at 50 s, past the end of noon.mp4 at 5.00 s"),
    ],
)
def test_a_bad_row_is_named_and_no_model_is_written(run, relabelled, tmp_path, command, swap, message):
    labels = relabelled(swap)
    out = {"train": ["--out", tmp_path / "m.yaml"], "features": ["--out", tmp_path / "f.csv"]}.get(command, [])
    result = run(command, labels, *out)
    assert (result.exit_code, result.stderr) == (1, f"Error: {labels}: {message.format(folder=tmp_path)}\n")
    assert set(tmp_path.iterdir()) == {labels, *(out[1:] if command == "features" else ())}  # A table of the rest.


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("", "has no rows"),
        ("{0},0,0.1,unsure\n{0},0.1,0.3,crowd", "too short"),
        ("{0},0,2,wide", "only the class wide"),
    ],
)
def test_labels_that_teach_nothing_are_refused(matches, tmp_path, rows, message):
    (tmp_path / "labels.csv").write_text("video,start,end,scene\n" + rows.format(matches / "noon.mp4"))
    with pytest.raises(TouchlineError, match=message):
        touchline.train(tmp_path, jobs=1)


def test_two_files_may_not_label_one_video_differently(matches, relabelled):
    with pytest.raises(TouchlineError, match=r"changed\.csv: row 2: dawn\.mp4 has other labels already"):
        touchline.train([matches / "labels.csv", relabelled(("crowd", "bench"))])


def test_a_model_that_needs_a_plugin_says_so_and_works_with_it(run, sorted_images, tmp_path):
    (plugin := tmp_path / "mine.py").write_text(PLUGIN)
    model = tmp_path / "m.yaml"
    assert (
        "It needs your greenness"
        in run("train", sorted_images, "--plugin", plugin, "--features", "mine", "--out", model).stdout
    )
    assert "accuracy 1.000" in run("evaluate", sorted_images, "--model", model, "--plugin", plugin).stdout
    del FEATURES["greenness"]
    assert "needs the feature 'greenness'" in run("evaluate", sorted_images, "--model", model).stderr


def test_a_feature_of_many_numbers_feeds_the_detectors(sorted_images):
    @touchline.feature(profile=True)
    def channels(glance):
        return glance.picture.mean(axis=(0, 1))

    model = touchline.train(sorted_images, settings=replace(QUICK, features=["channels"]), jobs=1).model
    assert model.scenes.detectors.inputs == {"channels": 3}


@pytest.mark.parametrize(
    ("classes", "count", "settings", "adapts"),
    [
        (SCENES, 3, Settings(), True),
        (SCENES, 100, Settings(), False),
        (SCENES, 100, Settings(start="default"), True),
        (["midfield", "goal_area"], 100, Settings(), True),
        (["midfield", "tunnel"], 3, Settings(), True),
        (["wide", "close_up", "crowd"], 3, Settings(), False),
        (SCENES, 3, Settings(without=["camera"]), False),
    ],
)
def test_labels_that_cannot_make_a_whole_model_adapt_the_default(classes, count, settings, adapts):
    assert (recipe.why_from_scratch(classes, count, settings) is None) == adapts


@pytest.mark.parametrize(("cuts", "games", "enough"), [(200, 20, True), (2000, 2, False), (40, 20, False)])
def test_boundaries_are_learnt_only_from_many_in_many_matches(cuts, games, enough):
    rows = [Label(SAMPLE, number, number + 1, "crowd", match=str(number % games)) for number in range(cuts)]
    assert recipe.teaches_boundaries(rows) == enough
