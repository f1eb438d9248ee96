"""The `simulated` cohort: the simulator's patients written as BIDS, to be read like any real folder."""

import json
import tempfile
from pathlib import Path

import mne
import numpy as np
import pandas as pd
from filelock import FileLock
from mne_bids import BIDSPath, update_sidecar_json, write_raw_bids
from threadpoolctl import threadpool_limits

from cast import storage
from cast.data.anatomy import XYZ
from cast.data.simulation.patient import IMPLANTS, N_SESSIONS, Simulation

SUBJECTS = [f"{number + 1:02}" for number in range(len(IMPLANTS))]
MINUTES = 24


def folder(seed: int = 0, minutes: float = MINUTES, artefacts: bool = True) -> Path:
    code = storage.code_digest("data/simulation/*.py", "data/channels.py")
    return storage.home() / "data" / f"simulated-{storage.digest(seed, float(minutes), artefacts, code)}"


def raws(simulation: Simulation, session: int) -> tuple[mne.io.RawArray, mne.io.RawArray, np.ndarray]:
    """One session as scalp and intracranial Raw objects, and its spike times."""
    scalp, ieeg, spikes = simulation.session(session)
    contacts, (scalp_rate, ieeg_rate) = simulation.contacts, simulation.implant.rates
    return (
        mne.io.RawArray(scalp, mne.create_info(simulation.scalp_names, scalp_rate, "eeg"), verbose="error"),
        mne.io.RawArray(ieeg, mne.create_info(list(contacts.index), ieeg_rate, list(contacts.type)), verbose="error"),
        spikes,
    )


def write(root: Path, subject: str, seed: int = 0, minutes: float = MINUTES, artefacts: bool = True) -> None:
    """Add one patient to the BIDS folder `root`, unless they are there."""
    name = f"sub-{subject}"
    root.mkdir(parents=True, exist_ok=True)
    with FileLock(root / f".{name}.lock"):
        if (root / name).exists():
            return
        # One thread, since the rounding of a sum must not depend on the number of cores.
        with tempfile.TemporaryDirectory(dir=root, prefix=".cast-") as scratch, threadpool_limits(1):
            simulation = Simulation(int(subject), seed, minutes, artefacts)
            for session in range(1, N_SESSIONS + 1):
                _write_session(BIDSPath(subject, f"{session:02}", "rest", root=scratch), simulation)
            with FileLock(root / ".description.lock"):
                if not (description := root / "dataset_description.json").exists():
                    facts = {
                        "Name": "Simulated patients",
                        "BIDSVersion": "1.9.0",
                        "GeneratedBy": [{"Name": "cast-ieeg"}],
                    }
                    storage.write_text(description, json.dumps(facts))
            (Path(scratch) / name).rename(root / name)


def _write_session(path: BIDSPath, simulation: Simulation) -> None:
    scalp, ieeg, spikes = raws(simulation, int(path.session))
    trials = pd.DataFrame({"onset": np.arange(0, simulation.seconds, 8), "duration": 8, "trial_type": "trial"})
    events = pd.concat([trials, pd.DataFrame({"onset": spikes.round(4), "duration": 0, "trial_type": "spike"})])
    for datatype, raw in {"eeg": scalp, "ieeg": ieeg}.items():
        raw.info["line_freq"] = 50
        path.update(datatype=datatype, suffix=datatype, extension=".edf")
        write_raw_bids(raw, path, format="EDF", allow_preload=True, overwrite=True, verbose="error")
        layout = {"RecordingType": "epoched", "EpochLength": 8}
        update_sidecar_json(path.copy().update(extension=".json"), layout, verbose="error")
        table = path.copy().update(suffix="events", extension=".tsv").fpath
        events.sort_values("onset").to_csv(table, sep="\t", index=False)

    for placeholder in [*path.directory.glob("*_electrodes.*"), *path.directory.glob("*_coordsystem.json")]:
        placeholder.unlink()
    stem = f"sub-{path.subject}_ses-{path.session}_space-MNI152Lin"
    electrodes = simulation.contacts[XYZ].round(2).assign(size=1.3, AnatomicalLocation=simulation.contacts.label)
    electrodes.to_csv(path.directory / f"{stem}_electrodes.tsv", sep="\t", index_label="name")
    system = {"iEEGCoordinateSystem": "MNI152Lin", "iEEGCoordinateUnits": "mm"}
    (path.directory / f"{stem}_coordsystem.json").write_text(json.dumps(system))
