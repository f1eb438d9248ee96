"""Calibrate a model on a user's simultaneous recordings, with the same code as the study."""

from collections import Counter
from dataclasses import asdict, replace
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from cast import storage
from cast.data import channel_table, clocks, pairing, questions, sessions
from cast.data.channel_table import GivenTable
from cast.data.described import Described
from cast.data.labels import read_labels
from cast.data.patient import Patient
from cast.data.patterns import Names
from cast.errors import CastError, check_choice, listing
from cast.recording.choices import Choices, fill_in, settle
from cast.recording.files import Recordings, open_recordings
from cast.recording.matching import disguised
from cast.recording.model import CalibratedModel
from cast.recording.usual import UsualScalp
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
SHORTEST = 56  # seconds of calibration
LONGEST_HOURS = 3
MOST_CHANNEL_HOURS = 1200  # 3.5 GB at 200 Hz, which calibration holds two or three times over


def calibrate(
    scalp: Recordings,
    ieeg: Recordings | None = None,
    *,
    model: str = "wiener",
    encoder: Path | str | None = None,
    channels: GivenTable | None = None,
    scalp_channels: Names = None,
    contacts: Names = None,
    bad: Names = None,
    targets: str = "bipolar",
    mains: float | None = None,
    span: tuple[float, float] | str | None = None,
    recipe: "str | Recipe | None" = None,
    seed: int = 0,
    device: str | None = None,
    proposal: Path | str | None = None,
) -> CalibratedModel:
    """Learn to reconstruct contacts from the scalp. Without `ieeg`, `scalp` holds both. Neither is changed.

    For several recordings, give lists. If the labels leave doubt, a channel table is written to `proposal`.
    """
    check_choice("model", model, MODELS)
    check_choice("kind of targets", targets, ["bipolar", "recorded"])
    if mains is not None and not (isinstance(mains, Real) and MAINS_RANGE[0] <= mains <= MAINS_RANGE[1]):
        raise CastError(f"A mains frequency of {mains!r} Hz makes no sense. Give 50 or 60.")
    seconds = _read_span(span)
    if (encoder or recipe) and model != "cast":
        raise CastError(f"An encoder or a recipe is for CAST, not {model}. Add --model cast.")
    run, weights = _cast_run(encoder, recipe, seed, device) if model == "cast" else (Run(model), {})

    recordings = open_recordings(scalp, ieeg)
    rows = None if channels is None else channel_table.read_users_rows(channels)
    choices = Choices(rows, scalp_channels, contacts, bad, needs_pairs=targets == "bipolar")
    settle(recordings, choices, Path(proposal or questions.usual_path("recording")))
    _check_size(recordings, seconds)
    lines = [float(mains)] if mains else pairing.stated_mains([file for files in recordings for file in files])

    protocol = Protocol(targets=targets)
    montage, metadata, notes = _read(recordings, seconds, lines, protocol)
    metadata |= {
        "model": model,
        "config": run.recipe and asdict(run.recipe.config),
        "trainer": run.recipe and run.recipe.trainer,
        "hop": run.recipe and run.recipe.prediction_hop,
    }
    notes += _channel_notes(montage, metadata["contacts"], model)
    if model == "cast" and not weights:
        notes.append("This CAST is not pre-trained. `cast pretrain` makes an encoder for --encoder.")

    usual = UsualScalp.learn(montage.scalp)
    unfitted = run.build(montage.rows, montage.n_rows, weights)
    fitted = fitting.calibrate(unfitted, montage.scalp, montage.targets, protocol, in_place=True, show_progress=True)
    notes += fitted.findings
    return CalibratedModel(fitted, metadata, _channels_as_used(*recordings[0], metadata), notes, usual)


def propose_channels(scalp: Recordings, ieeg: Recordings | None = None) -> pd.DataFrame:
    """The channel table that `calibrate` would work with, with a question mark wherever it would stop and ask."""
    tables, *_ = fill_in(open_recordings(scalp, ieeg), Choices())
    return questions.for_user(tables)


def _read_span(span: tuple[float, float] | str | None) -> tuple[float, float]:
    if span is None:
        return clocks.WHOLE_FILE
    wrong = CastError(f"Cannot use the span {span!r}. Give START,STOP in seconds of the scalp file, such as 60,660.")
    try:
        start, stop = map(float, span.split(",") if isinstance(span, str) else span)
    except (TypeError, ValueError):
        raise wrong from None
    if not 0 <= start < stop:
        raise wrong
    return start, stop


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


