"""Run jobs that depend on each other: here, in local processes, or on a Dask cluster."""

import sys
import threading
import typing
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

import loky
import psutil
from threadpoolctl import threadpool_limits

from cast import progress
from cast.errors import CastError
from cast.study import forecast

MEMORY_PER_JOB = 2e9  # bytes
WORTH_A_POOL = 8  # seconds of work; less is done before the workers have started
IDLE_SECONDS = 60  # after which a local process stops
CONNECT_SECONDS = 10  # for a Dask scheduler to answer
_ONE_AT_A_TIME = threading.Lock()  # PyTorch's random state and thread count belong to the whole process


class Job(typing.Protocol):
    output: Path
    after: Path | None  # the output of a job that must be done first
    uses_torch: bool

    def cost(self) -> tuple[float, float]:
        """The expected seconds on one core, and bytes on disk."""

    def is_done(self) -> bool:
        """Whether the output is there, and whole."""

    def perform(self) -> None: ...


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # local processes; by default one per core, as far as memory allows
    scheduler: str | None = None

    @property
    def count(self) -> int:
        if self.jobs:
            return self.jobs
        fit_in_memory = int(psutil.virtual_memory().available / MEMORY_PER_JOB)
        return max(1, min(loky.cpu_count(), fit_in_memory))


@dataclass
class Pool:
    submit: Callable[[Job], Future]
    n_workers: int
    capacity: int  # jobs that may be submitted and not yet done


@contextmanager
def torch_on_one_thread() -> Iterator[None]:
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def _perform(job: Job) -> None:
    """Every job gets one thread, wherever it runs: sums then round alike, and so do the tables."""
    torch_limit = torch_on_one_thread() if job.uses_torch else nullcontext()
    with _ONE_AT_A_TIME, torch_limit, threadpool_limits(1):
        if not job.is_done():  # another run may have got there first
            job.perform()


def _finished(error: BaseException | None) -> Future:
    future: Future = Future()
    future.set_exception(error)
    return future


def _perform_here(job: Job) -> Future:
    try:
        _perform(job)
    except Exception as error:
        return _finished(error)
    return _finished(None)


@contextmanager
def _local_pool(count: int) -> Iterator[Pool]:
    def submit(job: Job) -> Future:
        # Asking anew each time replaces a pool that lost a process.
        return loky.get_reusable_executor(count, timeout=IDLE_SECONDS).submit(_perform, job)

    try:
        yield Pool(submit, n_workers=count, capacity=count)
    finally:
        loky.get_reusable_executor(count, timeout=IDLE_SECONDS).shutdown(kill_workers=True)


@contextmanager
def _dask_pool(address: str) -> Iterator[Pool]:
    try:
        from distributed import Client

        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except ImportError as error:
        raise CastError("--scheduler needs Dask. Install this package with its `cluster` extra.") from error
    except (OSError, ValueError) as error:
        raise CastError(f"No Dask scheduler answers at {address}. Check the address.") from error
    with client:
        executor = client.get_executor(pure=False)
        n_workers = max(1, len(client.nthreads()))
        yield Pool(lambda job: executor.submit(_perform, job), n_workers, capacity=sys.maxsize)


def _open_pool(workers: Workers, n_jobs: int, seconds: float) -> AbstractContextManager[Pool]:
    if workers.scheduler:
        return _dask_pool(workers.scheduler)
    count = min(workers.count, n_jobs)
    if count > 1 and seconds >= WORTH_A_POOL:
        return _local_pool(count)
    return nullcontext(Pool(_perform_here, n_workers=1, capacity=1))


def _left_to_do(jobs: list[Job]) -> dict[Path, Job]:
    """By output. One that only leads to finished jobs is not needed, which spares reading most stored encoders."""
    by_output = {job.output: job for job in jobs}
    needed = set(by_output) - {job.after for job in jobs}
    todo = {}
    while needed:
        job = by_output[needed.pop()]
        if job.output not in todo and not job.is_done():
            todo[job.output] = job
            if job.after in by_output:
                needed.add(job.after)
    return {output: job for output, job in by_output.items() if output in todo}  # in the order given


def run_jobs(jobs: list[Job], workers: Workers) -> dict[Path, BaseException]:
    """Do the jobs that are not done. Returns why each that failed did; a failure stops only what needs it."""
    todo = _left_to_do(jobs)
    if not todo:
        return {}
    seconds = {}
    total_bytes = 0.0
    for output, job in todo.items():
        seconds[output], n_bytes = job.cost()
        total_bytes += n_bytes
    total_seconds = sum(seconds.values())

    with _open_pool(workers, len(todo), total_seconds) as pool:
        forecast.announce(len(todo), total_seconds, pool.n_workers, total_bytes)
        return _work_through(todo, seconds, pool)


def _work_through(todo: dict[Path, Job], seconds: dict[Path, float], pool: Pool) -> dict[Path, BaseException]:
    order: TopologicalSorter[Path] = TopologicalSorter()
    for output, job in todo.items():
        order.add(output)
        if job.after in todo:
            order.add(output, job.after)
    order.prepare()
    awaited = {job.after for job in todo.values()}

    failures: dict[Path, BaseException] = {}
    ready: list[Path] = []
    running: dict[Future, Path] = {}
    with progress.bar("Fitting", sum(seconds.values())) as bar:
        while order.is_active():
            ready += order.get_ready()
            # Taken from the end: what others wait for goes first, then the longest.
            ready.sort(key=lambda output: (output in awaited, seconds[output]))
            while ready and len(running) < pool.capacity:
                job = todo[ready.pop()]
                future = _finished(failures[job.after]) if job.after in failures else pool.submit(job)
                running[future] = job.output
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                output = running.pop(future)
                order.done(output)
                bar.update(min(seconds[output], bar.total - bar.n))  # rounding must not pass the end
                error = future.exception()
                if error:
                    failures[output] = error
    return failures
