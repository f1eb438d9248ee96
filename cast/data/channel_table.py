"""The channel table, which says what each channel of a file is. Its columns are those of BIDS.

It has a row per channel, in the order of the file, so a row's index is the channel's *pick*.

    name                 as MNE has it, so no two are the same
    label                as the file has it
    type                 EEG for the scalp; SEEG, ECOG or DBS for a contact; anything else is neither
    status               good or bad, with the reason in status_description
    group, dimension     the shaft, strip or grid, and its rows × contacts in a row. By default the label's stem
    x, y, z, region      a position in any space. Only those with `in_mni` are reported
    doubt                why a cell holds a question mark
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pandas as pd

from cast.data import tsv
from cast.data.anatomy import XYZ
from cast.data.channels import identity
from cast.data.labels import read_labels
from cast.data.positions import read_places, to_mni
from cast.data.proposal import UNSURE, Proposed
from cast.data.signals import Signals
from cast.errors import CastError, listing

ROLE_BY_TYPE = {"EEG": "scalp", "SEEG": "contact", "ECOG": "contact", "DBS": "contact"}
_OTHER_TYPES = [
    *["MISC", "OTHER", "REF", "TRIG", "ADC", "DAC", "SYSCLOCK", "AUDIO", "PD"],
    *["ECG", "EKG", "EMG", "EOG", "HEOG", "VEOG", "EYEGAZE", "PUPIL", "GSR", "PPG", "RESP", "TEMP", "ACCEL", "GYRO"],
]
TEXT_COLUMNS = ["type", "status_description", "group", "dimension", "region", "doubt"]
GivenTable: TypeAlias = Path | str | pd.DataFrame


def blank(signals: Signals) -> pd.DataFrame:
    """A table that knows only the names, and which channels the file marks as bad."""
    table = pd.DataFrame({"name": signals.raw.ch_names, "label": signals.labels, "status": "good", "in_mni": False})
    table[TEXT_COLUMNS] = ""
    table[XYZ] = np.nan
    mark_bad(table, sorted(signals.bad_picks), "marked bad")
    return table


def roles(table: pd.DataFrame) -> pd.Series:
    """For each row: scalp, contact or neither."""
    return table["type"].map(ROLE_BY_TYPE).fillna("neither")


def picks(table: pd.DataFrame, role: str) -> list[int]:
    """The good channels of one role."""
    return list(table.index[(roles(table) == role) & (table["status"] == "good")])


def set_type(table: pd.DataFrame, rows: Sequence[int] | pd.Series, proposed: Proposed) -> None:
    table.loc[rows, "type"] = proposed.type
    table.loc[rows, "doubt"] = proposed.doubt


def mark_bad(table: pd.DataFrame, bad_picks: Sequence[int], why: str) -> None:
    table.loc[list(bad_picks), "status"] = "bad"
    table.loc[list(bad_picks), "status_description"] = why


def read_rows(source: GivenTable) -> pd.DataFrame:
    """The rows of a channels.tsv, or of a user's table, which may have the columns of electrodes.tsv too."""
    if isinstance(source, pd.DataFrame):
        path = Path("The channel table")
        cells = tsv.parse_table(source.to_csv(sep="\t", index=source.index.name == "name"), path, "name", "type")
    elif isinstance(source, Path | str) and Path(source).is_file():
        path = Path(source)
        cells = tsv.read_table(path, "name", "type")
    else:
        raise CastError(f"There is no channel table at {source}. Give the path of a .tsv file.")

    rows = read_places(cells, path)
    rows["name"] = rows["name"].str.replace(r"^'(?=[=+@-])", "", regex=True)  # which kept it text in a spreadsheet
    types = tsv.words(cells, "type", path)
    tsv.refuse_cells(types[~types.str.fullmatch(r"[A-Za-z0-9_/]*|\?")], path, "Write a BIDS type such as EEG or SEEG.")
    rows["type"] = types.str.upper()
    rows["status"] = np.where(tsv.flags(cells, "status", path, yes=("bad",), no=("good",)), "bad", "")
    rows.loc[tsv.flags(cells, "status", path, yes=("good",), no=("bad",)), "status"] = "good"
    rows["subject"] = tsv.words(cells, "participantid", path).str.replace(r"(?i)^sub-", "", regex=True)
    rows.attrs["has_positions"] = bool(rows["x"].notna().any())
    rows[XYZ] = to_mni(rows[XYZ], "mm")
    rows.attrs["source"] = path.name
    return rows


