"""Bring a public cohort into CAST_HOME: work out what is missing, have it downloaded, and report what failed."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from cast import progress, storage
from cast.data.download import Download
from cast.data.manifest import files, is_intact
from cast.errors import CastError, listing

_MOST_FAILURES_LISTED = 20  # about a screenful


def fetch(cohort: str, subjects: Sequence[str] | None = None, sidecars_only: bool = False) -> Path:
    """Bring what is missing of a cohort into CAST_HOME, and return its folder."""
    wanted = files(cohort, subjects)
    if sidecars_only:
        wanted = [file for file in wanted if not file.is_signal]
    if not wanted:
        raise CastError(f"{cohort} has no sidecars, only signal files. Leave out --sidecars-only.")
    root = storage.home() / "data" / cohort
    missing = [file for file in wanted if not is_intact(root / file.path, file)]
    if not missing:
        return root

    root.mkdir(parents=True, exist_ok=True)
    needed = sum(file.size for file in missing)
    free = shutil.disk_usage(root).free
    if needed > free:
        raise CastError(
            f"{cohort} needs {progress.size(needed)} and {root} has {progress.size(free)} free. "
            "Point CAST_HOME at a larger disk, or take fewer --subjects."
        )

    progress.tell(f"Fetching {len(missing)} files of {cohort}, {progress.size(needed)}, into {root}")
    download = Download(cohort, root, missing)
    failures = download.run()
    if download.unreachable:
        raise CastError(
            f"Cannot reach the host of {cohort}. Check the network and run this again, or set CAST_MIRROR to a folder "
            f"or URL that holds {cohort}/. Finished files are kept."
        )
    if failures:
        raise CastError(
            f"{len(failures)} files of {cohort} failed. The others are kept; run this again to retry, or set "
            "CAST_MIRROR to another copy.\n  " + listing(failures, _MOST_FAILURES_LISTED, "\n  ")
        )
    return root
