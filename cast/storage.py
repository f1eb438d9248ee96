"""Where things are kept, under which key, and how they are written without ever being half there."""

import hashlib
import json
import os
import signal
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import numpy as np
from platformdirs import user_cache_dir
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from cast.errors import CastError

FORMAT = 3  # of every file that we write. CHANGELOG.md says how the formats differ
PACKAGE = Path(__file__).parent
DIGEST_LENGTH = 24  # hexadecimal digits
Arrays = dict[str, np.ndarray]

_OWNER_ONLY = 0o600
_TERMINATING = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]  # Windows has only one
_KILLED_STATUS = 128  # plus the signal's number, as shells report it


def home() -> Path:
    return Path(os.environ.get("CAST_HOME") or user_cache_dir("cast")).expanduser().resolve()


def bundled(name: str) -> Path:
    """The book, the notebooks or the manifest: inside the wheel, or beside the package in a checkout."""
    in_wheel = PACKAGE / "bundled"
    if in_wheel.is_dir():
        return in_wheel / name
    return PACKAGE.parent / name


def digest(*parts: object) -> str:
    """A short key for arrays and for anything whose repr is stable."""
    total = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            total.update(np.ascontiguousarray(part).data)
        else:
            total.update(repr(part).encode())
    return total.hexdigest()[:DIGEST_LENGTH]


def stamp(path: Path) -> tuple[str, int, int, int]:
    """Changes whenever a file does. The ctime catches an edit that puts the mtime back."""
    stat = path.stat()
    return str(path.resolve()), stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns


@contextmanager
def tidy_when_terminated() -> Iterator[None]:
    """Within this, SIGTERM and a closed terminal end Python as Ctrl-C does, so that scratch files are removed."""

    def leave(number: int, frame: object) -> None:
        raise SystemExit(_KILLED_STATUS + number)

    numbers = []
    if threading.current_thread() is threading.main_thread():  # no other may set a handler
        numbers = [number for number in _TERMINATING if signal.getsignal(number) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


@contextmanager
def atomic(path: Path, private: bool = False) -> Iterator[Path]:
    """Yield a scratch path to write to. It takes the place of `path` only if the block succeeds.

    A `private` file is for its owner alone. Any other follows the umask, as a cache may be shared.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with tidy_when_terminated(), tempfile.TemporaryDirectory(dir=path.parent, prefix=".cast-") as folder:
            scratch = Path(folder) / path.name
            mode = _OWNER_ONLY if private else _mode_of_new_file(scratch)
            yield scratch
            # A long FIF recording comes in parts. The file that points to the others lands last.
            other_parts = [part for part in Path(folder).iterdir() if part != scratch]
            for part in [*other_parts, scratch]:
                with suppress(PermissionError):  # some network and USB drives have no modes
                    part.chmod(mode)
                part.replace(path.parent / part.name)
    except (OSError, SafetensorError) as error:
        reason = getattr(error, "strerror", None) or error
        raise CastError(
            f"Cannot write {path}: {reason}. Check the free space, and that you may write there."
        ) from error


def _mode_of_new_file(free_path: Path) -> int:
    """Python can read the umask only by changing it, which another thread would feel."""
    free_path.touch()
    mode = free_path.stat().st_mode
    free_path.unlink()
    return mode


def write_text(path: Path, text: str, private: bool = False) -> None:
    with atomic(path, private) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def _checksum(arrays: Arrays, metadata_text: str) -> str:
    parts: list[object] = [metadata_text]
    for name in sorted(arrays):
        parts += [name, arrays[name]]
    return digest(*parts)


def save(path: Path, kind: str, arrays: Arrays, metadata: dict[str, Any], private: bool = False) -> None:
    """Write arrays and JSON metadata as one safetensors file that says what it is."""
    arrays = {name: np.ascontiguousarray(array) for name, array in arrays.items()}
    text = json.dumps(metadata)
    header = {"format_version": str(FORMAT), "kind": kind, "facts": text, "checksum": _checksum(arrays, text)}
    with atomic(path, private) as scratch:
        save_file(arrays, scratch, header)


def check_format(path: Path, number: int) -> None:
    if number > FORMAT:
        raise CastError(f"{path.name} has the newer format {number}; this release reads {FORMAT}. Upgrade cast-ieeg.")


def load(path: Path, kind: str, with_arrays: bool = True) -> tuple[Arrays, dict[str, Any]]:
    """Read what `save` wrote, in this or an earlier format, and refuse anything else."""
    if not path.is_file():
        raise CastError(f"There is no {kind} file at {path}. Check the path.")
    damaged = CastError(f"{path} is damaged, or is not a cast {kind} file. Copy it again, or remove it and remake it.")
    try:
        with safe_open(path, "numpy") as file:
            header = file.metadata() or {}
            if not header.get("format_version", "").isdigit():
                raise damaged
            check_format(path, int(header["format_version"]))
            if header["kind"] != kind:
                raise CastError(f"{path.name} is a cast {header['kind']} file. Give a {kind} file here.")
            arrays = file.get_tensors() if with_arrays else {}
        if with_arrays and _checksum(arrays, header["facts"]) != header["checksum"]:
            raise damaged
        return arrays, json.loads(header["facts"])
    except (SafetensorError, KeyError, json.JSONDecodeError) as error:
        raise damaged from error


def is_whole(path: Path, kind: str) -> bool:
    """Whether a cached file is there and undamaged. One that is not is simply made again."""
    try:
        load(path, kind)
    except CastError:
        return False
    return True


def prefixed(prefix: str, arrays: Arrays) -> Arrays:
    return {f"{prefix}.{name}": array for name, array in arrays.items()}


def under(prefix: str, arrays: Arrays) -> Arrays:
    """The inverse of `prefixed`."""
    start = f"{prefix}."
    return {name.removeprefix(start): array for name, array in arrays.items() if name.startswith(start)}
