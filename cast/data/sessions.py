"""Preprocessed sessions as files, and a patient's sessions joined end to end."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.data.anatomy import XYZ, contact_table
from cast.data.channels import identity
from cast.data.patient import Patient, Session, kept_spikes
from cast.data.repeats import are_repeats
from cast.errors import CastError, listing

_ARRAYS = ["scalp", "ieeg", "spikes", "fingerprints", "seizure_scalp", "seizure_ieeg", "in_seizure"]
_PLAIN_FIELDS = [
    "scalp_names",
    "pairs",
    "bipolar",
    "pair_question",
    "dropped",
    "left_out",
    "notes",
    "pair_regions",
    "unconnected",
]


def save_session(path: Path, session: Session) -> None:
    arrays = {name: getattr(session, name) for name in _ARRAYS}
    arrays["xyz"] = session.contacts[XYZ].to_numpy()
    metadata = {name: getattr(session, name) for name in _PLAIN_FIELDS}
    metadata["regions"] = session.contacts.region.to_dict()
    storage.save(path, "session", arrays, metadata)


def load_session(path: Path) -> Session:
    arrays, metadata = storage.load(path, "session")
    regions = metadata.pop("regions")
    known = pd.DataFrame(arrays.pop("xyz"), list(regions), XYZ).assign(region=regions.values())
    metadata["pairs"] = [tuple(pair) for pair in metadata["pairs"]]
    fields: dict = metadata | arrays
    return Session(contacts=contact_table(list(regions), known), **fields)


def join_sessions(cohort_name: str, subject: str, paths: Sequence[Path]) -> Patient:
    patient = join([load_session(path) for path in paths])
    patient.contacts["doubtful"] = False
    if cohort_name == "ds004752" and subject == "10":
        # These published positions look shifted by eight rows. They count as having coordinates, but are not used.
        patient.contacts["doubtful"] = patient.contacts.index.str.match("_AHL|_GL_")
    return patient


def join(all_sessions: Sequence[Session]) -> Patient:
    """One patient, on the channels that all of their sessions have, and without trials that repeat earlier ones."""
    notes = [note for session in all_sessions for note in session.notes]
    dropped = sum((Counter(session.dropped) for session in all_sessions), Counter())
    sessions = [session for session in all_sessions if len(session.scalp)]
    if not sessions:
        raise CastError(" ".join(["No trial is usable.", *notes, *_dropped_notes(dropped, 0), "Check the recording."]))
    if len({session.scalp.shape[2] for session in sessions}) > 1:
        raise CastError("The sessions have trials of different lengths. Keep those of one length.")

    fingerprints = np.concatenate([session.fingerprints for session in sessions])
    keep = ~are_repeats(fingerprints)
    dropped["copies of earlier data"] = int((~keep).sum())
    scalp, scalp_names, lost_scalp = _join([(session.scalp, session.scalp_names) for session in sessions], keep)
    ieeg, names, lost_contacts = _join([(session.ieeg, list(session.contacts.index)) for session in sessions], keep)
    lost = sorted(lost_scalp | lost_contacts)
    if lost:
        notes.append(f"Left out, as not every recording has them: {listing(lost)}.")

    first = sessions[0]
    patient = Patient(
        scalp=scalp,
        ieeg=ieeg,
        scalp_names=scalp_names,
        contacts=first.contacts.loc[names],
        pairs=[pair for pair in first.pairs if set(pair) <= set(names)],
        bipolar=[name for name in first.bipolar if name in names],
        pair_question=first.pair_question,
        dropped=dict(dropped),
        left_out=sorted({*lost, *(name for session in sessions for name in session.left_out)}),
        notes=list(dict.fromkeys(notes + _dropped_notes(dropped, len(scalp)))),
        spikes=kept_spikes(_all_spikes(sessions), keep),
        fingerprints=fingerprints[keep],
        pair_regions=first.pair_regions,
        unconnected=list(dict.fromkeys(name for session in sessions for name in session.unconnected)),
    )
    _add_seizures(patient, all_sessions)
    return patient


def _add_seizures(patient: Patient, sessions: Sequence[Session]) -> None:
    """From every session that has the patient's channels, even one that holds nothing but a seizure."""
    parts = []
    for session in sessions:
        scalp_rows = _rows_of(patient.scalp_names, session.scalp_names)
        contact_rows = _rows_of(list(patient.contacts.index), list(session.contacts.index))
        if scalp_rows and contact_rows and session.in_seizure.shape[1] == patient.scalp.shape[2]:
            scalp = session.seizure_scalp[:, scalp_rows]
            parts.append((scalp, session.seizure_ieeg[:, contact_rows], session.in_seizure))
    if parts:
        patient.seizure_scalp, patient.seizure_ieeg, patient.in_seizure = map(np.concatenate, zip(*parts, strict=True))


