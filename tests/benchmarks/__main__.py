"""Benchmarks: `python -m tests.benchmarks NAME ... [--standin DIR] [--save]`. Each prints its tables."""

import argparse
from pathlib import Path

from cast import storage
from cast.study.statistics import Estimate
from tests.benchmarks import accuracy, changes, overhead, pipeline, published, speed

BENCHMARKS = {
    "accuracy": [accuracy.linear, accuracy.transformer],
    "linear": [accuracy.linear],
    "transformer": [accuracy.transformer],
    "control": [accuracy.control],
    "published": [published.published],
    "overhead": [overhead.overhead],
    "changes": [changes.changes],
    "pretraining": [accuracy.pretraining],
    "network": [speed.network],
    "calibration": [speed.calibration],
    "recording": [pipeline.recording],
    "loading": [pipeline.loading],
    "loso": [pipeline.loso],
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=BENCHMARKS)
    parser.add_argument("--standin", type=Path, help="ds004752, or a stand-in of its size, for loading and loso")
    parser.add_argument("--save", action="store_true", help="replace the tables that the book shows")
    arguments = parser.parse_args()
    if {"loading", "loso"} & set(arguments.names) and not arguments.standin:
        parser.error("loading and loso need --standin")
    for benchmark in (benchmark for name in arguments.names for benchmark in BENCHMARKS[name]):
        tables = benchmark(arguments.standin) if benchmark in (pipeline.loading, pipeline.loso) else benchmark()
        for name, table in tables.items():
            table = table.map(lambda cell: str(cell) if isinstance(cell, Estimate) else cell)
            print(f"\n{name}\n{table.to_string(index=False)}", flush=True)
            if arguments.save:
                text = table.to_csv(sep="\t", index=False, na_rep="n/a", lineterminator="\n")
                storage.write_text(storage.bundled("book") / "benchmarks" / f"{name}.tsv", text)
