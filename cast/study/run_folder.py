"""The folder that `cast loso` writes, and what it says at the end."""

import json
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.errors import CastError, listing
from cast.overwrite import check_output, made_by_cast
from cast.study.protocols import VIABLE
from cast.study.runs import Run
from cast.study.study import Result, Study
from cast.tables import read_table, write_table


def by_patient(table: pd.DataFrame) -> pd.DataFrame:
    """Means over each patient's contacts: all of them and, if the run selected any, those."""
    patients = table.groupby("subject", sort=False)
    means = patients[["r", "r2", "r_null"]].mean()
    means.insert(0, "contacts", patients.size())
    means.insert(1, "selected", np.nan)
    means["r_selected"] = np.nan
    if "selected" in table:
        means["selected"] = patients.selected.sum()
        means["r_selected"] = table[table.selected].groupby("subject").r.mean()
    return means


def check_folder(out: Path) -> None:
    check_output(out / "run.json")
    check_output(out / "contacts.tsv", on_record=made_by_cast(out / "run.json"))


def write(out: Path, study: Study, run: Run, result: Result) -> None:
    cohort = study.cohort
    published = cohort.is_published()
    all_held_out = list(result.folds) == study.members(run)
    record = {
        "format_version": storage.FORMAT,
        "cast_version": version("cast-ieeg"),
        "cohort": cohort.name,
        "published": published,  # the signal files match the published checksums
        "whole": published and cohort.has_everyone() and all_held_out,
        **asdict(run),
        "recipe_name": run.recipe and run.recipe.name,
        "protocol_name": run.protocol.name,
        "patients": study.patients.to_dict("index"),
        "failed": list(result.failures),
    }
    storage.write_text(out / "run.json", json.dumps(record, indent=1))
    write_table(out / "contacts.tsv", result.table().drop(columns="seconds"))


def read(folder: Path) -> tuple[dict, pd.DataFrame]:
    """The record and the table that `write` left, in this or an earlier format."""
    try:
        record = json.loads((folder / "run.json").read_text(encoding="utf-8"))
        number = record["format_version"]
        table = read_table(folder / "contacts.tsv")
    except (OSError, ValueError, KeyError) as error:
        raise CastError(f"{folder} has no readable run.json and contacts.tsv. Give a folder of `cast loso`.") from error
    storage.check_format(folder / "run.json", number)
    return record, table


def summary(study: Study, result: Result) -> str:
    patients = by_patient(result.table())
    shown = study.patients[["trials", "dropped"]].join(patients, how="right").reset_index()
    lines = [shown.to_string(index=False, float_format="{:.3f}".format, na_rep="-")]
    for subject in result.folds:
        fold = result.fold(subject)
        remarks = {
            "left out as bad, untyped or no EEG": study.patients.left_out[subject],
            "left out as flat": fold.flat,
            "unused, as CAST has no row for them": fold.unused,
        }
        for why, names in remarks.items():
            if names:
                lines.append(f"Patient {subject}: {len(names)} channels {why}: {listing(names)}")

    lines.append(f"Mean r over patients: {patients.r.mean():.3f} on all contacts.")
    n_with_selected = patients.r_selected.count()
    if n_with_selected:
        mean = patients.r_selected.mean()
        lines.append(f"On the selected: {mean:.3f}, in the {n_with_selected} of {len(patients)} who have any.")
    lines.append(f"On mismatched trials: {patients.r_null.mean():.3f}.")
    lines.append(f"{(patients.selected >= VIABLE).sum()} of {len(patients)} patients are viable.")
    return "\n".join(lines)
