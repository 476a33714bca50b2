"""Work spread over threads, with results in order and only so many of them waiting."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from queue import SimpleQueue
from threading import Semaphore
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

SPARE_TASKS = 12  # Started beyond one a thread, so that they have work while the items of a slow task are used.
BACKLOG = 48  # Calls that may wait for a thread: more than a block of frames gives rise to at once.


def chained(tasks: Iterable[Iterator[Item]], jobs: int, room: int) -> Generator[Item, None, None]:
    """Like `itertools.chain`, but `jobs` threads run ahead, each task by at most `room` items. Close it when done.

    The calling thread is one of them whenever it has no item to use. One thread more would take the interpreter's lock
    and a core's cache from the others.
    """
    if jobs == 1:
        for task in tasks:
            yield from task
        return
    feeds: deque[_Feed[Item]] = deque()
    with ThreadPoolExecutor(jobs - 1) as pool:
        try:
            for task in tasks:
                feeds.append(_Feed(task, pool, room))
                if len(feeds) >= jobs + SPARE_TASKS:
                    yield from _first_of(feeds)
            while feeds:
                yield from _first_of(feeds)
        finally:
            for feed in reversed(feeds):
                feed.abandon()


def mapped(function: Callable[[Item], Result], items: Iterable[Item], jobs: int) -> list[Result]:
    """Like `map`, on `jobs` threads. Unlike `Executor.map`, it takes items only as fast as it gets through them."""
    if jobs == 1:
        return [function(item) for item in items]
    results: list[Result] = []
    waiting: deque[Future[Result]] = deque()
    with ThreadPoolExecutor(jobs) as pool:
        for item in items:
            waiting.append(pool.submit(function, item))
            if len(waiting) > BACKLOG:
                results.append(waiting.popleft().result())
    return results + [future.result() for future in waiting]


class _Feed(Generic[Item]):
    """A task's items, passed from the thread that makes them to the one that iterates."""

    def __init__(self, task: Iterator[Item], pool: ThreadPoolExecutor, room: int) -> None:
        self.items: SimpleQueue[tuple[Item] | None] = SimpleQueue()
        self._task, self._room = task, Semaphore(room)
        self._wanted = True
        self._future = pool.submit(self._fill)

    def get(self) -> tuple[Item] | None:
        """The next item, or None at the end."""
        entry = self.items.get()
        self._room.release()
        if entry is None and not self._future.cancelled():
            self._future.result()
        return entry

    def advance(self) -> bool:
        """Make one item on this thread, unless another has begun the task or there is no room."""
        if not (self._wanted and self._future.cancel() and self._room.acquire(blocking=False)):
            return False
        entry = next(zip(self._task), None)
        self._wanted = entry is not None
        self.items.put(entry)
        return True

    def abandon(self) -> None:
        self._wanted = False
        self._future.cancel()
        self._room.release()

    def _fill(self) -> None:
        try:
            for item in self._task:
                self.items.put((item,))
                self._room.acquire()
                if not self._wanted:
                    return
        finally:
            self.items.put(None)


def _first_of(feeds: deque[_Feed[Item]]) -> Iterator[Item]:
    """The first feed's items, working on any feed rather than waiting for one. Then that feed is dropped."""
    while True:
        while feeds[0].items.empty() and any(feed.advance() for feed in feeds):
            pass
        if (entry := feeds[0].get()) is None:
            break
        yield entry[0]
    feeds.popleft()
