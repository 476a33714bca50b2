"""OpenTimelineIO, laid out as DaVinci Resolve lays out its own."""

from pathlib import Path
from typing import Any

from touchline.errors import import_extra
from touchline.formats.edit import Clip, Edit, Marker, edit_of
from touchline.formats.text import one_line, write_text
from touchline.formats.timecode import Timebase
from touchline.timeline import Timeline

otio = import_extra("opentimelineio", "editing")


def write(timeline: Timeline, path: Path) -> None:
    write_edit(edit_of(timeline), path)


def write_edit(edit: Edit, path: Path) -> None:
    picture = otio.schema.Track("Video 1", kind=otio.schema.TrackKind.Video)
    sound = otio.schema.Track("Audio 1", kind=otio.schema.TrackKind.Audio)
    for number, clip in enumerate(edit.clips, 1):
        picture.append(_clip(clip, number))
        silence = _range(0, clip.length, clip.media.timebase)
        sound.append(_clip(clip, number) if clip.media.channels else otio.schema.Gap(source_range=silence))
    timeline = otio.schema.Timeline(
        one_line(edit.name),
        tracks=[picture, sound] if any(clip.media.channels for clip in edit.clips) else [picture],
        global_start_time=_range(edit.first, 0, edit.timebase).start_time,
    )
    timeline.tracks.markers.extend([_marker(marker, edit.timebase) for marker in edit.markers])
    write_text(path, otio.core.serialize_json_to_string(timeline, indent=1))


def _clip(clip: Clip, number: int) -> Any:
    """Resolve finds media by the clip's name and a plain path, and moves clips of one link group together."""
    media = clip.media
    available = _range(media.first, media.length, media.timebase)
    reference = otio.schema.ExternalReference(media.path.encode(errors="replace").decode(), available)
    reference.name = one_line(media.name)
    metadata = {
        "Resolve_OTIO": {"Link Group ID": number},
        "touchline": {"title": one_line(clip.title), "description": one_line(clip.note)},
    }
    return otio.schema.Clip(reference.name, reference, _range(clip.start, clip.length, media.timebase), metadata)


def _marker(marker: Marker, timebase: Timebase) -> Any:
    note = one_line(marker.note)
    span = _range(marker.start, marker.length, timebase)
    return otio.schema.Marker(one_line(marker.title), span, marker.colour, {"Resolve_OTIO": {"Note": note}}, note)


def _range(start: int, length: int, timebase: Timebase) -> Any:
    return otio.opentime.TimeRange(
        *(otio.opentime.RationalTime(frames, float(timebase.rate)) for frames in (start, length))
    )
