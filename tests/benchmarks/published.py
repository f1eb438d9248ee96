"""The authors' training at full length beside ours, on one fold of real scalp EEG. It takes about an hour."""

import os
import tempfile
import time
from unittest.mock import patch

import pandas as pd

from cast.data.cohorts import open_cohort
from cast.study.runs import Run
from cast.study.study import Study, raise_failures
from cast.study.workers import Workers
from cast.trainers.recipes import RECIPES

HELD_OUT = "03"  # S001 and S002 were tuned on


def one_fold(run):
    """Mean test r, and processor seconds for pre-training, selection, calibration and the test, from an empty cache."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CAST_HOME=home):
        study = Study(open_cohort("eegmmidb"), Workers(jobs=1))
        began = time.process_time()
        result = study.run(run, [HELD_OUT])
        seconds = time.process_time() - began
        raise_failures(result.failures)
        return result.table().r.mean(), seconds


def published():
    runs = {f"CAST, {name}": Run("cast", recipe=RECIPES[name]) for name in ("published", "standard", "demo")}
    runs |= {name: Run(name) for name in ("ridge", "bank", "wiener")}
    rows = []
    for name, run in runs.items():
        r, seconds = one_fold(run)
        rows.append({"model": name, "mean test r": f"{r:.3f}", "seconds": f"{seconds:.1f}"})
    return {"published": pd.DataFrame(rows)}
