"""Learn the matrices that give the usual scalp unit power in every direction, at every frequency."""

from dataclasses import dataclass

import numpy as np

from cast.baselines.spectra import TINY_POWER, cross_spectra, mix, power, smooth
from cast.baselines.wiener_excess import LOUD
from cast.whitening import inverse_root

_COVARIANCE_WIDTH = 1.5  # Hz of smoothing: neighbouring frequencies have like patterns, and steady each other
_EIGENVALUE_FLOOR = 1e-4  # of the mean eigenvalue, so that an empty direction is not blown up

# A band that calibration's filters left empty must not be blown up in a recording that has it. So no frequency's
# power counts as less than a share of a strong frequency's.
_STRONG_QUANTILE = 0.75
_POWER_FLOOR = 0.01

_EMPTY_EIGENVALUE = 1e-6  # of the mean: a direction with less holds only rounding error
_SMALLEST_PART = 0.01  # over n_scalp: a channel with less weight in an empty direction has no part in it

# A dense montage has more channels than calibration can weigh, and most of their combinations hold only noise. So its
# filter takes the strongest few spatial components, in a number that cross-validation chooses.
_COMPONENT_COUNTS = (16, 32, 64)


@dataclass(frozen=True)
class Whitening:
    whitener: np.ndarray  # (n_freqs, n_scalp, n_scalp): applies the reference, and then whitens
    has_copies: bool  # whether some channels follow from others, by more than an average reference
    reductions: list[np.ndarray]  # each (n_freqs, n_scalp, n_components): whiteners for a dense montage, or none


def learn_whitening(spectra: np.ndarray) -> Whitening:
    """From calibration's scalp (n_freqs, n_trials, n_frames, n_scalp)."""
    # A first whitener finds the loud cells, and the second all but leaves them out.
    equal_weights = np.ones(spectra.shape[:3], np.float32)
    rough_whitener = _whitener(*_covariance(spectra, equal_weights))
    level = power(mix(spectra, rough_whitener))
    loud_level = LOUD * np.median(level, axis=(1, 2), keepdims=True)
    weights = np.minimum(1, loud_level / level) ** 2
    pattern, total_power = _covariance(spectra, weights)
    whitener = _whitener(pattern, total_power)

    n_scalp = spectra.shape[-1]
    strengths, directions = np.linalg.eigh(pattern.mean(axis=0, dtype=float))  # the weakest come first
    empty = directions[:, strengths < _EMPTY_EIGENVALUE * strengths.mean()]  # they hold nothing at any frequency
    n_empty = empty.shape[1]
    # An average reference leaves one direction empty, and every channel has a part in it.
    is_averaged = n_empty == 1 and np.abs(empty).min() > _SMALLEST_PART / n_scalp
    reference = np.eye(n_scalp)
    if is_averaged:
        # Changed gains must be referenced the same way again. The channels were scaled after they were referenced,
        # and the empty direction holds those scales.
        reference -= np.outer(empty, 1 / empty) / n_scalp

    reductions = []
    if n_scalp > max(_COMPONENT_COUNTS):
        for n_components in _COMPONENT_COUNTS:
            strongest = directions[:, -n_components:]
            reduction = reference @ strongest @ _whitener(strongest.T @ pattern @ strongest, total_power)
            reductions.append(reduction.astype(np.float32))
    return Whitening(
        whitener=(reference @ whitener).astype(np.float32),
        has_copies=n_empty > 0 and not is_averaged,
        reductions=reductions,
    )


def _covariance(spectra: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The weighted covariance as two factors: a pattern (n_freqs, n_scalp, n_scalp), and its trace (n_freqs, 1, 1)."""
    total_weight = weights.sum(axis=(1, 2))[:, None, None]
    covariance = cross_spectra(spectra * weights[..., None], spectra).real / total_weight
    total_power = np.trace(covariance, axis1=1, axis2=2)[:, None, None] + TINY_POWER
    return covariance / total_power, total_power


def _whitener(pattern: np.ndarray, total_power: np.ndarray) -> np.ndarray:
    """(n_freqs, n_scalp, n_scalp). Only the pattern is smoothed, as the power changes steeply with frequency."""
    floor = _POWER_FLOOR * np.quantile(total_power, _STRONG_QUANTILE)
    decorrelator = inverse_root(smooth(pattern, _COVARIANCE_WIDTH), _EIGENVALUE_FLOOR)
    return decorrelator / np.sqrt(total_power.clip(min=floor))
