"""A reconstruction as an MNE Raw that computes each stretch when it is read: a day needs an hour's memory."""

from functools import lru_cache

import mne
import numpy as np
from scipy import fft

from cast.data.patterns import Names
from cast.data.preprocess import ramp
from cast.data.signals import Signals
from cast.errors import CastError
from cast.recording import inputs
from cast.recording.matching import find_scalp
from cast.study.fitting import Calibration
from cast.units import SFREQ, TOP, TRIAL
from cast.windows import in_windows

LIMITS = (
    f"Reconstructed from scalp EEG, not recorded. For research only. It holds nothing above {TOP} Hz. It is not "
    "validated for spikes, seizures or sleep, and a quiet trace does not rule out a discharge."
)
SHORTEST = 2  # seconds
LONGEST_DAYS = 14
HOP = 1400  # samples between the 8-s trials that are cross-faded
BLOCK = 64 * HOP  # samples that are computed at once
_ROLL_OFF = 3  # Hz below the top of the band, where the low-pass starts to close


class Reconstruction(mne.io.BaseRaw):
    """The selected targets or, with `all_contacts`, all of them: in volts at 200 Hz, on the scalp's time axis."""

    def __init__(self, fitted: Calibration, metadata: dict, signals: Signals, all_contacts: bool, named: Names) -> None:
        wanted = fitted.reliability["selected"] | all_contacts  # (n_targets,)
        if not wanted.any():
            raise CastError(
                "No contact is observable from this scalp, so nothing is written. "
                "Calibrate on more data, or ask for every contact with --all."
            )
        if not SHORTEST <= signals.duration <= LONGEST_DAYS * 24 * 3600:
            raise CastError(f"A recording must last from {SHORTEST} s to {LONGEST_DAYS} days; {signals.name} does not.")

        self.fitted = fitted
        self.signals = signals
        self.picks = find_scalp(metadata, signals, named)
        self.spans = inputs.screen(metadata, signals, self.picks)  # (n_spans, 2): bad stretches, in seconds

        @lru_cache(maxsize=1)  # MNE reads a block in many small pieces
        def block(number: int) -> np.ndarray:
            return self._compute_block(number, wanted, metadata["mains"])

        first_sample = round(signals.raw.first_time * SFREQ)
        super().__init__(
            _info(metadata, wanted),
            first_samps=[first_sample],
            last_samps=[first_sample + _n_samples(signals) - 1],
            raw_extras=[{"block": block, "first_sample": first_sample}],
            orig_format="single",
            buffer_size_sec=10,
            verbose="error",
        )
        self.set_meas_date(signals.raw.info["meas_date"])

        # The input's own annotations stay behind: they are free text, and may name the patient.
        starts, stops = self.spans.T
        self.marks = mne.Annotations(starts, stops - starts, "BAD_input")
        self.set_annotations(self.marks, emit_warning=False)

    def _compute_block(self, number: int, wanted: np.ndarray, mains: list[float]) -> np.ndarray:
        """(n_wanted, BLOCK), or fewer samples at the end of the recording."""
        block_start = number * BLOCK
        # A hop before and a trial after give the very windows that the whole recording would have.
        start = max(0, block_start - HOP)
        stop = min(_n_samples(self.signals), block_start + BLOCK + TRIAL)
        scalp = self.signals.filtered(self.picks, start / SFREQ, stop - start, mains)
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


def _n_samples(signals: Signals) -> int:
    return round(signals.duration * SFREQ)


def _info(metadata: dict, wanted: np.ndarray) -> mne.Info:
    targets = metadata["targets"]
    names = []
    kinds = []
    for row in np.flatnonzero(wanted):
        is_ecog = targets["first"][row] in metadata["ecog"]
        names.append(targets["contact"][row])
        kinds.append("ecog" if is_ecog else "seeg")
    info = mne.create_info(names, SFREQ, kinds)
    info["description"] = f"{LIMITS} Model: {metadata['model']}."
    return info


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