def read_users_rows(source: GivenTable) -> pd.DataFrame:
    """As `read_rows`. But in a table that a user wrote, an unknown type is a slip that would lose a channel."""
    rows = read_rows(source)
    is_known = rows["type"].isin([*ROLE_BY_TYPE, *_OTHER_TYPES, UNSURE, ""])
    tsv.refuse_cells(rows["type"][~is_known], Path(rows.attrs["source"]), "Write EEG, SEEG, ECOG, DBS or MISC.")
    return rows


def apply_rows(table: pd.DataFrame, rows: pd.DataFrame, wanted: str) -> list[int]:
    """Copy what `rows` say into `table`, and return the lines of those that name a channel.

    One table may describe two files that each have a C3. `wanted` is the role that this file is there for.
    """
    matched = match_rows(table, rows, wanted)
    lines = list(matched.values())
    given = rows.loc[lines].set_axis(list(matched))
    table.loc[given.index, "type"] = given["type"]
    table.loc[given.index, "doubt"] = np.where(given["type"] == UNSURE, "still have a question mark for a type", "")
    table.loc[given.index[given["status"] == "good"], ["status", "status_description"]] = ["good", ""]
    mark_bad(table, list(given.index[given["status"] == "bad"]), "marked bad")
    for column in ("group", "dimension", "region"):
        filled = given[given[column] != ""]
        table.loc[filled.index, column] = filled[column]
    located = given.dropna(subset=XYZ)
    table.loc[located.index, XYZ] = located[XYZ]
    table.loc[located.index, "in_mni"] = True
    return lines


def match_rows(table: pd.DataFrame, rows: pd.DataFrame, wanted: str) -> dict[int, int]:
    """For each pick that `rows` name, the line. Exact names are matched first, and then other spellings."""
    without_reference = pd.Series([label.name for label in read_labels(list(table["label"]))])
    spellings: list[tuple[pd.Series, Callable[[str], str]]] = [
        (table["name"], str.upper),
        (table["label"], str.upper),
        (without_reference, identity),
    ]
    matched: dict[int, int] = {}
    for names, key_of in spellings:
        picks_by_key = _by_key(names.drop(list(matched)), key_of)
        lines_by_key = _by_key(rows["name"], key_of)
        taken_names = {rows.at[line, "name"].upper() for line in matched.values()}
        for key, same_picks in picks_by_key.items():
            lines = [line for line in lines_by_key.get(key, []) if rows.at[line, "name"].upper() not in taken_names]
            if lines:
                matched |= _pair_off(same_picks, lines, rows, wanted)
    return matched


def _by_key(names: pd.Series, key_of: Callable[[str], str]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for index, name in zip(names.index, names, strict=True):
        groups[key_of(name)].append(index)
    return groups


def _pair_off(same_picks: list[int], lines: list[int], rows: pd.DataFrame, wanted: str) -> dict[int, int]:
    """Channels and rows that all have one name."""
    if len(lines) == len(same_picks):
        return dict(zip(same_picks, lines, strict=True))
    same = rows.loc[lines]
    same_roles = roles(same)
    if wanted in set(same_roles):
        same = same[same_roles == wanted]
    is_used = (roles(same) != "neither") & (same["status"] != "bad")
    differ = len(same.drop(columns=["name", "subject"]).drop_duplicates()) > 1
    source = rows.attrs["source"]
    if is_used.any() and differ:
        raise CastError(f"{source} has rows that differ for {same['name'].iloc[0]}. Keep one row per channel.")
    if is_used.any() and len(same_picks) > 1:
        raise CastError(
            f"{source} lists {same['name'].iloc[0]}, and the recording has {len(same_picks)} channels of that name. "
            "Give each a row, in the order of the file, or mark it bad."
        )
    return dict.fromkeys(same_picks, same.index[0])


def refuse_unmatched(rows: pd.DataFrame, lines: Sequence[int], file_name: str) -> None:
    """A misspelt name would lose its channel."""
    unmatched = unmatched_names(rows, lines)
    if unmatched:
        raise CastError(
            f"{rows.attrs['source']} lists {listing(unmatched)}, and {file_name} has no channel of that name. "
            "Make the names agree, or mark it bad."
        )


def unmatched_names(rows: pd.DataFrame, lines: Sequence[int]) -> list[str]:
    """The scalp channels and contacts that `rows` call good, and that no file has."""
    found = rows["name"].str.upper().isin(rows.loc[list(lines), "name"].str.upper())
    is_used = (roles(rows) != "neither") & (rows["status"] != "bad")
    return list(rows["name"][is_used & ~found])