def _rows_of(wanted: list[str], names: list[str]) -> list[int]:
    """Where each of `wanted` is among `names`. Empty unless all are."""
    rows = _rows_by_key(names)
    keys = _rows_by_key(wanted)
    return [rows[key] for key in keys] if keys.keys() <= rows.keys() else []


def _dropped_notes(dropped: Counter, n_kept: int) -> list[str]:
    reasons = [f"{n_trials} {why}" for why, n_trials in dropped.items() if n_trials]
    if not reasons:
        return []
    return [f"Left out {dropped.total()} of {dropped.total() + n_kept} trials: {'; '.join(reasons)}."]


def _all_spikes(sessions: list[Session]) -> np.ndarray:
    spikes = []
    n_earlier_trials = 0
    for session in sessions:
        spikes.append(session.spikes + np.array([n_earlier_trials, 0]))
        n_earlier_trials += len(session.scalp)
    return np.concatenate(spikes)


def _join(sessions: list[tuple[np.ndarray, list[str]]], keep: np.ndarray) -> tuple[np.ndarray, list[str], set[str]]:
    """From each session's trials and channel names: the trials to `keep`, the names that all share, and the others."""
    first_trials, first_names = sessions[0]
    if len(sessions) == 1 and keep.all():  # hours of signal need not be copied
        return first_trials, first_names, set()
    rows_by_key = [_rows_by_key(names) for _, names in sessions]
    shared = [key for key in rows_by_key[0] if all(key in rows for rows in rows_by_key)]
    if not shared:
        raise CastError("The sessions have no scalp channel or no contact in common. Keep those of one montage.")

    joined = np.empty((keep.sum(), len(shared), first_trials.shape[2]), np.float32)
    lost = set()
    all_trials = []
    for (trials, names), rows in zip(sessions, rows_by_key, strict=True):
        shared_rows = [rows[key] for key in shared]
        all_trials += [(trial, shared_rows) for trial in trials]
        lost |= {name for row, name in enumerate(names) if row not in shared_rows}
    for out, number in zip(joined, np.flatnonzero(keep), strict=True):
        trial, shared_rows = all_trials[number]
        out[:] = trial[shared_rows]
    return joined, [first_names[rows_by_key[0][key]] for key in shared], lost


def _rows_by_key(names: list[str]) -> dict[str, int]:
    """A key is the same for every spelling of a name, unless that would merge two channels."""
    keys = [identity(name) for name in names]
    if len(set(keys)) < len(keys):
        keys = [name.upper() for name in names]
    return {key: row for row, key in enumerate(keys)}


def patient_digest(patient: Patient) -> str:
    """Changes with all that a model or a score can see of a patient, and with nothing else."""
    layout = [patient.scalp.shape, patient.scalp_names, patient.contacts.to_csv(), patient.pairs, patient.bipolar]
    layout += [patient.pair_regions, patient.pair_question]
    seizures = [patient.seizure_scalp, patient.seizure_ieeg, patient.in_seizure] if patient.in_seizure.any() else []
    return storage.digest(patient.scalp, patient.ieeg, patient.spikes, *layout, *seizures)
