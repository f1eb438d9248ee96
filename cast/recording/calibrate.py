"""Calibrate a model on one simultaneous recording, with the same code as the study."""

from dataclasses import asdict
from pathlib import Path

import mne
import numpy as np

from cast import storage
from cast.data.preprocess import BOTH_MAINS
from cast.data.signals import Signals
from cast.errors import CastError, check_choice, listing
from cast.models.recipes import choose_recipe
from cast.recording.model import CalibratedModel
from cast.recording.pairing import pair
from cast.recording.roles import Names
from cast.study import fitting
from cast.study.fold import MODELS, Run, unused
from cast.study.montage import arrange, spread
from cast.study.protocols import Protocol
from cast.study.workers import resolve_device
from cast.units import SFREQ


def calibrate(
    scalp: mne.io.BaseRaw | Path | str,
    ieeg: mne.io.BaseRaw | Path | str | None = None,
    *,
    model: str = "wiener",
    encoder: Path | str | None = None,
    scalp_channels: Names = None,
    contacts: Names = None,
    bad: Names = None,
    targets: str = "bipolar",
    mains: float | None = None,
    span: tuple[float, float] | None = None,
    recipe: str | None = None,
    seed: int = 0,
    device: str | None = None,
) -> CalibratedModel:
    """Learn to reconstruct contacts from the scalp. Without `ieeg`, `scalp` holds both. Neither is changed."""
    check_choice("model", model, MODELS)
    check_choice("kind of targets", targets, ["bipolar", "recorded"])
    if mains is not None and not 10 <= mains <= 100:
        raise CastError(f"A mains frequency of {mains:g} Hz makes no sense. Give 50 or 60.")
    if span is not None and not 0 <= span[0] < span[1]:
        raise CastError("The span must be START,STOP in seconds from the start of the scalp file, such as 60,660.")
    if (encoder or recipe) and model != "cast":
        raise CastError(f"An encoder or a recipe is for CAST, not {model}. Add --model cast.")
    run, weights = Run(model) if model != "cast" else None, None
    if run is None:
        if encoder:
            weights, made = storage.load(Path(encoder), "encoder")
            recipe = recipe or made["recipe"]
            if made["config"]["width"] != choose_recipe(recipe).config.width:
                raise CastError(f"This encoder was made with the {made['recipe']} recipe. Leave out --recipe.")
        run = Run(model, recipe=choose_recipe(recipe or "standard"), seed=seed, device=resolve_device(device))

    first, second = Signals(scalp), None if ieeg is None else Signals(ieeg)
    if second and (scalp is ieeg or (isinstance(scalp, str | Path) and first.path == second.path)):
        second = None
    stated = mains or first.raw.info["line_freq"] or (second or first).raw.info["line_freq"]
    lines = (float(stated),) if stated else BOTH_MAINS
    paired = pair(first, second, scalp_channels, contacts, bad, span, lines)

    protocol, patient, notes = Protocol(targets=targets), paired.patient, paired.notes
    montage = arrange(patient, protocol, np.arange(len(patient.scalp)))
    fitted = fitting.calibrate(run.build(montage.rows, weights), montage.scalp, montage.targets, protocol)
    used = {*montage.table["first"], *montage.table["second"], *montage.flat}
    remarks = {
        "Left out as flat": montage.flat,
        "In no bipolar pair, so not reconstructed": [name for name in patient.contacts.index if name not in used],
        "CAST has no row for": unused(montage.scalp_names, montage.rows, run),
    }
    notes += [f"{remark}: {listing(names)}." for remark, names in remarks.items() if names]
    if model == "cast" and not weights:
        notes.append("This CAST is not pre-trained. `cast pretrain` makes an encoder for --encoder.")
    labels = dict(zip(patient.scalp_names, paired.scalp_labels, strict=True))
    metadata = {
        "model": model,
        "config": run.recipe and asdict(run.recipe.config),
        "scalp": montage.scalp_names,
        "scalp_labels": [labels[name] for name in montage.scalp_names],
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
