"""Find a hum, and take it out. Signals are (n_trials, n_channels, n_times).

A sharp peak in the spectrum does not make a hum: alpha has one too. But a brain rhythm waxes and wanes within seconds,
and a machine keeps its amplitude. Each harmonic, and so each line of a fast stimulation train, is a hum of its own.
"""

from typing import NamedTuple

import numpy as np
from numpy.polynomial.legendre import legvander
from scipy import fft

from cast.study.scaling import SMALLEST, whitener
from cast.units import SFREQ, TOP, WINDOW

SHORTEST_TRIAL = 2 * WINDOW  # samples; for less time than that, alpha is steady too
REACH = 1  # Hz on each side of a line, within which it may wander
FLANK = 3  # Hz on each side that show the background
PEAK_HEIGHT = 2.5  # times the background, from which a peak is looked at
SMALLEST_SHARE = 5e-4  # of a channel's power; a fainter peak cannot move r
N_CHANNELS = 24  # that are combined to hear a line. With more, a minute of data would be overfitted
STEADY = 0.15  # the SD of a hum's amplitude within a trial, over its mean. Noise has 0.52
STEADY_TRIALS = 1 / 3  # the share in which a hum must be that steady, since it may come and go
FEWEST_ALIKE = 7  # trials; fewer can be alike by chance
ALONE = 0.5  # of a line's amplitude, which no other bin in its flanks may reach
MAX_DEGREE = 32  # of the polynomial by which a hum's amplitude and phase may change within a trial
STANDS_OUT = 10  # times the background's power, from which a term of that polynomial belongs to the hum
N_ROUNDS = 2  # of removal: a loud hum hides its own fainter terms at first
RIDGE = 1e-9  # since the waves of two close lines can be nearly the same
PADDING = 4  # of an FFT, to read a frequency from between its bins


class Hum(NamedTuple):
    frequency: float  # Hz
    weights: np.ndarray  # (n_channels,): the mixture of channels in which it is clearest


def find_hums(signals: np.ndarray) -> list[Hum]:
    n_times = signals.shape[2]
    if n_times < SHORTEST_TRIAL:
        return []
    bins_per_hz = n_times / SFREQ
    taper = np.hanning(n_times).astype(np.float32)
    spectra = fft.rfft(signals * taper)[..., : round((TOP + 2 * FLANK) * bins_per_hz)]
    power = np.square(np.abs(spectra))
    # A loud trial must not hide what the others have.
    loudness = np.median(power.sum(axis=2), axis=1)
    trial_weights = 1 / np.maximum(loudness, np.median(loudness)).clip(min=SMALLEST)
    heights = _peak_heights(np.tensordot(trial_weights, power, 1), bins_per_hz)

    hums = []
    for peak in _peaks(heights.max(axis=0), round(REACH * bins_per_hz)):
        distance = np.abs(np.arange(spectra.shape[2]) - peak) / bins_per_hz
        best = np.argsort(heights[:, peak])[-N_CHANNELS:]
        nearby = spectra[..., distance <= FLANK][:, best]
        distance = distance[distance <= FLANK]
        weights = np.zeros(signals.shape[1], np.float32)
        weights[best] = _clearest_mixture(nearby[..., distance <= REACH / 2], nearby[..., distance > REACH])
        heard = weights[best] @ nearby
        if _is_steady_within_trials(heard[:, distance <= REACH]) or _is_same_in_all_trials(heard, distance):
            hums.append(Hum(peak / bins_per_hz, weights))
    return sorted(hums, key=lambda hum: hum.frequency)


