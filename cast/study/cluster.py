"""A connection to a Dask scheduler, which ends with a short error if the scheduler or all its workers are gone."""

import time
from collections.abc import Callable, Collection
from concurrent.futures import FIRST_COMPLETED, CancelledError, Future, wait

from cast import progress
from cast.errors import CastError

CONNECT_SECONDS = 10  # for a scheduler to answer at first
ANSWER_SECONDS = 60  # for it to answer later, when it may be busy
WORKER_SECONDS = 300  # for a worker to join, which may have to get through a batch queue
CHECK_SECONDS = 2  # between looks at the cluster, while no job finishes
RESUME = "Finished jobs are kept, so the same command goes on from here."


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            from distributed import Client

            self._client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except ImportError as error:
            raise CastError("--scheduler needs Dask. Install this package with its `cluster` extra.") from error
        except (OSError, ValueError) as error:
            raise CastError(f"No Dask scheduler answers at {address}. Check the address.") from error
        self._executor = self._client.get_executor(pure=False)
        self._address = address

    def close(self) -> None:
        self._client.close()

    def count_workers(self) -> int:
        try:
            return len(self._client.nthreads(callback_timeout=ANSWER_SECONDS))
        except Exception as error:  # which one Dask raises depends on how much of the loss it has noticed
            raise self._lost() from error

    def submit(self, function: Callable, *arguments: object) -> Future:
        try:
            return self._executor.submit(function, *arguments)
        except Exception as error:
            if self._client.status == "running":
                raise
            raise self._lost() from error

    def wait(self, futures: Collection[Future]) -> set[Future]:
        """Those that finish first. Workers are looked for only now, since a cluster may start them on demand."""
        deadline = None
        while True:
            done, _ = wait(futures, CHECK_SECONDS, FIRST_COMPLETED)
            if any(future.cancelled() or isinstance(future.exception(), CancelledError) for future in done):
                raise self._lost()
            if done:
                return done
            if self.count_workers():
                deadline = None
            elif deadline is None:
                deadline = time.monotonic() + WORKER_SECONDS
                patience = progress.duration(WORKER_SECONDS)
                progress.tell(f"The Dask scheduler has no workers. Waiting up to {patience} for one.")
            elif time.monotonic() > deadline:
                raise CastError(f"No worker joined the Dask scheduler at {self._address}. Start some. {RESUME}")

    def _lost(self) -> CastError:
        return CastError(f"The Dask scheduler at {self._address} went away or was restarted. {RESUME}")
