"""What sort of video a timeline comes from, which decides what can be said of it."""

from enum import Enum, auto

from fuzzyrules.aggregation import maximum, minimum, waa
from fuzzyrules.sets import Falling, Rising
from touchline.story.track import Track

# The ramps' middles decide. Whole broadcast halves have 3 to 12 shots a minute, 49 to 79% wide, and 2 to 19% replays.
NEARLY_ALL = Rising(0.88, 0.98)
HALF_OR_MORE = Rising(0.4, 0.6)
HARDLY_ANY = Falling(0.0, 0.06)
FEW_CUTS = Falling(0.5, 1.5)  # In a minute.
MANY_REPLAYS = Rising(0.18, 0.28)  # Their share of the time.
BRIEF_PLAY = Falling(15, 30)  # Seconds of the longest live wide passage.
CLIP = 120.0  # Seconds. A shorter video shows one or two moments, and no course of play.


class Footage(Enum):
    BROADCAST = auto()
    CLIP = auto()  # A short piece of edited video.
    HIGHLIGHTS = auto()
    FIXED_CAMERA = auto()  # No director: one shot, or nothing but wide ones.
    NO_SOCCER = auto()
    OWN_CLASSES = auto()  # The scenes' names say nothing of wide play.


def footage_of(track: Track) -> Footage:
    wide, length = track.share(track.wide), track.end - track.start
    if not wide and track.share(track.view == "") > 0.5:
        return Footage.OWN_CLASSES
    off = track.share(track.view == "off")
    no_players = HARDLY_ANY(1 - off - track.share(track.view == "people"))  # A busy picture is often called a crowd.
    if minimum([HARDLY_ANY(wide), maximum([HALF_OR_MORE(off), no_players])]) > 0.5 and track.seconds(track.wide) < CLIP:
        return Footage.NO_SOCCER
    soccer = track.view != "off"
    cuts_a_minute = (track.opens_shot & soccer)[1:].sum() * 60 / (float(track.seconds(soccer)) or length)
    play = track.share(track.play) / (1 - off or 1)
    # A broadcast may well go a minute on one cut, or on a glance at a player, so a clip must have neither.
    grades = [FEW_CUTS(cuts_a_minute), NEARLY_ALL(play)] if length >= CLIP else [not cuts_a_minute, play > 0.999]
    if maximum(grades) > 0.5 and track.share(track.replay) < 0.5:
        return Footage.FIXED_CAMERA
    if length < CLIP:
        return Footage.CLIP
    starts, ends = track.spans(track.play)
    edited = waa([MANY_REPLAYS(track.share(track.replay)), BRIEF_PLAY((ends - starts).max(initial=0))])
    return Footage.HIGHLIGHTS if edited >= 0.5 and len(starts) > 2 else Footage.BROADCAST
