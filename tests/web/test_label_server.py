import csv
import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from touchline.errors import TouchlineError
from touchline.timeline import Scene, Timeline
from touchline.web.label import store
from touchline.web.label.desk import Desk
from touchline.web.label.server import create_app, listen


class Tab:
    """A page's requests. It knows the rows as they were at its last answer."""

    def __init__(self, video, labels, summarize=None, match=None):
        desk = Desk([video], labels, summarize, match=match)
        self.client = create_app(desk).test_client()
        self.url = f"/videos/{next(iter(desk.videos))}"
        self.look()

    def look(self):
        while (answer := self.client.get(self.url).json).get("progress") is not None:
            time.sleep(0.01)
        self.rows = answer.get("rows")
        return answer

    def edit(self, action, places, value=None, **request):
        ids = [self.rows[place]["id"] for place in places]
        response = self.client.post(self.url, json={"action": action, "ids": ids, "value": value}, **request)
        self.rows = response.json.get("rows", self.rows)
        return response


def column(labels, name):
    with labels.open(newline="", encoding="utf-8") as file:
        return [row[name] for row in csv.DictReader(file)]


def two_scenes(path, progress):
    return Timeline(path.name, 4, (Scene(0, 2, "crowd", "start"), Scene(2, 4, "bench", "logo", replay=True)))


@pytest.fixture
def tab(clip, labels):
    return Tab(clip, labels)


def test_a_change_keeps_other_videos_other_columns_and_the_files_permissions(tab, labels):
    labels.chmod(0o600)
    mode = labels.stat().st_mode
    tab.edit("label", [1], "Goal Area")
    assert labels.read_text().splitlines()[1:4] == [
        'elsewhere.mp4,0.000,9.000,crowd,start,no,other-game,confirmed,,"keep, this"',
        "clip.mp4,0.000,1.000,midfield,start,no,game,proposed,0.900,first",
        "clip.mp4,1.000,2.000,goal_area,cut,no,game,confirmed,,second",
    ]
    assert labels.stat().st_mode == mode


def test_a_merge_keeps_both_notes_and_confirms_nothing_unseen(tab, labels):
    tab.edit("accept", [0])
    tab.edit("merge", [0, 1])
    assert (
        labels.read_text().splitlines()[2] == "clip.mp4,0.000,2.000,midfield,start,no,game,proposed,0.900,first; second"
    )


def test_two_servers_saving_at_once_keep_all_of_each_others_changes(clip, labels):
    rows = (f"clip.mp4,{i / 10},{(i + 1) / 10},medium,proposed" for i in range(40))
    labels.write_text("\n".join(["video,start,end,scene,status", *rows]))
    tabs = [Tab(clip, labels), Tab(clip, labels)]

    def work(first):
        return [tabs[first].edit("label", [i], ("crowd", "bench")[first]).status_code for i in range(first, 40, 2)]

    with ThreadPoolExecutor() as pool:
        assert list(pool.map(work, (0, 1))) == [[200] * 20] * 2
    assert column(labels, "scene") == ["crowd", "bench"] * 20


def test_neither_a_change_nor_an_undo_overwrites_another_servers_work(tab, clip, labels):
    mine = tab.edit("label", [0], "crowd").json
    Tab(clip, labels).edit("label", [0], "bench")
    assert tab.edit("replay", [0], "yes").status_code == 409
    assert tab.edit("restore", [0], mine["removed"]).status_code == 409
    assert column(labels, "scene")[1] == "bench"


def test_an_editors_save_in_the_middle_of_ours_wins(tab, labels, monkeypatch):
    edited = labels.read_text().replace("second", "by hand")
    write = store.write_labels
    monkeypatch.setattr(store, "write_labels", lambda *both: (write(*both), labels.write_text(edited)))
    assert tab.edit("accept", [0]).status_code == 409
    assert labels.read_text() == edited


def test_a_file_broken_by_hand_is_left_alone_until_it_is_mended(tab, labels):
    good = labels.read_text()
    broken = good.replace("2.000,3.000", "2.000,three")
    labels.write_text(broken)
    assert "row 5" in tab.edit("accept", [0]).json["error"]
    assert labels.read_text() == broken
    labels.write_text(good)
    assert tab.edit("accept", [0]).status_code == 200


