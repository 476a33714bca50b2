import json
import random
import tracemalloc
from contextlib import suppress
from dataclasses import replace

import pytest
from match_timelines import HOSTILE, NTSC, short_match

from touchline.errors import TouchlineError
from touchline.formats import FORMATS, load, save
from touchline.formats.text import LARGEST_FILE
from touchline.timeline import Motion, Scene, Timeline


@pytest.fixture
def path(tmp_path):
    short_match().save(tmp_path / "final.json")
    return tmp_path / "final.json"


def edit(path, change):
    content = json.loads(path.read_text(encoding="utf-8"))
    change(content)
    path.write_text(json.dumps(content))


@pytest.mark.parametrize("name", [HOSTILE, "latin-\udce9.mp4"])
def test_a_result_loads_as_the_timeline_that_was_saved(path, name):
    timeline = replace(short_match(name, NTSC, timecode="10:00:00;00"), precision=2, damaged=((3, 4),), cut_short=True)
    timeline.save(path)
    assert load(path) == timeline


def test_a_result_has_the_documented_keys(path):
    content = json.loads(path.read_text(encoding="utf-8"))
    assert content.items() >= {"format": 1, "video": "final.mp4", "duration": 60}.items()
    scene = {"start": 32.48, "end": 50, "scene": "medium", "transition": "logo", "replay": True, "confidence": 0.7}
    assert content["scenes"][2].items() >= {**scene, "description": "Replay."}.items()
    event = {"start": 5, "end": 50, "kind": "goal", "importance": 0.97, "description": "A goal."}
    assert content["events"][0].items() >= event.items()


def test_an_event_can_be_dropped_and_another_typed_in(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    path.write_text("\n".join(line for line in lines if '"kind": "goal"' not in line))
    assert load(path).events == ()
    edit(path, lambda content: content["events"].append({"start": 1, "end": 9, "kind": "save"}))
    assert [(event.kind, event.importance) for event in load(path).events] == [("save", 1)]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda content: content.update(format=2), "has format 2"),
        (lambda content: content.pop("format"), "is not a result"),
        (lambda content: content["events"][0].update(end=4), "event 1: ends at 4.0 s, which is not after"),
        (lambda content: content["events"][0].update(end=70), "event 1: .* past the end"),
        (lambda content: content["events"][0].update(start="0:05"), 'event 1: "start" must be a number of seconds'),
        (lambda content: content["events"][0].update(importance=float("nan")), '"importance" must be a number from'),
        (lambda content: content["events"][0].pop("kind"), 'event 1: has no "kind"'),
        (lambda content: content["scenes"].pop(1), "scene 2: starts at 32.48 s, not at 20.0"),
        (lambda content: content["scenes"][1].update(replay="no"), 'scene 2: "replay" must be true or false'),
        (lambda content: content["scenes"][1].update(scene="crwod"), "scene 2: .* did you mean 'crowd'"),
        (lambda content: content["source"].update(rate="1/0"), 'source: "rate" must be a fraction'),
    ],
)
def test_a_slip_in_editing_is_named_with_its_place(path, change, message):
    edit(path, change)
    with pytest.raises(TouchlineError, match=f"final.json: .*{message}"):
        load(path)


def test_broken_json_is_refused_with_its_line(path):
    path.write_text('{\n"format": 1,\n"events": [{},]\n}')
    with pytest.raises(TouchlineError, match="line 3"):
        load(path)


@pytest.mark.parametrize("item", ["{}", "0.5", "[" * 200 + "]" * 200, '{"":' * 200 + "0" + "}" * 200], ids=len)
def test_a_file_of_countless_tiny_values_is_refused_before_they_are_built(path, item):
    path.write_text("[" + f"{item}," * (LARGEST_FILE // (len(item) + 1) - 1) + "0]")
    tracemalloc.start()
    try:
        with pytest.raises(TouchlineError, match=r"final\.json: has too many values"):
            load(path)
        assert tracemalloc.get_traced_memory()[1] < 4 * LARGEST_FILE
    finally:
        tracemalloc.stop()


def test_the_result_of_a_day_of_video_with_a_cut_every_two_seconds_opens(path):
    words, why = "Wide play, panning fast, with a lot of movement.", ((0, 0.9), (1, 0.5), (2, 0.1))
    first = Scene(0, 2, "midfield", description=words, motion=Motion(0.3, 0.01, 0.01, 0.25), why=why)
    scenes = tuple(replace(first, start=start, end=start + 2) for start in range(0, 24 * 3600, 2))
    Timeline("day.mp4", 24 * 3600, scenes, rules=("a", "b", "c")).save(path)
    assert load(path).scenes == scenes


def test_a_mangled_result_is_refused_or_saves_in_every_format(path):
    chance, text = random.Random(0), path.read_text(encoding="utf-8")
    values = [
        None,
        True,
        -1,
        0,
        1e-9,
        59.99,
        1e300,
        10**400,
        "",
        "x\n\x01\udce9",
        "\ud800",
        "1/999999",
        [],
        [[]],
        {},
        [[9, 9]],
    ]
    loaded = 0
    for _ in range(250):
        content = json.loads(text)
        part = chance.choice([content, content["source"], *content["events"], *content["scenes"]])
        part[chance.choice(list(part))] = chance.choice(values)
        path.write_text(json.dumps(content))
        with suppress(TouchlineError):
            timeline = load(path)
            loaded += 1
            for format in FORMATS:
                save(timeline, path.with_name("again"), format)
    assert 0 < loaded < 250


def test_an_unknown_suffix_is_refused_and_nothing_is_written(tmp_path):
    with pytest.raises(TouchlineError, match=r"names no format.*\.vtt"):
        short_match().save(tmp_path / "final.docx")
    assert not list(tmp_path.iterdir())
