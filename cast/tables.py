"""Our result tables as tab-separated files."""

import hashlib
from collections.abc import Iterable
from pathlib import Path

import pandas as pd

from cast import storage
from cast.errors import CastError

MISSING = "n/a"
_FORMULA_STARTS = ("=", "+", "-", "@")
_TEXT_COLUMNS = ["subject", "contact", "region", "digest", "split", "what"]  # where "01" must not become 1


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as `=A1` as a formula. An apostrophe keeps it text."""
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell


def table_text(table: pd.DataFrame) -> str:
    safe = table.map(_as_text)
    return safe.to_csv(sep="\t", index=False, float_format="%.6g", na_rep=MISSING, lineterminator="\n")


def write_table(path: Path, table: pd.DataFrame) -> None:
    storage.write_text(path, table_text(table))


def read_table(path: Path) -> pd.DataFrame:
    text_types = dict.fromkeys(_TEXT_COLUMNS, str)
    return pd.read_csv(path, sep="\t", dtype=text_types, na_values=MISSING, keep_default_na=False)


def checksums(paths: Iterable[Path]) -> dict[str, str]:
    """By file name, for the JSON record that lies beside these tables."""
    return {path.name: _checksum(path) for path in sorted(paths)}


def _checksum(path: Path) -> str:
    text = path.read_bytes().replace(b"\r\n", b"\n")  # git may change the line ends on Windows
    return hashlib.sha256(text).hexdigest()


def check_unchanged(folder: Path, record: dict, paths: Iterable[Path]) -> None:
    """Raise unless `paths` are just the tables that the folder's record lists. Older records list none, and pass."""
    if "checksums" not in record:
        return
    listed = record["checksums"] if isinstance(record["checksums"], dict) else {}
    found = checksums(paths)
    for name in sorted(listed | found):
        if name not in listed:
            raise CastError(f"{folder / name} is not among the tables that cast wrote there. Move it elsewhere.")
        if listed[name] != found.get(name):
            fault = "was changed after cast wrote it" if name in found else "is missing"
            raise CastError(f"{folder / name} {fault}. Copy it again, or repeat the command that made it.")
