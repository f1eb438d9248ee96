"""A later scalp, checked against calibration and read with its repairs."""

import numpy as np

from cast.data.patterns import Names
from cast.data.preprocess import runs
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import findings
from cast.recording.repairs import most_rebuilt, plan
from cast.recording.scalp_channels import ScalpChannels
from cast.recording.sections import same_columns
from cast.recording.usual import UsualScalp
from cast.study import metrics
from cast.study.fitting import Calibration
from cast.units import SFREQ

SHORTEST = 2  # seconds
LONGEST_DAYS = 14
_LOST_SHARE = 0.5  # a recording that is beyond repair in a larger share of its seconds is refused
_LARGEST_SIZE_RATIO = 100  # to calibration, either way: a mistaken unit is off by 1000 or more
_COST_TRIALS = 12  # of imitated scalp, on which the cost of rebuilding is measured


class CheckedScalp:
    """`notes` say what was found and done, and `warnings` are those of them that change or question the result.

    `expected_r` (n_targets,) is calibration's, less what rebuilding electrodes costs.
    """

    def __init__(
        self, fitted: Calibration, metadata: dict, usual: UsualScalp | None, signals: Signals, named: Names
    ) -> None:
        if not SHORTEST <= signals.duration <= LONGEST_DAYS * 24 * 3600:
            raise CastError(f"A recording must last from {SHORTEST} s to {LONGEST_DAYS} days; {signals.name} does not.")
        self.signals = signals
        self.fitted = fitted
        self.usual = usual
        self.names: list[str] = metadata["scalp"]
        self.n_times = round(signals.duration * SFREQ)
        self.channels = ScalpChannels(metadata, signals, named)

        size_ratio = (self.channels.size() or metadata["scalp_size"]) / metadata["scalp_size"]
        if not 1 / _LARGEST_SIZE_RATIO < size_ratio < _LARGEST_SIZE_RATIO:
            raise CastError(
                f"{signals.name} is {size_ratio:.2g} times the size of the calibration signal. Check its units."
            )
        self.repairs = plan(usual, self.channels)
        self._refuse_too_many_lost()
        # (n_spans, 2): the start and stop of each bad stretch, in seconds
        self.bad_spans = np.vstack([signals.bad_spans, runs(self.repairs.is_bad)]).clip(0, signals.duration)

        self.expected_r = fitted.reliability["expected_r"] * self._share_of_r_kept()
        self.warnings = findings.repaired(self.repairs, self.names, self.channels.is_present)
        if self.repairs.is_rebuilt.any():
            self.warnings.append(findings.cost(fitted.reliability, self.expected_r))
        self.warnings += findings.doubts(self.repairs, self.names, size_ratio, has_usual=usual is not None)
        self.notes = self.warnings + findings.remarks(self.repairs, self.names)

    def __repr__(self) -> str:
        return f"<Checked scalp: {' '.join(self.notes) or 'as in calibration.'}>"

    def read(self, first_sample: int, n_times: int) -> np.ndarray:
        """The repaired scalp (n_scalp, n_times), in volts at 200 Hz."""
        scalp = self.channels.read(first_sample, n_times)
        last_second = self.repairs.is_rebuilt.shape[1] - 1
        seconds = np.minimum((first_sample + np.arange(n_times)) // SFREQ, last_second)

        for stretch in self.repairs.stretches:
            start, stop = np.searchsorted(seconds, [stretch.start, stretch.stop])
            if start < stop:
                scalp[:, start:stop] = stretch.wiring.signals(scalp[:, start:stop]) / stretch.gain
        if self.repairs.reference is not None:
            scalp[self.repairs.reference] = 0

        repaired = scalp.copy()
        for is_lost, offsets in same_columns(self.repairs.is_rebuilt[:, seconds[0] : seconds[-1] + 1]):
            if self.usual and is_lost.any():
                for start, stop in runs(np.isin(seconds, seconds[0] + offsets)):
                    repaired[is_lost, start:stop] = self.usual.rebuild(scalp[:, start:stop], is_lost)
        return repaired

    def _refuse_too_many_lost(self) -> None:
        is_beyond_repair = self.repairs.is_beyond_repair
        if is_beyond_repair.any(axis=0).mean() <= _LOST_SHARE:
            return
        shares = is_beyond_repair.mean(axis=1)
        lost = np.array(self.names)[shares > shares.max() / 2]
        if self.usual:
            limit = f"At most {most_rebuilt(self.usual, len(self.names))} of {len(self.names)} can be rebuilt."
        else:
            limit = "This model is from an earlier release, and cannot rebuild electrodes."
        remedy = f"Crop it, or calibrate again with --bad {','.join(lost)}."
        if len(lost) > len(self.names) / 2:
            remedy = "Check that it holds the scalp EEG, or crop it."
        raise CastError(
            f"{listing(lost)}: missing, marked bad, flat, saturated or detached in most of {self.signals.name}. "
            f"{limit} {remedy}"
        )

    def _share_of_r_kept(self) -> np.ndarray | float:
        """(n_targets,). The best guess at a prediction keeps as much of its r as the two are correlated."""
        affected = np.flatnonzero(self.repairs.is_rebuilt.any(axis=0))
        if self.usual is None or len(affected) == 0:
            return 1
        whole = self.usual.imitate(_COST_TRIALS)
        rebuilt = whole.copy()
        # Each trial loses the electrodes of another moment of the recording.
        moments = affected[np.linspace(0, len(affected) - 1, _COST_TRIALS).astype(int)]
        for trial, is_lost in zip(rebuilt, self.repairs.is_rebuilt[:, moments].T, strict=True):
            trial[is_lost] = self.usual.rebuild(trial, is_lost)
        kept = metrics.pearson(self.fitted.predict(rebuilt), self.fitted.predict(whole)).clip(0, 1)
        affected_share = len(affected) / self.repairs.is_rebuilt.shape[1]
        return 1 - affected_share * (1 - kept)
