"""Proposals for whatever has no rows yet, made in the background while the person works."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Lock, Thread

from touchline.errors import TouchlineError
from touchline.formats.labels import Label, proposals
from touchline.timeline import Timeline
from touchline.web.label.footage import Footage
from touchline.web.label.store import Store

SHORTFALL_SECONDS = 0.5  # Rows that end this near the video's end cover it: programs disagree on a file's length.

Summarize = Callable[[Path, Callable[[float], None]], Timeline]  # (video, told of each further second done)


@dataclass
class Job:
    progress: float | None = 0.0  # From 0 to 1, and None once it is over.
    failure: str = ""
    unsaved: list[Label] = field(default_factory=list)  # Proposals wait here while the label file cannot be used.


class Proposer:
    """Prepares the video on screen, and after it the next, so that a folder of matches costs only what is opened."""

    def __init__(self, store: Store, summarize: Summarize, match: str | None) -> None:
        self._store, self._summarize, self._match = store, summarize, match
        self._jobs: dict[Footage, Job] = {}
        self._wanted: tuple[Footage, Footage | None] | None = None
        self._starting, self._summarizing = Lock(), Lock()
        self._closed = False

    def prepare(self, footage: Footage, following: Footage | None) -> Job:
        """Start what has not been started, and say how `footage` stands."""
        self._wanted = (footage, following)
        job = self._start(footage)
        job_then = replace(job)
        if job_then.progress is None:
            self._save(footage, job)
            if following:
                self._start(following)
        return job_then

    def close(self) -> None:
        """Stop the model, and wait until it has."""
        self._closed = True
        with self._summarizing:
            self._wanted = None

    def _start(self, footage: Footage) -> Job:
        with self._starting:
            job = self._jobs.get(footage)
            if job is None:
                job = self._jobs[footage] = Job()
                Thread(target=self._run, args=(footage, job), daemon=True).start()
            return job

    def _run(self, footage: Footage, job: Job) -> None:
        def advance(seconds: float) -> None:
            if self._closed:
                raise TouchlineError(f"{footage.name}: stopped")
            job.progress = min((job.progress or 0) + seconds / footage.duration, 1)

        try:
            footage.index()
            with suppress(TouchlineError):  # A fault of the label file is told by whoever reads it next.
                if _covers(self._store.read().get(footage.path, []), footage.duration):
                    return
            with self._summarizing:
                if footage not in (self._wanted or ()):
                    del self._jobs[footage]
                    return
                job.unsaved = proposals(self._summarize(footage.path, advance), footage.path)
            with suppress(TouchlineError):  # `prepare` tries again.
                self._save(footage, job)
        except TouchlineError as error:
            job.failure = str(error)
        except Exception as error:  # No one but the page would hear of it.
            job.failure = f"{footage.name}: unexpected {type(error).__name__}: {error}"
        finally:
            job.progress = None

    def _save(self, footage: Footage, job: Job) -> None:
        if proposed := job.unsaved:
            self._store.update(footage.path, lambda rows: completed(rows, proposed, self._match))
            job.unsaved = []


def completed(rows: list[Label], proposed: list[Label], match: str | None) -> list[Label]:
    """The rows, and then the proposals from where they end."""
    if _covers(rows, proposed[-1].end):
        return rows
    whole = list(rows)
    match = rows[-1].match if rows else match or proposed[0].match
    for row in proposed:
        reached, end = whole[-1].end if whole else 0.0, round(row.end, 3)
        if end > reached:
            within_shot = round(row.start, 3) < reached
            transition = "none" if within_shot else row.transition if whole else "start"
            whole.append(replace(row, start=reached, end=end, transition=transition, match=match))
    return whole


def _covers(rows: list[Label], duration: float) -> bool:
    return bool(rows) and rows[-1].end > duration - SHORTFALL_SECONDS
