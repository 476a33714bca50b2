"""Count and test the order of replays in whole matches. docs/replays.md gives the method and the figures."""

from dataclasses import replace
from itertools import groupby
from pathlib import Path
from random import Random

import click
import numpy as np
from story import DATA, FOLDS, unpacked

from fuzzyrules import yamlfile
from touchline.learning.damage import damaged
from touchline.learning.events_data import read_halves
from touchline.learning.replays_order import MISTAKES, learn_style, replay_spans, with_reactions
from touchline.learning.scores import aligned
from touchline.model import load_model
from touchline.scenes.replay_order import BROADCAST
from touchline.scenes.replay_signs import read_signs
from touchline.scenes.replay_takes import WIDE, Takes
from touchline.scenes.replays import judge_takes

HEADING = "# Counted by scripts/replays.py on matches that people labelled for SoccerNet-v2 (Deliège et al., 2021).\n"
BUG_ERRORS = 0.1  # The share of takes in which a bug that leaves for replays is misjudged.
CASES = {  # The share of logos that are named, whether the bug leaves for replays, and whether it is a skim.
    "90% of logos named": (0.9, False, False),
    "50% named": (0.5, False, False),
    "none named": (0.0, False, False),
    "50% named, bug leaves": (0.5, True, False),
    "skim": (0.0, False, True),
    "skim, bug leaves": (0.0, True, True),
}


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@DATA
def count(data: Path) -> None:
    """Write the shipped odds, from all the matches."""
    with unpacked(data) as folder:
        style = learn_style(with_reactions(half.timeline) for half in read_halves(folder))
    BROADCAST.write_text(HEADING + yamlfile.dumps(style.to_dict()), encoding="utf-8")


@main.command()
@DATA
def score(data: Path) -> None:
    """Find the replays in damaged shot lists, with no pictures, by odds counted on other matches."""
    with unpacked(data) as folder:
        halves = read_halves(folder)
    matches = sorted({half.match for half in halves})
    folds = [matches.index(half.match) % FOLDS for half in halves]
    truths = [with_reactions(half.timeline) for half in halves]
    styles = [learn_style(t for t, own in zip(truths, folds, strict=True) if own != fold) for fold in range(FOLDS)]
    table = [["", "F1", "precision", "recall", "live wide called replay", "longest false", "F1 as labelled"]]
    for name, case in CASES.items():
        parts = [judged(h.timeline, t, styles[fold], *case) for h, t, fold in zip(halves, truths, folds, strict=True)]
        table.append([name, *figures(*np.hstack(parts))])
    click.echo(aligned(table))


def judged(labelled, truth, style, named, bug_leaves, skim):
    """For each take of a half: the verdict, whether it is wide, its seconds, and its replay by both labellings."""
    rest = 1 - named
    logo = {"logo": named, "dissolve": 0.6 * rest, "cut": 0.2 * rest, "none": 0.2 * rest}
    random = Random(truth.video)
    takes = Takes.of(
        damaged(truth, replace(MISTAKES, transitions=MISTAKES.transitions | {"logo": logo}), random).scenes
    )
    replayed = takes.overlap(replay_spans(truth))
    gone = bug_leaves & (replayed > takes.seconds / 2)
    missing = np.array([each != (random.random() < BUG_ERRORS) for each in gone], float)
    signs = read_signs(takes, {}, takes.start, skim)
    said = judge_takes(takes, signs, missing, load_model().replays, style, skim)
    return np.array([said, takes.view == WIDE, takes.seconds, replayed, takes.overlap(replay_spans(labelled))])


def figures(said, wide, seconds, replayed, as_labelled):
    live = seconds - replayed
    runs = (
        sum(time for _, time in run) for false, run in groupby(zip(said, live, strict=True), lambda t: t[0]) if false
    )
    f1, strict = (2 * (said @ truth) / (said @ seconds + truth.sum()) for truth in (replayed, as_labelled))
    shares = f1, said @ replayed / (said @ seconds), said @ replayed / replayed.sum()
    wrong = said * wide @ live / (wide @ live)
    return [*(f"{share:.2f}" for share in shares), f"{wrong:.1%}", f"{max(runs):.0f} s", f"{strict:.2f}"]


if __name__ == "__main__":
    main()
