"""A real Chromium, and a labelling server on clips whose frames show their number."""

import os
import shutil
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from rendering import numbered, save_clip

from touchline.web.label.desk import Desk
from touchline.web.label.server import listen

OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
LABELS = """\
video,start,end,scene,transition,replay,match,status,confidence,note
elsewhere.mp4,0.000,9.000,crowd,start,no,other-game,confirmed,,"keep, this"
{0},0.000,1.000,midfield,start,no,game,proposed,0.900,first
{0},1.000,2.000,close_up,cut,no,game,proposed,0.400,second
{0},2.000,3.000,midfield,cut,no,game,proposed,0.800,
{0},3.000,4.000,midfield,cut,no,game,proposed,0.200,
"""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        if os.environ.get("CI"):
            pytest.fail("CI needs chromium on PATH")
        pytest.skip("needs chromium on PATH")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens a tab. An error in any tab's script fails the test."""
    context = browser.new_context(viewport={"width": 1100, "height": 700})
    errors = []
    context.on("weberror", lambda event: errors.append(event.error))

    def visit(url):
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    context.close()
    assert errors == []


@pytest.fixture(scope="session")
def four_seconds(tmp_path_factory):
    return save_clip(tmp_path_factory.mktemp("clip") / "clip.mp4", numbered(100))


@pytest.fixture
def clip(four_seconds, tmp_path):
    return shutil.copy(four_seconds, tmp_path / "clip.mp4")


@pytest.fixture
def labels_for(tmp_path):
    """Writes a label file with four proposals for the video, and a row of another."""

    def labels_for(video):
        path = tmp_path / "labels.csv"
        path.write_text(LABELS.format(video.name))
        return path

    return labels_for


@pytest.fixture
def labels(labels_for, clip):
    return labels_for(clip)


@pytest.fixture
def serve():
    servers = []

    def serve(videos, labels, summarize=None):
        server = listen(Desk(videos, labels, summarize), 0)
        servers.append(server)
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        return f"http://127.0.0.1:{server.port}/"

    yield serve
    for server in servers:
        server.shutdown()
