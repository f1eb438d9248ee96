"""What data_manifest.yml lists: the files of each public cohort, and the checksums that they must have."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pooch
import yaml

from cast import storage
from cast.errors import check_choice

_SLOW_TO_HASH = 1_000_000  # bytes; from this size on, a passed check is worth remembering
SIGNAL_SUFFIXES = (".edf", ".h5", ".tdat", ".tidx", ".tmet")  # the last three make up a channel of a MEF3 folder
_SUBJECT = re.compile(r"(?:^|/)sub-([^/_.]+)|^(?:Data_Subject_|S0)(\d\d)")  # as in BIDS, or in GIN and eegmmidb


@dataclass(frozen=True)
class File:
    path: str  # within the cohort's folder
    size: int  # bytes
    sha256: str
    url: str

    @property
    def subject(self) -> str | None:
        """None for a file that belongs to the whole cohort."""
        match = _SUBJECT.search(self.path)
        if match is None:
            return None
        return match[1] or match[2]

    @property
    def is_signal(self) -> bool:
        return self.path.endswith(SIGNAL_SUFFIXES)


@cache
def manifest() -> dict:
    text = storage.bundled("data_manifest.yml").read_text(encoding="utf-8")
    # The loader written in C is much faster, but not every build of PyYAML has it.
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(text, loader)


def files(cohort: str, subjects: Sequence[str] | None = None) -> list[File]:
    """The files of these subjects, and those that belong to the whole cohort."""
    check_choice("cohort", cohort, manifest()["cohorts"])
    listed = [File(path, **entry) for path, entry in manifest()["files"][cohort].items()]
    known = sorted({file.subject for file in listed if file.subject})
    chosen = choose_subjects(subjects, known)
    return [file for file in listed if file.subject is None or file.subject in chosen]


def subjects(cohort: str) -> list[str]:
    return sorted({file.subject for file in files(cohort) if file.subject})


def preprocessed_size(cohort: str, n_subjects: int) -> int:
    """About how many bytes so many subjects take once they are preprocessed."""
    whole = manifest()["cohorts"][cohort].get("preprocessed_bytes", 0)
    return whole * n_subjects // len(subjects(cohort))


def choose_subjects(wanted: Sequence[str] | None, known: Sequence[str]) -> list[str]:
    """The known labels that are wanted, in their own order. `1`, `sub-01` and `S001` all mean `01`."""
    if not wanted:
        return list(known)
    chosen = {_known_label(label, known) for label in wanted}
    return [label for label in known if label in chosen]


def _known_label(label: str, known: Sequence[str]) -> str:
    alike = [other for other in known if _without_prefix(other) == _without_prefix(label)]
    if alike and label not in known:
        return alike[0]
    check_choice("subject", label, known)
    return label


def _without_prefix(label: str) -> str:
    """In lower case, without `sub-`, and without the `s` and the zeros in front of a number."""
    label = label.lower().removeprefix("sub-")
    number = re.fullmatch(r"s?0*(\d+)", label)
    return number[1] if number else label


def is_intact(path: Path, file: File) -> bool:
    """Whether `path` has the published checksum. A large file that has not been touched is hashed only once."""
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    if file.size < _SLOW_TO_HASH:
        return pooch.file_hash(path) == file.sha256
    receipt = storage.home() / "checked" / storage.digest(storage.stamp(path), file.sha256)
    if receipt.exists():
        return True
    if pooch.file_hash(path) != file.sha256:
        return False
    storage.write_text(receipt, "")
    return True
