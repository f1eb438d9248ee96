"""The folder that `cast loso` writes, and what it says at the end."""

import json
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import pandas as pd

from cast import storage
from cast.errors import listing
from cast.overwrite import check_output, made_by_cast
from cast.study.fold import Run
from cast.study.loso import Result, Study
from cast.study.protocols import VIABLE


def as_tsv(table: pd.DataFrame) -> str:
    """A spreadsheet would run a name such as `=A1` as a formula; an apostrophe keeps it text."""
    safe = table.map(lambda cell: f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell)
    return safe.to_csv(sep="\t", index=False, float_format="%.6g", na_rep="n/a", lineterminator="\n")


def by_patient(table: pd.DataFrame) -> pd.DataFrame:
    """Means over each patient's contacts: all of them, and the selected ones."""
    groups = table.assign(r_selected=table.r.where(table.selected)).groupby("subject", sort=False)
    means = groups[["r", "r2", "r_null", "r_selected"]].mean()
    return groups.agg(contacts=("r", "size"), selected=("selected", "sum")).join(means)


def check_folder(out: Path) -> None:
    check_output(out / "run.json")
    check_output(out / "contacts.tsv", on_record=made_by_cast(out / "run.json"))


def write(out: Path, study: Study, run: Run, result: Result) -> None:
    record = {"format_version": storage.FORMAT, "cast_version": version("cast-ieeg"), "cohort": study.cohort.name}
    record |= asdict(run) | {"patients": study.patients.to_dict("index"), "failed": list(result.failures)}
    storage.write_text(out / "run.json", json.dumps(record, indent=1))
    storage.write_text(out / "contacts.tsv", as_tsv(result.table().drop(columns="seconds")))


def summary(study: Study, result: Result) -> str:
    patients = by_patient(result.table())
    shown = study.patients[["trials", "dropped"]].join(patients, how="right")
    lines = [shown.reset_index().to_string(index=False, float_format="{:.3f}".format, na_rep="-")]
    for subject in result.folds:
        facts = result.facts(subject)
        remarks = {
            "left out as bad, untyped or no EEG": study.patients.left_out[subject],
            "left out as flat": facts["flat"],
        }
        remarks["unused, as CAST has no row for them"] = facts["unused"]
        lines += [
            f"Patient {subject}: {len(names)} channels {why}: {listing(names)}"
            for why, names in remarks.items()
            if names
        ]
    selected = f"{patients.r_selected.mean():.3f}" if patients.selected.any() else "none"
    lines.append(
        f"Mean r over patients: {patients.r.mean():.3f} on all contacts, {selected} on the selected, "
        f"{patients.r_null.mean():.3f} on mismatched trials. "
        f"{(patients.selected >= VIABLE).sum()} of {len(patients)} viable."
    )
    return "\n".join(lines)
