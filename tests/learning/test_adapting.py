import cv2
from rendering import save_clip, shot, shots

import touchline
from touchline import Settings
from touchline.timeline import SCENES


def on_a_court(picture, turn):
    """The picture with its hues turned, which makes the grass blue or red."""
    hsv = cv2.cvtColor(picture, cv2.COLOR_BGR2HSV)
    hsv[..., 0] = (hsv[..., 0].astype(int) + turn) % 180
    return cv2.cvtColor(hsv, cv2.COLOR_HSV2BGR)


def named(model, scene, folder):
    cv2.imwrite(str(folder / "still.png"), shot(scene)[20])
    return touchline.classify(folder / "still.png", model=model).scene


def test_labels_of_strange_footage_help_on_another_match_of_it(tmp_path):
    lines = ["video,start,end,scene"]
    for turn in (100, 106):
        save_clip(
            tmp_path / f"{turn}.mp4", [on_a_court(each, turn) for each in shots(("midfield", 3), ("goal_area", 2))]
        )
        lines += [f"{turn}.mp4,0,3,midfield", f"{turn}.mp4,3,5,goal_area"]
    (tmp_path / "labels.csv").write_text("\n".join(lines))
    training = touchline.train(tmp_path / "labels.csv", settings=Settings(every=0.2), jobs=1)
    assert training.score.accuracy > training.before.accuracy + 0.3
    assert "only on footage like this" in str(training)


def test_scenes_that_the_labels_lack_are_not_forgotten(matches, tmp_path):
    model = touchline.train(matches / "labels.csv", settings=Settings(folds=0), jobs=1).model
    assert set(model.classes) == set(SCENES)
    assert set(model.trained_on) == {*touchline.load_model().trained_on, "dawn", "noon", "dusk"}
    assert [named(model, scene, tmp_path) for scene in ("goal_area", "graphic")] == ["goal_area", "graphic"]


def test_a_class_of_ones_own_joins_the_default_scenes(relabelled, tmp_path):
    touchline.train(relabelled(("crowd", "terrace")), settings=Settings(folds=0), jobs=1).model.save(
        tmp_path / "m.yaml"
    )
    model = touchline.load_model(tmp_path / "m.yaml")
    assert set(model.classes) == {*SCENES, "terrace"}
    assert [named(model, scene, tmp_path) for scene in ("crowd", "goal_area")] == ["terrace", "goal_area"]
