import numpy as np
import pytest
from rendering import SAMPLE, save_clip, shots

from touchline.errors import TouchlineError
from touchline.formats.labels import Label
from touchline.learning import boundaries_examples
from touchline.learning.boundaries import boundary_examples, learn_boundaries
from touchline.model import load_model
from touchline.scenes.scan import scan
from touchline.video import open_video

SAMPLE_SHOTS = [(0, "start"), (2.4, "dissolve"), (12.6, "cut"), (15.4, "cut"), (18.2, "cut"), (20.8, "logo")]


def labels(video, starts, end):
    ends = [*(start for start, _ in starts[1:]), end]
    return [Label(video, start, end, "midfield", kind) for (start, kind), end in zip(starts, ends, strict=True)]


@pytest.fixture(scope="module")
def clip(tmp_path_factory):
    return save_clip(tmp_path_factory.mktemp("clip") / "a.mp4", shots(("goal_area", 2), ("crowd", 2), ("medium", 2)))


@pytest.fixture
def nothing_rendered(monkeypatch):
    monkeypatch.setattr(boundaries_examples, "MOST_RENDERED", 0)


def test_rules_learnt_from_one_video_find_the_cuts_of_another(clip):
    shipped = load_model().boundaries
    rules = learn_boundaries([boundary_examples(labels(SAMPLE, SAMPLE_SHOTS, 26))], fallback=shipped)
    assert rules.cut is not shipped.cut
    with open_video(clip) as video:
        assert [boundary.time for boundary in scan(video, rules, id, jobs=1).boundaries] == pytest.approx([2, 4])


def test_examples_are_the_same_each_time(clip):
    first, second = (boundary_examples(labels(clip, [(0, "start")], 2)) for _ in range(2))
    assert len(first["cut"])
    assert all(np.array_equal(first[name], second[name]) for name in first)


def test_cuts_outside_the_labelled_rows_are_not_learnt_as_no_cut(clip, nothing_rendered):
    rows = [Label(clip, 0, 1.9, "goal_area", "start"), Label(clip, 4.2, 6, "medium", "none")]
    assert len(boundary_examples(rows)["cut"]) == 0
    assert 0 in boundary_examples([Label(clip, 0, 6, "goal_area", "start")])["cut"][:, -2]


def test_too_few_shots_keep_the_rules_given_or_are_refused(clip, nothing_rendered):
    examples, shipped = [boundary_examples(labels(clip, [(0, "start")], 2))], load_model().boundaries
    assert learn_boundaries(examples, fallback=shipped).cut is shipped.cut
    with pytest.raises(TouchlineError, match="too few shots"):
        learn_boundaries(examples)
