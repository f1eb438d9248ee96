"""Simulated patients, whose true spectra are known.

Its constants are set by measurements of real iEEG and by the difficulty of the real task, and by no model of ours.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd
from scipy import fft

from cast.data.anatomy import XYZ
from cast.data.channels import ROWS
from cast.data.simulation import head
from cast.errors import CastError

STEP = 0.25  # Hz; the true spectra are constant within steps of this width
FREQS = np.arange(STEP / 2, 90, STEP)
N_SESSIONS = 3
_SPARSE = ["F3", "F4", "C3", "C4", "O1", "O2", "A1", "A2"]
_SHAFTS = {"A": (-3, -20), "AH": (-16, -17), "PH": (-29, -9)}  # y and z of the deepest contact
_N_PATCHES, _EXTENTS = 2500, (3, 28)  # millimetres
_MOMENT, _SYNCHRONY = 0.85e-9, 1.15  # A·m per dipole of the smallest patch; how fast it falls with extent
_LONE_MOMENT = 0.95e-9  # A·m/√Hz at 1 Hz, of each dipole on its own
_CONTACT_NOISE = 1.5e-6  # V/√Hz at 1 Hz, from the tissue that touches a contact


@dataclass(frozen=True)
class Implant:
    scalp: list[str]
    rates: tuple[int, int]  # scalp, contacts
    electrodes: str  # shafts and strips (G), each with its side
    shared_reference: bool


IMPLANTS = [
    Implant(ROWS[:21], (200, 1000), "AHL AL PHL AHR GL", False),
    Implant(_SPARSE, (200, 400), "AHL AL AHR AR", False),
    Implant([*ROWS[:17], "A1", "A2"], (256, 512), "AHR AR PHR GR", True),
    Implant([*_SPARSE, "T7", "T8"], (250, 500), "AHL PHL AHR PHR", True),
    Implant(ROWS[2:], (512, 512), "AL AHL AR PHR GR", False),
    Implant([*_SPARSE, "Fz", "Cz", "Pz", "F7", "F8", "T7", "T8"], (200, 500), "AHL PHL AR GL", False),
]


class Simulation:
    """One patient. With `artefacts` off, the same brain signals come with nothing added and steady gains."""

    def __init__(self, number: int, seed: int = 0, minutes: float = 24, artefacts: bool = True) -> None:
        if not 1 <= minutes <= 60:
            raise CastError(f"The simulator makes 1 to 60 minutes a patient, not {minutes:g}.")
        self.implant, self.artefacts = IMPLANTS[(number - 1) % len(IMPLANTS)], artefacts
        self.seconds = 8 * round(minutes * 60 / 8 / N_SESSIONS)  # of each session
        self._key = [seed, number]
        rng = self._rng(0)
        self.scalp_names = [str(name) for name in rng.permutation(self.implant.scalp)]
        self.contacts = pd.concat([_electrode(name, rng) for name in self.implant.electrodes.split()])
        self._sensors = [head.SENSORS.index(name) for name in self.scalp_names]
        field = head.folded_field(self.contacts[XYZ].to_numpy(), rng)
        self._field = np.vstack([field[self._sensors] - field[len(head.SENSORS) - 1], field[len(head.SENSORS) :]])

    def _rng(self, *stream: int) -> np.random.Generator:
        return np.random.default_rng([*self._key, *stream])

    @cached_property
    def covariance(self) -> np.ndarray:
        """The true one-sided cross-spectra in V²/Hz: (n_freqs, n, n), scalp channels first."""
        rng, n_scalp, dipoles = self._rng(1), len(self.scalp_names), head.grey_matter()
        centres = dipoles[rng.integers(len(dipoles), size=_N_PATCHES)] + rng.normal(0, 1.5, (_N_PATCHES, 3))
        # Small patches are many and large ones few.
        low, high = _EXTENTS
        extents = rng.uniform(high**-1.5, low**-1.5, _N_PATCHES) ** (-1 / 1.5)
        headings = rng.normal(size=(_N_PATCHES, 3))
        headings /= np.linalg.norm(headings, axis=1, keepdims=True)
        strips = np.array([head.patch(self._field, *p) for p in zip(centres, extents, headings, strict=True)])
        strips *= (_MOMENT * (low / extents) ** _SYNCHRONY * rng.lognormal(0, 0.3, _N_PATCHES))[:, None, None]
        delays = (extents / 1000 / rng.uniform(0.7, 4, _N_PATCHES))[:, None] * [-1, 0, 1]  # waves of 0.7-4 m/s
        amplitudes = np.sqrt(_spectra(centres, rng))

        total = np.zeros((len(FREQS), len(self._field), len(self._field)), complex)
        for i, freq in enumerate(FREQS):
            fields = (np.exp(-2j * np.pi * freq * delays)[:, None] @ strips)[:, 0] * amplitudes[:, i, None]
            total[i] = fields.T @ fields.conj()
        on_scalp, pink = np.arange(len(self._field)) < n_scalp, (1 / (1 + FREQS**1.65))[:, None, None]
        total += _LONE_MOMENT**2 * (self._field @ self._field.T) * pink
        # Each electrode has noise of its own, and each reference adds a signal to all channels that use it.
        total += np.diag(np.where(on_scalp, 1.5e-6, _CONTACT_NOISE) ** 2) * pink + np.eye(len(on_scalp)) * 0.12e-6**2
        for users in [np.ones(len(on_scalp))] if self.implant.shared_reference else [on_scalp, ~on_scalp]:
            total += np.outer(users, users) * (25e-6 if self.implant.shared_reference else 5e-6) ** 2 * pink
        return total

    def session(self, number: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Scalp (n_scalp, n) and contacts (n_contacts, m) in volts at their own rates, and spike times in seconds."""
        n_scalp, per_step = len(self.scalp_names), round(STEP * self.seconds)
        drive = self._rng(2, number).normal(size=(len(FREQS), len(self._field), per_step, 2)) @ [1, 1j]
        spectrum = (np.linalg.cholesky(self.covariance) @ drive).swapaxes(0, 1).reshape(len(self._field), -1)
        spectrum *= np.sqrt(1 / self.seconds) / 2
        rng, spikes = self._rng(3, number), np.zeros(0)
        if self.artefacts:
            spikes = np.sort(rng.uniform(0, self.seconds, rng.poisson(self.seconds / 15)))
            spectrum += self._spike_field()[:, None] * _spike_train(spikes, spectrum.shape[1], self.seconds)
        parts = zip(np.split(spectrum, [n_scalp]), self.implant.rates, strict=True)
        scalp, ieeg = (fft.irfft(part, rate * self.seconds, norm="forward") for part, rate in parts)
        if self.artefacts:
            _add_blinks_and_muscle(scalp, self.implant.rates[0], head.sensor_positions()[self._sensors], rng)
            _add_amplifier_faults(scalp, self.implant.rates[0], 0.07, rng)
            _add_amplifier_faults(ieeg, self.implant.rates[1], 0.02, rng)
        return scalp, ieeg, spikes

    def _spike_field(self) -> np.ndarray:
        """(n_channels,): a focus at the tip of the first shaft, 250 µV at the contact that sees it best."""
        field = head.patch(self._field, self.contacts[XYZ].to_numpy()[0], 7, np.array([1, 0, 0])).sum(0)
        return field * 250e-6 / np.abs(field[len(self.scalp_names) :]).max()


