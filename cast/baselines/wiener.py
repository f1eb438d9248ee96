"""A multichannel Wiener filter that expects artefacts and drifting gains.

1. Whiten the scalp at each frequency, so that a filter's estimation noise is alike in all directions
   (`wiener_whitening`).
2. Rebuild an electrode from the others while it pops (`wiener_pops`).
3. When predicting, undo each trial's channel gains, judged from that trial's scalp alone (`wiener_gains`).
4. Solve for several filters, from sharp to smooth across frequency, and weigh them by cross-validation
   (`wiener_filters`). Some learn from the usual scalp alone, and some also from its loud moments (`wiener_excess`),
   which teach them to cancel blinks.

The result is one linear filter, so a seizure comes through in the same share as a faint rhythm of its pattern.

The constants in those files are tuning choices. A comment gives each one's purpose, but does not derive its value.
"""

from typing import Self

import numpy as np

from cast.baselines.batches import in_batches
from cast.baselines.spectra import BATCH_TRIALS, LazySpectra, analyse, as_real, mix, sample_of, synthesise
from cast.baselines.wiener_filters import fit_filter
from cast.baselines.wiener_gains import undo_gains, usual_balance
from cast.baselines.wiener_pops import PopFinder
from cast.baselines.wiener_whitening import learn_whitening


class Wiener:
    """Signals are (n_trials, n_channels, n_times). The state is all that `predict` needs, and all that is saved:

    whitener   (n_freqs, n_scalp, n_scalp)
    balance    (n_scalp,), absent where the gains cannot be tracked
    reduction  (n_freqs, n_scalp, n_inputs), only for a dense montage: it takes the place of the whitener in step 4
    filter     (n_freqs, n_inputs, 2 * n_contacts): complex numbers, as pairs of real ones
    """

    @property
    def state(self) -> dict[str, np.ndarray]:
        return self._state

    @state.setter
    def state(self, state: dict[str, np.ndarray]) -> None:
        self._state = _with_one_filter(state)
        self._finder = PopFinder(state["whitener"])

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        whitening = learn_whitening(analyse(sample_of(scalp)))
        self._finder = PopFinder(whitening.whitener)
        scalp_spectra = LazySpectra(scalp, self._spectra_without_pops)
        ieeg_spectra = LazySpectra(ieeg)
        whiteners = whitening.reductions or [whitening.whitener]
        fits = [fit_filter(scalp_spectra, ieeg_spectra, whitener) for whitener in whiteners]
        best = min(fits, key=lambda fit: fit.error)

        self._state = {"whitener": whitening.whitener, "filter": as_real(best.filter)}
        if whitening.reductions:
            self._state["reduction"] = best.whitener
        if not whitening.has_copies:  # channels that copy each other leave the gains undetermined
            self._state["balance"] = usual_balance(scalp_spectra.sample, whitening.whitener)
        return self

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        n_trials, _, n_times = scalp.shape
        filters = self.state["filter"].view(np.complex64)
        prediction = np.empty((n_trials, filters.shape[-1], n_times), np.float32)
        for batch in in_batches(range(n_trials), BATCH_TRIALS):
            prediction[batch] = synthesise(mix(self._inputs(scalp[batch]), filters), n_times)
        return prediction

    def removed(self, scalp: np.ndarray) -> list[tuple[int, int, int, int]]:
        """Trial, channel, start sample and stop sample of each stretch in which `predict` rebuilds an electrode."""
        n_times = scalp.shape[-1]
        return [(pop.trial, pop.channel, *pop.samples(n_times)) for pop in self._finder.find(scalp)]

    def _spectra_without_pops(self, scalp: np.ndarray) -> np.ndarray:
        spectra = analyse(scalp)
        self._finder.remove(spectra, self._finder.find(scalp))
        return spectra

    def _inputs(self, scalp: np.ndarray) -> np.ndarray:
        """Whitened spectra (n_freqs, n_trials, n_frames, n_inputs), without pops and with calibration's gains."""
        whitener = self.state["whitener"]
        spectra = self._spectra_without_pops(scalp)
        if "balance" in self.state:
            spectra = undo_gains(spectra, whitener, self.state["balance"])
        return mix(spectra, self.state.get("reduction", whitener))


def _with_one_filter(state: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Format 1 stored a filter for the usual scalp, and after it one for whatever was loud, which erased seizures."""
    n_scalp = state["whitener"].shape[1]
    return state | {"filter": np.ascontiguousarray(state["filter"][:, :n_scalp])}
