"""The run options that commands and notebooks share, and their defaults."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cast.data.cohorts import Cohort, open_cohort
from cast.errors import check_choice
from cast.models.recipes import RECIPES, choose_recipe
from cast.study.fold import Run
from cast.study.loso import Study
from cast.study.protocols import PROTOCOLS
from cast.study.workers import Workers, resolve_device


@dataclass(frozen=True)
class Options:
    recipe: str | None = None
    subjects: Sequence[str] | None = None
    seed: int = 0
    jobs: int | None = None
    scheduler: str | None = None
    device: str | None = None
    bfloat16: bool = False

    def __post_init__(self) -> None:
        check_choice("recipe", self.recipe or "demo", RECIPES)

    def recipe_name(self, cohorts: Sequence[str]) -> str:
        return self.recipe or ("demo" if set(cohorts) <= {"simulated", "eegmmidb"} else "standard")

    def run(self, model: str, protocol: str, cohorts: Sequence[str]) -> Run:
        check_choice("protocol", protocol, PROTOCOLS)
        device = resolve_device(self.device, bool(self.scheduler)) if model == "cast" or self.device else "cpu"
        return Run(
            model, PROTOCOLS[protocol], choose_recipe(self.recipe_name(cohorts), self.bfloat16), self.seed, device
        )

    def cohort(self, name: str) -> Cohort:
        return open_cohort(name, self.subjects, self.seed)

    def study(self, cohort: Cohort, run: Run, held_out: Sequence[str] | None = None) -> Study:
        if held_out and run.recipe is None:  # a linear model learns nothing from the others, so they are not read
            cohort = replace(cohort, subjects=tuple(held_out))
        return Study(cohort, Workers(self.jobs or (None if run.device == "cpu" else 1), self.scheduler))
