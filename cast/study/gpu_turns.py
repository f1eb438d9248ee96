"""Give each GPU one job at a time. Two would be no faster, and might not fit in its memory."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager

import loky

from cast.study.devices import gpus_for

RETRY_SECONDS = 0.5  # between a worker's looks for a free GPU


class GpuProcess:
    """A local process that does all of one GPU's jobs. Any other that touched the GPU would keep some of its memory."""

    def __init__(self, gpu: int) -> None:
        self.gpu = gpu
        self._executor = loky.ProcessPoolExecutor(1)  # its process starts with the first job
        self._last: Future | None = None

    @property
    def is_free(self) -> bool:
        return self._last is None or self._last.done()

    def submit(self, function: Callable, *arguments: object) -> Future:
        try:
            future = self._executor.submit(function, *arguments)
        except BrokenExecutor:  # the process died in the job before
            self._executor = loky.ProcessPoolExecutor(1)
            future = self._executor.submit(function, *arguments)
        self._last = future
        return future

    def stop(self) -> None:
        self._executor.shutdown(kill_workers=not self.is_free)


@contextmanager
def on_gpu(gpu: int) -> Iterator[None]:
    """Within this, `cuda` means that GPU. A run need not name it, and so neither does the key of its results."""
    import torch

    with torch.cuda.device(gpu):
        try:
            yield
        finally:
            torch.cuda.empty_cache()  # the next turn may be another process's


@contextmanager
def on_a_free_gpu(device: str) -> Iterator[None]:
    """In a Dask worker: wait until no other worker is using one of this machine's GPUs, and take that one."""
    with _lock_one(gpus_for(device)) as gpu, on_gpu(gpu):
        yield


@contextmanager
def _lock_one(gpus: Sequence[int]) -> Iterator[int]:
    """The scheduler keeps the locks, and frees those of a worker that dies."""
    import torch
    from distributed import Lock

    # By serial number, since under SLURM every worker may know its own GPU as number 0.
    locks = {gpu: Lock(f"cast-gpu-{torch.cuda.get_device_properties(gpu).uuid}") for gpu in gpus}
    while True:
        for gpu, lock in locks.items():
            if lock.acquire(blocking=False):
                try:
                    yield gpu
                finally:
                    lock.release()
                return
        time.sleep(RETRY_SECONDS)
