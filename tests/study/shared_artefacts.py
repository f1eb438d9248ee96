"""Made-up patients, and artefacts that reach their scalp and contacts alike. Sizes are in SDs of the signal."""

import numpy as np
from scipy.signal import fftconvolve, lfilter

from cast.data.preprocess import condition, cut
from cast.units import SFREQ, TRIAL

N_SOURCES = 30
N_RELATED = 6  # the first targets, which the scalp sees from well to hardly. It does not see the rest at all
N_UNRELATED = 10
FINE = 5 * SFREQ  # Hz at which artefacts are made, so that pulses fall between samples


def filtered(signals, rate):
    n_times = signals.shape[-1] * SFREQ // rate
    return condition(signals, rate, [], n_times)


def patient(n_scalp, seconds, person, moment):
    """(n_scalp + n_targets, n_samples), each of about unit size."""
    fixed = np.random.default_rng(person)
    rng = np.random.default_rng([person, moment])
    n_targets = N_RELATED + N_UNRELATED
    sources = lfilter([1], [1, -0.9], rng.normal(size=(N_SOURCES + n_targets, seconds * SFREQ)))
    places = np.linspace(0, 1, n_scalp)[:, None]
    fields = np.exp(-np.square((places - fixed.random(N_SOURCES)) / fixed.uniform(0.05, 0.3, N_SOURCES)))
    scalp = fields @ sources[:N_SOURCES] + rng.normal(0, 0.3, (n_scalp, seconds * SFREQ))
    scalp /= scalp.std(axis=1, keepdims=True)
    seen = fixed.normal(size=(N_RELATED, n_scalp)) @ (scalp - scalp.mean(axis=0))
    shares = np.linspace(0.9, 0.3, N_RELATED)[:, None]
    targets = sources[N_SOURCES:] / sources.std()
    targets[:N_RELATED] = shares * seen / seen.std(axis=1, keepdims=True) + np.sqrt(1 - shares**2) * targets[:N_RELATED]
    return filtered(np.vstack([scalp, targets]), SFREQ)


def _events(time, onsets, shape, sizes=1):
    train = np.zeros(len(time))
    train[np.searchsorted(time[:-1], onsets)] = sizes
    return fftconvolve(train, shape)[: len(time)]


def pops(time, rng):
    return _events(time, rng.uniform(0, time[-1], 5), np.exp(-np.arange(FINE) / (0.2 * FINE)))


def pulses(time, rng, rate=1.0, share=0.25, period=40):
    onsets = np.arange(rng.random(), time[-1], 1 / rate)
    shape = np.r_[np.ones(5), -0.5 * np.exp(-np.arange(50) / 10)]
    return _events(time, onsets[onsets % period < share * period], shape)


def hum(time, rng, frequency=16.7, wander=0.0, harmonics=1):
    cycles = np.cumsum(frequency + wander * np.sin(2 * np.pi * time / 37)) / FINE
    return sum(np.sin(2 * np.pi * n * cycles + rng.uniform(0, 6)) / n for n in range(1, harmonics + 1))


def heartbeat(time, rng, gap=0.85, variation=0.08):
    onsets = np.cumsum(gap * (1 + variation * rng.normal(size=round(2 * time[-1] / gap))))
    onsets = onsets[onsets < time[-1]]
    lag = np.arange(FINE) / FINE - 0.25
    waves = [(0.12, -0.16, 0.025), (1, 0, 0.011), (-0.25, 0.03, 0.01), (0.3, 0.27, 0.05)]  # P, R, S and T
    shape = sum(height * np.exp(-0.5 * ((lag - at) / width) ** 2) for height, at, width in waves)
    return _events(time, onsets, shape, 1 + 0.1 * np.sin(2 * np.pi * onsets / 4))


def movement(time, rng):
    bursts = _events(time, rng.uniform(0, time[-1], round(time[-1] / 20)), np.hanning(2 * FINE))
    slow = lfilter([1], [1, -0.99], rng.normal(size=len(time)))
    return bursts * slow / slow.std()


def recording(n_scalp, seconds, artefacts=(), person=0, moment=0):
    """Scalp and target trials. Each artefact is a function above and its size, and has a pattern of its own."""
    signals = patient(n_scalp, seconds, person, moment)
    rng = np.random.default_rng([person, 99])
    time = np.arange(seconds * FINE) / FINE
    for wave, size in artefacts:
        signals += size * np.outer(rng.normal(size=len(signals)), filtered(wave(time, rng), FINE))
    trials = np.ascontiguousarray(cut(signals * 20e-6, TRIAL))
    return trials[:, :n_scalp], trials[:, n_scalp:]
