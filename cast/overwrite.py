"""The one guard before any output is written.

It never goes over an input or a file that cast did not make, and over a model, a report or a recording only if asked.
"""

from collections.abc import Iterable
from pathlib import Path

from cast.errors import CastError

RECONSTRUCTION_MARK = "Reconstructed from scalp EEG"  # every reconstruction and report carries these words
_HEAD_BYTES = 1 << 18  # our marks are all this near the start of a file
_RUN_RECORD = "the record of a run"  # it follows from the cohort and the settings, so it is replaced unasked


def _kind(path: Path) -> str | None:
    """What cast made a file as, or None if it did not."""
    if not path.is_file():
        return None
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    # A safetensors file has 8 bytes of length, and then JSON.
    if head[8:9] == b"{" and b'"format_version"' in head and b'"checksum"' in head:
        return "a model or an encoder"
    if head.startswith(b"{") and b'"cast_version"' in head:
        return _RUN_RECORD
    # An EDF header spells the mark with underscores.
    if RECONSTRUCTION_MARK.encode() in head.replace(b"_", b" "):
        return "a report" if head.startswith(b"<") else "a reconstruction"
    return None


def made_by_cast(path: Path) -> bool:
    """Whether a file is a model, an encoder, a run.json, a report or a reconstruction."""
    return _kind(path) is not None


def check_output(
    path: Path, inputs: Iterable[Path | None] = (), on_record: bool = False, overwrite: bool = False
) -> None:
    """Raise unless `path` may be written.

    Some of our files, such as tables, carry no mark. `on_record` says that a record beside it lists it as ours.
    """
    for folder in path.parents:
        if folder.is_file():
            raise CastError(f"{folder} is a file, and a folder is needed there. Give --out another path.")
    if not path.exists():
        return
    if path.is_dir():
        raise CastError(f"{path} is a folder. Give --out a file name.")
    for source in inputs:
        if source and source.exists() and path.samefile(source):
            raise CastError(f"{path} is one of the inputs. Give --out another path.")
    if on_record or path.stat().st_size == 0:
        return
    kind = _kind(path)
    if kind is None:
        raise CastError(f"{path} exists, and cast did not make it. Move it, or give --out another path.")
    if kind != _RUN_RECORD and not overwrite:
        raise CastError(f"{path} exists, and is {kind}. To replace it, add --overwrite (in Python, overwrite=True).")
