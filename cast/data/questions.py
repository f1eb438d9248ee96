"""Where a channel table leaves doubt: stop, and write it out for the user to correct."""

from collections import Counter
from itertools import count
from pathlib import Path

import pandas as pd

from cast import storage
from cast.data.anatomy import UNLABELLED, XYZ
from cast.data.channel_table import picks, set_type
from cast.data.channels import identity, scalp_name
from cast.data.labels import read_labels
from cast.data.neighbours import find_layout
from cast.data.proposal import UNSURE, Proposed
from cast.errors import CastError, listing
from cast.tables import table_text

_WRITTEN_COLUMNS = ["name", "type", "status", "status_description", "group", "dimension", *XYZ, "region", "doubt"]
_DUPLICATE = "are duplicate labels"
_GRID = "may be a grid or several shafts"
_REMEDIES = {
    _DUPLICATE: "give one of each its type and the others MISC",
    _GRID: "write each dimension as ROWSxCONTACTS, such as 3x8 or 1x20, or give each row of contacts its own group",
}
_TYPE_REMEDY = "write EEG, SEEG, ECOG or MISC"


def is_in_doubt(tables: list[pd.DataFrame]) -> bool:
    return any(((table["doubt"] != "") & (table["status"] == "good")).any() for table in tables)


def question(tables: list[pd.DataFrame], path: Path, subject: str | None = None) -> CastError:
    """Write the tables of one recording as one, and return the error that tells the user what to do with it."""
    table = for_user(tables)
    if subject is not None:
        table["participant_id"] = f"sub-{subject}"
    path = _write_beside_edits(path, table_text(table.mask(table == "")))

    doubtful = table[table["doubt"] != ""]
    doubts = [f"{listing(names, most=16)} {doubt}." for doubt, names in doubtful.groupby("doubt", sort=False)["name"]]
    remedies = dict.fromkeys(_REMEDIES.get(doubt, _TYPE_REMEDY) for doubt in doubtful["doubt"])
    return CastError(
        f"{' '.join(doubts)} The proposed channel table is {path}\nWhere it has a {UNSURE}, "
        f"{'; '.join(remedies)}. Then give it as --channels (in Python, channels=)."
    )


def usual_path(name: str) -> Path:
    """For a table that has no output to go beside."""
    return storage.home() / "channels" / f"{name}_channels.tsv"


def _write_beside_edits(path: Path, text: str) -> Path:
    """The user may have begun to correct an earlier table of that name."""
    for number in count(1):
        candidate = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        if not candidate.exists():
            storage.write_text(candidate, text)
        if candidate.is_file() and candidate.read_bytes() == text.encode():
            break
    return candidate


def for_user(tables: list[pd.DataFrame]) -> pd.DataFrame:
    """The tables of one recording's files as one, in the columns that `--channels` reads."""
    table = pd.concat(tables, ignore_index=True)
    table.loc[~table["in_mni"], XYZ] = float("nan")
    table["region"] = table["region"].replace(UNLABELLED, "")
    table.loc[table["status"] == "bad", "doubt"] = ""
    return table[_WRITTEN_COLUMNS]


def mark_duplicates(table: pd.DataFrame) -> None:
    """Two good channels for one electrode, or for one place on a shaft."""
    labels = read_labels(list(table["label"]))
    scalp = {pick: scalp_name(labels[pick].name) for pick in picks(table, "scalp")}
    # Contacts without a number are told apart by their order in a group.
    placed = [pick for pick in picks(table, "contact") if labels[pick].place or not table.at[pick, "group"]]
    contacts = {pick: f"{table.at[pick, 'group']} {identity(labels[pick].name)}" for pick in placed}
    for keys in (scalp, contacts):
        counts = Counter(keys.values())
        repeated = [pick for pick, key in keys.items() if counts[key] > 1]
        set_type(table, repeated, Proposed(UNSURE, _DUPLICATE))


def mark_grids(table: pd.DataFrame) -> None:
    unclear = find_layout(table).unclear
    table.loc[unclear, "dimension"] = UNSURE
    table.loc[unclear, "doubt"] = _GRID
