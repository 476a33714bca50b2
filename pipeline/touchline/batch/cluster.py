"""Workers of a Dask cluster, which see the videos and the model at the same paths as this machine does."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError
from typing import Any

from touchline.batch.work import Outcome, Task, crashed, examine
from touchline.errors import TouchlineError, import_extra

CONNECT_SECONDS = 10  # Enough for a scheduler that is still starting, and short enough for a mistyped address.


def run_on_cluster(
    tasks: Sequence[Task], address: str, threads: int, note: Callable[[str], None]
) -> Iterator[tuple[Task, Outcome]]:
    """Yield each task's outcome when it is ready. Closing the iterator cancels the rest."""
    distributed = import_extra("distributed", "cluster")
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)  # It would log tracebacks of what we report.
    try:
        asyncio.run(_knock(distributed, address))
        client = distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise TouchlineError(f"{address}: no Dask scheduler answers there: {error!s:.200}") from error

    def outcomes(some: Sequence[Task]) -> Iterator[tuple[Task, Outcome | None]]:
        """None stands for a task that Dask gave up on, as its workers kept dying."""
        futures = dict(zip(client.map(examine, some, threads=threads, pure=False), some, strict=True))
        for future in distributed.as_completed(futures, loop=client.loop):
            task = futures.pop(future)
            yield task, _outcome(future, task, address, distributed.KilledWorker)
            future.release()

    with client:
        if not client.nthreads():
            note(f"{address}: has no workers yet: waiting for one")
        suspects = []
        for task, outcome in outcomes(tasks):
            if outcome is None:
                suspects.append(task)
            else:
                yield task, outcome
        # Dask blames a worker's death on every task that it held. Run alone, only the guilty one fails.
        for suspect in suspects:
            yield from ((task, outcome or crashed(task)) for task, outcome in outcomes([suspect]))


async def _knock(distributed: Any, address: str) -> None:
    """Try the address first: a client that fails on a malformed one, or for want of a certificate, hangs at exit."""
    credentials = distributed.Security().get_connection_args("client")
    connection = await distributed.comm.connect(address, timeout=CONNECT_SECONDS, **credentials)
    await connection.close()


def _outcome(future: Any, task: Task, address: str, killed: type[Exception]) -> Outcome | None:
    try:
        return future.result()
    except killed:
        return None
    except (CancelledError, OSError) as error:
        raise TouchlineError(f"{address}: the scheduler went away: run again to do the rest") from error
    except Exception as error:
        return TouchlineError(f"{task.item.origin}: do the workers run this version of touchline? {error!r}")
