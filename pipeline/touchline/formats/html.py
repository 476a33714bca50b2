"""The report, one page that opens from disk with no network, and the index page of a batch."""

import os
from base64 import b64encode
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from touchline import web
from touchline.story import clock, key_moments
from touchline.timeline import SCENES, Scene, Timeline
from touchline.web import palette

WEB = Path(web.__file__).parent


@dataclass(frozen=True)
class IndexRow:
    """One video of a batch: what was found in it, or why it failed."""

    video: str
    report: Path | None = None
    duration: float | None = None
    summary: str = ""
    goals: int = 0
    error: str = ""


class Span(NamedTuple):
    start: float
    end: float

    @property
    def duration(self) -> float:
        return self.end - self.start


def write(timeline: Timeline, path: Path) -> None:
    """Write the report. It links to the video by a path relative to the folder of `path`."""
    scenes = timeline.scenes
    found = dict.fromkeys(scene.scene for scene in scenes)
    kinds = [name for name in dict.fromkeys([*SCENES, *found]) if name in found]
    pictures = sorted(timeline.thumbnails)
    _render(
        "report.html",
        path,
        timeline=timeline,
        link=_link(Path(timeline.source.path), path) if timeline.source else None,
        lanes={kind: [scene for scene in scenes if scene.scene == kind] for kind in kinds},
        kinds={kind: number for number, kind in enumerate(kinds)},
        replays=_replays(scenes),
        foremost=set(key_moments(timeline.events)),
        damaged=[Span(*span) for span in timeline.damaged],
        picture=lambda span, near=None: _picture(pictures, span.start, span.end, near or span.start),
        outline=lambda spans: "".join(f"M{span.start:.2f} 0H{span.end:.2f}V1H{span.start:.2f}z" for span in spans),
    )


def write_index(rows: Iterable[IndexRow], path: Path) -> None:
    """Write the page that lists a batch's videos and links to their reports."""
    _render("index.html", path, rows=list(rows), link=lambda report: _link(report, path))


def _render(template: str, path: Path, **values: object) -> None:
    page = _templates().get_template(template).render(values)
    path.write_text(page, encoding="utf-8", errors="replace")


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=FileSystemLoader(WEB / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters.update(clock=clock, colour=palette.colour, words=palette.words, percent="{:.0%}".format)
    templates.globals["inline"] = lambda name: Markup((WEB / "static" / name).read_text(encoding="utf-8"))
    return templates


def _link(target: Path, page: Path) -> str:
    """The URL by which `page` reaches `target`, so that the two can move together."""
    target = target.parent.resolve() / target.name
    folder = page.parent.resolve()
    if target.drive != folder.drive:
        return target.as_uri()
    return quote(os.fsencode(Path(os.path.relpath(target, folder)).as_posix()))


def _picture(pictures: list[tuple[float, bytes]], start: float, end: float, near: float) -> str | None:
    """The thumbnail within the span that is nearest to the time `near`, as a URL."""
    within = pictures[bisect_left(pictures, (start,)) : bisect_left(pictures, (end,))]
    if not within:
        return None
    _, jpeg = min(within, key=lambda picture: abs(picture[0] - near))
    return "data:image/jpeg;base64," + b64encode(jpeg).decode()


def _replays(scenes: tuple[Scene, ...]) -> list[Span]:
    """Each run of replayed scenes as one span."""
    runs: list[Span] = []
    for scene in scenes:
        if scene.replay:
            start = runs.pop().start if runs and runs[-1].end == scene.start else scene.start
            runs.append(Span(start, scene.end))
    return runs
