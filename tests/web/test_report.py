import subprocess
import sys
from base64 import b64encode
from dataclasses import replace
from fractions import Fraction

import cv2
import pytest
from playwright.sync_api import expect
from rendering import numbered, save_clip

from touchline.formats import html
from touchline.timeline import SCENES, Event, Scene, Source, Timeline

JPEGS = [cv2.imencode(".jpg", picture)[1].tobytes() for picture in numbered(3, (160, 90))]
URLS = ["data:image/jpeg;base64," + b64encode(jpeg).decode() for jpeg in JPEGS]


def timeline(video=None):
    return Timeline(
        "clip.mp4",
        4.0,
        (
            Scene(0, 1, "midfield", "start", confidence=0.9, why=((1, 0.75),)),
            Scene(1, 3, "close_up", replay=True),
            Scene(3, 4, "corner_kick"),
        ),
        (Event(1, 4, "goal", 0.9, "A goal is likely.", moment=3.2),),
        "Mostly wide play.",
        source=video and Source(str(video), Fraction(25), 192, 108),
        rules=("IF skin is high THEN close_up", "IF grass is high THEN midfield"),
        thumbnails=tuple(zip((0.5, 2.0, 3.5), JPEGS, strict=True)),
    )


@pytest.fixture
def report(visit, tmp_path):
    def report(timeline):
        html.write(timeline, tmp_path / "report.html")
        return visit((tmp_path / "report.html").as_uri())

    return report


def plays_at(page, time):
    page.wait_for_function(f"() => video.readyState > 1 && Math.abs(video.currentTime - {time}) < 0.05")


def test_clicks_seek_the_video_after_it_has_moved_with_the_report(tmp_path, visit):
    (tmp_path / "old/results").mkdir(parents=True)
    starts_late = [10 + i / 25 for i in range(100)]
    video = save_clip(tmp_path / "old/a #1 50%é.mkv", numbered(100), times=starts_late)
    html.write(timeline(video), tmp_path / "old/results/report.html")
    report = (tmp_path / "old").rename(tmp_path / "new") / "results/report.html"
    assert tmp_path.name not in report.read_text(encoding="utf-8")

    page = visit(report.as_uri())
    page.locator("#scenes > li").nth(2).click()
    plays_at(page, 13)
    page.locator("#moments button").click()
    plays_at(page, 11)
    page.locator("#track").click()
    plays_at(page, 12)
    page.keyboard.press("ArrowRight")
    plays_at(page, 13)
    expect(page.locator("#no-video")).to_be_hidden()


def test_scenes_are_filtered_and_explained_in_words(report):
    page = report(timeline())
    shown = page.locator("#scenes > li:visible .kind")
    expect(page.locator(".names span:first-child")).to_have_text(["midfield", "close up", "corner kick", "replay"])
    expect(page.locator("#moments img")).to_have_attribute("src", URLS[2])

    page.locator("#scenes summary").click()
    expect(page.locator("#scenes .why")).to_have_text("75%IF grass is high THEN midfield")
    page.locator("#filter button", has_text="corner kick").click()
    page.locator("#filter button", has_text="close up").click()
    expect(shown).to_have_text(["close up", "corner kick"])
    page.select_option("#liveness", "live")
    expect(shown).to_have_text(["corner kick"])


def test_thumbnails_stand_in_for_video_that_the_browser_cannot_play(report, clip, tmp_path):
    page = report(timeline(save_clip(tmp_path / "clip.ts", numbered(10), "mpeg2video")))
    expect(page.locator("#no-video")).to_be_visible()
    page.locator("#scenes > li").nth(2).click()
    expect(page.locator("#still:visible")).to_have_attribute("src", URLS[2])

    page.set_input_files("#choose", clip)
    plays_at(page, 3)
    expect(page.locator("#still")).to_be_hidden()


def test_names_with_markup_stay_text(report):
    text = '</style></script><b id="x">"{{ 1 }}'
    scenes = (Scene(0, 4, text, description=text, why=((0, 1.0),)),)
    page = report(Timeline(text, 4, scenes, (Event(0, 4, text, 1, text),), text, rules=(text,)))
    for part in ("h1", "#summary", "#scenes .kind", "#now .why", "#moments"):
        expect(page.locator(part)).to_contain_text(text)
    expect(page.locator("#x")).to_have_count(0)


def test_a_whole_match_fits_a_narrow_window_and_fetches_nothing(report):
    scenes = tuple(Scene(4 * i, 4 * i + 4, SCENES[i % 8], description="Some words. " * 5) for i in range(1500))
    events = tuple(Event(100 * i, 100 * i + 20, "incident" if i else "goal", i / 50) for i in range(40))
    page = report(replace(timeline(), video="x" * 120, duration=6000, scenes=scenes, events=events))
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert page.evaluate("performance.getEntriesByType('resource').length") == 0

    expect(page.locator("#moments li:not([hidden]) time")).to_have_text(
        ["0:00", "58:20", "60:00", "61:40", "63:20", "65:00"]
    )
    page.click("#all-moments")
    expect(page.locator("#moments li:not([hidden])")).to_have_count(40)
    page.locator("#filter button", has_text="crowd").click()
    expect(page.locator("#shown")).to_have_text("187 of 1500")


def test_the_index_leads_to_each_report_and_names_failures(tmp_path, visit):
    (tmp_path / "a #1").mkdir()
    html.write(timeline(), tmp_path / "a #1/clip.html")
    rows = [
        html.IndexRow("a/clip.mp4", tmp_path / "a #1/clip.html", 4, goals=1),
        html.IndexRow("b.ts", error="<empty>"),
    ]
    html.write_index(rows, tmp_path / "index.html")

    page = visit((tmp_path / "index.html").as_uri())
    expect(page.locator("h1")).to_have_text("2 videos, 1 failed")
    expect(page.locator("li")).to_contain_text(["1 likely goal", "<empty>"])
    page.click("a")
    expect(page.locator("#summary")).to_have_text("Mostly wide play.")


def test_writing_reports_does_not_load_the_web_server():
    code = "import sys, touchline.formats.html; print('flask' in sys.modules, 'jinja2' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "True"]
