"""Our own label files: CSV with a row for each stretch of video, or for each still."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from touchline.errors import TouchlineError
from touchline.formats.labels import cells
from touchline.formats.labels.rows import Label, StillLabel, by_video, own_match
from touchline.formats.sheet import FORMULA, Row, read_sheet, write_sheet

VIDEO_COLUMNS = ("video", "start", "end", "scene", "transition", "replay", "match", "status", "confidence")
STILL_COLUMNS = ("file", "scene", "match", "status", "confidence")
COLUMNS = (*VIDEO_COLUMNS, "file")
ROUNDING = 0.0101  # Seconds by which neighbours may miss each other, as when one was saved with two decimals.

AnyLabel = TypeVar("AnyLabel", Label, StillLabel)


def read_table(path: Path) -> list[Label] | list[StillLabel]:
    header, rows = read_sheet(path, _column_name, "scene")
    columns = {name for _, row in rows for name in row}
    for name in sorted(columns - set(COLUMNS)):
        # A misspelt `status` would pass a model's proposals off as labels, and `match` would leak between folds.
        if meant := cells.near_miss(name, set(COLUMNS) - columns):
            raise TouchlineError(f"{path}: column {name!r} is unknown: did you mean {meant!r}?")
    if rows:  # One row carries all the user's columns, even the empty ones, so that they are written back in order.
        rows[0] = rows[0][0], {name: "" for name in header if name not in COLUMNS} | rows[0][1]
    locate = cache(lambda text: _locate(path.parent, text))
    if "file" in columns and not {"video", "start"} <= columns:
        return _parse(path, rows, lambda row: _still(row, locate))
    _check_decimal_marks(path, rows)
    labels = _parse(path, rows, lambda row: _label(row, locate))
    return [label for video in by_video(labels).values() for label in _tiled(path, video)]


def _column_name(text: str) -> str:
    name = cells.bare(re.sub(r"\((s|sec|seconds)\)$", "", text))
    return name if name in COLUMNS else text


def _parse(path: Path, rows: list[tuple[int, Row]], parse: Callable[[Row], AnyLabel]) -> list[AnyLabel]:
    labels = []
    scenes: dict[str, str] = {}  # The first spelling of a class or a match stands for the others.
    matches: dict[str, str] = {}
    for number, row in rows:
        try:
            label = parse(row)
        except TouchlineError as error:
            raise TouchlineError(f"{path}: row {number}: {error}") from error
        scene = scenes.setdefault(cells.bare(label.scene), label.scene)
        labels.append(
            replace(label, row=number, scene=scene, match=matches.setdefault(label.match.casefold(), label.match))
        )
    return labels


def _label(row: Row, locate: Callable[[str], tuple[str, Path]]) -> Label:
    spelling, video = locate(_needed(row, "video"))
    start, end = (cells.seconds(column, _needed(row, column)) for column in ("start", "end"))
    if end <= start:
        raise TouchlineError(f"ends at {row['end']}, which is not after its start at {row['start']}")
    return Label(
        video=video,
        start=start,
        end=end,
        transition=cells.word("transition", row.get("transition", "cut"), cells.TRANSITION_WORDS),
        replay=cells.word("replay", row.get("replay", "no"), cells.REPLAY_WORDS),
        match=row.get("match", ""),
        spelling=spelling,
        **_verdict(row, VIDEO_COLUMNS),
    )


def _still(row: Row, locate: Callable[[str], tuple[str, Path]]) -> StillLabel:
    spelling, file = locate(_needed(row, "file"))
    return StillLabel(file, match=row.get("match", own_match(file)), spelling=spelling, **_verdict(row, STILL_COLUMNS))


def _verdict(row: Row, columns: Sequence[str]) -> dict[str, Any]:
    return {
        "scene": cells.scene_name(_needed(row, "scene")),
        "status": cells.word("status", row.get("status", "confirmed"), cells.STATUS_WORDS),
        "confidence": cells.share("confidence", row["confidence"]) if "confidence" in row else None,
        "extra": {name: text for name, text in row.items() if name not in columns},
    }


def _needed(row: Row, column: str) -> str:
    if column not in row:
        raise TouchlineError(f"has no {column}" + (" (or, for a still, file)" if column == "video" else ""))
    return row[column]


def _locate(folder: Path, text: str) -> tuple[str, Path]:
    """The path as spelt and as resolved. Backslashes part folders, as on Windows, unless a file has that very name."""
    try:
        spelling = text if os.path.lexists(folder / text) else text.replace("\\", "/")
        if Path(spelling).name in ("", ".."):
            raise ValueError(spelling)
        return spelling, Path(os.path.realpath(folder / spelling))
    except ValueError as error:
        raise TouchlineError(f"{text[:80]!r} is not a file's name") from error


def _check_decimal_marks(path: Path, rows: list[tuple[int, Row]]) -> None:
    """Refuse a time like 1,234 among times like 3.64: it may be a thousand seconds or one."""
    times = [(number, row.get(column, "")) for number, row in rows for column in ("start", "end")]
    decimal = {mark for _, text in times for mark in re.findall(r"[.,](?=\d*$)", text)}
    if len(decimal) > 1:
        doubtful = [(number, text) for number, text in times if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text)]
        if doubtful:
            number, text = doubtful[-1]
            raise TouchlineError(
                f"{path}: row {number}: {text!r} is unclear, as times have both points and commas: use one"
            )


def _tiled(path: Path, labels: list[Label]) -> list[Label]:
    """One video's rows, meeting exactly. One with no match is in that of the row before it."""
    match = next((label.match for label in labels if label.match), own_match(labels[0].video))
    tiled: list[Label] = []
    for label in labels:
        where, reached = f"{path}: row {label.row}", tiled[-1].end if tiled else 0.0
        if label.start > reached + ROUNDING:
            raise TouchlineError(
                f"{where}: leaves a gap from {reached:.3f} to {label.start:.3f} s: close it, or add an `unsure` row"
            )
        if label.start < reached - ROUNDING or label.end <= reached:
            raise TouchlineError(
                f"{where}: starts at {label.start:.3f} s and overlaps row {tiled[-1].row}, up to {reached:.3f} s"
            )
        match = label.match or match
        transition = "start" if not tiled else "cut" if label.transition == "start" else label.transition
        tiled.append(replace(label, start=reached, transition=transition, match=match))
    return tiled


