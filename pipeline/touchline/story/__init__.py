"""From a timeline to events, their importance, and sentences. Nothing here sees a pixel."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from touchline.story.highlights import choose_highlights
from touchline.story.sentences import SUBJECTS, describe_scene
from touchline.timeline import Scene, Timeline

__all__ = ["choose_highlights", "tell"]


def tell(timeline: Timeline) -> Timeline:
    """The same timeline with a sentence for each scene, its events and its summary."""
    scenes = tuple(replace(scene, description=describe_scene(scene)) for scene in timeline.scenes)
    return replace(timeline, scenes=scenes, summary=_summary(scenes))


def _summary(scenes: Sequence[Scene]) -> str:
    seconds: Counter[str] = Counter()
    for scene in scenes:
        seconds[scene.scene] += round(scene.duration * 1000)
    return "".join(f"The video is mainly {SUBJECTS.get(name, name)}." for name, _ in seconds.most_common(1))
