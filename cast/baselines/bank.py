"""The follow-up study's second baseline: a ridge on a bank of Morlet wavelets, mixed with the ridge on lags."""

from typing import Self

import numpy as np

from cast.baselines import linear
from cast.units import SFREQ

WAVELET_FREQS = np.geomspace(2, 60, 12)  # Hz
N_CYCLES = 5
REACH = round(1.2 * SFREQ)  # samples on each side: three standard deviations of the slowest wavelet
WAVELET_SHARES = [0, 0.25, 0.5, 0.75, 1]  # of the prediction, to choose from; the lags give the rest


def morlet_filters() -> np.ndarray:
    """(25, 2 * REACH + 1): the identity, then a cosine wavelet at each frequency, then a sine wavelet at each."""
    times = np.arange(-REACH, REACH + 1) / SFREQ
    phases = 2 * np.pi * WAVELET_FREQS[:, None] * times
    wavelets = np.exp(1j * phases - 0.5 * (phases / N_CYCLES) ** 2)
    wavelets /= np.abs(wavelets).sum(axis=1, keepdims=True)
    identity = times == 0
    return np.vstack([identity, wavelets.real, wavelets.imag])


def _mixtures(lag_weights: np.ndarray, wavelet_weights: np.ndarray) -> np.ndarray:
    """(n_shares, n_features, n_contacts): the two ridges as one set of weights, at each of the shares."""
    return np.array([np.vstack([(1 - share) * lag_weights, share * wavelet_weights]) for share in WAVELET_SHARES])


class Bank:
    """Two ridges, each with its own penalty, and their best mixture. Signals are (n_trials, n_channels, n_times)."""

    state: dict[str, np.ndarray]  # all that `predict` needs, and so all that is saved

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        filters = np.vstack([linear.lag_filters(REACH), morlet_filters()])
        folds = linear.moments_by_fold(scalp, ieeg, filters)

        n_lag_features = len(linear.LAGS) * scalp.shape[1]
        lag_folds = [fold.of_features(slice(0, n_lag_features)) for fold in folds]
        wavelet_folds = [fold.of_features(slice(n_lag_features, None)) for fold in folds]
        lag_weights, lag_weights_by_fold = linear.cross_validated_ridge(lag_folds)
        wavelet_weights, wavelet_weights_by_fold = linear.cross_validated_ridge(wavelet_folds)

        pairs = zip(lag_weights_by_fold, wavelet_weights_by_fold, strict=True)
        mixtures_by_fold = [_mixtures(lags, wavelets) for lags, wavelets in pairs]
        best = linear.best_candidate(mixtures_by_fold, folds)
        weights = _mixtures(lag_weights, wavelet_weights)[best]
        self.state = {"kernel": linear.to_kernel(weights, filters)}
        return self

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        return linear.apply_kernel(scalp, self.state["kernel"])
