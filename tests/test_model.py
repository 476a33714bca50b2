import pytest
from rendering import SAMPLE

import touchline
from fuzzyrules import yamlfile
from touchline.model import DEFAULT, load_model
from touchline.timeline import SCENES


def edited(tmp_path, change):
    data = yamlfile.read(DEFAULT)
    change(data)
    path = tmp_path / "mine.yaml"
    path.write_text(yamlfile.dumps(data), encoding="utf-8")
    return path


def test_the_default_model_is_small_enough_to_read():
    rules = load_model().scenes.rules
    assert sorted(rules.classes) == sorted(SCENES)
    assert len(rules) <= 80
    assert max(len(rule.conditions) for rule in rules) <= 4
    assert len(set(rules.sentences())) == len(rules)


def test_a_saved_model_is_the_same_file_again(tmp_path):
    load_model().save(tmp_path / "copy.yaml")
    assert yamlfile.read(tmp_path / "copy.yaml") == yamlfile.read(DEFAULT)


def test_rules_written_by_hand_decide_the_scenes(tmp_path):
    scenes = {
        "classes": ["green", "not green"],
        "variables": {"grass_share": {"low": {"falling": [0, 0.6]}, "high": {"rising": [0, 0.6]}}},
        "rules": [
            {"if": {"grass_share": "high"}, "then": "green"},
            {"if": {"grass_share": "low"}, "then": "not green"},
        ],
    }
    found = touchline.summarize(SAMPLE, model=edited(tmp_path, lambda data: data.update(scenes=scenes))).scenes
    assert (found[0].scene, found[1].scene) == ("not green", "green")  # A title, then wide play.


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda data: data.update(format=2), "has format 2"),
        (lambda data: data.pop("scenes"), "is not a touchline model"),
        (lambda data: data.pop("boundaries"), "boundaries"),
        (lambda data: data.update(detectors=[1]), "malformed"),
        (lambda data: data["scenes"]["rules"][0].update({"if": {"gras": "low"}}), "gras"),
        (lambda data: data["detectors"]["dugout"]["weights"].update(shirt_red="1"), "needs the feature 'shirt_red'"),
        (lambda data: data["detectors"]["dugout"]["weights"].update(grass_share="nan"), "not a number"),
        (lambda data: data["features"].update(grass_share=7), "version 7 of the feature 'grass_share'"),
    ],
)
def test_a_fault_in_a_model_is_named_with_its_file(tmp_path, change, cause):
    with pytest.raises(touchline.TouchlineError, match=rf"mine\.yaml.*{cause}"):
        load_model(edited(tmp_path, change))
