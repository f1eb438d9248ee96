"""Solve for several candidate filters, and weigh them at each frequency by contiguous cross-validation.

A filter is (n_freqs, n_scalp, n_contacts), and takes the whitened scalp. Of a dense montage it takes
components, and n_scalp here counts those.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from cast.baselines.batches import in_batches
from cast.baselines.spectra import BATCH_TRIALS, TINY_POWER, LazySpectra, as_real, cross_spectra, mix, power, smooth
from cast.baselines.wiener_excess import usual_part
from cast.folds import contiguous_folds
from cast.whitening import TINY_EIGENVALUE

# Ridge penalties, against a usual power of 1.
_TEXTBOOK_PENALTY = 0.002  # slight, as this candidate is for contacts that the scalp sees well
_USUAL_PENALTY = 0.02  # mild, as smoothing and the weights shrink these candidates further

# Widths of smoothing across frequency, in Hz. A wider one is less noisy, and follows less detail.
_REAL_WIDTHS = (1, 4, 16)  # from sharp to nearly flat, for cross-validation to choose among
_IMAGINARY_WIDTH = 4  # delays are the lesser part of a filter, and get a single candidate
_EXCESS_WIDTH = 2  # never sharp, as few cells hold an excess
_AMPLITUDE_WIDTH = 1  # of a contact's spectrum: narrow, so that its rhythms keep their peaks
_WEIGHT_WIDTH = 2  # of the held-out errors, so that a frequency's weights do not follow its own noise

_QUIET_POWER = 0.5  # added to the contacts' power before it divides a cell's weight, so that no quiet cell dominates
_WEIGHT_PENALTY = 1e-5  # of the mean eigenvalue: candidates can be nearly the same, which leaves their weights open
_MOST_ITERATIONS = 1000  # of the weights' solver, which raises at its limit; SciPy's own is three per candidate


@dataclass(frozen=True)
class _Sums:
    """Weighted cross-spectra, summed over some trials."""

    gram: np.ndarray  # (2, n_freqs, n_scalp, n_scalp): input × input, for the whole scalp and for its usual part
    cross: np.ndarray  # (2, n_freqs, n_scalp, n_contacts): input × target, likewise
    n_frames: int

    def __add__(self, other: "_Sums") -> "_Sums":
        return _Sums(self.gram + other.gram, self.cross + other.cross, self.n_frames + other.n_frames)

    def __sub__(self, other: "_Sums") -> "_Sums":
        return _Sums(self.gram - other.gram, self.cross - other.cross, self.n_frames - other.n_frames)


class Fit(NamedTuple):
    whitener: np.ndarray
    filter: np.ndarray  # complex64
    error: float  # on held-out trials, less that of predicting nothing; only for comparing fits to the same contacts


def fit_filter(scalp: LazySpectra, ieeg: LazySpectra, whitener: np.ndarray) -> Fit:
    """The filter that follows `whitener` (n_freqs, n_scalp, n_inputs)."""
    amplitude = _amplitude(ieeg.sample)
    to_unit_power = 1 / amplitude[:, None, None]
    folds = []
    for trials in contiguous_folds(len(scalp.trials)):
        parts = (
            _sum_frames(mix(scalp.of(batch), whitener), ieeg.of(batch) * to_unit_power)
            for batch in in_batches(trials, BATCH_TRIALS)
        )
        folds.append(sum(parts, start=next(parts)))
    total = sum(folds[1:], start=folds[0])

    weights, error = _weigh_candidates(folds, total, amplitude)
    combined = np.einsum("fk,fkic->fic", weights, _candidates(total))
    return Fit(whitener, np.ascontiguousarray(combined * amplitude[:, None], np.complex64), error)


def _amplitude(ieeg: np.ndarray) -> np.ndarray:
    """(n_freqs, n_contacts): each contact's amplitude spectrum, smoothed on a log scale."""
    n_freqs, n_trials, n_frames, n_contacts = ieeg.shape
    parts = as_real(ieeg)
    squares = np.einsum("ftkc,ftkc->fc", parts, parts)
    variance = squares.reshape(n_freqs, n_contacts, 2).sum(axis=2) / (n_trials * n_frames)
    log_variance = smooth(np.log(variance + TINY_POWER), _AMPLITUDE_WIDTH)
    return np.exp(log_variance / 2)


def _sum_frames(white: np.ndarray, targets: np.ndarray) -> _Sums:
    _, n_trials, n_frames, _ = white.shape
    # A cell where the contacts are loud says less about the filter. At their usual power of 1, the weight is 1.
    weights = (1 + _QUIET_POWER) / (_QUIET_POWER + power(targets))
    grams = []
    crosses = []
    for inputs in (white, usual_part(white)):
        weighted = inputs * weights[..., None]
        grams.append(cross_spectra(weighted, inputs))
        crosses.append(cross_spectra(weighted, targets))
    return _Sums(np.array(grams), np.array(crosses), n_trials * n_frames)


