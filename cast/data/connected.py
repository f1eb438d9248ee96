"""Tell from the signals which scalp inputs have an electrode on them.

The skull spreads every source over many electrodes, so a real one shares most of its signal with the others. An input
with nothing on it holds noise of its own, mains, or the amplifier's reference, as the spare inputs do. The contacts
play no part, and the few trials that are looked at neither calibrate nor test.
"""

import numpy as np
from scipy import fft

from cast.data import channel_table
from cast.data.described import Described
from cast.data.preprocess import cut
from cast.data.screening import NoScalpError, Stretch
from cast.errors import listing
from cast.units import SFREQ

UNCONNECTED = "not connected"
FEWEST_CONNECTED = 8  # the paper's sparsest montage. If fewer of a full one pass, those are in doubt too

_BAND = (1, 13)  # Hz; above drift, and below most of muscle and the mains
_LEAST_SHARED = 0.2  # of a channel's power. Noise reaches 0.05 by chance
_NEAR_COPY = 0.03  # of a channel's power, under which its difference from another is looked at
_MOSTLY_REFERENCE = 0.5  # the same for its difference from the spare inputs
_NOTHING = 1e-6  # of the median channel's power: rounding error
_CLIP = 6  # median deviations; a pop under one electrode must not outweigh the rest of its signal
_MOST_SPARES = 24  # their median is the reference, with little of their own noise
_N_TRIALS = (3, 8)  # the fewest and the most that are spent on the check
_SPENT_SHARE = 0.05  # of the trials, within those limits
_SEARCHED_TRIALS = 75  # ten minutes, in which those are sought


def check_inputs(file: Described, stretch: Stretch, mains: list[float], is_unusable: np.ndarray) -> np.ndarray:
    """Mark the unconnected scalp inputs bad in the channel table. Returns (n_trials,): which trials were spent."""
    signals = file.signals
    picks = channel_table.picks(file.channels, "scalp")
    trials = _first_sound_trials(file, picks, stretch, is_unusable)
    is_spent = np.isin(np.arange(stretch.n_trials), trials)
    if len(trials) == 0:
        return is_spent

    kind = (signals.rates[picks[0]], signals.units[picks[0]])
    spares = [pick for pick in file.spare_inputs or [] if (signals.rates[pick], signals.units[pick]) == kind]
    n_times = (trials[-1] + 1) * stretch.n_times
    volts = signals.filtered(picks + spares[:_MOST_SPARES], stretch.start, n_times, mains, stretch.speed)
    volts = cut(volts, stretch.n_times)[trials]
    is_unconnected = are_unconnected(volts[:, : len(picks)], volts[:, len(picks) :])

    unconnected = np.array(picks)[is_unconnected].tolist()
    channel_table.mark_bad(file.channels, unconnected, UNCONNECTED)
    n_connected = len(picks) - len(unconnected)
    if unconnected and n_connected < FEWEST_CONNECTED:
        raise NoScalpError(
            f"Only {n_connected} of {len(picks)} scalp inputs are connected, and {FEWEST_CONNECTED} are needed: "
            f"{listing(file.channels['name'][unconnected], most=3)} hold only noise, mains or the reference. "
            "Leave this patient out."
        )
    return is_spent


def _first_sound_trials(file: Described, picks: list[int], stretch: Stretch, is_unusable: np.ndarray) -> np.ndarray:
    """Those with no more flat or saturated channels than is usual: a recording may begin before its signals do."""
    n_searched = min(stretch.n_trials, _SEARCHED_TRIALS)
    per_trial = round(stretch.seconds)
    faults = file.signals.faults(picks, stretch.start, n_searched * per_trial, stretch.seconds / per_trial)
    n_faulty = cut(faults, per_trial).any(axis=2).sum(axis=1)
    is_sound = (n_faulty <= np.median(n_faulty)) & ~is_unusable[:n_searched]
    n_wanted = int(np.clip(_SPENT_SHARE * stretch.n_trials, *_N_TRIALS))
    return np.flatnonzero(is_sound)[:n_wanted]


def are_unconnected(scalp: np.ndarray, spares: np.ndarray) -> np.ndarray:
    """(n_scalp,), from the scalp inputs and any spare ones, both (n_trials, n_channels, n_times)."""
    signals = _in_band(scalp)
    floor = _NOTHING * np.median(_power(signals))
    reference = _in_band(np.median(spares, axis=1, keepdims=True))[0] if spares.shape[1] else 0 * signals[0]
    beyond_reference = np.array([_unexplained(signal, reference[None]) for signal in signals])

    def is_noise(signal: np.ndarray, channels: np.ndarray, own_rows: list[int]) -> bool:
        """Whether the other `channels` see next to nothing of it."""
        own = _unexplained(signal, np.delete(channels, own_rows, axis=0))
        return bool(_power(signal) <= floor or _power(own) > (1 - _LEAST_SHARED) * _power(signal))

    is_unconnected = np.zeros(len(signals), bool)
    for row, signal in enumerate(signals):
        is_unconnected[row] = is_noise(beyond_reference[row], beyond_reference, [row])
        # A real electrode may be much like the reference or a neighbour. But the difference is EEG, which others see.
        if _power(signal - reference) < _MOSTLY_REFERENCE * _power(signal):
            is_unconnected[row] |= is_noise(signal - reference, signals, [row])
        differences = _power(signals - signal)
        differences[row] = np.inf
        nearest = int(differences.argmin())
        if differences[nearest] < _NEAR_COPY * _power(signal):
            is_unconnected[row] |= is_noise(signal - signals[nearest], signals, [row, nearest])
    return is_unconnected


def _in_band(trials: np.ndarray) -> np.ndarray:
    """(n_channels, n_samples), weighted so that the slowest waves do not outweigh the others."""
    freqs = fft.rfftfreq(trials.shape[2], 1 / SFREQ)
    gain = np.sqrt(freqs) * ((freqs >= _BAND[0]) & (freqs <= _BAND[1]))
    signals = np.hstack(list(fft.irfft(fft.rfft(trials.astype(float)) * gain)))
    limits = _CLIP * np.median(np.abs(signals), axis=1, keepdims=True)
    return signals.clip(-limits, limits)


def _unexplained(signal: np.ndarray, others: np.ndarray) -> np.ndarray:
    """What is left of signal (n_samples,) after the best mixture of others (n_others, n_samples) is taken away."""
    weights, *_ = np.linalg.lstsq(others @ others.T, others @ signal)
    return signal - weights @ others


def _power(signals: np.ndarray) -> np.ndarray:
    return np.square(signals).mean(axis=-1)
