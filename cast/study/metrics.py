"""Scores per contact. Each takes a prediction and a target of (n_trials, n_contacts, n_times)."""

import numpy as np
from scipy import fft

from cast.units import SFREQ, TOP, WINDOW

BANDS = {"delta": (0.5, 4), "theta": (4, 8), "alpha": (8, 13), "beta": (13, 30), "gamma": (30, TOP)}


def _centred(x: np.ndarray) -> np.ndarray:
    return x - x.mean((0, 2), keepdims=True)


def _dot(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    return np.einsum("tcn,tcn->tc", a, b).sum(0, dtype=float)


def ratio(top: np.ndarray, bottom: np.ndarray) -> np.ndarray:
    """Zero where a signal is constant."""
    return np.divide(top, bottom, out=np.zeros(np.shape(top)), where=bottom != 0)


def pearson(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    """r on the concatenated trials."""
    a, b = _centred(prediction), _centred(target)
    return ratio(_dot(a, b), np.sqrt(_dot(a, a) * _dot(b, b)))


def r_squared(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    error, spread = target - prediction, _centred(target)
    return ratio(_dot(spread, spread) - _dot(error, error), _dot(spread, spread))


def mismatched(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    """r against the trials half the set away. What remains is not the signal of the moment."""
    return (
        pearson(prediction, np.roll(target, len(target) // 2, 0))
        if len(target) > 1
        else np.full(target.shape[1], np.nan)
    )


def chance(prediction: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The 99th percentile of r over all circular shifts of a window or more."""
    a, b = (np.hstack(list(_centred(x))) for x in (prediction, target))
    shifted = fft.irfft(fft.rfft(a) * fft.rfft(b).conj(), a.shape[1])[:, WINDOW : -WINDOW + 1 : 3]
    return ratio(np.quantile(shifted, 0.99, axis=1), np.linalg.norm(a, axis=1) * np.linalg.norm(b, axis=1))


def cross_spectra(prediction: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Frequencies, and (3, n_contacts, n_freqs) densities: of the prediction, of the target, and shared."""
    taper = np.hanning(target.shape[-1]).astype(np.float32)
    total = np.zeros((3, target.shape[1], len(taper) // 2 + 1))
    for predicted, recorded in zip(prediction, target, strict=True):
        a, b = fft.rfft(predicted * taper), fft.rfft(recorded * taper)
        total += [np.abs(a) ** 2, np.abs(b) ** 2, (a * b.conj()).real]
    return fft.rfftfreq(len(taper), 1 / SFREQ), total * 2 / (SFREQ * (taper**2).sum() * len(target))


def band_pearson(freqs: np.ndarray, spectra: np.ndarray) -> dict[str, np.ndarray]:
    sums = {band: spectra[..., (freqs >= low) & (freqs < high)].sum(-1) for band, (low, high) in BANDS.items()}
    return {f"r_{band}": ratio(shared, np.sqrt(a * b)) for band, (a, b, shared) in sums.items()}
