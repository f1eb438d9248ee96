"""Judge whether one electrode's course has the shape of a pop: a step, and then an exponential decay.

A spike rises more slowly or comes back sooner, and a rhythm goes on. So a pop is fitted to the course, and it must
leave next to nothing over. A *course* (n_times,) is what the other electrodes do not explain, in SDs of its usual size.
"""

import numpy as np

from cast.units import SFREQ

JUMP = 2  # samples that a pop takes to rise, after the low-pass
AROUND = 120  # samples on each side that are judged: enough to hold the next cycle of a slow rhythm
_SHORTEST_DECAY = 8  # samples that must be seen after a jump: a sharp spike is back by then
_DECAY_SECONDS = np.array([0.07, 0.1, 0.15, 0.2, 0.3, 0.5, 2])  # to fall to 1/e; a spike falls faster than any of them
_BENT = 3  # terms of a polynomial that is fitted too, as the high-pass bends the baseline around a pop
_STRAIGHT = 2  # terms where the jump is cut off, as a bent baseline could then stand in for the decay
_JUMP_RANGE = (0.75, 1.5)  # of the step. A spike spreads its rise over more samples, or stands above what follows
_LEFT_OVER = 0.1  # of the pop's energy: the most that the fit may leave, beside the usual signal
_LEAST_ENERGY = 100  # the usual signal can have as much of this shape by chance


def is_pop_at(course: np.ndarray, sample: int) -> bool:
    """Whether a pop jumps from `sample - 1` to `sample + 1`."""
    if sample + _SHORTEST_DECAY >= len(course):
        return False
    samples = np.arange(max(0, sample - AROUND), min(len(course), sample + AROUND))
    samples = samples[samples != sample]  # it is halfway up, or anywhere between
    step = _fitted_step(course[samples], samples - sample, _BENT)
    jump = course[sample + 1] - course[sample - 1]
    return step != 0 and _JUMP_RANGE[0] < jump / step < _JUMP_RANGE[1]


def starts_in_a_pop(course: np.ndarray) -> bool:
    """Whether the course begins with the decay of a pop whose jump is cut off."""
    decay = course[JUMP : JUMP + AROUND]
    return _fitted_step(decay, np.arange(len(decay)), _STRAIGHT) != 0


def _fitted_step(values: np.ndarray, since: np.ndarray, n_terms: int) -> float:
    """The height of the pop that explains `values` (n,) at the samples `since` (n,) its jump. 0 if none does."""
    seconds = since[:, None] / SFREQ
    shapes = (seconds >= 0) * np.exp(-np.abs(seconds) / _DECAY_SECONDS)  # (n, n_decays)
    baselines, _ = np.linalg.qr(np.vander(seconds[:, 0], n_terms))
    shapes -= baselines @ (baselines.T @ shapes)
    values = values - baselines @ (baselines.T @ values)

    agreements = values @ shapes
    steps = agreements / (shapes**2).sum(axis=0)
    energies = steps * agreements
    best = energies.argmax()
    # The usual signal adds 1 for each sample.
    left_over = values @ values - energies[best] - len(values)
    if energies[best] < _LEAST_ENERGY or left_over > _LEFT_OVER * energies[best]:
        return 0
    return float(steps[best])
