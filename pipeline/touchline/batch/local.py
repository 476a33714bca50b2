"""Worker processes on this machine. Each has one video at a time, so a crash costs that video alone."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from multiprocessing.connection import Connection, wait
from typing import cast

from touchline.batch.work import Outcome, Task, crashed, examine


def run_locally(
    tasks: Sequence[Task], cores: int, progress: Callable[[int, float], None] | None
) -> Iterator[tuple[Task, Outcome]]:
    """Yield each task's outcome when it is ready. Closing the iterator ends the workers."""
    waiting = deque(tasks)
    bytes_left = sum(task.size for task in tasks)
    workers: list[Worker] = []
    busy: dict[Connection, tuple[Worker, Task]] = {}

    def start_next(worker: Worker | None) -> None:
        nonlocal bytes_left
        if worker is None:
            workers.append(worker := Worker())
        task = waiting.popleft()
        with suppress(OSError):  # A dead worker shows when its answer is read.
            worker.pipe.send((task, threads_for(task.size, bytes_left, cores), progress is not None))
        bytes_left -= task.size
        busy[worker.pipe] = worker, task

    try:
        for _ in range(min(cores, len(tasks))):
            start_next(None)
        while busy:
            for pipe in cast(list[Connection], wait(list(busy))):
                worker, task = busy[pipe]
                alive = True
                try:
                    answer = pipe.recv()
                except (EOFError, OSError):
                    answer, alive = crashed(task), False
                    worker.end()
                if isinstance(answer, float):
                    if progress:
                        progress(task.number, answer)
                    continue
                del busy[pipe]
                if waiting:
                    start_next(worker if alive else None)
                yield task, answer
    finally:
        for worker in workers:
            worker.end()


def threads_for(size: int, bytes_left: int, cores: int) -> int:
    """A video gets its share of the work not yet begun, so the last and the longest ones keep all cores busy."""
    return max(1, ceil(cores * size / max(bytes_left, 1)))


class Worker:
    """A spawned process: forking one that runs threads is unsafe, and macOS and Windows spawn anyway."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end,), daemon=True)
        # Ctrl-C is the parent's to handle. A child inherits that it is ignored, and so is quiet even while it starts.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        far_end.close()

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    sending = threading.Lock()

    def report(share: float) -> None:
        with sending:
            pipe.send(float(share))

    with suppress(EOFError, OSError):
        while True:
            task, threads, watched = pipe.recv()
            pipe.send(examine(task, threads, report if watched else None))


def _end_with_parent() -> None:
    """Leave at once, also in the middle of a video, if the parent is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
