import csv
import shutil
from base64 import b64decode
from threading import Event

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect
from rendering import number_of, numbered, save_clip

from touchline.timeline import Scene, Timeline

SETTLED = "import('/static/label/saving.js').then((saving) => saving.enqueue(() => {}))"
PICTURE = """(picture) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 192, height: 108 });
    canvas.getContext("2d").drawImage(picture, 0, 0, 192, 108);
    return canvas.toDataURL();
}"""
ONE_LOOP = f"""() => new Promise((resolve, reject) => {{
    setTimeout(reject, 30000, "the scene does not loop");
    const pictures = [];
    let [loops, last] = [0, -1];
    const look = (_, {{ mediaTime }}) => {{
        loops += mediaTime < last;
        last = mediaTime;
        if (loops === 2) return resolve(pictures);
        if (loops === 1) pictures.push(({PICTURE})(video));
        video.requestVideoFrameCallback(look);
    }};
    video.requestVideoFrameCallback(look);
}})"""


def saved(labels, *columns):
    """The cells of the clip's rows, read without touchline."""
    with labels.open(newline="", encoding="utf-8") as file:
        return [" ".join(row[name] for name in columns) for row in csv.DictReader(file) if "clip" in row["video"]]


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    page.evaluate(SETTLED)


def ready(page):
    expect(page.locator("#after-text")).to_contain_text("first frame")
    return page


def number_in(url):
    return number_of(cv2.imdecode(np.frombuffer(b64decode(url.partition(",")[2]), np.uint8), cv2.IMREAD_COLOR))


@pytest.fixture
def page(serve, visit, clip, labels):
    return ready(visit(serve([clip], labels)))


def test_a_right_proposal_takes_one_key_and_a_wrong_one_at_most_two(page, labels):
    press(page, "Enter", "5", "r", "2")
    assert saved(labels, "scene", "replay", "status") == [
        "midfield no confirmed",
        "crowd no confirmed",
        "goal_area yes confirmed",
        "midfield no proposed",
    ]
    page.goto(page.url.partition("#")[0])
    expect(page.locator("#verdict")).to_contain_text("scene 4 of 4")


def test_a_held_key_accepts_one_scene_and_the_least_certain_can_come_first(page, labels):
    press(page, "u")
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    press(page, "Enter")
    assert saved(labels, "status") == ["proposed", "confirmed", "proposed", "confirmed"]


def test_boundaries_move_by_frames_and_every_change_can_be_undone(page, labels):
    before = saved(labels, "start", "end", "scene", "transition", "status", "note")
    press(page, "ArrowRight", *"]][...s", "ArrowRight", *"t}", "ArrowRight", "ArrowRight", "m")
    assert saved(labels, "start", "end", "transition", "status") == [
        "0.000 1.040 start proposed",
        "1.040 1.160 cut proposed",
        "1.160 2.040 dissolve proposed",
        "2.040 4.000 cut proposed",
    ]
    press(page, *"zzzzzzz")
    assert saved(labels, "start", "end", "scene", "transition", "status", "note") == before
    press(page, "Shift+Z")
    assert saved(labels, "start") == ["0.000", "1.040", "2.000", "3.000"]


def test_a_range_takes_a_new_class_which_then_has_a_key(page, labels):
    press(page, "Shift+ArrowRight", "c")
    page.keyboard.type("<i>corner")
    press(page, "Enter")
    expect(page.locator("#classes")).to_contain_text("<i>corner 9")
    press(page, "9", "c")
    page.keyboard.type("midfeld")
    press(page, "Enter")
    expect(page.locator("#notice")).to_contain_text("did you mean 'midfield'")
    assert saved(labels, "scene", "status") == ["<i>corner confirmed"] * 3 + ["midfield proposed"]


def test_the_grid_accepts_a_class_at_once_except_the_marked(page, labels):
    press(page, "g")
    page.locator("#tiles figure").nth(1).click()
    expect(page.locator("[data-action=accept]")).to_contain_text("Accept 2")
    press(page, "Enter")
    assert saved(labels, "status") == ["confirmed", "proposed", "proposed", "confirmed"]
    press(page, "3")
    assert saved(labels, "scene", "status")[1:3] == ["close_up proposed", "medium confirmed"]