def test_a_failed_save_changes_nothing_and_can_be_tried_again(tab, labels, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = labels.read_bytes()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        assert tab.edit("accept", [0]).json["error"] == f"{labels}: cannot be written: No space left on device"
    assert labels.read_bytes() == before
    assert tab.edit("accept", [0]).status_code == 200


@pytest.mark.parametrize(
    ("action", "places", "value"),
    [
        ("label", [0], ""),
        ("label", [0], 7),
        ("replay", [0], "maybe"),
        ("transition", [0], "cut"),
        ("split", [1], {"time": 1.0002}),
        ("split", [1], {"time": "soon"}),
        ("move", [0, 1], 2.0),
        ("merge", [0, 2], None),
        ("restore", [1], []),
        ("restore", [1], ["unknown"]),
        ("delete", [0], None),
    ],
)
def test_a_change_that_would_spoil_the_file_is_refused(tab, labels, action, places, value):
    before = labels.read_bytes()
    assert tab.edit(action, places, value).status_code in (400, 409)
    assert labels.read_bytes() == before


def test_proposals_continue_where_a_persons_rows_end(clip, labels):
    labels.write_text("video;start;end;scene;match\nclip.mp4;0;1,5;Medium;game\n")
    Tab(clip, labels, two_scenes, match="another")
    assert labels.read_text().splitlines()[1:] == [
        "clip.mp4,0.000,1.500,medium,start,no,game,confirmed,",
        "clip.mp4,1.500,2.000,crowd,none,no,game,proposed,1.000",
        "clip.mp4,2.000,4.000,bench,logo,yes,game,proposed,1.000",
    ]


def test_proposals_wait_while_the_file_is_broken(clip, tmp_path):
    labels = tmp_path / "new" / "labels.csv"

    def summarize(path, progress):
        labels.write_text("half an edit")
        return two_scenes(path, progress)

    desk = Desk([clip], labels, summarize, match="final")
    (footage,) = desk.videos.values()
    with pytest.raises(TouchlineError, match="has no header"):
        while desk.view(footage)["progress"] is not None:
            time.sleep(0.01)
    assert labels.read_text() == "half an edit"
    labels.write_text("")
    while desk.view(footage)["progress"] is not None:
        time.sleep(0.01)
    assert column(labels, "match") == ["final", "final"]


def test_closing_stops_the_model_and_writes_no_rows(clip, tmp_path):
    started, stopped = Event(), Event()

    def endless(path, progress):
        started.set()
        try:
            while True:
                progress(0)
                time.sleep(0.01)
        finally:
            stopped.set()

    desk = Desk([clip], tmp_path / "new.csv", endless)
    desk.view(desk.first_unfinished())
    assert started.wait(60)
    desk.close()
    assert stopped.is_set()
    assert not (tmp_path / "new.csv").exists()


def test_a_video_that_fails_is_named_and_gets_no_rows(clip, tmp_path):
    clip.write_text("not a video")
    answer = Tab(clip, tmp_path / "new.csv", two_scenes).look()
    assert "clip.mp4" in answer["failure"]
    assert not (tmp_path / "new.csv").exists()


def test_an_unexpected_failure_of_the_model_reaches_the_page(clip, tmp_path):
    answer = Tab(clip, tmp_path / "new.csv", lambda path, progress: 1 / 0).look()
    assert answer["failure"] == "clip.mp4: unexpected ZeroDivisionError: division by zero"


@pytest.mark.parametrize("content", ["file,scene\na.jpg,crowd\n", "name,price\nball,3\n"])
def test_a_file_of_another_kind_is_refused_untouched(clip, labels, content):
    labels.write_text(content)
    with pytest.raises(TouchlineError, match=r"labels\.csv"):
        Desk([clip], labels, two_scenes)
    assert labels.read_text() == content


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "other.example"},
        {"Host": "localhost.other.example"},
        {"Origin": "http://other.example"},
        {"Origin": "http://localhost:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_other_sites_can_neither_read_nor_write(tab, labels, headers):
    before = labels.read_bytes()
    assert tab.edit("accept", [0], headers=headers).status_code == 403
    for path in ("/", tab.url, f"{tab.url}/file"):
        assert tab.client.get(path, headers=headers).status_code == 403
    assert labels.read_bytes() == before


def test_only_the_given_video_is_served_and_only_within_limits(tab, clip):
    (clip.parent / "elsewhere.mp4").write_text("private")
    assert tab.client.get(f"{tab.url}/file", headers={"Range": "bytes=4-7"}).data == b"ftyp"
    for path in ("/videos/elsewhere.mp4/file", "/elsewhere.mp4", "/labels.csv", "/static/../palette.py"):
        assert tab.client.get(path).status_code == 404
    for query in ("frame?time=nan&width=320", "frame?time=1&width=99999", "clip?start=0&end=3600", "clip"):
        assert tab.client.get(f"{tab.url}/{query}").status_code == 400


def test_it_listens_on_loopback_and_names_a_taken_port(clip, labels):
    desk = Desk([clip], labels, two_scenes)
    with listen(desk, 0) as server:
        assert server.socket.family == socket.AF_INET
        assert server.socket.getsockname() == ("127.0.0.1", server.port)
        with pytest.raises(TouchlineError, match=f"port {server.port} is taken"):
            listen(desk, server.port)
