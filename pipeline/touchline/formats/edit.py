"""A timeline as an editor sees it, in whole frames: clips of media laid end to end, and markers."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path

from touchline.formats.timecode import Timebase, timebase_of
from touchline.timeline import Event, Source, Timeline

# Assumed for labels whose video is not at hand: that of SoccerNet and of European television, in stereo.
ASSUMED_RATE = Fraction(25)
ASSUMED_CHANNELS = 2


@dataclass(frozen=True)
class Media:
    name: str
    path: str
    timebase: Timebase
    first: int  # The number of its first frame, by its own timecode.
    length: int
    channels: int

    def frame_at(self, seconds: float) -> int:
        return self.first + self.timebase.frames(seconds)


@dataclass(frozen=True)
class Clip:
    media: Media
    start: int  # By the media's timecode.
    length: int
    title: str
    note: str


@dataclass(frozen=True)
class Marker:
    start: int  # Frames from the start of the edit.
    length: int
    title: str
    note: str
    colour: str  # A name that both EDL and OpenTimelineIO know.


@dataclass(frozen=True)
class Edit:
    name: str
    timebase: Timebase
    first: int  # The number of its first frame.
    clips: tuple[Clip, ...]
    markers: tuple[Marker, ...]


def edit_of(timeline: Timeline) -> Edit:
    """The whole video under its own timecode: a clip for each scene that has a frame, a marker for each event."""
    media = _media(timeline)
    starts = [media.first, *(media.frame_at(scene.start) for scene in timeline.scenes[1:]), media.first + media.length]
    clips = [
        Clip(media, start, end - start, f"{scene.scene} (replay)" if scene.replay else scene.scene, scene.description)
        for scene, start, end in zip(timeline.scenes, starts, starts[1:], strict=False)
        if end > start
    ]
    spans = [(event, _clip(media, event)) for event in timeline.events]
    markers = [_marker(event, clip.start - media.first, clip.length) for event, clip in spans]
    return Edit(Path(timeline.video).stem, media.timebase, media.first, tuple(clips), tuple(markers))


def cut_of(pieces: Sequence[tuple[Timeline, Event]], name: str) -> Edit:
    """A film with a clip and a marker for each event, at the rate of the first video."""
    clips = [_clip(_media(timeline), event) for timeline, event in pieces]
    timebase, markers, reached = clips[0].media.timebase, [], 0
    for clip, (_, event) in zip(clips, pieces, strict=True):
        length = max(round(clip.length * timebase.rate / clip.media.timebase.rate), 1)
        markers.append(_marker(event, reached, length))
        reached += length
    return Edit(name, timebase, 0, tuple(clips), tuple(markers))


def _media(timeline: Timeline) -> Media:
    source = timeline.source or Source(timeline.video, ASSUMED_RATE, 0, 0, audio_channels=ASSUMED_CHANNELS)
    timebase, first = timebase_of(source.rate, source.timecode)
    length = max(timebase.frames(timeline.duration), 1)
    return Media(Path(source.path).name, source.path, timebase, first, length, source.audio_channels)


def _clip(media: Media, event: Event) -> Clip:
    last = media.first + media.length
    start = min(media.frame_at(event.start), last - 1)
    return Clip(media, start, max(min(media.frame_at(event.end), last) - start, 1), event.kind, event.description)


def _marker(event: Event, start: int, length: int) -> Marker:
    return Marker(start, length, event.kind, event.description, "RED" if event.kind == "goal" else "YELLOW")