def test_the_grid_accepts_no_scene_whose_picture_has_not_arrived(serve, visit, clip, labels):
    page = visit("about:blank")
    page.route("**/frame?time=2.5*", lambda route: route.abort())
    page.goto(serve([clip], labels))
    press(ready(page), "g")
    expect(page.locator("[data-action=accept]")).to_contain_text("Accept 2")
    press(page, "Enter")
    assert saved(labels, "status") == ["confirmed", "proposed", "proposed", "confirmed"]


def test_a_stale_tab_is_refused_and_its_typed_ahead_keys_are_dropped(page, visit, labels):
    stale = ready(visit(page.url))
    stale.evaluate("Object.defineProperty(document, 'hidden', { value: true })")  # A tab in the background sleeps.
    press(stale)
    press(page, "5")
    stale.evaluate(
        "for (const key of '66') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }))"
    )
    expect(stale.locator("#notice")).to_contain_text("Not saved")
    press(stale)
    expect(stale.locator("#verdict")).to_contain_text("crowd")
    assert saved(labels, "scene", "status")[:2] == ["crowd confirmed", "close_up proposed"]


def test_work_that_an_editor_saved_over_is_noticed_and_can_be_put_back(serve, visit, clip, labels):
    page = ready(visit(serve([clip, shutil.copy(clip, clip.with_name("elsewhere.mp4"))], labels)))
    opened_earlier = labels.read_text()
    press(page, "5", "6", "PageDown")
    labels.write_text(opened_earlier.replace("keep, this", "edited"))
    expect(page.locator("#notice")).to_contain_text("took confirmed scenes from clip.mp4")
    press(page, "PageUp")
    expect(page.locator("#outside")).to_contain_text("2 scenes changed")
    page.click("[data-action=putBack]")
    press(page)
    assert saved(labels, "scene") == ["crowd", "bench", "midfield", "midfield"]
    assert "edited" in labels.read_text()


@pytest.mark.parametrize(
    ("name", "encoding", "converted"),
    [
        ("clip.mkv", {"times": [10 + i / 25 for i in range(100)]}, False),
        ("clip.ts", {"codec": "mpeg2video", "sound": np.zeros(4 * 48_000), "sound_codec": "mp2"}, True),
        ("clip.mov", {"codec": "prores", "pix_fmt": "yuv422p10le", "sound": np.zeros(4 * 48_000)}, True),
    ],
    ids=["h264 that starts at 10 s", "mpeg2", "prores"],
)
def test_playback_loops_on_the_scene_and_pauses_on_exact_frames(
    serve, visit, labels_for, tmp_path, name, encoding, converted
):
    video = save_clip(tmp_path / name, numbered(100), **encoding)
    page = ready(visit(serve([video], labels_for(video))))
    press(page, "ArrowRight", "+")
    page.wait_for_function("() => still.hidden && !video.paused && video.playbackRate === 2")
    shown = [number_in(url) for url in page.evaluate(ONE_LOOP)]
    assert shown == sorted(shown)
    assert 25 <= shown[0] < 50 and shown[-1] < 75  # The scene has frames 25 to 49. A busy machine turns late.
    assert page.evaluate("video.src.startsWith('blob:')") == converted

    press(page, "]")
    page.wait_for_function("() => !still.hidden && still.width === 1280")
    assert number_in(page.locator("#still").evaluate(PICTURE)) == 26


def test_a_new_video_shows_progress_and_then_the_proposals(serve, visit, clip, tmp_path):
    go_on = Event()

    def summarize(path, progress):
        progress(1.0)
        go_on.wait(60)
        return Timeline(path.name, 4, (Scene(0, 4, "bench", "start", confidence=0.5),))

    page = visit(serve([clip], tmp_path / "new.csv", summarize))
    expect(page.locator("#waiting progress")).to_have_attribute("value", "0.25")
    go_on.set()
    expect(page.locator("#verdict")).to_contain_text("benchproposed 50%")
    press(ready(page), "Enter")
    expect(page.locator("#notice")).to_contain_text("Every scene of this video is confirmed")
    assert saved(tmp_path / "new.csv", "scene", "status") == ["bench confirmed"]
