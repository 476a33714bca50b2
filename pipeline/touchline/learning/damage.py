"""The pipeline's own mistakes: measured against labels, and repeated on clean timelines."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import groupby
from pathlib import Path
from random import Random

import numpy as np

from fuzzyrules import yamlfile
from touchline.atomic import replacing
from touchline.formats.labels import Label
from touchline.learning.matching import STEP, answer_at, paired_boundaries
from touchline.scenes.boundaries import KINDS
from touchline.timeline import SCENES, VIEW, Scene, Timeline

MEASURED = Path(__file__).with_name("damage.yaml")
MARGIN = 0.25  # Seconds at either end of a label that are not compared.
NEAR = 0.8  # Seconds within which a found boundary is the labelled one. A story needs no more precision.
SHORTEST = 1.0  # Seconds. Within a shot, a shorter change of scene is not reported.


@dataclass(frozen=True)
class Damage:
    """How often the pipeline errs, and how."""

    scenes: dict[str, dict[str, float]]  # Of each true scene's time, the share given each name.
    error_seconds: float  # How long a wrong view lasts, on average.
    transitions: dict[str, dict[str, float]]  # Of each kind of boundary, the share given each name; `none` is a miss.
    false_boundaries: dict[str, float]  # In a minute, by kind.
    replays_lost: float  # The share of replay time that is in replays missed whole.
    replays_frayed: float  # The share of the other replays' time that is missed.
    false_replays: dict[str, float]  # The share of each view's live time that is called a replay.

    @classmethod
    def load(cls, path: Path = MEASURED) -> "Damage":
        return cls(**{key: value for key, value in yamlfile.read(path).items() if key != "format"})

    def save(self, path: Path = MEASURED) -> None:
        with replacing(path) as draft:
            draft.write_text(yamlfile.dumps({"format": 1, **asdict(self)}), encoding="utf-8")


def damaged(timeline: Timeline, damage: Damage, random: Random) -> Timeline:
    """The timeline as the pipeline might have reported it."""
    scenes: list[Scene] = []
    for replay, run in groupby(timeline.scenes, lambda scene: scene.replay):
        lost = random.random() < damage.replays_lost
        for shot in run:
            found = 0 if lost else 1 - damage.replays_frayed
            chance = found if replay else damage.false_replays.get(shot.view or "", 0)
            transition = _draw(damage.transitions, shot.transition, random)
            shot = replace(shot, replay=random.random() < chance, transition=transition)
            for piece in _pieces(shot, damage, random):
                if piece.transition == "none" and scenes:
                    piece = replace(piece, replay=scenes[-1].replay)
                    if piece.scene == scenes[-1].scene:
                        piece = replace(scenes.pop(), end=piece.end)
                scenes.append(piece)
    return replace(timeline, scenes=tuple(scenes))


def _pieces(shot: Scene, damage: Damage, random: Random) -> Iterator[Scene]:
    start, transition = shot.start, shot.transition
    while start < shot.end:
        end = start + SHORTEST + random.expovariate(1 / max(damage.error_seconds - SHORTEST, STEP))
        end = shot.end if end > shot.end - SHORTEST else end
        yield Scene(start, end, _draw(damage.scenes, shot.scene, random), transition, shot.replay)
        false = {kind: rate * (end - start) / 60 for kind, rate in damage.false_boundaries.items()}
        transition = _draw({"none": false | {"none": max(1 - sum(false.values()), 0)}}, "none", random)
        start = end


def _draw(table: Mapping[str, Mapping[str, float]], truth: str, random: Random) -> str:
    row = table.get(truth)
    return random.choices(list(row), list(row.values()))[0] if row else truth


def measure_damage(videos: Iterable[tuple[Sequence[Label], Timeline]]) -> Damage:
    """The rates at which results differ from their labels. The results must come from matches the model never saw."""
    named: Counter[tuple[str, str]] = Counter()
    marked: Counter[tuple[str, str]] = Counter()
    live: Counter[tuple[str, str]] = Counter()
    errors: list[int] = []
    replays: list[list[bool]] = []
    minutes = 0.0
    for labels, result in videos:
        minutes += result.duration / 60
        marked.update(_boundaries(labels, result))
        pairs = list(_moments(labels, result))
        named.update((label.scene, scene.scene) for label, scene in pairs if label.scene in SCENES)
        for (truth, said, _), run in groupby(pairs, lambda pair: (pair[0].scene, pair[1].scene, pair[0].start)):
            if truth in SCENES and VIEW[truth] != VIEW.get(said):
                errors.append(len(list(run)))
        for replay, run in groupby(pairs, lambda pair: pair[0].replay):
            if replay == "yes":
                replays.append([scene.replay for _, scene in run])
            elif replay == "no":
                live.update((VIEW[label.scene], str(scene.replay)) for label, scene in run if label.scene in SCENES)
    found = [replay for replay in replays if any(replay)]
    found_time = sum(map(len, found))
    return Damage(
        scenes=_shares(named),
        error_seconds=round(sum(errors) * STEP / max(len(errors), 1), 2),
        transitions={kind: row for kind, row in _shares(marked).items() if kind != "none"},
        false_boundaries={kind: round(marked["none", kind] / minutes, 3) for kind in KINDS},
        replays_lost=round(1 - found_time / sum(map(len, replays)), 3) if replays else 0.0,
        replays_frayed=round(1 - sum(map(sum, found)) / found_time, 3) if found else 0.0,
        false_replays={view: row.get("True", 0.0) for view, row in _shares(live).items()},
    )


def _moments(labels: Sequence[Label], result: Timeline) -> Iterator[tuple[Label, Scene]]:
    """The label and the result at each step. Where a scene changes, a little early or late is no error."""
    for label in labels:
        for time in np.arange(label.start + MARGIN, label.end - MARGIN, STEP):
            yield label, answer_at(result, time)


def _boundaries(labels: Sequence[Label], result: Timeline) -> Iterator[tuple[str, str]]:
    """Pairs of the labelled and the found kind of boundary, with `none` for a miss or a false alarm."""
    for label, scene in paired_boundaries(labels, result, result.duration, dict.fromkeys(KINDS, NEAR)):
        yield label.transition if label else "none", scene.transition if scene else "none"


def _shares(counts: Counter[tuple[str, str]]) -> dict[str, dict[str, float]]:
    rows: dict[str, dict[str, int]] = defaultdict(dict)
    for (truth, said), number in sorted(counts.items()):
        rows[truth][said] = number
    return {
        truth: yamlfile.Line({said: round(number / sum(row.values()), 4) for said, number in row.items()})
        for truth, row in rows.items()
    }
