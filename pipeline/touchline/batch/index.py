"""The files about a whole folder of results: its index, and SoccerNet's file for each match."""

import os
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from touchline.batch.ledger import Entry, Ledger, digest_of, folded, key_of
from touchline.batch.names import INDEX_NAMES
from touchline.batch.results import Results
from touchline.formats import FORMATS, soccernet
from touchline.formats.sheet import write_sheet

COLUMNS = ("video", "duration", "goals", "key_moments", "summary", "report", "error")


def index_name(ledger: Ledger) -> str | None:
    """The name of the index that an earlier run wrote."""
    return next((name for name in INDEX_NAMES if name not in ledger.entries and f"{name}.csv" in ledger.keys), None)


def write_index(results: Results, errors: Mapping[str, str]) -> None:
    """List every video that has results in the folder, from any run, after this run's errors by video."""
    from touchline.formats import html  # Jinja takes long to import for a run that writes no page.

    pages = [html.IndexRow(video, error=error) for video, error in errors.items()]
    rows = [(video, "", "", "", "", "", error) for video, error in errors.items()]
    for entry in _entries(results):
        video, report = _title(entry), _first_file(results.folder, entry)
        if report and video not in errors:
            pages.append(html.IndexRow(video, results.folder / report, entry.duration, entry.summary, entry.goals))
            rows.append((video, f"{entry.duration:.3f}", str(entry.goals), entry.moments, entry.summary, report, ""))
    name = next(name for name in INDEX_NAMES if name not in results.ledger.entries)
    key = key_of(rows, [entry.key for entry in _entries(results)])
    results.put(f"{name}.csv", key, lambda path: write_sheet(path, COLUMNS, rows))
    results.put(f"{name}.html", key, partial(html.write_index, pages))


def write_matches(results: Results) -> None:
    """Join the halves of each match, beside their own files or, where several matches share a folder, below them."""
    folders: dict[Path, dict[Path, dict[int, Path]]] = {}
    for entry in _entries(results):
        video, own = Path(entry.video), results.folder / (entry.name + FORMATS["soccernet"].suffix)
        if (half := soccernet.half_of(video)) and own.is_file():
            folders.setdefault(Path(entry.name).parent, {}).setdefault(soccernet.match_of(video), {})[half] = own
    taken = set()
    for folder, matches in folders.items():
        for match, halves in matches.items():
            file = ((folder / match.name if len(matches) > 1 else folder) / soccernet.MATCH_FILE).as_posix()
            if folded(file) in taken:
                results.note(f"{match}: another match has this name: give the folder above them both as the INPUT")
                continue
            taken.add(folded(file))
            key = key_of(*map(digest_of, halves.values()))
            results.put(file, key, partial(soccernet.join, list(halves.values()), Path(file).parent.as_posix()))


def _entries(results: Results) -> list[Entry]:
    results.ledger.refresh()
    return [entry for _, entry in sorted(results.ledger.entries.items())]


def _title(entry: Entry) -> str:
    return Path(entry.name).with_name(Path(entry.video).name).as_posix()


def _first_file(folder: Path, entry: Entry) -> str | None:
    files = (entry.name + FORMATS[format].suffix for format in ("html", *FORMATS))
    return next((file for file in files if os.path.lexists(folder / file)), None)
