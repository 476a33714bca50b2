"""Score the default model's recipe on matches that it never saw.

    python scripts/crossvalidate.py [--data ../shared] [--out DIR] [--type1] [--without FAMILY]...

The matches of footage/videos.csv and footage/stills.csv go into five folds. For each fold, every learnt part is fitted
to the other four, and `summarize` and `classify` run on the fold's files. The data folder's score.py gives the figures.

DIR keeps each fold's model (fold-K.yaml), its unseen matches (fold-K.txt), the labels of its unseen clips (fold-K.csv),
and the results. --type1 and each --without add a line for which only the scene rules are fitted again.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

import touchline
from touchline import formats
from touchline.features import FEATURES
from touchline.formats.labels import UNSURE, write_labels
from touchline.formats.sheet import write_sheet
from touchline.learning import recipe
from touchline.learning.evaluation import moments
from touchline.learning.footage import read_footage
from touchline.learning.lessons import scene_lessons, with_boundaries
from touchline.learning.measuring import Measurer
from touchline.learning.scores import Score, aligned
from touchline.learning.settings import Settings
from touchline.learning.workers import Workers
from touchline.scenes.naming import name_scenes
from touchline.scenes.replay_logos import with_recurring_logos
from touchline.scenes.scan import scan
from touchline.scenes.sighting import sight
from touchline.video import open_video

FOLDS = 5
DEFAULT = "default"


def run_fold(lessons, footage, unseen, stem, variants, out):
    """Fit and save one fold's models, write its videos' results, and return each model's answers on its stills."""
    rest = lessons.without(unseen)
    recipe.fit_model(rest, Settings.learner).save(stem.with_suffix(".yaml"))
    model = touchline.load_model(stem.with_suffix(".yaml"))
    videos = {video: rows for video, rows in footage.videos.items() if rows[0].match in unseen}
    stem.with_suffix(".txt").write_text("".join(f"{match}\n" for match in unseen), encoding="utf-8")
    write_labels(stem.with_suffix(".csv"), [row for rows in videos.values() for row in rows])
    others = {
        name: replace(model, scenes=recipe.fit_scenes(rest.using(settings.chosen()), settings.learner))
        for name, settings in variants.items()
    }
    for video in videos:
        timeline = touchline.summarize(video, model=model, jobs=1)
        for name, each in {DEFAULT: timeline, **named_again(video, timeline, model, others)}.items():
            each.save(out / name / f"{video.stem}.json")
    stills = [file for file, still in footage.stills.items() if still.match in unseen]
    return {
        name: {file: touchline.classify(file, model=each).scene for file in stills}
        for name, each in {DEFAULT: model, **others}.items()
    }


def named_again(path, timeline, model, others):
    """The timeline with each of the other models' scenes, from one scan for them all."""
    if not others:
        return {}
    with open_video(path) as video:
        seen = scan(
            video, model.boundaries, lambda glance: {n: sight(m.scenes, glance) for n, m in others.items()}, jobs=1
        )
    timelines = {}
    for name, other in others.items():
        samples = [(time, sightings[name]) for time, sightings in seen.samples]
        scenes = name_scenes(samples, with_recurring_logos(seen.boundaries), video.duration, other.scenes)
        timelines[name] = touchline.Timeline(timeline.video, timeline.duration, scenes)
    return timelines


def score(data, kind, results):
    command = [sys.executable, data / "score.py", kind, data / "footage" / f"{kind}.csv", results]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def report(data, out, footage, guesses):
    table = [["", "video scene", "mean recall", "view", "still scene", "mean recall", "view"]]
    figures = {}
    for name, answers in guesses.items():
        write_sheet(
            out / name / "stills.csv", ["file", "scene"], [[file.name, scene] for file, scene in answers.items()]
        )
        figures[name] = {
            "videos": score(data, "videos", out / name),
            "stills": score(data, "stills", out / name / "stills.csv"),
        }
        cells = [
            f"{each[part][figure]:.3f}"
            for each in figures[name].values()
            for part, figure in (("scene", "accuracy"), ("scene", "mean_recall"), ("view", "accuracy"))
        ]
        table.append([name, *cells])
    (out / "figures.json").write_text(json.dumps(figures, indent=1), encoding="utf-8")
    pairs = [
        (label.scene, scene.scene)
        for video, rows in footage.videos.items()
        for _, label, scene in moments(rows, formats.load(out / DEFAULT / f"{video.stem}.json"))
        if label.scene != UNSURE
    ]
    stills = [(footage.stills[file].scene, scene) for file, scene in guesses[DEFAULT].items()]
    for kind, found in (("videos", pairs), ("stills", stills)):
        print(f"{kind}: {json.dumps(figures[DEFAULT][kind])}\n{Score.of(*np.array(found).T)}\n")
    print(aligned(table))


def crossvalidate(data, out, variants, jobs):
    footage = read_footage([data / "footage/videos.csv", data / "footage/stills.csv"])
    taught, measure = footage.confirmed(), Measurer(Workers(jobs, sys.stderr.isatty()))
    lessons = with_boundaries(scene_lessons(taught, measure, Settings().chosen(), Settings.every), taught, measure)
    folds = lessons.folds(FOLDS)
    # A match with no sure scene teaches no scenes, but its boundaries are learnt and scored like any other's.
    every = {rows[0].match for rows in footage.videos.values()} | {still.match for still in footage.stills.values()}
    for number, match in enumerate(sorted(every - set(lessons.matches))):
        folds[number % len(folds)].append(match)
    calls = [
        partial(run_fold, lessons, footage, unseen, out / f"fold-{number}", variants, out)
        for number, unseen in enumerate(folds)
    ]
    guesses = {name: {} for name in (DEFAULT, *variants)}
    for _, answers in sorted(measure.workers.run("Folds", calls)):
        for name, found in answers.items():
            guesses[name] |= found
    report(data, out, footage, guesses)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--data", type=Path, default=Path("../shared"), help="holds footage/ and score.py")
    parser.add_argument("--out", type=Path, metavar="DIR", help="keep the models and results here")
    parser.add_argument("--type1", action="store_true", help="also score type-1 scene rules")
    families = sorted({feature.family for feature in FEATURES.values()})
    parser.add_argument("--without", action="append", default=[], choices=families, help="also score without it")
    parser.add_argument("--jobs", type=int, help="cores to use; all by default")
    args = parser.parse_args()
    variants = {"type1": Settings(learner="type1")} if args.type1 else {}
    variants |= {f"without-{family}": Settings(without=(family,)) for family in args.without}
    with tempfile.TemporaryDirectory() as scratch:
        try:
            crossvalidate(args.data.resolve(), (args.out or Path(scratch)).resolve(), variants, args.jobs)
        except touchline.TouchlineError as error:
            sys.exit(f"Error: {error}")


if __name__ == "__main__":
    main()
