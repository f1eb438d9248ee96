"""Which part of a patient calibrates and which tests. That depends on the number of trials, never on what they hold."""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cast.errors import CastError
from cast.study.protocols import Protocol
from cast.units import SFREQ, WINDOW

FEWEST = 3  # calibration trials
LATE = 0.8  # trials after this share are test trials for every calibration length, so lengths can be compared
AUTHORS_SEED = 42  # of the permutation that picks their calibration windows


@dataclass
class Pieces:
    """Whole trials, or windows in them."""

    trials: np.ndarray  # (n_pieces,): the trial that each lies in
    starts: np.ndarray  # (n_pieces,): its first sample there
    size: int

    def __len__(self) -> int:
        return len(self.trials)

    def __getitem__(self, which: np.ndarray) -> "Pieces":
        return Pieces(self.trials[which], self.starts[which], self.size)

    @property
    def places(self) -> list[tuple[int, int, int]]:
        """Each piece's trial, first sample and size."""
        return [(int(trial), int(start), self.size) for trial, start in zip(self.trials, self.starts, strict=True)]

    def of(self, trials: np.ndarray) -> np.ndarray:
        """From (n_trials, n_channels, n_times) to (n_pieces, n_channels, size)."""
        return sliding_window_view(trials, self.size, axis=2)[self.trials, :, self.starts]


def pieces(n_trials: int, n_times: int, protocol: Protocol) -> Pieces:
    """All of a patient, in the units that the protocol scales and scores."""
    by_window = protocol.split == "windows" or protocol.scaling == "window"
    size = WINDOW if by_window else n_times
    starts = np.arange(0, n_times - size + 1, WINDOW // 2)
    return Pieces(np.repeat(np.arange(n_trials), len(starts)), np.tile(starts, n_trials), size)


def n_calibration_trials(n_trials: int, n_times: int, protocol: Protocol) -> int:
    if protocol.minutes is None:
        return max(FEWEST, round(protocol.share * n_trials))
    return max(FEWEST, round(protocol.minutes * 60 * SFREQ / n_times))


def split(n_trials: int, n_times: int, protocol: Protocol) -> tuple[Pieces, Pieces]:
    """Calibration and test."""
    everything = pieces(n_trials, n_times, protocol)
    n_first = n_calibration_trials(n_trials, n_times, protocol)
    if n_trials < n_first + 2:
        raise CastError(f"{n_trials} clean trials are too few: {n_first} calibrate, one is skipped and one must test.")
    if protocol.split == "trials":
        return everything[everything.trials < n_first], everything[everything.trials > n_first]

    share = protocol.share if protocol.minutes is None else n_first / n_trials
    n_windows = max(FEWEST, int(share * len(everything)))
    order = np.random.RandomState(AUTHORS_SEED).permutation(len(everything))
    calibrates = np.zeros(len(everything), bool)
    calibrates[order[:n_windows]] = True
    tests = ~calibrates
    if protocol.drop_overlap:
        by_trial = np.pad(calibrates.reshape(n_trials, -1), [(0, 0), (1, 1)])
        beside_calibration = by_trial[:, :-2] | by_trial[:, 2:]
        tests &= ~beside_calibration.ravel()
    return everything[calibrates], everything[tests]
