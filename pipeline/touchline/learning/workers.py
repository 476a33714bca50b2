"""Calls spread over the cores, in processes that have the same features as this one."""

import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import BrokenExecutor
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, TypeVar

import cv2

from touchline.errors import TouchlineError
from touchline.features import FEATURES, plugins
from touchline.learning.fingerprint import fingerprint

T = TypeVar("T")

BAR = "{desc} {percentage:3.0f}%|{bar}| {elapsed} gone"  # No time left: the largest files go first.


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # By default one for each core. It never changes a result.
    progress: bool = False  # Show a bar on stderr.

    @property
    def cores(self) -> int:
        return self.jobs or cv2.getNumberOfCPUs()

    def unless(self, light: bool) -> "Workers":
        """Just this process for work that is done sooner than workers start, unless a number was asked for."""
        return replace(self, jobs=1) if light and self.jobs is None else self

    def run(self, title: str, calls: Sequence[Callable[[], T]], code: Iterable[Any] = ()) -> Iterator[tuple[int, T]]:
        """Yield each call's index and result, in any order.

        A worker may have imported a file before or after an edit that this process has not seen. So each one checks
        that its features, and the functions in `code`, are the same as ours, and otherwise leaves the call to us.
        """
        if not calls:
            return
        # These take long to import, and a run that finds all in the cache needs none of them.
        from threadpoolctl import threadpool_limits
        from tqdm import tqdm

        cv2.setNumThreads(0)
        with tqdm(desc=title, total=len(calls), bar_format=BAR, leave=False, disable=not self.progress) as bar:
            for index, answer in self._answers(calls, list(code)):
                if answer is None:
                    with threadpool_limits(1):  # Sums come out a little different on more threads.
                        answer = (calls[index](),)
                bar.update()
                yield index, answer[0]

    def _answers(self, calls: Sequence[Callable[[], T]], code: list[Any]) -> Iterator[tuple[int, tuple[T] | None]]:
        jobs = min(self.cores, len(calls))
        if jobs == 1 or (briefing := _briefing(code)) is None:
            yield from ((index, None) for index in range(len(calls)))
            return
        from joblib import Parallel, delayed, parallel_config

        # loky replaces a worker that has grown, as one does that fits a model. No call is lost by it.
        warnings.filterwarnings("ignore", "A worker stopped while some jobs were given")
        with parallel_config("loky", inner_max_num_threads=1):
            pool = Parallel(jobs, return_as="generator_unordered", max_nbytes=None)
            answers = pool(delayed(_work)(briefing, index, call) for index, call in enumerate(calls))
            try:
                for answer in answers:  # noqa: UP028 (`yield from` would close them before the warning is muted)
                    yield answer
            except BrokenExecutor as error:
                raise TouchlineError("a worker crashed, or was killed for lack of memory: try --jobs 1") from error
            finally:
                with warnings.catch_warnings(action="ignore"):  # joblib warns of the calls that Ctrl-C cancels.
                    answers.close()


def _state(names: Iterable[str], code: list[Any]) -> list[str]:
    return [*(fingerprint(FEATURES[name].function) for name in names), *(fingerprint(f, [FEATURES]) for f in code)]


def _briefing(code: list[Any]) -> bytes | None:
    """What a worker needs to become like this process. A notebook's functions travel whole, others by name."""
    import cloudpickle

    try:
        return pickle.dumps((plugins.loaded(), cloudpickle.dumps((FEATURES, code)), _state(FEATURES, code)))
    except (pickle.PicklingError, TypeError):
        return None


@lru_cache(maxsize=1)
def _follows(briefing: bytes) -> bool:
    cv2.setNumThreads(0)
    files, functions, state = pickle.loads(briefing)
    try:
        plugins.load(files)
        features, code = pickle.loads(functions)
    except Exception:  # Importing a user's module may raise anything.
        return False
    FEATURES.clear()
    FEATURES.update(features)
    return _state(features, code) == state


def _work(briefing: bytes, index: int, call: Callable[[], T]) -> tuple[int, tuple[T] | None]:
    return index, (call(),) if _follows(briefing) else None
