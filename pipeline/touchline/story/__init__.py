"""From a timeline to events, their importance, and sentences. Nothing here sees a pixel."""

from dataclasses import replace

from fuzzyrules import RuleBase
from touchline.story.footage import Footage, footage_of
from touchline.story.highlights import choose_highlights, key_moments
from touchline.story.moments import find_moments
from touchline.story.rules import StoryRules, shipped_rules
from touchline.story.sentences import describe_scene
from touchline.story.stretches import find_not_play, find_pressure
from touchline.story.summary import caveats, summarize_story
from touchline.story.track import Track
from touchline.story.wording import clock
from touchline.timeline import Event, Timeline

__all__ = ["choose_highlights", "clock", "key_moments", "load_rules", "tell"]

DIRECTED = (Footage.BROADCAST, Footage.HIGHLIGHTS, Footage.CLIP)


def tell(timeline: Timeline, rules: StoryRules | None = None) -> Timeline:
    """The same timeline with a sentence for each scene, its events and its summary."""
    scenes = tuple(replace(scene, description=describe_scene(scene)) for scene in timeline.scenes)
    if not scenes or scenes[-1].end <= scenes[0].start:
        return replace(
            timeline, scenes=scenes, events=(), summary=" ".join(["The video is empty.", *caveats(timeline)])
        )
    track = Track(scenes)
    footage = footage_of(track)
    moments: list[Event] = []
    stretches: list[Event] = []
    if footage in (Footage.BROADCAST, Footage.HIGHLIGHTS, Footage.FIXED_CAMERA):
        stretches = find_not_play(track, directed=footage in DIRECTED)
    if footage in DIRECTED:
        moments = find_moments(track, rules or shipped_rules(), footage is Footage.BROADCAST, stretches)
    if footage in (Footage.BROADCAST, Footage.FIXED_CAMERA):
        stretches += find_pressure(track)
    events = sorted([*moments, *stretches], key=lambda event: event.start)
    summary = summarize_story(timeline, track, footage, moments, stretches)
    return replace(timeline, scenes=scenes, events=tuple(events), summary=summary)


def load_rules() -> dict[str, RuleBase]:
    """The shipped rule bases, by what each decides: `goal`, `incident` and `importance`."""
    return dict(vars(shipped_rules()))
