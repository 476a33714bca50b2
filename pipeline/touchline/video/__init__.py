"""A file -> small pictures and their times, and pictures -> a film. Only this package imports av."""

from touchline.video.encoding import write_video
from touchline.video.film import check_not_an_input, write_film
from touchline.video.picture import Frame
from touchline.video.reader import VIDEO_SUFFIXES, Video, open_video
from touchline.video.seeking import frames_at
from touchline.video.stills import STILL_SUFFIXES, read_still
from touchline.video.stretch import Stretch

__all__ = [
    "STILL_SUFFIXES",
    "VIDEO_SUFFIXES",
    "Frame",
    "Stretch",
    "Video",
    "check_not_an_input",
    "frames_at",
    "open_video",
    "read_still",
    "write_film",
    "write_video",
]
