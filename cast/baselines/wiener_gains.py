"""Track the gain of each scalp channel from trial to trial.

Neighbouring channels are much alike, and a filter works on their small differences, so a slight change of gain matters.
It shows in the *balance*: a trial's covariance times the usual precision (inverse covariance), entry by entry. The
row sums of the balance give the slope of the trial's likelihood in the gains, and the matrix itself the curvature.
"""

import numpy as np

from cast.baselines.spectra import FREQS, mix, power

_BAND = (FREQS > 2) & (FREQS < 45)  # above slow drifts, and below the mains
_CALIBRATION_TRIALS = 16  # a sample of about this many gives the usual balance, to save time
_LOWEST_LEVEL = 0.3  # of the usual power: a trial that is mostly a gap has a median that means nothing
_LOUD = 1.3  # times the trial's median power. Louder cells count less, so that an artefact is not taken for a gain
_QUIET_QUANTILE = 0.25  # of the frequencies; a seizure with its harmonics may fill half of them
_RHYTHM_POWER = 4  # a frequency that is twice as loud as that counts for little
_SWAMPED = 1.15  # times the usual power, as a geometric mean over cells. A louder trial is corrected less
_DAMPING = 1.5  # added to the curvature: a gain stays near 1 where the trial says little about it
_LARGEST_STEP = 0.2  # of the gain: a Newton step holds only for small changes, and an event taken for one loses no more


def usual_balance(spectra: np.ndarray, whitener: np.ndarray) -> np.ndarray:
    """(n_scalp,): the row sums of the balance in calibration, with which later trials are compared."""
    stride = max(1, spectra.shape[1] // _CALIBRATION_TRIALS)
    sample = spectra[:, ::stride]
    row_sums = _balance(sample, whitener, power(mix(sample, whitener))).sum(axis=2)
    return row_sums.mean(axis=0)


def undo_gains(spectra: np.ndarray, whitener: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Rescale (n_freqs, n_trials, n_frames, n_scalp) by one Newton step towards the `usual` balance."""
    level = power(mix(spectra, whitener))
    balance = _balance(spectra, whitener, level)
    slope = usual - balance.sum(axis=2)
    curvature = balance + _DAMPING * np.eye(spectra.shape[-1], dtype=np.float32)
    step = np.linalg.solve(curvature, slope[..., None])[..., 0]  # (n_trials, n_scalp)
    # A very large event leaks into every cell, and its pattern would pass for a change of gains.
    trial_level = np.exp(np.log(level[_BAND]).mean(axis=(0, 2)))  # (n_trials,)
    step *= np.minimum(1, _SWAMPED / trial_level)[:, None] ** 2
    correction = 1 + step.clip(-_LARGEST_STEP, _LARGEST_STEP)
    return spectra * correction[:, None]


def _balance(spectra: np.ndarray, whitener: np.ndarray, level: np.ndarray) -> np.ndarray:
    """(n_trials, n_scalp, n_scalp), as a mean over the band. `level` is the whitened power of each cell."""
    typical_level = np.median(level, axis=2, keepdims=True).clip(min=_LOWEST_LEVEL)
    weights = np.minimum(1, _LOUD * typical_level / level) ** 2
    # Every trial gets unit power at every frequency: only the channels' sizes against each other are left.
    weights /= (weights * level).sum(axis=2, keepdims=True)
    # A rhythm that fills the trial makes its own frequencies loud throughout, where a gain would show in all.
    across_band = np.quantile(typical_level[_BAND], _QUIET_QUANTILE, axis=0)
    of_frequency = np.minimum(1, _LOUD * across_band / typical_level) ** _RHYTHM_POWER
    weights *= of_frequency / of_frequency[_BAND].mean(axis=0)

    n_trials, _, n_scalp = spectra.shape[1:]
    balance = np.zeros((n_trials, n_scalp, n_scalp), np.float32)
    band = np.flatnonzero(_BAND)
    for freq in band:  # one at a time, as a dense montage's covariances are large
        weighted = spectra[freq] * np.sqrt(weights[freq])[..., None]
        samples = np.concatenate([weighted.real, weighted.imag], axis=1)
        covariance = samples.swapaxes(1, 2) @ samples  # (n_trials, n_scalp, n_scalp)
        balance += covariance * (whitener[freq] @ whitener[freq].T)
    return balance / len(band)
