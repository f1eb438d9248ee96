"""Score a reconstruction against the contacts that were recorded with it."""

import math

import numpy as np
import pandas as pd
from scipy import fft
from scipy.ndimage import binary_dilation

from cast import progress
from cast.data import clocks
from cast.data.preprocess import cut, touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording.matching import find_contacts
from cast.recording.reconstruct import BLOCK, Reconstruction
from cast.study import metrics
from cast.study.montage import derive
from cast.units import SFREQ

_RINGING = 2  # seconds on each side of a contact's fault that the filters spread it over


class _RunningScores:
    """Sums for each target, so that a long recording is never in memory at once."""

    def __init__(self, half_width: np.ndarray) -> None:
        n_targets = len(half_width)
        self.half_width = half_width
        self.n_samples = np.zeros(n_targets)
        self.predicted = np.zeros(n_targets)
        self.recorded = np.zeros(n_targets)
        self.predicted_squared = np.zeros(n_targets)
        self.recorded_squared = np.zeros(n_targets)
        self.product = np.zeros(n_targets)
        self.within_band = np.zeros(n_targets)
        self.freqs = fft.rfftfreq(SFREQ, 1 / SFREQ)
        self.spectra = np.zeros((3, n_targets, len(self.freqs)))

    def add(self, predicted: np.ndarray, recorded: np.ndarray, is_good: np.ndarray) -> None:
        """Both are (n_seconds, n_targets, SFREQ). Only what `is_good` (n_seconds, n_targets) counts."""
        over_time = (0, 2)
        predicted = predicted * is_good[..., None]
        recorded = recorded * is_good[..., None]
        is_within_band = np.abs(predicted - recorded) <= self.half_width[:, None]
        self.n_samples += is_good.sum(axis=0) * SFREQ
        self.predicted += predicted.sum(over_time)
        self.recorded += recorded.sum(over_time)
        self.predicted_squared += (predicted**2).sum(over_time)
        self.recorded_squared += (recorded**2).sum(over_time)
        self.product += (predicted * recorded).sum(over_time)
        self.within_band += (is_within_band & is_good[..., None]).sum(over_time)
        _, mean_spectra = metrics.cross_spectra(predicted, recorded)
        self.spectra += mean_spectra * len(predicted)

    def scores(self) -> dict[str, np.ndarray]:
        n = self.n_samples.clip(min=1)
        predicted_mean = self.predicted / n
        recorded_mean = self.recorded / n
        predicted_variance = self.predicted_squared / n - predicted_mean**2
        recorded_variance = self.recorded_squared / n - recorded_mean**2
        covariance = self.product / n - predicted_mean * recorded_mean
        squared_error = (self.predicted_squared - 2 * self.product + self.recorded_squared) / n
        return {
            "r": metrics.ratio(covariance, np.sqrt(predicted_variance * recorded_variance)),
            "r2": metrics.ratio(recorded_variance - squared_error, recorded_variance),
            "coverage": self.within_band / n,
            "power_share": metrics.ratio(predicted_variance, recorded_variance),
            **metrics.band_pearson(self.freqs, self.spectra),
        }


def score(reconstruction: Reconstruction, metadata: dict, ieeg: Signals) -> pd.DataFrame:
    """The scores of each target whose contacts `ieeg` has, and sound. `reconstruction` must hold all targets."""
    scalp = reconstruction.scalp.signals
    scalp_picks = reconstruction.scalp.channels.picks if _is_one_file(scalp, ieeg) else []
    pick_by_name = find_contacts(metadata, ieeg, scalp_picks)
    names = list(pick_by_name)
    picks = list(pick_by_name.values())

    all_targets = pd.DataFrame(metadata["targets"]).set_index("contact")
    has_first = all_targets["first"].isin(names)
    has_second = all_targets["second"].isin([*names, ""])  # a target as recorded has no second end
    rows = np.flatnonzero(has_first & has_second)
    if len(rows) == 0:
        examples = listing(all_targets.index, most=4)
        raise CastError(f"{ieeg.name} has none of the model's targets ({examples}). Give the iEEG file.")
    targets = all_targets.iloc[rows]
    uses_contact = np.array([np.isin(names, ends) for ends in targets[["first", "second"]].to_numpy()])

    clock = _align(reconstruction, ieeg, picks)
    running = _RunningScores(reconstruction.fitted.reliability["half_width"][rows])
    for first_sample, n_seconds in _blocks(*clock.shared(scalp, ieeg, clocks.WHOLE_FILE)):
        n_times = n_seconds * SFREQ
        scalp_start = first_sample / SFREQ
        ieeg_start = clock.offset + clock.speed * first_sample / SFREQ

        # Cut into single seconds, so that a bad span costs little more than itself.
        predicted = cut(reconstruction.get_data(rows, first_sample, first_sample + n_times), SFREQ)
        contacts = cut(ieeg.filtered(picks, ieeg_start, n_times, metadata["mains"], clock.speed), SFREQ)
        recorded = derive(contacts, names, targets)

        is_bad = touched(reconstruction.scalp.bad_spans - scalp_start, n_seconds, 1)
        is_bad |= touched(ieeg.bad_spans - ieeg_start, n_seconds, clock.speed)
        faults = binary_dilation(ieeg.faults(picks, ieeg_start, n_seconds), np.ones((1, 2 * _RINGING + 1)))
        is_faulty = uses_contact @ faults  # (n_targets, n_seconds)
        running.add(predicted, recorded.astype(float), is_good=~(is_bad | is_faulty).T)

    is_scored = running.n_samples > 0
    if not is_scored.any():
        raise CastError(f"{scalp.name} and {ieeg.name} share no stretch without faults. Nothing can be scored.")
    return pd.DataFrame(running.scores(), index=targets.index)[is_scored]


def summary(scores: pd.DataFrame) -> str:
    """What `cast reconstruct --ieeg` prints, from the table of `CalibratedModel.score`."""
    lines = [scores.reset_index().to_string(index=False, float_format="{:.3f}".format)]
    selected = scores[scores.selected]
    on_selected = f", {selected.r.mean():.3f} on the selected" if len(selected) else ""
    lines.append(f"Mean r: {scores.r.mean():.3f} on all targets{on_selected}.")
    lines.append(f"The reconstruction of the median target holds {scores.power_share.median():.0%} of its power.")
    return "\n".join(lines)


def _is_one_file(scalp: Signals, ieeg: Signals) -> bool:
    if ieeg.raw is scalp.raw:
        return True
    return ieeg.path is not None and ieeg.path == scalp.path and ieeg.labels == scalp.labels


def _align(reconstruction: Reconstruction, ieeg: Signals, contact_picks: list[int]) -> clocks.Clock:
    scalp = reconstruction.scalp.signals
    if _is_one_file(scalp, ieeg):  # though perhaps cropped in two ways
        return clocks.Clock(offset=scalp.raw.first_time - ieeg.raw.first_time)
    clock = clocks.synchronise(scalp, reconstruction.scalp.channels.picks, ieeg, contact_picks, clocks.WHOLE_FILE)
    if clock.note:
        progress.tell(clock.note)
    return clock


def _blocks(start: float, stop: float) -> list[tuple[int, int]]:
    """The first sample, and the number of whole seconds, of each block from `start` to `stop` seconds."""
    start_sample = math.ceil(start * SFREQ)
    stop_sample = int(stop * SFREQ)
    blocks = []
    for first_sample in range(start_sample, stop_sample - SFREQ, BLOCK):
        n_times = min(BLOCK, stop_sample - first_sample)
        blocks.append((first_sample, n_times // SFREQ))
    return blocks