def _check_size(recordings: list[tuple[Described, Described]], span: tuple[float, float]) -> None:
    """From the headers alone, so that too much is refused at once."""
    hours = 0.0
    channel_hours = 0.0
    for scalp, ieeg in recordings:
        pairing.check_counts(scalp, ieeg)
        clock = clocks.stated_clocks(scalp.signals, ieeg.signals)[0]
        start, stop = clock.shared(scalp.signals, ieeg.signals, span)
        n_channels = len(channel_table.picks(scalp.channels, "scalp") + channel_table.picks(ieeg.channels, "contact"))
        hours += max(0, stop - start) / 3600
        channel_hours += n_channels * max(0, stop - start) / 3600
    _check_enough(round(hours * 3600, 3))
    if hours > LONGEST_HOURS or channel_hours > MOST_CHANNEL_HOURS:
        raise CastError(
            f"Calibration takes up to {LONGEST_HOURS} hours, and up to {MOST_CHANNEL_HOURS} hours × channels. "
            "Choose a stretch with --span START,STOP."
        )


def _check_enough(seconds: float, why: str = "") -> None:
    if seconds < SHORTEST:
        raise CastError(
            f"Too little calibration data: {seconds:.0f} s of usable simultaneous signal. {why}"
            f"Give {SHORTEST} s at the very least, and 5 minutes or more if you can."
        )


def _read(
    recordings: list[tuple[Described, Described]], span: tuple[float, float], mains: list[float], protocol: Protocol
) -> tuple[Montage, dict, list[str]]:
    """The trials, what a model has to remember of their channels, and notes for the user."""
    names_in_file = [list(ieeg.channels["name"]) for _, ieeg in recordings]
    for _, ieeg in recordings:
        _shorten_contact_names(ieeg.channels)
    patient = sessions.join([pairing.pair(scalp, ieeg, span, mains) for scalp, ieeg in recordings])
    seconds = patient.scalp[:, 0].size / SFREQ
    _check_enough(seconds, "".join(f"{note} " for note in patient.notes))

    montage = arrange(patient, protocol, np.arange(len(patient.scalp)))
    metadata = _describe_channels(patient, montage, *recordings[0]) | {"mains": mains, "seconds": seconds}
    for (_, ieeg), names in zip(recordings, names_in_file, strict=True):
        ieeg.channels["name"] = names
    return montage, metadata, patient.notes


def _shorten_contact_names(table: pd.DataFrame) -> None:
    """`POL LH1-Ref` becomes `LH1`, unless that would give two contacts one name."""
    labels = read_labels(list(table["label"]))
    short = {pick: labels[pick].name for pick in channel_table.picks(table, "contact")}
    counts = Counter(short.values())
    for pick, name in short.items():
        if counts[name] == 1:
            table.at[pick, "name"] = name


def _describe_channels(patient: Patient, montage: Montage, scalp: Described, ieeg: Described) -> dict:
    scalp_picks = pairing.scalp_electrodes(scalp)
    contact_picks = {ieeg.channels.at[pick, "name"]: pick for pick in channel_table.picks(ieeg.channels, "contact")}
    contacts = list(patient.contacts.index)
    not_scalp = scalp.channels["name"][channel_table.roles(scalp.channels) == "neither"]
    return {
        "scalp": montage.scalp_names,
        "scalp_labels": [scalp.signals.raw.ch_names[scalp_picks[name]] for name in montage.scalp_names],
        "scalp_size": float(np.median(spread(montage.scalp))),
        "rows": montage.rows,
        "contacts": contacts,
        "contact_labels": [ieeg.signals.raw.ch_names[contact_picks[name]] for name in contacts],
        "unused": [disguised(name) for name in not_scalp],
        "targets": montage.table[["first", "second"]].reset_index().to_dict("list"),
        "ecog": [name for name in contacts if ieeg.channels.at[contact_picks[name], "type"] == "ECOG"],
    }


def _channels_as_used(scalp: Described, ieeg: Described, metadata: dict) -> pd.DataFrame:
    table = questions.for_user([scalp.channels] if ieeg is scalp else [scalp.channels, ieeg.channels])
    table = table.drop(columns="doubt").assign(role=channel_table.roles(table))
    is_used = table["name"].isin(metadata["scalp_labels"] + metadata["contact_labels"])
    is_lost = (table["role"] != "neither") & (table["status"] == "good") & ~is_used
    channel_table.mark_bad(table, list(table.index[is_lost]), "flat, or not in every recording")
    return table


def _channel_notes(montage: Montage, contacts: list[str], model: str) -> list[str]:
    accounted_for = {*montage.table["first"], *montage.table["second"], *montage.flat}
    remarks = {
        "Left out as flat": montage.flat,
        "In no bipolar pair, so not reconstructed": [name for name in contacts if name not in accounted_for],
        "CAST has no row for": montage.without_row if model == "cast" else [],
    }
    return [f"{remark}: {listing(names)}." for remark, names in remarks.items() if names]
