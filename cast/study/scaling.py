"""From volts to the numbers that a model sees, and back."""

import math
from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

if TYPE_CHECKING:
    from cast.study.protocols import Protocol

MAD_TO_SD = 1.4826  # for a normal distribution
SPREAD_SAMPLES = 20_000  # per channel; more would not change a median
NOISE_FLOOR = 1e-4  # of a channel's variance; a direction that a reference leaves empty must not be blown up
SMALLEST = 1e-30  # a power that is divided by is at least this, which single precision can still hold
TINY = 1e-12  # volts; keeps a flat channel from dividing by zero


def quantile(samples: np.ndarray, share: float) -> np.ndarray:
    """Of each row, as `np.quantile` gives it. NumPy sorts several times faster than it finds a quantile."""
    ordered = np.sort(samples, axis=1)
    place = share * (samples.shape[1] - 1)
    below = ordered[:, math.floor(place)]
    above = ordered[:, math.ceil(place)]
    return below + place % 1 * (above - below)


def spread(trials: np.ndarray, n_samples: int = SPREAD_SAMPLES) -> np.ndarray:
    """(n_channels,): an SD of (n_trials, n_channels, n_times) that artefacts do not move, from the median deviation."""
    step = max(1, trials[:, 0].size // n_samples)
    sample = np.concatenate(trials[..., ::step], axis=1)
    deviation = np.abs(sample - quantile(sample, 0.5)[:, None])
    return MAD_TO_SD * quantile(deviation, 0.5)


def whitener(covariance: np.ndarray) -> np.ndarray:
    """(n_channels, n_channels): makes channels uncorrelated and of unit variance, each as like itself as it can be."""
    sizes = np.sqrt(np.diag(covariance).astype(float))
    sizes[sizes == 0] = 1
    variances, directions = np.linalg.eigh(covariance / sizes / sizes[:, None])
    gains = 1 / np.sqrt(variances.clip(min=0) + NOISE_FLOOR)
    return ((directions * gains) @ directions.T / sizes).astype(np.float32)


def zscore(windows: np.ndarray) -> np.ndarray:
    centred = windows - windows.mean(-1, keepdims=True)
    return centred / (windows.std(-1, keepdims=True) + TINY)


def average_reference(scalp: np.ndarray) -> np.ndarray:
    return scalp - scalp.mean(axis=1, keepdims=True)


@dataclass
class Scaling:
    """All arrays are (n_trials, n_channels, n_times). Without scales, every window is z-scored on its own."""

    average: bool  # whether the scalp gets an average reference
    scalp_scale: np.ndarray | None = None  # (n_scalp, 1)
    target_scale: np.ndarray | None = None  # (n_targets, 1)

    @classmethod
    def learn(cls, scalp: np.ndarray, targets: np.ndarray, protocol: "Protocol") -> Self:
        average = protocol.reference == "average"
        if protocol.scaling == "window":
            return cls(average)
        if average:
            scalp = average_reference(scalp)
        return cls(average, spread(scalp)[:, None] + TINY, spread(targets)[:, None])

    def inputs(self, scalp: np.ndarray) -> np.ndarray:
        if self.average:
            scalp = average_reference(scalp)
        if self.scalp_scale is None:
            return zscore(scalp)
        return scalp / self.scalp_scale

    def targets(self, targets: np.ndarray) -> np.ndarray:
        if self.target_scale is None:
            return zscore(targets)
        return targets / self.target_scale

    def apply_in_place(self, scalp: np.ndarray, targets: np.ndarray) -> None:
        """`inputs` and `targets`, a trial at a time, so that hours of data need no second copy."""
        for trial in range(len(scalp)):
            scalp[trial] = self.inputs(scalp[trial, None])[0]
            targets[trial] = self.targets(targets[trial, None])[0]

    def volts(self, scaled: np.ndarray) -> np.ndarray:
        """Undo `targets`. Z-scored windows have no way back, and stay as they are."""
        if self.target_scale is None:
            return scaled
        return scaled * self.target_scale
