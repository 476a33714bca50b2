"""What touchline wrote into a folder of results: a hidden file to which lines of JSON are only ever added.

A file's line is added before the file takes its place. Wherever a run is killed, each file is known as ours.
"""

import hashlib
import json
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Any

from touchline.errors import TouchlineError

FILE_NAME = ".touchline.jsonl"
FORMAT = 1


@dataclass(frozen=True)
class Entry:
    """A video that has results in the folder."""

    name: str  # Of its files, from the folder and without a suffix.
    video: str
    origin: str
    size: int
    key: str  # Changes with the video, the model and the settings.
    duration: float
    summary: str
    goals: int
    moments: str


class State(Enum):
    MISSING = auto()
    FRESH = auto()  # As we wrote it, and up to date.
    STALE = auto()  # As we wrote it, for another key.
    EDITED = auto()  # Changed by someone else.
    FOREIGN = auto()  # Never ours.


def folded(name: str) -> str:
    """One spelling for all the names that some file system takes for the same."""
    return unicodedata.normalize("NFC", name).casefold()


def digest_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:32]


def key_of(*facts: object) -> str:
    """A digest of all that a file's content depends on."""
    return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE_NAME
        self.entries: dict[str, Entry] = {}  # By folded name.
        self.keys: dict[str, dict[str, str]] = {}  # By folded file name, then by the digest of each content it had.
        self._read = 0
        self.refresh()

    def refresh(self) -> None:
        """Take in the lines added since the last look, by this run or by another one beside it."""
        try:
            with self.path.open("rb") as file:
                file.seek(self._read)
                added = file.read()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            raise TouchlineError(f"{self.path}: cannot be read: {error.strerror}") from error
        whole = added[: added.rfind(b"\n") + 1]
        self._read += len(whole)
        for line in whole.splitlines():
            with suppress(ValueError, TypeError, KeyError, AttributeError):  # Cut short by a kill or a full disk.
                self._take(json.loads(line))

    def _take(self, record: dict[str, Any]) -> None:
        if record.pop("format") != FORMAT:
            raise TouchlineError(f"{self.folder}: holds results of a later version of touchline: choose another --out")
        if "file" in record:
            self.keys.setdefault(folded(record["file"]), {})[record["digest"]] = record["key"]
        else:
            self.entries[folded(record["name"])] = Entry(**record)

    def add_entry(self, entry: Entry) -> None:
        if self.entries.get(folded(entry.name)) != entry:
            self._add(vars(entry))

    def add_file(self, file: str, digest: str, key: str) -> None:
        if self.keys.get(folded(file), {}).get(digest) != key:
            self._add({"file": file, "digest": digest, "key": key})

    def _add(self, record: dict[str, Any]) -> None:
        try:
            with self.path.open("ab") as file:
                file.write(f"\n{json.dumps({'format': FORMAT, **record})}\n".encode())  # Clear of any broken line.
        except OSError as error:
            raise TouchlineError(f"{self.path}: cannot be written: {error.strerror}") from error
        self.refresh()

    def wrote(self, file: str, key: str) -> bool:
        """Whether the file was once written for this key, whatever became of it."""
        return key in self.keys.get(folded(file), {}).values()

    def state(self, file: str, key: str) -> State:
        path, keys = self.folder / file, self.keys.get(folded(file))
        try:
            if path.is_symlink() or (path.exists() and not path.is_file()):
                return State.FOREIGN
            if not path.exists() or (keys and not path.stat().st_size):
                return State.MISSING
            if not keys:
                return State.FOREIGN
            digest = digest_of(path)
        except OSError as error:
            raise TouchlineError(f"{path}: cannot be read: {error.strerror}") from error
        return State.EDITED if digest not in keys else State.FRESH if keys[digest] == key else State.STALE