def _ridge(gram: np.ndarray, cross: np.ndarray, penalty: float) -> np.ndarray:
    """(n_freqs, n_scalp, n_contacts): one regression for each frequency."""
    identity = np.eye(gram.shape[-1], dtype=np.float32)
    return np.linalg.inv(gram + penalty * identity) @ cross


def _candidates(sums: _Sums) -> np.ndarray:
    """(n_freqs, n_candidates, n_scalp, n_contacts)."""
    whole_gram, usual_gram = sums.gram / sums.n_frames
    whole_cross, usual_cross = sums.cross / sums.n_frames

    # The textbook filter: the one to fall back on when the scalp sees a contact well.
    candidates = [_ridge(whole_gram, whole_cross, _TEXTBOOK_PENALTY)]

    # Volume conduction has no delay, so a filter is mostly real. Its imaginary part gets a weight of its own.
    sharp = _ridge(usual_gram, usual_cross, _USUAL_PENALTY)
    candidates.append(1j * smooth(sharp.imag, _IMAGINARY_WIDTH))
    of_usual = [smooth(np.ascontiguousarray(sharp.real), width) for width in _REAL_WIDTHS]
    candidates += of_usual

    # The same again, corrected by what they get wrong in the loud moments. That cancels patterns such as blinks.
    excess_gram = smooth((whole_gram - usual_gram).real, _EXCESS_WIDTH)
    excess_cross = smooth((whole_cross - usual_cross).real, _EXCESS_WIDTH)
    identity = np.eye(whole_gram.shape[-1], dtype=np.float32)
    inverse = np.linalg.inv(smooth(whole_gram.real, _EXCESS_WIDTH) + _USUAL_PENALTY * identity)
    candidates += [usual + inverse @ (excess_cross - excess_gram @ usual) for usual in of_usual]
    return np.stack(candidates, axis=1, dtype=np.complex64)


def _weigh_candidates(folds: list[_Sums], total: _Sums, amplitude: np.ndarray) -> tuple[np.ndarray, float]:
    """The weights (n_freqs, n_candidates) that give the least held-out error, and that error. Contacts share them."""
    # A contact's r counts each frequency by its share of that contact's variance, and so does the error here.
    importance = amplitude / np.linalg.norm(amplitude, axis=0)  # (n_freqs, n_contacts)

    # Products of the candidates' held-out predictions, with each other and with the targets.
    with_each_other = []
    with_targets = []
    for fold in folds:
        candidates = _candidates(total - fold) * importance[:, None, None]
        whole_gram, _ = fold.gram
        whole_cross, _ = fold.cross
        cross = whole_cross * importance[:, None]
        with_each_other.append(_inner_products(candidates, whole_gram[:, None] @ candidates))
        with_targets.append(_inner_products(candidates, cross[:, None]))

    grams = np.sum(with_each_other, axis=0)  # (n_freqs, n_candidates, n_candidates)
    crosses = np.sum(with_targets, axis=0)[..., 0]  # (n_freqs, n_candidates)

    # Put the frequencies on one scale before smoothing across them.
    scale = (importance**2).sum(axis=1)
    smooth_grams = smooth(grams / scale[:, None, None], _WEIGHT_WIDTH)
    smooth_crosses = smooth(crosses / scale[:, None], _WEIGHT_WIDTH)
    pairs = zip(smooth_grams, smooth_crosses, strict=True)
    weights = np.array([_non_negative_regression(gram, cross) for gram, cross in pairs], np.float32)
    error = np.einsum("fk,fkl,fl->", weights, grams, weights) - 2 * (weights * crosses).sum()
    return weights, float(error)


def _inner_products(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(n_freqs, n_first, n_second): their real parts, for two stacks (n_freqs, n, n_scalp, n_contacts)."""
    first_rows = as_real(first.reshape(*first.shape[:2], -1))
    second_rows = as_real(second.reshape(*second.shape[:2], -1))
    return first_rows @ second_rows.swapaxes(1, 2)


def _non_negative_regression(gram: np.ndarray, cross: np.ndarray) -> np.ndarray:
    """(n,): least-squares weights of zero or more, from the products gram (n, n) and cross (n,)."""
    # The solver wants a design matrix and not its products. A square root of `gram` poses the same problem.
    values, vectors = np.linalg.eigh(gram.astype(float))
    roots = np.sqrt(values.clip(min=0) + _WEIGHT_PENALTY * values.mean() + TINY_EIGENVALUE)
    design = roots[:, None] * vectors.T
    target = vectors.T @ cross / roots
    weights, _ = nnls(design, target, maxiter=_MOST_ITERATIONS)
    return weights
