"""`cast.loso`: score a model on a cohort. The command and the book make their runs with these same functions."""

from collections.abc import Sequence
from dataclasses import replace
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from cast.data.channel_table import GivenTable
from cast.data.cohorts import SIMULATED, Cohort, open_cohort
from cast.data.manifest import choose_subjects
from cast.errors import CastError, check_choice
from cast.study import run_folder
from cast.study.devices import resolve_device
from cast.study.fitting import Model
from cast.study.own_model import check_model
from cast.study.protocols import Protocol
from cast.study.runs import Run
from cast.study.study import Result, Study
from cast.study.workers import Workers

if TYPE_CHECKING:
    from cast.trainers.recipes import Recipe

DEMO_COHORTS = {*SIMULATED, "eegmmidb"}  # on which the default recipe is `demo`
RUN_DEFAULTS = {"model": "cast", "recipe": None, "protocol": "strict", "folds": None, "select": True}
Subjects = Sequence[str | int] | str | int | None  # such as ["01", "02"], "01,02" or 1


def loso(
    cohort: str | Path | Cohort,
    model: str | Model = "cast",
    recipe: "str | Recipe | None" = None,
    protocol: str | Protocol = "strict",
    subjects: Subjects = None,
    folds: Subjects = None,
    seed: int = 0,
    *,
    select: bool = True,
    channels: GivenTable | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    device: str | None = None,
    out: str | Path | None = None,
) -> pd.DataFrame:
    """Calibrate and test a model on each patient, leaving that patient out of pre-training. A row per target.

    `model` is a name, or any object with `fit(scalp, ieeg)` and `predict(scalp)` on (trials, channels, samples).
    With `out`, the table and its settings are also written to that folder.
    """
    if out is not None:
        run_folder.check_folder(Path(out))
    run = {"model": model, "recipe": recipe, "protocol": protocol, "folds": folds, "select": select}
    (result,) = loso_many(
        cohort, [run], subjects, seed, channels=channels, jobs=jobs, scheduler=scheduler, device=device
    )
    if out is not None and result.folds:
        run_folder.write(Path(out), result)
    result.check()
    return result.table()


def loso_many(
    cohort: str | Path | Cohort,
    runs: Sequence[dict[str, Any]],
    subjects: Subjects = None,
    seed: int = 0,
    *,
    channels: GivenTable | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    device: str | None = None,
) -> list[Result]:
    """Several runs as one pool of jobs. Each is a dict of `loso`'s model, recipe, protocol, folds and select.

    A patient who fails does not stop the others, and is named in that result's `failures`.
    """
    for run in runs:
        for key in run:
            check_choice("key of a run", key, RUN_DEFAULTS)
    runs = [RUN_DEFAULTS | run for run in runs]
    # Everything is checked before anything is downloaded.
    name = cohort.name if isinstance(cohort, Cohort) else str(cohort)
    made = [make_run(run, default_recipe([name]), seed, device, scheduler) for run in runs]
    opened = open_cohort(cohort, labels(subjects), seed).with_channels(channels)
    held_out = [choose_subjects(labels(run["folds"]), opened.subjects) for run in runs]

    needed = {subject for folds in held_out for subject in folds}
    if runs and not any(run.pretrains for run in made):  # the other patients need not even be read
        opened = replace(opened, subjects=tuple(subject for subject in opened.subjects if subject in needed))
    study = Study(opened, workers_for(made, jobs, scheduler, device))
    return study.run_all(list(zip(made, held_out, strict=True)))


def default_recipe(cohorts: Sequence[str]) -> str:
    return "demo" if set(cohorts) <= DEMO_COHORTS else "standard"


def labels(subjects: Subjects) -> list[str] | None:
    if subjects is None:
        return None
    if isinstance(subjects, str | int):
        return [label.strip() for label in str(subjects).split(",")]
    return [str(subject) for subject in subjects]


def make_run(settings: dict[str, Any], usual_recipe: str, seed: int, device: str | None, scheduler: str | None) -> Run:
    model = settings["model"]
    recipe = settings["recipe"]
    protocol = Protocol.named(settings["protocol"])
    select = bool(settings["select"])
    if not isinstance(seed, Integral) or seed < 0:
        raise CastError(f"The seed must be a whole number from 0 up, not {seed!r}.")
    if not isinstance(model, str):
        check_model(model)
        if recipe or device or scheduler:
            raise CastError("A recipe, a device or a scheduler is for the named models. Your own runs as it is, here.")
        return Run(model, protocol, seed=seed, select=select)
    if model != "cast" and not recipe and not device:  # a linear model needs no PyTorch, unless these must be checked
        return Run(model, protocol, select=select)
    from cast.trainers.recipes import Recipe

    if model != "cast":  # it runs on a CPU, so there is no default to look for
        device = device or "cpu"
    # Which GPU does a job is the workers' affair. It must not reach the key of a stored result.
    kind, _, _ = resolve_device(device, remote=bool(scheduler)).partition(":")
    return Run(model, protocol, Recipe.named(recipe or usual_recipe), seed, kind, select)


def workers_for(runs: Sequence[Run], jobs: int | None, scheduler: str | None, device: str | None = None) -> Workers:
    if jobs is not None and jobs < 1:
        raise CastError("jobs must be 1 or more.")
    if all(run.device == "cpu" for run in runs):
        return Workers(jobs, scheduler)
    return Workers(jobs, scheduler, device or "cuda")
