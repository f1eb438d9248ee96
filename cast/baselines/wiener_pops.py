"""Find electrode pops, and rebuild the electrode from the others while one lasts.

Size does not make a pop, and in a sparse montage neither does lying under one electrode: a seizure can do both. A pop
is told by its shape as well. It jumps within a few milliseconds and then only sinks back, where a spike or a rhythm
comes back about as fast as it went.
"""

from typing import NamedTuple

import numpy as np

from cast.baselines.spectra import FREQS, HOP
from cast.units import SFREQ

_JUMP = 2  # samples that a pop takes to rise, after the low-pass
_SMALLEST = 6  # SDs of what the other electrodes leave unexplained
_OWN_SHARE = 0.6  # of all that is unusual in that moment, which the one electrode must hold
_RINGING = 3  # samples beside the jump in which the low-pass rings
_AROUND = 60  # samples on each side that must hold no slope like the jump's
_COMEBACK = 0.45  # of a pop's size: the most that another slope, or a swing the other way, may have
_NOISE = 3.5  # SDs that the usual signal reaches by itself
_FRAMES_BEFORE = 2  # the high-pass spreads a pop backwards in time as well
_FRAMES_AFTER = 4
_EMPTY = 1e-7  # of the largest eigenvalue: the direction that an average reference leaves empty


class Pop(NamedTuple):
    trial: int
    channel: int
    sample: int


class PopFinder:
    """For the usual scalp that `whitener` (n_freqs, n_scalp, n_scalp) describes."""

    def __init__(self, whitener: np.ndarray) -> None:
        self.precision = whitener @ whitener.swapaxes(1, 2)  # the inverse covariance, at each frequency
        covariance = np.linalg.pinv(self.precision.astype(float), _EMPTY, hermitian=True)
        slope_gain = 2 * np.sin(np.pi * _JUMP * FREQS / SFREQ)
        self.value_precision = _precision_in_time(covariance)
        self.slope_precision = _precision_in_time(covariance * slope_gain[:, None, None] ** 2)

    def find(self, scalp: np.ndarray) -> list[Pop]:
        """In trials (n_trials, n_scalp, n_times)."""
        pops = []
        for trial, signal in enumerate(scalp):
            pops += [Pop(trial, channel, sample) for channel, sample in self._jumps(signal) + self._cut_off(signal)]
        return pops

    def remove(self, spectra: np.ndarray, pops: list[Pop]) -> None:
        """From spectra (n_freqs, n_trials, n_frames, n_scalp), in place. What the other electrodes see is kept."""
        for trial, channel, sample in pops:
            frames = slice(max(0, sample // HOP - _FRAMES_BEFORE), sample // HOP + _FRAMES_AFTER + 1)
            # These give the electrode minus its regression on the others.
            weights = self.precision[:, channel] / self.precision[:, channel, channel, None]
            spectra[:, trial, frames, channel] -= np.einsum("fkc,fc->fk", spectra[:, trial, frames], weights)

    def _jumps(self, signal: np.ndarray) -> list[tuple[int, int]]:
        """Channel and sample of each slope that has nothing like it nearby."""
        slopes = signal[:, _JUMP:] - signal[:, :-_JUMP]
        distances, channels, samples = _lone_outliers(slopes, self.slope_precision)
        found = []
        for channel, sample in zip(channels, samples, strict=True):
            first = max(0, sample - _AROUND)
            nearby = np.abs(distances[channel, first : sample + _AROUND])
            if nearby.argmax() != sample - first:
                continue
            size = nearby.max()
            nearby[max(0, sample - first - _RINGING) : sample - first + _RINGING + 1] = 0
            if nearby.max() < max(_COMEBACK * size, _NOISE):
                found.append((int(channel), int(sample) + _JUMP // 2))
        return found

    def _cut_off(self, signal: np.ndarray) -> list[tuple[int, int]]:
        """Pops whose jump lies just outside the trial: an edge is far off, and sinks back without a swing."""
        found = []
        for edge, inwards in [(0, signal[:, :SFREQ]), (signal.shape[1] - 1, signal[:, : -SFREQ - 1 : -1])]:
            distances, channels, samples = _lone_outliers(inwards, self.value_precision)
            for channel in np.unique(channels[samples <= _JUMP]):
                course = distances[channel]
                peak = np.abs(course).argmax()
                swing = (-np.sign(course[peak]) * course).max()
                if peak <= _JUMP + _RINGING and swing < max(_COMEBACK * abs(course[peak]), _NOISE):
                    found.append((int(channel), edge))
        return found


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
