"""An encoder that was pre-trained on a whole cohort, and its file."""

from dataclasses import asdict, dataclass
from pathlib import Path

import torch

from cast import storage
from cast.data.cohorts import open_cohort
from cast.model import Config
from cast.overwrite import check_output
from cast.study.loso import RUN_DEFAULTS, Subjects, default_recipe, labels, make_run, workers_for
from cast.study.study import Study
from cast.trainers.recipes import Recipe


@dataclass(frozen=True, repr=False)
class PretrainedEncoder:
    recipe: Recipe  # that it was trained with
    weights: storage.Arrays
    cohort: str

    @property
    def config(self) -> Config:
        return self.recipe.config

    def state_dict(self) -> dict[str, torch.Tensor]:
        """For `network.encoder.load_state_dict`."""
        return {name: torch.tensor(weight) for name, weight in self.weights.items()}

    def save(self, path: Path | str, overwrite: bool = False) -> None:
        path = Path(path)
        check_output(path, overwrite=overwrite)
        settings = asdict(self.recipe)
        metadata = {"config": settings.pop("config"), "recipe": self.recipe.name, "settings": settings}
        storage.save(path, "encoder", self.weights, metadata | {"cohort": self.cohort}, private=True)


def pretrain(
    cohort: str | Path,
    recipe: str | Recipe | None = None,
    subjects: Subjects = None,
    seed: int = 0,
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    device: str | None = None,
    discard_raw: bool = False,
) -> PretrainedEncoder:
    """Pre-train CAST's encoder on every patient of a cohort, under the strict protocol."""
    run = make_run(RUN_DEFAULTS | {"recipe": recipe}, default_recipe([str(cohort)]), seed, device, scheduler)
    assert run.recipe
    opened = open_cohort(cohort, labels(subjects), seed, discard_raw)
    weights = Study(opened, workers_for([run], jobs, scheduler, device)).pretrain(run)
    return PretrainedEncoder(run.recipe, weights, opened.name)


def load_encoder(path: Path | str) -> PretrainedEncoder:
    """Read what `cast pretrain` wrote, in this release or an earlier one."""
    weights, metadata = storage.load(Path(path), "encoder")
    if "settings" in metadata:
        # The precision belongs to the machine that it was trained on.
        recipe = Recipe.named("standard", **metadata["settings"] | metadata["config"] | {"bfloat16": False})
    else:  # format 1 has only the recipe's name
        recipe = Recipe.named(metadata["recipe"], **metadata["config"])
    return PretrainedEncoder(recipe, weights, metadata["cohort"])
