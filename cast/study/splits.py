"""Which part of a patient calibrates and which tests."""

from dataclasses import dataclass

import numpy as np

from cast.errors import CastError
from cast.study.protocols import Protocol
from cast.units import SFREQ, WINDOW

FEWEST = 3  # calibration trials
LATE = 0.8  # trials after this share are test trials for every calibration length, so lengths can be compared


@dataclass
class Pieces:
    """Whole trials, or windows in them."""

    trials: np.ndarray
    starts: np.ndarray
    size: int

    def __len__(self) -> int:
        return len(self.trials)

    def __getitem__(self, which: np.ndarray) -> "Pieces":
        return Pieces(self.trials[which], self.starts[which], self.size)

    def of(self, x: np.ndarray) -> np.ndarray:
        """(n_pieces, n_channels, size) from trials x."""
        return np.lib.stride_tricks.sliding_window_view(x, self.size, axis=2)[self.trials, :, self.starts]


def pieces(n_trials: int, n_times: int, protocol: Protocol) -> Pieces:
    """All of a patient, in the units that the protocol scales and scores."""
    size = WINDOW if protocol.split == "windows" or protocol.scaling == "window" else n_times
    starts = np.arange(0, n_times - size + 1, WINDOW // 2)
    return Pieces(np.repeat(np.arange(n_trials), len(starts)), np.tile(starts, n_trials), size)


def n_calibration_trials(n_trials: int, n_times: int, protocol: Protocol) -> int:
    wanted = protocol.share * n_trials if protocol.minutes is None else protocol.minutes * 60 * SFREQ / n_times
    return max(FEWEST, round(wanted))


def split(n_trials: int, n_times: int, protocol: Protocol) -> tuple[Pieces, Pieces]:
    """Calibration and test. It depends on the number of trials, never on what is in them."""
    every, n = pieces(n_trials, n_times, protocol), n_calibration_trials(n_trials, n_times, protocol)
    if n_trials < n + 2:
        raise CastError(f"{n_trials} clean trials are too few: {n} calibrate, one is skipped and one must test.")
    if protocol.split == "trials":
        return every[every.trials < n], every[every.trials > n]
    chosen, share = np.zeros(len(every), bool), protocol.share if protocol.minutes is None else n / n_trials
    # The authors' generator and seed.
    chosen[np.random.RandomState(42).permutation(len(every))[: max(FEWEST, int(share * len(every)))]] = True
    by_trial = np.pad(chosen.reshape(n_trials, -1), [(0, 0), (1, 1)])
    touching = (by_trial[:, :-2] | by_trial[:, 2:]).ravel()
    return every[chosen], every[~chosen & ~(touching & protocol.drop_overlap)]
