"""Simulated patients, whose true spectra are known.

A seed decides the signals through the order of the random draws: moving a draw changes every patient.
"""

from functools import cached_property

import numpy as np
from scipy import fft

from cast.data.anatomy import XYZ
from cast.data.simulation import artefacts, background, head
from cast.data.simulation.background import FREQS, STEP
from cast.data.simulation.implants import IMPLANTS, place_contacts
from cast.errors import CastError

N_SESSIONS = 3
_TRIAL_SECONDS = 8  # as in ds004752; a session is a whole number of trials

# Each part has a random generator of its own, so that switching artefacts off leaves the rest as it is.
_ANATOMY = 0
_SOURCES = 1
_ACTIVITY = 2
_ARTEFACTS = 3


class Simulation:
    """One patient. With `artefacts` off, the same brain signals come with nothing added and steady gains."""

    def __init__(self, number: int, seed: int = 0, minutes: float = 24, artefacts: bool = True) -> None:
        if not 1 <= minutes <= 60:
            raise CastError(f"The simulator makes 1 to 60 minutes a patient, not {minutes:g}.")
        self.implant = IMPLANTS[(number - 1) % len(IMPLANTS)]
        self.artefacts = artefacts
        trials_per_session = round(minutes * 60 / _TRIAL_SECONDS / N_SESSIONS)
        self.seconds = _TRIAL_SECONDS * trials_per_session  # of each session
        self._patient_key = [seed, number]

        rng = self._rng(_ANATOMY)
        self.scalp_names = [str(name) for name in rng.permutation(self.implant.scalp)]
        self.contacts = place_contacts(self.implant, rng)
        self._sensors = [head.SENSORS.index(name) for name in self.scalp_names]
        field = head.folded_field(self.contacts[XYZ].to_numpy(), rng)
        scalp_field = field[self._sensors] - field[head.SENSORS.index(head.REFERENCE)]
        contact_field = field[len(head.SENSORS) :]
        self._field = np.vstack([scalp_field, contact_field])  # (n_channels, n_dipoles)

    def _rng(self, *part_key: int) -> np.random.Generator:
        return np.random.default_rng([*self._patient_key, *part_key])

    @cached_property
    def covariance(self) -> np.ndarray:
        """The true one-sided cross-spectra in V²/Hz: (n_freqs, n, n), scalp channels first."""
        n_scalp = len(self.scalp_names)
        return background.cross_spectra(self._field, n_scalp, self.implant.shared_reference, self._rng(_SOURCES))

    def session(self, number: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Scalp (n_scalp, n) and contacts (n_contacts, m) in volts at their own rates, and spike times in seconds."""
        spectrum = self._draw_activity(self._rng(_ACTIVITY, number))
        if not self.artefacts:
            scalp, ieeg = self._sample(spectrum)
            return scalp, ieeg, np.zeros(0)

        rng = self._rng(_ARTEFACTS, number)
        spikes = artefacts.spike_times(self.seconds, rng)
        focus = self.contacts[XYZ].to_numpy()[0]  # the tip of the first shaft
        spike_field = artefacts.spike_field(self._field, focus, len(self.scalp_names))
        spectrum += spike_field[:, None] * artefacts.spike_train(spikes, spectrum.shape[1], self.seconds)
        scalp, ieeg = self._sample(spectrum)

        scalp_rate, ieeg_rate = self.implant.rates
        positions = head.sensor_positions()[self._sensors]
        artefacts.add_blinks(scalp, scalp_rate, positions, rng)
        artefacts.add_muscle(scalp, scalp_rate, positions, rng)
        artefacts.add_amplifier_faults(scalp, scalp_rate, artefacts.SCALP_GAIN_SPREAD, rng)
        artefacts.add_amplifier_faults(ieeg, ieeg_rate, artefacts.CONTACT_GAIN_SPREAD, rng)
        return scalp, ieeg, spikes

    def _draw_activity(self, rng: np.random.Generator) -> np.ndarray:
        """(n_channels, n_bins): one session's random Fourier coefficients, with the true cross-spectra."""
        n_channels = len(self._field)
        bins_per_step = round(STEP * self.seconds)
        real_and_imaginary = rng.normal(size=(len(FREQS), n_channels, bins_per_step, 2))
        white = real_and_imaginary @ [1, 1j]
        correlated = np.linalg.cholesky(self.covariance) @ white
        spectrum = correlated.swapaxes(0, 1).reshape(n_channels, -1)
        # A bin is 1 / seconds wide. Its power is shared by two parts, real and imaginary, at two signs of frequency.
        spectrum *= np.sqrt(1 / self.seconds) / 2
        return spectrum

    def _sample(self, spectrum: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """From Fourier coefficients (n_channels, n_bins) to the scalp's and the contacts' signals."""
        n_scalp = len(self.scalp_names)
        scalp_rate, ieeg_rate = self.implant.rates
        scalp = fft.irfft(spectrum[:n_scalp], scalp_rate * self.seconds, norm="forward")
        ieeg = fft.irfft(spectrum[n_scalp:], ieeg_rate * self.seconds, norm="forward")
        return scalp, ieeg
