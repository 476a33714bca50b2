"""`touchline highlights`, run as a user runs it."""

import json
import signal

import av
import opentimelineio
import pytest
from click.testing import CliRunner
from rendering import RATE, SAMPLE, number_of, numbered, save_clip

from touchline.cli import main
from touchline.video.encoding import Encoder


def run(*arguments):
    return CliRunner().invoke(main, ["highlights", *map(str, arguments)])


def half(folder, name, first, *events):
    """An eight-second video, and a result for it as a user might have edited it."""
    save_clip(folder / f"{name}.mp4", numbered(8 * RATE, (96, 64), first))
    result = {
        "format": 1,
        "video": f"{name}.mp4",
        "duration": 8,
        "summary": "",
        "scenes": [{"start": 0, "end": 8, "scene": "midfield", "transition": "start", "replay": False}],
        "events": [dict(zip(("start", "end", "kind", "importance"), event, strict=True)) for event in events],
    }
    (folder / f"{name}.json").write_text(json.dumps(result))
    return folder / f"{name}.json"


@pytest.fixture
def halves(tmp_path):
    return (
        half(tmp_path, "one", 0, (1, 2, "foul", 0.1), (5, 6, "goal", 0.8)),
        half(tmp_path, "two", 1000, (2, 4, "goal", 0.9)),
    )


def test_the_most_important_events_of_both_halves_that_fit_make_one_film_in_match_order(halves, tmp_path):
    result = run(*halves, "--out", tmp_path / "best.mp4", "--minutes", 0.05)
    assert result.stdout.splitlines()[:2] == [
        "0:00  goal, from one.mp4 0:05-0:06",
        "0:01  goal, from two.mp4 0:02-0:04",
    ]
    with av.open(tmp_path / "best.mp4") as film:
        numbers = [number_of(frame.to_ndarray(format="bgr24")) for frame in film.decode(video=0)]
    assert numbers == [*range(125, 150), *range(1050, 1100)]


def test_the_same_cut_can_go_to_an_editor(halves, tmp_path):
    assert run(*halves, "--out", tmp_path / "best.otio").exit_code == 0
    clips = opentimelineio.adapters.read_from_file(str(tmp_path / "best.otio")).video_tracks()[0].find_clips()
    assert [clip.source_range.start_time.to_seconds() for clip in clips] == [1, 5, 2]


def test_a_results_video_is_never_overwritten(halves, tmp_path):
    before = (tmp_path / "one.mp4").read_bytes()
    result = run(*halves, "--out", tmp_path / "one.mp4", "--minutes", 0.03)
    assert (result.exit_code, (tmp_path / "one.mp4").read_bytes()) == (1, before)
    assert "is one of the inputs" in result.stderr


def test_no_events_or_no_video_is_one_line_and_no_film(halves, tmp_path):
    (tmp_path / "two.mp4").unlink()
    for source, cause in ((half(tmp_path, "dull", 0), "no event"), (halves[1], "two.mp4: no such file")):
        result = run(source, "--out", tmp_path / "best.mp4")
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert cause in result.stderr
    assert not (tmp_path / "best.mp4").exists()


@pytest.mark.parametrize("wrong", [("--out", "a.avi"), *(("--out", "a.mp4", "--minutes", n) for n in ("0", "nan"))])
def test_a_wrong_call_exits_with_2(wrong):
    assert run(SAMPLE, *wrong).exit_code == 2


def test_a_bad_input_gets_a_line_and_the_film_is_cut_from_the_others(halves, tmp_path):
    (tmp_path / "empty.mp4").touch()
    result = run(tmp_path / "empty.mp4", halves[1], "--out", tmp_path / "best.mp4")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (1, "0:00  goal, from two.mp4 0:02-0:04")
    assert "empty.mp4: the file is empty" in result.stderr
    assert (tmp_path / "best.mp4").exists()


def test_a_kill_leaves_no_half_written_film(halves, tmp_path, monkeypatch):
    def killed(encoder):
        assert list(tmp_path.glob("films/.*")) and callable(signal.getsignal(signal.SIGTERM))
        signal.raise_signal(signal.SIGTERM)

    monkeypatch.setattr(Encoder, "finish", killed)
    result = run(*halves, "--out", tmp_path / "films" / "best.mp4")
    assert (result.exit_code, result.stderr.strip(), list(tmp_path.glob("films/*"))) == (1, "Aborted!", [])
