"""The folders of `cast loso` as a build's results, so that claims can be judged without the book's other runs."""

from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from cast import storage
from cast.data.cohorts import person
from cast.errors import CastError
from cast.report.results import Results
from cast.study import run_folder


def results_from_runs(folders: Sequence[Path]) -> Results:
    cohorts: dict[str, dict] = {}
    tables = {}
    trainings = set()
    for folder in folders:
        record, table = run_folder.read(folder)
        _check(folder, record)
        cohort = record["cohort"]
        protocol = record["protocol_name"]
        if (cohort, protocol) in tables:
            raise CastError(f"Two of these runs are on {cohort} under {protocol}. Give one of them.")
        people = [person(cohort, subject) for subject in table.subject]
        tables[cohort, protocol] = table.assign(cohort=cohort, person=people, protocol=protocol, what="cast")
        trainings.add((record["recipe_name"], record["recipe"]["bfloat16"]))
        if protocol == "paper" or cohort not in cohorts:  # the verdicts rest on the `paper` run
            cohorts[cohort] = {"published": record["published"], "whole": record["whole"]}

    if len(trainings) > 1:
        raise CastError("These runs have different recipes. Give runs of one recipe.")
    recipe, bfloat16 = trainings.pop()
    build = {"format_version": storage.FORMAT, "cohorts": cohorts, "recipe": recipe, "bfloat16": bfloat16}
    return Results(build, {"contacts": pd.concat(tables.values(), ignore_index=True)})


def _check(folder: Path, record: dict) -> None:
    if record["format_version"] == 1:
        raise CastError(f"{folder} is from release 0.1, whose CAST was not the paper's. Run `cast loso` again.")
    if record["model"] != "cast" or record["protocol_name"] not in ("paper", "strict"):
        raise CastError(f"{folder} is no run of CAST under `paper` or `strict`. Run `cast loso` with --protocol paper.")
