"""Scores per contact. Each takes a prediction and a target of (n_trials, n_contacts, n_times)."""

import numpy as np
from scipy import fft

from cast.study.scaling import quantile
from cast.units import SFREQ, TOP, WINDOW

BANDS = {"delta": (0.5, 4), "theta": (4, 8), "alpha": (8, 13), "beta": (13, 30), "gamma": (30, TOP)}
CHANCE_QUANTILE = 0.99
CHANCE_BATCH = 8  # contacts whose spectra are in memory at once
SHIFT_STEP = 3  # samples; shifts that are closer give nearly the same r


def _centred(trials: np.ndarray) -> np.ndarray:
    means = np.einsum("tcn->tc", trials).mean(axis=0) / trials.shape[2]  # several times faster than `trials.mean`
    return trials - means[:, None]


def _dot(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(n_contacts,): the sum of products. Trials are added up in double precision."""
    return np.vecdot(first, second).sum(axis=0, dtype=float)


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """Zero where a signal is constant."""
    return np.divide(top, bottom, out=np.zeros(np.shape(top)), where=bottom != 0)


def pearson(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    """r on the concatenated trials."""
    r, _ = pearson_and_null(prediction, target)
    return r


def pearson_and_null(prediction: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """r, and r against the trials half the set away. What remains in the second is not the signal of the moment."""
    prediction = _centred(prediction)
    target = _centred(target)
    norms = np.sqrt(_dot(prediction, prediction) * _dot(target, target))
    r = ratio(_dot(prediction, target), norms)
    half = len(target) // 2
    if half == 0:
        return r, np.full_like(r, np.nan)
    mismatched = _dot(prediction[half:], target[:-half]) + _dot(prediction[:half], target[-half:])
    return r, ratio(mismatched, norms)


def r_squared(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    error = target - prediction
    deviation = _centred(target)
    total = _dot(deviation, deviation)
    return ratio(total - _dot(error, error), total)


def coverage(prediction: np.ndarray, target: np.ndarray, half_width: np.ndarray) -> np.ndarray:
    """The share of samples inside a band of `half_width` (n_contacts,) around the prediction."""
    n_inside = np.zeros(target.shape[1])
    for predicted, recorded in zip(prediction, target, strict=True):  # one trial stays in the processor's cache
        inside = np.abs(recorded - predicted) <= half_width[:, None]
        n_inside += inside.sum(axis=1, dtype=np.int32)
    return n_inside / target[:, 0].size


def sd(target: np.ndarray) -> np.ndarray:
    """About zero, which is the mean of a filtered signal."""
    return np.sqrt(_dot(target, target) / target[:, 0].size)


def power_share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return ratio(_dot(part, part), _dot(whole, whole))


def chance(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The 99th percentile of r over all circular shifts of a window or more."""
    n_contacts = target.shape[1]
    if target[:, 0].size < 2 * WINDOW:  # there is no such shift, and so short a signal can reach any r
        return np.ones(n_contacts)
    batches = [slice(first, first + CHANCE_BATCH) for first in range(0, n_contacts, CHANCE_BATCH)]
    return np.concatenate([_chance(prediction[:, batch], target[:, batch]) for batch in batches])


def _chance(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    prediction = np.concatenate(_centred(prediction), axis=1)  # (n_contacts, n_samples)
    target = np.concatenate(_centred(target), axis=1)
    products = fft.irfft(fft.rfft(prediction) * fft.rfft(target).conj(), target.shape[1])  # at every shift
    far_enough = products[:, WINDOW : -WINDOW + 1 : SHIFT_STEP]
    norms = np.linalg.norm(prediction, axis=1) * np.linalg.norm(target, axis=1)
    return ratio(quantile(far_enough, CHANCE_QUANTILE), norms)


def cross_spectra(prediction: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Frequencies, and (3, n_contacts, n_freqs) densities: of the prediction, of the target, and shared."""
    n_trials, n_contacts, n_times = target.shape
    taper = np.hanning(n_times).astype(np.float32)
    freqs = fft.rfftfreq(n_times, 1 / SFREQ)
    total = np.zeros((3, n_contacts, len(freqs)), np.complex64)
    for trial in range(n_trials):
        predicted = fft.rfft(prediction[trial] * taper)
        recorded = fft.rfft(target[trial] * taper)
        total[0] += predicted * predicted.conj()
        total[1] += recorded * recorded.conj()
        total[2] += predicted * recorded.conj()
    return freqs, total.real.astype(float) * 2 / (SFREQ * (taper**2).sum() * n_trials)


def band_pearson(freqs: np.ndarray, spectra: np.ndarray) -> dict[str, np.ndarray]:
    """r within each band, from what `cross_spectra` gives."""
    columns = {}
    for band, (low, high) in BANDS.items():
        in_band = (freqs >= low) & (freqs < high)
        predicted, recorded, shared = spectra[..., in_band].sum(axis=-1)
        columns[f"r_{band}"] = ratio(shared, np.sqrt(predicted * recorded))
    return columns
