"""Find swapped electrodes, reversed ones and wrong gains, by the changes that make a scalp likelier under calibration.

A fault of wiring shows in every band, and undoing it brings back the usual scalp. A seizure, sleep or muscle adds
power to some bands, and no rewiring undoes that. So a change must be supported by nearly all bands, must explain more
than "this electrode is noisy" does, and must leave its electrodes fitting the others.

*Evidence* is twice the gain in log-likelihood per sample, with each band free to have any overall size.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from cast.recording.usual import (
    TINY_POWER,
    correlation_with_others,
    diagonal,
    distance,
    misfits,
    precision,
    total_power,
    with_floor,
)

FEWEST_ELECTRODES = 4  # with fewer, there is no majority to say which one is wrong
_EVIDENCE = 0.25  # that a change needs in a long stretch
_CHANCE_EVIDENCE = 4  # over the number of windows: what a short stretch needs on top
_SMALLEST_GAIN = 1.75  # either way. Electrodes that are put on again differ by less
_WORST_MISFIT = 2.5  # of an electrode that counts as repaired, in the bands that muscle spares
_WEAKEST_CORRELATION = 0.3  # with what the others predict; with less, a gain would only be blowing up noise
_MOST_CHANGES = 12  # in one search
_MOST_SCALED = 0.3  # of the electrodes. If more seem to need a factor, something else has changed
_SAME_GAIN = 1.3  # either way: a factor this near the one before is that one, measured again
_FARTHEST = 0.7  # the distance from calibration of a scalp that counts as repaired
_NEAR = 0.5  # the distance at which no second fault is looked for
_N_OTHER_STARTS = 6
_CLEARLY_NEARER = 0.7  # of the distance that the first search left
_GAINS = np.geomspace(0.01, 100, 301)  # that are tried, 3% apart
_FACTORS = np.concatenate([_GAINS, -_GAINS])
_GAIN_ROUNDS = 6  # in which all slight gains are measured at once
_GAIN_STEP = 0.4  # of the way in each round, since neighbours would overshoot together
_ROUNDING_FLOOR = 1e-6  # of the mean power; lets the covariance of an average reference be inverted


@dataclass(frozen=True)
class Wiring:
    """Electrode k is the channel `sources[k]`, times `factors[k]`."""

    sources: np.ndarray
    factors: np.ndarray

    @classmethod
    def as_labelled(cls, n_scalp: int) -> Self:
        return cls(np.arange(n_scalp), np.ones(n_scalp))

    @property
    def is_moved(self) -> np.ndarray:
        return self.sources != np.arange(len(self.sources))

    @property
    def is_changed(self) -> np.ndarray:
        return self.is_moved | (self.factors != 1)

    def signals(self, scalp: np.ndarray) -> np.ndarray:
        """Rewire (..., n_scalp, n_times)."""
        return scalp[..., self.sources, :] * self.factors[:, None].astype(scalp.dtype)

    def covariances(self, covariances: np.ndarray) -> np.ndarray:
        return self.signals(self.signals(covariances).swapaxes(1, 2))

    def swapped(self, first: int, second: int) -> "Wiring":
        order = np.arange(len(self.sources))
        order[[first, second]] = second, first
        return Wiring(self.sources[order], self.factors[order])

    def scaled(self, electrode: int, factor: float) -> "Wiring":
        factors = self.factors.copy()
        factors[electrode] *= factor
        return Wiring(self.sources, factors)


def find_wiring(
    usual: np.ndarray, found: np.ndarray, is_used: np.ndarray, is_rhythmic: np.ndarray, n_windows: int, before: Wiring
) -> tuple[Wiring, np.ndarray]:
    """The wiring, and (n_scalp,) which electrodes fit the others under it.

    `usual` and `found` are covariances (n_bands, n_scalp, n_scalp). `before` is the wiring of the preceding stretch.
    It is kept until there is evidence against it, so that a repair does not come and go. A channel that `is_rhythmic`
    is never turned down. `is_used` and `is_rhythmic` go by channel, as recorded.
    """
    needed = _EVIDENCE + _CHANCE_EVIDENCE / n_windows

    def remaining(wiring: Wiring) -> float:
        return distance(usual, wiring.covariances(found), is_used[wiring.sources])

    def settled(start: Wiring) -> tuple[Wiring, np.ndarray]:
        wiring, is_trusted = _search_twice(usual, found, is_used, start, needed)
        return _only_what_fits(usual, found, is_trusted, is_rhythmic, wiring, before), is_trusted

    wiring, is_trusted = settled(before)
    if remaining(wiring) < _NEAR:
        return wiring, is_trusted
    # Beside a second fault, the best single change may be a wrong one. So the search starts again from other changes.
    for start in _other_starts(usual, found, is_used, before):
        other, other_is_trusted = settled(start)
        if remaining(other) < min(_NEAR, _CLEARLY_NEARER * remaining(wiring)):
            return other, other_is_trusted
    return wiring, is_trusted


def _other_starts(usual: np.ndarray, found: np.ndarray, is_used: np.ndarray, before: Wiring) -> list[Wiring]:
    """`before`, with one of the electrodes that fit worst reversed."""
    precisions = precision(usual, is_used[before.sources])
    misfit = np.median(misfits(before.covariances(found), precisions), axis=0)
    return [before.scaled(electrode, -1) for electrode in np.argsort(-misfit)[:_N_OTHER_STARTS]]


def _search_twice(
    usual: np.ndarray, found: np.ndarray, is_used: np.ndarray, start: Wiring, needed: float
) -> tuple[Wiring, np.ndarray]:
    wiring, is_trusted = _search(usual, found, is_used[start.sources], start, needed)
    # Two faults hide each other, and both look like noise. So each distrusted electrode gets a hearing of its own.
    for electrode in np.flatnonzero(is_used[wiring.sources] & ~is_trusted):
        is_trusted[electrode] = True
        wiring, is_trusted = _search(usual, found, is_trusted, wiring, needed)
    if wiring.is_changed.any():
        wiring, is_trusted = _search(usual, found, is_used[wiring.sources], wiring, needed)
        wiring = _refined(usual, found, is_trusted, wiring)
    return wiring, is_trusted


def _search(
    usual: np.ndarray, found: np.ndarray, is_used: np.ndarray, wiring: Wiring, needed: float
) -> tuple[Wiring, np.ndarray]:
    """Make the best change, again and again. One kind of change is to distrust an electrode."""
    is_trusted = is_used.copy()
    for _ in range(_MOST_CHANGES):
        if is_trusted.sum() < FEWEST_ELECTRODES:
            break
        trusted = np.flatnonzero(is_trusted)
        precisions = _among(precision(usual, is_trusted), trusted)
        covariances = _among(wiring.covariances(found), trusted)

        factors, by_band = _factor_evidence(covariances, precisions)
        for_factor = _supported(by_band, needed)
        for_swap = _supported(_swap_evidence(covariances, precisions), needed)
        for_noise = _supported(_noise_evidence(covariances, precisions), needed)
        best = max(for_factor.max(), for_swap.max(), for_noise.max())
        if best == 0:
            break
        if for_swap.max() == best:
            first, second = np.unravel_index(for_swap.argmax(), for_swap.shape)
            wiring = wiring.swapped(trusted[first], trusted[second])
        elif for_factor.max() == best:
            wiring = wiring.scaled(trusted[for_factor.argmax()], factors[for_factor.argmax()])
        else:
            is_trusted[trusted[for_noise.argmax()]] = False
    return wiring, is_trusted


def _refined(usual: np.ndarray, found: np.ndarray, is_trusted: np.ndarray, wiring: Wiring) -> Wiring:
    """Measure each factor again, now that the other faults are out of the way."""
    trusted = np.flatnonzero(is_trusted)
    precisions = _among(precision(usual, is_trusted), trusted)
    for place in np.flatnonzero(wiring.factors[trusted] != 1):
        factors, _ = _factor_evidence(_among(wiring.covariances(found), trusted), precisions)
        wiring = wiring.scaled(trusted[place], factors[place])
    return wiring


def with_slight_gains_undone(usual: np.ndarray, found: np.ndarray, is_used: np.ndarray) -> np.ndarray:
    """`found`, without the small changes of gain that come from putting electrodes on again."""
    used = np.flatnonzero(is_used)
    precisions = _among(precision(usual, is_used), used)
    gains = np.ones(len(is_used))
    for _ in range(_GAIN_ROUNDS):
        factors, _ = _factor_evidence(_among(found * np.outer(gains, gains), used), precisions)
        gains[used] *= np.abs(factors) ** _GAIN_STEP
        gains = gains.clip(1 / _SAME_GAIN, _SAME_GAIN)
    return found * np.outer(gains, gains)


def _among(matrices: np.ndarray, electrodes: np.ndarray) -> np.ndarray:
    return matrices[:, electrodes[:, None], electrodes]


def _supported(evidence: np.ndarray, needed: float) -> np.ndarray:
    """The median of (n_bands, ...) over bands. Zero where it is too little, or if more than one band is against."""
    typical = np.median(evidence, axis=0)
    n_against = (evidence < 0).sum(axis=0)
    return np.where((typical > needed) & (n_against <= 1), typical, 0)


def _swap_evidence(covariances: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n, n): for swapping each pair."""
    n_differences = covariances.shape[1] - 1
    # A swap reflects the scalp along the difference of the pair, which changes the whitened power by two terms.
    change = _along_differences(precisions) * _along_differences(covariances)
    change -= 2 * _along_differences(precisions @ covariances)
    total = total_power(covariances, precisions)[..., None]
    return n_differences * np.log(total / (total + change).clip(min=TINY_POWER))