def _peak_heights(power: np.ndarray, bins_per_hz: float) -> np.ndarray:
    """Power (n_channels, n_freqs) over the median around it; zero where it is too faint to matter."""
    n_freqs = power.shape[1]
    width = round(FLANK * bins_per_hz)
    starts = np.arange(0, n_freqs - width, width // 2)
    medians = np.sort(power[:, starts[:, None] + np.arange(width)])[..., width // 2]
    background = np.array([np.interp(np.arange(n_freqs), starts + width / 2, row) for row in medians])
    matters = power > SMALLEST_SHARE * power.sum(axis=1, keepdims=True)
    return np.divide(power, background, out=np.zeros(power.shape), where=matters & (background > 0))


def _peaks(heights: np.ndarray, reach: int) -> list[int]:
    """The bins that are high, and the highest within `reach`."""
    high = np.flatnonzero(heights > PEAK_HEIGHT)
    return [int(at) for at in high if at >= reach and heights[at - reach : at + reach + 1].argmax() == reach]


def _clearest_mixture(line: np.ndarray, flanks: np.ndarray) -> np.ndarray:
    """(n_channels,): weights for most power in `line` against `flanks`, both (n_trials, n_channels, n_bins)."""
    # Every bin of the flanks counts alike, or the next harmonic would pass for background.
    to_white = whitener(_covariance(flanks))
    _, directions = np.linalg.eigh(to_white @ _covariance(line, alike=False) @ to_white.T)
    return directions[:, -1] @ to_white


def _covariance(spectra: np.ndarray, alike: bool = True) -> np.ndarray:
    """(n_channels, n_channels). Every trial counts alike and, with `alike`, every bin of it."""
    sizes = np.linalg.norm(spectra, axis=1 if alike else (1, 2), keepdims=True)
    cells = np.concatenate(spectra / sizes.clip(min=SMALLEST), axis=1)
    return (cells @ cells.conj().T).real


def _amplitude(band: np.ndarray) -> np.ndarray:
    """(n_trials, n_points): over the middle of each trial, from its tapered spectrum around a line."""
    n_points = PADDING * band.shape[1]
    middle = slice(n_points // 8, -n_points // 8)  # at the ends, the taper leaves too little
    return np.abs(fft.ifft(band, n_points))[:, middle] / np.hanning(n_points + 1)[:-1][middle]


def _is_steady_within_trials(band: np.ndarray) -> bool:
    amplitude = _amplitude(band)
    is_steady = amplitude.std(axis=1) < STEADY * amplitude.mean(axis=1)
    return is_steady.mean() >= STEADY_TRIALS and is_steady.sum() > 2


def _is_same_in_all_trials(spectra: np.ndarray, distance: np.ndarray) -> bool:
    """A faint hum is lost in the noise of a band, but its own bin of `spectra` (n_trials, n_bins) hardly changes."""
    sizes = np.abs(spectra[:, distance.argmin()])
    # Slow pulses make a row of such lines. They are taken out as a heartbeat is.
    beside = np.abs(spectra[:, distance >= REACH / 2]).mean(axis=0)
    is_alone = beside.max() < ALONE * sizes.mean()
    return len(sizes) >= FEWEST_ALIKE and is_alone and sizes.std() < STEADY * sizes.mean()


def hum_waves(signals: np.ndarray, hums: list[Hum]) -> np.ndarray:
    """The hums alone. Each channel is fitted with the same few waves, so nothing of one gets into another."""
    rest = signals.copy()
    polynomials, _ = np.linalg.qr(legvander(np.linspace(-1, 1, signals.shape[2]), 2 * MAX_DEGREE))
    mixtures = np.array([hum.weights for hum in hums])
    for trial in rest:
        heard = mixtures @ trial  # (n_hums, n_times)
        carriers = np.array([_carrier(row, hum.frequency) for row, hum in zip(heard, hums, strict=True)])
        n_terms = np.zeros(len(hums), int)
        for _ in range(N_ROUNDS):
            n_terms = np.maximum(n_terms, _n_terms(mixtures @ trial * carriers.conj(), polynomials))
            waves = np.hstack(
                [carrier[:, None] * polynomials[:, :n] for carrier, n in zip(carriers, n_terms, strict=True)]
            )
            waves = np.hstack([waves.real, waves.imag])
            gram = waves.T @ waves + RIDGE * np.eye(waves.shape[1])
            trial -= (waves @ np.linalg.solve(gram, waves.T @ trial.T)).T
    return signals - rest


def _carrier(heard: np.ndarray, frequency: float) -> np.ndarray:
    """(n_times,): a complex wave at the frequency that the hum has in this trial."""
    n_times = len(heard)
    freqs = fft.rfftfreq(PADDING * n_times, 1 / SFREQ)
    amplitudes = np.abs(fft.rfft(heard * np.hanning(n_times), PADDING * n_times))
    in_reach = np.abs(freqs - frequency) <= REACH
    present = freqs[in_reach][amplitudes[in_reach].argmax()]
    return np.exp(2j * np.pi * present * np.arange(n_times) / SFREQ)


def _n_terms(demodulated: np.ndarray, polynomials: np.ndarray) -> np.ndarray:
    """(n_hums,): the polynomials that each hum needs in a trial. A steady one takes one or two, an absent one none."""
    terms = np.square(np.abs(demodulated @ polynomials))
    background = np.median(terms[:, MAX_DEGREE:], axis=1, keepdims=True)
    stands_out = terms[:, :MAX_DEGREE] > STANDS_OUT * background
    return (stands_out * np.arange(1, MAX_DEGREE + 1)).max(axis=1)
