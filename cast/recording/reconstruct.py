"""A reconstruction as an MNE Raw that computes each stretch when it is read: a day needs an hour's memory."""

import math
from functools import lru_cache
from typing import Self

import mne
import numpy as np
from scipy import fft

from cast.data.preprocess import BOTTOM, ramp
from cast.data.signals import Signals
from cast.errors import CastError
from cast.recording import findings
from cast.recording.findings import Mark
from cast.recording.inputs import CheckedScalp
from cast.study.fitting import Calibration
from cast.units import SFREQ, TOP, TRIAL
from cast.windows import in_windows

LIMITS = (
    f"Reconstructed from scalp EEG, not recorded. For research only. It holds nothing above {TOP} Hz. It holds only "
    "the part of a contact's power that the scalp can see. It is not validated for spikes, seizures or sleep, and a "
    "quiet trace does not rule out a discharge."
)
BAD_INPUT = "BAD_input"
POP_REMOVED = "pop_removed"
HOP = 1400  # samples between the 8-s trials that are cross-faded
BLOCK = 64 * HOP  # samples that are computed at once
_ROLL_OFF = 3  # Hz below the top of the band, where the low-pass starts to close


class Reconstruction(mne.io.BaseRaw):
    """The selected targets or, with `all_contacts`, all of them: in volts at 200 Hz, on the scalp's time axis."""

    def __init__(self, fitted: Calibration, metadata: dict, scalp: CheckedScalp, all_contacts: bool) -> None:
        wanted = fitted.reliability["selected"] | all_contacts  # (n_targets,)
        if not wanted.any():
            raise CastError(
                "No contact is observable from this scalp, so nothing is written. "
                "Calibrate on more data, or ask for every contact with --all."
            )
        self.fitted = fitted
        self.scalp = scalp
        self.marks: list[Mark] = []

        @lru_cache(maxsize=1)  # MNE reads a block in many small pieces
        def block(number: int) -> np.ndarray:
            return self._compute_block(number, wanted)

        first_sample = round(scalp.signals.raw.first_time * SFREQ)
        super().__init__(
            _info(metadata, wanted, scalp),
            first_samps=[first_sample],
            last_samps=[first_sample + scalp.n_times - 1],
            raw_extras=[{"block": block, "first_sample": first_sample}],
            orig_format="single",
            buffer_size_sec=10,
            verbose="error",
        )
        self.set_meas_date(scalp.signals.meas_date)

    def annotate(self, keep_events: bool) -> Self:
        """Mark what was found and done. A file needs that before its first sample, so it cannot wait for the blocks.

        The input's own events stay behind unless they are asked for: they are free text, and may name the patient.
        """
        self.marks = [Mark(start, stop, BAD_INPUT) for start, stop in self.scalp.bad_spans]
        self.marks += findings.marks(self.scalp.repairs, self.scalp.names)
        self.marks += self._pops()
        if keep_events:
            self.marks += _events(self.scalp.signals)
        return self.set_annotations(_as_annotations(self.marks), emit_warning=False)

    def in_memory(self) -> mne.io.RawArray:
        loaded = mne.io.RawArray(self.get_data(), self.info, self.first_samp, verbose="error")
        return loaded.set_annotations(_as_annotations(self.marks), emit_warning=False)

    def _pops(self) -> list[Mark]:
        """Where the model takes out an electrode's pop, in the very windows that it predicts from."""
        removed = getattr(self.fitted.model, "removed", None)
        if removed is None:
            return []
        n_times = self.scalp.n_times
        starts = np.array([*range(0, n_times - TRIAL, HOP), max(0, n_times - TRIAL)])
        pops = []
        for batch in np.array_split(starts, math.ceil(n_times / BLOCK)):
            scalp = self.scalp.read(batch[0], min(n_times, batch[-1] + TRIAL) - batch[0])
            scalp = np.pad(scalp, [(0, 0), (0, max(0, TRIAL - n_times))])
            windows = np.array([scalp[:, start : start + TRIAL] for start in batch - batch[0]])
            for trial, channel, start, stop in removed(self.fitted.scaling.inputs(windows)):
                text = f"{POP_REMOVED} {self.scalp.names[channel]}"
                first = batch[trial] + start
                if first < n_times:
                    pops.append(Mark(first / SFREQ, min(n_times, batch[trial] + stop) / SFREQ, text))
        return _merged(pops)

    def _compute_block(self, number: int, wanted: np.ndarray) -> np.ndarray:
        """(n_wanted, BLOCK), or fewer samples at the end of the recording."""
        block_start = number * BLOCK
        # A hop before and a trial after give the very windows that the whole recording would have.
        start = max(0, block_start - HOP)
        stop = min(self.scalp.n_times, block_start + BLOCK + TRIAL)
        scalp = self.scalp.read(start, stop - start)
        targets = in_windows(self.fitted.predict, scalp[None], TRIAL, HOP)[0]
        margin = block_start - start
        return _low_pass(targets[wanted])[:, margin : margin + BLOCK]

    def _read_segment_file(
        self, data: np.ndarray, idx: np.ndarray, fi: int, start: int, stop: int, cals: np.ndarray, mult: None
    ) -> None:
        """MNE calls this to fill `data` with the channels `idx`, from sample `start` to `stop`."""
        extras = self._raw_extras[fi]  # all that MNE lets this method see
        start -= extras["first_sample"]
        stop -= extras["first_sample"]
        first_block = start // BLOCK
        last_block = (stop - 1) // BLOCK
        for number in range(first_block, last_block + 1):
            block = extras["block"](number)
            block_start = number * BLOCK
            low = max(start, block_start)
            high = min(stop, block_start + BLOCK)
            data[:, low - start : high - start] = block[idx, low - block_start : high - block_start]


