"""Find electrode pops, and rebuild the electrode from the others while one lasts.

Size does not make a pop, and in a sparse montage neither does lying under one electrode: a seizure can do both. A pop
is told by its shape as well (`wiener_pop_shape`).
"""

from typing import NamedTuple

import numpy as np

from cast.baselines.spectra import FREQS, HOP
from cast.baselines.wiener_pop_shape import AROUND, JUMP, is_pop_at, starts_in_a_pop
from cast.units import SFREQ

_SMALLEST = 6  # SDs of what the other electrodes leave unexplained
_OWN_SHARE = 0.6  # of all that is unusual in that moment, which the one electrode must hold
_RINGING = 3  # samples beside the jump in which the low-pass rings
_RIVAL = 0.45  # of the jump: the most that another slope nearby may have
_NOISE = 3.5  # SDs that the usual signal reaches by itself
_FRAMES_BEFORE = 2  # the high-pass spreads a pop backwards in time as well
_FRAMES_AFTER = 4
_EMPTY = 1e-7  # of the largest eigenvalue: the direction that an average reference leaves empty


class Pop(NamedTuple):
    trial: int
    channel: int
    sample: int

    @property
    def frames(self) -> slice:
        """Those in which the electrode is rebuilt."""
        frame = self.sample // HOP
        return slice(max(0, frame - _FRAMES_BEFORE), frame + _FRAMES_AFTER + 1)

    def samples(self, n_times: int) -> tuple[int, int]:
        """The start and the stop of what those frames cover. Frame k reaches a hop to each side of sample k * HOP."""
        return max(0, (self.frames.start - 1) * HOP), min(n_times, self.frames.stop * HOP)


class PopFinder:
    """For the usual scalp that `whitener` (n_freqs, n_scalp, n_scalp) describes."""

    def __init__(self, whitener: np.ndarray) -> None:
        self.precision = whitener @ whitener.swapaxes(1, 2)  # the inverse covariance, at each frequency
        covariance = np.linalg.pinv(self.precision.astype(float), _EMPTY, hermitian=True)
        slope_gain = 2 * np.sin(np.pi * JUMP * FREQS / SFREQ)
        self.value_precision = _precision_in_time(covariance)
        self.slope_precision = _precision_in_time(covariance * slope_gain[:, None, None] ** 2)

    def find(self, scalp: np.ndarray) -> list[Pop]:
        """In trials (n_trials, n_scalp, n_times)."""
        pops = []
        for trial, signal in enumerate(scalp):
            pops += [Pop(trial, channel, 0) for channel in self._cut_off(signal)]
            pops += [Pop(trial, channel, sample) for channel, sample in self._jumps(signal)]
        return pops

    def remove(self, spectra: np.ndarray, pops: list[Pop]) -> None:
        """From spectra (n_freqs, n_trials, n_frames, n_scalp), in place. What the other electrodes see is kept."""
        for pop in pops:
            trial, channel, _ = pop
            # These give the electrode minus its regression on the others.
            weights = self.precision[:, channel] / self.precision[:, channel, channel, None]
            during = spectra[:, trial, pop.frames]  # a view
            during[..., channel] -= np.einsum("fkc,fc->fk", during, weights)

    def _jumps(self, signal: np.ndarray) -> list[tuple[int, int]]:
        """Channel and sample of each steep slope on one electrode that is a pop's."""
        slopes = signal[:, JUMP:] - signal[:, :-JUMP]
        distances, channels, samples = _lone_outliers(slopes, self.slope_precision)
        found = []
        for channel, start in zip(channels, samples, strict=True):
            middle = start + JUMP // 2
            if _stands_alone(distances[channel], start) and is_pop_at(self._course(signal, channel), middle):
                found.append((int(channel), int(middle)))
        return found

    def _cut_off(self, signal: np.ndarray) -> list[int]:
        """The channels that popped just before the trial, and are still far off when it starts."""
        _, channels, _ = _lone_outliers(signal[:, : JUMP + 1], self.value_precision)
        return [int(channel) for channel in np.unique(channels) if starts_in_a_pop(self._course(signal, channel))]

    def _course(self, signal: np.ndarray, channel: int) -> np.ndarray:
        """(n_times,): one electrode's distance from what the others predict, in SDs."""
        row = self.value_precision[channel]
        return row @ signal / np.sqrt(row[channel])


def _stands_alone(slopes: np.ndarray, sample: int) -> bool:
    """Whether none of the `slopes` (n_times,), in SDs, is like that at `sample` and near it."""
    first = max(0, sample - AROUND)
    nearby = np.abs(slopes[first : sample + AROUND])
    place = sample - first
    if nearby.argmax() != place:
        return False
    nearby[max(0, place - _RINGING) : place + _RINGING + 1] = 0
    return nearby.max() < max(_RIVAL * abs(slopes[sample]), _NOISE)


def _precision_in_time(covariance: np.ndarray) -> np.ndarray:
    """From the covariance at each frequency to the inverse of that between samples, (n_scalp, n_scalp)."""
    in_time = covariance.sum(axis=0) / HOP**2  # Parseval's theorem, for our frames and taper
    return np.linalg.pinv(in_time, 10 * _EMPTY, hermitian=True).astype(np.float32)


def _lone_outliers(signal: np.ndarray, precision: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Each electrode's distance from what the others predict, in SDs; and the channels and samples where one is far."""
    weighted = precision @ signal  # (n_scalp, n_times)
    distances = weighted / np.sqrt(np.diag(precision))[:, None]
    samples = np.flatnonzero(np.abs(distances).max(axis=0) > _SMALLEST)
    channels = np.abs(distances[:, samples]).argmax(axis=0)
    # Whitened, each channel usually adds 1 to the squared length of a sample.
    unusual = (weighted[:, samples] * signal[:, samples]).sum(axis=0) - len(signal)
    alone = distances[channels, samples] ** 2 > _OWN_SHARE * unusual
    return distances, channels[alone], samples[alone]
