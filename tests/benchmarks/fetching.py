"""Peak disk and memory while a full-size cohort is fetched and preprocessed without keeping its raw files."""

import os
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import pandas as pd
import pooch

from cast.data import manifest
from cast.data.cohorts import open_cohort
from cast.study.study import Study, raise_failures
from cast.study.workers import Workers
from tests.benchmarks.measure import apart, peak_megabytes

WORKERS = 4  # a hosted runner's cores
WATCH_EVERY = 0.25  # seconds


def _gigabytes(folder):
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(FileNotFoundError):  # files come and go meanwhile
                total += (Path(parent) / name).stat().st_size
    return total / 1e9


def _manifest_of(root):
    """Ours, with the stand-in's files in the place of those of ds004752."""
    listed = {}
    for path in root.rglob("*"):
        if path.is_file():
            entry = {"size": path.stat().st_size, "sha256": pooch.file_hash(path), "url": ""}
            listed[path.relative_to(root).as_posix()] = entry
    return manifest.manifest() | {"files": {"ds004752": listed}}


def _prepare(listing):
    began = time.process_time()
    with patch.object(manifest, "manifest", lambda: listing):
        cohort = open_cohort("ds004752", discard_raw=True)
        raise_failures(Study(cohort, Workers(WORKERS)).unreadable)
        assert cohort.is_published()
    return time.process_time() - began, peak_megabytes() / 1e3


def fetching(root):
    root = Path(root).resolve()
    listing = _manifest_of(root)
    with tempfile.TemporaryDirectory() as name, patch.dict(os.environ):
        folder = Path(name)
        home = folder / "home"
        (folder / "ds004752").symlink_to(root)
        os.environ.update(CAST_HOME=str(home), CAST_MIRROR=name)
        sizes = []
        done = threading.Event()

        def watch():
            while not done.wait(WATCH_EVERY):
                sizes.append(_gigabytes(home))

        threading.Thread(target=watch, daemon=True).start()
        cpu_seconds, memory = apart(_prepare, listing)
        done.set()
        figures = {
            "raw files, GB": _gigabytes(root),
            "peak of CAST_HOME, GB": max(sizes),
            "CAST_HOME at the end, GB": _gigabytes(home),
            "peak memory, GB": memory,
            "CPU seconds": cpu_seconds,
        }
        os.environ.update(CAST_HOME=str(home.rename(folder / "moved")), CAST_MIRROR=str(folder / "no mirror"))
        figures["CPU seconds again, moved and offline"], _ = apart(_prepare, listing)
    return {"fetching": pd.Series(figures, name="value").round(2).rename_axis("measure").reset_index()}
