"""What the scalp is usually like in calibration: how its electrodes vary together, band by band.

Only differences between electrodes count, so nothing here depends on a recording's reference.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import Self

import numpy as np
from scipy import fft
from scipy.ndimage import median_filter

from cast.baselines import spectra
from cast.baselines.wiener import Wiener
from cast.data.preprocess import BOTTOM, cut
from cast.study.fitting import Calibration
from cast.study.scaling import average_reference
from cast.units import SFREQ, TOP, TRIAL, WINDOW

EDGES = (BOTTOM, 2, 4, 8, 13, 20, 30, 45, TOP)  # Hz, of the bands
CHECKED = slice(1, -1)  # of the bands. The outer two depend on each recording's filters
TINY_POWER = 1e-24  # V²; keeps silence from dividing by zero

_NOISE_FLOOR = 1e-3  # of a band's mean power: no electrode is expected to follow the others more closely
_PATTERN_FLOOR = 0.01  # the same for whole patterns, as slight changes of gain would swamp the weakest
_MOST_PATTERNS = 20  # of calibration's strongest, that are compared. Two minutes cannot measure many more
_SAMPLE_TRIALS = 64  # about this many, across calibration, give the covariances
_BATCH_TRIALS = 32  # whose spectra are in memory at once
_LOUDEST_IF_UNKNOWN = 10  # times the usual power: about what blinks and muscle reach
_TAPER = np.hanning(WINDOW).astype(np.float32)
_TAPER /= np.sqrt(np.mean(_TAPER**2))

Bands = list[np.ndarray]  # for each band, (n_windows, n_scalp, n_coefficients)


@dataclass(frozen=True)
class UsualScalp:
    covariances: np.ndarray  # (n_bands, n_scalp, n_scalp) in V², under an average reference
    loudest: np.ndarray  # (n_bands,): the highest level that calibration sustains
    drift: np.ndarray  # (1,): the distance between the two halves of calibration

    @classmethod
    def learn(cls, trials: np.ndarray) -> Self:
        """From calibration's scalp (n_trials, n_scalp, n_times) in volts, which is left as it is."""
        stride = max(1, len(trials) // _SAMPLE_TRIALS)
        bands = _bands_of_trials(trials[::stride])
        # Plain power finds the loud windows first. The covariances without those then find the odd ones.
        plain = np.tile(np.eye(trials.shape[1]), (len(bands), 1, 1))
        rough = pool(bands, plain)
        covariances = pool(bands, precision(rough))

        precisions = precision(covariances)
        halves = zip(*(np.array_split(band, 2) for band in bands), strict=True)
        early, late = (pool(list(half), precisions)[CHECKED] for half in halves)
        drift = distance(early, late, np.ones(trials.shape[1], bool))

        by_batch = []
        for start in range(0, len(trials), _BATCH_TRIALS):
            batch = _bands_of_trials(trials[start : start + _BATCH_TRIALS])
            by_batch.append(levels(batch, precisions))
        loudest = sustained(np.hstack(by_batch)).max(axis=1)
        return cls(covariances.astype(np.float32), loudest, np.array([drift]))

    @classmethod
    def from_whitener(cls, fitted: Calibration) -> Self | None:
        """For a model that was saved without this description. Only `wiener` holds the same knowledge."""
        scale = fitted.scaling.scalp_scale
        if not isinstance(fitted.model, Wiener) or scale is None:
            return None
        whitener = fitted.model.state["whitener"]  # (n_freqs, n_scalp, n_scalp)
        # From volts under an average reference to white noise. Its inverse gives white noise the scalp's pattern.
        n_scalp = len(scale)
        centring = np.eye(n_scalp) - 1 / n_scalp
        colouring = np.linalg.pinv(centring @ (whitener / scale), rtol=1e-6)
        by_frequency = colouring.swapaxes(1, 2) @ colouring / spectra.HOP  # a frame's squared taper sums to a hop
        in_bands = [(low <= spectra.FREQS) & (high > spectra.FREQS) for low, high in pairwise(EDGES)]
        covariances = np.array([by_frequency[in_band].mean(axis=0) for in_band in in_bands])
        return cls(covariances, np.full(len(covariances), _LOUDEST_IF_UNKNOWN), drift=np.array([np.inf]))

    def rebuild(self, scalp: np.ndarray, is_lost: np.ndarray) -> np.ndarray:
        """(n_lost, n_times): the likeliest signals of the lost electrodes, given the others in (n_scalp, n_times)."""
        precisions = precision(self.covariances)[:, is_lost]
        weights = -np.linalg.solve(precisions[:, :, is_lost], precisions[:, :, ~is_lost])
        n_times = scalp.shape[1]
        others = fft.dct(scalp[~is_lost])
        inner_edges = [_coefficient(edge, n_times) for edge in EDGES[1:-1]]
        bands = np.split(others, inner_edges, axis=1)
        return fft.idct(np.hstack([weight @ band for weight, band in zip(weights, bands, strict=True)]))

    def imitate(self, n_trials: int) -> np.ndarray:
        """(n_trials, n_scalp, TRIAL): noise with the usual covariances, the same at every call."""
        values, vectors = np.linalg.eigh(self.covariances)
        roots = vectors * np.sqrt(values.clip(min=0))[:, None]
        white = np.random.default_rng(0).normal(size=(n_trials, values.shape[1], TRIAL))
        coefficients = np.zeros(white.shape, np.float32)
        for root, band in zip(roots, _band_slices(TRIAL), strict=True):
            coefficients[..., band] = root @ white[..., band]
        return fft.idct(coefficients, norm="ortho")


def _coefficient(freq: float, n_times: int) -> int:
    """Where a frequency lies in the cosine transform of `n_times` samples."""
    return round(freq * 2 * n_times / SFREQ)


def _band_slices(n_times: int) -> list[slice]:
    return [slice(_coefficient(low, n_times), _coefficient(high, n_times)) for low, high in pairwise(EDGES)]


def split_bands(scalp: np.ndarray) -> Bands:
    """The cosine transform of each whole 2-s window of (n_scalp, n_times)."""
    coefficients = fft.dct(cut(scalp, WINDOW) * _TAPER, norm="ortho")
    return [coefficients[..., band].astype(float) for band in _band_slices(WINDOW)]


def _bands_of_trials(trials: np.ndarray) -> Bands:
    return split_bands(np.concatenate(average_reference(trials), axis=1))


def precision(covariances: np.ndarray, is_used: np.ndarray | None = None) -> np.ndarray:
    """(n_bands, n_scalp, n_scalp): the inverse covariances, blind to the reference and to electrodes not used.

    Row k, applied to a scalp, is in proportion to electrode k's *residual*: what the others do not predict of it.
    """
    n_bands, n_scalp, _ = covariances.shape
    used = np.arange(n_scalp) if is_used is None else np.flatnonzero(is_used)
    inverse = np.linalg.inv(with_floor(covariances, _NOISE_FLOOR)[:, used[:, None], used])
    # A signal that is the same in all electrodes may have any size.
    shared = inverse.sum(axis=2, keepdims=True)
    inverse -= shared * shared.swapaxes(1, 2) / shared.sum(axis=1, keepdims=True)
    precisions = np.zeros((n_bands, n_scalp, n_scalp))
    precisions[:, used[:, None], used] = inverse
    return precisions


def with_floor(covariances: np.ndarray, share: float) -> np.ndarray:
    """As if each channel had noise of its own, with this share of the mean power."""
    floor = share * diagonal(covariances).mean(axis=1, dtype=float) + TINY_POWER
    return covariances + floor[:, None, None] * np.eye(covariances.shape[1])


def diagonal(matrices: np.ndarray) -> np.ndarray:
    return np.diagonal(matrices, axis1=-2, axis2=-1)


def levels(bands: Bands, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n_windows): the whitened power. It is near 1 for the usual scalp, and more for a loud or odd one."""
    n_differences = np.count_nonzero(diagonal(precisions)[0]) - 1
    sums = [(band * (matrix @ band)).mean(axis=2).sum(axis=1) for band, matrix in zip(bands, precisions, strict=True)]
    return np.array(sums) / n_differences + TINY_POWER


def sustained(level: np.ndarray) -> np.ndarray:
    """(n_bands, n_windows) without what lasts a single window, such as a blink or a pop."""
    return median_filter(level, (1, 3), mode="mirror")


def pool(bands: Bands, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n_scalp, n_scalp): the covariances over all windows, in which the loud ones count for little."""
    covariances = []
    for band, level in zip(bands, levels(bands, precisions), strict=True):
        weights = np.minimum(1, np.median(level) / level) ** 2
        weighted = np.concatenate(band * np.sqrt(weights)[:, None, None], axis=1)  # (n_scalp, n_samples)
        covariances.append(weighted @ weighted.T / (weights.sum() * band.shape[2]))
    return np.array(covariances)


def residual_powers(covariances: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n_scalp): each electrode's residual power, as a multiple of the usual. Zero for one not used."""
    power = ((precisions @ covariances) * precisions).sum(axis=2)
    return power / (diagonal(precisions) + TINY_POWER)


def total_power(covariances: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, 1): the whitened power, summed over electrodes."""
    return (precisions * covariances).sum(axis=(1, 2))[:, None] + TINY_POWER


def misfits(covariances: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n_scalp): each electrode's residual power against the level of the others. It is usually 1."""
    n_other_differences = np.count_nonzero(diagonal(precisions)[0]) - 2
    residual = residual_powers(covariances, precisions)
    rest = (total_power(covariances, precisions) - residual).clip(min=TINY_POWER)
    return residual / rest * n_other_differences


def correlation_with_others(covariances: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n_scalp): r between each channel, as it was recorded, and what the others predict of it."""
    usual_weight = diagonal(precisions) + TINY_POWER
    own = diagonal(covariances)
    with_residual = (precisions * covariances).sum(axis=2) / usual_weight
    residual = residual_powers(covariances, precisions) / usual_weight
    predicted = own - 2 * with_residual + residual
    return (own - with_residual) / (np.sqrt(np.abs(own * predicted)) + TINY_POWER)


def _average_referenced(covariances: np.ndarray, is_used: np.ndarray) -> np.ndarray:
    """(n_bands, n_used, n_used)."""
    centring = np.eye(len(is_used))[is_used] - is_used / is_used.sum()
    return centring @ covariances @ centring.T


def sizes(usual: np.ndarray, found: np.ndarray, is_used: np.ndarray) -> np.ndarray:
    """(n_bands,): the amplitude of the median electrode, as a multiple of the usual."""
    usual_power = diagonal(_average_referenced(usual, is_used)) + TINY_POWER
    power = diagonal(_average_referenced(found, is_used))
    return np.sqrt(np.abs(np.median(power / usual_power, axis=1)))


def distance(usual: np.ndarray, found: np.ndarray, is_used: np.ndarray) -> float:
    """How unequally the power of the scalp's patterns has changed: an SD of logarithms, in the closer bands."""
    usual = with_floor(_average_referenced(usual, is_used), _PATTERN_FLOOR)
    found = with_floor(_average_referenced(found, is_used), _PATTERN_FLOOR)
    n_patterns = min(_MOST_PATTERNS, is_used.sum() - 1)
    values, vectors = np.linalg.eigh(usual)
    whitener = vectors[..., -n_patterns:] / np.sqrt(values[:, None, -n_patterns:])
    ratios = np.linalg.eigvalsh(whitener.swapaxes(1, 2) @ found @ whitener)
    by_band = np.log(ratios).std(axis=1)
    return float(np.quantile(by_band, 0.25))
