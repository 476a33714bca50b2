"""The slow work on files, done once: each result is kept under the file's content and the code that made it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from touchline.errors import TouchlineError
from touchline.features import FEATURES
from touchline.learning.cache import Arrays, Cache
from touchline.learning.fingerprint import file_digest, fingerprint
from touchline.learning.workers import Workers

MARK = "@"  # Stands before a feature's name among a job's arrays, and in the cache also before its fingerprint.
SMALL_FILE = 2**19  # Bytes. Jobs on smaller files go to a worker many at a time.
BATCH = 32
LIGHT_WORK = 2**21  # Bytes of footage in all: a few seconds of work.

Failed = Callable[[TouchlineError], None]


@dataclass(frozen=True)
class Job:
    """`work(*arguments)` gives arrays. With `features`, it gets their names last, and gives a `MARK`ed one for each."""

    file: Path | None
    work: Callable[..., Arrays]
    arguments: tuple[Any, ...]
    about: object = None  # What the result depends on apart from the file's content and the code, as plain data.
    features: tuple[str, ...] = ()
    origin: str = ""  # Where the user named the file, for errors.


class Measurer:
    """Does jobs through the cache. It lives for one command, in which neither code nor files should change.

    The first bad file raises its error, unless `failed` is there to get it. Then the file's jobs give no arrays.
    """

    def __init__(self, workers: Workers, failed: Failed | None = None) -> None:
        self.workers = workers
        self.bad: set[Path | None] = set()
        self._failed = failed
        self._cache = Cache()
        self._digests: dict[Path | None, str] = {None: ""}

    def __call__(self, title: str, jobs: Sequence[Job]) -> list[Arrays]:
        """Each job's arrays. Of a job that was done before, only the features that are new or changed are measured."""
        code = {work: fingerprint(work, [FEATURES]) for work in {job.work for job in jobs}}
        stamps = {name: _stamp(name) for name in set().union(*{job.features for job in jobs})}
        keys = [ascii((self._digest(job), code[job.work], job.about)) for job in jobs]
        entries = [self._cache.get(key) for key in keys]
        wanted, errors = {}, {}
        for index, (job, entry) in enumerate(zip(jobs, entries, strict=True)):
            lacking = tuple(name for name in job.features if entry is None or stamps[name] not in entry)
            if (entry is None or lacking) and job.file not in self.bad:
                wanted[index] = replace(job, features=lacking)
        sizes = {index: job.file.stat().st_size if job.file else SMALL_FILE for index, job in wanted.items()}
        batches, workers = _batches(sizes), self.workers.unless(sum(sizes.values()) < LIGHT_WORK)
        do: Callable[..., Sequence[Arrays | TouchlineError]] = _attempt if self._failed else _do
        calls = [partial(do, [(wanted[i], self._digests[wanted[i].file]) for i in batch]) for batch in batches]
        for number, results in workers.run(title, calls, code):
            for index, arrays in zip(batches[number], results, strict=True):
                if isinstance(arrays, TouchlineError):
                    errors[index] = arrays
                else:
                    entries[index] = entry = _merged(entries[index] or {}, arrays, stamps)
                    self._cache.put(keys[index], entry)
        for index in sorted(errors):  # In the order of the jobs, and clear of the progress bar.
            self.refuse(jobs[index].file, errors[index])
        if wanted:
            self._cache.trim()
        return [
            {} if job.file in self.bad else _unstamped(entry or {}, job.features, stamps)
            for job, entry in zip(jobs, entries, strict=True)
        ]

    def refuse(self, file: Path | None, error: TouchlineError) -> None:
        """Give up on a file. Only its first error is told."""
        if self._failed is None:
            raise error
        if file not in self.bad:
            self.bad.add(file)
            self._failed(error)

    def _digest(self, job: Job) -> str:
        if job.file not in self._digests:
            try:
                self._digests[job.file] = _content(job)
            except TouchlineError as error:
                self.refuse(job.file, error)
                return ""
        return self._digests[job.file]


def _stamp(name: str) -> str:
    feature = FEATURES[name]
    return f"{MARK}{name}{MARK}{feature.version}-{feature.profile}-{fingerprint(feature.function)}"


def _merged(entry: Arrays, arrays: Arrays, stamps: dict[str, str]) -> Arrays:
    """A feature's new numbers take the place of its old ones."""
    kept = {key: array for key, array in entry.items() if key.rpartition(MARK)[0] not in arrays}
    return kept | {stamps[key[1:]] if key.startswith(MARK) else key: array for key, array in arrays.items()}


def _unstamped(entry: Arrays, features: Iterable[str], stamps: dict[str, str]) -> Arrays:
    plain = {key: array for key, array in entry.items() if key[0] != MARK}
    return plain | {MARK + name: entry[stamps[name]] for name in features}


def _batches(sizes: dict[int, int]) -> list[list[int]]:
    """The largest files first, so that no core is left alone with one at the end."""
    order = sorted(sizes, key=lambda index: -sizes[index])
    large = sum(size >= SMALL_FILE for size in sizes.values())
    small = order[large:]
    count = -(-len(small) // BATCH)
    return [[index] for index in order[:large]] + [small[first::count] for first in range(count)]


def _content(job: Job) -> str:
    if job.file is None:
        return ""
    try:
        if not job.file.is_file():
            raise TouchlineError(f"{job.origin}{job.file}: {'is not a file' if job.file.exists() else 'no such file'}")
        return file_digest(job.file)
    except OSError as error:
        raise TouchlineError(f"{job.origin}{job.file}: cannot be read: {error.strerror}") from error


def _attempt(batch: list[tuple[Job, str]]) -> list[Arrays | TouchlineError]:
    results: list[Arrays | TouchlineError] = []
    for each in batch:
        try:
            results += _do([each])
        except TouchlineError as error:
            results.append(TouchlineError(str(error)))  # Without its traceback, which holds on to the pictures.
    return results


def _do(batch: list[tuple[Job, str]]) -> list[Arrays]:
    results = []
    for job, digest in batch:
        try:
            results.append(job.work(*job.arguments, *[job.features] * bool(job.features)))
        except TouchlineError as error:
            raise TouchlineError(f"{job.origin}{error}") from error
        if _content(job) != digest:
            raise TouchlineError(f"{job.origin}{job.file}: changed while it was being read")
    return results
