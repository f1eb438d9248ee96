"""Find trials that hold the same samples as earlier ones. A model would be tested on what it was fitted to.

A trial's *fingerprint* is the smallest hashes of its short runs of raw samples. A copy has the same ones wherever
the trials happen to be cut, and two stretches that are merely alike share none.
"""

import numpy as np

from cast.data.signals import Signals

SIZE = 64  # hashes that are kept of a trial
_N_ASKED = 16  # of them, the smallest: a copy that straddles two trials finds these among theirs
_N_CHANNELS = 4  # enough that no two live stretches are the same by chance
_RUN = 8  # samples in a hash
_MIXER = np.uint64(0x9E3779B97F4A7C15)  # an odd number with well-spread bits: 2⁶⁴ over the golden ratio
_HALF_BITS = np.uint64(32)


def fingerprints(signals: Signals, picks: list[int], start: float, seconds: float, n_trials: int) -> np.ndarray:
    """(n_trials, SIZE), in rising order. All zero for a trial that is too monotonous to have one."""
    rate = signals.rates[picks[0]]
    chosen = [pick for pick in picks if signals.rates[pick] == rate][:_N_CHANNELS]
    prints = np.zeros((n_trials, SIZE), np.uint64)
    for batch, volts in signals.pieces(chosen, start, seconds, n_trials):
        for row, hashes in zip(prints[batch], _hashes(volts), strict=True):
            smallest = np.sort(np.partition(hashes, SIZE)[:SIZE])
            if len(np.unique(smallest)) == SIZE:
                row[:] = smallest
    return prints


def _hashes(volts: np.ndarray) -> np.ndarray:
    """From (n_trials, n_channels, n) to (n_trials, n - _RUN)."""
    bits = np.ascontiguousarray(volts, np.float64).view(np.uint64)
    of_sample = np.zeros_like(bits[:, 0])
    for channel in bits.swapaxes(0, 1):
        of_sample = _mixed(of_sample + channel)
    of_run = np.zeros_like(of_sample[:, _RUN:])
    for lag in range(_RUN):
        of_run = of_run * _MIXER + of_sample[:, lag : lag - _RUN]
    return of_run


def _mixed(values: np.ndarray) -> np.ndarray:
    """Let every bit bear on the others. Unsigned integers wrap around."""
    values = (values ^ (values >> _HALF_BITS)) * _MIXER
    return values ^ (values >> _HALF_BITS)


def are_repeats(prints: np.ndarray) -> np.ndarray:
    """(n_trials,): whether most of a trial came before. Neighbouring epochs may overlap a little, and stay."""
    seen: set[int] = set()
    is_repeat = np.zeros(len(prints), bool)
    for trial, hashes in enumerate(prints.tolist()):
        n_seen = sum(value in seen for value in hashes[:_N_ASKED])
        is_repeat[trial] = n_seen > _N_ASKED / 2
        seen.update(value for value in hashes if value)
    return is_repeat
