"""`cast.split`: one patient's trials as arrays, exactly as a model gets them in `cast.loso`."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cast.data.cohorts import Cohort, load_patient, open_cohort
from cast.study.fold import divide
from cast.study.montage import Montage
from cast.study.protocols import Protocol
from cast.study.scaling import Scaling
from cast.study.splits import Pieces


@dataclass(repr=False)
class Trials:
    """Scaled trials at 200 Hz. Under a protocol that works in windows, each is one 2-s window."""

    scalp: np.ndarray  # (n_trials, n_scalp, n_times)
    ieeg: np.ndarray  # (n_trials, n_targets, n_times)
    scalp_names: list[str]
    ieeg_names: list[str]
    rows: list[int]  # each scalp channel's row in CAST's input, or -1 for none
    n_rows: int

    def __repr__(self) -> str:
        return f"<Trials: scalp {self.scalp.shape}, ieeg {self.ieeg.shape}>"

    @property
    def padded_scalp(self) -> np.ndarray:
        """(n_trials, n_rows, n_times): the scalp in CAST's rows, with zeros for the electrodes that are missing."""
        n_trials, _, n_times = self.scalp.shape
        padded = np.zeros((n_trials, self.n_rows, n_times), np.float32)
        for channel, row in enumerate(self.rows):
            if row >= 0:
                padded[:, row] = self.scalp[:, channel]
        return padded


def split(
    cohort: str | Path | Cohort, subject: str | int, protocol: str | Protocol = "strict", seed: int = 0
) -> tuple[Trials, Trials]:
    """Calibration and test trials, both scaled by what calibration shows. `seed` picks the simulated patients."""
    protocol = Protocol.named(protocol)
    opened = open_cohort(cohort, [str(subject)], seed)
    montage, calibration, test = divide(load_patient(opened, opened.subjects[0]), protocol)
    scaling = Scaling.learn(calibration.of(montage.scalp), calibration.of(montage.targets), protocol)
    return _scaled(montage, calibration, scaling), _scaled(montage, test, scaling)


def _scaled(montage: Montage, pieces: Pieces, scaling: Scaling) -> Trials:
    return Trials(
        scalp=scaling.inputs(pieces.of(montage.scalp)),
        ieeg=scaling.targets(pieces.of(montage.targets)),
        scalp_names=list(montage.scalp_names),
        ieeg_names=list(montage.table.index),
        rows=list(montage.rows),
        n_rows=montage.n_rows,
    )
