"""Run jobs that depend on each other: here, in local processes, or on a Dask cluster."""

import threading
import typing
from collections.abc import Collection, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path

import loky
import psutil
from threadpoolctl import threadpool_limits

from cast import progress
from cast.study import forecast
from cast.study.cluster import Cluster
from cast.study.devices import gpus_for
from cast.study.gpu_turns import GpuProcess, on_a_free_gpu, on_gpu

MEMORY_PER_JOB = 3e9  # bytes; the largest job of the ds004752 book takes 2.6 GB
WORTH_A_POOL = 8  # seconds of work; less is done before the workers have started
IDLE_SECONDS = 60  # after which a local process stops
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
    device: str = "cpu"  # for the jobs that use PyTorch: cpu, cuda for all GPUs, or cuda:N

    @property
    def count(self) -> int:
        if self.jobs:
            return self.jobs
        fit_in_memory = int(psutil.virtual_memory().available / MEMORY_PER_JOB)
        return max(1, min(loky.cpu_count(), fit_in_memory))


@contextmanager
def torch_on_one_thread() -> Iterator[None]:
    import torch

    before = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)


def _perform(job: Job, place: AbstractContextManager | None = None) -> None:
    """Every job gets one thread, wherever it runs: sums then round alike, and so do the tables."""
    torch_limit = torch_on_one_thread() if job.uses_torch else nullcontext()
    with _ONE_AT_A_TIME, place or nullcontext(), torch_limit, threadpool_limits(1):
        if not job.is_done():  # another run may have got there first
            job.perform()


def _perform_on_gpu(job: Job, gpu: int) -> None:
    _perform(job, on_gpu(gpu))


def _perform_on_a_free_gpu(job: Job, device: str) -> None:
    _perform(job, on_a_free_gpu(device))


def _finished(error: BaseException | None) -> Future:
    future: Future = Future()
    future.set_exception(error)
    return future


class Pool:
    """Does one job at a time, in this process. The other pools change where."""

    n_workers = 1

    def __init__(self, device: str) -> None:
        self.device = device

    def needs_gpu(self, job: Job) -> bool:
        return job.uses_torch and self.device != "cpu"

    def has_room(self, job: Job, n_running: int) -> bool:
        return n_running < self.n_workers

    def submit(self, job: Job) -> Future:
        try:
            _perform(job, on_gpu(gpus_for(self.device)[0]) if self.needs_gpu(job) else None)
        except Exception as error:
            return _finished(error)
        return _finished(None)

    def wait(self, futures: Collection[Future]) -> set[Future]:
        return wait(futures, return_when=FIRST_COMPLETED).done

    def close(self) -> None:
        pass


class LocalPool(Pool):
    """Processes on this machine: one for each GPU, and others for the jobs that need none."""

    def __init__(self, device: str, n_workers: int) -> None:
        super().__init__(device)
        self.n_workers = n_workers
        self.futures: list[Future] = []
        self.gpu_processes = [] if device == "cpu" else [GpuProcess(gpu) for gpu in gpus_for(device)]

    def _executor(self) -> loky.ProcessPoolExecutor:
        """Asking anew each time replaces one that lost a process."""
        return loky.get_reusable_executor(self.n_workers, timeout=IDLE_SECONDS)

    def has_room(self, job: Job, n_running: int) -> bool:
        if self.needs_gpu(job) and not any(process.is_free for process in self.gpu_processes):
            return False
        return super().has_room(job, n_running)

    def submit(self, job: Job) -> Future:
        if not self.needs_gpu(job):
            self.futures.append(self._executor().submit(_perform, job))
            return self.futures[-1]
        process = next(process for process in self.gpu_processes if process.is_free)
        return process.submit(_perform_on_gpu, job, process.gpu)

    def close(self) -> None:
        for process in self.gpu_processes:
            process.stop()
        # A process that is killed cannot tidy up, and Python then warns of leaks. So only Ctrl-C and the like kill.
        is_cut_off = not all(future.done() for future in self.futures)
        self._executor().shutdown(kill_workers=is_cut_off)


class DaskPool(Pool):
    def __init__(self, device: str, address: str) -> None:
        super().__init__(device)
        self.cluster = Cluster(address)
        self.n_workers = max(1, self.cluster.count_workers())

    def has_room(self, job: Job, n_running: int) -> bool:
        return True  # the scheduler has its own queue

    def submit(self, job: Job) -> Future:
        if self.needs_gpu(job):
            return self.cluster.submit(_perform_on_a_free_gpu, job, self.device)
        return self.cluster.submit(_perform, job)

    def wait(self, futures: Collection[Future]) -> set[Future]:
        return self.cluster.wait(futures)

    def close(self) -> None:
        self.cluster.close()


def _open_pool(workers: Workers, n_jobs: int, seconds: float) -> Pool:
    if workers.scheduler:
        return DaskPool(workers.device, workers.scheduler)
    count = min(workers.count, n_jobs)
    if count > 1 and seconds >= WORTH_A_POOL:
        return LocalPool(workers.device, count)
    return Pool(workers.device)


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

    with closing(_open_pool(workers, len(todo), total_seconds)) as pool:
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
            for output in ready[::-1]:
                job = todo[output]
                if pool.has_room(job, len(running)):
                    ready.remove(output)
                    future = _finished(failures[job.after]) if job.after in failures else pool.submit(job)
                    running[future] = output
            for future in pool.wait(running):
                output = running.pop(future)
                order.done(output)
                bar.update(min(seconds[output], bar.total - bar.n))  # rounding must not pass the end
                error = future.exception()
                if error:
                    failures[output] = error
    return failures
