"""Breaks in live wide play, and the measures of each that the story's rules read."""

from dataclasses import dataclass

import numpy as np

from fuzzyrules.sets import Floats
from touchline.story.track import Track, count, preceding, runs

SHORTEST_BREAK = 8.0  # Seconds. A shorter one without a replay is a glance at a player.
GLANCE = 3.5  # Seconds. A shorter wide shot does not mean that play has resumed.
SETTLED = 15.0  # Seconds. A longer wide shot is play, however it begins and ends.
HORIZON = 60.0  # Seconds. What comes later says nothing of how a break began, so waits are capped here.
HALF = 45 * 60  # Seconds.
USUAL_PLAY = 0.65  # Live wide play's share of a broadcast, assumed of the time beyond the video's ends.
INSTANT = 0.01  # Seconds, less than a frame: turns "from" into "after".


@dataclass(frozen=True)
class Breaks:
    """One entry a break. Breaks overlap where a doubtful wide shot may or may not have ended one."""

    start: Floats  # When the director leaves the wide shot.
    end: Floats  # When play is seen to resume.
    replay_start: Floats  # The end, if there is no replay.
    replay_end: Floats  # Of the last replay.
    measures: dict[str, Floats]  # Names hold their windows, in seconds from the start. Values are seconds or counts.


def find_breaks(track: Track) -> Breaks:
    """Every stretch in which the director leaves live wide play for long, or for a replay."""
    first, after = runs(track.play)
    begins, ends = track.edges[first], track.edges[after]
    into_replay = (track.transition[after] == "dissolve") & np.append(track.replay_like, False)[after]
    doubtful = (ends - begins < GLANCE) | (track.effect[first] & track.effect[after]) | into_replay
    sure = (ends - begins >= SETTLED) | ~doubtful

    start = np.append(track.start, ends)
    lead = np.append(0, ends - begins)
    end = track.following(begins[sure], start)
    away = track.following(begins, start) > start
    kept = away & ((end - start >= SHORTEST_BREAK) | (track.seconds(track.replay, start, end) > 0))
    start, end, lead, lead_sure = start[kept], end[kept], lead[kept], np.append(False, sure)[kept]

    replay_starts, replay_ends = track.spans(track.replay)
    replay_start = np.minimum(track.following(replay_starts, start), end)
    replay_end = np.maximum(preceding(replay_ends, end), replay_start)
    measures = {
        **_whole(track, start, end),
        **_opening(track, start, end, replay_start),
        **_replays(track, start, end),
        **_surroundings(track, start, end),
        "play_shot_before": np.minimum(lead, HORIZON),
        "sure_play_before": lead_sure.astype(float),
        "wait_for_any_play": track.following(begins, start) - start,
        "wait_for_settled_play": track.following(begins[ends - begins >= SETTLED], start) - start,
        "play_shot_after": np.minimum(track.following(ends, end + INSTANT) - end, HORIZON),
    }
    return Breaks(start, end, replay_start, replay_end, measures)


def _whole(track: Track, start: Floats, end: Floats) -> dict[str, Floats]:
    shots = count(track.cuts, start, end)
    busier = len(shots) - np.searchsorted(np.sort(shots), shots, "right")
    return {
        "break_length": end - start,
        "shots": shots,
        "mean_shot": (end - start) / np.maximum(shots, 1),
        "busier_breaks": busier * HALF / max(track.end - track.start, HALF),
        "bench": track.seconds(track.scene == "bench", start, end),
        "live_close_ups": track.seconds((track.view == "close") & ~track.replay, start, end),
        "play_0_to_45": track.seconds(track.play & ~track.replay_like, start, start + 45),
        "shots_0_to_60": count(track.cuts, start, start + 60),
    }


