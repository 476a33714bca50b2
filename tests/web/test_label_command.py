import json
import subprocess
import sys
import time
from contextlib import contextmanager
from re import search
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from click.testing import CliRunner
from rendering import save_clip, shots

from touchline.cli import main

fetch = build_opener(ProxyHandler({})).open


@contextmanager
def labeller(*arguments):
    """Runs the command, yields the URL of the video that it opens with, and kills it."""
    command = [sys.executable, "-m", "touchline", "label", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            yield url + "videos/" + search(r'data-first="(\w+)"', fetch(url).read().decode())[1]
        finally:
            process.kill()


def rows_at(url):
    while (answer := json.load(fetch(url)))["progress"] is not None:
        time.sleep(0.05)
    return answer["rows"]


def test_the_model_proposes_and_a_killed_server_loses_nothing(tmp_path):
    done = save_clip(tmp_path / "done.mp4", shots(("crowd", 1)))
    video = save_clip(tmp_path / "new.mp4", shots(("midfield", 2), ("close_up", 2)))
    labels = tmp_path / "labels.csv"
    labels.write_text("video,start,end,scene\ndone.mp4,0,1,crowd\n")

    with labeller(done, video, "--labels", labels) as url:
        rows = rows_at(url)
        assert {2, 4} <= {row["end"] for row in rows}
        assert all(row["proposed"] for row in rows)
        change = json.dumps({"action": "label", "ids": [rows[0]["id"]], "value": "kick_off"}).encode()
        fetch(Request(url, change, {"Content-Type": "application/json"}))

    with labeller(done, video, "--labels", labels) as url:
        first, *rest = rows_at(url)
    assert (first["scene"], first["proposed"], rest) == ("kick_off", False, rows[1:])
    assert labels.read_text().splitlines()[1].startswith("done.mp4,0.000,1.000,crowd,")


@pytest.mark.parametrize("name", ["missing.mp4", "notes.mp4"])
def test_what_is_no_video_is_refused_in_one_line(tmp_path, name):
    (tmp_path / "notes.mp4").write_text("not a video")
    result = CliRunner().invoke(main, ["label", str(tmp_path / name), "--labels", str(tmp_path / "labels.csv")])
    assert result.exit_code == 1
    (line,) = result.stderr.splitlines()
    assert name in line
    assert [path.name for path in tmp_path.iterdir()] == ["notes.mp4"]
