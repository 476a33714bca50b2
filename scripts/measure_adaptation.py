"""Measure what adapting gains on a kind of footage that a model has never seen, and what it loses on the rest.

    python scripts/measure_adaptation.py [--data ../shared] [--same-match] [KIND...]

For each kind, a model is trained without its matches and without a fifth of the others. Each match of the kind is then
scored, frame by frame, by that model adapted to the labels of the kind's other matches. With --same-match, each half of
a match's frames is scored after adapting to its other half.
"""

import argparse
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from touchline.learning.footage import Footage, read_footage
from touchline.learning.lessons import labels_and_answers, scene_lessons
from touchline.learning.measuring import Measurer
from touchline.learning.recipe import answers_after, fit_scenes
from touchline.learning.scores import Score, aligned
from touchline.learning.settings import Settings
from touchline.learning.workers import Workers

GREY = "grey"  # No footage at hand is black and white, so some stills of three matches are made so.
GREY_STEP = 3
KINDS = {
    "portrait": "videoplayback-portrait arsenal-tottenham-portrait benfica-barcelona-ucl-2025 "
    "juventus-real-madrid-ucl-2018 messi-montage-jasonharambe messi-montage-agocode",
    "poland": "poland-nigeria poland-v-green-kit-youth",
    "old": "juventus-dynamo-kyiv ajax-nac-2004 real-madrid-barcelona-2005 barcelona-getafe-2007 "
    "germany-brazil-wc-2002 italy-france-2006",
    "amateur": "veo-youth-b high-school-brook indoor-youth-drone five-a-side-fisheye rubi-tactical-cam "
    "barcelona-training",
    # The constants of learning/adapting.py were chosen on the kinds above, and never on these.
    "screens": "inter-serie-a-screen boca-gol-screen barcelona-liverpool-ucl-2019 liverpool-brighton-2024 "
    "benfica-porto-supertaca-2023",
    "world-cup": "england-france-wc-2022 argentina-croatia-wc-2022 netherlands-argentina-wc-2022 "
    "croatia-brazil-wc-2022 morocco-portugal-wc-2022",
    "fouls": "barcelona-malaga-2016 crystal-palace-arsenal-2015 porto-chelsea-2015 real-madrid-valencia-2016 "
    "bayern-benfica-2016",
    GREY: "italy-france-2006 poland-nigeria poland-v-green-kit-youth",
}


def accuracy(parts):
    return f"{Score.of(*np.concatenate(parts, axis=1)).accuracy:.3f}"


def in_grey(footage, folder):
    stills = [still for still in footage.stills.values() if still.match in KINDS[GREY].split()][::GREY_STEP]
    copies = [replace(still, file=folder / f"{still.file.stem}.png") for still in stills]
    for still, copy in zip(stills, copies, strict=True):
        cv2.imwrite(copy.file, cv2.imread(still.file, cv2.IMREAD_GRAYSCALE))
    return Footage(stills={copy.file: copy for copy in copies})


def splits(lessons, matches, same_match):
    """Pairs of lessons: those to adapt to, and those to score."""
    kind = lessons.examples[np.isin(lessons.examples.match, matches)]
    for match in matches:
        own, number = kind.match == match, np.cumsum(kind.real)  # A copy has the number of its original.
        early = number <= np.median(number[own])
        for parts in [(own & early, own & ~early), (own & ~early, own & early)] if same_match else [(~own, own)]:
            few, unseen = (replace(lessons, examples=kind[rows]) for rows in parts)
            if few.matches and unseen.matches:
                yield few, unseen


def measure_kind(lessons, own, kind, same_match):
    """`own` holds the kind's examples."""
    matches = KINDS[kind].split()
    rest = lessons.without(matches)
    others = min(rest.folds(5), key=lambda fold: len(rest.held_out(fold)))  # The smallest leaves most to learn from.
    start = fit_scenes(rest.without(others), Settings.learner)
    before, adapted, scratch, kept = [], [], [], []
    for few, unseen in splits(own, matches, same_match):
        classifier = fit_scenes(few, Settings.learner, start)
        before.append(labels_and_answers(start, unseen, matches))
        adapted.append(labels_and_answers(classifier, unseen, matches))
        scratch.append(answers_after(few, Settings.learner, unseen, matches))
        kept.append(labels_and_answers(classifier, lessons, others))
    sizes = [str(len(matches)), str(sum(part.shape[1] for part in before))]
    return [
        kind,
        *sizes,
        *map(accuracy, (before, adapted, scratch, [labels_and_answers(start, lessons, others)], kept)),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("kinds", metavar="KIND", nargs="*", help=f"any of {', '.join(KINDS)}; all by default")
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="holds footage/")
    parser.add_argument("--jobs", type=int, help="cores to use; all by default")
    parser.add_argument("--same-match", action="store_true", help="adapt to half of the match that is scored")
    args = parser.parse_args()
    if unknown := set(args.kinds) - set(KINDS):
        parser.error(f"no such kind: {min(unknown)}")
    footage = read_footage([args.data / "footage/videos.csv", args.data / "footage/stills.csv"]).confirmed()
    measure = Measurer(Workers(args.jobs, sys.stderr.isatty()))
    lessons = scene_lessons(footage, measure, Settings().chosen(), Settings.every)
    with tempfile.TemporaryDirectory() as folder:
        grey = scene_lessons(in_grey(footage, Path(folder)), measure, Settings().chosen(), Settings.every)
    calls = [
        partial(measure_kind, lessons, grey if kind == GREY else lessons, kind, args.same_match)
        for kind in args.kinds or KINDS
    ]
    rows = sorted(measure.workers.run("Kinds", calls))
    header = ["kind", "matches", "frames", "before", "adapted", "from scratch", "others before", "others after"]
    print(aligned([header, *(row for _, row in rows)]))


if __name__ == "__main__":
    main()