def _opening(track: Track, start: Floats, end: Floats, replay_start: Floats) -> dict[str, Floats]:
    """What comes before the first replay. After a goal that is the celebration, for 10 to 30 seconds."""
    reaction = _first_sign_of_replay(track, start, replay_start) - start
    replays, like = track.seconds(track.replay, start, end), track.seconds(track.replay_like, start, end)
    wait_for_wide = np.minimum(track.following(track.edges[:-1][track.wide], start) - start, HORIZON)
    return {
        "reaction": reaction,
        "reaction_shots": count(track.cuts, start, start + reaction),
        "reaction_and_replay": np.minimum(replay_start - start, replays),
        "reaction_and_replay_like": np.minimum(reaction, like),
        "reaction_plus_replay_like": np.minimum(reaction, 30) + np.minimum(like, 35),
        "first_shot": track.following(track.cuts, start + INSTANT) - start,
        "wait_for_wide": wait_for_wide,
        "wait_for_logo": np.minimum(track.following(track.logos, start) - start, HORIZON),
        "shots_0_to_10": count(track.cuts, start, start + 10),
        "shots_0_to_20": count(track.cuts, start, start + 20),
        "crowd_0_to_25": track.seconds(track.scene == "crowd", start, start + 25),
        "crowd_0_to_70": track.seconds(track.scene == "crowd", start, start + 70),
        "people_0_to_25": track.seconds(track.view == "people", start, start + 25),
        "replay_like_0_to_15": track.seconds(track.replay_like, start, start + 15),
        "wide_12_to_35": track.seconds(track.wide, start + 12, start + 35),
        "replay_opens_wide": track.seconds(track.wide & track.replay_like, start + reaction, start + reaction + 5),
        "known_replay_opens_wide": track.seconds(track.wide & track.replay, replay_start, replay_start + 5),
    }


def _first_sign_of_replay(track: Track, start: Floats, replay_start: Floats) -> Floats:
    """Some directors dissolve to the first close-ups, so the first five seconds' dissolves are no sign."""
    like = track.following(track.spans(track.replay_like)[0], start + 5)
    return np.minimum.reduce([replay_start, like, track.following(track.logos, start)])


def _replays(track: Track, start: Floats, end: Floats) -> dict[str, Floats]:
    starts = track.edges[:-1]
    return {
        "replay": track.seconds(track.replay, start, end),
        "replay_shots": count(starts[track.opens_shot & track.replay], start, end),
        "replay_like_shots": count(starts[track.opens_shot & track.replay_like], start, end),
        "wide_replay": track.seconds(track.replay_like & track.wide, start, end),
        "close_replay": track.seconds(track.replay_like & ~track.wide, start, end),
        "replay_ends_wide": track.seconds(track.replay_like & track.wide, end - 8, end),
        "replay_20_to_60": track.seconds(track.replay, start + 20, start + 60),
        "replay_like_20_to_60": track.seconds(track.replay_like, start + 20, start + 60),
        "dissolves_12_to_60": count(track.edges[track.transition == "dissolve"], start + 12, start + 60),
        "replays_with_logos": np.full(len(start), _logo_habit(track)),
        "logos": count(track.logos, start, end + INSTANT),
        "last_logo_to_play": np.minimum(end - preceding(track.logos, end), HORIZON),
    }


def _logo_habit(track: Track) -> float:
    """The share of this video's replays' ends at which a logo was found: how much a missing logo means here."""
    ends = np.concatenate(track.spans(track.replay))
    return float(np.isin(ends, track.logos).sum() + 1) / (len(ends) + 2)


def _surroundings(track: Track, start: Floats, end: Floats) -> dict[str, Floats]:
    """After a kick-off the director returns to the scorer, the coaches and the goal, again and again."""
    return {
        "play_in_45_before": _play(track, start - 45, start),
        "play_in_30_after": _play(track, end, end + 30),
        "play_in_90_after": _play(track, end, end + 90),
        "people_in_60_after": track.seconds(track.view == "people", end, end + 60),
        "replay_in_90_after": track.seconds(track.replay, end, end + 90),
    }


def _play(track: Track, start: Floats, end: Floats) -> Floats:
    unseen = np.maximum(track.start - start, 0) + np.maximum(end - track.end, 0)
    return track.seconds(track.play, start, end) + USUAL_PLAY * unseen
