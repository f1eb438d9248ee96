"""Bring a public cohort into CAST_HOME: work out what is missing, have it downloaded, and report what failed."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from cast import progress, storage
from cast.data.download import Download
from cast.data.host import Host
from cast.data.manifest import File, files, is_intact
from cast.data.scratch import remove_abandoned
from cast.errors import CastError, listing

_MOST_FAILURES_LISTED = 20  # about a screenful


def folder(cohort: str) -> Path:
    return storage.home() / "data" / cohort


def fetch(cohort: str, subjects: Sequence[str] | None = None, sidecars_only: bool = False) -> Path:
    """Bring what is missing of a cohort into CAST_HOME, and return its folder."""
    wanted = files(cohort, subjects)
    if sidecars_only:
        wanted = [file for file in wanted if not file.is_signal]
    if not wanted:
        raise CastError(f"{cohort} has no sidecars, only signal files. Leave out --sidecars-only.")
    root = folder(cohort)
    tidy(root)
    missing = missing_from(root, wanted)
    if missing:
        check_room(cohort, root, total_size(missing))
        progress.tell(f"Fetching {len(missing)} files of {cohort}, {progress.size(total_size(missing))}, into {root}")
        download(Host(cohort), root, missing)
    return root


def tidy(root: Path) -> None:
    """Remove what a killed run left: half a download in the cohort's folder, or a patient's raw files beside it."""
    remove_abandoned(root)
    remove_abandoned(root.parent)


def missing_from(root: Path, wanted: Sequence[File]) -> list[File]:
    return [file for file in wanted if not is_intact(root / file.path, file)]


def total_size(listed: Sequence[File]) -> int:
    return sum(file.size for file in listed)


def free_space(root: Path) -> int:
    root.mkdir(parents=True, exist_ok=True)
    return shutil.disk_usage(root).free


def check_room(cohort: str, root: Path, needed: int) -> None:
    free = free_space(root)
    if needed > free:
        raise CastError(
            f"{cohort} needs {progress.size(needed)} and {root} has {progress.size(free)} free. "
            "Point CAST_HOME at a larger disk, or take fewer --subjects."
        )


def download(host: Host, root: Path, missing: list[File]) -> None:
    """Get all that can be had, and then raise if that is not all."""
    if not missing:
        return
    failures = Download(host, root, missing).run()
    if failures:
        raise CastError(
            f"{len(failures)} files of {host.cohort} failed. What is finished is kept; run this again to retry, or set "
            "CAST_MIRROR to another copy.\n  " + listing(failures, _MOST_FAILURES_LISTED, "\n  ")
        )
