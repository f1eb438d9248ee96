"""Find a calibrated model's scalp channels in another recording, and check that they can be used."""

import numpy as np

from cast.data.channels import scalp_name
from cast.data.preprocess import touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import roles
from cast.recording.patterns import Names, select
from cast.study.montage import spread
from cast.units import SFREQ

_DEAD_SHARE = 0.5  # a channel that is faulty in a larger share of the seconds is refused
_SIZE_SAMPLES = 8  # about this many single seconds, across the file, give its size
_LARGEST_SIZE_RATIO = 100  # to calibration, either way: a mistaken unit is off by 1000 or more


def find_scalp(metadata: dict, signals: Signals, named: Names) -> list[int]:
    """The channel for each of the model's inputs, in whatever order or spelling the file has them.

    `named` is the user's word on which channels are scalp, and settles any doubt.
    """
    labels = _possible_scalp(signals, named)
    calibration_labels = {*metadata["scalp_labels"], *metadata["contact_labels"]}
    new_picks = {pick for pick, label in labels.items() if label not in calibration_labels}
    in_doubt = set() if named else _doubtful(labels, new_picks, metadata["scalp_labels"])

    picks = []
    missing = []
    for name, label_in_calibration in zip(metadata["scalp"], metadata["scalp_labels"], strict=True):
        found = [pick for pick, label in labels.items() if scalp_name(label) == name]
        if not named:  # what was a contact in calibration is not this electrode now
            found = [pick for pick in found if labels[pick] == label_in_calibration or pick in new_picks]
        if len(found) > 1 or in_doubt.intersection(found):
            names = listing(signals.raw.ch_names[pick] for pick in found)
            raise CastError(
                f"{signals.name}: {names} could be the scalp's {name} or a contact. Name the scalp with --scalp."
            )
        if found and signals.raw.ch_names[found[0]] not in signals.raw.info["bads"]:
            picks.append(found[0])
        else:
            missing.append(name)
    if missing:
        raise CastError(
            f"The model needs {listing(missing)}, missing or marked bad in {signals.name}. "
            f"Calibrate again with --bad {','.join(missing)}."
        )
    return picks


def _possible_scalp(signals: Signals, named: Names) -> dict[int, str]:
    """Labels by pick: the named channels or else all EEG, but never one that the file marks as intracranial."""
    picks = select(named, signals)
    if not picks:
        picks = [pick for pick, kind in enumerate(signals.types) if kind == "eeg"]
    return {pick: signals.labels[pick] for pick in picks if not roles.is_intracranial(signals, pick)}


def _doubtful(labels: dict[int, str], new_picks: set[int], scalp_labels: list[str]) -> set[int]:
    """A channel labelled as in calibration is what it was then, unless a shaft that was not there has appeared."""
    without_contacts = {pick: label for pick, label in labels.items() if label in scalp_labels or pick in new_picks}
    in_doubt = roles.doubtful(without_contacts, suspect_runs=False)
    # Calibration has accepted its own C1, C2, C3. Such a run tells only against new labels.
    new_in_doubt = roles.doubtful(without_contacts, suspect_runs=True) & new_picks
    return in_doubt | new_in_doubt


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
