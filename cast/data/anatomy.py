"""Where contacts are: region, depth class and distance from the scalp."""

import numpy as np
import pandas as pd

# The paper's two classes, as its counts imply them, in Brainnetome's abbreviations.
CORTICAL = ["MTG", "ITG", "STG", "pSTS", "IPL", "LOcC", "PoG", "PrG"]
DEEP = ["Hipp", "Amyg", "BG"]
UNLABELLED = "unlabelled"
XYZ = ["x", "y", "z"]
_SPELLINGS = {name.lower(): name for name in CORTICAL + DEEP} | {"hippocampus": "Hipp", "amygdala": "Amyg"}
# An ellipsoid through the 10-20 electrodes of the Colin27 head, in MNI millimetres.
_SCALP_CENTRE, _SCALP_AXES = np.array([0, -15, -3]), np.array([87, 105, 103])


def region(label: str) -> str:
    """The gyrus or nucleus that a Brainnetome label starts with."""
    name = label.split(",")[0].strip()
    return UNLABELLED if name.lower() in ("", "n/a", "no_label_found") else _SPELLINGS.get(name.lower(), name)


def pair_region(first: str, second: str) -> str:
    labelled = {first, second} - {UNLABELLED}
    return "mixed" if len(labelled) == 2 else next(iter(labelled), UNLABELLED)


def depth_class(name: str) -> str:
    return "cortical" if name in CORTICAL else "deep" if name in DEEP else name if name == UNLABELLED else "other"


def scalp_distance(xyz: np.ndarray) -> np.ndarray:
    """Millimetres from MNI positions (n, 3) to a template scalp, along the ray from its centre."""
    offset = xyz - _SCALP_CENTRE
    return np.linalg.norm(offset, axis=1) * (1 / np.linalg.norm(offset / _SCALP_AXES, axis=1) - 1)


def contact_table(names: list[str], known: pd.DataFrame | None = None) -> pd.DataFrame:
    """One row per name with x, y, z and region, filled from whatever rows `known` has."""
    table = (pd.DataFrame() if known is None else known).reindex(index=names, columns=[*XYZ, "region"])
    return table[XYZ].astype(float).assign(region=[r if isinstance(r, str) else UNLABELLED for r in table.region])
