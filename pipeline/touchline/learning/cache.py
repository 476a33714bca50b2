"""Arrays kept on disk under a key. The cache only ever saves time: whatever is wrong with it is a miss."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from math import isfinite
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from touchline.errors import TouchlineError

Arrays = dict[str, NDArray[Any]]

FOLDER, LIMIT = "TOUCHLINE_CACHE", "TOUCHLINE_CACHE_GB"  # Environment variables.
DEFAULT_GB = 2.0  # The measurements of about twenty whole matches.
SUFFIX = ".touchline-1"  # Only files that end so are ever read or deleted. The number is that of their format.
CHECKSUM = 32  # Bytes.


class Cache:
    """An entry is a checksum, a line of JSON with each array's name, type and shape, and the arrays' bytes.

    The checksum takes the place of locks: an entry that is half written, or written by two runs at once, fails it.
    """

    def __init__(self) -> None:
        self.folder = Path(os.environ.get(FOLDER) or user_cache_path("touchline", appauthor=False))
        self.limit = _limit()
        self._unchecked = 0  # Bytes written since the size was last checked.

    def get(self, key: str) -> Arrays | None:
        path = self._path(key)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        if not self.limit or _checksum(key, content[CHECKSUM:]) != content[:CHECKSUM]:
            return None
        with suppress(OSError):
            os.utime(path)
        offset = content.index(b"\n", CHECKSUM) + 1
        arrays = {}
        for name, kind, shape in json.loads(content[CHECKSUM:offset]):
            arrays[name] = np.ndarray(shape, kind, content, offset)
            offset += arrays[name].nbytes
        return arrays

    def put(self, key: str, arrays: Arrays) -> None:
        header = json.dumps([[name, array.dtype.str, array.shape] for name, array in arrays.items()])
        content = b"".join([header.encode(), b"\n", *(array.tobytes() for array in arrays.values())])
        if CHECKSUM + len(content) > self.limit:
            return
        with suppress(OSError):
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._unchecked += self._path(key).write_bytes(_checksum(key, content) + content)
        if self._unchecked > self.limit / 10:
            self.trim()

    def trim(self) -> None:
        """Delete the entries that have gone unused for longest, until the rest are within the limit."""
        self._unchecked, entries = 0, []
        for path in self.folder.glob(f"*{SUFFIX}") if self.limit else ():
            with suppress(OSError):
                status = path.stat()
                entries.append((status.st_mtime_ns, status.st_size, path))
        room = self.limit
        for _, size, path in sorted(entries, reverse=True):
            if (room := room - size) < 0:
                with suppress(OSError):
                    path.unlink()

    def _path(self, key: str) -> Path:
        return self.folder / (sha256(key.encode()).hexdigest()[:40] + SUFFIX)


def _checksum(key: str, content: bytes) -> bytes:
    return sha256(key.encode() + content).digest()


def _limit() -> float:
    text = os.environ.get(LIMIT) or DEFAULT_GB
    with suppress(ValueError):
        if isfinite(gigabytes := float(text)) and gigabytes >= 0:
            return gigabytes * 1e9
    raise TouchlineError(f"{LIMIT} is {text!r}: give a number of gigabytes, or 0 for no cache")
