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
from cast.data.cohorts import Cohort, person
from cast.errors import CastError
from cast.report.examples import example_signals
from cast.report.experiments import NEEDS, Experiment, Planner
from cast.study.options import Options
from cast.study.run_folder import by_patient
from cast.study.study import Result, Study, raise_failures
from cast.tables import write_table
from cast.units import SFREQ

LIBRARIES = ["cast-ieeg", "torch", "numpy", "scipy", "mne", "mne-bids", "statsmodels", "jupyter-book"]
LONGEST_PLAIN_LABEL = 3  # digits


def compute_tables(cohorts: Sequence[str], chapters: Sequence[str], options: Options, folder: Path) -> None:
    """Fill `folder`/results, which may be passed on, and `folder`/signals.safetensors, which may not."""
    base = options.run("cast", "strict", cohorts)
    recipe = options.recipe_name(cohorts)
    groups = list(dict.fromkeys(group for chapter in chapters for group in NEEDS[chapter]))
    opened = [options.cohort(name) for name in cohorts]
    if len({cohort.name for cohort in opened}) < len(opened):
        raise CastError("Two of these cohorts are of the same kind. Give each once, and own data as one folder.")

    tables = defaultdict(list)
    described = {}
    for cohort in opened:
        study = options.study(cohort, base)
        raise_failures(study.unreadable)
        done = _run(study, Planner(study, base, abridged=recipe == "demo").plan(groups))
        labels = _public_labels(cohort)
        for name, table in _tables(study, done).items():
            table["cohort"] = cohort.name
            table["subject"] = table.subject.map(labels)
            table["person"] = [person(cohort.name, subject) for subject in table.subject]
            tables[name].append(table)
        published = cohort.is_published()
        described[cohort.name] = {"published": published, "whole": published and cohort.has_everyone()}
        if cohort is opened[0]:
            strict_cast = next((result for experiment, result in done if experiment.run == base), None)
            storage.save(folder / "signals.safetensors", "signals", *example_signals(study, strict_cast, labels))

    sidecars = find_sidecars(*(cohort.root for cohort in opened))
    if sidecars:
        tables["census"] = [census(sidecars).reset_index()]
    for name, parts in tables.items():
        write_table(folder / "results" / f"{name}.tsv", pd.concat(parts))
    build = {
        "format_version": storage.FORMAT,
        "cohorts": described,
        "recipe": recipe,
        "seed": options.seed,
        "chapters": list(chapters),
        "device": base.device,
        "bfloat16": options.bfloat16,
        "versions": {"python": platform.python_version()} | {name: version(name) for name in LIBRARIES},
    }
    storage.write_text(folder / "results/build.json", json.dumps(build, indent=1))


def _run(study: Study, experiments: list[Experiment]) -> list[tuple[Experiment, Result]]:
    """Those experiments in which anyone was held out, each with its result."""
    results = study.run_all([(experiment.run, experiment.held_out) for experiment in experiments])
    done = []
    for experiment, result in zip(experiments, results, strict=True):
        where = f"In {experiment.group} ({experiment.what}, under {experiment.protocol}) on {study.cohort.name}:\n"
        raise_failures(result.failures, where)
        if result.folds:
            done.append((experiment, result))
    return done


def _public_labels(cohort: Cohort) -> dict[str, str]:
    """A label in someone's own folder may be a name or a hospital number, so all but short numbers are replaced."""
    if all(subject.isdecimal() and len(subject) <= LONGEST_PLAIN_LABEL for subject in cohort.subjects):
        return {subject: subject for subject in cohort.subjects}
    return {subject: f"{number:02}" for number, subject in enumerate(cohort.subjects, 1)}


def _tables(study: Study, done: list[tuple[Experiment, Result]]) -> dict[str, pd.DataFrame]:
    patients = study.patients.drop(columns="n_times")
    patients["left_out"] = patients.left_out.map(len)
    patients["minutes"] = patients.trials * study.patients.n_times / SFREQ / 60
    parts = defaultdict(list, patients=[patients.reset_index()])

    for experiment, result in done:
        table = result.table()
        more = table.reindex(columns=["subject", "r_late", "coverage", "seconds"]).groupby("subject").mean()
        parts["means"].append(by_patient(table).join(more).reset_index().assign(**experiment.columns))
        if experiment.group == "models" and experiment.protocol != "followup":
            to_the_millimetre = table.drop(columns="seconds").round(dict.fromkeys(XYZ, 0))
            parts["contacts"].append(to_the_millimetre.assign(**experiment.columns))
        if experiment.group == "starts":
            (subject,) = result.folds
            arrays = result.fold(subject, with_arrays=True).arrays
            curve = pd.DataFrame({"step": np.arange(len(arrays["losses"])), "loss": arrays["losses"]})
            attention = pd.DataFrame(arrays["attention"].round(4))
            parts["curves"].append(curve.assign(subject=subject, **experiment.columns))
            parts["attention"].append(attention.assign(subject=subject, **experiment.columns))
    return {name: pd.concat(tables) for name, tables in parts.items()}
