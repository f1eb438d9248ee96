"""Preprocessed sessions as files, and a patient's sessions joined end to end."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.data import eegmmidb
from cast.data.anatomy import XYZ, contact_table
from cast.data.channels import neighbours
from cast.data.patient import Patient, Session
from cast.errors import CastError


def save_session(path: Path, session: Session) -> None:
    arrays = {
        "scalp": session.scalp,
        "ieeg": session.ieeg,
        "spikes": session.spikes,
        "xyz": session.contacts[XYZ].to_numpy(),
    }
    metadata = {
        "scalp_names": session.scalp_names,
        "regions": session.contacts.region.to_dict(),
        "n_dropped": session.n_dropped,
        "left_out": session.left_out,
    }
    storage.save(path, "session", arrays, metadata)


def load_session(path: Path) -> Session:
    arrays, metadata = storage.load(path, "session")
    names = list(metadata["regions"])
    known = pd.DataFrame(arrays["xyz"], names, XYZ).assign(region=metadata["regions"].values())
    return Session(
        scalp=arrays["scalp"],
        ieeg=arrays["ieeg"],
        scalp_names=metadata["scalp_names"],
        contacts=contact_table(names, known),
        n_dropped=metadata["n_dropped"],
        left_out=metadata["left_out"],
        spikes=arrays["spikes"],
    )


def join_sessions(cohort_name: str, subject: str, paths: Sequence[Path]) -> Patient:
    """One patient, on the channels that all of their sessions have, matched by name."""
    sessions = [load_session(path) for path in paths]
    if len({session.scalp.shape[2] for session in sessions}) > 1:
        raise CastError("The sessions have trials of different lengths. Keep those of one length.")

    scalp, scalp_names, lost_scalp = _join([(session.scalp, session.scalp_names) for session in sessions])
    ieeg, names, lost_contacts = _join([(session.ieeg, list(session.contacts.index)) for session in sessions])
    left_out = lost_scalp | lost_contacts
    spikes = []
    n_earlier_trials = 0
    for session in sessions:
        left_out |= set(session.left_out)
        spikes.append(session.spikes + np.array([n_earlier_trials, 0]))
        n_earlier_trials += len(session.scalp)

    contacts = sessions[0].contacts.loc[names].assign(doubtful=False)
    if cohort_name == "ds004752" and subject == "10":
        # These published positions look shifted by eight rows. They count as having coordinates, but are not used.
        contacts["doubtful"] = contacts.index.str.match("_AHL|_GL_")
    return Patient(
        scalp=scalp,
        ieeg=ieeg,
        scalp_names=scalp_names,
        contacts=contacts,
        n_dropped=sum(session.n_dropped for session in sessions),
        left_out=sorted(left_out),
        spikes=np.concatenate(spikes),
        pairs=eegmmidb.PAIRS if cohort_name == "eegmmidb" else neighbours(names),
    )


def _join(sessions: list[tuple[np.ndarray, list[str]]]) -> tuple[np.ndarray, list[str], set[str]]:
    """From each session's trials and channel names: all trials, the names that all share, and the other names."""
    everywhere = set.intersection(*({name.upper() for name in names} for _, names in sessions))
    if not everywhere:
        raise CastError("The sessions have no scalp channel or no contact in common. Keep those of one montage.")
    _, first_names = sessions[0]
    shared = [name for name in first_names if name.upper() in everywhere]

    parts = []
    lost = set()
    for trials, names in sessions:
        row_of = {name.upper(): row for row, name in enumerate(names)}
        parts.append(trials[:, [row_of[name.upper()] for name in shared]])
        lost |= {name for name in names if name.upper() not in everywhere}
    return np.concatenate(parts), shared, lost


def patient_digest(patient: Patient) -> str:
    """Changes with all that a model or a score can see of a patient, and with nothing else."""
    layout = [patient.scalp.shape, patient.scalp_names, patient.contacts.to_csv(), patient.pairs]
    return storage.digest(patient.scalp, patient.ieeg, patient.spikes, *layout)
