"""The real-signal control: from a sparse scalp montage, predict the scalp electrodes that it leaves out."""

from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path

import pandas as pd

from cast.data import pairing
from cast.data.channels import scalp_name
from cast.data.described import Described
from cast.data.patient import Session, Source

INPUTS = ["F3", "F4", "C3", "C4", "O1", "O2", "T9", "T10"]  # ds004752's sparsest montage, with T9 and T10 as ears
# Three lines of neighbouring electrodes play the part of shafts.
_LINES = [
    ["FC5", "FC3", "FC1", "FCz", "FC2", "FC4", "FC6"],
    ["CP5", "CP3", "CP1", "CPz", "CP2", "CP4", "CP6"],
    ["P7", "P5", "P3", "P1", "Pz", "P2", "P4", "P6", "P8"],
]
TARGETS = [name for line in _LINES for name in line]
PAIRS = [pair for line in _LINES for pair in pairwise(line)]

_RUNS = (3, 4, 7)  # those in the manifest
_SECONDS = 120  # of each run; every run is at least this long
_MAINS = [60.0]  # Hz; recorded in the United States


def subjects(root: Path) -> list[str]:
    return sorted({path.parent.name.removeprefix("S0") for path in root.glob("S0??/S0??R03.edf")})


def sources(root: Path, subject: str, given: pd.DataFrame | None = None) -> list[Source]:
    paths = [root / f"S0{subject}/S0{subject}R{run:02}.edf" for run in _RUNS]
    return [Source(partial(read_run, path), (path,)) for path in paths]


def read_run(path: Path) -> Session:
    file = Described.open(path)
    table = file.channels
    table["name"] = table["label"].map(scalp_name)
    table.loc[table["name"].isin(INPUTS), "type"] = "EEG"
    table.loc[table["name"].isin(TARGETS), "type"] = "SEEG"
    session = pairing.pair(file, file, (0, _SECONDS), _MAINS)
    rows = [session.scalp_names.index(name) for name in INPUTS]
    # The rest of the cap is left out by design, and the labels do not show the lines.
    return replace(session, scalp=session.scalp[:, rows], scalp_names=INPUTS, left_out=[], pairs=PAIRS)
