"""From a user's simultaneous recording to a Patient."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from cast.data.anatomy import contact_table
from cast.data.channels import bare, neighbours, scalp_name
from cast.data.patient import Patient
from cast.data.preprocess import cut, touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import clocks, patterns, roles
from cast.recording.roles import Names
from cast.units import SFREQ, TRIAL

SHORTEST, LONGEST = 56, 3 * 3600  # seconds of calibration
BROKEN = 0.2  # the share of seconds in which a channel may be faulty before it is dropped
_SECONDS = TRIAL // SFREQ


@dataclass
class Paired:
    patient: Patient
    scalp_labels: list[str]  # as the file spells them
    contact_labels: list[str]
    kinds: dict[str, str]  # MNE's channel type, by contact
    neither: list[str]
    notes: list[str]


def contact_names(labels: list[str]) -> list[str]:
    """Bare labels, unless that would give two contacts one name."""
    counts = Counter(map(bare, labels))
    return [bare(label) if counts[bare(label)] == 1 else label for label in labels]


def _refuse_repeats(signals: Signals, picks: list[int], names: list[str]) -> None:
    if twice := [signals.raw.ch_names[i] for i, name in zip(picks, names, strict=True) if names.count(name) > 1]:
        raise CastError(
            f"{signals.name} has duplicate labels: {listing(twice)}. Leave out all but one of each with --bad."
        )


def pair(
    first: Signals, second: Signals | None, scalp: Names, contacts: Names, bad: Names,
    span: tuple[float, float] | None, mains: tuple[float, ...],
) -> Paired:  # fmt: skip
    """Assign roles, align, drop what is broken, filter, and cut into trials."""
    holder, span = second or first, span or (0, np.inf)
    files, picks = [first, holder], list(roles.assign(first, second, scalp, contacts))
    for pattern in patterns.split_names(bad):
        if not any(patterns.matching(pattern, file) for file in files):
            raise CastError(f"No channel matches {pattern}, given as bad. Check its spelling.")
    for i, file in enumerate(files):
        unwanted = {pick for pattern in patterns.split_names(bad) for pick in patterns.matching(pattern, file)}
        picks[i] = [p for p in picks[i] if p not in unwanted and file.raw.ch_names[p] not in file.raw.info["bads"]]
    _require(picks, "not marked bad")
    _refuse_repeats(first, picks[0], [scalp_name(first.labels[i]) for i in picks[0]])
    _refuse_repeats(holder, picks[1], [holder.labels[i] for i in picks[1]])

    clock = clocks.by_start_times(first, second) if second else clocks.Clock()
    _count_trials(*clock.shared(first, holder, span))
    if second:
        clock = clocks.synchronise(first, picks[0], second, picks[1], span)
    start, stop = clock.shared(first, holder, span)
    n_trials, notes = _count_trials(start, stop), [clock.note] if clock.note else []

    arrays, keep = [], np.ones(n_trials, bool)
    for i, (file, begin, speed) in enumerate(
        [(first, start, 1), (holder, clock.offset + clock.speed * start, clock.speed)]
    ):
        faults = file.faults(picks[i], begin, int(n_trials * _SECONDS * speed))
        faults[:, touched(file.bad_spans - begin, faults.shape[1], 1)] = False  # those seconds go anyway
        broken = faults.mean(1) > BROKEN
        if broken.any():
            notes.append(
                f"Left out as flat, saturated or NaN: {listing(file.labels[p] for p in np.array(picks[i])[broken])}."
            )
        picks[i] = [pick for pick, drop in zip(picks[i], broken, strict=True) if not drop]
        _require(picks, "neither flat, saturated nor NaN")
        seconds = np.flatnonzero(faults[~broken].any(0))
        keep &= ~touched(np.vstack([file.bad_spans - begin, seconds[:, None] + [0, 1]]), n_trials, _SECONDS * speed)
        arrays.append(cut(file.filtered(picks[i], begin, n_trials * TRIAL, mains, speed), TRIAL))
    _count_trials(0, keep.sum() * _SECONDS, "outside bad, flat, saturated and NaN spans ")
    if not keep.all():
        notes.append(f"Left out {(~keep).sum()} of {n_trials} 8-s trials for bad, flat, saturated or NaN spans.")
    x, y = (array[keep] for array in arrays)

    scalp_labels, labels = ([file.labels[p] for p in own] for file, own in zip(files, picks, strict=True))
    _refuse_copies(x, y, scalp_labels, labels)
    names = contact_names(labels)
    patient = Patient(x, y, list(map(scalp_name, scalp_labels)), contact_table(names), pairs=neighbours(names))
    taken = {first: picks[0], second: picks[1]} if second else {first: picks[0] + picks[1]}
    neither = [label for file, own in taken.items() for i, label in enumerate(file.labels) if i not in own]
    kinds = {name: holder.types[pick] for name, pick in zip(names, picks[1], strict=True)}
    return Paired(patient, scalp_labels, labels, kinds, neither, notes)


def _require(picks: list[list[int]], which: str) -> None:
    if len(picks[0]) < 2 or not picks[1]:
        raise CastError(f"Calibration needs two scalp channels and a contact that are {which}. Check the recording.")


def _count_trials(start: float, stop: float, where: str = "") -> int:
    if stop - start < SHORTEST:
        raise CastError(
            f"Too little calibration data: {max(0, stop - start):.0f} s {where}of simultaneous signal. "
            f"Give {SHORTEST} s at the very least, and 5 minutes or more if you can."
        )
    if stop - start > LONGEST:
        raise CastError(f"Calibration takes up to {LONGEST // 3600} hours. Choose a stretch with --span START,STOP.")
    return int((stop - start) / _SECONDS + 1e-6)


def _refuse_copies(scalp: np.ndarray, ieeg: np.ndarray, scalp_labels: list[str], labels: list[str]) -> None:
    a, b = (np.hstack(list(x[:8])).astype(float) for x in (scalp, ieeg))
    same = np.abs(a @ b.T) > 0.99999 * np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1))
    for i, j in np.argwhere(same)[:1]:
        raise CastError(
            f"The scalp channel {scalp_labels[i]} and the contact {labels[j]} hold the same signal. "
            "Say which is which with --scalp and --contacts."
        )
