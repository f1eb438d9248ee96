"""The real-signal control: from a sparse scalp montage, predict the scalp electrodes that it leaves out."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from cast.data.anatomy import contact_table
from cast.data.channels import scalp_name
from cast.data.patient import Session, Source
from cast.data.preprocess import cut
from cast.data.signals import Signals
from cast.units import SFREQ, TRIAL

INPUTS = ["F3", "F4", "C3", "C4", "O1", "O2", "T9", "T10"]
_ROWS = ["FC5 FC3 FC1 FCz FC2 FC4 FC6", "CP5 CP3 CP1 CPz CP2 CP4 CP6", "P7 P5 P3 P1 Pz P2 P4 P6 P8"]
TARGETS = [name for row in _ROWS for name in row.split()]
PAIRS = [pair for row in _ROWS for pair in pairwise(row.split())]


def subjects(root: Path) -> list[str]:
    return sorted({path.parent.name[2:] for path in root.glob("S0??/S0??R03.edf")})


def sources(root: Path, subject: str) -> list[Source]:
    paths = [root / f"S0{subject}/S0{subject}R{run:02}.edf" for run in (3, 4, 7)]
    return [Source(partial(read_run, path), (path,)) for path in paths]


def read_run(path: Path) -> Session:
    signals = Signals(path)
    names = [scalp_name(label) for label in signals.labels]
    trials = cut(signals.filtered([names.index(name) for name in INPUTS + TARGETS], 0, 120 * SFREQ, [60]), TRIAL)
    return Session(trials[:, : len(INPUTS)], trials[:, len(INPUTS) :], INPUTS, contact_table(TARGETS))
