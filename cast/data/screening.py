"""Read one side of a recording as trials, without its broken channels, and say which trials are spoilt.

Nothing here looks at how large or how useful a signal is: only at whether there is one.
"""

from dataclasses import dataclass

import numpy as np

from cast.data import channel_table, voltage
from cast.data.described import Described
from cast.data.preprocess import cut, touched
from cast.errors import CastError, listing
from cast.units import SFREQ

FEWEST_CHANNELS = {"scalp": 2, "contact": 1}
BROKEN = "flat, saturated, NaN or marked for too long"
BROKEN_SHARE = 0.2  # of the seconds, in which a channel may be faulty before it goes in place of its trials
_MOST_TRIALS_LOST = 0.5  # the same for short faults, as a share of the trials that they spoil
_OUTAGE = 0.5  # of the channels: a second in which more are faulty is no one channel's fault
_SIZE_TRIALS = 8  # spread over the recording, from which its size is judged


class NoScalpError(CastError):
    """A recording has too few scalp channels with a signal. That is a fact about it, which nobody can mend."""


@dataclass(frozen=True)
class Stretch:
    """Consecutive trials in one file, by that file's own clock."""

    start: float  # seconds
    seconds: float  # from one trial's start to the next
    n_trials: int
    n_times: int  # of each, at 200 Hz
    speed: float = 1  # this file's seconds per true second


@dataclass
class Screened:
    picks: list[int]  # the channels that remain
    volts: np.ndarray  # (n_trials, n_picks, n_times)
    is_marked: np.ndarray  # (n_trials,): by the user, as an artefact or a join
    is_faulty: np.ndarray  # (n_trials,)


def read_side(file: Described, role: str, stretch: Stretch, mains: list[float]) -> Screened:
    """Broken channels are marked bad in the file's channel table."""
    signals = file.signals
    picks = channel_table.picks(file.channels, role)
    # In a file of glued trials a join is expected, and nothing crosses it.
    spans = signals.artefact_spans if file.epoch_seconds else signals.bad_spans
    is_marked = touched(spans - stretch.start, stretch.n_trials, stretch.seconds)

    per_trial = round(stretch.n_times / SFREQ)
    piece_seconds = stretch.seconds / per_trial  # about one
    faults = signals.faults(picks, stretch.start, stretch.n_trials * per_trial, piece_seconds)
    signals.bridge_faults(picks, faults, stretch.start, piece_seconds)
    faults = cut(faults, per_trial)  # (n_trials, n_picks, per_trial)
    is_broken = _are_broken(faults[~is_marked])
    channel_table.mark_bad(file.channels, np.array(picks)[is_broken].tolist(), BROKEN)
    picks = channel_table.picks(file.channels, role)
    if len(picks) < FEWEST_CHANNELS[role]:
        error = NoScalpError if role == "scalp" else CastError
        raise error(f"Too few {role} channels of {signals.name} are left: the others are {BROKEN}. Check it.")

    volts = _filtered(file, picks, stretch, mains)
    is_faulty = faults[:, ~is_broken].any(axis=(1, 2))
    is_faulty |= ~np.isfinite(volts[..., 0]).all(axis=1)  # a NaN spreads over the whole of an epoch
    _check_units(file, picks, volts, np.flatnonzero(~is_marked & ~is_faulty))
    return Screened(picks, volts, is_marked, is_faulty)


def _are_broken(faults: np.ndarray) -> np.ndarray:
    """(n_channels,), from the faults (n_trials, n_channels, n_seconds)."""
    if len(faults) == 0:
        return np.zeros(faults.shape[1], bool)
    is_dead = faults.mean(axis=(0, 2)) == 1
    if is_dead.all():
        return is_dead
    is_outage = faults[:, ~is_dead].mean(axis=1, keepdims=True) > _OUTAGE
    own_faults = faults & ~is_outage
    share_of_seconds = own_faults.mean(axis=(0, 2))
    share_of_trials = own_faults.any(axis=2).mean(axis=0)
    return is_dead | (share_of_seconds > BROKEN_SHARE) | (share_of_trials > _MOST_TRIALS_LOST)


def _filtered(file: Described, picks: list[int], stretch: Stretch, mains: list[float]) -> np.ndarray:
    if file.epoch_seconds:
        trials = file.signals.trials(picks, stretch.seconds, mains, stretch.start, stretch.n_trials)
        return trials[..., : stretch.n_times]
    n_times = stretch.n_trials * stretch.n_times
    return cut(file.signals.filtered(picks, stretch.start, n_times, mains, stretch.speed), stretch.n_times)


def _check_units(file: Described, picks: list[int], volts: np.ndarray, clean_trials: np.ndarray) -> None:
    """A wrong unit is off by a thousand or more. Channels that state the same one are judged together."""
    if len(clean_trials) == 0:
        return
    signals = file.signals
    stride = max(1, len(clean_trials) // _SIZE_TRIALS)
    deviations = np.median(volts[clean_trials[::stride]].std(axis=2, dtype=float), axis=0)
    units = np.array([signals.units[pick] or "" for pick in picks])
    for unit in np.unique(units):
        size = np.median(deviations[units == unit])
        if not voltage.SMALLEST_EEG < size < voltage.LARGEST_EEG:
            names = listing((signals.labels[pick] for pick in np.array(picks)[units == unit]), most=3)
            stated = f"The stated unit, {unit}," if unit else "The unit, which MNE takes for volts (V),"
            raise CastError(
                f"{signals.name}: {names} vary by {size * 1e6:.2g} µV, which no EEG does. "
                f"{stated} must be wrong. Export or scale the recording again."
            )
