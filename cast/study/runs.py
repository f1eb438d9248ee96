"""The settings of one run, and the model that they name."""

from dataclasses import dataclass, field
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np

from cast.errors import CastError, check_choice
from cast.storage import Arrays
from cast.study.protocols import Protocol

if TYPE_CHECKING:
    from cast.trainers.recipes import Recipe

# Where each model's class is. It is imported on use, so that a linear model never waits for PyTorch.
LINEAR = {
    "ridge": ("cast.baselines.ridge", "Ridge"),
    "bank": ("cast.baselines.bank", "Bank"),
    "wiener": ("cast.baselines.wiener", "Wiener"),
}
TRAINERS = {
    "published": ("cast.trainers.published", "PublishedTrainer"),
    "quick": ("cast.trainers.quick", "QuickTrainer"),
}
MODELS = ["cast", *LINEAR]


@dataclass(frozen=True)
class Run:
    """Everything but the data that decides a result."""

    model: Any  # one of MODELS, or a model that the user made
    protocol: Protocol = field(default_factory=Protocol)
    recipe: "Recipe | None" = None  # for CAST, as is the device
    seed: int = 0
    device: str = "cpu"
    select: bool = True  # without it there are no warm-ups, and so no expected r, selection or band

    def __post_init__(self) -> None:
        if self.is_own:
            return
        check_choice("model", self.model, MODELS)
        if self.model in LINEAR:  # so that their stored results serve every recipe, seed and device
            object.__setattr__(self, "recipe", None)
            object.__setattr__(self, "seed", 0)
            object.__setattr__(self, "device", "cpu")
        elif self.recipe is None:
            raise CastError("CAST needs a recipe.")

    @property
    def is_own(self) -> bool:
        return not isinstance(self.model, str)

    @property
    def model_name(self) -> str:
        return f"{type(self.model).__name__} (your own)" if self.is_own else self.model

    @property
    def pretrains(self) -> bool:
        """Whether the model learns from the other patients."""
        if self.is_own:
            return hasattr(self.model, "pretrain")
        return self.recipe is not None and self.recipe.pretraining_rounds > 0

    @property
    def model_home(self) -> tuple[str, str]:
        """The model's module and class."""
        if self.recipe is None:
            return LINEAR[self.model]
        return TRAINERS[self.recipe.trainer]

    def job_seed(self, job: str) -> int:
        """`job` is a name, so that a job's random numbers do not depend on which others run."""
        return int(np.random.SeedSequence([self.seed, *job.encode()]).generate_state(1)[0])

    def build(self, rows: list[int], n_rows: int, encoder: Arrays | None = None, job: str = "") -> Any:
        """A model to fit."""
        if self.is_own:
            return self.model
        module, name = self.model_home
        model_class = getattr(import_module(module), name)
        if self.recipe is None:
            return model_class()
        return model_class(self.recipe, rows, n_rows, encoder, self.job_seed(job), self.device)
