"""A reconstruction as an MNE Raw that computes each stretch when it is read: a day needs an hour's memory."""

from functools import lru_cache

import mne
import numpy as np
from scipy import fft

from cast.data.channels import scalp_name
from cast.data.preprocess import ramp, touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording import patterns, roles
from cast.recording.roles import Names
from cast.study.fitting import Calibration
from cast.study.montage import spread
from cast.units import SFREQ, TOP, TRIAL
from cast.windows import in_windows

LIMITS = (
    f"Reconstructed from scalp EEG, not recorded. For research only. It holds nothing above {TOP} Hz. It is not "
    "validated for spikes, seizures or sleep, and a quiet trace does not rule out a discharge."
)
LONGEST = 14 * 24 * 3600  # seconds
HOP = 1400  # between the 8-s trials that are cross-faded
BLOCK = 64 * HOP


def find_scalp(metadata: dict, signals: Signals, named: Names) -> list[int]:
    """The channel for each of the model's inputs, in whatever order or spelling the file has them."""
    pool = patterns.select(named, signals) or [i for i in range(len(signals.labels)) if signals.types[i] == "eeg"]
    labels = {i: signals.labels[i] for i in pool if not roles.is_intracranial(signals, i)}
    known = set(metadata["scalp_labels"])
    # A channel spelt as in calibration is what it was then, unless a shaft that was not there then has appeared.
    strangers = {
        i: label for i, label in labels.items() if label not in known and label not in metadata["contact_labels"]
    }
    present = {i: label for i, label in labels.items() if label in known} | strangers
    doubt = set() if named else roles.doubtful(present, False) | (roles.doubtful(present) & set(strangers))
    picks, missing = [], []
    for name, label in zip(metadata["scalp"], metadata["scalp_labels"], strict=True):
        found = [i for i, other in labels.items() if scalp_name(other) == name]
        found = [i for i in found if named or labels[i] == label or i in strangers]
        if len(found) > 1 or doubt & set(found):
            names = listing(signals.raw.ch_names[i] for i in found)
            raise CastError(
                f"{signals.name}: {names} could be the scalp's {name} or a contact. Name the scalp with --scalp."
            )
        if not found or signals.raw.ch_names[found[0]] in signals.raw.info["bads"]:
            missing.append(name)
        picks += found
    if missing:
        raise CastError(
            f"The model needs {listing(missing)}, missing or marked bad in {signals.name}. "
            f"Calibrate again with --bad {','.join(missing)}."
        )
    return picks


def _below_top(x: np.ndarray) -> np.ndarray:
    """CAST draws 80 ms at a time, and the joins between those leave power above the band that it was taught."""
    n = fft.next_fast_len(x.shape[1], real=True)
    gain = ramp(np.arange(n) * SFREQ / (2 * n), TOP, TOP - 3).astype(np.float32)
    return fft.idct(fft.dct(np.pad(x, [(0, 0), (0, n - x.shape[1])], "reflect")) * gain)[:, : x.shape[1]]


def _runs(flags: np.ndarray) -> np.ndarray:
    """(n, 2): start and stop of each run of True."""
    return np.flatnonzero(np.diff(flags, prepend=False, append=False)).reshape(-1, 2)


class Reconstruction(mne.io.BaseRaw):
    def __init__(self, fitted: Calibration, metadata: dict, signals: Signals, all_contacts: bool, named: Names) -> None:
        wanted = fitted.reliability["selected"] | all_contacts
        if not wanted.any():
            raise CastError(
                "No contact is observable from this scalp, so nothing is written. "
                "Calibrate on more data, or ask for every contact with --all."
            )
        if not 2 <= signals.duration <= LONGEST:
            raise CastError(f"A recording must last from 2 s to {LONGEST // 86400} days; {signals.name} does not.")
        self.signals, self.picks, self.fitted = signals, find_scalp(metadata, signals, named), fitted
        self.spans = self._bad_spans(metadata)
        n_times = round(signals.duration * SFREQ)

        @lru_cache(1)
        def block(number: int) -> np.ndarray:
            # One trial's margin on each side gives the very windows that the whole recording would have.
            start, stop = max(0, number * BLOCK - HOP), min(n_times, (number + 1) * BLOCK + TRIAL)
            scalp = signals.filtered(self.picks, start / SFREQ, stop - start, metadata["mains"])
            out = in_windows(fitted.predict, scalp[None], TRIAL, HOP)[0]
            return _below_top(out[wanted])[:, number * BLOCK - start :][:, :BLOCK]

        targets = {key: np.array(values)[wanted].tolist() for key, values in metadata["targets"].items()}
        kinds = ["ecog" if first in metadata["ecog"] else "seeg" for first in targets["first"]]
        info = mne.create_info(targets["contact"], SFREQ, kinds)
        info["description"] = f"{LIMITS} Model: {metadata['model']}."
        first = round(signals.raw.first_time * SFREQ)
        super().__init__(
            info, first_samps=[first], last_samps=[first + n_times - 1], raw_extras=[{"block": block}],
            orig_format="single", buffer_size_sec=10, verbose="error",
        )  # fmt: skip
        self._raw_extras[0]["first"] = first
        self.set_meas_date(signals.raw.info["meas_date"])
        # The input's own annotations stay behind: they are free text, and may name the patient.
        self.marks = mne.Annotations(self.spans[:, 0], np.diff(self.spans)[:, 0], "BAD_input")
        self.set_annotations(self.marks, emit_warning=False)

    def _bad_spans(self, metadata: dict) -> np.ndarray:
        """(n, 2) seconds in which the input cannot be trusted. Refuses input that is wrong throughout."""
        signals, names = self.signals, np.array(metadata["scalp"])
        faults = signals.faults(self.picks, 0, int(signals.duration))
        if (dead := faults.mean(1) > 0.5).any():
            raise CastError(
                f"{listing(names[dead])}: flat, saturated or NaN in most of {signals.name}. "
                f"Crop it, or calibrate again with --bad {','.join(names[dead])}."
            )
        sound = np.flatnonzero(~faults.any(0) & ~touched(signals.bad_spans, faults.shape[1], 1))
        starts = sound[:: max(1, len(sound) // 8)]
        sizes = [np.median(spread(signals.filtered(self.picks, at, SFREQ, metadata["mains"])[None])) for at in starts]
        if sizes and not 1 / 100 < (ratio := np.median(sizes) / metadata["scalp_size"]) < 100:
            raise CastError(f"{signals.name} is {ratio:.2g} times the size of the calibration signal. Check its units.")
        return np.vstack([signals.bad_spans, _runs(faults.sum(0) > 0)]).clip(0, signals.duration)

    def _read_segment_file(
        self, data: np.ndarray, idx: np.ndarray, fi: int, start: int, stop: int, cals: np.ndarray, mult: None
    ) -> None:
        extras = self._raw_extras[fi]  # all that MNE lets this method see
        start, stop = start - extras["first"], stop - extras["first"]
        for number in range(start // BLOCK, (stop - 1) // BLOCK + 1):
            at = number * BLOCK
            low, high = max(start, at), min(stop, at + BLOCK)
            data[:, low - start : high - start] = extras["block"](number)[idx, low - at : high - at]
