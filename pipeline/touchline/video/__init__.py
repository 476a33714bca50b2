"""A file -> small pictures and their times, and pictures -> a film. Only this package imports av."""

from touchline.video.encoding import write_video
from touchline.video.picture import Frame
from touchline.video.reader import VIDEO_SUFFIXES, Video, frames_at, open_video
from touchline.video.stills import STILL_SUFFIXES, read_still
from touchline.video.stretch import Stretch

__all__ = [
    "STILL_SUFFIXES",
    "VIDEO_SUFFIXES",
    "Frame",
    "Stretch",
    "Video",
    "frames_at",
    "open_video",
    "read_still",
    "write_video",
]
