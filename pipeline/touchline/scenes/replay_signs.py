"""What the replay rules are told of each take: how it looks, how long it lasts, and what stands next to it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from touchline.features import Table
from touchline.scenes.replay_takes import NEAR, OPENINGS, VIEWS, WIDE, Takes

Signs = dict[str, NDArray[Any]]

MEASURED = ("grass_underfoot", "grass_at_top", "pan_speed", "tilt_speed", "action")
DETECTED = ("subject_size", "near_players", "on_pitch")  # A model with classes of the user's own may lack them.
CONTEXT = ("seconds", "opens_with", "closes_with", "shot_before", "shot_after", "wide_share")
WORDS = ("view", "opens_with", "closes_with", "shot_before", "shot_after")  # The other signs are numbers.
SIGNS = ("view", *MEASURED, *DETECTED, "camera_speed", "nearer_than_usual", *CONTEXT)
AROUND = 60  # Takes on either side, about eight minutes: in a match, they hold open play even around a goal.


def read_signs(takes: Takes, table: Table, times: NDArray[np.float64], skim: bool) -> Signs:
    """A column for each of `SIGNS`, given the glances' features. What is not known is NaN, or None for a word."""
    glances = takes.glances(times)
    blank = np.full(len(times), np.nan)
    signs: Signs = {name: _means(table.get(name, blank), glances) for name in (*MEASURED, *DETECTED)}
    wide = takes.view == WIDE
    shots = np.where(takes.view == NEAR, np.where(signs["subject_size"] > 0.5, "close_up", "medium"), "off")
    shots = np.where(wide, "wide", shots).tolist()
    edges = [None if skim else OPENINGS[opening] for opening in takes.opening[1:]]
    usual = nearby(np.where(wide, takes.seconds * signs["near_players"], 0)) / nearby(wide * takes.seconds).clip(1e-3)
    return signs | {
        "view": np.array(VIEWS)[takes.view],
        "camera_speed": np.fmax(signs["pan_speed"], signs["tilt_speed"]),
        "nearer_than_usual": signs["near_players"] - usual,
        "seconds": takes.seconds,
        "opens_with": np.array([None, *edges]),
        "closes_with": np.array([*edges, None]),
        "shot_before": np.array([None, *shots[:-1]]),
        "shot_after": np.array([*shots[1:], None]),
        "wide_share": nearby(wide * takes.seconds) / nearby(takes.seconds),
    }


def nearby(values: NDArray[Any]) -> NDArray[np.float64]:
    """For each take, the sum over the takes around it."""
    return np.convolve(values, np.ones(2 * AROUND + 1))[AROUND:-AROUND]


def _means(values: NDArray[Any], glances: list[slice]) -> NDArray[np.float64]:
    ends = np.array([(each.start, each.stop) for each in glances]).T
    sums, counts = (
        np.append(0, np.cumsum(each, dtype=float))[ends] for each in (np.nan_to_num(values), ~np.isnan(values))
    )
    return (sums[1] - sums[0]) / np.where(counts[1] > counts[0], counts[1] - counts[0], np.nan)
