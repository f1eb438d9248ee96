"""Download the public cohorts listed in data_manifest.yml, and never trust a file whose checksum is off."""

import os
import re
import shutil
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pooch
import requests
import yaml
from urllib3.exceptions import MaxRetryError

from cast import progress, storage
from cast.data.annex import refuse_pointer
from cast.errors import CastError, check_choice, listing

AT_ONCE, TRIES = 4, 3
TIMEOUT = (5, 30)  # seconds to connect, and of silence afterwards
pooch.get_logger().setLevel("WARNING")


@dataclass(frozen=True)
class File:
    path: str
    size: int
    sha256: str
    url: str

    @property
    def subject(self) -> str | None:
        match = re.match(r"(?:sub-|Data_Subject_|S0)(\d\d)", self.path)
        return match[1] if match else None

    @property
    def is_signal(self) -> bool:
        return self.path.endswith((".edf", ".h5"))


@cache
def manifest() -> dict:
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(storage.bundled("data_manifest.yml").read_text(encoding="utf-8"), loader)


def choose_subjects(wanted: Sequence[str] | None, known: Sequence[str]) -> list[str]:
    """The known labels that are wanted, in their own order. `1`, `sub-01` and `S001` all mean `01`."""

    def plain(label: str) -> str:
        return re.sub(r"^(sub-)?(s?0*(?=\d+$))?", "", label.lower())

    chosen = set()
    for label in wanted or known:
        match = label if label in known else next((k for k in known if plain(k) == plain(label)), label)
        check_choice("subject", match, known)
        chosen.add(match)
    return [label for label in known if label in chosen]


def files(cohort: str, subjects: Sequence[str] | None = None) -> list[File]:
    check_choice("cohort", cohort, manifest()["cohorts"])
    listed = [File(path, **facts) for path, facts in manifest()["files"][cohort].items()]
    chosen = choose_subjects(subjects, sorted({file.subject for file in listed if file.subject}))
    return [file for file in listed if file.subject in (None, *chosen)]


def is_intact(path: Path, file: File) -> bool:
    """Whether `path` has the published checksum. A large file that has not been touched is hashed only once."""
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    if file.size < 1_000_000:
        return pooch.file_hash(path) == file.sha256
    receipt = storage.home() / "checked" / storage.digest(storage.stamp(path), file.sha256)
    if not receipt.exists() and pooch.file_hash(path) == file.sha256:
        storage.write_text(receipt, "")
    return receipt.exists()


def fetch(cohort: str, subjects: Sequence[str] | None = None, sidecars_only: bool = False) -> Path:
    """Bring what is missing of a cohort into CAST_HOME, and return its folder."""
    wanted = [file for file in files(cohort, subjects) if not (sidecars_only and file.is_signal)]
    if not wanted:
        raise CastError(f"{cohort} has no sidecars, only signal files. Leave out --sidecars-only.")
    root = storage.home() / "data" / cohort
    missing = [file for file in wanted if not is_intact(root / file.path, file)]
    if not missing:
        return root
    root.mkdir(parents=True, exist_ok=True)
    total, free = sum(file.size for file in missing), shutil.disk_usage(root).free
    if total > free:
        raise CastError(
            f"{cohort} needs {progress.size(total)} and {root} has {progress.size(free)} free. "
            "Point CAST_HOME at a larger disk, or take fewer --subjects."
        )
    progress.tell(f"Fetching {len(missing)} files of {cohort}, {progress.size(total)}, into {root}")
    download = _Download(cohort, root, total)
    with download.bar, ThreadPoolExecutor(AT_ONCE) as pool:
        try:
            reasons = list(pool.map(download.get, missing))
        finally:
            download.stop.set()  # so that Ctrl-C does not wait for the queue
    if download.unreachable:
        raise CastError(
            f"Cannot reach the host of {cohort}. Check the network and run this again, or set CAST_MIRROR to a folder "
            f"or URL that holds {cohort}/. Finished files are kept."
        )
    if failures := [f"{file.path}: {reason}" for file, reason in zip(missing, reasons, strict=True) if reason]:
        raise CastError(
            f"{len(failures)} files of {cohort} failed. The others are kept; run this again to retry, or set "
            f"CAST_MIRROR to another copy.\n  " + listing(failures, 20, "\n  ")
        )
    return root


class _Download:
    """One run's shared state, and the downloader that pooch calls."""

    def __init__(self, cohort: str, root: Path, total: int) -> None:
        mirror = os.environ.get("CAST_MIRROR", "").removeprefix("file://")
        self.mirror = f"{mirror.rstrip('/')}/{cohort}" if mirror else None
        self.root, self.bar, self.stop = root, progress.bar("Downloading", total), threading.Event()
        self.unreachable = False

    def get(self, file: File) -> str | None:
        """Why the file could not be had, or None."""
        url, target = f"{self.mirror}/{file.path}" if self.mirror else file.url, self.root / file.path
        for attempt in range(1, TRIES + 1):
            if self.stop.is_set():
                return "not tried"
            try:
                pooch.retrieve(url, f"sha256:{file.sha256}", target.name, target.parent, downloader=self.transfer)
                return None
            except CastError as error:
                return str(error)
            except ValueError:
                reason = "the checksum does not match"
            except requests.HTTPError as error:
                status = getattr(error.response, "status_code", None)
                reason = f"the server answered {status}"
                if status in (403, 404):
                    break
            except OSError as error:
                reason = error.strerror or "the connection broke or stalled"
                # urllib3 wraps only the failures to connect at all in this.
                if error.args and isinstance(error.args[0], MaxRetryError) and (attempt == TRIES or not self.bar.n):
                    self.unreachable = True
                    self.stop.set()
            if "://" in url and attempt < TRIES and not self.stop.is_set():
                time.sleep(attempt / 2)
        return reason

    def transfer(self, url: str, output: str, _: object) -> None:
        if "://" not in url:
            source = Path(url).expanduser()
            refuse_pointer(source)
            if not source.is_file():
                raise CastError("CAST_MIRROR does not hold it")
            shutil.copyfile(source, output)
            self.bar.update(source.stat().st_size)
            return
        with requests.get(url, stream=True, timeout=TIMEOUT) as response, Path(output).open("wb") as file:
            response.raise_for_status()
            try:
                for chunk in response.iter_content(1 << 20):
                    if self.stop.is_set():
                        raise CastError("interrupted")
                    self.bar.update(file.write(chunk))
            except OSError:
                self.bar.update(-file.tell())
                raise
