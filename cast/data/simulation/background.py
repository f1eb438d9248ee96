"""A simulated patient's ongoing activity, as cross-spectra between channels: patches of cortex, and noise.

The constants are set by measurements of real iEEG and by the difficulty of the real task, and by none of the models.
"""

import numpy as np

from cast.data.simulation import head

STEP = 0.25  # Hz; the true spectra are constant within steps of this width
FREQS = np.arange(STEP / 2, 90, STEP)  # up to just under what the lowest sampling rate can hold

_N_PATCHES = 2500
_CENTRE_JITTER = 1.5  # millimetres; moves the patches off the grid of dipoles
_SMALLEST_EXTENT = 3  # millimetres
_LARGEST_EXTENT = 28
_EXTENT_EXPONENT = 1.5  # of a power law: small patches are many and large ones few
_MOMENT = 0.85e-9  # A·m per dipole of the smallest patch
_MOMENT_EXPONENT = 1.15  # how fast the moment falls with extent, as larger patches are less synchronous
_MOMENT_SPREAD = 0.3  # between patches, on a log scale
_WAVE_SPEEDS = (0.7, 4)  # m/s; the range for waves that cross a patch

# Each patch has a power law, flat under a knee, with the peak of one rhythm on top.
_SLOPES = (1.3, 2.0)  # the range; real bipolar iEEG has about 1.6
_KNEES = (0.7, 2.5)  # Hz; the range
_ALPHA_RANGE = (8.5, 11)  # Hz; each patient has one alpha frequency
_THETA = 5.5  # Hz
_SLOW_ALPHA_OFFSET = 1.5  # Hz under the patient's alpha
_PEAK_SPREAD = 0.08  # between patches, relative to the rhythm's frequency
_PEAK_WIDTH = 0.14  # relative to the peak's frequency
# The mean height of each rhythm's peak, relative to the power law.
_THETA_HEIGHT = 2
_ALPHA_HEIGHT = 8
_BETA_HEIGHT = 3
_SLOW_ALPHA_HEIGHT = 1.5
# In MNI millimetres: the occipital cortex lies behind the first, the sensorimotor above and behind the others.
_OCCIPITAL_Y = -55
_SENSORIMOTOR_Z = 35
_SENSORIMOTOR_Y = 10

# Noise that falls with frequency, by its density at the lowest frequencies.
_NOISE_SLOPE = 1.65
_LONE_MOMENT = 0.95e-9  # A·m/√Hz, of each dipole on its own
_ELECTRODE_NOISE = 1.5e-6  # V/√Hz, from the skin or tissue that touches an electrode
_SHARED_REFERENCE = 25e-6  # V/√Hz, of one reference for both scalp and contacts
_SEPARATE_REFERENCE = 5e-6  # V/√Hz, of each where they have their own
_AMPLIFIER_NOISE = 0.12e-6  # V/√Hz, the same at all frequencies


def cross_spectra(field: np.ndarray, n_scalp: int, shared_reference: bool, rng: np.random.Generator) -> np.ndarray:
    """One-sided, in V²/Hz: (n_freqs, n_channels, n_channels). `field` is (n_channels, n_dipoles), scalp first."""
    n_channels = len(field)
    falling = (1 / (1 + FREQS**_NOISE_SLOPE))[:, None, None]
    independent = np.eye(n_channels)

    total = _patch_cross_spectra(field, rng)
    total += _LONE_MOMENT**2 * (field @ field.T) * falling
    total += independent * _ELECTRODE_NOISE**2 * falling + independent * _AMPLIFIER_NOISE**2
    # A reference adds the same signal to all channels that use it.
    if shared_reference:
        total += _SHARED_REFERENCE**2 * falling
    else:
        total[:, :n_scalp, :n_scalp] += _SEPARATE_REFERENCE**2 * falling
        total[:, n_scalp:, n_scalp:] += _SEPARATE_REFERENCE**2 * falling
    return total


def _patch_cross_spectra(field: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """(n_freqs, n_channels, n_channels), summed over independent patches."""
    dipoles = head.grey_matter()
    centres = dipoles[rng.integers(len(dipoles), size=_N_PATCHES)]
    centres = centres + rng.normal(0, _CENTRE_JITTER, (_N_PATCHES, 3))
    extents = _draw_extents(rng)
    headings = head.unit_vectors(rng.normal(size=(_N_PATCHES, 3)))
    moments = _MOMENT * (_SMALLEST_EXTENT / extents) ** _MOMENT_EXPONENT * rng.lognormal(0, _MOMENT_SPREAD, _N_PATCHES)
    speeds = rng.uniform(*_WAVE_SPEEDS, _N_PATCHES)
    amplitudes = np.sqrt(_power_spectra(centres, rng))

    strips = np.array([head.patch(field, centres[i], extents[i], headings[i]) for i in range(_N_PATCHES)])
    strips *= moments[:, None, None]  # (n_patches, 3, n_channels)
    seconds_per_strip = extents / head.MM_PER_M / speeds
    delays = seconds_per_strip[:, None] * [-1, 0, 1]  # (n_patches, 3), against the middle strip

    total = np.zeros((len(FREQS), len(field), len(field)), complex)
    for i, freq in enumerate(FREQS):
        phase_shifts = np.exp(-2j * np.pi * freq * delays)
        whole_patches = (phase_shifts[:, None] @ strips)[:, 0]  # (n_patches, n_channels)
        at_channels = whole_patches * amplitudes[:, i, None]
        total[i] = at_channels.T @ at_channels.conj()
    return total


def _draw_extents(rng: np.random.Generator) -> np.ndarray:
    """(n_patches,) millimetres from a bounded power law, by inverting its distribution function."""
    uniform = rng.uniform(_LARGEST_EXTENT**-_EXTENT_EXPONENT, _SMALLEST_EXTENT**-_EXTENT_EXPONENT, _N_PATCHES)
    return uniform ** (-1 / _EXTENT_EXPONENT)


def _power_spectra(centres: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """(n_patches, n_freqs) of unit variance: a power law, with the rhythm that belongs to each place."""
    per_patch = (len(centres), 1)
    alpha = rng.uniform(*_ALPHA_RANGE)
    slopes = rng.uniform(*_SLOPES, per_patch)
    knees = rng.uniform(*_KNEES, per_patch)

    # Theta in the depth, alpha at the back, beta over the central gyri, and a slow alpha elsewhere.
    _, y, z = centres.T
    is_deep = head.depth(centres) > head.RIBBON
    is_occipital = y < _OCCIPITAL_Y
    is_sensorimotor = (z > _SENSORIMOTOR_Z) & (y < _SENSORIMOTOR_Y)
    places = [is_deep, is_occipital, is_sensorimotor]
    rhythms = np.select(places, [_THETA, alpha, 2 * alpha], default=alpha - _SLOW_ALPHA_OFFSET)
    mean_heights = np.select(places, [_THETA_HEIGHT, _ALPHA_HEIGHT, _BETA_HEIGHT], default=_SLOW_ALPHA_HEIGHT)
    peaks = rhythms[:, None] * rng.normal(1, _PEAK_SPREAD, per_patch)
    heights = mean_heights[:, None] * rng.exponential(size=per_patch)

    bumps = heights * np.exp(-0.5 * ((FREQS - peaks) / (_PEAK_WIDTH * peaks)) ** 2)
    power = (1 + bumps) / (1 + (FREQS / knees) ** slopes)
    variance = power.sum(axis=1, keepdims=True) * STEP
    return power / variance
