"""The runs that the book is made of, in groups, and which chapter needs which group."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace

import pandas as pd

from cast.report.results import WHOLE
from cast.study import splits
from cast.study.protocols import PROTOCOLS, Protocol
from cast.study.runs import LINEAR
from cast.trainers.recipes import Recipe
from cast.units import SFREQ

LENGTHS = (1, 2, 5, 12)  # minutes of calibration
CLAIMED_LENGTHS = (2, 12)  # those that the paper speaks of
STRICT = PROTOCOLS["strict"]
PAPER = PROTOCOLS["paper"]

# The front page judges what it can from the runs that the build has. Ablations and lengths come with their chapters.
NEEDS = {
    "summarise_claims": ["strict", "paper", "baselines"],
    "inspect_data": [],
    "build_architecture": [],
    "compose_losses": [],
    "train_loso": ["strict", "baselines"],
    "view_reconstructions": ["strict"],
    "test_depth_gradient": ["strict", "paper"],
    "select_channels": ["strict", "paper"],
    "ablate_model": ["strict", "paper", "ablations"],
    "vary_calibration": ["lengths"],
    "flip_protocol": ["switches"],
    "compare_models": ["strict", "baselines", "control"],
    "use_your_recording": [],
    "reproduce_study": [],
    "train_quickly": ["starts"],
    "bring_your_own_model": [],
}


@dataclass(frozen=True)
class Experiment:
    """One run. All but the last field become columns of the result tables."""

    group: str
    protocol: str  # the named one that it is, or starts from
    what: str
    arguments: dict  # those of `cast.loso`

    @property
    def columns(self) -> dict:
        minutes = self.arguments["protocol"].minutes
        return {"group": self.group, "protocol": self.protocol, "what": self.what, "minutes": minutes}


def light_recipe(recipe: Recipe) -> Recipe:
    """For the runs that compare CAST with itself. A paired difference gains more from people than from width."""
    if recipe.name == "standard":
        return Recipe.named("demo", bfloat16=recipe.bfloat16)
    return recipe


def switch_model(recipe: Recipe) -> str:
    """Flipping each switch from both ends takes some twenty whole studies, which only a GPU affords with CAST."""
    return "cast" if recipe.name == "published" else "ridge"


@dataclass(frozen=True)
class Planner:
    """Makes each group for one cohort. The headline runs always use `recipe`; compute is saved on the others."""

    cohort_name: str
    patients: pd.DataFrame  # by subject, with the number and length of their trials
    recipe: Recipe

    @property
    def abridged(self) -> bool:
        """`demo` has to finish in minutes, so it also leaves some runs out."""
        return self.recipe.name == "demo"

    @property
    def light(self) -> Recipe:
        return light_recipe(self.recipe)

    def plan(self, groups: list[str]) -> list[Experiment]:
        makers: dict[str, Callable[[], list[Experiment]]] = {
            "strict": lambda: [Experiment("models", "strict", "cast", {"recipe": self.recipe, "protocol": STRICT})],
            "paper": lambda: [Experiment("models", "paper", "cast", {"recipe": self.recipe, "protocol": PAPER})],
            "baselines": self.baselines,
            "starts": self.starts,
            "ablations": self.ablations,
            "lengths": self.lengths,
            "switches": self.switches,
        }
        return [experiment for group in groups for experiment in makers[group]()]

    def _cast(self, protocol: Protocol, recipe: Recipe, folds: list[str]) -> dict:
        """CAST where only the r of all contacts is wanted. The final fit does not depend on the warm-ups."""
        return {"recipe": recipe, "protocol": protocol, "folds": folds, "select": False}

    def baselines(self) -> list[Experiment]:
        return [
            Experiment("models", protocol, model, {"model": model, "protocol": PROTOCOLS[protocol]})
            for model in LINEAR
            for protocol in ("strict", "followup")
        ]

    def starts(self) -> list[Experiment]:
        first_patient = list(self.patients.index[:1])
        experiments = []
        for name, aligned in {"default": False, "time-aligned": True}.items():
            recipe = replace(self.light, aligned_start=aligned, pretraining_rounds=0)
            experiments.append(Experiment("starts", "strict", name, self._cast(STRICT, recipe, first_patient)))
        return experiments

    def ablations(self) -> list[Experiment]:
        recipe = self.light
        mse, pearson, spectral = recipe.loss_weights
        # An ablation is set against the whole model of its own size.
        recipes = {} if recipe == self.recipe else {WHOLE: recipe}
        for scale in recipe.config.scales:
            recipes[f"scale {scale} alone"] = Recipe.named(recipe, scales=(scale,))
        recipes["no Pearson term"] = replace(recipe, loss_weights=(mse, 0, spectral))
        recipes["no spectral term"] = replace(recipe, loss_weights=(mse, pearson, 0))
        recipes["no pre-training"] = replace(recipe, pretraining_rounds=0)

        held_out = list(self.patients.index)
        experiments = []
        for protocol in [STRICT] if self.abridged else [STRICT, PAPER]:
            runs = {name: self._cast(protocol, changed, held_out) for name, changed in recipes.items()}
            runs["within-subject"] = self._cast(
                replace(protocol, share=splits.LATE), recipes["no pre-training"], held_out
            )
            experiments += [Experiment("ablations", protocol.name, name, run) for name, run in runs.items()]
        return experiments

    def lengths(self) -> list[Experiment]:
        """Lengths that half of the patients or more have room for, on the same people at each."""
        patients = self.patients
        room = splits.LATE * patients.trials * patients.n_times / SFREQ / 60  # minutes before the late trials
        lengths = [minutes for minutes in LENGTHS if (room >= minutes).mean() >= 0.5]
        able = list(room.index[room >= max(lengths, default=0)])

        experiments = []
        for minutes in lengths:
            strict = replace(STRICT, minutes=minutes)
            for model in ("ridge", "wiener"):
                linear = {"model": model, "protocol": strict, "folds": able, "select": False}
                experiments.append(Experiment("lengths", "strict", model, linear))
            pretrained = self._cast(strict, self.light, able)
            experiments.append(Experiment("lengths", "strict", "cast", pretrained))
            if self.abridged:
                continue
            alone = self._cast(strict, replace(self.light, pretraining_rounds=0), able)
            experiments.append(Experiment("lengths", "strict", "cast without pre-training", alone))
            if minutes in CLAIMED_LENGTHS:
                paper = self._cast(replace(PAPER, minutes=minutes), self.light, able)
                experiments.append(Experiment("lengths", "paper", "cast", paper))
        return experiments

    def switches(self) -> list[Experiment]:
        """Each difference between `paper` and `strict`, flipped from both ends."""
        switches = [field.name for field in fields(Protocol) if vars(STRICT)[field.name] != vars(PAPER)[field.name]]
        is_linear = switch_model(self.recipe) in LINEAR
        if is_linear:
            switches.remove("rows")  # they mean nothing to a ridge
        if self.cohort_name != "ds004752":
            switches.remove("everyone")

        protocols = {("paper", "overlap"): replace(PAPER, drop_overlap=True)}
        for start, other in [(PAPER, STRICT), (STRICT, PAPER)]:
            protocols[start.name, "none"] = start
            for switch in switches:
                protocols[start.name, switch] = replace(start, **{switch: vars(other)[switch]})
        model: dict = {"model": switch_model(self.recipe)} if is_linear else {"recipe": self.recipe}
        return [
            Experiment("switches", start_name, switch, model | {"protocol": protocol})
            for (start_name, switch), protocol in protocols.items()
        ]
