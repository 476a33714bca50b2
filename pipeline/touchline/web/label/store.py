"""The label file as the only record: read before each change, and replaced whole by it."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from hashlib import blake2b
from itertools import pairwise
from pathlib import Path
from threading import RLock

from filelock import FileLock, Timeout

from touchline.atomic import replacing
from touchline.errors import TouchlineError
from touchline.formats.labels import Label, by_video, read_labels, write_labels
from touchline.formats.text import read_text

LOCK_SECONDS = 20  # Another server holds the lock for one save. A killed one's lock is freed by the system.


class ConflictError(TouchlineError):
    """The change was meant for rows that have changed since."""

    def __init__(self) -> None:
        super().__init__(
            "Not saved: another tab or program changed these scenes first. The page now shows the file as it is."
        )


def identify(row: Label) -> str:
    """A name made from all that the row says, so that a row which anyone has changed is another row."""
    confidence = None if row.confidence is None else f"{row.confidence:.3f}"
    extra = sorted(cell for cell in row.extra.items() if cell[1])
    times = f"{row.start:.3f} {row.end:.3f}"
    said = (times, row.scene, row.transition, row.replay, row.match, row.status, confidence, extra)
    return blake2b(ascii(said).encode(), digest_size=8).hexdigest()


class Store:
    """One label file, which other tabs, servers and editors may be changing too."""

    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        if self.path.suffix.lower() == ".json":
            raise TouchlineError(f"{path}: labels are saved as CSV: name a .csv file")
        self._threads = RLock()
        self._servers = FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=LOCK_SECONDS)
        self._text = ""
        self._videos: dict[Path, list[Label]] = {}

    def read(self) -> dict[Path, list[Label]]:
        """Each video's rows, as the file has them now."""
        with self._threads:
            text = self._current_text()
            if text != self._text:
                labels = read_labels(self.path) if text else []
                rows = [label for label in labels if isinstance(label, Label)]
                if len(rows) < len(labels):
                    raise TouchlineError(f"{self.path}: holds labels of stills: name another file for those of videos")
                self._text, self._videos = text, by_video(rows)
            return self._videos

    def check(self) -> None:
        """Raise now what the first save would raise."""
        self.read()
        with self._locked():
            pass

    def update(self, video: Path, change: Callable[[list[Label]], list[Label]]) -> None:
        """Replace the video's rows by `change` of them. When this returns, they are on disk."""
        with self._locked():
            before = self.read().get(video, [])
            after = sorted(change(before), key=lambda row: row.start)
            if after == before:
                return
            if not _tile(after):
                raise ConflictError
            videos = {**self._videos, video: after}
            with replacing(self.path) as draft:
                try:
                    write_labels(draft, [row for rows in videos.values() for row in rows])
                except TouchlineError as error:
                    raise TouchlineError(str(error).replace(draft.name, self.path.name)) from error
                text = read_text(draft)
                if self.path.exists():
                    shutil.copymode(self.path, draft)
                if self._current_text() != self._text:  # An editor takes no lock.
                    raise ConflictError
            self._text, self._videos = text, videos

    def _current_text(self) -> str:
        return read_text(self.path) if os.path.lexists(self.path) else ""

    @contextmanager
    def _locked(self) -> Iterator[None]:
        if os.path.lexists(self.path) and not os.access(self.path, os.W_OK):
            raise TouchlineError(f"{self.path}: is read-only")
        try:
            with self._threads, self._servers:
                yield
        except Timeout as error:
            raise TouchlineError(f"{self.path}: another touchline label has it locked") from error
        except OSError as error:
            raise TouchlineError(f"{self.path}: cannot be written: {error.strerror or error}") from error


def _tile(rows: list[Label]) -> bool:
    """Whether the rows, as they will be written, run from 0 with no gap or overlap."""
    spans = [(round(row.start, 3), round(row.end, 3)) for row in rows]
    meet = all(first[1] == second[0] for first, second in pairwise([(0.0, 0.0), *spans]))
    return bool(rows) and meet and all(start < end for start, end in spans)
