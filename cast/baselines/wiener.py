"""A multichannel Wiener filter that expects artefacts and drifting gains.

1. Whiten the scalp at each frequency, so that a filter's estimation noise is alike in all directions
   (`wiener_whitening`).
2. When predicting, undo each trial's channel gains, judged from that trial's scalp alone (`wiener_gains`).
3. Split the scalp into a usual part, and the excess over what calibration makes likely (`wiener_excess`).
4. Solve for several filters of both parts, from sharp to smooth across frequency, and weigh them by
   cross-validation (`wiener_filters`). That sets the smoothing, the shrinkage, and whether the excess is an artefact
   to drop or a signal that the contacts share.

The constants in those files are tuning choices. A comment gives each one's purpose, but does not derive its value.
"""

from typing import Self

import numpy as np

from cast.baselines.spectra import analyse, as_real, mix, synthesise
from cast.baselines.wiener_excess import split_excess
from cast.baselines.wiener_filters import fit_filter
from cast.baselines.wiener_gains import undo_gains, usual_balance
from cast.baselines.wiener_whitening import learn_whitening

_BATCH_TRIALS = 32  # trials whose spectra are in memory at once while predicting


class Wiener:
    """Signals are (n_trials, n_channels, n_times). The state is all that `predict` needs, and all that is saved:

    whitener   (n_freqs, n_scalp, n_scalp)
    reference  (n_scalp, n_scalp), which the whitener includes already
    balance    (n_scalp,), absent where the gains cannot be tracked
    filter     (n_freqs, 2 * n_scalp, 2 * n_contacts): complex numbers, as pairs of real ones
    """

    state: dict[str, np.ndarray]

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        spectra = analyse(scalp)
        whitening = learn_whitening(spectra)
        self.state = {"whitener": whitening.whitener, "reference": whitening.reference}
        if not whitening.has_copies:  # channels that copy each other leave the gains undetermined
            self.state["balance"] = usual_balance(spectra, whitening.whitener)
        self.state["filter"] = as_real(fit_filter(spectra, analyse(ieeg), whitening.whitener))
        return self

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        n_trials, _, n_times = scalp.shape
        whitener = self.state["whitener"]
        filters = self.state["filter"].view(np.complex64)
        batches = []
        for start in range(0, n_trials, _BATCH_TRIALS):
            spectra = analyse(scalp[start : start + _BATCH_TRIALS])
            if "balance" in self.state:
                spectra = undo_gains(spectra, whitener, self.state["balance"])
            inputs = split_excess(spectra, whitener)
            batches.append(synthesise(mix(inputs, filters), n_times))
        return np.concatenate(batches)
