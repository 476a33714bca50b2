"""Text files in UTF-8, read within a limit."""

import json
import re
from pathlib import Path
from typing import Any

from touchline.errors import TouchlineError

LARGEST_FILE = 32 * 2**20  # Bytes. The labels of 500 matches fit; a whole match's result takes under one MiB.
# A few bytes of JSON can take fifty times as many in memory. These admit 60,000 scenes: a day of one every 1.5 s.
MOST_MARKS = {"[{": 400_000, ",:": 2_000_000}
LATEST_TIME = 48 * 3600  # Seconds. A later time in a file is a slip of the keyboard, or in another unit.
UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
        if len(content) > LARGEST_FILE:
            raise TouchlineError(f"{path}: is larger than the limit of {LARGEST_FILE // 2**20} MiB")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise TouchlineError(f"{path}: cannot be read: {error.strerror or error}") from error
    except UnicodeDecodeError as error:
        raise TouchlineError(f'{path}: is not UTF-8 text: save it as UTF-8 (in Excel, "CSV UTF-8")') from error


def read_json(path: Path) -> Any:
    text = read_text(path)
    for marks, most in MOST_MARKS.items():
        if sum(map(text.count, marks)) > most:
            raise TouchlineError(f"{path}: has too many values: over {most:,} of {marks[0]!r} and {marks[1]!r}")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise TouchlineError(f"{path}: line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise TouchlineError(f"{path}: is nested too deeply, or holds an endless number") from error


def write_text(path: Path, text: str) -> None:
    """Write UTF-8. The bytes of a file name that is not Unicode become escapes, which JSON reads back."""
    path.write_bytes(text.encode("utf-8", "backslashreplace"))


def one_line(text: str) -> str:
    """The text without line breaks, control characters or anything else that XML forbids."""
    return UNPRINTABLE.sub(" ", text)
