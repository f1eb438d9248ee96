"""Split the scalp into a usual part, and the excess over what calibration makes likely.

The excess may be a blink or a muscle, or it may be a burst that the contacts share. It would rule a regression, so
filters are first learned without it. Once whitened, the usual scalp has a power of 1.
"""

import numpy as np

from cast.baselines.spectra import power, trial_covariances

LOUD = 1.5  # times the usual power, above which a time-frequency cell holds an excess
_SAMPLES_PER_CELL = 1.4  # independent ones: a complex number is two, but tapered, overlapping frames share some


def usual_part(white: np.ndarray) -> np.ndarray:
    """Of whitened spectra (n_freqs, n_trials, n_frames, n_scalp)."""
    level = power(white)
    # A trial that is louder throughout is no artefact.
    usual_level = np.maximum(1, np.median(level, axis=(0, 2)))  # (n_trials,)
    usual = _shrink_loud_cells(white, level, usual_level)
    return _shrink_strong_patterns(usual, usual_level).astype(np.complex64, copy=False)


def _shrink_loud_cells(white: np.ndarray, level: np.ndarray, usual_level: np.ndarray) -> np.ndarray:
    """Turn down what is short or narrow in frequency, on all channels alike."""
    kept = np.minimum(1, LOUD * usual_level[:, None] / level)
    return white * kept[..., None]


def _shrink_strong_patterns(white: np.ndarray, usual_level: np.ndarray) -> np.ndarray:
    """Turn down each spatial pattern that is stronger over a whole trial than chance allows."""
    n_freqs, _, n_frames, n_scalp = white.shape
    n_samples = _SAMPLES_PER_CELL * (n_freqs * n_frames)
    # The Marchenko-Pastur edge: the largest eigenvalue that so many samples of white noise give.
    edge = (1 + np.sqrt(n_scalp / n_samples)) ** 2 * usual_level[:, None]
    strengths, patterns = np.linalg.eigh(trial_covariances(white))
    kept = edge / np.maximum(strengths, edge)  # (n_trials, n_patterns)
    shrinkage = (patterns * kept[:, None]) @ patterns.swapaxes(1, 2)
    return white @ shrinkage
