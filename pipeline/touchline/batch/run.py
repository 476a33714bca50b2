"""A batch from start to end: find the videos, see what is left to do, share it out, and store what comes back."""

import errno
import os
from collections.abc import Generator, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

import cv2

from touchline import __version__, formats
from touchline.batch.index import index_name, write_index, write_matches
from touchline.batch.ledger import key_of
from touchline.batch.names import choose_names, size_of
from touchline.batch.results import Job, Results
from touchline.batch.work import Outcome, Settings, Task, digest_of_recipe, examine, prepare
from touchline.errors import TouchlineError
from touchline.inputs import Input, find_inputs
from touchline.model import Model
from touchline.timeline import Timeline


class Listener(Protocol):
    """Hears how a batch goes. Videos are numbered in the order in which they were found."""

    watching: bool  # Whether anyone sees progress within a video.

    def found(self, names: Sequence[str]) -> None: ...
    def started(self, sizes: dict[int, int]) -> None: ...
    def advanced(self, number: int, share: float) -> None: ...
    def finished(self, number: int, summary: str | None) -> None: ...
    def failed(self, error: TouchlineError) -> None: ...
    def note(self, text: str) -> None: ...


def run(
    paths: Sequence[Path],
    listener: Listener,
    settings: Settings,
    *,
    out: Path | None = None,
    wanted: Sequence[str] = (),
    jobs: int | None = None,
    scheduler: str | None = None,
) -> None:
    """Summarize the INPUTs, and write the `wanted` formats to `out`. What fails for one video goes to the listener."""
    items = find_inputs(paths, listener.failed, ignore=out)
    if not items:
        return
    model = prepare(settings) if settings.model or any(item.timeline is None for item in items) else None
    results = Results(out, wanted, (item.origin for item in items), listener.note) if out else None
    batch = Batch(items, settings, model, results, listener)
    if results is None:
        batch.work(jobs, scheduler)
        return
    for name in wanted:
        formats.writer(name)  # An extra that is missing shows before the first video, not after.
    results.remove_abandoned_drafts(batch.jobs)
    batch.work(jobs, scheduler)
    if len(results.ledger.entries) > 1 or len(items) > 1 or any(map(os.path.isdir, paths)):
        write_index(results, batch.errors)
    if "soccernet" in wanted:
        write_matches(results)


class Batch:
    def __init__(
        self, items: list[Input], settings: Settings, model: Model | None, results: Results | None, listener: Listener
    ) -> None:
        self.model, self.results, self.listener = model, results, listener
        self.errors: dict[str, str] = {}
        digest = digest_of_recipe(model, settings) if model else ""
        entries, index = (results.ledger.entries, index_name(results.ledger)) if results else ({}, None)
        names = choose_names(items, entries, index)
        keys = _keys(items, digest, settings.skim) if results else [""] * len(items)
        self.jobs = list(map(Job, items, names, keys))
        self.titles = [Path(job.name).with_name(job.item.place.name).as_posix() for job in self.jobs]
        anywhere = replace(
            settings,
            model=settings.model and settings.model.absolute(),
            plugins=tuple(plugin.absolute() for plugin in settings.plugins),
        )
        sizes = [1 if item.timeline else max(size_of(item.video), 1) for item in items]
        self.tasks = [Task(number, item, anywhere, digest, sizes[number]) for number, item in enumerate(items)]

    def work(self, jobs: int | None, scheduler: str | None) -> None:
        self.listener.found(self.titles)
        tasks = [task for task in self.tasks if not self._resume(task.number)]
        if not tasks:
            return
        if self.results:
            self.results.check_writable()
        self.listener.started({task.number: task.size for task in tasks})
        with closing(self._outcomes(tasks, jobs, scheduler)) as outcomes:
            for task, outcome in outcomes:
                self._finish(task.number, outcome)

    def _resume(self, number: int) -> bool:
        """Settle a video from what an earlier run left, if that is enough."""
        if self.results is None:
            return False
        try:
            if entry := self.results.finished(self.jobs[number]):
                self.listener.finished(number, entry.summary)
                return True
            outcome: Outcome | None = self.results.stored(self.jobs[number])
        except TouchlineError as error:
            outcome = error
        if outcome:
            self._finish(number, outcome)
        return outcome is not None

    def _outcomes(self, tasks: list[Task], jobs: int | None, scheduler: str | None) -> Generator[tuple[Task, Outcome]]:
        """Workers are imported only when they are used: one short clip is done sooner than they would load."""
        progress = self.listener.advanced if self.listener.watching else None
        if scheduler:
            from touchline.batch.cluster import run_on_cluster

            yield from run_on_cluster(tasks, scheduler, jobs or 1, self.listener.note)
            return
        cores = jobs or cv2.getNumberOfCPUs()  # Unlike os.cpu_count, it knows the limits of a container.
        here = [task for task in tasks if task.item.timeline or len(self.tasks) == 1]
        for task in here:
            yield task, examine(task, cores, progress and partial(progress, task.number), self.model)
        if len(here) < len(tasks):
            from touchline.batch.local import run_locally

            yield from run_locally([task for task in tasks if not task.item.timeline], cores, progress)

    def _finish(self, number: int, outcome: Outcome) -> None:
        error = outcome if isinstance(outcome, TouchlineError) else None
        if self.results and isinstance(outcome, Timeline):
            try:
                self.results.store(self.jobs[number], outcome)
            except TouchlineError as failure:
                if _disk_is_full(failure):
                    raise
                error = failure
        self.listener.finished(number, outcome.summary if isinstance(outcome, Timeline) else None)
        if error:
            self.errors[self.titles[number]] = str(error)
            self.listener.failed(error)


def _keys(items: list[Input], *recipe: object) -> list[str]:
    return [key_of(__version__, str(item.video), _stamp(item.video), item.timeline or recipe) for item in items]


def _stamp(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


def _disk_is_full(error: BaseException | None) -> bool:
    """Then no later video would be saved either, so the batch stops."""
    return error is not None and (
        getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT) or _disk_is_full(error.__cause__)
    )
