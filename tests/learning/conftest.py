import sys

import cv2
import pytest
from click.testing import CliRunner
from rendering import save_clip, shot, shots

from touchline.cli import main
from touchline.features import FEATURES, plugins
from touchline.learning import examples

PLAN = (("midfield", 2), ("close_up", 2), ("crowd", 1))
LIGHTS = {"dawn": 0.9, "noon": 1.0, "dusk": 1.1}  # Three matches, which differ in brightness.


@pytest.fixture(autouse=True)
def _only_our_features(monkeypatch):
    """What a test registers or imports is gone after it. Few pictures are drawn, as each one takes time."""
    monkeypatch.setattr(plugins, "_sources", {})
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.setattr(examples, "DRAWN", 10)
    before = dict(FEATURES)
    yield
    FEATURES.clear()
    FEATURES.update(before)


@pytest.fixture(scope="session")
def matches(tmp_path_factory):
    """A folder with a clip of each match, and their labels as `labels.csv`."""
    folder = tmp_path_factory.mktemp("matches")
    lines = ["video,start,end,scene,transition,replay,match"]
    for match, light in LIGHTS.items():
        save_clip(folder / f"{match}.mp4", [cv2.convertScaleAbs(picture, alpha=light) for picture in shots(*PLAN)])
        start = 0
        for scene, seconds in PLAN:
            lines.append(f"{match}.mp4,{start},{start + seconds},{scene},{'cut' if start else 'start'},no,{match}")
            start += seconds
    (folder / "labels.csv").write_text("\n".join(lines) + "\n")
    return folder


@pytest.fixture(scope="session")
def sorted_images(tmp_path_factory):
    """`<class>/<match>/<image>`, in two classes that are not ours."""
    folder = tmp_path_factory.mktemp("images")
    for name, scene in (("far", "midfield"), ("near", "close_up")):
        for match, light in LIGHTS.items():
            (folder / name / match).mkdir(parents=True)
            for number, picture in enumerate(shot(scene)[:40:10]):
                cv2.imwrite(str(folder / name / match / f"{number}.jpg"), cv2.convertScaleAbs(picture, alpha=light))
    return folder


@pytest.fixture
def relabelled(matches, tmp_path):
    """Makes a copy of the matches' labels with some of its text replaced."""

    def make(*swaps, name="changed.csv"):
        text = (matches / "labels.csv").read_text()
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new)
        for match in LIGHTS:
            text = text.replace(f"\n{match}.mp4", f"\n{matches / match}.mp4")
        (tmp_path / name).write_text(text)
        return tmp_path / name

    return make


@pytest.fixture
def run():
    """Runs a command on one core."""
    return lambda *words: CliRunner().invoke(main, [*map(str, words), "--jobs", "1"], catch_exceptions=False)
