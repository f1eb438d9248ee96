"""Rebuild the paper's contact counts from the public sidecars of ds004752."""

import os
from pathlib import Path

import pandas as pd

from cast import storage
from cast.data import fetch, sidecars
from cast.data.anatomy import depth_class


def find_sidecars(*folders: Path) -> Path | None:
    """A folder with every patient's intact tables, if one is at hand. It downloads nothing."""
    needed = [file for file in fetch.files("ds004752") if file.path.endswith(("electrodes.tsv", "participants.tsv"))]
    mirror = Path(os.environ.get("CAST_MIRROR") or storage.home() / "data")
    roots = [*folders, storage.home() / "data/ds004752", mirror / "ds004752"]
    return next((root for root in roots if all(fetch.is_intact(root / file.path, file) for file in needed)), None)


def census(root: Path) -> pd.Series:
    people, tables = sidecars.read_table(root / "participants.tsv", "participantid", "sciadvidentifier"), []
    for person in people.itertuples():
        contacts = sidecars.read_electrodes(min(root.glob(f"{person.participantid}/*/ieeg/*_electrodes.tsv")))
        tables.append(contacts.assign(subject=person.participantid, in_gin=person.sciadvidentifier != "n/a"))
    every = pd.concat(tables)
    every["depth"] = every.region.map(depth_class)
    kept, gin = every[every.subject != "sub-10"], every[every.in_gin]
    mesial = gin[gin.index.str.fullmatch(r"m(AH|PH|A)[LR]\d")]
    n_deep = (kept.depth == "deep").sum()
    return pd.Series({
        "ds004752, all contacts": len(every),
        "of these, in sub-10": len(every) - len(kept),
        "of these, in the patients who are also in GIN": len(gin),
        "GIN + ds004752 without sub-10": len(gin) + len(kept),
        "cortical label, ds004752 without sub-10": (kept.depth == "cortical").sum(),
        "deep label, ds004752 without sub-10": n_deep,
        "GIN contacts on shafts named AH, PH or A": len(mesial),
        "of these, with a hippocampus or amygdala label": mesial.region.isin(["Hipp", "Amyg"]).sum(),
        "of these, with a cortical label": (mesial.depth == "cortical").sum(),
        "deep label + GIN's AH, PH and A shafts": n_deep + len(mesial),
    }, name="contacts").rename_axis("count of")  # fmt: skip
