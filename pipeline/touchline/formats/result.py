"""Our own result file: JSON that holds a whole timeline but for its thumbnails, and that people may edit."""

import json
from dataclasses import asdict
from fractions import Fraction
from os import PathLike
from pathlib import Path
from typing import Any

from touchline.errors import TouchlineError
from touchline.formats.fields import Fields
from touchline.formats.labels.cells import TRANSITION_WORDS, scene_name, word
from touchline.formats.text import read_json, write_text
from touchline.timeline import Event, Motion, Scene, Source, Timeline

FORMAT = 1
SLACK = 0.05  # Seconds by which times typed by hand may miss each other.
FASTEST_RATE = 100_000  # Frames a second. Some containers declare their clock's rate in place of the pictures'.


def write(timeline: Timeline, path: Path) -> None:
    """Write a scene or an event to a line, so that dropping one is deleting a line."""
    source = timeline.source
    content = {
        "format": FORMAT,
        "video": timeline.video,
        "duration": timeline.duration,
        "summary": timeline.summary,
        "events": [vars(event) for event in timeline.events],
        "scenes": [{**vars(scene), "motion": scene.motion and vars(scene.motion)} for scene in timeline.scenes],
        "source": source and {**asdict(source), "rate": str(source.rate)},
        "precision": timeline.precision,
        "damaged": list(timeline.damaged),
        "cut_short": timeline.cut_short,
        "rules": list(timeline.rules),
    }
    write_text(path, "{\n" + ",\n".join(f'  "{key}": {_lines(value)}' for key, value in content.items()) + "\n}\n")


def _lines(value: object) -> str:
    encode = json.JSONEncoder(ensure_ascii=False, allow_nan=False, default=lambda number: number.item()).encode
    if value and isinstance(value, list):
        return "[\n" + ",\n".join(f"    {encode(item)}" for item in value) + "\n  ]"
    return encode(value)


def load(path: str | PathLike[str]) -> Timeline:
    """Read a result file back."""
    return parse(read_json(Path(path)), Path(path))


def parse(content: Any, path: Path) -> Timeline:
    if not isinstance(content, dict) or "format" not in content:
        raise TouchlineError(f'{path}: is not a result of touchline: it has no "format"')
    if content["format"] != FORMAT:
        raise TouchlineError(f"{path}: has format {content['format']!r:.20}, and this touchline reads format {FORMAT}")
    top = Fields(content, str(path))
    duration, rules = top.time("duration"), tuple(top.texts("rules"))
    source = top.part("source")
    return Timeline(
        video=top.text("video"),
        duration=duration,
        scenes=_scenes(top, duration, len(rules)),
        events=tuple(sorted((_event(part, duration) for part in top.parts("events", "event")), key=lambda e: e.start)),
        summary=top.text("summary", ""),
        source=_source(source) if source else None,
        rules=rules,
        precision=top.time("precision") if top.has("precision") else None,
        damaged=tuple(top.pairs("damaged")),
        cut_short=top.flag("cut_short"),
    )


def _scenes(top: Fields, duration: float, rules: int) -> tuple[Scene, ...]:
    scenes, reached = [], 0.0
    for part in top.parts("scenes", "scene"):
        scene = _scene(part, rules)
        if abs(scene.start - reached) > SLACK:
            raise part.error(f"starts at {scene.start} s, not at {reached} s: scenes must meet, with no gap or overlap")
        scenes.append(scene)
        reached = scene.end
    if not scenes or abs(reached - duration) > SLACK:
        raise top.error(f"the scenes end at {reached} s, but the duration is {duration} s")
    return tuple(scenes)


def _scene(part: Fields, rules: int) -> Scene:
    name, transition, motion, why = (
        part.text("scene"),
        part.text("transition", "cut"),
        part.part("motion"),
        part.pairs("why"),
    )
    try:
        name, transition = scene_name(name), word("transition", transition.strip(), TRANSITION_WORDS)
    except TouchlineError as error:
        raise part.error(str(error)) from error
    if any(not 0 <= rule < rules for rule, _ in why):
        raise part.error('"why" names a rule that is not in "rules"')
    return Scene(
        *_span(part),
        scene=name,
        transition=transition,
        replay=part.flag("replay"),
        confidence=part.share("confidence"),
        description=part.text("description", ""),
        motion=Motion(*map(motion.number, ("pan", "tilt", "zoom", "action"))) if motion else None,
        why=tuple((int(rule), firing) for rule, firing in why),
    )


def _event(part: Fields, duration: float) -> Event:
    start, end = _span(part)
    if start >= duration or end > duration + SLACK:
        raise part.error(f"ends at {end} s, past the end of the video at {duration} s")
    kind, description = part.text("kind"), part.text("description", "")
    moment = part.time("moment") if part.has("moment") else None
    if moment is not None and not start - SLACK <= moment <= end + SLACK:
        moment = None  # The event was moved by hand.
    return Event(start, end, kind, part.share("importance"), description, part.share("confidence"), moment)


def _span(part: Fields) -> tuple[float, float]:
    start, end = part.time("start"), part.time("end")
    if end <= start:
        raise part.error(f"ends at {end} s, which is not after its start at {start} s")
    return start, end


def _source(part: Fields) -> Source:
    frames, _, seconds = part.text("rate").partition("/")
    try:
        rate = Fraction(int(frames), int(seconds or 1))
    except (ValueError, ZeroDivisionError) as error:
        raise part.error('"rate" must be a fraction, like "25" or "30000/1001"') from error
    if not 0 < rate <= FASTEST_RATE:
        raise part.error(f'"rate" must be above 0 and at most {FASTEST_RATE}')
    width, height, channels, samples = (part.count(key) for key in ("width", "height", "audio_channels", "sample_rate"))
    return Source(part.text("path"), rate, width, height, part.text("timecode", "") or None, channels, samples)
