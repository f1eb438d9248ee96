"""Calibrate a model on one simultaneous recording, with the same code as the study."""

from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from cast import storage
from cast.data.preprocess import BOTH_MAINS
from cast.data.signals import Signals
from cast.errors import CastError, check_choice, listing
from cast.recording.model import CalibratedModel, Recording
from cast.recording.pairing import pair
from cast.recording.roles import Names
from cast.study import fitting
from cast.study.devices import resolve_device
from cast.study.montage import Montage, arrange
from cast.study.protocols import Protocol
from cast.study.runs import MODELS, Run
from cast.study.scaling import spread
from cast.units import SFREQ

if TYPE_CHECKING:
    from cast.trainers.recipes import Recipe

MAINS_RANGE = (10, 100)  # Hz


def calibrate(
    scalp: Recording,
    ieeg: Recording | None = None,
    *,
    model: str = "wiener",
    encoder: Path | str | None = None,
    scalp_channels: Names = None,
    contacts: Names = None,
    bad: Names = None,
    targets: str = "bipolar",
    mains: float | None = None,
    span: tuple[float, float] | None = None,
    recipe: "str | Recipe | None" = None,
    seed: int = 0,
    device: str | None = None,
) -> CalibratedModel:
    """Learn to reconstruct contacts from the scalp. Without `ieeg`, `scalp` holds both. Neither is changed."""
    check_choice("model", model, MODELS)
    check_choice("kind of targets", targets, ["bipolar", "recorded"])
    if mains is not None and not MAINS_RANGE[0] <= mains <= MAINS_RANGE[1]:
        raise CastError(f"A mains frequency of {mains:g} Hz makes no sense. Give 50 or 60.")
    if span is not None and not 0 <= span[0] < span[1]:
        raise CastError("The span must be START,STOP in seconds from the start of the scalp file, such as 60,660.")
    if (encoder or recipe) and model != "cast":
        raise CastError(f"An encoder or a recipe is for CAST, not {model}. Add --model cast.")
    run, weights = _cast_run(encoder, recipe, seed, device) if model == "cast" else (Run(model), {})

    first, second = _open(scalp, ieeg)
    stated_mains = mains or first.raw.info["line_freq"] or (second or first).raw.info["line_freq"]
    lines = (float(stated_mains),) if stated_mains else BOTH_MAINS
    paired = pair(first, second, scalp_channels, contacts, bad, span, lines)

    patient = paired.patient
    protocol = Protocol(targets=targets)
    montage = arrange(patient, protocol, np.arange(len(patient.scalp)))
    unfitted = run.build(montage.rows, montage.n_rows, weights)
    fitted = fitting.calibrate(unfitted, montage.scalp, montage.targets, protocol)

    notes = paired.notes + _channel_notes(montage, list(patient.contacts.index), model)
    if model == "cast" and not weights:
        notes.append("This CAST is not pre-trained. `cast pretrain` makes an encoder for --encoder.")
    label_of = dict(zip(patient.scalp_names, paired.scalp_labels, strict=True))
    metadata = {
        "model": model,
        "config": run.recipe and asdict(run.recipe.config),
        "trainer": run.recipe and run.recipe.trainer,
        "hop": run.recipe and run.recipe.prediction_hop,
        "scalp": montage.scalp_names,
        "scalp_labels": [label_of[name] for name in montage.scalp_names],
        "scalp_size": float(np.median(spread(montage.scalp))),
        "rows": montage.rows,
        "contacts": list(patient.contacts.index),
        "contact_labels": paired.contact_labels,
        "targets": montage.table[["first", "second"]].reset_index().to_dict("list"),
        "ecog": [name for name, kind in paired.kinds.items() if kind == "ecog"],
        "mains": list(lines),
        "seconds": montage.scalp[:, 0].size / SFREQ,
    }
    return CalibratedModel(fitted, metadata, paired.neither, notes)


def _cast_run(
    encoder: Path | str | None, recipe: "str | Recipe | None", seed: int, device: str | None
) -> tuple[Run, storage.Arrays]:
    """How CAST is to be trained, and the pre-trained weights that it starts from."""
    from cast.study.encoders import load_encoder  # PyTorch loads only when it is needed
    from cast.trainers.recipes import Recipe

    weights: storage.Arrays = {}
    chosen = Recipe.named(recipe or "standard")
    if encoder:
        pretrained = load_encoder(encoder)
        weights = pretrained.weights
        if not recipe:
            chosen = pretrained.recipe
        elif replace(chosen.config, dropout=0) != replace(pretrained.config, dropout=0):
            raise CastError(f"This encoder was made with the {pretrained.recipe.name} recipe. Leave out --recipe.")
    return Run("cast", recipe=chosen, seed=seed, device=resolve_device(device)), weights


def _open(scalp: Recording, ieeg: Recording | None) -> tuple[Signals, Signals | None]:
    """The second is None where one recording holds both sides, even if it was given twice."""
    first = Signals(scalp)
    if ieeg is None or ieeg is scalp:
        return first, None
    second = Signals(ieeg)
    if isinstance(scalp, str | Path) and first.path == second.path:
        return first, None
    return first, second


def _channel_notes(montage: Montage, contacts: list[str], model: str) -> list[str]:
    accounted_for = {*montage.table["first"], *montage.table["second"], *montage.flat}
    remarks = {
        "Left out as flat": montage.flat,
        "In no bipolar pair, so not reconstructed": [name for name in contacts if name not in accounted_for],
        "CAST has no row for": montage.without_row if model == "cast" else [],
    }
    return [f"{remark}: {listing(names)}." for remark, names in remarks.items() if names]
