"""A cohort by name or by folder, and its patients through a cache of preprocessed sessions."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

import numpy as np
import pandas as pd

from cast import storage
from cast.data import bids, eegmmidb, fetch, nix, sidecars
from cast.data.anatomy import XYZ, contact_table
from cast.data.channels import neighbours
from cast.data.patient import PAPERS, Patient, Session, Source
from cast.data.simulation import export
from cast.errors import CastError

NAMES = ["simulated", "eegmmidb", "ds004752", "gin"]


@dataclass(frozen=True)
class Cohort:
    name: str  # one of NAMES, also for a folder that holds a copy of it; else "own"
    root: Path
    subjects: tuple[str, ...]
    home: Path  # carried along, so that a worker on another node uses the same cache
    simulation: tuple[int, float, bool] | None = None  # seed, minutes and artefacts of patients still to be written

    def person(self, subject: str) -> str:
        """An identity that holds across cohorts: GIN's nine patients are ds004752's first nine."""
        return f"{'zurich' if self.name in PAPERS else self.name}-{subject}"

    def is_published(self) -> bool:
        """Whether these subjects' signal files are, bit for bit, the published ones."""
        if self.name not in fetch.manifest()["cohorts"]:
            return False
        listed = [file for file in fetch.files(self.name) if file.is_signal and file.subject in self.subjects]
        held = {path.name: path for suffix in ("edf", "h5") for path in self.root.rglob(f"*.{suffix}")}
        paths = [held.get(Path(file.path).name, self.root) for file in listed]
        return {file.subject for file in listed} == set(self.subjects) and all(map(fetch.is_intact, paths, listed))

    def sessions(self, subject: str) -> list[Path]:
        """Preprocess what is not yet cached of a patient, and return the cached files."""
        if self.simulation:
            export.write(self.root, subject, *self.simulation)
        reader = {"eegmmidb": "eegmmidb", "gin": "nix"}.get(self.name, "bids")
        return [self._cached(source) for source in import_module(f"cast.data.{reader}").sources(self.root, subject)]

    def _cached(self, source: Source) -> Path:
        key = storage.digest(*map(storage.stamp, source.files), storage.code_digest("data/*.py", "units.py"))
        path = self.home / "sessions" / f"{key}.safetensors"
        if not path.exists():
            session = source.read()
            arrays = {"scalp": session.scalp, "ieeg": session.ieeg, "spikes": session.spikes}
            arrays["xyz"] = session.contacts[XYZ].to_numpy()
            facts = {"scalp_names": session.scalp_names, "regions": session.contacts.region.to_dict()}
            facts |= {"n_dropped": session.n_dropped, "left_out": session.left_out}
            storage.save(path, "session", arrays, facts | {"digest": storage.digest(facts, *arrays.values())})
        return path


def open_cohort(name: str | Path, subjects: Sequence[str] | None = None, seed: int = 0) -> Cohort:
    """Find a cohort, fetching it if it is public. `seed` picks the simulated patients."""
    if name == "simulated":
        return simulate(subjects, seed)
    if name in NAMES:
        root, kind = fetch.fetch(str(name), subjects), str(name)
        known = sorted({file.subject for file in fetch.files(kind, subjects) if file.subject})
    else:
        root = Path(name).expanduser().resolve()
        if not root.is_dir():
            raise CastError(f"Unknown cohort {str(name)!r}. Choose from: {', '.join(NAMES)}, or a BIDS or NIX folder.")
        kind, known = _recognise(root)
    return Cohort(kind, root, tuple(fetch.choose_subjects(subjects, known)), storage.home())


def simulate(
    subjects: Sequence[str] | None = None, seed: int = 0, minutes: float = export.MINUTES, artefacts: bool = True
) -> Cohort:
    chosen, settings = tuple(fetch.choose_subjects(subjects, export.SUBJECTS)), (seed, minutes, artefacts)
    return Cohort("simulated", export.folder(*settings), chosen, storage.home(), settings)


def _recognise(root: Path) -> tuple[str, list[str]]:
    if known := bids.subjects(root):
        description = sidecars.read_json(next(root.glob("dataset_description.json"), None))
        if description.get("GeneratedBy") == [{"Name": "cast-ieeg"}]:
            return "simulated", known
        return "ds004752" if "ds004752" in str(description.get("DatasetDOI")) else "own", known
    for kind, known in {"eegmmidb": eegmmidb.subjects(root), "gin": nix.subjects(root)}.items():
        if known:
            return kind, known
    raise CastError(f"{root} holds neither sub-* folders nor Data_Subject_*.h5 files. Give the dataset's top folder.")


def sessions_digest(paths: Sequence[Path]) -> str:
    """Changes with a patient's preprocessed content, and with nothing else."""
    return storage.digest(*(storage.load(path, "session", with_arrays=False)[1]["digest"] for path in paths))


def _stored(path: Path) -> Session:
    arrays, facts = storage.load(path, "session")
    names = list(facts["regions"])
    contacts = contact_table(names, pd.DataFrame(arrays["xyz"], names, XYZ).assign(region=facts["regions"].values()))
    signals = arrays["scalp"], arrays["ieeg"]
    return Session(*signals, facts["scalp_names"], contacts, facts["n_dropped"], facts["left_out"], arrays["spikes"])


def load_patient(cohort: Cohort, subject: str, paths: Sequence[Path] | None = None) -> Patient:
    """Join a patient's sessions on the channels that all of them have, matched by name."""
    sessions = [_stored(path) for path in paths or cohort.sessions(subject)]

    def join(arrays: list[np.ndarray], names: list[list[str]]) -> tuple[np.ndarray, list[str], set[str]]:
        rows = [{name.upper(): row for row, name in enumerate(own)} for own in names]
        shared = [name for name in names[0] if all(name.upper() in own for own in rows)]
        if not shared:
            raise CastError("The sessions have no scalp channel or no contact in common. Keep those of one montage.")
        parts = [array[:, [own[name.upper()] for name in shared]] for array, own in zip(arrays, rows, strict=True)]
        lost = {name for own in names for name in own if not all(name.upper() in other for other in rows)}
        return np.concatenate(parts), shared, lost

    if len({session.scalp.shape[2] for session in sessions}) > 1:
        raise CastError("The sessions have trials of different lengths. Keep those of one length.")
    scalp, scalp_names, lost_scalp = join([s.scalp for s in sessions], [s.scalp_names for s in sessions])
    ieeg, names, lost_contacts = join([s.ieeg for s in sessions], [list(s.contacts.index) for s in sessions])
    contacts = sessions[0].contacts.loc[names]
    # The published positions of these look shifted by eight rows. They count as having coordinates, but are not used.
    contacts["doubtful"] = (cohort.name, subject) == ("ds004752", "10") and contacts.index.str.match("_AHL|_GL_")
    offsets = np.cumsum([0, *(len(session.scalp) for session in sessions)])
    spikes = np.concatenate([s.spikes + np.array([at, 0]) for s, at in zip(sessions, offsets, strict=False)])
    left_out = sorted(lost_scalp.union(lost_contacts, *(session.left_out for session in sessions)))
    pairs = eegmmidb.PAIRS if cohort.name == "eegmmidb" else neighbours(names)
    return Patient(scalp, ieeg, scalp_names, contacts, sum(s.n_dropped for s in sessions), left_out, spikes, pairs)
