"""Run the book's experiments and write the small tables that its pages are drawn from."""

import json
import platform
from collections import defaultdict
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.data.anatomy import XYZ
from cast.data.census import census, find_sidecars
from cast.data.cohorts import load_patient
from cast.data.fetch import files
from cast.errors import CastError
from cast.report import experiments
from cast.study.loso import Result, Study, raise_failures
from cast.study.options import Options
from cast.study.run_folder import as_tsv, by_patient
from cast.units import SFREQ

_LIBRARIES = ["cast-ieeg", "torch", "numpy", "scipy", "mne", "mne-bids", "statsmodels", "jupyter-book"]


def write_tables(cohorts: Sequence[str], chapters: Sequence[str], options: Options, folder: Path) -> None:
    """Fill `folder`/results, which may be passed on, and `folder`/signals.safetensors, which may not."""
    base, recipe = options.run("cast", "strict", cohorts), options.recipe_name(cohorts)
    groups = dict.fromkeys(group for chapter in chapters for group in experiments.NEEDS[chapter])
    opened = [options.cohort(name) for name in cohorts]
    if len({cohort.name for cohort in opened}) < len(opened):
        raise CastError("Two of these cohorts are of the same kind. Give each once, and own data as one folder.")
    tables: dict[str, list[pd.DataFrame]] = defaultdict(list)
    described = {}
    for cohort in opened:
        study = options.study(cohort, base)
        raise_failures(study.unreadable)
        plan = {k: v for group in groups for k, v in experiments.plan(study, base, group, recipe == "demo").items()}
        results = dict(zip(plan, study.run_all(list(plan.values())), strict=True))
        for name, result in results.items():
            raise_failures(result.failures, f"In the run {name} on {cohort.name}:\n")
        results = {name: result for name, result in results.items() if result.folds}

        # A label in someone's own folder may be a name or a hospital number.
        plain = all(subject.isdecimal() and len(subject) <= 3 for subject in cohort.subjects)
        labels = {subject: subject if plain else f"{i:02}" for i, subject in enumerate(cohort.subjects, 1)}
        for name, table in _tables(study, results).items():
            table = table.assign(cohort=cohort.name, subject=table.subject.map(labels))
            tables[name].append(table.assign(person=table.subject.map(cohort.person)))
        published = cohort.is_published()
        whole = published and {file.subject for file in files(cohort.name)} - {None} == set(cohort.subjects)
        described[cohort.name] = {"published": published, "whole": whole}
        if cohort is opened[0]:
            arrays, facts = _signals(study, results.get("models/strict/cast"), labels)
            storage.save(folder / "signals.safetensors", "signals", arrays, facts)

    if root := find_sidecars(*(cohort.root for cohort in opened)):
        tables["census"] = [census(root).reset_index()]
    for name, parts in tables.items():
        storage.write_text(folder / "results" / f"{name}.tsv", as_tsv(pd.concat(parts)))
    build = {"format_version": storage.FORMAT, "cohorts": described, "recipe": recipe, "seed": options.seed}
    build |= {"chapters": list(chapters), "device": base.device, "bfloat16": options.bfloat16}
    build["versions"] = {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES}
    storage.write_text(folder / "results/build.json", json.dumps(build, indent=1))


def _tables(study: Study, results: dict[str, Result]) -> dict[str, pd.DataFrame]:
    patients = study.patients.assign(left_out=study.patients.left_out.map(len))
    patients["minutes"] = patients.trials * patients.pop("n_times") / SFREQ / 60
    parts = defaultdict(list, patients=[patients.reset_index()])
    for name, result in results.items():
        group, protocol, what = name.split("/")
        table, keys = result.table(), {"group": group, "protocol": protocol, "what": what}
        more = table.groupby("subject")[["r_late", "coverage", "seconds"]].mean()
        parts["means"].append(by_patient(table).join(more).reset_index().assign(**keys))
        if group == "models" and protocol != "followup":
            parts["contacts"].append(table.drop(columns="seconds").round(dict.fromkeys(XYZ, 0)).assign(**keys))
        for subject in result.folds if group == "starts" else []:
            arrays = result.arrays(subject)
            parts["curves"].append(
                pd.DataFrame(arrays["curve"], columns=["step", "score"]).assign(subject=subject, **keys)
            )
            parts["attention"].append(pd.DataFrame(arrays["attention"].round(4)).assign(subject=subject, **keys))
    return {name: pd.concat(tables) for name, tables in parts.items()}


def _signals(study: Study, result: Result | None, labels: dict[str, str]) -> tuple[storage.Arrays, dict]:
    """A few seconds of the first cohort, for the figures that show traces."""
    patient = load_patient(study.cohort, study.cohort.subjects[0])
    arrays = {"scalp": patient.scalp[0], "ieeg": patient.ieeg[0]}
    facts: dict = {"scalp": patient.scalp_names, "ieeg": list(patient.contacts.index), "examples": {}}
    if result:
        table = result.table()
        table["row"] = table.groupby("subject").cumcount()
        ranked, spikes = table.sort_values("r"), []
        for rank, contact in {
            "best": ranked.iloc[-1],
            "median": ranked.iloc[len(ranked) // 2],
            "worst": ranked.iloc[0],
        }.items():
            own = result.arrays(contact.subject)
            arrays[f"{rank}.traces"] = np.array([own["prediction"][contact.row], own["truth"][contact.row]])
            arrays[f"{rank}.spectra"], arrays[f"{rank}.freqs"] = own["spectra"][:, contact.row], own["freqs"]
            about = {"subject": labels[contact.subject], "contact": contact.contact}
            facts["examples"][rank] = about | {"r": contact.r, "half_width": contact.half_width}
        for own in map(result.arrays, result.folds):
            if "spikes" in own:  # at the contact where they are largest
                spikes.append(own["spikes"][:, np.abs(own["spikes"][1]).max(1).argmax()])
        arrays |= {"spikes": np.array(spikes)} if spikes else {}
    return arrays, facts
