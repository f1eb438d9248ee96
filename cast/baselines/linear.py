"""Ridge regression on filtered copies of the scalp: what `ridge` and `bank` share.

A feature is one scalp channel passed through one filter. The regression needs only sums of products of features and
targets. Those are taken once for each fold, and cross-validation then never goes back to the signals.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from scipy import fft

from cast.baselines.batches import in_batches
from cast.errors import CastError
from cast.folds import contiguous_folds

LAGS = [-40, -20, -10, -5, 0, 5, 10, 20, 40]  # samples
PENALTIES = 10.0 ** np.arange(-5, 2.1, 0.5)  # per sample, on standardised features
_BATCH_SAMPLES = 16_000  # samples whose features are in memory at once
_BATCH_CONTACTS = 16  # contacts whose spectra are in memory at once while predicting
_MOST_FEATURES = 4352  # memory grows with the square of their number, and time with the cube


@dataclass(frozen=True)
class Moments:
    """Sums over samples. The signals are high-passed, so there is no mean to take out."""

    gram: np.ndarray  # (n_features, n_features): feature × feature
    cross: np.ndarray  # (n_features, n_contacts): feature × target
    power: np.ndarray  # (n_contacts,): target²

    def of_features(self, features: slice) -> "Moments":
        return Moments(self.gram[features, features], self.cross[features], self.power)


def _total(parts: Iterable[Moments]) -> Moments:
    """In double precision, and with one part in memory at a time."""
    gram = cross = power = np.zeros(1)
    for part in parts:
        gram = gram + part.gram
        cross = cross + part.cross
        power = power + part.power
    return Moments(gram, cross, power)


def lag_filters(reach: int) -> np.ndarray:
    """(n_lags, 2 * reach + 1): each lag as a filter with a single tap."""
    return np.eye(2 * reach + 1)[np.add(LAGS, reach)]


def _convolution_layout(n_times: int, n_taps: int) -> tuple[int, slice]:
    """For a centred, zero-padded convolution: an FFT length that does not wrap around, and the samples to keep."""
    reach = n_taps // 2
    n_fft = fft.next_fast_len(max(n_times + reach, n_taps), real=True)
    return n_fft, slice(reach, reach + n_times)


def _features(scalp: np.ndarray, filters: np.ndarray) -> np.ndarray:
    """(n_filters * n_scalp, n_trials * n_times), from (n_trials, n_scalp, n_times) and (n_filters, n_taps)."""
    _, n_scalp, n_times = scalp.shape
    n_filters, n_taps = filters.shape
    n_fft, keep = _convolution_layout(n_times, n_taps)
    spectra = fft.rfft(scalp.swapaxes(0, 1), n_fft)
    responses = fft.rfft(filters.astype(np.float32), n_fft)
    filtered = fft.irfft(responses[:, None, None] * spectra, n_fft)[..., keep]
    return filtered.reshape(n_filters * n_scalp, -1)


def _moments(scalp: np.ndarray, ieeg: np.ndarray, filters: np.ndarray) -> Moments:
    features = _features(scalp, filters)
    targets = np.hstack(list(ieeg))  # (n_contacts, n_samples)
    return Moments(features @ features.T, features @ targets.T, (targets**2).sum(axis=1))


def moments_by_fold(scalp: np.ndarray, ieeg: np.ndarray, filters: np.ndarray) -> list[Moments]:
    """From trials (n_trials, n_channels, n_times) and filters (n_filters, n_taps). Features go filter by filter."""
    n_trials, n_scalp, n_times = scalp.shape
    most_scalp = _MOST_FEATURES // len(filters)
    if n_scalp > most_scalp:
        raise CastError(f"This model takes at most {most_scalp} scalp channels, and there are {n_scalp}. Use wiener.")
    batch_size = max(1, _BATCH_SAMPLES // n_times)
    return [
        _total(_moments(scalp[batch], ieeg[batch], filters) for batch in in_batches(trials, batch_size))
        for trials in contiguous_folds(n_trials)
    ]


def ridge_path(gram: np.ndarray, cross: np.ndarray, penalties: np.ndarray) -> np.ndarray:
    """(n_penalties, n_features, n_contacts): ridge weights for standardised features, on the features' own scale."""
    scale = np.sqrt(np.diag(gram)).clip(min=1e-12)[:, None]
    # Along the eigenvectors a ridge is a division, so one decomposition serves every penalty.
    values, vectors = np.linalg.eigh(gram / scale / scale.T)
    projected = vectors.T @ (cross / scale)
    penalised = values.clip(min=0) + penalties[:, None]
    return (vectors / scale) @ (projected / penalised[..., None])


def best_candidate(candidates_by_fold: list[np.ndarray], folds: list[Moments]) -> int:
    """Which candidate has the highest held-out r, as a mean over contacts.

    For each fold, the candidates are weights (n_candidates, n_features, n_contacts) that were fitted without it.
    """
    n_candidates, _, n_contacts = candidates_by_fold[0].shape
    covariance = np.zeros((n_candidates, n_contacts))
    prediction_power = np.zeros((n_candidates, n_contacts))
    target_power = np.zeros(n_contacts)
    for weights, fold in zip(candidates_by_fold, folds, strict=True):
        covariance += (weights * fold.cross).sum(axis=1)
        prediction_power += (weights * (fold.gram @ weights)).sum(axis=1)
        target_power += fold.power
    r = covariance / np.sqrt(np.maximum(prediction_power * target_power, 1e-30))
    return int(np.argmax(r.mean(axis=1)))


def cross_validated_ridge(folds: list[Moments]) -> tuple[np.ndarray, list[np.ndarray]]:
    """Weights (n_features, n_contacts) at the best penalty: those fitted on all folds, and those without each."""
    total = _total(folds)
    paths = [ridge_path(total.gram - fold.gram, total.cross - fold.cross, PENALTIES) for fold in folds]
    best = best_candidate(paths, folds)
    weights = ridge_path(total.gram, total.cross, PENALTIES[[best]])[0]
    return weights, [path[best] for path in paths]


def to_kernel(weights: np.ndarray, filters: np.ndarray) -> np.ndarray:
    """(n_contacts, n_scalp, n_taps). Filters and weights are both linear, so they collapse into one convolution."""
    n_contacts = weights.shape[1]
    by_filter = weights.reshape(len(filters), -1, n_contacts)
    return np.einsum("ksc,kt->cst", by_filter, filters, optimize=True)


def apply_kernel(scalp: np.ndarray, kernel: np.ndarray) -> np.ndarray:
    """From (n_trials, n_scalp, n_times) to (n_trials, n_contacts, n_times)."""
    n_fft, keep = _convolution_layout(scalp.shape[-1], kernel.shape[-1])
    # One matrix product for each frequency, which is fast only on contiguous arrays.
    spectra = np.ascontiguousarray(fft.rfft(scalp, n_fft).transpose(2, 1, 0))  # (n_freqs, n_scalp, n_trials)
    prediction = np.empty((len(scalp), len(kernel), scalp.shape[-1]), np.float32)
    for contacts in in_batches(range(len(kernel)), _BATCH_CONTACTS):
        responses = fft.rfft(kernel[contacts].astype(np.float32), n_fft)
        responses = np.ascontiguousarray(responses.transpose(2, 0, 1))  # (n_freqs, n_contacts, n_scalp)
        mixed = (responses @ spectra).transpose(2, 1, 0)
        prediction[:, contacts] = fft.irfft(mixed, n_fft)[..., keep]
    return prediction
