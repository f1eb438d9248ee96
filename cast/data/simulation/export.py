"""Simulated patients as MNE objects, and written as BIDS, to be read like any real folder."""

import json
from dataclasses import dataclass
from pathlib import Path

import mne
import numpy as np
import pandas as pd
from filelock import FileLock
from mne_bids import BIDSPath, update_sidecar_json, write_raw_bids
from threadpoolctl import threadpool_limits

from cast import storage
from cast.code_digest import code_digest
from cast.data.anatomy import XYZ
from cast.data.scratch import remove_abandoned, scratch_folder
from cast.data.simulation import rectified
from cast.data.simulation.patient import IMPLANTS, N_SESSIONS, Simulation
from cast.errors import CastError
from cast.units import SFREQ, TRIAL

SUBJECTS = [f"{number:02}" for number in range(1, len(IMPLANTS) + 1)]
GENERATED_BY = [{"Name": "cast-ieeg"}]
SESSION_MINUTES = (0.5, 20)
MAINS = 50  # Hz
CONTACT_SIZE = 1.3  # mm²; BIDS asks for one
_TRIAL_SECONDS = TRIAL // SFREQ
_RECTIFIED_SEED = 4  # keeps the control's random numbers apart from the patient's own


@dataclass(frozen=True)
class Settings:
    seed: int = 0
    minutes: float = 24.0  # of each patient, over all sessions
    artefacts: bool = True
    rectified: bool = False  # add the positive control's shaft


@dataclass
class SimulatedSession:
    scalp: mne.io.RawArray
    ieeg: mne.io.RawArray
    contacts: pd.DataFrame  # by name: x, y, z, label and type
    spike_times: np.ndarray  # seconds


def folder(settings: Settings) -> Path:
    return storage.home() / "data" / f"simulated-{storage.digest(settings, code_digest(__name__))}"


def simulate(
    patient: int = 2,
    session: int = 1,
    minutes: float = 4,
    seed: int = 0,
    artefacts: bool = True,
    rectified: bool = False,
) -> tuple[mne.io.RawArray, mne.io.RawArray]:
    """One simulated session: the scalp and the contacts, as two MNE Raws in volts that start together.

    Another `session` is a later recording of the same person. Another `patient` or `seed` is another person.
    """
    if patient not in range(1, len(IMPLANTS) + 1):
        raise CastError(f"The simulated patients are 1 to {len(IMPLANTS)}, not {patient!r}. Other seeds give others.")
    if session < 1 or seed < 0:
        raise CastError("Sessions count from 1, and seeds from 0.")
    if not SESSION_MINUTES[0] <= minutes <= SESSION_MINUTES[1]:
        raise CastError(f"A simulated session lasts {SESSION_MINUTES[0]} to {SESSION_MINUTES[1]} minutes.")
    with threadpool_limits(1):  # the rounding of a sum must not depend on the number of cores
        (made,) = simulate_sessions(patient, Settings(seed, N_SESSIONS * minutes, artefacts, rectified), [session])
    return made.scalp, made.ieeg


def simulate_sessions(number: int, settings: Settings, sessions: list[int]) -> list[SimulatedSession]:
    """Some sessions of one patient. Both count from 1."""
    simulation = Simulation(number, settings.seed, settings.minutes, settings.artefacts)
    scalp_rate, ieeg_rate = simulation.implant.rates
    made = []
    for session in sessions:
        scalp, ieeg, spike_times = simulation.session(session)
        contacts = simulation.contacts
        if settings.rectified:
            key = [settings.seed, number, _RECTIFIED_SEED]
            ieeg = np.vstack([ieeg, rectified.signals(scalp, simulation.seconds, ieeg_rate, key, session)])
            contacts = pd.concat([contacts, rectified.contacts()])
        scalp_raw = _raw(scalp, simulation.scalp_names, scalp_rate, "eeg")
        ieeg_raw = _raw(ieeg, list(contacts.index), ieeg_rate, list(contacts.type))
        made.append(SimulatedSession(scalp_raw, ieeg_raw, contacts, spike_times))
    return made


def _raw(volts: np.ndarray, names: list[str], rate: int, kinds: str | list[str]) -> mne.io.RawArray:
    info = mne.create_info(names, rate, kinds)
    info["line_freq"] = MAINS
    return mne.io.RawArray(volts, info, verbose="error")


def write(root: Path, subject: str, settings: Settings) -> None:
    """Add one patient to the BIDS folder `root`, unless they are there."""
    name = f"sub-{subject}"
    if (root / name).exists():  # in a shared cache, the lock may be another user's
        return
    root.mkdir(parents=True, exist_ok=True)
    with FileLock(root / f".{name}.lock"):
        if (root / name).exists():
            return
        remove_abandoned(root)
        # One thread, since the rounding of a sum must not depend on the number of cores.
        with storage.tidy_when_terminated(), scratch_folder(root) as scratch, threadpool_limits(1):
            numbers = list(range(1, N_SESSIONS + 1))
            for number, session in zip(numbers, simulate_sessions(int(subject), settings, numbers), strict=True):
                path = BIDSPath(subject, f"{number:02}", "rest", root=scratch)
                _write_signals(path, session)
                _write_electrodes(path, session.contacts)
            _describe(root)
            (scratch / name).rename(root / name)


def _describe(root: Path) -> None:
    path = root / "dataset_description.json"
    description = {"Name": "Simulated patients", "BIDSVersion": "1.9.0", "GeneratedBy": GENERATED_BY}
    with FileLock(root / ".description.lock"):
        if not path.exists():
            storage.write_text(path, json.dumps(description))


def _write_signals(path: BIDSPath, session: SimulatedSession) -> None:
    onsets = np.arange(0, round(session.scalp.duration), _TRIAL_SECONDS)
    trials = pd.DataFrame({"onset": onsets, "duration": _TRIAL_SECONDS, "trial_type": "trial"})
    spikes = pd.DataFrame({"onset": session.spike_times.round(4), "duration": 0, "trial_type": "spike"})
    events = pd.concat([trials, spikes]).sort_values("onset")
    for datatype, raw in {"eeg": session.scalp, "ieeg": session.ieeg}.items():
        signal = path.copy().update(datatype=datatype, suffix=datatype, extension=".edf")
        write_raw_bids(raw, signal, format="EDF", allow_preload=True, overwrite=True, verbose="error")
        layout = {"RecordingType": "epoched", "EpochLength": _TRIAL_SECONDS}
        update_sidecar_json(signal.copy().update(extension=".json"), layout, verbose="error")
        table = signal.copy().update(suffix="events", extension=".tsv").fpath
        events.to_csv(table, sep="\t", index=False)


def _write_electrodes(path: BIDSPath, contacts: pd.DataFrame) -> None:
    directory = path.copy().update(datatype="ieeg").directory
    for placeholder in [*directory.glob("*_electrodes.*"), *directory.glob("*_coordsystem.json")]:
        placeholder.unlink()
    stem = f"sub-{path.subject}_ses-{path.session}_space-MNI152Lin"
    electrodes = contacts[XYZ].round(2).assign(size=CONTACT_SIZE, AnatomicalLocation=contacts.label)
    electrodes.to_csv(directory / f"{stem}_electrodes.tsv", sep="\t", index_label="name", na_rep="n/a")
    system = {"iEEGCoordinateSystem": "MNI152Lin", "iEEGCoordinateUnits": "mm"}
    (directory / f"{stem}_coordsystem.json").write_text(json.dumps(system))
