"""The folder that `cast loso` writes, and what it says at the end."""

import json
import platform
from collections import defaultdict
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
from cast.tables import check_unchanged, checksums, read_table, write_table

LIBRARIES = ["cast-ieeg", "torch", "numpy", "scipy", "mne", "mne-bids", "statsmodels", "jupyter-book"]
DIFFERS_MUCH = 0.05  # between a target's r and its r on the usual signal, as a mean over a patient's targets
MOST_SENTENCES = 8  # of notes and findings, each, in the printed summary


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
    if "r_seizure" in table:
        means["r_seizure"] = patients.r_seizure.mean()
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
        "findings": _findings(result),
        "failed": list(result.failures),
        "versions": versions(),
    }
    # The record lands first: without one beside it, the table would pass for someone else's and block the next run.
    with storage.atomic(out / "contacts.tsv") as table_path:
        write_table(table_path, result.table())
        record["checksums"] = checksums([table_path])
        storage.write_text(out / "run.json", json.dumps(record, indent=1, default=_plain_number))


def _findings(result: Result) -> dict[str, list[str]]:
    return {subject: result.fold(subject).findings for subject in result.folds}


def _plain_number(number: np.generic) -> object:
    """A setting may be a NumPy number, for instance from a grid."""
    return number.item()


def read(folder: Path) -> tuple[dict, pd.DataFrame]:
    """The record and the table that `write` left, in this or an earlier format."""
    try:
        record = json.loads((folder / "run.json").read_text(encoding="utf-8"))
        number = record["format_version"]
        storage.check_format(folder / "run.json", number)
        check_unchanged(folder, record, [folder / "contacts.tsv"])
        table = read_table(folder / "contacts.tsv")
    except CastError:
        raise
    except (OSError, ValueError, KeyError) as error:
        raise CastError(f"{folder} has no readable run.json and contacts.tsv. Give a folder of `cast loso`.") from error
    return record, table


def summary(result: Result) -> str:
    study = result.study
    table = result.table()
    patients = by_patient(table)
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
    lines += _by_sentence({subject: study.patients.notes[subject] for subject in result.folds})
    lines += _by_sentence(_findings(result))

    people = patients.rename_axis("person").reset_index()
    lines.append("Mean r over people, with 95% intervals from three people up:")
    for column, which in {"r": "all contacts", "r_selected": "the selected", "r_null": "mismatched trials"}.items():
        lines.append(f"  {over_people(people, column)} on {which}")
    lines.append(f"{(patients.selected >= VIABLE).sum()} of {len(patients)} patients are viable.")
    return "\n".join(lines + _in_seizures(table) + _where_r_misleads(table))


def _in_seizures(table: pd.DataFrame) -> list[str]:
    if "r_seizure" not in table:
        return []
    scored = table.dropna(subset="r_seizure").rename(columns={"subject": "person"})
    lines = ["Seizures neither calibrate nor count above. From their onset to their offset:"]
    lines.append(f"  r is {over_people(scored, 'r_seizure')}")
    if "amplitude_seizure" in scored:
        lines.append(f"  the share of the amplitude that is kept is {over_people(scored, 'amplitude_seizure')}")
    return lines


def _by_sentence(sentences: dict[str, list[str]]) -> list[str]:
    """From each patient's sentences to a line per sentence, which names all the patients who have it."""
    subjects = defaultdict(list)
    for subject, own in sentences.items():
        for sentence in dict.fromkeys(own):
            subjects[sentence].append(subject)
    lines = [f"{_patients(who)}: {sentence}" for sentence, who in subjects.items()]
    if len(lines) > MOST_SENTENCES:
        return [*lines[:MOST_SENTENCES], f"run.json has {len(lines) - MOST_SENTENCES} more of these."]
    return lines


def _patients(subjects: list[str]) -> str:
    return f"Patient {subjects[0]}" if len(subjects) == 1 else f"Patients {listing(subjects)}"


def _where_r_misleads(table: pd.DataFrame) -> list[str]:
    if "r_usual" not in table:
        return []
    gaps = (table.r - table.r_usual).abs().groupby(table.subject, sort=False).mean()
    misled = list(gaps.index[gaps > DIFFERS_MUCH])
    if not misled:
        return []
    theirs = table[table.subject.isin(misled)].groupby("subject")[["r", "r_usual"]].mean().mean()
    return [
        f"{_patients(misled)}: shared artefacts move r. Its mean is {theirs.r:.3f} with them, and "
        f"{theirs.r_usual:.3f} on the usual signal. Use the column r_usual."
    ]
