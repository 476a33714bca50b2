"""The files under a folder."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from touchline.errors import TouchlineError

SYSTEM_FOLDERS = {"__MACOSX", "@eaDir", "#recycle", "$RECYCLE.BIN", "System Volume Information", "lost+found"}


def files_under(root: Path, unreadable: Callable[[TouchlineError], None] | None = None) -> Iterator[Path]:
    """Every file that is not hidden, to any depth, in the order of names. Links are followed, to each folder once.

    A folder that cannot be listed is passed to `unreadable`, or else raises.
    """

    def report(error: OSError) -> None:
        failure = TouchlineError(f"{error.filename}: cannot be read: {error.strerror}")
        if unreadable is None:
            raise failure from error
        unreadable(failure)

    seen = set()
    for folder, folders, files in os.walk(root, onerror=report, followlinks=True):
        if (real := os.path.realpath(folder)) in seen:
            folders.clear()
            continue
        seen.add(real)
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name not in SYSTEM_FOLDERS)
        yield from (Path(folder, name) for name in sorted(files) if not name.startswith("."))
