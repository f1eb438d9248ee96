"""The tables and JSON beside a BIDS recording."""

import csv
import json
import re
from pathlib import Path

import numpy as np
import pandas as pd

from cast.data.anatomy import XYZ, region
from cast.errors import CastError, listing

_MISSING = ("", "n/a", "na", "nan")
_LABEL_COLUMNS = ("anatomicallocation", "region")


def read_json(path: Path | None) -> dict:
    try:
        return json.loads(path.read_text(encoding="utf-8-sig")) if path else {}
    except ValueError as error:
        raise CastError(f"{path} is not valid JSON ({error}). Mend it.") from error


def read_table(path: Path, *required: str) -> pd.DataFrame:
    """Text cells without padding, indexed by line number. `Trial type` and `trial_type` both become `trialtype`."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = [[cell.strip() for cell in row] for row in csv.reader(file, delimiter="\t", strict=True)]
    except (UnicodeError, csv.Error) as error:
        raise CastError(f"Cannot read {path.name} ({error}). Save it as tab-separated UTF-8.") from error
    rows = {number: row for number, row in enumerate(lines, 1) if any(row)}
    header = [re.sub(r"[\s_-]", "", name.lower()) for name in rows.pop(min(rows))] if rows else []
    if absent := [name for name in required if header.count(name) != 1]:
        raise CastError(f"{path.name} needs one column each named {listing(absent)} in its first row, between tabs.")
    width = max(i for i, name in enumerate(header, 1) if name)
    for number, row in rows.items():
        if any(row[width:]):
            raise CastError(f"{path.name}, line {number}: more cells than the header has names. Mend that line.")
    table = pd.DataFrame([(row + [""] * width)[:width] for row in rows.values()], list(rows), header[:width], object)
    return table.loc[:, ~table.columns.duplicated()]


def _numbers(table: pd.DataFrame, column: str, path: Path) -> np.ndarray:
    values = pd.to_numeric(table[column], errors="coerce").to_numpy(float)
    for line, text in table[column][~np.isfinite(values)].items():
        if text.lower() not in _MISSING:
            raise CastError(f"{path.name}, line {line}: {column} is {text!r}. Write a number such as 1.5, or n/a.")
    return values


def _flags(table: pd.DataFrame, column: str, path: Path, yes: tuple[str, ...], no: tuple[str, ...]) -> np.ndarray:
    words = table.get(column, pd.Series("", table.index, object)).str.lower().str.replace(r"\.0+$", "", regex=True)
    for line, word in words[~words.isin([*yes, *no, *_MISSING])].items():
        raise CastError(f"{path.name}, line {line}: {column} is {word!r}. Write {yes[0]}, {no[0]} or n/a.")
    return words.isin(yes).to_numpy()


def _by_name(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    for line in table.index[table["name"] == ""]:
        raise CastError(f"{path.name}, line {line}: the name is empty. Fill it in, or remove the line.")
    table = table.drop_duplicates()
    if twice := list(table["name"][table["name"].str.upper().duplicated()]):
        raise CastError(f"{path.name} has rows that differ for {listing(twice)}. Keep one row per channel.")
    return table.set_index("name")


def read_channels(path: Path) -> pd.DataFrame:
    """Indexed by name: `type` in upper case, and `bad`."""
    table = read_table(path, "name", "type")
    for line, kind in table["type"][~table["type"].str.fullmatch("[A-Za-z0-9_/]*")].items():
        raise CastError(f"{path.name}, line {line}: type is {kind!r}. Write a BIDS type such as EEG, SEEG or ECOG.")
    bad = _flags(table, "status", path, ("bad",), ("good",))
    return _by_name(pd.DataFrame({"name": table["name"], "type": table["type"].str.upper(), "bad": bad}), path)


def read_electrodes(path: Path, system: dict | None = None) -> pd.DataFrame:
    """Indexed by name: MNI millimetres and region. `system` is the coordsystem.json; other spaces give no position."""
    table, system = read_table(path, "name", *XYZ), system or {}
    scale = {"m": 1000, "cm": 10, "mm": 1}.get(system.get("iEEGCoordinateUnits", "mm"), np.nan)
    if not system.get("iEEGCoordinateSystem", "MNI").startswith(("MNI", "ICBM", "IXI", "fsaverage")):
        scale = np.nan
    labels = next((table[name] for name in _LABEL_COLUMNS if name in table), [""] * len(table))
    columns = {axis: _numbers(table, axis, path) * scale for axis in XYZ}
    return _by_name(pd.DataFrame({"name": table["name"], **columns, "region": list(map(region, labels))}), path)


def read_events(path: Path) -> pd.DataFrame:
    """`start` and `stop` in seconds, and whether each event is `bad` or a `spike`."""
    table = read_table(path, "onset", "duration")
    start, duration = _numbers(table, "onset", path), np.nan_to_num(_numbers(table, "duration", path))
    kind = table.get("trialtype", pd.Series("", table.index, object)).str.lower()
    bad = kind.str.match("bad|edge|boundary|art[ie]fact").to_numpy(bool)
    for column in ("artifact", "artefact"):
        bad = bad | _flags(table, column, path, ("1", "true", "yes"), ("0", "false", "no"))
    for line in table.index[bad & np.isnan(start)]:
        raise CastError(f"{path.name}, line {line}: an artefact has no onset. Give it one, or remove the line.")
    events = pd.DataFrame({"start": start, "stop": start + duration, "bad": bad, "spike": (kind == "spike").to_numpy()})
    return events.dropna()
