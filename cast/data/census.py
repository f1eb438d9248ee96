"""Rebuild the paper's contact counts from the public sidecars of ds004752."""

import os
from pathlib import Path

import pandas as pd

from cast.data import fetch, manifest, sidecars, tsv
from cast.data.anatomy import depth_class

_TABLES = ("electrodes.tsv", "participants.tsv")
_MESIAL_CONTACT = r"m(AH|PH|A)[LR]\d"  # on a shaft aimed at the anterior or posterior hippocampus, or the amygdala


def find_sidecars(*folders: Path) -> Path | None:
    """A folder with every patient's intact tables, if one is at hand. It downloads nothing."""
    needed = [file for file in manifest.files("ds004752") if file.path.endswith(_TABLES)]
    roots = [*folders, fetch.folder("ds004752")]
    mirror = os.environ.get("CAST_MIRROR")
    if mirror:
        roots.append(Path(mirror) / "ds004752")
    for root in roots:
        if all(manifest.is_intact(root / file.path, file) for file in needed):
            return root
    return None


def census(root: Path) -> pd.Series:
    contacts = _all_contacts(root)
    without_10 = contacts[contacts.subject != "sub-10"]
    gin = contacts[contacts.in_gin]
    mesial = gin[gin.index.str.fullmatch(_MESIAL_CONTACT)]
    n_deep = (without_10.depth == "deep").sum()
    counts = {
        "ds004752, all contacts": len(contacts),
        "of these, in sub-10": len(contacts) - len(without_10),
        "of these, in the patients who are also in GIN": len(gin),
        "GIN + ds004752 without sub-10": len(gin) + len(without_10),
        "cortical label, ds004752 without sub-10": (without_10.depth == "cortical").sum(),
        "deep label, ds004752 without sub-10": n_deep,
        "GIN contacts on shafts named AH, PH or A": len(mesial),
        "of these, with a hippocampus or amygdala label": mesial.region.isin(["Hipp", "Amyg"]).sum(),
        "of these, with a cortical label": (mesial.depth == "cortical").sum(),
        "deep label + GIN's AH, PH and A shafts": n_deep + len(mesial),
    }
    return pd.Series(counts, name="contacts").rename_axis("count of")


def _all_contacts(root: Path) -> pd.DataFrame:
    """The contacts of each patient's first session, with `subject`, `in_gin` and `depth`."""
    people = tsv.read_table(root / "participants.tsv", "participantid", "sciadvidentifier")
    tables = []
    for person in people.itertuples():
        first_session = min(root.glob(f"{person.participantid}/*/ieeg/*_electrodes.tsv"))
        table = sidecars.read_electrodes(first_session)
        table["subject"] = person.participantid
        table["in_gin"] = person.sciadvidentifier != "n/a"
        table["depth"] = table.region.map(depth_class)
        tables.append(table)
    return pd.concat(tables)
