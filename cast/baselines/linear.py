"""The follow-up study's two fixed baselines: a ridge on nine lags, and a Morlet bank mixed with it."""

from typing import Self

import numpy as np
from scipy import fft

from cast.folds import contiguous_folds
from cast.units import SFREQ

LAGS = [-40, -20, -10, -5, 0, 5, 10, 20, 40]  # samples
PENALTIES = 10.0 ** np.arange(-5, 2.1, 0.5)  # per sample, on standardised features
MIXES = [0, 0.25, 0.5, 0.75, 1]
Moments = tuple[np.ndarray, np.ndarray, np.ndarray]
_REACH = round(1.2 * SFREQ)
_BATCH = 16_000  # samples whose features are in memory at once


def morlet_bank() -> np.ndarray:
    """(25, n_taps): the identity, then a cosine and a sine of five cycles at 12 frequencies from 2 to 60 Hz."""
    times, freqs = np.arange(-_REACH, _REACH + 1) / SFREQ, np.geomspace(2, 60, 12)[:, None]
    wavelets = np.exp(2j * np.pi * freqs * times - 0.5 * (2 * np.pi * freqs * times / 5) ** 2)
    wavelets /= np.abs(wavelets).sum(1, keepdims=True)
    return np.vstack([times == 0, wavelets.real, wavelets.imag])


def lag_bank(reach: int) -> np.ndarray:
    """(9, 2 * reach + 1): each lag as a filter."""
    return np.eye(2 * reach + 1)[np.add(LAGS, reach)]


def _transforms(x: np.ndarray, kernels: np.ndarray) -> tuple[np.ndarray, np.ndarray, int, slice]:
    """What a centred, zero-padded convolution needs: both spectra, their length, and the samples to keep."""
    reach = kernels.shape[-1] // 2
    n = fft.next_fast_len(max(x.shape[-1] + reach, kernels.shape[-1]), real=True)
    return fft.rfft(x, n), fft.rfft(kernels.astype(np.float32), n), n, slice(reach, reach + x.shape[-1])


def features(x: np.ndarray, kernels: np.ndarray) -> np.ndarray:
    """(n_kernels * n_scalp, n_trials * n_times) from trials x (n_trials, n_scalp, n_times)."""
    spectra, filters, n, keep = _transforms(x.swapaxes(0, 1), kernels)
    return fft.irfft(filters[:, None, None] * spectra, n)[..., keep].reshape(len(kernels) * x.shape[1], -1)


def _moments(x: np.ndarray, y: np.ndarray, kernels: np.ndarray) -> Moments:
    """Sums of feature × feature, feature × target and target² over trials. All are high-passed, so of zero mean."""
    parts, step = [], max(1, _BATCH // x.shape[-1])
    for at in range(0, len(x), step):
        f, target = features(x[at : at + step], kernels), np.hstack(list(y[at : at + step]))
        parts.append((f @ f.T, f @ target.T, (target**2).sum(1)))
    return _total(parts)


def _total(parts: list[Moments]) -> Moments:
    gram, cross, power = (np.sum(part, 0, dtype=float) for part in zip(*parts, strict=True))
    return gram, cross, power


def ridge_path(gram: np.ndarray, cross: np.ndarray, penalties: np.ndarray) -> np.ndarray:
    """(n_penalties, n_features, n_targets): ridge weights for standardised features, on the features' own scale."""
    scale = np.sqrt(np.diag(gram)).clip(1e-12)[:, None]
    values, vectors = np.linalg.eigh(gram / scale / scale.T)
    return (vectors / scale) @ (vectors.T @ (cross / scale) / (values.clip(0) + penalties[:, None])[..., None])


class Ridge:
    """Ridge regression on lags of 0, ±25, ±50, ±100 and ±200 ms."""

    state: dict[str, np.ndarray]  # all that `predict` needs, and so all that is saved

    def banks(self) -> list[np.ndarray]:
        return [lag_bank(max(LAGS))]

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        banks, n_scalp = self.banks(), scalp.shape[1]
        kernels, edges = np.vstack(banks), np.cumsum([0, *(len(bank) * n_scalp for bank in banks)])
        folds = [_moments(scalp[fold], ieeg[fold], kernels) for fold in contiguous_folds(len(scalp))]
        gram, cross, power = _total(folds)

        def best(weights: list[np.ndarray], part: slice) -> int:
            """Which candidate has the highest held-out r. `weights` holds, per fold, (n_candidates, ...)."""
            agreement = sum((w * c[part]).sum(1) for w, (_, c, _) in zip(weights, folds, strict=True))
            variance = sum((w * (g[part, part] @ w)).sum(1) for w, (g, _, _) in zip(weights, folds, strict=True))
            return int(np.argmax((agreement / np.sqrt(np.maximum(variance * power, 1e-30))).mean(1)))

        held_out, final = np.zeros((len(folds), *cross.shape)), np.zeros(cross.shape)
        parts = [slice(*edges[i : i + 2]) for i in range(len(banks))]
        for part in parts:
            paths = [ridge_path((gram - g)[part, part], (cross - c)[part], PENALTIES) for g, c, _ in folds]
            choice = best(paths, part)
            held_out[:, part] = [path[choice] for path in paths]
            final[part] = ridge_path(gram[part, part], cross[part], PENALTIES[[choice]])[0]
        if len(banks) == 2:
            shares = np.array([np.repeat([1 - mix, mix], np.diff(edges)) for mix in MIXES])[..., None]
            final *= shares[best([shares * weights for weights in held_out], slice(None))]
        # Filters and read-out are both linear, so they collapse into one kernel per contact and channel.
        self.state = {
            "kernel": np.einsum("ksc,kt->cst", final.reshape(len(kernels), n_scalp, -1), kernels, optimize=True)
        }
        return self

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        spectra, filters, n, keep = _transforms(scalp, self.state["kernel"])
        mixed = np.ascontiguousarray(filters.transpose(2, 0, 1)) @ np.ascontiguousarray(spectra.transpose(2, 1, 0))
        return fft.irfft(mixed.transpose(2, 1, 0), n)[..., keep]


class Bank(Ridge):
    """A ridge on Morlet wavelets of every channel, mixed with the ridge on lags."""

    def banks(self) -> list[np.ndarray]:
        return [lag_bank(_REACH), morlet_bank()]
