"""What a simulated recording holds beside the ongoing activity: spikes, blinks, muscle, pops, mains and gains.

Signals x are (n_channels, n) in volts, and are changed in place. Positions are MNI millimetres. An interval is the
mean time between two events, and a spread is a standard deviation on a log scale.
"""

import numpy as np

from cast.data.simulation import head

# An interictal spike is a sharp Gaussian, followed by a slow one of the other sign.
_SPIKE_INTERVAL = 15  # seconds
_SPIKE_VOLTS = 250e-6  # at the contact that sees it best
_SPIKE_WIDTH = 0.012  # seconds
_SLOW_WAVE_WIDTH = 0.06
_SLOW_WAVE_DELAY = 0.13
_SLOW_WAVE_HEIGHT = 0.35  # relative to the spike
_FOCUS_EXTENT = 7  # millimetres

_BLINK_INTERVAL = 6  # seconds
_BLINK_SECONDS = 0.4
_BLINK_VOLTS = 300e-6  # at the eyes
_BLINK_SPREAD = 0.3
_BLINK_REACH = 45  # millimetres over which it falls to 1/e
_EYES = [0, 85, -30]

_MUSCLE_INTERVAL = 20  # seconds
_MUSCLE_SECONDS = 1.5
_MUSCLE_VOLTS = 40e-6  # at the muscle, when sampled at _MUSCLE_RATE
_MUSCLE_RATE = 200  # Hz
_MUSCLE_SPREAD = 0.5
_MUSCLE_REACH = 40
# A burst starts somewhere along the left or the right temporal muscle.
_MUSCLE_X = [-90, 90]
_MUSCLE_Y_RANGE = (-40, 40)
_MUSCLE_Z = -20

# A pop is a step at one electrode, which then decays.
_POP_INTERVAL = 40  # seconds
_POP_SECONDS = 1.5
_POP_DECAY = 0.2  # seconds to fall to 1/e
_POP_VOLTS = 150e-6  # the standard deviation of the step

_MAINS = 50  # Hz
_MAINS_DEVIATION = 0.02  # Hz, between recordings
_MAINS_VOLTS = 8e-6  # the standard deviation between channels

# Between sessions. Scalp electrodes are put on again, while contacts stay where they are.
SCALP_GAIN_SPREAD = 0.07
CONTACT_GAIN_SPREAD = 0.02


def spike_times(seconds: int, rng: np.random.Generator) -> np.ndarray:
    """(n_spikes,) seconds, in order."""
    n_spikes = rng.poisson(seconds / _SPIKE_INTERVAL)
    return np.sort(rng.uniform(0, seconds, n_spikes))


def spike_field(field: np.ndarray, focus: np.ndarray, n_scalp: int) -> np.ndarray:
    """(n_channels,) volts at the peak of a spike at `focus`. `field` is (n_channels, n_dipoles), scalp first."""
    any_heading = np.array([1, 0, 0])  # the strips fire together
    pattern = head.patch(field, focus, _FOCUS_EXTENT, any_heading).sum(axis=0)
    return pattern * _SPIKE_VOLTS / np.abs(pattern[n_scalp:]).max()


def spike_train(times: np.ndarray, n_freqs: int, seconds: int) -> np.ndarray:
    """(n_freqs,) Fourier coefficients of sharp unit spikes, each followed by a slow wave."""
    freqs = np.arange(n_freqs) / seconds
    spike = _gaussian_spectrum(freqs, _SPIKE_WIDTH, delay=0)
    slow_wave = _gaussian_spectrum(freqs, _SLOW_WAVE_WIDTH, _SLOW_WAVE_DELAY)
    impulses = np.exp(-2j * np.pi * np.outer(freqs, times)).sum(axis=1)
    return (spike - _SLOW_WAVE_HEIGHT * slow_wave) * impulses / seconds


def _gaussian_spectrum(freqs: np.ndarray, width: float, delay: float) -> np.ndarray:
    """The Fourier transform of a Gaussian of height one."""
    area = width * np.sqrt(2 * np.pi)
    return area * np.exp(-2 * (np.pi * freqs * width) ** 2 - 2j * np.pi * freqs * delay)


def add_blinks(x: np.ndarray, rate: int, positions: np.ndarray, rng: np.random.Generator) -> None:
    weights = _falloff(positions, _EYES, _BLINK_REACH)
    for stretch in _random_stretches(x, rate, _BLINK_INTERVAL, _BLINK_SECONDS, rng):
        volts = rng.lognormal(np.log(_BLINK_VOLTS), _BLINK_SPREAD)
        stretch += volts * weights * np.hanning(stretch.shape[1]) ** 2


def add_muscle(x: np.ndarray, rate: int, positions: np.ndarray, rng: np.random.Generator) -> None:
    for stretch in _random_stretches(x, rate, _MUSCLE_INTERVAL, _MUSCLE_SECONDS, rng):
        n_channels, n = stretch.shape
        # Under each electrode other motor units fire; the difference tilts their power to high frequencies.
        noise = np.diff(rng.normal(size=(n_channels, n + 1)))
        noise = noise * rate**1.5 / _MUSCLE_RATE**1.5  # the same density at low frequencies for every rate
        origin = [rng.choice(_MUSCLE_X), rng.uniform(*_MUSCLE_Y_RANGE), _MUSCLE_Z]
        weights = _falloff(positions, origin, _MUSCLE_REACH)
        volts = rng.lognormal(np.log(_MUSCLE_VOLTS), _MUSCLE_SPREAD)
        stretch += volts * weights * noise * np.hanning(n)


def add_amplifier_faults(x: np.ndarray, rate: int, gain_spread: float, rng: np.random.Generator) -> None:
    """Electrode pops, mains, and this session's gains."""
    n_channels, n = x.shape
    for stretch in _random_stretches(x, rate, _POP_INTERVAL, _POP_SECONDS, rng):
        channel = rng.integers(n_channels)
        decay = np.exp(-np.arange(stretch.shape[1]) / (_POP_DECAY * rate))
        stretch[channel] += rng.normal(0, _POP_VOLTS) * decay

    line = rng.normal(_MAINS, _MAINS_DEVIATION)
    phase = 2 * np.pi * line * np.arange(n) / rate
    waves = np.array([np.sin(phase), np.cos(phase)])
    x += rng.normal(0, _MAINS_VOLTS, (n_channels, 2)) @ waves

    x *= rng.lognormal(0, gain_spread, (n_channels, 1))


def _random_stretches(
    x: np.ndarray, rate: int, interval: float, seconds: float, rng: np.random.Generator
) -> list[np.ndarray]:
    """Views of x, each `seconds` long, at random times."""
    length = int(seconds * rate)
    n_events = rng.poisson(x.shape[1] / rate / interval)
    starts = rng.integers(x.shape[1] - length, size=n_events)
    return [x[:, start : start + length] for start in starts]


def _falloff(positions: np.ndarray, origin: list, reach: float) -> np.ndarray:
    """(n_channels, 1): how much of a signal at `origin` arrives at each of (n_channels, 3) positions."""
    distances = np.linalg.norm(positions - origin, axis=1)
    return np.exp(-distances / reach)[:, None]
