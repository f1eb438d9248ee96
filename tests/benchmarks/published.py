"""The authors' training at full length beside ours, on one fold of real scalp EEG. It takes about an hour."""

import os
import tempfile
import time
from unittest.mock import patch

import pandas as pd

import cast

HELD_OUT = "03"  # S001 and S002 were tuned on


def one_fold(run):
    """Mean test r, and processor seconds for pre-training, selection, calibration and the test, from an empty cache."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, CAST_HOME=home):
        cast.loso("eegmmidb", "ridge", select=False)  # downloads and preprocesses
        began = time.process_time()
        table = cast.loso("eegmmidb", **run, folds=HELD_OUT, jobs=1, device="cpu")
        return table.r.mean(), time.process_time() - began


def published():
    runs = {f"CAST, {name}": {"recipe": name} for name in ("published", "standard", "demo")}
    runs |= {name: {"model": name} for name in ("ridge", "bank", "wiener")}
    rows = []
    for name, run in runs.items():
        r, seconds = one_fold(run)
        rows.append({"model": name, "mean test r": f"{r:.3f}", "seconds": f"{seconds:.1f}"})
    return {"published": pd.DataFrame(rows)}
