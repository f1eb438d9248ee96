"""Scratch folders in a cache that several runs may share. One that a killed run left behind is removed by the next.

A run holds the lock beside its folder while it needs the folder. The system frees the locks of a run that dies.
"""

import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock

_PREFIX = ".cast-scratch-"
_RANDOM_BYTES = 6  # no two runs draw the same, and paths stay short


@contextmanager
def scratch_folder(parent: Path) -> Iterator[Path]:
    """A new folder in `parent`, removed afterwards. Unlike tempfile's, it follows the umask."""
    parent.mkdir(parents=True, exist_ok=True)
    folder = parent / f"{_PREFIX}{secrets.token_hex(_RANDOM_BYTES)}"
    lock = _lock_of(folder)
    with suppress(NotImplementedError):  # some cluster file systems have no locks; nothing is swept there
        lock.acquire()
    try:
        folder.mkdir()
        yield folder
    finally:
        _remove(folder, lock)


def remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(f"{_PREFIX}{'[0-9a-f]' * 2 * _RANDOM_BYTES}"):
        lock = _lock_of(folder)
        with suppress(OSError, NotImplementedError):  # it is in use, or is another user's
            lock.acquire(blocking=False)
            _remove(folder, lock)


def _lock_of(folder: Path) -> FileLock:
    return FileLock(f"{folder}.lock", thread_local=False)  # one thread may fill a folder and another remove it


def _remove(folder: Path, lock: FileLock) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    lock.release()
    with suppress(OSError):
        Path(lock.lock_file).unlink()
