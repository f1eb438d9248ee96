"""The tables and JSON beside a BIDS recording."""

import json
from pathlib import Path

import numpy as np
import pandas as pd

from cast.data import tsv
from cast.data.anatomy import XYZ, region
from cast.errors import CastError, listing

_MILLIMETRES_PER_UNIT = {"m": 1000, "cm": 10, "mm": 1}
_MNI_SPACES = ("MNI", "ICBM", "IXI", "fsaverage")  # how the names of templates aligned to MNI begin
_BAD_EVENT = "bad|edge|boundary|art[ie]fact"  # how the trial_type of a stretch to leave out begins


def read_json(path: Path | None) -> dict:
    if path is None:
        return {}
    try:
        return json.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as error:
        raise CastError(f"{path} is not valid JSON ({error}). Mend it.") from error


def read_channels(path: Path) -> pd.DataFrame:
    """Indexed by name: `type` in upper case, and `bad`."""
    table = tsv.read_table(path, "name", "type")
    types = tsv.text(table, "type", path)
    is_word = types.str.fullmatch("[A-Za-z0-9_/]*")
    tsv.refuse_cells(types[~is_word], path, "Write a BIDS type such as EEG, SEEG or ECOG.")

    channels = pd.DataFrame({"name": tsv.text(table, "name", path)})
    channels["type"] = types.str.upper()
    channels["bad"] = tsv.flags(table, "status", path, yes=("bad",), no=("good",))
    return _index_by_name(channels, path)


def read_electrodes(path: Path, system: dict | None = None) -> pd.DataFrame:
    """Indexed by name: MNI millimetres and region. `system` is the coordsystem.json; other spaces give no position."""
    table = tsv.read_table(path, "name", *XYZ)
    scale = _scale_to_mni(system or {})
    label_column = "anatomicallocation" if "anatomicallocation" in table else "region"

    electrodes = pd.DataFrame({"name": tsv.text(table, "name", path)})
    for axis in XYZ:
        electrodes[axis] = tsv.numbers(table, axis, path) * scale
    electrodes["region"] = [region(label) for label in tsv.text(table, label_column, path)]
    return _index_by_name(electrodes, path)


def _scale_to_mni(system: dict) -> float:
    """The factor that gives MNI millimetres, or NaN where none does."""
    space = system.get("iEEGCoordinateSystem", "MNI")
    if not space.startswith(_MNI_SPACES):
        return np.nan
    unit = system.get("iEEGCoordinateUnits", "mm")
    return _MILLIMETRES_PER_UNIT.get(unit, np.nan)


def _index_by_name(table: pd.DataFrame, path: Path) -> pd.DataFrame:
    unnamed = table.index[table["name"] == ""]
    if len(unnamed):
        raise CastError(f"{path.name}, line {unnamed[0]}: the name is empty. Fill it in, or remove the line.")
    table = table.drop_duplicates()
    names = table["name"]
    repeated = names[names.str.upper().duplicated()]
    if len(repeated):
        raise CastError(f"{path.name} has rows that differ for {listing(repeated)}. Keep one row per channel.")
    return table.set_index("name")


def read_events(path: Path) -> pd.DataFrame:
    """`start` and `stop` in seconds, and whether each event is `bad` or a `spike`."""
    table = tsv.read_table(path, "onset", "duration")
    start = tsv.numbers(table, "onset", path)
    duration = np.nan_to_num(tsv.numbers(table, "duration", path))
    trial_types = tsv.text(table, "trialtype", path).str.lower()

    is_spike = (trial_types == "spike").to_numpy()
    is_bad = trial_types.str.match(_BAD_EVENT).to_numpy(bool)
    for column in ("artifact", "artefact"):
        is_bad = is_bad | tsv.flags(table, column, path, yes=("1", "true", "yes"), no=("0", "false", "no"))

    untimed = table.index[is_bad & np.isnan(start)]
    if len(untimed):
        raise CastError(f"{path.name}, line {untimed[0]}: an artefact has no onset. Give it one, or remove the line.")
    events = pd.DataFrame({"start": start, "stop": start + duration, "bad": is_bad, "spike": is_spike})
    return events.dropna()
