"""What a BIDS folder says of a recording: its channels, their positions, its events and its start."""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pandas as pd

from cast.data import marks, positions, tsv
from cast.data.anatomy import UNLABELLED, XYZ, pair_region
from cast.data.bids_layout import folders_down_to, inherited, space_of
from cast.data.channel_table import roles
from cast.data.channels import identity
from cast.data.labels import read_labels
from cast.errors import CastError, listing


def read_json(path: Path | None) -> dict:
    if path is None:
        return {}
    try:
        return json.loads(path.read_text(encoding="utf-8-sig", errors="replace"))
    except ValueError as error:
        raise CastError(f"{path} is not valid JSON ({error}). Mend it.") from error


def read_metadata(root: Path, signal: Path) -> dict:
    """A recording's JSON sidecars, merged."""
    datatype = signal.stem.split("_")[-1]  # eeg or ieeg
    metadata = {}
    for path in inherited(root, signal, f"{datatype}.json"):
        metadata.update(read_json(path))
    return metadata


def read_events(path: Path) -> pd.DataFrame:
    """`start` and `stop` in seconds, `trial_type` in lower case, whether it is `bad`, and on which `channels`."""
    table = tsv.read_table(path, "onset", "duration")
    start = tsv.numbers(table, "onset", path)
    duration = np.nan_to_num(tsv.numbers(table, "duration", path))
    # A note may be in any encoding. The words that matter here are ASCII.
    trial_types = table.get("trialtype", table.get("eventtype", pd.Series("", table.index))).str.lower()

    is_bad = trial_types.map(marks.is_unusable).to_numpy(bool)
    for column in ("artifact", "artefact"):
        is_bad = is_bad | tsv.flags(table, column, path, yes=("1", "true", "yes"), no=("0", "false", "no"))
    untimed = table.index[is_bad & np.isnan(start)]
    if len(untimed):
        raise CastError(f"{path.name}, line {untimed[0]}: an artefact has no onset. Give it one, or remove the line.")

    events = pd.DataFrame({"start": start, "stop": start + duration, "trial_type": trial_types, "bad": is_bad})
    events["channels"] = [_channel_names(cell) for cell in tsv.words(table, "channel", path)]
    return events.dropna()


def _channel_names(cell: str) -> tuple[str, ...]:
    names = [name.strip(' "[]') for name in re.split("[,;|]", cell)]
    return tuple(name for name in names if name and name.lower() != "all")


def listed_start(root: Path, signal: Path) -> float | None:
    """The recording's acq_time in scans.tsv, as a POSIX timestamp. Headers are often anonymised, and this is not."""
    for folder in folders_down_to(root, signal):
        for path in folder.glob("sub-*_scans.tsv"):
            table = tsv.read_table(path, "filename")
            names = tsv.text(table, "filename", path).str.replace(r".*[/\\]", "", regex=True)
            times = tsv.words(table, "acqtime", path)
            times = times[(names.str.lower() == signal.name.lower()) & times.str.contains(":")]
            if len(times):
                time = pd.to_datetime(times, format="ISO8601", utc=True, errors="coerce")
                tsv.refuse_cells(times[time.isna()], path, "Write a time such as 2020-01-31T09:00:00, or n/a.")
                return time.iloc[0].timestamp()
    return None


def add_electrodes(table: pd.DataFrame, root: Path, signal: Path) -> bool:
    """Fill the empty cells of a channel table's contacts from electrodes.tsv. Returns whether that has positions."""
    spaces = {path: _space(root, signal, path) for path in inherited(root, signal, "electrodes.tsv")}
    if not spaces:
        return False
    # The nearest table comes last. Of several, one in MNI space is the best.
    path = sorted(spaces, key=lambda path: positions.is_mni(spaces[path][0]))[-1]
    space, unit = spaces[path]
    electrodes = read_electrodes(path)
    in_mni = positions.to_mni(electrodes[XYZ], unit)
    is_mni = positions.is_mni(space) and in_mni.notna().any(axis=None)
    if is_mni:
        electrodes[XYZ] = in_mni

    found = _of_contacts(table, electrodes)
    for column in ("region", "group", "dimension"):
        empty = found.index[table.loc[found.index, column] == ""]
        table.loc[empty, column] = found.loc[empty, column]
    if is_mni or not table["in_mni"].any():  # two spaces must never mix
        empty = found.index[table.loc[found.index, "x"].isna() & found["x"].notna()]
        table.loc[empty, XYZ] = found.loc[empty, XYZ].astype(float)
        table.loc[empty, "in_mni"] = is_mni
    return bool(electrodes["x"].notna().any())


def read_electrodes(path: Path) -> pd.DataFrame:
    """Indexed by name: x, y, z as written, region, group and dimension."""
    electrodes = positions.read_places(tsv.read_table(path, "name", *XYZ), path).drop_duplicates()
    repeated = electrodes["name"][electrodes["name"].str.upper().duplicated()]
    if len(repeated):
        raise CastError(f"{path.name} has rows that differ for {listing(repeated)}. Keep one row per channel.")
    return electrodes.set_index("name")


def _space(root: Path, signal: Path, electrodes: Path) -> tuple[str, str]:
    """The space and the unit of an electrodes.tsv. Where nothing states them, MNI millimetres are assumed."""
    named_space = space_of(electrodes)
    systems = [path for path in inherited(root, signal, "coordsystem.json") if space_of(path) in (named_space, "")]
    system = read_json(max(systems, key=lambda path: space_of(path) == named_space, default=None))
    space = system.get("iEEGCoordinateSystem") or system.get("EEGCoordinateSystem") or named_space or "MNI"
    unit = system.get("iEEGCoordinateUnits") or system.get("EEGCoordinateUnits") or "mm"
    return named_space if positions.is_mni(named_space) else str(space), str(unit)


def _of_contacts(table: pd.DataFrame, electrodes: pd.DataFrame) -> pd.DataFrame:
    """By pick, the row of `electrodes` for each contact that has one. A pair lies between its ends."""
    by_name = {name.upper(): row for name, row in electrodes.to_dict("index").items()}
    counts = Counter(map(identity, by_name))
    by_identity = {identity(name): row for name, row in by_name.items() if counts[identity(name)] == 1}

    labels = read_labels(list(table["label"]))
    found = {}
    for pick in table.index[roles(table) == "contact"]:
        label = labels[pick]
        row = by_name.get(table.at[pick, "name"].upper()) or by_identity.get(identity(label.name))
        ends = [by_identity.get(identity(end)) for end in label.ends]
        if row:
            found[pick] = row
        elif ends and ends[0] and ends[1]:
            found[pick] = _between(ends[0], ends[1])
    return pd.DataFrame.from_dict(found, orient="index", columns=electrodes.columns)


def _between(first: dict, second: dict) -> dict:
    middle = {axis: (first[axis] + second[axis]) / 2 for axis in XYZ}
    return first | middle | {"region": pair_region(first["region"] or UNLABELLED, second["region"] or UNLABELLED)}
