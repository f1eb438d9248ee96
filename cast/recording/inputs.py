"""Check that a later recording's scalp channels can be used."""

import numpy as np

from cast.data.preprocess import touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.study.montage import spread
from cast.units import SFREQ

_DEAD_SHARE = 0.5  # a channel that is faulty in a larger share of the seconds is refused
_SIZE_SAMPLES = 8  # about this many single seconds, across the file, give its size
_LARGEST_SIZE_RATIO = 100  # to calibration, either way: a mistaken unit is off by 1000 or more


def screen(metadata: dict, signals: Signals, picks: list[int]) -> np.ndarray:
    """(n_spans, 2): the start and stop, in seconds, of each bad stretch. Refuses input that is wrong throughout."""
    n_seconds = int(signals.duration)
    faults = signals.faults(picks, 0, n_seconds)  # (n_scalp, n_seconds)
    is_dead = faults.mean(axis=1) > _DEAD_SHARE
    if is_dead.any():
        dead = np.array(metadata["scalp"])[is_dead]
        raise CastError(
            f"{listing(dead)}: flat, saturated or NaN in most of {signals.name}. "
            f"Crop it, or calibrate again with --bad {','.join(dead)}."
        )

    is_faulty = faults.sum(axis=0) > 0
    is_marked_bad = touched(signals.bad_spans, n_seconds, 1)
    clean_seconds = np.flatnonzero(~is_faulty & ~is_marked_bad)
    if len(clean_seconds) > 0:
        _check_size(metadata, signals, picks, clean_seconds)
    return np.vstack([signals.bad_spans, _runs(is_faulty)]).clip(0, signals.duration)


def _check_size(metadata: dict, signals: Signals, picks: list[int], clean_seconds: np.ndarray) -> None:
    stride = max(1, len(clean_seconds) // _SIZE_SAMPLES)
    sizes = []
    for start in clean_seconds[::stride]:
        one_second = signals.filtered(picks, start, SFREQ, metadata["mains"])
        sizes.append(np.median(spread(one_second[None])))
    ratio = np.median(sizes) / metadata["scalp_size"]
    if not 1 / _LARGEST_SIZE_RATIO < ratio < _LARGEST_SIZE_RATIO:
        raise CastError(f"{signals.name} is {ratio:.2g} times the size of the calibration signal. Check its units.")


def _runs(flags: np.ndarray) -> np.ndarray:
    """(n_runs, 2): the start and stop of each run of True."""
    changes = np.diff(flags, prepend=False, append=False)
    return np.flatnonzero(changes).reshape(-1, 2)
