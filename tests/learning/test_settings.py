import pytest

from touchline import Settings, TouchlineError
from touchline.features import FEATURES
from touchline.learning.settings import read_settings, set_of_features

CAMERA = {name for name, feature in FEATURES.items() if feature.family == "camera"}


def test_a_file_sets_the_rate_the_features_and_the_learner(tmp_path):
    (tmp_path / "s.yaml").write_text("every: 2\nfeatures: [camera, grass_share]\nwithout: pan_speed\nlearner: type1\n")
    settings = read_settings(tmp_path / "s.yaml")
    assert (settings.every, settings.learner) == (2, "type1")
    assert set(settings.chosen()) == CAMERA - {"pan_speed"} | {"grass_share"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("evry: 2", "unknown key 'evry': did you mean 'every'"),
        ("every: 0", "every must be a number from"),
        ("every: 0,5", "not '0,5'"),
        ("every: true", "every must be a number"),
        ("every:", "every has no value"),
        ("every:2", "space after the colon"),
        ("every: 1\nevery: 2", "line 2: 'every' is given twice"),
        ("folds: 2.5", "folds must be a whole number"),
        ("features: [camra]", "did you mean 'camera'"),
        ("features: {camera: 1}", "features must be a list"),
        ("features: camera\nwithout: camera", "no feature to measure"),
        ("learner: os.system", "unknown learner"),
        ("format: 2", "has format 2"),
    ],
)
def test_a_fault_is_named(tmp_path, text, message):
    (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(TouchlineError, match=rf"s\.yaml: .*{message}"):
        read_settings(tmp_path / "s.yaml")


def test_options_override_the_file(run, matches, tmp_path):
    (tmp_path / "s.yaml").write_text("every: 1\nfeatures: grass_share")
    words = ("features", matches / "noon.mp4", "--settings", tmp_path / "s.yaml", "--out", tmp_path / "f.csv")
    assert "5 rows of 4 columns" in run(*words).stdout
    assert "2 rows of 4 columns" in run(*words, "--every", 2.5).stdout


@pytest.mark.parametrize("text", ["all,-camera,action", "-camera, action"])
def test_a_set_is_read_from_the_left(text):
    assert set(set_of_features(text, Settings())) == set(FEATURES) - CAMERA | {"action"}
