"""CMX 3600 edit decision lists.

OpenTimelineIO's adapter cannot write these: it has no `FCM` line and no sound, and makes all 29.97 timecode drop-frame.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from touchline.errors import TouchlineError
from touchline.formats.edit import Clip, Edit, Marker, edit_of
from touchline.formats.text import one_line, write_text
from touchline.formats.timecode import Timebase
from touchline.timeline import Timeline

MOST_EVENTS = 999  # An event's number has three digits.
LONGEST_TITLE = 70  # Letters.
CHANNELS = ("V", "B", "AA/V")  # Picture with no, one, and two tracks of sound.


def write(timeline: Timeline, path: Path) -> None:
    write_edit(_within_limit(edit_of(timeline)), path)


def write_edit(edit: Edit, path: Path) -> None:
    if len(edit.clips) > MOST_EVENTS:
        raise TouchlineError(f"{edit.name}: an EDL holds {MOST_EVENTS} clips, not {len(edit.clips)}: use .otio")
    if any(clip.media.timebase.rate != edit.timebase.rate for clip in edit.clips):
        raise TouchlineError(f"{edit.name}: an EDL has one frame rate, and these videos have several: use .otio")
    write_text(path, "".join(f"{one_line(line).rstrip()}\r\n" for line in _lines(edit)))


def _lines(edit: Edit) -> Iterator[str]:
    # Record times must rise, so an edit that would pass midnight starts at 0.
    first = edit.first if edit.first + sum(clip.length for clip in edit.clips) < edit.timebase.day else 0
    markers = sorted(edit.markers, key=lambda marker: marker.start, reverse=True)
    mode, reached = edit.timebase, 0
    yield f"TITLE: {edit.name[:LONGEST_TITLE]}"
    yield _frame_code_mode(mode)
    for number, clip in enumerate(edit.clips, 1):
        yield ""
        if clip.media.timebase != mode:
            yield _frame_code_mode(mode := clip.media.timebase)
        source = [mode.timecode(clip.start + offset) for offset in (0, clip.length)]
        record = [edit.timebase.timecode(first + reached + offset) for offset in (0, clip.length)]
        yield f"{number:03}  AX       {CHANNELS[min(clip.media.channels, 2)]:5} C        {' '.join(source + record)}"
        yield f"* FROM CLIP NAME: {clip.media.name}"
        yield f"* FROM FILE: {clip.media.path}"
        yield f"* COMMENT: {clip.title}: {clip.note}"
        reached += clip.length
        while markers and markers[-1].start < reached:
            marker = markers.pop()
            time = edit.timebase.timecode(first + marker.start)
            yield f"* LOC: {time} {marker.colour:7} {marker.title}: {marker.note}"


def _frame_code_mode(timebase: Timebase) -> str:
    return "FCM: DROP FRAME" if timebase.drop else "FCM: NON-DROP FRAME"


def _within_limit(edit: Edit) -> Edit:
    """Join the shortest scenes to the clip before them. Each leaves a marker where it began, and no frame is lost."""
    shortest = sorted(range(1, len(edit.clips)), key=lambda index: edit.clips[index].length)
    joined = set(shortest[: max(len(edit.clips) - MOST_EVENTS, 0)])
    clips: list[Clip] = []
    markers = list(edit.markers)
    for index, clip in enumerate(edit.clips):
        if index in joined:
            clips[-1] = replace(clips[-1], length=clips[-1].length + clip.length)
            markers.append(Marker(clip.start - edit.first, clip.length, clip.title, clip.note, "CYAN"))
        else:
            clips.append(clip)
    return replace(edit, clips=tuple(clips), markers=tuple(markers))