def _electrode(name: str, rng: np.random.Generator) -> pd.DataFrame:
    if name[0] == "G":  # a strip of six that crosses the central sulcus
        rays = np.column_stack([np.full(6, rng.uniform(35, 50)), 10.0 * np.arange(6) - 29, np.full(6, 52.0)])
        xyz = head.CENTRE + 1.02 * rays / np.linalg.norm(rays / head.AXES, axis=1, keepdims=True)
    else:
        tip = np.array([23, *_SHAFTS[name[:-1]]]) + rng.normal(0, 1.5, 3)
        heading = np.array([1, *rng.normal(0, 0.12, 2)])
        xyz = tip + rng.uniform(5, 6) * np.arange(8)[:, None] * heading / np.linalg.norm(heading)
    xyz[:, 0] *= -1 if name[-1] == "L" else 1
    table = pd.DataFrame(xyz, [f"{name}{i + 1}" for i in range(len(xyz))], XYZ)
    return table.assign(label=head.regions(xyz), type="ecog" if name[0] == "G" else "seeg")


def _spectra(centres: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """(n_patches, n_freqs) of unit variance: a power law, with the rhythm that belongs to each place."""
    n, (_, y, z), alpha = len(centres), centres.T, rng.uniform(8.5, 11)
    slopes, knees = rng.uniform(1.3, 2.0, (n, 1)), rng.uniform(0.7, 2.5, (n, 1))
    places = [head.depth(centres) > head.RIBBON, y < -55, (z > 35) & (y < 10)]
    peaks = np.select(places, [5.5, alpha, 2 * alpha], alpha - 1.5)[:, None] * rng.normal(1, 0.08, (n, 1))
    heights = np.select(places, [2, 8, 3], 1.5)[:, None] * rng.exponential(size=(n, 1))
    power = (1 + heights * np.exp(-0.5 * ((FREQS - peaks) / (0.14 * peaks)) ** 2)) / (1 + (FREQS / knees) ** slopes)
    return power / (power.sum(1, keepdims=True) * STEP)


def _spike_train(times: np.ndarray, n_freqs: int, seconds: int) -> np.ndarray:
    """Fourier coefficients of sharp unit spikes, each followed by a slow wave."""
    freqs = np.arange(n_freqs) / seconds

    def bump(width: float, delay: float) -> np.ndarray:
        return width * np.sqrt(2 * np.pi) * np.exp(-2 * (np.pi * freqs * width) ** 2 - 2j * np.pi * freqs * delay)

    return (bump(0.012, 0) - 0.35 * bump(0.06, 0.13)) * np.exp(-2j * np.pi * np.outer(freqs, times)).sum(1) / seconds


def _events(x: np.ndarray, rate: int, every: float, seconds: float, rng: np.random.Generator) -> list[np.ndarray]:
    """Views of x at random times, one `every` so many seconds on average."""
    n = int(seconds * rate)
    return [x[:, at : at + n] for at in rng.integers(x.shape[1] - n, size=rng.poisson(x.shape[1] / rate / every))]


def _add_blinks_and_muscle(x: np.ndarray, rate: int, xyz: np.ndarray, rng: np.random.Generator) -> None:
    def falloff(origin: list[float], reach: float) -> np.ndarray:
        return np.exp(-np.linalg.norm(xyz - origin, axis=1) / reach)[:, None]

    for view in _events(x, rate, 6, 0.4, rng):
        view += rng.lognormal(np.log(300e-6), 0.3) * falloff([0, 85, -30], 45) * np.hanning(view.shape[1]) ** 2
    for view in _events(x, rate, 20, 1.5, rng):
        # Under each electrode other motor units fire; the difference tilts their power to high frequencies.
        noise = np.diff(rng.normal(size=(len(x), view.shape[1] + 1))) * rate**1.5 / 200**1.5
        near = falloff([rng.choice([-90, 90]), rng.uniform(-40, 40), -20], 40)
        view += rng.lognormal(np.log(40e-6), 0.5) * near * noise * np.hanning(view.shape[1])


def _add_amplifier_faults(x: np.ndarray, rate: int, gain_spread: float, rng: np.random.Generator) -> None:
    """Electrode pops, mains, and this session's gains."""
    for view in _events(x, rate, 40, 1.5, rng):
        view[rng.integers(len(x))] += rng.normal(0, 150e-6) * np.exp(-np.arange(view.shape[1]) / (0.2 * rate))
    phase = 2 * np.pi * rng.normal(50, 0.02) * np.arange(x.shape[1]) / rate
    x += rng.normal(0, 8e-6, (len(x), 2)) @ np.array([np.sin(phase), np.cos(phase)])
    x *= rng.lognormal(0, gain_spread, (len(x), 1))
