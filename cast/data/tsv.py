"""Tab-separated tables, read as text and then a column at a time, with messages that name the line."""

import io
import re
from pathlib import Path

import numpy as np
import pandas as pd

from cast.errors import CastError, listing

_MISSING = ("", "n/a", "na", "nan")
_UNDECODABLE = "\N{REPLACEMENT CHARACTER}"  # stands for each byte that is not UTF-8
# A quote that starts a cell but does not enclose it, such as a ditto mark. pandas would read on to the next quote,
# and take the rows in between for part of that cell.
_STRAY_QUOTE = re.compile(
    r"""
    (?<![^\t\n]) "                           # a quote at the start of a cell, unless it closes at the end of one
    (?! (?:[^"\n]|"")* " (?:\t|\n|$) )       # on the same line
    (?! (?:[^"\t]|"")* " (?:\t|\n|$) )       # or before any tab, as a note of several lines does
    """,
    re.VERBOSE,
)


def read_table(path: Path, *required: str) -> pd.DataFrame:
    """Text cells without padding, indexed by line number. `Trial type` and `trial_type` both become `trialtype`."""
    return parse_table(path.read_text(encoding="utf-8-sig", errors="replace"), path, *required)


def parse_table(content: str, path: Path, *required: str) -> pd.DataFrame:
    rows = _read_rows(content, path)
    header = []
    if len(rows):
        header = [re.sub(rf"[\s_{_UNDECODABLE}-]", "", name.lower()) for name in rows.iloc[0]]
    absent = [name for name in required if header.count(name) != 1]
    if absent:
        raise CastError(
            f"{path.name} needs one column each named {listing(absent)} in its first row, between tabs. "
            "Save it as tab-separated UTF-8."
        )

    while header and not header[-1]:
        header.pop()
    table = rows.iloc[1:, : len(header)].set_axis(header, axis="columns")
    surplus = rows.iloc[1:, len(header) :]
    overlong = surplus.index[(surplus != "").any(axis="columns")]
    if len(overlong):
        raise CastError(f"{path.name}, line {overlong[0]}: more cells than the header has names. Mend that line.")
    return table.loc[:, ~table.columns.duplicated()]


def _read_rows(content: str, path: Path) -> pd.DataFrame:
    """Every row that is not empty, the header too, filled up to the longest with empty cells."""
    content = _STRAY_QUOTE.sub(' "', content)  # after a space, a quote is an ordinary character
    content = re.sub(r"[\t ]+$", "", content, flags=re.MULTILINE)  # empty cells at the end of a row
    width = 1 + max(line.count("\t") for line in content.split("\n"))
    try:
        rows = pd.read_csv(
            io.StringIO(content),
            sep="\t",
            names=range(width),
            dtype=object,
            na_filter=False,
            skip_blank_lines=False,  # they count for the line numbers
        )
    except pd.errors.ParserError as error:
        raise CastError(f"Cannot read {path.name} ({error}). Save it as tab-separated UTF-8.") from error
    rows = rows.map(str.strip).astype(object)
    rows.index += 1
    return rows[(rows != "").any(axis="columns")]


def text(table: pd.DataFrame, column: str, path: Path) -> pd.Series:
    """A column's cells, or empty ones if the table lacks it. Only here does a byte that is not UTF-8 matter."""
    if column not in table:
        return pd.Series("", table.index, dtype=object)
    cells = table[column]
    refuse_cells(cells[cells.str.contains(_UNDECODABLE)], path, "Save it as tab-separated UTF-8.")
    return cells


def words(table: pd.DataFrame, column: str, path: Path) -> pd.Series:
    """As `text`, with empty cells for n/a."""
    cells = text(table, column, path)
    return cells.mask(cells.str.lower().isin(_MISSING), "")


def numbers(table: pd.DataFrame, column: str, path: Path) -> np.ndarray:
    """(n_rows,) floats, with NaN for n/a."""
    cells = text(table, column, path)
    values = pd.to_numeric(cells, errors="coerce").to_numpy(float)
    is_missing = cells.str.lower().isin(_MISSING)
    refuse_cells(cells[~np.isfinite(values) & ~is_missing], path, "Write a number such as 1.5, or n/a.")
    return values


def flags(table: pd.DataFrame, column: str, path: Path, yes: tuple[str, ...], no: tuple[str, ...]) -> np.ndarray:
    """(n_rows,) booleans: whether a cell is one of the words in `yes`. False for n/a, and without the column."""
    words = text(table, column, path).str.lower()
    words = words.str.replace(r"\.0+$", "", regex=True)  # a column with gaps is often saved as 1.0 and 0.0
    is_known = words.isin([*yes, *no, *_MISSING])
    refuse_cells(words[~is_known], path, f"Write {yes[0]}, {no[0]} or n/a.")
    return words.isin(yes).to_numpy()


def refuse_cells(wrong: pd.Series, path: Path, remedy: str) -> None:
    """Raise for the first of a column's wrong cells, if there is any."""
    if len(wrong):
        raise CastError(f"{path.name}, line {wrong.index[0]}: {wrong.name} is {wrong.iloc[0]!r}. {remedy}")
