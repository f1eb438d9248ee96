"""Short-time spectra, laid out (n_freqs, n_trials, n_frames, n_channels) so that a filter is a batched product.

A *cell* is one frequency of one frame.
"""

from collections.abc import Callable

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from cast.units import SFREQ, TOP

FRAME = 128  # samples
HOP = FRAME // 2
FREQS = np.arange(0, TOP + 5, SFREQ / FRAME)  # Hz; preprocessing's low-pass closes 5 Hz above the band
TINY_POWER = 1e-20  # added to a power, so that silence can be divided by
BATCH_TRIALS = 32  # trials that are worked on at once, so that memory does not grow with a recording's length
_SAMPLE_TRIALS = 128  # 17 minutes: plenty to learn what is usual
_POWER_WIDTH = 2  # Hz of smoothing: the power of a single cell is too noisy to judge it by
_SMALLEST_WEIGHT = 1e-6  # in smoothing; products with smaller weights are denormal, and slow

# Applied on the way in and again on the way out. The squares of two overlapping tapers add up to one.
_TAPER = np.sin(np.pi * (np.arange(FRAME) + 0.5) / FRAME).astype(np.float32)


def analyse(trials: np.ndarray) -> np.ndarray:
    """Spectra of (n_trials, n_channels, n_times). No frame crosses from one trial to the next."""
    n_trials, n_channels, n_times = trials.shape
    # Pad so that every sample lies in two frames.
    to_whole_hops = -n_times % HOP
    padded = np.zeros((n_channels, HOP + n_times + to_whole_hops + HOP), np.float32)
    frames = sliding_window_view(padded, FRAME, axis=-1)[:, ::HOP]  # (n_channels, n_frames, FRAME), as a view

    spectra = np.empty((len(FREQS), n_trials, frames.shape[1], n_channels), np.complex64)
    for i, trial in enumerate(trials):  # one trial stays in the processor's cache
        padded[:, HOP : HOP + n_times] = trial
        spectra[:, i] = fft.rfft(frames * _TAPER)[..., : len(FREQS)].T
    return spectra


def sample_of(trials: np.ndarray) -> np.ndarray:
    """All trials or, of a long recording, a bounded number from all over it."""
    if len(trials) <= _SAMPLE_TRIALS:
        return trials
    return trials[np.linspace(0, len(trials) - 1, _SAMPLE_TRIALS, dtype=int)]


class LazySpectra:
    """The spectra of trials (n_trials, n_channels, n_times). Only those of a sample are kept in memory."""

    def __init__(self, trials: np.ndarray, to_spectra: Callable[[np.ndarray], np.ndarray] = analyse) -> None:
        self.trials = trials
        self.to_spectra = to_spectra
        self.sample = to_spectra(sample_of(trials))

    def of(self, batch: slice) -> np.ndarray:
        if self.sample.shape[1] == len(self.trials):
            return self.sample[:, batch]
        return self.to_spectra(self.trials[batch])


def synthesise(spectra: np.ndarray, n_times: int) -> np.ndarray:
    """(n_trials, n_channels, n_times): the inverse of `analyse`."""
    _, n_trials, _, n_channels = spectra.shape
    trials = np.empty((n_trials, n_channels, n_times), np.float32)
    for i in range(n_trials):
        frames = fft.irfft(np.ascontiguousarray(spectra[:, i].T), FRAME) * _TAPER
        # Each frame's second half overlaps the next one's first half.
        hops = frames[:, :-1, HOP:] + frames[:, 1:, :HOP]
        trials[i] = hops.reshape(n_channels, -1)[:, :n_times]
    return trials


def smooth(values: np.ndarray, width: float) -> np.ndarray:
    """Average (n_freqs, ...) over neighbouring frequencies: by `width` Hz at 8 Hz, less below and more above."""
    warped = 6 * np.sqrt(FREQS + 1)  # its slope is 1 at 8 Hz
    kernel = np.exp(-0.5 * ((warped[:, None] - warped) / width) ** 2)
    kernel[kernel < _SMALLEST_WEIGHT] = 0
    kernel /= kernel.sum(axis=1, keepdims=True)
    smoothed = kernel.astype(np.float32) @ values.reshape(len(FREQS), -1)
    return smoothed.reshape(values.shape)


def as_real(values: np.ndarray) -> np.ndarray:
    """View complex64 (..., n) as float32 (..., 2 * n), with each real part followed by its imaginary part.

    The dot product of two such views is the real part of the complex one, and takes half the work.
    """
    return values.view(np.float32)


def power(spectra: np.ndarray) -> np.ndarray:
    """(n_freqs, n_trials, n_frames): the mean over channels, smoothed a little across frequency."""
    parts = as_real(spectra)
    mean_square = np.einsum("ftkc,ftkc->ftk", parts, parts) / spectra.shape[-1]
    return smooth(mean_square, _POWER_WIDTH) + TINY_POWER


def _join_trials(spectra: np.ndarray) -> np.ndarray:
    """(n_freqs, n_trials * n_frames, n_channels)."""
    return spectra.reshape(len(spectra), -1, spectra.shape[-1])


def cross_spectra(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(n_freqs, n_first, n_second): the sum of conj(first) × second over trials and frames."""
    return _join_trials(first).conj().swapaxes(1, 2) @ _join_trials(second)


def mix(spectra: np.ndarray, filters: np.ndarray) -> np.ndarray:
    """Apply filters (n_freqs, n_in, n_out) to spectra of n_in channels."""
    mixed = _join_trials(spectra) @ filters.astype(np.complex64)
    return mixed.reshape(*spectra.shape[:3], -1)


def trial_covariances(spectra: np.ndarray) -> np.ndarray:
    """(n_trials, n_channels, n_channels): the real part, as a mean over frequencies and frames."""
    n_freqs, n_trials, n_frames, n_channels = spectra.shape
    n_cells = n_freqs * n_frames
    cells = spectra.swapaxes(0, 1).reshape(n_trials, n_cells, n_channels)
    return (cells.conj().swapaxes(1, 2) @ cells).real / n_cells
