"""The preprocessed sessions of a public patient, and the record that they came from files with the right checksums.

Both are named after the manifest's checksums, and not after a path or a file's time. So they outlive the raw files,
and still count when CAST_HOME has been archived and restored elsewhere.
"""

import threading
from functools import cache
from pathlib import Path
from types import ModuleType

import pandas as pd

from cast import storage
from cast.code_digest import code_digest
from cast.data import manifest, sessions
from cast.data.patient import Source
from cast.errors import CastError


def reading_key(reader: ModuleType, given: pd.DataFrame | None) -> tuple[str, str]:
    """What decides a preprocessed session besides its files: the code, and the user's channel table."""
    given_text = "" if given is None else given.to_csv()
    return code_digest(reader.__name__, sessions.__name__), given_text


def is_stored(session: Path) -> bool:
    return session.exists() and _is_whole(storage.stamp(session))


@cache  # a file is checked once for as long as it stays untouched
def _is_whole(stamp: tuple[str, int, int, int]) -> bool:
    return storage.is_whole(Path(stamp[0]), "session")


class PublicPatient:
    def __init__(self, cohort: str, subject: str, home: Path, reader: ModuleType, given: pd.DataFrame | None) -> None:
        self.subject = subject
        self.files = manifest.files(cohort, [subject])
        self._reader = reader
        self._given = given
        checksums = sorted((file.path, file.sha256) for file in self.files)
        key = storage.digest(subject, checksums, *reading_key(reader, given))
        self._record = home / "sessions" / f"{key}.safetensors"

    def was_verified(self) -> bool:
        """Whether this patient has been preprocessed, which happens only after every checksum has matched."""
        return storage.is_whole(self._record, "record")

    def is_ready(self) -> bool:
        return self.was_verified() and all(map(is_stored, self.sessions()))

    def sessions(self) -> list[Path]:
        _, record = storage.load(self._record, "record")
        return [self._session(number) for number in range(record["sessions"])]

    def preprocess(self, root: Path, stop: threading.Event) -> None:
        """Make the missing sessions. `root` must hold all of `files`, verified."""
        sources = self._reader.sources(root, self.subject, self._given)
        self._refuse_unlisted(root, sources)
        for number, source in enumerate(sources):
            if stop.is_set():
                return
            if not is_stored(self._session(number)):
                sessions.save_session(self._session(number), source.read())
        storage.save(self._record, "record", {}, {"sessions": len(sources)})

    def _session(self, number: int) -> Path:
        return self._record.with_stem(f"{self._record.stem}-{number}")

    def _refuse_unlisted(self, root: Path, sources: list[Source]) -> None:
        """A file that someone added would shape sessions that then pass for the published ones."""
        listed = {root / file.path for file in self.files}
        for source in sources:
            for path in source.files:
                is_hidden = path.name.startswith(".")
                if path.is_file() and not is_hidden and path not in listed:
                    raise CastError(f"{path} is not a published file. Move it, or give {root} as the cohort.")
