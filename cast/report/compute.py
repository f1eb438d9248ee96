"""Run the book's experiments and write the small tables that its pages are drawn from."""

import json
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.data.anatomy import XYZ
from cast.data.census import census, find_sidecars
from cast.data.cohorts import NAMES, Cohort, open_cohort, person
from cast.data.screening import NoScalpError
from cast.data.simulation import rectified
from cast.errors import CastError
from cast.report import outlook
from cast.report.examples import example_signals
from cast.report.experiments import NEEDS, Experiment, Planner, light_recipe, switch_model
from cast.report.options import Options
from cast.study import forecast
from cast.study.devices import resolve_device
from cast.study.loso import default_recipe, loso_many
from cast.study.run_folder import by_patient, versions
from cast.study.runs import LINEAR
from cast.study.study import Result, Study, raise_failures
from cast.study.workers import Workers
from cast.tables import checksums, write_table
from cast.trainers.recipes import Recipe
from cast.units import SFREQ

CONTROL_PATIENT = "02"  # who has eight scalp channels
LONGEST_PLAIN_LABEL = 3  # digits
Plan = tuple[Study, list[Experiment]]


def compute_tables(cohorts: Sequence[str], chapters: Sequence[str], options: Options, folder: Path) -> None:
    """Fill `folder`/results, which may be passed on, and `folder`/signals.safetensors, which may not."""
    began = time.perf_counter()
    recipe_name = options.recipe or default_recipe(cohorts)
    recipe = Recipe.named(recipe_name, bfloat16=options.bfloat16)
    device = resolve_device(options.device, remote=bool(options.scheduler))
    groups = list(dict.fromkeys(group for chapter in chapters for group in NEEDS[chapter]))
    opened = [open_cohort(name, options.subjects, options.seed, options.discard_raw) for name in cohorts]
    if len({cohort.name for cohort in opened}) < len(opened):
        raise CastError("Two of these cohorts are of the same kind. Give each once, and own data as one folder.")

    workers = Workers(options.jobs)
    plans = [_plan(_study(cohort, workers), recipe, groups) for cohort in opened]
    control = [_plan_control(light_recipe(recipe), options.seed, workers)] if "control" in groups else []
    # The forecast is of this machine's processor, so it says nothing of a cluster or a GPU.
    is_local = device == "cpu" and not options.scheduler
    if is_local:
        pools = [outlook.jobs_of(study, experiments, options) for study, experiments in plans + control]
        outlook.announce(pools, workers.count, len(chapters), time.perf_counter() - began)
    with forecast.silenced() if is_local else nullcontext():
        finished = [_run(study.cohort, experiments, options) for study, experiments in plans]
        finished_control = [_run(study.cohort, experiments, options) for study, experiments in control]

    tables = defaultdict(list)
    described = {}
    for cohort, (study, _), done in zip(opened, plans, finished, strict=True):
        labels = _public_labels(cohort)
        excluded = [labels[subject] for subject in cohort.subjects if subject not in study.cohort.subjects]
        if excluded:
            rows = {"cohort": cohort.name, "subject": excluded, "reason": "too few scalp inputs are connected"}
            tables["excluded"].append(pd.DataFrame(rows))
        for name, table in _tables(study, done).items():
            table["cohort"] = cohort.name
            table["subject"] = table.subject.map(labels)
            table["person"] = [person(cohort.name, subject) for subject in table.subject]
            tables[name].append(table)
        published = cohort.is_published()
        described[cohort.name] = {"published": published, "whole": published and cohort.has_everyone()}
        if cohort is opened[0]:
            by_name = {(experiment.group, experiment.protocol, experiment.what): result for experiment, result in done}
            strict_cast = by_name.get(("models", "strict", "cast"))
            storage.save(folder / "signals.safetensors", "signals", *example_signals(study, strict_cast, labels))

    if finished_control:
        tables["control"] = [_control_table(done) for done in finished_control]
    sidecars = find_sidecars(*(cohort.root for cohort in opened))
    if sidecars:
        tables["census"] = [census(sidecars).reset_index()]
    for name, parts in tables.items():
        write_table(folder / "results" / f"{name}.tsv", pd.concat(parts))
    build = {
        "format_version": storage.FORMAT,
        "cohorts": described,
        "recipe": recipe_name,
        "light_recipe": light_recipe(recipe).name,
        "switch_model": switch_model(recipe),
        "seed": options.seed,
        # The labels in someone's own folder stay out.
        "subjects": list(opened[0].subjects) if options.subjects and set(cohorts) <= set(NAMES) else None,
        "chapters": list(chapters),
        "device": device,
        "bfloat16": options.bfloat16,
        "versions": versions(),
        "checksums": checksums((folder / "results").glob("*.tsv")),
    }
    storage.write_text(folder / "results/build.json", json.dumps(build, indent=1))


