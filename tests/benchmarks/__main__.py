"""Benchmarks: `python -m tests.benchmarks NAME ... [--standin DIR] [--save]`. Each prints its tables."""

import argparse
from pathlib import Path

from cast import storage
from tests.benchmarks import accuracy, changes, fetching, overhead, pipeline, plan, published, speed

BENCHMARKS = {
    "linear": accuracy.linear,
    "transformer": accuracy.transformer,
    "control": accuracy.control,
    "published": published.published,
    "changes": changes.changes,
    "network": speed.network,
    "calibration": speed.calibration,
    "overhead": overhead.overhead,
    "recording": pipeline.recording,
}
ON_A_STANDIN = {"loading": pipeline.loading, "fetching": fetching.fetching, "plan": plan.plan, "book": plan.book}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", choices=[*BENCHMARKS, *ON_A_STANDIN])
    parser.add_argument("--standin", type=Path, help="ds004752, or a stand-in of its size")
    parser.add_argument("--save", action="store_true", help="replace the tables that the book shows")
    arguments = parser.parse_args()
    if set(ON_A_STANDIN) & set(arguments.names) and not arguments.standin:
        parser.error(f"{', '.join(ON_A_STANDIN)} need --standin")

    for name in arguments.names:
        tables = ON_A_STANDIN[name](arguments.standin) if name in ON_A_STANDIN else BENCHMARKS[name]()
        for title, table in tables.items():
            table = table.map(str)
            print(f"\n{title}\n{table.to_string(index=False)}", flush=True)
            if arguments.save:
                text = table.to_csv(sep="\t", index=False, lineterminator="\n")
                storage.write_text(storage.bundled("book") / "benchmarks" / f"{title}.tsv", text)


if __name__ == "__main__":
    main()
