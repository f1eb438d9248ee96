"""What the whole book costs on a cohort of real size: one job of every kind is timed, and the plan is summed."""

import os
import re
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from unittest.mock import patch

import pandas as pd
from threadpoolctl import threadpool_limits

from cast.data.cohorts import open_cohort
from cast.report.experiments import NEEDS, Planner
from cast.report.options import Options
from cast.report.outlook import jobs_of
from cast.study.study import Study
from cast.study.workers import torch_on_one_thread
from cast.trainers.recipes import RECIPES
from tests.benchmarks.pipeline import command

GROUPS = sorted({group for groups in NEEDS.values() for group in groups} - {"control"})


def _kind(job):
    """Jobs of one kind differ only in their patient, or in a setting that costs little."""
    run = job.run
    model = run.model if run.recipe is None else f"CAST of width {run.recipe.config.width}"
    in_windows = run.protocol.split == "windows" or run.protocol.scaling == "window"
    what = "visit" if job.folder == "encoders" else "fold with selection" if run.select else "fold"
    return model, what, "windows" if in_windows else "trials"


def _time(job):
    job.after = None  # an encoder's weights do not change the time
    began = time.process_time()
    with torch_on_one_thread(), threadpool_limits(1):
        job.perform()
    took = time.process_time() - began
    job.output.unlink()
    return took


def measure(study):
    """For each kind, the job of median forecast is timed, and the others are scaled from it by their forecasts."""
    experiments = Planner(study.cohort.name, study.patients, RECIPES["standard"]).plan(GROUPS)
    kinds = defaultdict(list)
    for job in jobs_of(study, experiments, Options(device="cpu")):
        kinds[_kind(job)].append(job)
    rows = []
    for (model, what, unit), jobs in sorted(kinds.items()):
        median = sorted(jobs, key=lambda job: job.cost().seconds)[len(jobs) // 2]
        took = _time(median)
        forecast = sum(job.cost().seconds for job in jobs)
        row = {"model": model, "job": what, "in": unit, "jobs": len(jobs), "one job, s": round(took, 1)}
        row["all, core-min"] = round(forecast * took / median.cost().seconds / 60, 1)
        row["forecast, core-min"] = round(forecast / 60, 1)
        print(row, median.patient.size, flush=True)
        rows.append(row)
    return rows


def plan(root):
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ):
        os.environ["CAST_HOME"] = home
        began = time.process_time()
        study = Study(open_cohort(root))
        reading = round((time.process_time() - began) / 60, 1)
        rows = [{"job": "reading", "jobs": len(study.patients), "all, core-min": reading}, *measure(study)]
    table = pd.DataFrame(rows, columns=list(rows[-1]))
    total = table[["jobs", "all, core-min", "forecast, core-min"]].sum().round().astype(int)
    return {"plan": pd.concat([table, pd.DataFrame([{"job": "total", **total}])]).fillna("")}


def book(root):
    """Three patients' book from an empty cache, on one core, against the forecast that the command prints."""
    with tempfile.TemporaryDirectory() as scratch, patch.dict(os.environ):
        home = Path(scratch) / "home"
        os.environ["CAST_HOME"] = str(home)
        log = Path(scratch) / "log"
        with log.open("w") as stderr:
            options = ["--subjects", "04,05,09", "--jobs", 1, "--out", "_build/standin"]
            took, gigabytes = command("book", root, *options, stderr=stderr)
        row = {
            "forecast": re.search(r"will take about (.*) in all", log.read_text())[1],
            "took": f"{took / 60:.0f} min",
            "peak memory, GB": round(gigabytes, 1),
            "CAST_HOME, GB": round(sum(path.stat().st_size for path in home.rglob("*")) / 1e9, 1),
        }
    return {"book": pd.DataFrame([row])}