def _run(cohort: Cohort, experiments: list[Experiment], options: Options) -> list[tuple[Experiment, Result]]:
    """Those experiments in which anyone was held out, each with its result."""
    runs = [experiment.arguments for experiment in experiments]
    results = loso_many(
        cohort, runs, seed=options.seed, jobs=options.jobs, scheduler=options.scheduler, device=options.device
    )
    done = []
    for experiment, result in zip(experiments, results, strict=True):
        where = f"In {experiment.group} ({experiment.what}, under {experiment.protocol}) on {cohort.name}:\n"
        raise_failures(result.errors, where)
        if result.folds:
            done.append((experiment, result))
    return done


def _study(cohort: Cohort, workers: Workers) -> Study:
    """A patient whose scalp was not connected is left out. Any other failure stops the book."""
    study = Study(cohort, workers)
    without_scalp = [subject for subject, error in study.unreadable.items() if isinstance(error, NoScalpError)]
    others = {subject: error for subject, error in study.unreadable.items() if subject not in without_scalp}
    raise_failures(others if study.stored else study.unreadable)
    if without_scalp:
        return Study(replace(cohort, subjects=tuple(study.stored)), workers)
    return study


def _plan(study: Study, recipe: Recipe, groups: list[str]) -> Plan:
    planner = Planner(study.cohort.name, study.patients, recipe)
    return study, planner.plan([group for group in groups if group != "control"])


def _plan_control(recipe: Recipe, seed: int, workers: Workers) -> Plan:
    """One simulated patient with rectified targets, whatever the book's cohorts."""
    if recipe.name == "demo":  # what is not linear takes longer to learn than `demo` has
        recipe = replace(recipe, calibration_length=Recipe.named("standard").calibration_length)
    experiments = [Experiment("control", "strict", "cast", {"recipe": recipe, "select": False})]
    experiments += [Experiment("control", "strict", model, {"model": model, "select": False}) for model in LINEAR]
    return Study(open_cohort("rectified", [CONTROL_PATIENT], seed), workers), experiments


def _control_table(done: list[tuple[Experiment, Result]]) -> pd.DataFrame:
    """A row per target and model."""
    parts = []
    for experiment, result in done:
        table = result.table()[["contact", "r"]]
        parts.append(table.assign(rectified=table.contact.str.startswith(rectified.SHAFT), what=experiment.what))
    return pd.concat(parts)


def _public_labels(cohort: Cohort) -> dict[str, str]:
    """A label in someone's own folder may be a name or a hospital number, so all but short numbers are replaced."""
    if all(subject.isdecimal() and len(subject) <= LONGEST_PLAIN_LABEL for subject in cohort.subjects):
        return {subject: subject for subject in cohort.subjects}
    return {subject: f"{number:02}" for number, subject in enumerate(cohort.subjects, 1)}


def _tables(study: Study, done: list[tuple[Experiment, Result]]) -> dict[str, pd.DataFrame]:
    patients = study.patients.drop(columns=["n_times", "notes"])  # a note may name a user's file
    patients["left_out"] = patients.left_out.map(len)
    patients["minutes"] = patients.trials * study.patients.n_times / SFREQ / 60
    parts = defaultdict(list, patients=[patients.reset_index()])

    for experiment, result in done:
        table = result.table()
        more = table.reindex(columns=["subject", "r_late", "coverage"]).groupby("subject").mean()
        more["seconds"] = pd.Series({subject: result.fold(subject).seconds for subject in result.folds})
        parts["means"].append(by_patient(table).join(more).reset_index().assign(**experiment.columns))
        if experiment.group == "models" and experiment.protocol != "followup":
            to_the_millimetre = table.round(dict.fromkeys(XYZ, 0))
            parts["contacts"].append(to_the_millimetre.assign(**experiment.columns))
        if experiment.group == "starts":
            (subject,) = result.folds
            arrays = result.arrays(subject)
            curve = pd.DataFrame({"step": np.arange(len(arrays["losses"])), "loss": arrays["losses"]})
            attention = pd.DataFrame(arrays["attention"].round(4))
            parts["curves"].append(curve.assign(subject=subject, **experiment.columns))
            parts["attention"].append(attention.assign(subject=subject, **experiment.columns))
    return {name: pd.concat(tables) for name, tables in parts.items()}
