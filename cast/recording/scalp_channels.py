"""A model's scalp electrodes in a later recording, as they were recorded."""

import numpy as np

from cast.data.patterns import Names
from cast.data.preprocess import touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.recording.matching import find_scalp
from cast.study.scaling import spread
from cast.units import SFREQ

_SIZE_SAMPLES = 8  # about this many single seconds, across the file, give its size


class ScalpChannels:
    """Rows are in the model's order. A missing electrode holds zeros, and is faulty throughout."""

    def __init__(self, metadata: dict, signals: Signals, named: Names) -> None:
        found = find_scalp(metadata, signals, named)
        self.signals = signals
        self.mains = metadata["mains"]
        self.is_present = np.array([pick is not None for pick in found])
        self.picks = [pick for pick in found if pick is not None]
        if not self.picks:
            wanted = listing(metadata["scalp"], most=4)
            raise CastError(f"{signals.name} has none of the model's electrodes ({wanted}). Give the scalp EEG.")
        n_seconds = int(signals.duration)
        self.faults = np.ones((len(found), n_seconds), bool)
        self.faults[self.is_present] = signals.faults(self.picks, 0, n_seconds)
        signals.bridge_faults(self.picks, self.faults[self.is_present], 0)

    def read(self, first_sample: int, n_times: int) -> np.ndarray:
        """Preprocessed (n_scalp, n_times), in volts at 200 Hz."""
        scalp = np.zeros((len(self.is_present), n_times), np.float32)
        scalp[self.is_present] = self.signals.filtered(self.picks, first_sample / SFREQ, n_times, self.mains)
        return scalp

    def size(self) -> float | None:
        """The median channel's SD in volts. None if no second is sound."""
        is_live = self.faults.mean(axis=1) < 0.5
        is_marked_bad = touched(self.signals.bad_spans, self.faults.shape[1], 1)
        clean_seconds = np.flatnonzero(~self.faults[is_live].any(axis=0) & ~is_marked_bad)
        if not is_live.any() or len(clean_seconds) == 0:
            return None
        stride = max(1, len(clean_seconds) // _SIZE_SAMPLES)
        sizes = []
        for start in clean_seconds[::stride]:
            one_second = self.read(start * SFREQ, SFREQ)[is_live]
            sizes.append(np.median(spread(one_second[None])))
        return float(np.median(sizes))
