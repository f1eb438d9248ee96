"""The folder that `cast loso` writes, and what it says at the end."""

import json
import platform
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.errors import CastError, listing
from cast.overwrite import check_output, made_by_cast
from cast.study.protocols import VIABLE
from cast.study.statistics import over_people
from cast.study.study import Result
from cast.tables import read_table, write_table

LIBRARIES = ["cast-ieeg", "torch", "numpy", "scipy", "mne", "mne-bids", "statsmodels", "jupyter-book"]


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


def versions() -> dict[str, str]:
    return {"python": platform.python_version()} | {name: version(name) for name in LIBRARIES}


def check_folder(out: Path) -> None:
    check_output(out / "run.json")
    check_output(out / "contacts.tsv", on_record=made_by_cast(out / "run.json"))


def write(out: Path, result: Result) -> None:
    study = result.study
    run = result.run
    cohort = study.cohort
    published = cohort.is_published()
    all_held_out = list(result.folds) == study.members(run)
    record = {
        "format_version": storage.FORMAT,
        "cast_version": version("cast-ieeg"),
        "cohort": cohort.name,
        "published": published,  # the signal files match the published checksums
        "whole": published and cohort.has_everyone() and all_held_out,
        "model": run.model_name,
        "protocol": asdict(run.protocol),
        "recipe": run.recipe and asdict(run.recipe),
        "seed": run.seed,
        "device": run.device,
        "select": run.select,
        "simulation": cohort.simulation and asdict(cohort.simulation),
        "folds": list(result.folds),
        "recipe_name": run.recipe and run.recipe.name,
        "protocol_name": run.protocol.name,
        "patients": study.patients.to_dict("index"),
        "failed": list(result.failures),
        "versions": versions(),
    }
    storage.write_text(out / "run.json", json.dumps(record, indent=1, default=_plain_number))
    write_table(out / "contacts.tsv", result.table())


def _plain_number(number: np.generic) -> object:
    """A setting may be a NumPy number, for instance from a grid."""
    return number.item()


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


def summary(result: Result) -> str:
    study = result.study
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

    people = patients.rename_axis("person").reset_index()
    lines.append("Mean r over people, with 95% intervals from three people up:")
    for column, which in {"r": "all contacts", "r_selected": "the selected", "r_null": "mismatched trials"}.items():
        lines.append(f"  {over_people(people, column)} on {which}")
    lines.append(f"{(patients.selected >= VIABLE).sum()} of {len(patients)} patients are viable.")
    return "\n".join(lines)
