"""However the jobs are spread, and whatever is killed, the table is the same."""

import subprocess
import sys
import threading
import time
from dataclasses import dataclass, replace
from pathlib import Path

import dask
import pandas as pd
import psutil
import pytest
from distributed import LocalCluster

from cast.data.cohorts import open_cohort
from cast.errors import CastError
from cast.study import workers
from cast.study.runs import Run
from cast.study.study import Study
from cast.study.workers import Workers, run_jobs
from tests import fakes

RUN = Run("cast", recipe=replace(fakes.TINY, visit_length=15))


def table(cohort, where):
    (result,) = Study(cohort, where).run_all([(RUN, None)])
    assert not result.failures
    return result.table()


@pytest.fixture(scope="module")
def serial(tmp_path_factory):
    root = tmp_path_factory.mktemp("bids")
    for subject in ("01", "02", "03"):
        fakes.write_run(root, subject, trials=6)
    return root, table(open_cohort(root), Workers(1))


def wait_for(folder, pattern):
    deadline = time.monotonic() + 90
    while not any(folder.glob(pattern)):
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_local_processes(serial, tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "WORTH_A_POOL", 0)
    pd.testing.assert_frame_equal(table(replace(open_cohort(serial[0]), home=tmp_path), Workers(2)), serial[1])


def test_dask_with_a_worker_killed(serial, tmp_path):
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        victim, unfinished = psutil.Process(cluster.workers[0].pid), []

        def kill():
            wait_for(tmp_path, "encoders/*.safetensors")
            victim.kill()
            unfinished.append(3 - len(list(tmp_path.glob("folds/*.safetensors"))))

        threading.Thread(target=kill, daemon=True).start()
        spread = table(replace(open_cohort(serial[0]), home=tmp_path), Workers(scheduler=cluster.scheduler_address))
    assert unfinished[0] > 0
    pd.testing.assert_frame_equal(spread, serial[1])


def test_two_runs_in_one_home_killed_and_resumed(serial, tmp_path, monkeypatch):
    monkeypatch.setenv("CAST_HOME", str(tmp_path))
    script = "import sys; from tests.study.test_workers import *; table(open_cohort(sys.argv[1]), Workers(1))"
    runs = [subprocess.Popen([sys.executable, "-c", script, serial[0]]) for _ in range(2)]
    try:
        wait_for(tmp_path, "encoders/*.safetensors")
    finally:
        for run in runs:
            run.kill()
            run.wait()
    finished = {path: path.stat().st_mtime_ns for path in tmp_path.glob("encoders/*.safetensors")}
    assert len(list(tmp_path.glob("folds/*.safetensors"))) < 3
    pd.testing.assert_frame_equal(table(open_cohort(serial[0]), Workers(1)), serial[1])
    assert finished == {path: path.stat().st_mtime_ns for path in finished}


@dataclass
class SmallJob:
    output: Path
    after: Path | None = None
    hangs: bool = False
    uses_torch = False

    def cost(self):
        return 1, 0

    def is_done(self):
        return self.output.exists()

    def perform(self):
        if self.hangs:
            self.output.with_name("started").touch()
            wait_for(self.output.parent, "released")
        self.output.touch()


def small_cluster(n_workers):
    return LocalCluster(n_workers=n_workers, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None)


def test_a_scheduler_without_workers_is_waited_for_but_not_for_ever(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("cast.study.cluster.CHECK_SECONDS", 0.05)
    jobs = [SmallJob(tmp_path / "first")]
    with small_cluster(0) as cluster:
        where = Workers(scheduler=cluster.scheduler_address)
        with monkeypatch.context() as impatient, pytest.raises(CastError, match="No worker joined"):
            impatient.setattr("cast.study.cluster.WORKER_SECONDS", 0.1)
            run_jobs(jobs, where)
        assert "Waiting up to" in capsys.readouterr().err
        monkeypatch.setattr("cast.progress.tell", lambda message: cluster.scale(1))  # a worker comes late
        assert not run_jobs(jobs, where)
    assert jobs[0].is_done()


def test_a_scheduler_that_goes_away_leaves_the_finished_jobs(tmp_path, monkeypatch):
    monkeypatch.setattr("cast.study.cluster.CONNECT_SECONDS", 2)
    first = SmallJob(tmp_path / "first")
    second = SmallJob(tmp_path / "second", after=first.output, hangs=True)
    with dask.config.set({"distributed.comm.timeouts.connect": 0.5}), small_cluster(1) as cluster:

        def stop():
            wait_for(tmp_path, "started")
            cluster.sync(cluster.scheduler.close)

        threading.Thread(target=stop, daemon=True).start()
        try:
            with pytest.raises(CastError, match="went away"):
                run_jobs([first, second], Workers(scheduler=cluster.scheduler_address))
        finally:
            (tmp_path / "released").touch()
    assert first.is_done()
