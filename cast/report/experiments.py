"""The runs that the book is made of, and which chapter needs which."""

from dataclasses import fields, replace
from itertools import product

from cast.models.recipes import Recipe
from cast.study import splits
from cast.study.fold import LINEAR, Run
from cast.study.loso import Study
from cast.study.protocols import PROTOCOLS, Protocol
from cast.units import SFREQ

LENGTHS = (1, 2, 5, 12)  # minutes of calibration
NEEDS = {
    "summarise_claims": ["strict", "paper", "models", "ablations", "enough"],
    "inspect_data": [],
    "build_architecture": ["starts"],
    "compose_losses": [],
    "train_loso": ["strict", "baseline"],
    "view_reconstructions": ["strict"],
    "test_depth_gradient": ["strict", "paper"],
    "select_channels": ["strict", "paper"],
    "ablate_model": ["strict", "paper", "ablations"],
    "vary_calibration": ["lengths"],
    "flip_protocol": ["switches"],
    "compare_models": ["strict", "models"],
    "use_your_recording": [],
    "reproduce_study": [],
}
Plan = dict[str, tuple[Run, list[str] | None]]  # by name: the run, and who is held out


def ablations(recipe: Recipe) -> dict[str, Recipe]:
    mse, pearson, spectral = recipe.loss_weights
    scales = {
        f"scale {s} alone": replace(recipe, config=replace(recipe.config, scales=(s,))) for s in recipe.config.scales
    }
    changed = scales | {
        "no Pearson term": replace(recipe, loss_weights=(mse, 0, spectral)),
        "no spectral term": replace(recipe, loss_weights=(mse, pearson, 0)),
        "no pre-training": replace(recipe, rounds=0),
    }
    return changed | ({"no teacher": replace(recipe, teacher=0)} if recipe.teacher else {})


def plan(study: Study, base: Run, group: str, brief: bool) -> Plan:
    """One group of runs. Names are `group/protocol/what`. `brief` cuts the costly ones down, for `demo`."""
    recipe, strict, paper = base.recipe, PROTOCOLS["strict"], PROTOCOLS["paper"]
    assert recipe
    ends, two = {"strict": strict, "paper": paper}, list(study.cohort.subjects[:2])
    minutes = study.patients.trials * study.patients.n_times / SFREQ / 60
    lengths = [m for m in LENGTHS if (splits.LATE * minutes >= m).mean() >= 0.5]
    able = list(minutes.index[splits.LATE * minutes >= max(lengths, default=0)])  # the same people at each length
    runs: Plan = {}

    def add(name: str, folds: list[str] | None = None, **changes: object) -> None:
        runs[name] = replace(base, **changes), folds  # type: ignore[arg-type]

    if group in ends:
        add(f"models/{group}/cast", protocol=ends[group])
    elif group in ("baseline", "models"):
        for model in LINEAR if group == "models" else ["ridge"]:
            for name in ("strict", "followup") if group == "models" else ["strict"]:
                add(f"models/{name}/{model}", model=model, protocol=PROTOCOLS[name])
    elif group == "starts":
        for name, aligned in {"default": False, "time-aligned": True}.items():
            add(f"starts/strict/{name}", two[:1], recipe=replace(recipe, aligned=aligned, rounds=0))
    elif group == "ablations":
        for end, protocol in ends.items():
            for name, changed in ablations(recipe).items():
                if not brief or end == "strict" or "alone" in name or "Pearson" in name:  # those the paper speaks of
                    add(f"ablations/{end}/{name}", two if brief else None, protocol=protocol, recipe=changed)
            most, alone = replace(protocol, share=splits.LATE), replace(recipe, rounds=0)
            add(f"ablations/{end}/within-subject", two if brief else None, protocol=most, recipe=alone)
    elif group == "lengths":
        models: dict[str, dict] = {name: {"model": name} for name in ("ridge", "wiener")}
        models |= {} if brief else {"cast": {}, "cast without pre-training": {"recipe": replace(recipe, rounds=0)}}
        for m in lengths:
            for name, changes in models.items():
                add(f"lengths/strict/{name} {m}", able, protocol=replace(strict, minutes=m), **changes)
    elif group == "enough" and 12 in lengths:
        for (end, protocol), m in product(ends.items(), (2, 12)):
            add(f"enough/{end}/{m}", able[:2] if brief else able, protocol=replace(protocol, minutes=m))
    elif group == "switches":
        model = "ridge" if brief else "cast"
        idle = ["rows"] * brief + ["everyone"] * (study.cohort.name != "ds004752")
        switches = [f.name for f in fields(Protocol) if getattr(strict, f.name) != getattr(paper, f.name)]
        for end, (own, other) in {"paper": (paper, strict), "strict": (strict, paper)}.items():
            add(f"switches/{end}/none", model=model, protocol=own)
            for switch in (switch for switch in switches if switch not in idle):
                add(f"switches/{end}/{switch}", model=model, protocol=replace(own, **{switch: getattr(other, switch)}))
        add("switches/paper/overlap", model=model, protocol=replace(paper, drop_overlap=True))
    return runs
