"""Notch, 0.5-70 Hz and 200 Hz in a single Fourier step.

The output is read off the spectrum at exact times, so signals at any two rates stay aligned.
"""

from collections.abc import Sequence

import numpy as np
from scipy import fft

from cast.units import SFREQ, TOP

TRIAL_MARGIN, STREAM_MARGIN = 2, 8  # seconds on each side that soak up the filter's edges
BOTH_MAINS = (50.0, 60.0)


def ramp(x: np.ndarray, closed: float, opened: float) -> np.ndarray:
    """A gain that goes smoothly from 0 at `closed` to 1 at `opened`."""
    return np.sin(np.pi / 2 * np.clip((x - closed) / (opened - closed), 0, 1)) ** 2


def passband(freqs: np.ndarray, sfreq: float, mains: Sequence[float]) -> np.ndarray:
    stop = min(TOP + 5, sfreq / 2)
    gain = ramp(freqs, 0, 0.5) * ramp(freqs, stop, stop - 5)
    for line in mains:
        gain *= ramp(np.abs(freqs - line), 0.3, 1)
    return gain


def _without_mains(x: np.ndarray, sfreq: float, mains: Sequence[float]) -> np.ndarray:
    """Mirroring breaks the phase of the mains, and the notch would ring there alike on scalp and contacts."""
    n = x.shape[-1]
    phases = [2 * np.pi * line * np.arange(n) / sfreq for line in mains if line < sfreq / 2]
    if not phases:
        return x
    drift = np.polynomial.legendre.legvander(np.linspace(-1, 1, n), 3)
    basis = np.hstack([wave(phase)[:, None] * drift for phase in phases for wave in (np.sin, np.cos)])
    fit = (basis @ np.linalg.pinv(basis.T @ basis)).astype(np.float32)
    return x - (x @ fit) @ basis.T.astype(np.float32)


def condition(
    x: np.ndarray, sfreq: float, mains: Sequence[float], n_times: int, first: float = 0, margin: int = TRIAL_MARGIN
) -> np.ndarray:
    """Filter x (..., n) and return (..., n_times) at 200 Hz, from `first` seconds after its first sample.

    Where x does not reach `margin` seconds past the output, it is mirrored.
    """
    seconds = fft.next_fast_len(-(-n_times // SFREQ) + 2 * margin, real=True)
    start, length = round((first - margin) * sfreq), round(seconds * sfreq)
    x = (x - x.mean(-1, keepdims=True)).astype(np.float32, copy=False)
    if start < 0 or (first + n_times / SFREQ + margin - 1) * sfreq > x.shape[-1]:
        x = _without_mains(x, sfreq, mains)
    before, after = max(0, -start), max(0, start + length - x.shape[-1])
    x = np.pad(x, [(0, 0)] * (x.ndim - 1) + [(before, after)], "reflect")[..., start + before :][..., :length]

    freqs = np.arange(int(min(TOP + 5, sfreq / 2) * seconds)) / seconds
    if abs(length - seconds * sfreq) < 1e-6:
        spectrum = fft.rfft(x)[..., : len(freqs)]
    else:  # a rate such as 999.4 Hz has no FFT bins at these frequencies
        from scipy.signal import zoom_fft  # slow to import, and seldom needed

        spectrum = zoom_fft(x, [0, len(freqs) / seconds], len(freqs), fs=sfreq)
    shift = np.exp(2j * np.pi * freqs * (first - start / sfreq))
    gain = passband(freqs, sfreq, mains) * shift * SFREQ / sfreq
    return fft.irfft((spectrum * gain.astype(np.complex64)).astype(np.complex64), seconds * SFREQ)[..., :n_times]


def bridge(x: np.ndarray) -> np.ndarray:
    """Draw straight lines across the non-finite samples of x (n_channels, n), in place, so that none spreads."""
    for row in np.flatnonzero(~np.isfinite(x.sum(-1))):
        good = np.isfinite(x[row])
        x[row, ~good] = np.interp(np.flatnonzero(~good), np.flatnonzero(good), x[row, good]) if good.any() else 0
    return x


def cut(x: np.ndarray, n_times: int) -> np.ndarray:
    """From (n_channels, n) to whole trials (n_trials, n_channels, n_times)."""
    n_trials = x.shape[1] // n_times
    return x[:, : n_trials * n_times].reshape(len(x), n_trials, n_times).swapaxes(0, 1)


def touched(spans: np.ndarray, n_trials: int, seconds: float) -> np.ndarray:
    """Which consecutive trials overlap any of the (start, stop) spans.

    Onsets that count samples from one spill a few milliseconds into the next trial; that is no overlap.
    """
    slack = np.minimum(0.02, (spans[:, 1] - spans[:, 0]) / 2)
    hit = np.zeros(n_trials, bool)
    for start, stop in zip(spans[:, 0] + slack, spans[:, 1] - slack, strict=True):
        hit[max(0, int(start // seconds)) : max(0, int(stop // seconds) + 1)] = True
    return hit
