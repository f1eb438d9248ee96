"""A cohort by name or by folder, and its patients through a cache of preprocessed sessions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import pandas as pd

from cast import storage
from cast.data import bids, ds007445, eegmmidb, fetch, manifest, nix, sessions, sidecars
from cast.data.channel_table import GivenTable, read_users_rows
from cast.data.patient import PAPERS, Patient
from cast.data.preparation import prepare
from cast.data.prepared import PublicPatient, is_stored, reading_key
from cast.data.simulation import export
from cast.errors import CastError

PUBLIC = ["eegmmidb", "ds004752", "gin", "ds006392", "ds007445"]
SIMULATED = ["simulated", "rectified"]  # the second adds the positive control's shaft to the first
NAMES = [*SIMULATED, *PUBLIC]
READERS = {"eegmmidb": eegmmidb, "gin": nix, "ds007445": ds007445}  # all others are plain BIDS


@dataclass(frozen=True)
class Cohort:
    name: str  # one of NAMES, also for a folder that holds a copy of it; else "own"
    root: Path
    subjects: tuple[str, ...]
    home: Path  # carried along, so that a worker on another node uses the same cache
    simulation: export.Settings | None = None  # for patients who may still have to be written
    channels: pd.DataFrame | None = field(default=None, compare=False)  # the user's channel table
    by_name: bool = False  # a public cohort that is fetched as it is needed, and not someone's folder
    discard_raw: bool = False  # of the signal files that are fetched for it

    def is_published(self) -> bool:
        """Whether these subjects' signal files are, or were when preprocessed, bit for bit the published ones."""
        if self.name not in PUBLIC or not set(self.subjects) <= set(manifest.subjects(self.name)):
            return False
        unproven = [subject for subject in self.subjects if not (self.by_name and self._public(subject).was_verified())]
        return not unproven or self._holds_published(unproven)

    def _holds_published(self, subjects: list[str]) -> bool:
        listed = {Path(file.path).name: file for file in manifest.files(self.name, subjects) if file.is_signal}
        # A copy may hold more runs than the manifest lists. Those would be read, and nothing vouches for them.
        for subject in subjects:
            if not _signal_files(self.root / f"sub-{subject}").keys() <= listed.keys():
                return False
        held = _signal_files(self.root)
        return all(name in held and manifest.is_intact(held[name], file) for name, file in listed.items())

    def has_everyone(self) -> bool:
        """Whether these are all the subjects of a public cohort."""
        return self.name in PUBLIC and set(self.subjects) == set(manifest.subjects(self.name))

    def prepare(self, threads: int = 1) -> dict[str, BaseException]:
        """Fetch and preprocess the patients of a public cohort who are not yet cached. Returns who failed, and why."""
        if not self.by_name:
            return {}
        patients = [self._public(subject) for subject in self.subjects]
        return prepare(self.name, self.root, patients, self.discard_raw, threads)

    def sessions(self, subject: str) -> list[Path]:
        """Preprocess what is not yet cached of a patient, and return the cached files."""
        if self.by_name:
            errors = replace(self, subjects=(subject,)).prepare()
            if errors:
                raise errors[subject]
            return self._public(subject).sessions()
        if self.simulation:
            export.write(self.root, subject, self.simulation)
        reader = READERS.get(self.name, bids)
        given = self._channels_of(subject)
        paths = []
        for source in reader.sources(self.root, subject, given):
            key = storage.digest(*map(storage.stamp, source.files), *reading_key(reader, given))
            path = self.home / "sessions" / f"{key}.safetensors"
            if not is_stored(path):
                sessions.save_session(path, source.read())
            paths.append(path)
        return paths

    def _public(self, subject: str) -> PublicPatient:
        return PublicPatient(self.name, subject, self.home, READERS.get(self.name, bids), self._channels_of(subject))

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


def _signal_files(folder: Path) -> dict[str, Path]:
    """By name, since a copy may be laid out otherwise."""
    return {path.name: path for path in folder.rglob("[!.]*") if path.suffix in manifest.SIGNAL_SUFFIXES}


def person(cohort_name: str, subject: str) -> str:
    """An identity that holds across cohorts: GIN's nine patients are ds004752's first nine."""
    if cohort_name in PAPERS:
        return f"zurich-{subject}"
    if cohort_name in SIMULATED:
        return f"simulated-{subject}"
    return f"{cohort_name}-{subject}"


def load_patient(cohort: Cohort, subject: str) -> Patient:
    return sessions.join_sessions(cohort.name, subject, cohort.sessions(subject))


def open_cohort(
    name: str | Path | Cohort, subjects: Sequence[str] | None = None, seed: int = 0, discard_raw: bool = False
) -> Cohort:
    """Find a cohort. `seed` picks the simulated patients.

    A public patient is fetched when first needed. With `discard_raw`, the signal files fetched then are not kept.
    """
    if isinstance(name, Cohort):
        chosen = tuple(manifest.choose_subjects(subjects, name.subjects))
        return replace(name, subjects=chosen, discard_raw=discard_raw or name.discard_raw)
    if name in SIMULATED:
        return simulated_cohort(subjects, export.Settings(seed, rectified=name == "rectified"))
    if name in PUBLIC:
        kind = str(name)
        chosen = tuple(manifest.choose_subjects(subjects, manifest.subjects(kind)))
        return Cohort(kind, fetch.folder(kind), chosen, storage.home(), by_name=True, discard_raw=discard_raw)
    root = Path(name).expanduser().resolve()
    if not root.is_dir():
        raise CastError(f"Unknown cohort {str(name)!r}. Choose from: {', '.join(NAMES)}, or a BIDS or NIX folder.")
    kind, known = _recognise(root)
    return Cohort(kind, root, tuple(manifest.choose_subjects(subjects, known)), storage.home())


def simulated_cohort(subjects: Sequence[str] | None, settings: export.Settings) -> Cohort:
    name = "rectified" if settings.rectified else "simulated"
    chosen = manifest.choose_subjects(subjects, export.SUBJECTS)
    return Cohort(name, export.folder(settings), tuple(chosen), storage.home(), settings)


def _recognise(root: Path) -> tuple[str, list[str]]:
    """The kind of cohort in a folder, and its subjects."""
    known = bids.subjects(root)
    if known:
        description = sidecars.read_json(next(root.glob("dataset_description.json"), None))
        if description.get("GeneratedBy") == export.GENERATED_BY:
            return "simulated", known
        accession = re.search(r"ds\d+", str(description.get("DatasetDOI")))  # OpenNeuro's number
        if accession and accession[0] in PUBLIC:
            return accession[0], known
        return "own", known
    for kind, reader in READERS.items():
        known = reader.subjects(root)
        if known:
            return kind, known
    raise CastError(f"{root} holds neither sub-* folders nor Data_Subject_*.h5 files. Give the dataset's top folder.")
