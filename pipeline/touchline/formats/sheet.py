"""CSV as spreadsheets and people save it."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from pathlib import Path

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.formats.text import read_text, write_text

SEPARATORS = ",;\t|"
TITLE_ROWS = 30  # Rows that may stand above the header.
MOST_COLUMNS = 200  # Beside each row's cells, so that a small file cannot ask for a huge table.
MOST_ROWS = 500_000  # The shots of some 800 matches.
LONGEST_LINE = 100_000  # Letters. It leaves room for the 16,384 empty columns that Excel may write.
FORMULA = re.compile(r"'*[=+\-@\t\r]")
NUMBER = re.compile(r"[+-]?\d+(\.\d+)?")

Row = dict[str, str]


class NoHeaderError(TouchlineError):
    """The file is no table of the kind that was asked for, rather than one with a fault."""


def stays_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would run it as a formula. `read_sheet` undoes this."""
    return f"'{cell}" if FORMULA.match(cell) and not NUMBER.fullmatch(cell) else cell


def write_sheet(path: Path, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    text = io.StringIO()
    csv.writer(text).writerows([stays_text(cell) for cell in row] for row in (header, *rows))
    with replacing(path) as draft:
        write_text(draft, text.getvalue())


def read_sheet(path: Path, column_name: Callable[[str], str], key: str) -> tuple[list[str], list[tuple[int, Row]]]:
    """The columns' names, and the rows that are not empty, each with the number that a spreadsheet shows for it.

    A row holds only the cells that are not empty.

    The header is the first row with a column that `column_name` calls `key`. It also settles the separator.
    """
    lines = _read_lines(path)
    number = 0
    try:
        separator, top, header = _find_header(path, lines, column_name, key)
        number = top
        keys = [name or f"column {place}" for place, name in enumerate(header, 1)]
        rows = []
        for number, cells in islice(enumerate(_split(lines, separator, strict=True), 1), top, None):
            if any(cell.strip() for cell in cells[len(header) :]):
                raise TouchlineError(
                    f"{path}: row {number}: has more cells than the header: is there a stray {separator!r}?"
                )
            row = {name: _plain(cell) for name, cell in zip(keys, cells, strict=False) if cell.strip()}
            if row and column_name(row.get(key, "")) != key:  # Files joined end to end repeat their header.
                rows.append((number, row))
    except csv.Error as error:
        raise TouchlineError(f"{path}: row {number + 1}: not CSV, is a quotation mark astray? ({error})") from error
    return list(filter(None, header)), rows


def _read_lines(path: Path) -> list[str]:
    lines = list(islice(io.StringIO(read_text(path), newline=""), MOST_ROWS + 1))
    if len(lines) > MOST_ROWS:
        raise TouchlineError(f"{path}: has more than the limit of {MOST_ROWS:,} rows")
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise TouchlineError(f"{path}: has a line longer than the limit of {LONGEST_LINE:,} letters")
    return lines


def _find_header(
    path: Path, lines: list[str], column_name: Callable[[str], str], key: str
) -> tuple[str, int, list[str]]:
    for separator in SEPARATORS:
        for number, cells in enumerate(islice(_split(lines, separator, strict=False), TITLE_ROWS + 1), 1):
            names = [column_name(_plain(cell)) for cell in cells[: MOST_COLUMNS + 1]]
            if key not in names or sum(map(bool, names)) < 2:
                continue
            if any(cell.strip() for cell in cells[MOST_COLUMNS:]):
                raise TouchlineError(f"{path}: has more than the limit of {MOST_COLUMNS} columns")
            if twice := [name for name in names if name and names.count(name) > 1]:
                raise TouchlineError(f"{path}: row {number}: two columns are named {twice[0]!r}")
            return separator, number, names
    raise NoHeaderError(f"{path}: has no header row with a column named {key!r}" if lines else f"{path}: is empty")


def _split(lines: list[str], separator: str, strict: bool) -> Iterable[list[str]]:
    return csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)


def _plain(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell
