"""What we ask of CUDA, with made-up GPUs. No kernel runs here."""

import os
import threading
import time
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from types import SimpleNamespace

import loky
import pytest
import torch
from distributed import LocalCluster

from cast.errors import CastError
from cast.quick import speed
from cast.study import devices, gpu_turns, workers
from cast.study.devices import resolve_device
from cast.study.loso import RUN_DEFAULTS, make_run, workers_for
from cast.study.workers import Workers, run_jobs
from cast.trainers.determinism import CUBLAS_VARIABLE, deterministic

CAPABILITIES = {"P100": (6, 0), "V100": (7, 0), "T4": (7, 5), "L4": (8, 9), "H100": (9, 0), "future": (13, 0)}
BUILT_FOR = ["sm_75", "sm_80", "sm_86", "sm_90a", "sm_100", "compute_120"]
N_MEETING = 4  # two GPUs and two cores
PATIENCE = 20  # seconds, which only a failing test waits
current = threading.local()


@pytest.fixture
def install(monkeypatch):
    @contextmanager
    def select(gpu):
        current.gpu = gpu
        yield
        current.gpu = None

    def install(*names):
        made_up = {
            "is_available": lambda: bool(names),
            "device_count": lambda: len(names),
            "get_arch_list": lambda: BUILT_FOR,
            "get_device_name": lambda gpu: names[gpu],
            "get_device_capability": lambda gpu: CAPABILITIES[names[gpu]],
            "get_device_properties": lambda gpu: SimpleNamespace(uuid=gpu),
            "device": select,
        }
        for name, function in made_up.items():
            monkeypatch.setattr(torch.cuda, name, function)

    devices._tell_once.cache_clear()
    return install


@pytest.mark.parametrize("name", ["T4", "L4", "H100", "future"])
def test_a_gpu_with_kernels_is_the_default(install, name):
    install(name)
    assert resolve_device(None) == "cuda"


@pytest.mark.parametrize("name", ["P100", "V100"])
def test_a_gpu_without_kernels_is_passed_over_or_refused(install, name, capsys):
    install(name)
    assert resolve_device(None) == resolve_device(None) == "cpu"
    assert capsys.readouterr().err.count(name) == 1
    with pytest.raises(CastError, match=f"no kernels for the {name}"):
        resolve_device("cuda")
    install(name, "T4")
    assert resolve_device(None) == "cuda:1"
    with pytest.raises(CastError, match="no kernels"):
        resolve_device("cuda:0")
    with pytest.raises(CastError, match="finds no cuda:2"):
        resolve_device("cuda:2")


@pytest.mark.parametrize("here", [[], ["T4"]])
def test_this_machine_does_not_decide_for_a_cluster(install, here, capsys):
    install(*here)
    assert resolve_device(None, remote=True) == "cpu"
    assert "--device cuda" in capsys.readouterr().err
    assert resolve_device("cuda", remote=True) == "cuda"


def test_the_index_reaches_the_workers_and_not_the_run(install):
    install("T4", "T4")
    runs = [make_run(RUN_DEFAULTS, "demo", 0, device, None) for device in (None, "cuda:0", "cuda:1")]
    assert len(set(map(repr, runs))) == 1
    assert workers_for(runs, None, None, "cuda:1") == Workers(jobs=None, device="cuda:1")


def test_determinism_is_on_within_and_put_back(monkeypatch):
    monkeypatch.delenv(CUBLAS_VARIABLE, raising=False)
    with pytest.raises(KeyboardInterrupt), deterministic(torch.device("cuda")):
        assert torch.are_deterministic_algorithms_enabled()
        assert CUBLAS_VARIABLE in os.environ
        raise KeyboardInterrupt
    assert not torch.are_deterministic_algorithms_enabled()
    assert CUBLAS_VARIABLE not in os.environ


def test_attention_splits_a_batch_that_is_too_large(monkeypatch):
    query, key, value = torch.randn(3, 7, 2, 5, 4, generator=torch.Generator().manual_seed(0))
    kernel = speed.F.scaled_dot_product_attention
    whole = speed.FusedDotProduct(0)(query[:1], key, value)

    def limited(query, *others, **options):
        assert len(query) <= 3
        return kernel(query, *others, **options)

    monkeypatch.setattr(speed, "LARGEST_BATCH", 3)
    monkeypatch.setattr(speed.F, "scaled_dot_product_attention", limited)
    torch.testing.assert_close(speed.FusedDotProduct(0)(query[:1], key, value), whole)


@dataclass
class NotingJob:
    """Writes down which GPU it was given, and fails if another job has that one."""

    output: Path
    uses_torch: bool
    meets: bool = False  # whether it waits until four such jobs have started
    after = None

    def cost(self):
        return (20 if self.uses_torch else 10), 0

    def is_done(self):
        return self.output.exists()

    def perform(self):
        gpu = getattr(current, "gpu", None)
        claim = self.output.with_name(f"gpu {gpu}" if self.uses_torch else f"cpu {self.output.name}")
        claim.mkdir()
        if self.meets:
            self.output.with_suffix(".here").touch()
            deadline = time.monotonic() + PATIENCE
            while len(list(self.output.parent.glob("*.here"))) < N_MEETING:
                assert time.monotonic() < deadline
                time.sleep(0.01)
        time.sleep(0.05)
        claim.rmdir()
        self.output.write_text(str(gpu))


class Threads(ThreadPoolExecutor):
    """In place of processes, which would not see the made-up GPUs."""

    def shutdown(self, kill_workers):
        super().shutdown()


@pytest.mark.parametrize("on_cluster", [False, True])
def test_gpus_and_cores_all_work_at_once_and_no_gpu_has_two_jobs(install, on_cluster, tmp_path, monkeypatch):
    install("T4", "V100", "T4")
    monkeypatch.setattr(workers, "_ONE_AT_A_TIME", nullcontext())  # each thread stands for a process
    monkeypatch.setattr(workers, "torch_on_one_thread", nullcontext)
    on_gpus = [NotingJob(tmp_path / f"cast {number}", True, meets=True) for number in range(6)]
    on_cores = [NotingJob(tmp_path / f"ridge {number}", False, meets=True) for number in range(2)]
    if on_cluster:
        with LocalCluster(n_workers=1, threads_per_worker=8, processes=False, dashboard_address=None) as cluster:
            failures = run_jobs(on_gpus + on_cores, Workers(scheduler=cluster.scheduler_address, device="cuda"))
    else:
        cores = Threads(4)
        monkeypatch.setattr(loky, "ProcessPoolExecutor", Threads)
        monkeypatch.setattr(loky, "get_reusable_executor", lambda *_, **__: cores)
        failures = run_jobs(on_gpus + on_cores, Workers(4, device="cuda"))
    assert not failures
    assert {job.output.read_text() for job in on_gpus} == {"0", "2"}
    assert {job.output.read_text() for job in on_cores} == {"None"}


def test_one_process_uses_the_gpu_that_was_named(install, tmp_path):
    install("T4", "T4")
    job = NotingJob(tmp_path / "cast", True)
    assert not run_jobs([job], Workers(1, device="cuda:1"))
    assert job.output.read_text() == "1"


def test_a_gpus_process_is_replaced_when_it_dies():
    process = gpu_turns.GpuProcess(0)
    try:
        assert isinstance(process.submit(os._exit, 1).exception(), BrokenExecutor)
        assert process.submit(abs, -1).result() == 1
    finally:
        process.stop()