def _along_differences(matrices: np.ndarray) -> np.ndarray:
    """d' M d, for d = (electrode i) - (electrode j), at [..., i, j]."""
    own = diagonal(matrices)
    return own[:, :, None] + own[:, None, :] - matrices - matrices.swapaxes(1, 2)


def _factor_evidence(covariances: np.ndarray, precisions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The likeliest factor for each electrode (n,), and the evidence for it (n_bands, n)."""
    n_differences = covariances.shape[1] - 1
    factors = _FACTORS[:, None, None]
    # With a factor a, the whitened power is own * a² + 2 * cross * a + rest.
    total = total_power(covariances, precisions)
    own = diagonal(precisions) * diagonal(covariances)
    cross = (precisions * covariances).sum(axis=2) - own
    after = total + own * (factors**2 - 1) + 2 * cross * (factors - 1)

    # Shrinking a channel always lowers that power, so the change in the determinant of the differences is charged.
    inverse = np.linalg.inv(with_floor(covariances, _ROUNDING_FLOOR))
    row_sums = inverse.sum(axis=2)
    mixed = 2 * factors * (1 - factors) * row_sums + (1 - factors) ** 2 * diagonal(inverse)
    growth = factors**2 + mixed / row_sums.sum(axis=1, keepdims=True)

    evidence = n_differences * np.log(total / after.clip(min=TINY_POWER)) + np.log(growth.clip(min=TINY_POWER))
    best = evidence.mean(axis=1).argmax(axis=0)
    return _FACTORS[best], evidence[best, :, np.arange(len(best))].T


def _noise_evidence(covariances: np.ndarray, precisions: np.ndarray) -> np.ndarray:
    """(n_bands, n): for letting one electrode have more residual power than usual."""
    n_differences = covariances.shape[1] - 1
    misfit = misfits(covariances, precisions).clip(min=1)
    return n_differences * np.log(1 + (misfit - 1) / n_differences) - np.log(misfit)


def _only_what_fits(
    usual: np.ndarray,
    found: np.ndarray,
    is_trusted: np.ndarray,
    is_rhythmic: np.ndarray,
    wiring: Wiring,
    before: Wiring,
) -> Wiring:
    """Take back the small changes, and the new ones that do not bring back the scalp of calibration."""
    is_small = _is_within(np.abs(wiring.factors), _SMALLEST_GAIN)
    factors = np.where(is_small, np.sign(wiring.factors), wiring.factors)
    covariances = wiring.covariances(found)
    if np.mean(factors != 1) > _MOST_SCALED or distance(usual, covariances, is_trusted) > _FARTHEST:
        return before

    precisions = precision(usual, is_trusted)
    misfit = misfits(covariances, precisions)
    fits = is_trusted & (np.quantile(misfit, 0.25, axis=0) < _WORST_MISFIT)
    is_newly_moved = wiring.sources != before.sources
    if not fits[is_newly_moved].all():
        return before

    follows = np.median(correlation_with_others(covariances, precisions), axis=0) > _WEAKEST_CORRELATION
    may_be_seizure = is_rhythmic[wiring.sources] & (np.abs(wiring.factors) < 1)
    is_sound = fits & (is_small | (follows & ~may_be_seizure))
    is_as_before = ~is_newly_moved & _is_within(wiring.factors / before.factors, _SAME_GAIN)
    factors = np.where(is_sound, factors, 1)
    return Wiring(wiring.sources, np.where(is_as_before, before.factors, factors))


def _is_within(ratios: np.ndarray, limit: float) -> np.ndarray:
    return (1 / limit < ratios) & (ratios < limit)
