"""Measure what adapting gains on a kind of footage that a model has never seen, and what it loses on the rest.

    python scripts/measure_adaptation.py [--data ../shared] [KIND...]

For each kind, a model is trained without its matches and without a fifth of the others. Each match of the kind is then
scored, frame by frame, by that model adapted to the labels of the kind's other matches.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

import numpy as np

from touchline.learning.footage import read_footage
from touchline.learning.lessons import labels_and_answers, scene_lessons
from touchline.learning.measuring import Measurer
from touchline.learning.recipe import fit_scenes
from touchline.learning.scores import Score, aligned
from touchline.learning.settings import Settings
from touchline.learning.workers import Workers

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
}


def accuracy(parts):
    return f"{Score.of(*np.concatenate(parts, axis=1)).accuracy:.3f}"


def measure_kind(lessons, kind):
    matches = KINDS[kind].split()
    rest = lessons.without(matches)
    others = min(rest.folds(5), key=lambda fold: len(rest.held_out(fold)))  # The smallest leaves most to learn from.
    start = fit_scenes(rest.without(others), Settings.learner)
    before, adapted, scratch, kept = [], [], [], []
    for match in matches:
        few = lessons.without({*lessons.examples.match.tolist()} - {*matches} | {match})
        classifier = fit_scenes(few, Settings.learner, start)
        before.append(labels_and_answers(start, lessons, [match]))
        adapted.append(labels_and_answers(classifier, lessons, [match]))
        scratch.append(labels_and_answers(fit_scenes(few, Settings.learner), lessons, [match]))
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
    args = parser.parse_args()
    if unknown := set(args.kinds) - set(KINDS):
        parser.error(f"no such kind: {min(unknown)}")
    footage = read_footage([args.data / "footage/videos.csv", args.data / "footage/stills.csv"]).confirmed()
    measure = Measurer(Workers(args.jobs, sys.stderr.isatty()))
    lessons = scene_lessons(footage, measure, Settings().chosen(), Settings.every)
    rows = sorted(measure.workers.run("Kinds", [partial(measure_kind, lessons, kind) for kind in args.kinds or KINDS]))
    header = ["kind", "matches", "frames", "before", "adapted", "from scratch", "others before", "others after"]
    print(aligned([header, *(row for _, row in rows)]))


if __name__ == "__main__":
    main()
