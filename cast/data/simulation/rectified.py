"""The positive control: a shaft whose bipolar targets follow the scalp, but in a way that no linear filter can see.

Each target is the absolute value of a band-limited mixture of the scalp channels, in as much noise. A signal and its
absolute value are uncorrelated, so a linear model scores 0, while a perfect one scores √½ = 0.71. This is a test of
models, and no claim about physiology.
"""

import numpy as np
import pandas as pd
from scipy import fft

from cast.data.anatomy import XYZ

SHAFT = "NL"  # for non-linear
N_TARGETS = 7
BAND = (4, 30)  # Hz, of the mixture
HIGH_PASS = 1  # Hz; takes away the mean that rectifying adds
LOW_PASS = 70  # Hz; the edge of what preprocessing keeps
TARGET_SD = 22e-6  # volts, as in real bipolar iEEG


def contacts() -> pd.DataFrame:
    """The shaft's rows for a table of contacts. It lies nowhere in the head."""
    names = [f"{SHAFT}{number}" for number in range(1, N_TARGETS + 2)]
    return pd.DataFrame(np.nan, names, XYZ).assign(label="no_label_found", type="seeg")


def signals(scalp: np.ndarray, seconds: int, rate: int, patient_key: list[int], session: int) -> np.ndarray:
    """The shaft's contacts (N_TARGETS + 1, rate × seconds) in volts, from one session's scalp (n_scalp, n)."""
    weights = np.random.default_rng(patient_key).normal(size=(N_TARGETS, len(scalp)))
    weights -= weights.mean(axis=1, keepdims=True)  # so that the scalp's reference does not matter
    mixtures = fft.irfft(_spectrum(weights @ scalp, seconds, *BAND), rate * seconds)
    rectified = _spectrum(np.abs(mixtures), seconds, HIGH_PASS, LOW_PASS)

    # The noise has the signal's own spectrum, with random phases, so that no filter can part the two.
    phases = np.random.default_rng([*patient_key, session]).uniform(0, 2 * np.pi, rectified.shape)
    noise = np.abs(rectified) * np.exp(1j * phases)
    targets = fft.irfft(rectified + noise, rate * seconds)
    targets *= TARGET_SD / targets.std(axis=1, keepdims=True)

    # Each contact minus the next is then one target.
    shaft = np.vstack([np.zeros(rate * seconds), -np.cumsum(targets, axis=0)])
    return shaft - shaft.mean(axis=0)


def _spectrum(x: np.ndarray, seconds: int, low: float, high: float) -> np.ndarray:
    """The Fourier coefficients of x (n_channels, n) up to `high` Hz, with zeros below `low`."""
    spectrum = fft.rfft(x)[:, : round(high * seconds)]
    spectrum[:, : round(low * seconds)] = 0
    return spectrum
