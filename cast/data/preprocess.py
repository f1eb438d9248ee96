"""Notch, 0.5-70 Hz and 200 Hz in a single Fourier step.

The output is read off the spectrum at exact times, so signals at any two rates stay aligned.
"""

import math
from collections.abc import Sequence

import numpy as np
from scipy import fft

from cast.units import SFREQ, TOP

BOTH_MAINS = (50.0, 60.0)  # Hz; for a recording that does not state its own
# Seconds on each side that soak up the filter's edges. A trial's are mirrored; a continuous recording has real ones.
TRIAL_MARGIN = 2
CONTINUOUS_MARGIN = 8

BOTTOM = 0.5  # Hz; the lower edge of the band
_ROLL_OFF = 5  # Hz from the upper edge of the band to full attenuation
_NOTCH_CLOSED = 0.3  # Hz either side of the mains that are removed, as its frequency wanders
_NOTCH_OPENED = 1  # Hz from the mains at which the signal passes whole again
_MAINS_DRIFT_DEGREE = 3  # of the polynomial by which the mains' amplitude and phase may change within a stretch
_ONSET_SLACK = 0.02  # seconds; onsets that count samples from one are late by less than this


def ramp(x: np.ndarray, closed: float, opened: float) -> np.ndarray:
    """A gain that goes smoothly from 0 at `closed` to 1 at `opened`."""
    progress = np.clip((x - closed) / (opened - closed), 0, 1)
    return np.sin(np.pi / 2 * progress) ** 2


def _highest_frequency(sfreq: float) -> float:
    return min(TOP + _ROLL_OFF, sfreq / 2)


def passband(freqs: np.ndarray, sfreq: float, mains: Sequence[float]) -> np.ndarray:
    """The filter's gain at each of `freqs`."""
    highest = _highest_frequency(sfreq)
    gain = ramp(freqs, 0, BOTTOM) * ramp(freqs, highest, highest - _ROLL_OFF)
    for line in mains:
        gain *= ramp(np.abs(freqs - line), _NOTCH_CLOSED, _NOTCH_OPENED)
    return gain


def condition(
    x: np.ndarray, sfreq: float, mains: Sequence[float], n_times: int, first: float = 0, margin: int = TRIAL_MARGIN
) -> np.ndarray:
    """Filter x (..., n) and return (..., n_times) at 200 Hz, from `first` seconds after its first sample.

    Where x does not reach `margin` seconds past the output, it is mirrored.
    """
    # Over a whole number of seconds, the input and the output have their Fourier bins at the same frequencies.
    seconds = fft.next_fast_len(math.ceil(n_times / SFREQ) + 2 * margin, real=True)
    start = round((first - margin) * sfreq)
    length = round(seconds * sfreq)

    x = x - x.mean(axis=-1, keepdims=True)
    x = x.astype(np.float32, copy=False)
    # A mirror in the margin's last second is too far from the output to ring into it.
    clean_until = first + n_times / SFREQ + margin - 1
    if start < 0 or clean_until * sfreq > x.shape[-1]:
        x = _without_mains(x, sfreq, mains)
    x = _mirrored_stretch(x, start, length)

    freqs = np.arange(int(_highest_frequency(sfreq) * seconds)) / seconds
    spectrum = _spectrum(x, sfreq, seconds, len(freqs))
    shift_to_first = np.exp(2j * np.pi * freqs * (first - start / sfreq))
    gain = passband(freqs, sfreq, mains) * shift_to_first * SFREQ / sfreq
    filtered = spectrum * gain.astype(np.complex64)
    output = fft.irfft(filtered.astype(np.complex64), seconds * SFREQ)
    return output[..., :n_times]


def _without_mains(x: np.ndarray, sfreq: float, mains: Sequence[float]) -> np.ndarray:
    """Subtract a least-squares fit of the mains from x (..., n).

    Mirroring breaks the phase of the mains, and the notch would ring there alike on scalp and contacts.
    """
    lines = [line for line in mains if line < sfreq / 2]
    if not lines:
        return x
    n = x.shape[-1]
    drifts = np.polynomial.legendre.legvander(np.linspace(-1, 1, n), _MAINS_DRIFT_DEGREE)
    waves = []
    for line in lines:
        phase = 2 * np.pi * line * np.arange(n) / sfreq
        waves.append(np.sin(phase)[:, None] * drifts)
        waves.append(np.cos(phase)[:, None] * drifts)
    basis = np.hstack(waves)  # (n, n_waves)
    solver = basis @ np.linalg.pinv(basis.T @ basis)
    weights = x @ solver.astype(np.float32)
    return x - weights @ basis.T.astype(np.float32)


def _mirrored_stretch(x: np.ndarray, start: int, length: int) -> np.ndarray:
    """(..., length) from sample `start` of x (..., n) on, mirrored where that reaches past either end."""
    before = max(0, -start)
    after = max(0, start + length - x.shape[-1])
    other_axes = [(0, 0)] * (x.ndim - 1)
    padded = np.pad(x, [*other_axes, (before, after)], "reflect")
    return padded[..., before + start : before + start + length]


def _spectrum(x: np.ndarray, sfreq: float, seconds: int, n_freqs: int) -> np.ndarray:
    """(..., n_freqs): the Fourier transform of x (..., n) at the multiples of 1 / seconds."""
    is_whole_samples = abs(x.shape[-1] - seconds * sfreq) < 1e-6
    if is_whole_samples:
        return fft.rfft(x)[..., :n_freqs]
    # A rate such as 999.4 Hz has no FFT bins at these frequencies.
    from scipy.signal import zoom_fft  # slow to import, and seldom needed

    return zoom_fft(x, [0, n_freqs / seconds], n_freqs, fs=sfreq)


def bridge(x: np.ndarray) -> np.ndarray:
    """Draw straight lines across the non-finite samples of x (n_channels, n), in place, so that none spreads."""
    has_holes = ~np.isfinite(x.sum(axis=-1))
    for row in np.flatnonzero(has_holes):
        good = np.isfinite(x[row])
        if good.any():
            x[row, ~good] = np.interp(np.flatnonzero(~good), np.flatnonzero(good), x[row, good])
        else:
            x[row] = 0
    return x


def cut(x: np.ndarray, n_times: int) -> np.ndarray:
    """From (n_channels, n) to whole trials (n_trials, n_channels, n_times)."""
    n_trials = x.shape[1] // n_times
    whole = x[:, : n_trials * n_times]
    return whole.reshape(len(x), n_trials, n_times).swapaxes(0, 1)


def runs(flags: np.ndarray) -> np.ndarray:
    """(n_runs, 2): the start and stop of each run of True."""
    changes = np.diff(flags, prepend=False, append=False)
    return np.flatnonzero(changes).reshape(-1, 2)


def touched(spans: np.ndarray, n_trials: int, seconds: float) -> np.ndarray:
    """(n_trials,): which consecutive trials of `seconds` each overlap any of the (n, 2) spans of start and stop.

    Onsets that count samples from one spill a few milliseconds into the next trial; that is no overlap.
    """
    starts, stops = spans.T
    slack = np.minimum(_ONSET_SLACK, (stops - starts) / 2)
    is_touched = np.zeros(n_trials, bool)
    for start, stop in zip(starts + slack, stops - slack, strict=True):
        first = int(start // seconds)
        last = int(stop // seconds)
        is_touched[max(0, first) : max(0, last + 1)] = True
    return is_touched
