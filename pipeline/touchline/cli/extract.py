"""`touchline extract`."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from pathlib import Path

import click

from touchline.cli.console import reporting
from touchline.cli.footage import progress_bar, read_timelines
from touchline.cli.options import jobs_option, model_option, plugin_option
from touchline.cutting import Filter, cut_clips, cut_film, cut_stills, was_cut
from touchline.errors import TouchlineError
from touchline.formats.labels import Label, by_video, proposals, read_labels, scene_name
from touchline.formats.text import one_line
from touchline.inputs import Input, find_inputs
from touchline.timeline import VIEW, Timeline
from touchline.video import open_video

SHORTEST_INTERVAL = 0.01  # Seconds between stills: closer than any broadcast's frames.


def _names(context: click.Context, option: click.Parameter, text: str | None) -> frozenset[str]:
    return frozenset() if text is None else frozenset(name.strip().lower() for name in text.split(","))


def _scene_names(context: click.Context, option: click.Parameter, text: str | None) -> frozenset[str]:
    names = [] if text is None else [name.strip() for name in text.split(",")]
    try:
        return frozenset(name.lower() if name.lower() in VIEW.values() else scene_name(name) for name in names)
    except TouchlineError as error:
        raise click.BadParameter(str(error)) from error


@click.command()
@click.argument("inputs", metavar="INPUT...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False))
@click.option(
    "--out", metavar="DIR", required=True, type=click.Path(file_okay=False, path_type=Path), help="Write here."
)
@click.option(
    "--scene", "scenes", metavar="LIST", callback=_scene_names, help="Scenes or views to keep.  [default: all]"
)
@click.option("--replay/--live", default=None, help="Keep only replays, or only what is not replay.")
@click.option(
    "--event", "events", metavar="LIST", callback=_names, help="Keep only these kinds of event, such as goal."
)
@click.option(
    "--as",
    "form",
    type=click.Choice(["clips", "film", "stills"]),
    default="clips",
    show_default=True,
    help="What to write.",
)
@click.option("--every", metavar="SECONDS", default=2.0, show_default=True, help="Time between stills.")
@model_option
@plugin_option
@jobs_option
def command(
    inputs: tuple[Path, ...],
    out: Path,
    scenes: frozenset[str],
    replay: bool | None,
    events: frozenset[str],
    form: str,
    every: float,
    model: Path | None,
    plugins: tuple[Path, ...],
    jobs: int | None,
) -> None:
    """Cut out the scenes that a filter picks: as clips, as one film, or as stills with their label file.

    An INPUT is a video, a folder, a label file or a result. No video or image in --out is ever overwritten.

    \b
    Examples:
      touchline extract final.mp4 --out wide --scene midfield,goal_area --live --as film
      touchline extract results/final.json --out goals --event goal
      touchline extract labels.csv --out stills --as stills
    """
    if not every >= SHORTEST_INTERVAL:
        raise click.BadParameter(f"must be at least {SHORTEST_INTERVAL}", param_hint="--every")
    cut = partial(cut_stills, every=every) if form == "stills" else cut_film if form == "film" else cut_clips
    wanted = Filter(scenes, replay, events)
    pick = wanted.pick_scenes if form == "stills" else wanted.pick
    with reporting() as console:
        found = _without_own_cuts(find_inputs(inputs, console.failed), inputs, out.resolve())
        found, timelines = read_timelines(found, model, plugins, jobs, console)
        labels = _labels(found, timelines)
        present = {label.scene for rows in labels for label in rows}
        if unknown := scenes - {*VIEW, *VIEW.values(), *present}:
            raise click.BadParameter(
                f"{_listed(unknown)} is unknown: use {_listed({*VIEW, *present})}", param_hint="--scene"
            )
        pieces = [piece for rows, told in zip(labels, timelines, strict=True) for piece in pick(rows, told.events)]
        if not pieces:
            kinds = {event.kind for timeline in timelines for event in timeline.events}
            there = f"scenes: {_listed(present)}; events: {_listed(kinds) or 'none'}"
            raise TouchlineError(f"{inputs[0]}: nothing passes the filter ({there})")
        for video in dict.fromkeys(piece.video for piece in pieces):
            with open_video(video):  # A missing video is told before anything is written.
                pass
        with progress_bar("Cutting", sum(piece.end - piece.start for piece in pieces)) as bar:
            written = cut(pieces, out, bar.update)
        click.echo("\n".join(one_line(str(path)) for path in written))


def _without_own_cuts(found: list[Input], inputs: Sequence[Path], out: Path) -> list[Input]:
    """For `extract . --out clips`, run again."""
    if not any(path.resolve() in out.parents for path in inputs):
        return found
    return [item for item in found if item.origin in inputs or not was_cut(item.video, out)] or found


def _labels(inputs: Sequence[Input], timelines: Sequence[Timeline]) -> list[list[Label]]:
    """Each video's rows: a label file's own, which carry their match and status, or else the model's proposals."""
    rows_in = cache(lambda path: by_video(row for row in read_labels(path) if isinstance(row, Label)))
    return [
        rows_in(item.origin)[item.video.resolve()]
        if item.timeline and not item.told
        else proposals(timeline, item.video)
        for item, timeline in zip(inputs, timelines, strict=True)
    ]


def _listed(names: Iterable[str]) -> str:
    return one_line(", ".join(sorted(names)))
