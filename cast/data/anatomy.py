"""Where contacts are: region, depth class and distance from the scalp."""

import re

import numpy as np
import pandas as pd

# The paper's two classes, as its counts imply them, in Brainnetome's abbreviations.
CORTICAL = ["MTG", "ITG", "STG", "pSTS", "IPL", "LOcC", "PoG", "PrG"]
DEEP = ["Hipp", "Amyg", "BG"]
# Lobes and nuclei as ds007445 labels them. All but the amygdala are in the thalamus.
_LOBES = ["F", "T", "P", "O"]
_NUCLEI = ["AN", "CM", "PUL", "MDm", "VPL", "LP", "amygdala"]
UNLABELLED = "unlabelled"
XYZ = ["x", "y", "z"]

_NO_LABEL = ("", "n/a", "no_label_found", "unknown")
_ABBREVIATIONS = {name.lower(): name for name in CORTICAL + DEEP}
# How FreeSurfer, Desikan-Killiany, Destrieux, AAL and Harvard-Oxford name them, without separators. The first wins.
_SPELT_OUT = {
    "white matter": "whitematter|^wm",
    "PhG": "parahip|entorhinal",
    "Hipp": "hippocamp",
    "Amyg": "amygdal",
    "BG": "putamen|caudate|pallid|accumbens",
    "thalamus": "thalam",
    "PrG": "precentral",
    "PoG": "postcentral",
    "MTG": "middletemporal|temporalmid",
    "ITG": "inferiortemporal|temporalinf",
    "STG": "superiortemporal|temp(oral)?sup",
    "IPL": "inferiorparietal|pariet(al)?inf|supramar|angular(gyrus|[lr]?$)",
    "LOcC": "lateraloccipital|occipital(mid|sup)",
}
_OTHER_CORTEX = re.compile(
    "ctx|cortex|gyrus|front|pariet|temp|occip|insul|cingul|cuneus|fusiform|lingual|calcarine|opercul|orbit|rectus"
    "|central|^pars|bankssts|heschl|motor|^([lr]h_)?[gs](_|&)",
    re.IGNORECASE,
)
# An ellipsoid through the 10-20 electrodes of the Colin27 head, in MNI millimetres.
_SCALP_CENTRE = np.array([0, -15, -3])
_SCALP_AXES = np.array([87, 105, 103])


def region(label: str) -> str:
    """The gyrus or nucleus of an atlas's label, by Brainnetome's abbreviation where the paper needs it."""
    name = label.split(",")[0].strip()
    if name.lower() in _NO_LABEL:
        return UNLABELLED
    letters = re.sub("[^a-z]", "", name.lower())
    for abbreviation, pattern in _SPELT_OUT.items():
        if re.search(pattern, letters):
            return abbreviation
    return _ABBREVIATIONS.get(name.lower(), name)


def pair_region(first: str, second: str) -> str:
    """The region of a bipolar pair, from those of its two contacts."""
    if first == UNLABELLED:
        return second
    if second in (first, UNLABELLED):
        return first
    return "mixed"


def depth_class(name: str) -> str:
    if name in CORTICAL + _LOBES or _OTHER_CORTEX.search(name):
        return "cortical"
    if name in (*DEEP, *_NUCLEI, "thalamus"):
        return "deep"
    if name == UNLABELLED:
        return UNLABELLED
    return "other"


def scalp_distance(xyz: np.ndarray) -> np.ndarray:
    """Millimetres from MNI positions (n, 3) to a template scalp, along the ray from its centre."""
    offset = xyz - _SCALP_CENTRE
    from_centre = np.linalg.norm(offset, axis=1)
    share_of_ray = np.linalg.norm(offset / _SCALP_AXES, axis=1)  # 0 at the centre, 1 on the scalp
    return from_centre * (1 / share_of_ray - 1)


def contact_table(names: list[str], known: pd.DataFrame | None = None) -> pd.DataFrame:
    """One row per name with x, y, z and region, filled from whatever rows `known` has."""
    if known is None:
        known = pd.DataFrame()
    table = known.reindex(index=names, columns=[*XYZ, "region"])
    regions = [name if name and isinstance(name, str) else UNLABELLED for name in table.region]
    return table[XYZ].astype(float).assign(region=regions)
