"""The run options that commands and notebooks share, and their defaults."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cast.data.cohorts import SIMULATED, Cohort, open_cohort
from cast.errors import check_choice
from cast.study.devices import resolve_device
from cast.study.protocols import PROTOCOLS
from cast.study.runs import Run
from cast.study.study import Study
from cast.study.workers import Workers

DEMO_COHORTS = {*SIMULATED, "eegmmidb"}  # on which the default recipe is `demo`


@dataclass(frozen=True)
class Options:
    recipe: str | None = None
    subjects: Sequence[str] | None = None
    seed: int = 0
    jobs: int | None = None
    scheduler: str | None = None
    device: str | None = None
    bfloat16: bool = False

    def recipe_name(self, cohorts: Sequence[str]) -> str:
        if self.recipe:
            return self.recipe
        return "demo" if set(cohorts) <= DEMO_COHORTS else "standard"

    def run(self, model: str, protocol: str, cohorts: Sequence[str]) -> Run:
        check_choice("protocol", protocol, PROTOCOLS)
        # A linear model needs no PyTorch, unless there is a recipe or a device to check for typing errors.
        if model != "cast" and not self.recipe and not self.device:
            return Run(model, PROTOCOLS[protocol])
        from cast.trainers.recipes import choose_recipe

        recipe = choose_recipe(self.recipe_name(cohorts), self.bfloat16)
        device = resolve_device(self.device, remote=bool(self.scheduler))
        return Run(model, PROTOCOLS[protocol], recipe, self.seed, device)

    def cohort(self, name: str) -> Cohort:
        return open_cohort(name, self.subjects, self.seed)

    def study(self, cohort: Cohort, run: Run, held_out: Sequence[str] | None = None) -> Study:
        if held_out and run.recipe is None:  # a linear model learns nothing from the others, so they are not read
            cohort = replace(cohort, subjects=tuple(held_out))
        jobs = self.jobs
        if jobs is None and run.device != "cpu":  # several would only take turns on the GPU
            jobs = 1
        return Study(cohort, Workers(jobs, self.scheduler))
