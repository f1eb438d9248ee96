"""From a user's simultaneous recording to a Patient."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from cast.data import clocks
from cast.data.anatomy import contact_table
from cast.data.channels import bare, neighbours, scalp_name
from cast.data.patient import Patient
from cast.data.patterns import Names, matching, split_names
from cast.data.preprocess import cut, touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import roles
from cast.units import SFREQ, TRIAL

SHORTEST = 56  # seconds of calibration
LONGEST = 3 * 3600  # seconds of calibration
BROKEN_SHARE = 0.2  # the share of seconds in which a channel may be faulty before it is dropped
_TRIAL_SECONDS = TRIAL // SFREQ
_COPY_R = 0.99999  # two channels that correlate more are one signal
_COPY_TRIALS = 8  # a copy shows in any stretch, so only the first trials are compared


@dataclass
class Paired:
    patient: Patient
    scalp_labels: list[str]  # as the file has them
    contact_labels: list[str]
    kinds: dict[str, str]  # MNE's channel type, by contact
    neither: list[str]
    notes: list[str]


@dataclass
class _Side:
    """The scalp or the contacts. Both sides may be in one file."""

    file: Signals
    picks: list[int]  # the channels that are still in use
    fewest: int  # channels that calibration needs

    @property
    def labels(self) -> list[str]:
        return [self.file.labels[pick] for pick in self.picks]

    def drop(self, unwanted: list[int], rest_are: str) -> None:
        """Stop using some channels. `rest_are` describes the others, for the error if they are too few."""
        self.picks = [pick for pick in self.picks if pick not in unwanted]
        if len(self.picks) < self.fewest:
            raise CastError(
                f"Calibration needs two scalp channels and a contact that are {rest_are}. Check the recording."
            )


@dataclass
class _Trials:
    """One side's signals, and what was wrong with them."""

    values: np.ndarray  # (n_trials, n_channels, n_times)
    is_clean: np.ndarray  # (n_trials,)
    broken: list[str]  # labels of the channels that were left out


def pair(
    first: Signals,
    second: Signals | None,
    scalp: Names,
    contacts: Names,
    bad: Names,
    span: tuple[float, float] | None,
    mains: tuple[float, ...],
) -> Paired:
    """Assign roles, align, drop what is broken, filter, and cut into trials.

    The scalp is in `first`. The contacts are in `second` or, if there is none, in `first` too.
    """
    span = span or clocks.WHOLE_FILE
    scalp_side, contact_side = _choose_channels(first, second, scalp, contacts, bad)

    clock = _align(scalp_side, contact_side, span) if second else clocks.Clock()
    start, stop = clock.shared(scalp_side.file, contact_side.file, span)
    _check_duration(stop - start)
    n_trials = int((stop - start) / _TRIAL_SECONDS + 1e-6)  # rounding must not cost the last trial

    contact_start = clock.offset + clock.speed * start
    scalp_trials = _read_trials(scalp_side, start, n_trials, mains, speed=1)
    contact_trials = _read_trials(contact_side, contact_start, n_trials, mains, speed=clock.speed)
    is_clean = scalp_trials.is_clean & contact_trials.is_clean
    _check_duration(is_clean.sum() * _TRIAL_SECONDS, where="outside bad, flat, saturated and NaN spans ")

    names = _contact_names(contact_side.labels)
    patient = Patient(
        scalp_trials.values[is_clean],
        contact_trials.values[is_clean],
        [scalp_name(label) for label in scalp_side.labels],
        contact_table(names),
        pairs=neighbours(names),
    )
    _refuse_copies(patient, scalp_side.labels, contact_side.labels)
    return Paired(
        patient,
        scalp_labels=scalp_side.labels,
        contact_labels=contact_side.labels,
        kinds={name: contact_side.file.types[pick] for name, pick in zip(names, contact_side.picks, strict=True)},
        neither=_unused_labels(scalp_side, contact_side),
        notes=_notes(clock, scalp_trials, contact_trials, is_clean),
    )


def _choose_channels(
    first: Signals, second: Signals | None, scalp: Names, contacts: Names, bad: Names
) -> tuple[_Side, _Side]:
    """The scalp and the contacts, without the channels that the user or the file marks as bad."""
    scalp_picks, contact_picks = roles.assign(first, second, scalp, contacts)
    scalp_side = _Side(first, scalp_picks, fewest=roles.FEWEST_SCALP_CHANNELS)
    contact_side = _Side(second or first, contact_picks, fewest=1)

    bad_patterns = split_names(bad)
    for pattern in bad_patterns:
        if not matching(pattern, scalp_side.file) and not matching(pattern, contact_side.file):
            raise CastError(f"No channel matches {pattern}, given as bad. Check its spelling.")
    for side in (scalp_side, contact_side):
        side.drop(_bad_picks(side.file, bad_patterns), rest_are="not marked bad")

    _refuse_duplicates(scalp_side, [scalp_name(label) for label in scalp_side.labels])
    _refuse_duplicates(contact_side, contact_side.labels)
    return scalp_side, contact_side


