"""Run jobs that depend on each other: here, in local processes, or on a Dask cluster."""

import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

import loky
import psutil
from threadpoolctl import threadpool_limits

from cast import progress
from cast.errors import CastError

_MEMORY_PER_JOB = 2e9  # bytes
_WORTH_A_POOL = 8  # seconds of work; less is done before the workers have started
_ONE_AT_A_TIME = threading.Lock()  # PyTorch's random state and thread count belong to the whole process


@dataclass(frozen=True)
class Job:
    output: Path  # the job is done when this exists
    work: Callable[[], None]
    after: Path | None
    seconds: float  # expected, on one core
    n_bytes: float
    uses_torch: bool


@dataclass(frozen=True)
class Workers:
    jobs: int | None = None  # local processes; by default one per core, as far as memory allows
    scheduler: str | None = None

    @property
    def count(self) -> int:
        return self.jobs or max(1, min(loky.cpu_count(), int(psutil.virtual_memory().available / _MEMORY_PER_JOB)))


def resolve_device(device: str | None, remote: bool = False) -> str:
    """CUDA if there is any, unless `device` says otherwise."""
    import torch

    kind, _, index = (device or ("cuda" if torch.cuda.is_available() else "cpu")).partition(":")
    if kind not in ("cpu", "cuda") or (index and not index.isdecimal()):
        raise CastError(f"Unknown device {device!r}. Choose from: cpu, cuda, cuda:N.")
    if kind == "cuda" and not remote and int(index or 0) >= torch.cuda.device_count():
        raise CastError(f"PyTorch finds no {device} on this machine. Use --device cpu, or install a CUDA build.")
    return f"{kind}:{index}" if index else kind


def _perform(job: Job) -> None:
    """Every job gets one thread, wherever it runs: sums then round alike, and so do the tables."""
    with _ONE_AT_A_TIME, _torch_on_one_thread(job.uses_torch), threadpool_limits(1):
        if not job.output.exists():  # another run may have got there first
            job.work()


@contextmanager
def _torch_on_one_thread(needed: bool) -> Iterator[None]:
    if not needed:
        yield
        return
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def _ended(error: BaseException | None) -> Future:
    future: Future = Future()
    future.set_exception(error)
    return future


def _here(job: Job) -> Future:
    try:
        _perform(job)
    except Exception as error:
        return _ended(error)
    return _ended(None)


@contextmanager
def _connect(workers: Workers, jobs: list[Job]) -> Iterator[tuple[Callable[[Job], Future], int, int]]:
    """How to submit a job, how many run at once, and how many may wait."""
    if workers.scheduler:
        try:
            from distributed import Client

            client = Client(workers.scheduler, timeout=10, set_as_default=False)
        except ImportError as error:
            raise CastError("--scheduler needs Dask. Install this package with its `cluster` extra.") from error
        except (OSError, ValueError) as error:
            raise CastError(f"No Dask scheduler answers at {workers.scheduler}. Check the address.") from error
        with client:
            executor = client.get_executor(pure=False)
            yield lambda job: executor.submit(_perform, job), max(1, len(client.nthreads())), sys.maxsize
    elif (count := min(workers.count, len(jobs))) == 1 or sum(job.seconds for job in jobs) < _WORTH_A_POOL:
        yield _here, 1, 1
    else:
        try:  # asking anew each time replaces a pool that lost a process
            yield lambda job: loky.get_reusable_executor(count, timeout=60).submit(_perform, job), count, count
        finally:
            loky.get_reusable_executor(count, timeout=60).shutdown(kill_workers=True)


def run_jobs(jobs: list[Job], workers: Workers) -> dict[Path, BaseException]:
    """Do the jobs whose output is missing. Returns why each that failed did; a failure stops only what needs it."""
    todo = {job.output: job for job in jobs if not job.output.exists()}
    failures: dict[Path, BaseException] = {}
    if not todo:
        return failures
    order = TopologicalSorter({output: [job.after] if job.after in todo else [] for output, job in todo.items()})
    order.prepare()
    needed, total = {job.after for job in todo.values()}, sum(job.seconds for job in todo.values())
    with _connect(workers, list(todo.values())) as (submit, count, most):
        if total / count > 20:
            disk = progress.size(sum(job.n_bytes for job in todo.values()))
            progress.tell(
                f"{len(todo)} jobs: about {progress.duration(total / count)} on {count} CPU cores, and {disk} of disk."
            )
        ready: list[Path] = []
        running: dict[Future, Path] = {}
        with progress.bar("Fitting", total) as bar:
            while order.is_active():
                # What others wait for goes first, then the longest.
                ready = sorted(
                    [*ready, *order.get_ready()], key=lambda output: (output in needed, todo[output].seconds)
                )
                while ready and len(running) < most:
                    job = todo[ready.pop()]
                    running[_ended(failures[job.after]) if job.after in failures else submit(job)] = job.output
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    order.done(output := running.pop(future))
                    bar.update(min(todo[output].seconds, total - bar.n))
                    if error := future.exception():
                        failures[output] = error
    return failures
