"""The one guard before any output is written: never over an input, and never over a file that cast did not make."""

from collections.abc import Iterable
from pathlib import Path

from cast.errors import CastError

RECONSTRUCTION_MARK = "Reconstructed from scalp EEG"  # every reconstruction and report carries these words
_HEAD_BYTES = 1 << 18  # our marks are all this near the start of a file


def made_by_cast(path: Path) -> bool:
    """Whether a file is a model, an encoder, a run.json, a report or a reconstruction."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        head = file.read(_HEAD_BYTES)
    # An EDF header spells the mark with underscores.
    is_reconstruction = RECONSTRUCTION_MARK.encode() in head.replace(b"_", b" ")
    is_run_record = head.startswith(b"{") and b'"cast_version"' in head
    # A safetensors file has 8 bytes of length, and then JSON.
    is_model = head[8:9] == b"{" and b'"format_version"' in head and b'"checksum"' in head
    return is_reconstruction or is_run_record or is_model


def check_output(path: Path, inputs: Iterable[Path | None] = (), on_record: bool = False) -> None:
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
    is_empty = path.stat().st_size == 0
    if not (on_record or is_empty or made_by_cast(path)):
        raise CastError(f"{path} exists, and cast did not make it. Move it, or give --out another path.")