def write_labels(path: str | os.PathLike[str], labels: Sequence[Label] | Sequence[StillLabel]) -> None:
    """Replace the file, whole or not at all. Paths are written relative to it."""
    target = Path(path)
    spell = cache(lambda file, spelling: _spell(target.parent.resolve(), file, spelling))
    rows = [_cells(label, spell) for label in labels]
    ours = STILL_COLUMNS if labels and isinstance(labels[0], StillLabel) else VIDEO_COLUMNS
    used = dict.fromkeys(name for row in rows for name in row)
    header = list(dict.fromkeys([*(name for name in ours if name != "confidence" or name in used), *used]))
    write_sheet(target, header, ([row.get(name, "") for name in header] for row in rows))


def _cells(label: Label | StillLabel, spell: Callable[[Path, str], str]) -> Row:
    file = label.video if isinstance(label, Label) else label.file
    row = {"scene": label.scene, "match": label.match, "status": label.status}
    if label.confidence is not None:
        row["confidence"] = f"{label.confidence:.3f}"
    if isinstance(label, StillLabel):
        return {**row, **label.extra, "file": spell(file, label.spelling)}
    times = {"start": f"{label.start:.3f}", "end": f"{label.end:.3f}"}
    words = {"transition": label.transition, "replay": label.replay}
    return {**row, **label.extra, **times, **words, "video": spell(file, label.spelling)}


def _spell(folder: Path, file: Path, spelling: str) -> str:
    """A path from the folder that no spreadsheet takes for a formula: the user's own spelling, if it still holds."""
    if not spelling or (folder / spelling).resolve() != file:
        spelling = Path(os.path.relpath(file, folder) if file.drive == folder.drive else file).as_posix()
    return f"./{spelling}" if FORMULA.match(spelling) or spelling[0].isspace() else spelling
