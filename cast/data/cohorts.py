"""A cohort by name or by folder, and its patients through a cache of preprocessed sessions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path

import pandas as pd

from cast import storage
from cast.code_digest import code_digest
from cast.data import bids, eegmmidb, fetch, manifest, nix, sessions, sidecars
from cast.data.channel_table import GivenTable, read_users_rows
from cast.data.patient import PAPERS, Patient
from cast.data.simulation import export
from cast.errors import CastError

PUBLIC = ["eegmmidb", "ds004752", "gin"]
SIMULATED = ["simulated", "rectified"]  # the second adds the positive control's shaft to the first
NAMES = [*SIMULATED, *PUBLIC]
READERS = {"eegmmidb": eegmmidb, "gin": nix}  # all others are BIDS


@dataclass(frozen=True)
class Cohort:
    name: str  # one of NAMES, also for a folder that holds a copy of it; else "own"
    root: Path
    subjects: tuple[str, ...]
    home: Path  # carried along, so that a worker on another node uses the same cache
    simulation: export.Settings | None = None  # for patients who may still have to be written
    channels: pd.DataFrame | None = field(default=None, compare=False)  # the user's channel table

    def is_published(self) -> bool:
        """Whether these subjects' signal files are, bit for bit, the published ones."""
        if self.name not in PUBLIC:
            return False
        listed = [file for file in manifest.files(self.name) if file.is_signal and file.subject in self.subjects]
        if {file.subject for file in listed} != set(self.subjects):
            return False
        held = {path.name: path for pattern in ("*.edf", "*.h5") for path in self.root.rglob(pattern)}
        for file in listed:
            path = held.get(Path(file.path).name)
            if path is None or not manifest.is_intact(path, file):
                return False
        return True

    def has_everyone(self) -> bool:
        """Whether these are all the subjects of a public cohort."""
        return self.name in PUBLIC and set(self.subjects) == set(_listed_subjects(self.name))

    def sessions(self, subject: str) -> list[Path]:
        """Preprocess what is not yet cached of a patient, and return the cached files."""
        if self.simulation:
            export.write(self.root, subject, self.simulation)
        reader = READERS.get(self.name, bids)
        code = code_digest(reader.__name__, sessions.__name__)
        given = self._channels_of(subject)
        given_text = "" if given is None else given.to_csv()
        paths = []
        for source in reader.sources(self.root, subject, given):
            key = storage.digest(*map(storage.stamp, source.files), code, given_text)
            path = self.home / "sessions" / f"{key}.safetensors"
            if not (path.exists() and _is_whole(storage.stamp(path))):
                sessions.save_session(path, source.read())
            paths.append(path)
        return paths

    def _channels_of(self, subject: str) -> pd.DataFrame | None:
        """The rows of the user's table that are for this subject, or for everyone."""
        if self.channels is None:
            return None
        rows = self.channels[self.channels["subject"].isin(["", subject])]
        return rows if len(rows) else None

    def with_channels(self, channels: GivenTable | None) -> "Cohort":
        if channels is None:
            return self
        if self.name == "eegmmidb":
            raise CastError("The channels of eegmmidb are fixed. Leave out --channels.")
        return replace(self, channels=read_users_rows(channels))


@cache  # a file is checked once for as long as it stays untouched
def _is_whole(stamp: tuple[str, int, int, int]) -> bool:
    return storage.is_whole(Path(stamp[0]), "session")


def person(cohort_name: str, subject: str) -> str:
    """An identity that holds across cohorts: GIN's nine patients are ds004752's first nine."""
    if cohort_name in PAPERS:
        return f"zurich-{subject}"
    if cohort_name in SIMULATED:
        return f"simulated-{subject}"
    return f"{cohort_name}-{subject}"


def load_patient(cohort: Cohort, subject: str) -> Patient:
    return sessions.join_sessions(cohort.name, subject, cohort.sessions(subject))


def open_cohort(name: str | Path | Cohort, subjects: Sequence[str] | None = None, seed: int = 0) -> Cohort:
    """Find a cohort, fetching it if it is public. `seed` picks the simulated patients."""
    if isinstance(name, Cohort):
        return replace(name, subjects=tuple(manifest.choose_subjects(subjects, name.subjects)))
    if name in SIMULATED:
        return simulated_cohort(subjects, export.Settings(seed, rectified=name == "rectified"))
    if name in PUBLIC:
        kind = str(name)
        root = fetch.fetch(kind, subjects)
        known = _listed_subjects(kind)
    else:
        root = Path(name).expanduser().resolve()
        if not root.is_dir():
            raise CastError(f"Unknown cohort {str(name)!r}. Choose from: {', '.join(NAMES)}, or a BIDS or NIX folder.")
        kind, known = _recognise(root)
    return Cohort(kind, root, tuple(manifest.choose_subjects(subjects, known)), storage.home())


def simulated_cohort(subjects: Sequence[str] | None, settings: export.Settings) -> Cohort:
    name = "rectified" if settings.rectified else "simulated"
    chosen = manifest.choose_subjects(subjects, export.SUBJECTS)
    return Cohort(name, export.folder(settings), tuple(chosen), storage.home(), settings)


def _listed_subjects(name: str) -> list[str]:
    return sorted({file.subject for file in manifest.files(name) if file.subject})


def _recognise(root: Path) -> tuple[str, list[str]]:
    """The kind of cohort in a folder, and its subjects."""
    known = bids.subjects(root)
    if known:
        description = sidecars.read_json(next(root.glob("dataset_description.json"), None))
        if description.get("GeneratedBy") == export.GENERATED_BY:
            return "simulated", known
        if "ds004752" in str(description.get("DatasetDOI")):
            return "ds004752", known
        return "own", known
    for kind, reader in READERS.items():
        known = reader.subjects(root)
        if known:
            return kind, known
    raise CastError(f"{root} holds neither sub-* folders nor Data_Subject_*.h5 files. Give the dataset's top folder.")
