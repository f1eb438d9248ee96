"""Time and peak memory, each measured in a process of its own."""

import multiprocessing
import re
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path


def apart(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def peak_megabytes():
    """Linux only. Unlike getrusage, this does not carry over from the parent process."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def seconds(function):
    began = time.perf_counter()
    function()
    return time.perf_counter() - began


def median_seconds(function, repeats):
    function()  # allocations and caches
    return statistics.median(seconds(function) for _ in range(repeats))


def row(what, baseline, measured, unit):
    times = {"baseline": f"{baseline:.3g} {unit}", "ours": f"{measured:.3g} {unit}"}
    return {"measure": what, **times, "ratio": f"{baseline / measured:.1f}×"}
