"""What channel labels mean: scalp electrodes, contacts on a shaft, and everything else."""

import re
from collections import defaultdict
from collections.abc import Sequence

ALIASES = {"T3": "T7", "T4": "T8", "T5": "P7", "T6": "P8"}  # the old 10-20 names, and today's
EARS = ["A1", "A2"]
ANTERIOR_TEMPORAL = ["T1", "T2"]
# The rows of CAST's input.
ROWS = [
    *["Fp1", "Fp2"],
    *["F7", "F3", "Fz", "F4", "F8"],
    *["T7", "C3", "Cz", "C4", "T8"],
    *["P7", "P3", "Pz", "P4", "P8"],
    *["O1", "O2"],
    *EARS,
    *ANTERIOR_TEMPORAL,
]
_EAR_STAND_INS = {"A1": ["T9", "M1"], "A2": ["T10", "M2"]}  # the preferred one first

# The 10-10 system: the letters of each line of electrodes, and the places along it.
_TEN_TEN = {
    "Fp": "z 1 2",
    "AF": "z 1 2 3 4 5 6 7 8 9 10",
    "F": "z 1 2 3 4 5 6 7 8 9 10",
    "FC": "z 1 2 3 4 5 6",
    "FT": "7 8 9 10",
    "C": "z 1 2 3 4 5 6",
    "T": "1 2 3 4 5 6 7 8 9 10",
    "CP": "z 1 2 3 4 5 6",
    "TP": "7 8 9 10",
    "P": "z 1 2 3 4 5 6 7 8 9 10",
    "PO": "z 1 2 3 4 5 6 7 8 9 10",
    "O": "z 1 2 9 10",
    "I": "z",
    "A": "1 2",
    "M": "1 2",
}
_ELECTRODES = [letters + ending for letters, endings in _TEN_TEN.items() for ending in endings.split()]
_ELECTRODE_BY_CAPITALS = {name.upper(): name for name in _ELECTRODES}

# "EEG " in "EEG Fp1", but not in "EEG 12", where nothing else names the channel.
_TYPE_PREFIX = re.compile(r"^(EEG|POL|SEEG|ECOG|IEEG)[ _:]+(?=\D)", re.IGNORECASE)
# "-Ref" in "Fp1-Ref", and its like. G2 is Micromed's reference.
_REFERENCE_SUFFIX = re.compile(r"(\s*[-_ ]\s*(REF\d?|LE|AVG?|AR|CAR|ORG)|(?<=[\dz])-G2)$", re.IGNORECASE)
_GRID_PAIR = re.compile(r"G\d+-G2", re.IGNORECASE)  # here G2 is a contact on a grid
_CONTACT = re.compile(r"(?P<shaft>.*?\D)[ _-]?(?P<number>\d+)")  # "LH1", "LH 01", "A'1"
_BIPOLAR = re.compile(r".*[^\d\s-][ _]?\d+\s*-\s*\D*\d+")  # "LH1-LH2" and "LH1-2", but not "LH-1"


def bare(label: str) -> str:
    """A label without what amplifiers wrap around it: `EEG Fp1-Ref` is `Fp1`, and `Fc5.` is `Fc5`."""
    label = _TYPE_PREFIX.sub("", label.strip())
    label = label.rstrip(". ")
    if _GRID_PAIR.fullmatch(label):
        return label
    return _REFERENCE_SUFFIX.sub("", label) or label


def electrode(label: str) -> str | None:
    """The 10-10 electrode that a label names, or None."""
    name = _ELECTRODE_BY_CAPITALS.get(bare(label).upper())
    if name is None:
        return None
    return ALIASES.get(name, name)


def scalp_name(label: str) -> str:
    """One spelling for a channel that is known to be on the scalp."""
    return electrode(label) or bare(label).upper()


def rows_by_name(names: Sequence[str]) -> list[int]:
    """Each channel's row in CAST's input, or -1 where it has none. A missing ear's row goes to a neighbour."""
    rows = {name: row for row, name in enumerate(ROWS)}
    for ear, stand_ins in _EAR_STAND_INS.items():
        present = [name for name in stand_ins if name in names]
        if present and ear not in names:
            rows[present[0]] = rows[ear]
    return [rows.get(name, -1) for name in names]


def place(label: str) -> tuple[str, int] | None:
    """Shaft and number of a contact: `LH 01` is ("LH", 1). None for any other label, bipolar ones too."""
    match = _CONTACT.fullmatch(bare(label))
    if match is None or is_bipolar(label):
        return None
    shaft = match["shaft"].strip(" _-").upper()
    return shaft, int(match["number"])


def is_bipolar(label: str) -> bool:
    return _BIPOLAR.fullmatch(bare(label)) is not None


def neighbours(labels: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs of consecutive contacts on one shaft, in the order of the first of each."""
    labels_at: dict[tuple[str, int], list[str]] = defaultdict(list)
    for label in labels:
        position = place(label)
        if position is not None:
            labels_at[position].append(label)

    pairs = []
    for (shaft, number), here in labels_at.items():
        following = labels_at.get((shaft, number + 1), [])
        # Where two labels claim one place, there is no telling which is the neighbour.
        if len(here) == 1 and len(following) == 1:
            pairs.append((here[0], following[0]))
    return pairs


def natural(text: str) -> list[int | str]:
    """A sort key that puts `ses-2` before `ses-10`."""
    parts = re.split(r"(\d+)", text)
    return [int(part) if part.isdecimal() else part for part in parts]
