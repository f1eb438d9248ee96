"""What one channel's label means: the scalp electrode that it names, or its place on a shaft."""

import re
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
TEN_TEN = [letters + ending for letters, endings in _TEN_TEN.items() for ending in endings.split()]
# The 10-05 system adds lines between those, and half-way places such as C1h.
_FINER_LINES = ["N", "NFp", "AFp", "AFF", "FFC", "FFT", "FCC", "FTT", "CCP", "TTP", "CPP", "TPP", "PPO", "POO", "OI"]
_FINER_PLACES = ["z", *map(str, range(1, 11))]
_TEN_FIVE = [*TEN_TEN, "I1", "I2", *(line + ending for line in _FINER_LINES for ending in _FINER_PLACES)]
_HALF_WAY = [f"{name}h" for name in _TEN_FIVE if not name.endswith("z")]
_ELECTRODE_BY_CAPITALS = {name.upper(): name for name in _TEN_FIVE + _HALF_WAY}

# "EEG " in "EEG Fp1", but not in "EEG 12", where nothing else names the channel.
_TYPE_PREFIX = re.compile(r"^(EEG|POL|SEEG|ECOG|IEEG)[ _:]+(?=\D)", re.IGNORECASE)
# "-Ref" in "Fp1-Ref", and its like. EDF cuts labels at 16 characters, which may leave "-Re", "-R" or "-".
_REFERENCE_SUFFIX = re.compile(r"(\s*[-_ ]\s*(REF\d?|LE|AVG?|AR|CAR|ORG)|(?<=[\dz])-(RE?)?)$", re.IGNORECASE)
_NUMBERED = re.compile(r"(?P<before>.*?)(?P<number>\d+)(?P<after>\D*)")  # "LH1", "LH 01", "A'1", "RAF1-2"
_SEPARATORS = " _-"


def bare(label: str) -> str:
    """A label without what amplifiers wrap around it: `EEG Fp1-Ref` is `Fp1`, and `Fc5.` is `Fc5`."""
    label = _TYPE_PREFIX.sub("", label.strip())
    label = label.rstrip(". +")  # Micromed ends some labels in +
    return _REFERENCE_SUFFIX.sub("", label) or label


def electrode(label: str) -> str | None:
    """The scalp electrode that a label names, or None."""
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
    """A label's last number, and the rest of it: `LH 01` is ("LH", 1). None if it has no number."""
    match = _NUMBERED.fullmatch(bare(label))
    if match is None:
        return None
    stem = match["before"].strip(_SEPARATORS) + match["after"].strip(_SEPARATORS)
    return stem.upper(), int(match["number"])


def identity(label: str) -> str:
    """What is the same in every spelling of a channel, such as `L_H 01` and `POL LH1`."""
    stem, number = place(label) or (bare(label).upper(), "")
    return f"{re.sub('[ _]', '', stem)} {number}"


def natural(text: str) -> list[int | str]:
    """A sort key that puts `ses-2` before `ses-10`."""
    parts = re.split(r"(\d+)", text)
    return [int(part) if part.isdecimal() else part for part in parts]
