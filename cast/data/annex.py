"""Recognise the pointers that a DataLad or git-annex clone holds until the signals are asked for."""

from pathlib import Path

from cast.errors import CastError

_LARGEST_POINTER = 1000  # bytes; a pointer is one line of text, so a larger file need not be opened


def refuse_pointer(path: Path) -> None:
    if _is_pointer(path):
        raise CastError(
            f"{path.name} is a git-annex pointer, not the data. Run `datalad get .` or `git annex get .` in that clone."
        )


def _is_pointer(path: Path) -> bool:
    """A pointer is a link that leads nowhere, or a small file that holds such a link's text."""
    if path.is_symlink() and not path.exists():
        return True
    if not path.is_file() or path.stat().st_size >= _LARGEST_POINTER:
        return False
    return b"annex/objects" in path.read_bytes()
