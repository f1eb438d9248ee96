"""Short-time spectra, laid out (n_freqs, n_trials, n_frames, n_channels) so that a filter is a batched product."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from cast.units import SFREQ, TOP

FRAME, HOP = 128, 64
FREQS = np.arange(0, TOP + 5, SFREQ / FRAME)
_TAPER = np.sin(np.pi * (np.arange(FRAME) + 0.5) / FRAME).astype(np.float32)


def analyse(x: np.ndarray) -> np.ndarray:
    """From trials (n_trials, n_channels, n_times). No frame crosses from one trial to the next."""
    padded = np.pad(x.astype(np.float32, copy=False), [(0, 0), (0, 0), (HOP, HOP + -x.shape[2] % HOP)])
    out = np.empty((len(FREQS), len(x), padded.shape[2] // HOP - 1, x.shape[1]), np.complex64)
    for i, trial in enumerate(padded):  # one trial stays in the processor's cache
        out[:, i] = fft.rfft(sliding_window_view(trial, FRAME, -1)[:, ::HOP] * _TAPER)[..., : len(FREQS)].T
    return out


def synthesise(spectra: np.ndarray, n_times: int) -> np.ndarray:
    """The inverse of `analyse`."""
    _, n_trials, _, n_channels = spectra.shape
    out = np.empty((n_trials, n_channels, n_times), np.float32)
    for i in range(n_trials):
        frames = fft.irfft(np.ascontiguousarray(spectra[:, i].T), FRAME) * _TAPER
        out[i] = (frames[:, :-1, HOP:] + frames[:, 1:, :HOP]).reshape(n_channels, -1)[:, :n_times]
    return out


def smooth(values: np.ndarray, width: float) -> np.ndarray:
    """Average (n_freqs, ...) over neighbouring frequencies: by `width` Hz at 8 Hz, less below and more above."""
    warped = 6 * np.sqrt(FREQS + 1)
    kernel = np.exp(-0.5 * ((warped[:, None] - warped) / width) ** 2)
    kernel[kernel < 1e-6] = 0  # products with such weights are denormal, and slow
    kernel = (kernel / kernel.sum(1, keepdims=True)).astype(np.float32)
    return (kernel @ values.reshape(len(FREQS), -1)).reshape(values.shape)


def power(spectra: np.ndarray) -> np.ndarray:
    """(n_freqs, n_trials, n_frames): the mean over channels, smoothed a little across frequency."""
    parts = spectra.view(np.float32)
    return smooth(np.einsum("ftkc,ftkc->ftk", parts, parts) / spectra.shape[-1], 2) + 1e-20


def cross(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """(n_freqs, n_a, n_b): the sum of conj(a) b over trials and frames."""
    return a.reshape(len(a), -1, a.shape[-1]).conj().swapaxes(1, 2) @ b.reshape(len(b), -1, b.shape[-1])


def mix(spectra: np.ndarray, filters: np.ndarray) -> np.ndarray:
    """Apply filters (n_freqs, n_in, n_out)."""
    flat = spectra.reshape(len(spectra), -1, spectra.shape[-1]) @ filters.astype(np.complex64)
    return flat.reshape(*spectra.shape[:3], -1)


def trial_covariances(spectra: np.ndarray) -> np.ndarray:
    """(n_trials, n_channels, n_channels): the real part, as a mean over frequencies and frames."""
    flat = spectra.swapaxes(0, 1).reshape(spectra.shape[1], -1, spectra.shape[-1])
    return (flat.conj().swapaxes(1, 2) @ flat).real / flat.shape[1]


def inverse_root(covariance: np.ndarray, floor: float) -> np.ndarray:
    """The symmetric whitening matrix, with `floor` times the mean eigenvalue added to each."""
    values, vectors = np.linalg.eigh(covariance)
    values = values.clip(0) + floor * values.mean(-1, keepdims=True) + 1e-30
    return (vectors / np.sqrt(values)[..., None, :]) @ vectors.swapaxes(-1, -2)
