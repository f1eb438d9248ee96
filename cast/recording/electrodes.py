"""Tell which electrodes have come loose or died, and whether a channel of zeros is the reference."""

import numpy as np
from scipy.ndimage import binary_closing, binary_opening

from cast.data.preprocess import runs
from cast.recording.usual import (
    TINY_POWER,
    Bands,
    correlation_with_others,
    diagonal,
    misfits,
    pool,
    precision,
    residual_powers,
)
from cast.recording.wiring import FEWEST_ELECTRODES

SHORTEST_LOSS = 4  # windows. Anything shorter may be a movement or a discharge
_SILENT = 0.02  # of the median channel's power: an electrode with less holds only the amplifier's noise
_SUSPECT = 2.5  # times the usual residual power, in all bands but one of a window
_LOOSE = 3  # times the usual residual power, in every band of a stretch
_MOST_AT_ONCE = 3  # suspects in a window. The rest are their neighbours
_N_NEIGHBOURS = 6  # with more, chance alone would explain much of a short stretch
_UNRELATED = 0.2  # the share of a loose electrode's power that its neighbours may explain
_LOOSE_CORRELATION = 0.5  # at most, with what the others predict. Some comes from the reference that they share
_RHYTHMIC = 3.2  # a spectrum's mean over its median. Noise has a little over 2
_REFERENCE_MISFITS = (0.4, 3)  # the range in which a channel of zeros is as predictable as its electrode was
_REFERENCE_UNRELATED = 0.25  # the share of its residual that the neighbours may explain


def lasting(flags: np.ndarray) -> np.ndarray:
    """(n_scalp, n_windows) without its short runs. A run at either end may go on beyond, and needs half the length."""
    margin = SHORTEST_LOSS // 2
    padded = np.pad(flags, [(0, 0), (margin, margin)], "edge")
    return binary_opening(padded, np.ones((1, SHORTEST_LOSS)))[:, margin:-margin]


def joined(flags: np.ndarray) -> np.ndarray:
    """(n_scalp, n_windows) without the short gaps between its runs."""
    return flags | binary_closing(flags, np.ones((1, SHORTEST_LOSS)))


def silent(usual: np.ndarray, bands: Bands, is_used: np.ndarray) -> np.ndarray:
    """(n_scalp, n_windows): where a channel holds next to nothing in some bands."""
    power = np.array([(band**2).mean(axis=2) for band in bands])  # (n_bands, n_windows, n_scalp)
    # It must be quiet beside the others, as all may have a low gain, and beside calibration, as they may be seizing.
    of_others = np.median(power[..., is_used], axis=2)
    in_calibration = np.median(diagonal(usual), axis=1, keepdims=True)
    share = power / (np.minimum(of_others, in_calibration)[..., None] + TINY_POWER)
    return lasting(np.quantile(share, 0.25, axis=0).T < _SILENT)


def loose(usual: np.ndarray, bands: Bands, is_used: np.ndarray, level: np.ndarray) -> np.ndarray:
    """(n_scalp, n_windows): where an electrode holds a signal of its own. `level` (n_bands,) is that of the sound ones.

    A seizure under one electrode spares some bands, or reaches the neighbours too. A loose electrode does neither.
    """
    precisions = precision(usual, is_used)
    residuals = np.array([((matrix @ band) ** 2).mean(axis=2) for band, matrix in zip(bands, precisions, strict=True)])
    residuals /= diagonal(precisions)[:, None] * level[:, None, None] + TINY_POWER  # (n_bands, n_windows, n_scalp)
    excess = np.sort(residuals, axis=0)[1].T  # in the second quietest band
    is_suspect = (excess > _SUSPECT) & (excess >= np.sort(excess, axis=0)[-_MOST_AT_ONCE])

    is_loose = np.zeros_like(is_suspect)
    for electrode, flags in enumerate(lasting(joined(is_suspect))):
        for start, stop in runs(flags):
            stretch = [band[start:stop] for band in bands]
            if not rhythmic(stretch)[electrode]:
                is_loose[electrode, start:stop] = _is_loose(usual, pool(stretch, precisions), is_used, electrode)
    return is_loose


def rhythmic(bands: Bands) -> np.ndarray:
    """(n_scalp,): whether the power lies at a few frequencies of each band, as that of a rhythm with harmonics does."""
    peakedness = []
    for band in bands:
        power = band**2
        by_window = power.mean(axis=2) / (np.median(power, axis=2) + TINY_POWER)
        peakedness.append(np.median(by_window, axis=0))
    return np.median(peakedness, axis=0) > _RHYTHMIC


def _is_loose(usual: np.ndarray, covariances: np.ndarray, is_used: np.ndarray, electrode: int) -> bool:
    is_used = is_used.copy()
    for _ in range(_MOST_AT_ONCE):
        if is_used.sum() < FEWEST_ELECTRODES:
            break
        precisions = precision(usual, is_used)
        misfit = misfits(covariances, precisions)
        worst = np.median(misfit, axis=0).argmax()
        if worst == electrode and misfit[:, electrode].min() > _LOOSE:
            channel = np.tile(np.eye(len(is_used))[electrode], (len(usual), 1))
            explained = np.median(_explained(covariances, precisions, electrode, channel))
            correlation = np.median(correlation_with_others(covariances, precisions)[:, electrode])
            return bool(explained < _UNRELATED and correlation < _LOOSE_CORRELATION)
        # Another loose electrode would hide this one.
        residual = np.median(residual_powers(covariances, precisions), axis=0)
        residual[electrode] = 0
        is_used[residual.argmax()] = False
    return False


def is_reference(usual: np.ndarray, covariances: np.ndarray, is_used: np.ndarray, electrode: int) -> bool:
    """Whether zeros are this electrode's true signal. If so, the others predict them as well as they predicted it."""
    is_electrode = np.arange(len(is_used)) == electrode
    precisions = precision(usual, is_used | is_electrode)
    with_zeros = covariances * np.outer(~is_electrode, ~is_electrode)
    misfit = np.median(misfits(with_zeros, precisions)[:, electrode])
    explained = np.median(_explained(with_zeros, precisions, electrode, precisions[:, electrode]))
    return bool(_REFERENCE_MISFITS[0] < misfit < _REFERENCE_MISFITS[1] and explained < _REFERENCE_UNRELATED)


def _explained(covariances: np.ndarray, precisions: np.ndarray, electrode: int, mixtures: np.ndarray) -> np.ndarray:
    """(n_bands,): the share of a mixture of channels (n_bands, n_scalp) that an electrode's neighbours explain.

    Only their differences are used, as they all share the reference.
    """
    closeness = np.abs(precisions[:, electrode] / precisions[:, electrode, electrode, None]).mean(axis=0)
    closeness[electrode] = 0
    n_neighbours = min(_N_NEIGHBOURS, np.count_nonzero(closeness))
    neighbours = np.eye(len(closeness))[np.argsort(-closeness)[:n_neighbours]]
    differences = neighbours[1:] - neighbours[0]  # (n_neighbours - 1, n_scalp)

    with_channels = covariances @ mixtures[..., None]  # (n_bands, n_scalp, 1)
    shared = differences @ with_channels
    weights = np.linalg.pinv(differences @ covariances @ differences.T) @ shared
    power = (mixtures[..., None] * with_channels).sum(axis=(1, 2))
    return (weights * shared).sum(axis=(1, 2)) / (power + TINY_POWER)
