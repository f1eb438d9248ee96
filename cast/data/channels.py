"""What channel labels mean: scalp electrodes, contacts on a shaft, and everything else."""

import re
from collections import defaultdict
from collections.abc import Sequence

ALIASES = {"T3": "T7", "T4": "T8", "T5": "P7", "T6": "P8"}
EARS, ANTERIOR_TEMPORAL = ["A1", "A2"], ["T1", "T2"]
ROWS = [
    *("Fp1", "Fp2", "F7", "F3", "Fz", "F4", "F8", "T7", "C3", "Cz", "C4", "T8"),
    *("P7", "P3", "Pz", "P4", "P8", "O1", "O2", "A1", "A2", "T1", "T2"),
]
_TEN_TEN = {
    "Fp": "z 1 2", "AF": "z 1 2 3 4 5 6 7 8 9 10", "F": "z 1 2 3 4 5 6 7 8 9 10", "FC": "z 1 2 3 4 5 6",
    "FT": "7 8 9 10", "C": "z 1 2 3 4 5 6", "T": "1 2 3 4 5 6 7 8 9 10", "CP": "z 1 2 3 4 5 6", "TP": "7 8 9 10",
    "P": "z 1 2 3 4 5 6 7 8 9 10", "PO": "z 1 2 3 4 5 6 7 8 9 10", "O": "z 1 2 9 10", "I": "z", "A": "1 2", "M": "1 2",
}  # fmt: skip
_SCALP = {f"{row}{place}".upper(): f"{row}{place}" for row, places in _TEN_TEN.items() for place in places.split()}
_PREFIX = re.compile(r"^(EEG|POL|SEEG|ECOG|IEEG)[ _:]+(?=\D)", re.I)
_REFERENCE = re.compile(r"(\s*[-_ ]\s*(REF\d?|LE|AVG?|AR|CAR|ORG)|(?<=[\dz])-G2)$", re.I)


def bare(label: str) -> str:
    """A label without what amplifiers wrap around it: `EEG Fp1-Ref` is `Fp1`, and `Fc5.` is `Fc5`."""
    label = _PREFIX.sub("", label.strip()).rstrip(". ")
    # G2 is Micromed's reference, but G1-G2 is a pair on a grid.
    return label if re.fullmatch(r"G\d+-G2", label, re.I) else _REFERENCE.sub("", label) or label


def electrode(label: str) -> str | None:
    """The 10-10 electrode that a label spells, or None."""
    name = _SCALP.get(bare(label).upper())
    return ALIASES.get(name, name) if name else None


def scalp_name(label: str) -> str:
    """One spelling for a channel that is known to be on the scalp."""
    return electrode(label) or bare(label).upper()


def rows_by_name(names: Sequence[str]) -> list[int]:
    """Each channel's row in CAST's input, or -1 where it has none."""
    rows = {name: row for row, name in enumerate(ROWS)}
    for ear, stand_ins in {"A1": ["T9", "M1"], "A2": ["T10", "M2"]}.items():
        rows[next((name for name in [ear, *stand_ins] if name in names), ear)] = rows[ear]
    return [rows.get(name, -1) for name in names]


def place(label: str) -> tuple[str, int] | None:
    """Shaft and number of a contact: `LH 01` is ("LH", 1). None for any other label, bipolar ones too."""
    match = re.fullmatch(r"(.*?\D)[ _-]?(\d+)", bare(label))
    return (match[1].strip(" _-").upper(), int(match[2])) if match and not is_bipolar(label) else None


def is_bipolar(label: str) -> bool:
    return re.fullmatch(r".*[^\d\s-][ _]?\d+\s*-\s*\D*\d+", bare(label)) is not None


def neighbours(labels: Sequence[str]) -> list[tuple[str, str]]:
    """Pairs of consecutive contacts on one shaft, in the order of the first of each."""
    at: dict[tuple[str, int], list[str]] = defaultdict(list)
    for label in labels:
        if spot := place(label):
            at[spot].append(label)
    alone = {spot: found[0] for spot, found in at.items() if len(found) == 1}
    return [(label, alone[shaft, n + 1]) for (shaft, n), label in alone.items() if (shaft, n + 1) in alone]


def natural(text: str) -> list[int | str]:
    """A sort key that puts `ses-2` before `ses-10`."""
    return [int(part) if part.isdecimal() else part for part in re.split(r"(\d+)", text)]
