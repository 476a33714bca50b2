"""Learn and measure the story's rules. docs/story.md gives the method and the figures."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory

import click

from touchline import formats
from touchline.formats.labels import by_video, read_labels
from touchline.learning.damage import Damage, measure_damage
from touchline.learning.events import as_reported, gather, learn_story
from touchline.learning.events_data import Half, read_halves
from touchline.story import tell
from touchline.story.rules import SHIPPED
from touchline.story.wording import hedge
from touchline.timeline import Event, Timeline

FOLDS = 5
SHOWN_BY = {  # The actions that bear out each kind of event.
    "goal": {"Goal"},
    "chance": {"Shots on target", "Shots off target"},
    "foul": {"Foul", "Yellow card", "Red card", "Yellow->red card"},
}
DATA = click.option("--data", type=click.Path(exists=True, path_type=Path), default="../shared", show_default=True)


@contextmanager
def unpacked(data: Path) -> Iterator[Path]:
    """A temporary folder with the matches, and `events.csv` for the scorer."""
    with TemporaryDirectory() as folder:
        subprocess.run([sys.executable, data / "matches" / "unpack.py", folder], check=True)
        yield Path(folder)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@DATA
@click.option("--out", type=click.Path(path_type=Path), default=SHIPPED, help="The folder for the three rule files.")
def train(data: Path, out: Path) -> None:
    """Learn the rules from all the matches."""
    with unpacked(data) as folder:
        rules = learn_story(gather(read_halves(folder), Damage.load()))
    rules.save(out)
    click.echo(", ".join(f"{len(base)} {name} rules" for name, base in vars(rules).items()))


@main.command()
@DATA
@click.argument("results", type=click.Path(exists=True, path_type=Path))
def damage(data: Path, results: Path) -> None:
    """Measure the pipeline's mistakes from RESULTS: each clip's JSON, from a model that never saw its match."""
    videos = by_video(read_labels(data / "footage" / "videos.csv"))
    measure_damage((labels, formats.load(results / f"{video.stem}.json")) for video, labels in videos.items()).save()


@main.command()
@DATA
@click.option("--by", "splits", type=click.Choice(["match", "league", "season"]), multiple=True, default=["match"])
@click.option("--out", type=click.Path(path_type=Path), help="A folder for each half's result.")
def score(data: Path, splits: tuple[str, ...], out: Path | None) -> None:
    """Tell each half by rules that never saw its match, league or season, as labelled and damaged."""
    with unpacked(data) as folder:
        halves, rates = read_halves(folder), Damage.load()
        examples = gather(halves, rates)
        random = Random(0)
        versions = {"clean": [half.timeline for half in halves]}
        versions["damaged"] = [as_reported(half, rates, random) for half in halves]
        matches = sorted({half.match for half in halves})
        Random(0).shuffle(matches)
        for split in splits:
            group = {h.match: matches.index(h.match) % FOLDS if split == "match" else getattr(h, split) for h in halves}
            seen = {
                key: examples.of([match for match in matches if group[match] != key]) for key in set(group.values())
            }
            rules = {key: learn_story(each) for key, each in seen.items()}
            for version, timelines in versions.items():
                told = [tell(each, rules[group[half.match]]) for half, each in zip(halves, timelines, strict=True)]
                figures = goal_figures(data, folder, told) | kind_figures(halves, told)
                click.echo(json.dumps({"by": split, "timelines": version, **figures}))
                for timeline in told if out else ():
                    timeline.save(out / split / version / f"{Path(timeline.video).stem}.json")


def goal_figures(data: Path, folder: Path, told: list[Timeline]) -> dict[str, object]:
    """What the scorer says of these halves, given the actions in the folder's `events.csv`."""
    with TemporaryDirectory() as results:
        for timeline in told:
            content = json.dumps({"events": [asdict(event) for event in timeline.events]})
            (Path(results) / f"{Path(timeline.video).stem}.json").write_text(content, encoding="utf-8")
        command = [sys.executable, data / "score.py", "goals", folder / "events.csv", results]
        figures = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    lengths = [event.end - event.start for each in told for event in each.events if event.kind == "goal"]
    return {**figures, "median_goal_seconds": round(median(lengths or [0]))}


def kind_figures(halves: list[Half], told: list[Timeline]) -> dict[str, object]:
    """How often each wording is right, and what the events of each kind hold."""
    said: dict[str, list[bool]] = defaultdict(list)
    kinds: dict[str, list[set[str]]] = defaultdict(list)
    for half, timeline in zip(halves, told, strict=True):
        for event in timeline.events:
            held = _held(half, event)
            kinds[event.kind].append(held)
            if event.kind in SHOWN_BY:
                said[f"{hedge(event.confidence)} a {event.kind}"].append(event.kind in held)
    return {
        "right": {words: f"{mean(right):.2f} of {len(right)}" for words, right in sorted(said.items())},
        "hold": {
            kind: {"events": len(events)} | {name: round(mean(name in held for held in events), 2) for name in SHOWN_BY}
            for kind, events in sorted(kinds.items())
        },
    }


def _held(half: Half, event: Event) -> set[str]:
    actions = half.during(event.start, event.end)
    return {kind for kind, signs in SHOWN_BY.items() if actions & signs}


if __name__ == "__main__":
    main()
