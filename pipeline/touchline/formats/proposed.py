"""A timeline as a label file, whose rows are `proposed` until a person accepts them."""

from dataclasses import replace
from pathlib import Path

from touchline.formats.labels import proposals, write_labels
from touchline.timeline import Timeline


def write(timeline: Timeline, path: Path) -> None:
    video = Path(timeline.source.path) if timeline.source else path.parent / Path(timeline.video).name
    rows = [
        replace(row, extra={"description": scene.description})
        for row, scene in zip(proposals(timeline, video), timeline.scenes, strict=True)
        if round(row.end, 3) > round(row.start, 3)
    ]
    write_labels(path, rows)
