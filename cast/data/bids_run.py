"""Read one BIDS run into trials: epoched or continuous, with scalp and contacts in two files or in one."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from pathlib import Path

import numpy as np

from cast.data.bids_side import Side, open_side, read_contacts
from cast.data.channels import scalp_name
from cast.data.patient import Session, kept_spikes
from cast.data.preprocess import BOTH_MAINS, cut, touched
from cast.errors import CastError, listing
from cast.units import SFREQ, TRIAL, WINDOW

_TRIAL_SECONDS = TRIAL // SFREQ
_ROUNDING = 1e-6  # the error allowed in a count that should be whole
_CLOCK_ROUNDING = 1e-3  # samples; the same, for a count that comes from timestamps, which have fewer digits to spare
_RECORD_PADDING = 1  # seconds; an EDF writer fills up its last record, which is seldom longer
_LARGEST_TRIAL_MISMATCH = 0.02  # seconds; one sample more on one side is no disagreement


@dataclass
class _Trials:
    """One side of a run, preprocessed and cut."""

    volts: np.ndarray  # (n_trials, n_channels, n_times); all NaN where a channel had any NaN in a trial
    start: float  # seconds into the file at which the first trial begins
    seconds: float  # from the beginning of one trial to that of the next


def read_run(root: Path, paths: list[Path]) -> Session:
    scalp = open_side(root, paths, "scalp")
    ieeg = open_side(root, paths, "contact")
    scalp_trials, ieeg_trials = _cut_both(scalp, ieeg, paths)

    scalp_usable, scalp_clean = _screen(scalp, scalp_trials)
    ieeg_usable, ieeg_clean = _screen(ieeg, ieeg_trials)
    keep = scalp_clean & ieeg_clean
    left_out = {*scalp.left_out, *ieeg.left_out}
    left_out.update(compress(scalp.names, ~scalp_usable))
    left_out.update(compress(ieeg.names, ~ieeg_usable))
    scalp_labels = list(compress(scalp.names, scalp_usable))
    contact_names = list(compress(ieeg.names, ieeg_usable))

    return Session(
        scalp=scalp_trials.volts[np.ix_(keep, scalp_usable)],
        ieeg=ieeg_trials.volts[np.ix_(keep, ieeg_usable)],
        scalp_names=_electrode_names(scalp_labels, scalp.path),
        contacts=read_contacts(root, ieeg.path, contact_names),
        n_dropped=int((~keep).sum()),
        left_out=sorted(left_out),
        spikes=kept_spikes(_spikes(ieeg, ieeg_trials), keep),
    )


def _cut_both(scalp: Side, ieeg: Side, paths: list[Path]) -> tuple[_Trials, _Trials]:
    file_names = listing(path.name for path in paths)
    if scalp.is_epoched != ieeg.is_epoched:
        raise CastError(f"Only one of {file_names} is epoched. Make their RecordingType agree.")
    mains = _mains(scalp, ieeg)
    if not ieeg.is_epoched:
        return _cut_continuous(scalp, ieeg, mains)

    scalp_seconds = _epoch_seconds(scalp)
    ieeg_seconds = _epoch_seconds(ieeg)
    n_times = int(min(scalp_seconds, ieeg_seconds) * SFREQ + _ROUNDING)
    scalp_volts = scalp.signals.trials(scalp.picks, scalp_seconds, mains)[..., :n_times]
    ieeg_volts = ieeg.signals.trials(ieeg.picks, ieeg_seconds, mains)[..., :n_times]
    if len(scalp_volts) != len(ieeg_volts) or abs(scalp_seconds - ieeg_seconds) > _LARGEST_TRIAL_MISMATCH:
        raise CastError(f"{file_names} hold different trials. Each needs the same ones.")
    return _Trials(scalp_volts, 0.0, scalp_seconds), _Trials(ieeg_volts, 0.0, ieeg_seconds)


def _mains(scalp: Side, ieeg: Side) -> Sequence[float]:
    stated = [side.metadata.get("PowerLineFrequency") for side in (scalp, ieeg)]
    lines = {line for line in stated if isinstance(line, int | float)}  # BIDS allows "n/a"
    return sorted(lines) or BOTH_MAINS


def _epoch_seconds(side: Side) -> float:
    """How long each of the trials is that an epoched file glues together."""
    stated = side.metadata.get("EpochLength")
    if not isinstance(stated, int | float) or stated * SFREQ < WINDOW:
        raise CastError(f"{side.path.name} is epoched, so its JSON sidecar needs an EpochLength of 2 s or more.")
    duration = side.signals.duration
    # MNE's epochs include both of their ends, so they are one sample longer than stated.
    one_sample = 1 / side.signals.raw.info["sfreq"]
    for seconds in (stated, stated + one_sample):
        n_trials = duration / seconds
        if abs(n_trials - round(n_trials)) < _ROUNDING:
            return seconds
    if duration % stated >= _RECORD_PADDING:
        raise CastError(f"{side.path.name} is not a whole number of {stated:g}-s trials long. Check its EpochLength.")
    return stated


def _cut_continuous(scalp: Side, ieeg: Side, mains: Sequence[float]) -> tuple[_Trials, _Trials]:
    """The trials of the stretch that both files cover."""
    delay = _ieeg_delay(scalp, ieeg)
    scalp_start = max(0, delay)
    ieeg_start = max(0, -delay)
    shared_seconds = min(scalp.signals.duration - scalp_start, ieeg.signals.duration - ieeg_start)
    n_trials = int(shared_seconds * SFREQ + _CLOCK_ROUNDING) // TRIAL
    if n_trials < 1:
        raise CastError(f"{scalp.path.name} and {ieeg.path.name} share under 8 s. Check their start times.")
    return _cut_stretch(scalp, scalp_start, n_trials, mains), _cut_stretch(ieeg, ieeg_start, n_trials, mains)


def _ieeg_delay(scalp: Side, ieeg: Side) -> float:
    """Seconds by which the contacts' file starts after the scalp's."""
    if scalp.signals.start is not None and ieeg.signals.start is not None:
        return ieeg.signals.start - scalp.signals.start
    if abs(scalp.signals.duration - ieeg.signals.duration) > _RECORD_PADDING:
        raise CastError(
            f"{scalp.path.name} and {ieeg.path.name} differ in length and lack start times. Crop them alike."
        )
    return 0


def _cut_stretch(side: Side, start: float, n_trials: int, mains: Sequence[float]) -> _Trials:
    filtered = side.signals.filtered(side.picks, start, n_trials * TRIAL, mains)
    volts = cut(filtered, TRIAL)
    # The filter bridged the NaNs. Put them back, so that their trials are dropped.
    second_has_nan = side.signals.faults(side.picks, start, n_trials * _TRIAL_SECONDS, stuck=False)
    trial_has_nan = cut(second_has_nan, _TRIAL_SECONDS).any(axis=-1)
    volts[trial_has_nan] = np.nan
    return _Trials(volts, start, _TRIAL_SECONDS)


def _screen(side: Side, trials: _Trials) -> tuple[np.ndarray, np.ndarray]:
    """Which channels are usable (n_channels,), and which trials are clean (n_trials,).

    NaNs cost a trial, unless a channel has them in most trials: then that channel goes instead.
    """
    n_trials = len(trials.volts)
    has_nan = np.isnan(trials.volts[..., 0])
    is_usable = has_nan.sum(axis=0) <= n_trials / 2
    is_broken = has_nan[:, is_usable].any(axis=1)
    is_marked = touched(side.signals.bad_spans - trials.start, n_trials, trials.seconds)
    return is_usable, ~is_broken & ~is_marked


def _electrode_names(labels: list[str], path: Path) -> list[str]:
    names = [scalp_name(label) for label in labels]
    repeated = [label for label in labels if names.count(scalp_name(label)) > 1]
    if repeated:
        raise CastError(f"{listing(repeated)} name the same electrode in {path.name}. Mark all but one bad.")
    return names


def _spikes(ieeg: Side, trials: _Trials) -> np.ndarray:
    """(n, 2): the trial of each marked spike, and the nearest sample in it."""
    onsets = ieeg.events.loc[ieeg.events["spike"], "start"].to_numpy(float)
    trial, seconds_in = np.divmod(onsets - trials.start, trials.seconds)
    last_sample = trials.volts.shape[-1] - 1
    sample = np.minimum(np.floor(seconds_in * SFREQ + 0.5), last_sample)
    return np.column_stack([trial, sample]).astype(int)
