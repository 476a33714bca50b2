"""A folder of results: which files a video still needs, and writing them without harm to anyone else's."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from touchline import formats
from touchline.atomic import replacing
from touchline.batch.ledger import Entry, Ledger, State, digest_of, folded
from touchline.batch.names import size_of
from touchline.errors import TouchlineError
from touchline.formats import FORMATS
from touchline.inputs import Input
from touchline.story import clock, key_moments
from touchline.timeline import Timeline

DRAFTS = ".touchline-" + "[0-9a-f]" * 32 + "*"  # What `atomic.replacing` leaves when its process is killed outright.
ABANDONED_SECONDS = 600  # A draft that changed since may be another command's, such as a film that is being cut.


@dataclass(frozen=True)
class Job:
    item: Input
    name: str  # Of its files, from the folder and without a suffix.
    key: str  # Changes with the video, the model and the settings.


class Results:
    def __init__(
        self, folder: Path, wanted: Sequence[str], inputs: Iterable[Path], note: Callable[[str], None]
    ) -> None:
        """`wanted` names the formats. `inputs` are the files that this run reads, and so never replaces."""
        self.folder = folder
        self.wanted = wanted
        self.note = note
        self.ledger = Ledger(folder)
        self._owners = dict(self.ledger.entries)
        self._inputs = {os.path.realpath(path) for path in inputs}

    def check_writable(self) -> None:
        """Fail now rather than after the first video."""
        nearest = next(filter(os.path.exists, (self.folder, *self.folder.absolute().parents)))
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise TouchlineError(f"{self.folder}: cannot be written: {nearest} is not a folder that you may write in")

    def remove_abandoned_drafts(self, jobs: Iterable[Job]) -> None:
        for folder in {self.folder, *((self.folder / job.name).parent for job in jobs)}:
            for draft in folder.glob(DRAFTS):
                with suppress(OSError):
                    if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                        draft.unlink()

    def finished(self, job: Job) -> Entry | None:
        """The video's entry, if there is nothing more to write for it."""
        entry = self.ledger.entries.get(folded(job.name))
        if entry is None or entry.key != job.key or self._due(job):
            return None
        self._account_for_kept(job)
        return entry

    def stored(self, job: Job) -> Timeline | None:
        """The timeline of an earlier run, if the files that are due can be made from it. A report needs thumbnails."""
        file = _file(job, "json")
        if self.ledger.state(file, job.key) is not State.FRESH or "html" in self._due(job):
            return None
        return formats.load(self.folder / file)

    def store(self, job: Job, timeline: Timeline) -> None:
        self.ledger.refresh()
        owner = self.ledger.entries.get(folded(job.name))
        if owner and owner != self._owners.get(folded(job.name)) and owner.video != str(job.item.video):
            raise TouchlineError(f"{job.item.origin}: another run has just taken the name of its results: run again")
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise TouchlineError(f"{self.folder}: cannot be written: {error.strerror}") from error
        self.ledger.add_entry(_entry(job, timeline))
        for name in self._due(job):
            self._write(_file(job, name), job.key, partial(formats.writer(name), timeline))
        self._account_for_kept(job)

    def put(self, file: str, key: str, write: Callable[[Path], None]) -> None:
        """Write a file about the whole batch, unless it is up to date or someone else's is in the way."""
        self.ledger.refresh()
        state = self.ledger.state(file, key)
        if state in (State.MISSING, State.STALE):
            self._write(file, key, write)
        elif not self.ledger.wrote(file, key):
            self.note(f"{self.folder / file}: kept, as it is not as touchline wrote it: move it away to get a new one")

    def _write(self, file: str, key: str, write: Callable[[Path], None]) -> None:
        with replacing(self.folder / file) as draft:
            write(draft)
            self.ledger.add_file(file, digest_of(draft), key)

    def _states(self, job: Job) -> dict[str, State]:
        files = {name: _file(job, name) for name in self.wanted}
        return {
            name: self.ledger.state(file, job.key)
            for name, file in files.items()
            if os.path.realpath(self.folder / file) not in self._inputs
        }

    def _due(self, job: Job) -> list[str]:
        return [name for name, state in self._states(job).items() if state in (State.MISSING, State.STALE)]

    def _account_for_kept(self, job: Job) -> None:
        """An edited result is its owner's choice. A stranger's file in the place of a result is a failure."""
        strangers = []
        for name, state in self._states(job).items():
            path = self.folder / _file(job, name)
            if state is State.FOREIGN:
                strangers.append(str(path))
            elif state is State.EDITED and not self.ledger.wrote(_file(job, name), job.key):
                self.note(f"{path}: kept, as it was edited, though it is out of date: move it away to get a new one")
        if strangers:
            raise TouchlineError(
                f"{', '.join(strangers)}: kept, as touchline did not write it: move it, or change --out"
            )


def _file(job: Job, format: str) -> str:
    return job.name + FORMATS[format].suffix


def _entry(job: Job, timeline: Timeline) -> Entry:
    moments = key_moments(timeline.events)
    return Entry(
        name=job.name,
        video=str(job.item.video),
        origin=str(job.item.origin.absolute()),
        size=size_of(job.item.video),
        key=job.key,
        duration=timeline.duration,
        summary=timeline.summary,
        goals=sum(event.kind == "goal" for event in timeline.events),
        moments="; ".join(f"{event.kind} at {clock(event.moment or event.start)}" for event in moments),
    )
