"""Our result tables as tab-separated files."""

from pathlib import Path

import pandas as pd

from cast import storage

MISSING = "n/a"
_FORMULA_STARTS = ("=", "+", "-", "@")
_TEXT_COLUMNS = ["subject", "contact", "region", "digest", "split", "what"]  # where "01" must not become 1


def _as_text(cell: object) -> object:
    """A spreadsheet would run a name such as `=A1` as a formula. An apostrophe keeps it text."""
    if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS):
        return f"'{cell}"
    return cell


def write_table(path: Path, table: pd.DataFrame) -> None:
    safe = table.map(_as_text)
    text = safe.to_csv(sep="\t", index=False, float_format="%.6g", na_rep=MISSING, lineterminator="\n")
    storage.write_text(path, text)


def read_table(path: Path) -> pd.DataFrame:
    text_types = dict.fromkeys(_TEXT_COLUMNS, str)
    return pd.read_csv(path, sep="\t", dtype=text_types, na_values=MISSING, keep_default_na=False)
