"""Whole commands on inputs of real size, each from an empty cache."""

import os
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from unittest.mock import patch

import edfio
import mne
import numpy as np
import pandas as pd
import psutil
from mne_bids import find_matching_paths, read_epochs_bids

from cast.data.channels import ROWS
from cast.data.cohorts import open_cohort
from cast.study.study import Study
from tests.benchmarks.measure import apart, peak_megabytes, row, seconds

SHAFTS = [side + letter for side in "LR" for letter in "ABCDEFGHIJKLMNO"]


def command(*arguments, stderr=None):
    """Seconds, and the peak gigabytes of the command and its workers together."""
    began = time.perf_counter()
    peak = [0]
    process = psutil.Popen(
        [sys.executable, "-m", "cast", *map(str, arguments)], stdout=subprocess.DEVNULL, stderr=stderr
    )

    def watch():
        while process.returncode is None:
            try:
                peak.append(sum(p.memory_info().rss for p in [process, *process.children(recursive=True)]))
            except psutil.Error:
                continue
            time.sleep(0.1)

    threading.Thread(target=watch, daemon=True).start()
    if process.wait():
        raise RuntimeError(f"cast {arguments[0]} failed")
    return time.perf_counter() - began, max(peak) / 1e9


def _timing(what, took, gigabytes):
    return {"command": what, "seconds": round(took, 2 if took < 1 else 1), "peak GB": round(gigabytes, 2)}


def _load_plainly(root, subjects):
    def load():
        mne.set_log_level("error")
        for path in find_matching_paths(root, subjects=subjects, extensions=".edf"):
            epochs = read_epochs_bids(path).load_data()
            epochs.apply_function(mne.filter.notch_filter, channel_wise=False, Fs=epochs.info["sfreq"], freqs=50)
            epochs.filter(0.5, 70).resample(200)

    return seconds(load), peak_megabytes() / 1e3


def _load(root, subjects):
    return seconds(lambda: Study(open_cohort(root, subjects))), peak_megabytes() / 1e3


def loading(root):
    some = ["01", "10"]  # MNE takes long, and cannot open all: one patient with the scalp at 200 Hz, one at 2,000 Hz
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ):
        os.environ["CAST_HOME"] = f"{home}/some"
        plain = apart(_load_plainly, root, some)
        measured = apart(_load, root, some)
        os.environ["CAST_HOME"] = f"{home}/all"
        timings = [
            _timing(f"load all patients, {state} cache", *apart(_load, root, None)) for state in ("empty", "full")
        ]
        for state in ("first", "second"):
            took = command("loso", root, "--model", "ridge", "--out", home)
            timings.append(_timing(f"cast loso --model ridge after loading, {state} run", *took))
        print(pd.read_csv(Path(home) / "contacts.tsv", sep="\t").groupby("subject").r.agg(["size", "mean"]))
    pairs = zip(("time", "memory"), plain, measured, ("s", "GB"), strict=True)
    ratios = [row(f"load two patients, {what}", *figures) for what, *figures in pairs]
    return {"loading": pd.DataFrame(ratios), "loading_all": pd.DataFrame(timings)}


def _write(path, minutes, n_shafts=0, scalp_names=ROWS[:21]):
    """A scalp at 256 Hz, and shafts of nine contacts that it explains."""
    rng = np.random.default_rng(0)
    # Calibration leaves out repeated data, so only a recording without contacts may be tiled.
    repeats = 1 if n_shafts else max(1, minutes // 10)
    scalp = 20 * rng.standard_normal((len(scalp_names), 256 * 60 * minutes // repeats), np.float32)
    channels = []

    def add(name, x):
        channels.append(edfio.EdfSignal(np.tile(x, repeats), 256, label=name, physical_dimension="uV"))

    for name, x in zip(scalp_names, scalp, strict=True):
        add(name, x)
    for shaft in SHAFTS[:n_shafts]:
        for number in range(1, 10):
            weights = rng.standard_normal(len(scalp), np.float32) / np.sqrt(len(scalp), dtype=np.float32)
            add(f"{shaft}{number}", weights @ scalp + 20 * rng.standard_normal(scalp.shape[1], np.float32))
    edfio.Edf(channels).write(path)


def recording():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        rows = [_timing("cast --help", *min(command("--help") for _ in range(3)))]
        both = folder / "both.edf"
        model = ["--out", folder / "model.safetensors", "--overwrite"]
        _write(both, 5, 29, [f"E{number + 1}" for number in range(256)])
        took = command("calibrate", both, "--scalp", "E*", *model)
        rows.append(_timing("cast calibrate, 5 min of 256 scalp channels and 261 contacts", *took))
        for minutes in (180, 60, 5):
            _write(both, minutes, 8)
            rows.append(_timing(f"cast calibrate, {minutes} min", *command("calibrate", both, *model)))
        for hours, suffix in [(1, "fif"), (1, "edf"), (6, "fif"), (24, "fif")]:
            _write(folder / "scalp.edf", 60 * hours)
            out = folder / f"out{hours}.{suffix}"
            took = command("reconstruct", folder / "model.safetensors", folder / "scalp.edf", "--all", "--out", out)
            rows.append(_timing(f"cast reconstruct, {hours} h to {suffix.upper()}", *took))
            assert mne.io.read_raw(out, verbose="error").n_times == hours * 3600 * 200
    return {"recording": pd.DataFrame(rows)}
