"""How large CAST is, and how it trains."""

from dataclasses import dataclass, fields, replace
from typing import Any

from cast import training
from cast.errors import CastError, check_choice
from cast.losses import LOSS_WEIGHTS
from cast.model import WINDOW, Config

WITHOUT_DROPOUT = Config(dropout=0)  # the published size. Our runs are too short to gain from dropout


@dataclass(frozen=True)
class Recipe:
    """The defaults are `standard`. Lengths count steps for the `quick` trainer, and epochs for the `published` one."""

    trainer: str = "quick"
    config: Config = WITHOUT_DROPOUT
    loss_weights: tuple[float, float, float] = LOSS_WEIGHTS
    learning_rate: float = 0.008
    batch_size: int = 8  # windows
    aligned_start: bool = True  # each query starts by looking at its own moment

    pretraining_rounds: int = 1  # through the other patients; 0 for no pre-training
    share_pretraining: bool = True  # whether folds share the visits that they have in common
    visit_length: int = 60  # of pre-training on one patient
    warm_up_length: int = 250  # of each fit that selection is judged by
    calibration_length: int = 900  # of the final fit
    prediction_hop: int = 100  # samples between the windows of a prediction, which are averaged where they overlap

    # For the `quick` trainer alone.
    contacts_per_step: int = 12
    may_blend: bool = True  # windows are blended if held-out calibration trials are then predicted better

    bfloat16: bool = False

    def __post_init__(self) -> None:
        # Lists would make a recipe unhashable, and unequal to the same one with tuples.
        object.__setattr__(self, "loss_weights", tuple(map(float, self.loss_weights)))
        object.__setattr__(self, "config", replace(self.config, scales=tuple(self.config.scales)))
        check_choice("trainer", self.trainer, ["quick", "published"])
        for name in ("batch_size", "visit_length", "warm_up_length", "calibration_length", "contacts_per_step"):
            if getattr(self, name) < 1:
                raise CastError(f"{name} must be 1 or more.")
        if not 0 < self.prediction_hop <= WINDOW:
            raise CastError(f"prediction_hop must be 1 to {WINDOW} samples.")
        if self.learning_rate <= 0 or self.pretraining_rounds < 0:
            raise CastError("learning_rate must be above 0, and pretraining_rounds 0 or more.")
        if len(self.loss_weights) != len(LOSS_WEIGHTS) or min(self.loss_weights) < 0 or not any(self.loss_weights):
            raise CastError("loss_weights takes three numbers, such as 1,1,0.1: none below 0, and not all 0.")
        if self.trainer == "published" and (self.may_blend or self.contacts_per_step != Recipe.contacts_per_step):
            raise CastError("The published trainer has no may_blend or contacts_per_step. Start from its own recipe.")

    @staticmethod
    def named(name: "str | Recipe", **changes: Any) -> "Recipe":
        """`demo`, `standard` or `published`, with any fields of it or of its network changed.

        A Recipe may stand in for the name.
        """
        network_fields = [field.name for field in fields(Config)]
        for field in changes:
            check_choice("field", field, [known.name for known in fields(Recipe)] + network_fields)
        if not isinstance(name, Recipe):
            check_choice("recipe", name, list(RECIPES))
            name = RECIPES[name]
        of_network = {field: changes.pop(field) for field in network_fields if field in changes}
        recipe = replace(name, **changes)
        return replace(recipe, config=replace(recipe.config, **of_network))

    @property
    def name(self) -> str:
        """Its name in RECIPES, whatever the precision, or "custom"."""
        in_float32 = replace(self, bfloat16=False)
        return next((name for name, known in RECIPES.items() if known == in_float32), "custom")


RECIPES = {
    "demo": Recipe(
        config=Config(width=64, feedforward=128, encoder_layers=1, decoder_layers=1, dropout=0),
        learning_rate=0.015,
        visit_length=25,
        warm_up_length=100,
        calibration_length=240,
        prediction_hop=200,
        may_blend=False,  # trying it would take half as long again
    ),
    "standard": Recipe(),
    "published": Recipe(
        trainer="published",
        config=Config(),
        learning_rate=training.LEARNING_RATE,
        batch_size=training.BATCH_SIZE,
        aligned_start=False,
        pretraining_rounds=training.PRETRAINING_ROUNDS,
        share_pretraining=False,
        visit_length=training.PRETRAINING_EPOCHS,
        warm_up_length=50,  # the authors' is not known to us
        calibration_length=training.CALIBRATION_EPOCHS,
        may_blend=False,
        prediction_hop=WINDOW,
    ),
}
