import sys

import pytest

from touchline import Settings, TouchlineError
from touchline.features import FEATURES, plugins

SOURCE = "import touchline\n\n@touchline.feature\ndef {}(glance):\n    return 1\n"


def test_an_installed_package_offers_its_features(tmp_path):
    (tmp_path / "kit_features.py").write_text(SOURCE.format("stripes"))
    (record := tmp_path / "kit_features-1.0.dist-info").mkdir()
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: kit-features\nVersion: 1.0\n")
    (record / "entry_points.txt").write_text("[touchline.features]\nkits = kit_features\n")
    sys.path.append(str(tmp_path))
    assert Settings(features=["kit_features"]).chosen() == ["stripes"]


def test_a_feature_that_was_taken_out_of_its_file_is_gone(tmp_path):
    for name in ("first", "second"):
        (tmp_path / "mine.py").write_text(SOURCE.format(name))
        plugins.load([tmp_path / "mine.py"])
    assert {"first", "second"} & set(FEATURES) == {"second"}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (None, "cannot be read"),
        ("def (", "SyntaxError.*line 1"),
        (SOURCE.format("half_loaded") + "1 / 0", "line 6: cannot be loaded: ZeroDivisionError"),
        (SOURCE.format("grass_share"), "grass_share exists already"),
    ],
)
def test_a_faulty_file_is_named_and_leaves_no_feature(tmp_path, source, message):
    before = dict(FEATURES)
    if source:
        (tmp_path / "mine.py").write_text(source)
    with pytest.raises(TouchlineError, match=rf"mine\.py: .*{message}"):
        plugins.load([tmp_path / "mine.py"])
    assert before == FEATURES


@pytest.mark.parametrize(("value", "message"), [("1 / 0", "ZeroDivisionError"), ("float('inf')", "infinity")])
def test_a_feature_that_fails_is_named(run, sorted_images, tmp_path, value, message):
    (tmp_path / "mine.py").write_text(SOURCE.format("faulty").replace("return 1", f"return {value}"))
    result = run("train", sorted_images, "--plugin", tmp_path / "mine.py", "--out", tmp_path / "m.yaml")
    (line,) = result.stderr.splitlines()
    assert "faulty" in line
    assert message in line