def _bad_picks(file: Signals, patterns: list[str]) -> list[int]:
    picks = [pick for pick, name in enumerate(file.raw.ch_names) if name in file.raw.info["bads"]]
    for pattern in patterns:
        picks += matching(pattern, file)
    return picks


def _align(scalp: _Side, contacts: _Side, span: tuple[float, float]) -> clocks.Clock:
    # Files that share too little are refused for that, before any lag is searched for.
    rough_clock = clocks.by_start_times(scalp.file, contacts.file)
    start, stop = rough_clock.shared(scalp.file, contacts.file, span)
    _check_duration(stop - start)
    return clocks.synchronise(scalp.file, scalp.picks, contacts.file, contacts.picks, span)


def _read_trials(side: _Side, start: float, n_trials: int, mains: tuple[float, ...], speed: float) -> _Trials:
    """Drop the broken channels from `side`, and read the rest. `start` and `speed` are by its own file's clock."""
    file = side.file
    bad_spans = file.bad_spans - start
    n_seconds = int(n_trials * _TRIAL_SECONDS * speed)
    faults = file.faults(side.picks, start, n_seconds)  # (n_channels, n_seconds)
    faults[:, touched(bad_spans, n_seconds, 1)] = False  # those seconds go anyway

    is_broken = faults.mean(axis=1) > BROKEN_SHARE
    broken_picks = [side.picks[row] for row in np.flatnonzero(is_broken)]
    side.drop(broken_picks, rest_are="neither flat, saturated nor NaN")

    faulty_seconds = np.flatnonzero(faults[~is_broken].any(axis=0))
    faulty_spans = np.column_stack([faulty_seconds, faulty_seconds + 1])
    is_spoilt = touched(np.vstack([bad_spans, faulty_spans]), n_trials, _TRIAL_SECONDS * speed)

    filtered = file.filtered(side.picks, start, n_trials * TRIAL, mains, speed)
    return _Trials(cut(filtered, TRIAL), is_clean=~is_spoilt, broken=[file.labels[pick] for pick in broken_picks])


def _contact_names(labels: list[str]) -> list[str]:
    """Bare labels, unless that would give two contacts one name."""
    counts = Counter(bare(label) for label in labels)
    return [bare(label) if counts[bare(label)] == 1 else label for label in labels]


def _unused_labels(scalp: _Side, contacts: _Side) -> list[str]:
    def others(file: Signals, picks: list[int]) -> list[str]:
        return [label for pick, label in enumerate(file.labels) if pick not in picks]

    if scalp.file is contacts.file:
        return others(scalp.file, scalp.picks + contacts.picks)
    return others(scalp.file, scalp.picks) + others(contacts.file, contacts.picks)


def _notes(clock: clocks.Clock, scalp: _Trials, contacts: _Trials, is_clean: np.ndarray) -> list[str]:
    """What the user should know was corrected or left out."""
    notes = []
    if clock.note:
        notes.append(clock.note)
    for broken in (scalp.broken, contacts.broken):
        if broken:
            notes.append(f"Left out as flat, saturated or NaN: {listing(broken)}.")
    n_spoilt = (~is_clean).sum()
    if n_spoilt > 0:
        notes.append(
            f"Left out {n_spoilt} of {len(is_clean)} {_TRIAL_SECONDS}-s trials for bad, flat, saturated or NaN spans."
        )
    return notes


def _check_duration(seconds: float, where: str = "") -> None:
    if seconds < SHORTEST:
        raise CastError(
            f"Too little calibration data: {max(0, seconds):.0f} s {where}of simultaneous signal. "
            f"Give {SHORTEST} s at the very least, and 5 minutes or more if you can."
        )
    if seconds > LONGEST:
        raise CastError(f"Calibration takes up to {LONGEST // 3600} hours. Choose a stretch with --span START,STOP.")


def _refuse_duplicates(side: _Side, names: list[str]) -> None:
    mne_names = side.file.raw.ch_names  # numbered where they repeat, so that --bad can tell them apart
    duplicates = [mne_names[pick] for pick, name in zip(side.picks, names, strict=True) if names.count(name) > 1]
    if duplicates:
        raise CastError(
            f"{side.file.name} has duplicate labels: {listing(duplicates)}. Leave out all but one of each with --bad."
        )


def _refuse_copies(patient: Patient, scalp_labels: list[str], contact_labels: list[str]) -> None:
    """A contact that is among the scalp channels too would be predicted from itself."""
    scalp = np.hstack(list(patient.scalp[:_COPY_TRIALS])).astype(float)  # (n_scalp, n_samples)
    ieeg = np.hstack(list(patient.ieeg[:_COPY_TRIALS])).astype(float)
    norms = np.outer(np.linalg.norm(scalp, axis=1), np.linalg.norm(ieeg, axis=1))
    copies = np.argwhere(np.abs(scalp @ ieeg.T) > _COPY_R * norms)
    if len(copies) > 0:
        scalp_row, contact_row = copies[0]
        raise CastError(
            f"The scalp channel {scalp_labels[scalp_row]} and the contact {contact_labels[contact_row]} hold the same "
            "signal. Say which is which with --scalp and --contacts."
        )