def _merged(marks: list[Mark]) -> list[Mark]:
    """Windows overlap, so two may hold the same pop."""
    merged: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: (mark.text, mark.start)):
        if merged and merged[-1].text == mark.text and mark.start <= merged[-1].stop:
            merged[-1] = merged[-1]._replace(stop=max(mark.stop, merged[-1].stop))
        else:
            merged.append(mark)
    return merged


def _events(signals: Signals) -> list[Mark]:
    events = signals.raw.annotations
    starts = events.onset - signals.raw.first_time
    return list(map(Mark, starts, starts + events.duration, map(str, events.description)))


def _as_annotations(marks: list[Mark]) -> mne.Annotations:
    starts = [mark.start for mark in marks]
    durations = [mark.stop - mark.start for mark in marks]
    return mne.Annotations(starts, durations, [mark.text for mark in marks])


def _info(metadata: dict, wanted: np.ndarray, scalp: CheckedScalp) -> mne.Info:
    targets = metadata["targets"]
    names = []
    kinds = []
    for row in np.flatnonzero(wanted):
        is_ecog = targets["first"][row] in metadata["ecog"]
        names.append(targets["contact"][row])
        kinds.append("ecog" if is_ecog else "seeg")
    info = mne.create_info(names, SFREQ, kinds)
    info["description"] = " ".join([LIMITS, f"Model: {metadata['model']}.", *scalp.notes])
    slowest_rate = min(scalp.signals.rates[pick] for pick in scalp.channels.picks)
    band = {"highpass": BOTTOM, "lowpass": float(min(TOP, slowest_rate / 2))}
    return mne.Info({**info, **band})  # an Info that exists lets only MNE's own filters set these


def _low_pass(targets: np.ndarray) -> np.ndarray:
    """Cut (n_targets, n_times) off at the top of the band.

    CAST draws 80 ms at a time, and the joins between those leave power above the band that it was taught.
    """
    n_times = targets.shape[1]
    n_padded = fft.next_fast_len(n_times, real=True)
    padded = np.pad(targets, [(0, 0), (0, n_padded - n_times)], "reflect")
    # A cosine transform mirrors the signal at its ends, where a Fourier transform would join them with a jump.
    freqs = np.arange(n_padded) * SFREQ / (2 * n_padded)
    gain = ramp(freqs, TOP, TOP - _ROLL_OFF).astype(np.float32)
    return fft.idct(fft.dct(padded) * gain)[:, :n_times]
