"""A subtitle for each scene, in whole milliseconds."""

from collections.abc import Callable

from pysubs2 import SSAEvent, SSAFile

from touchline.formats.text import one_line
from touchline.timeline import Timeline

# Subtitles have no way to escape the braces and backslashes of styling codes, so full-width forms stand in.
LOOK_ALIKES = str.maketrans("{}\\", "\uff5b\uff5d\uff3c")


def cues(timeline: Timeline, escape: Callable[[str], str]) -> SSAFile:
    """A scene too short to last a millisecond has no cue."""
    subtitles = SSAFile()
    for scene in timeline.scenes:
        start, end = round(scene.start * 1000), round(scene.end * 1000)
        if end > start:
            text = one_line(scene.description).strip() or scene.scene
            subtitles.append(SSAEvent(start, end, escape(text.translate(LOOK_ALIKES))))
    return subtitles
