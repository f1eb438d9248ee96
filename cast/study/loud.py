"""Find the moments that are loud on the scalp and at the contacts at once. Signals are (n_trials, n_channels, n_times).

What is loud on one side alone, such as a blink, cannot fake a correlation. It stays, and counts against the model.
Loudness is like a z-score of log power. It is measured in three bands and after whitening, since an artefact that is
small beside the brain's slow waves may still be all there is at its own frequencies, or in its own pattern.
"""

import numpy as np
from scipy import fft, ndimage

from cast.study.scaling import SMALLEST, whitener

BLOCK = 8  # samples that are judged together: 40 ms
BANDS = [slice(0, 1), slice(1, 3), slice(3, 6)]  # of a block's cosine transform: to about 6 Hz, to 30 Hz, and above
LASTING = 12  # blocks, or half a second, over which a fainter artefact is made out
LOUD = 4  # the loudness from which a moment is loud: five times the usual power, or more in a restless recording
STILL_LOUD = 2  # and down to which it lasts
SMALLEST_STEP = 1.5  # from the quiet power to the usual one: about what chance gives in half a second
PULSE_LIMIT = 3  # times a loud power: the most that a block counts for, so that a pulse does not take its half second
ONE_CHANNEL = 8  # times the power that a single channel needs, to count as much as all of them together
N_PATTERNS = 3  # that are followed on their own: those which differ most between the quiet time and the rest
QUIET_SHARE = 0.15  # of the time, at least, is taken to be free of artefacts
USUAL_RANGE = 8  # times the power of that quiet time. What is louder is not usual, even if it fills most of the time
_ALONG_TIME = [[0, 0, 0], [1, 1, 1], [0, 0, 0]]  # a moment never reaches into another trial


def find_loud(scalp: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """(n_trials, n_times): whether each sample is in a loud moment."""
    on_scalp = _loudness(scalp)
    at_targets = _loudness(targets)
    is_loud = np.minimum(on_scalp, at_targets) > LOUD
    is_loud = ndimage.binary_propagation(is_loud, _ALONG_TIME, (on_scalp + at_targets) / 2 > STILL_LOUD)
    by_sample = np.repeat(is_loud, BLOCK, axis=1)
    return np.pad(by_sample, [(0, 0), (0, scalp.shape[2] % BLOCK)], "edge")


def _loudness(signals: np.ndarray) -> np.ndarray:
    """(n_trials, n_blocks): that of the loudest band."""
    n_trials, n_channels, n_times = signals.shape
    blocks = signals[..., : n_times // BLOCK * BLOCK].swapaxes(0, 1).reshape(-1, BLOCK)
    cosines = fft.dct(np.eye(BLOCK, dtype=np.float32), axis=0)
    by_band = [
        _in_band((cosines[band] @ blocks.T).reshape(-1, n_channels, len(blocks) // n_channels)) for band in BANDS
    ]
    return np.max(by_band, axis=0).reshape(n_trials, -1)


def _in_band(values: np.ndarray) -> np.ndarray:
    """From (n_cosines, n_channels, n_blocks) to the loudness (n_blocks,)."""
    to_white = whitener(_quiet_covariance(values))
    white = to_white @ values
    by_channel = _power(white)
    at_once = np.maximum(by_channel.mean(axis=0), by_channel.max(axis=0) / ONE_CHANNEL)
    loudness = _steps_above(at_once, *_usual_level(at_once))

    _, patterns = np.linalg.eigh(_covariance(white))
    for power in _power(patterns.T[-N_PATTERNS:] @ white):
        usual, step = _usual_level(_lasting(power))
        limited = power.clip(max=PULSE_LIMIT * usual * step**LOUD)
        loudness = np.maximum(loudness, _steps_above(_lasting(limited), usual, step))
    return loudness


def _quiet_covariance(values: np.ndarray) -> np.ndarray:
    """(n_channels, n_channels): in the quietest time, which has no artefact in it."""
    by_channel = _power(values)
    power = _lasting((1 / by_channel.mean(axis=1).clip(min=SMALLEST)) @ by_channel)
    quiet = values[..., power <= np.quantile(power, QUIET_SHARE)]
    covariance = _covariance(quiet)
    # Many channels and few samples give correlations by chance. Those are toned down.
    doubt = (len(covariance) / quiet[:, 0].size) ** 2
    return covariance + doubt * np.diag(np.diag(covariance))


def _covariance(values: np.ndarray) -> np.ndarray:
    return np.sum([part @ part.T for part in values], axis=0) / values[:, 0].size


def _power(values: np.ndarray) -> np.ndarray:
    """(n_channels, n_blocks)."""
    return np.einsum("kcb,kcb->cb", values, values)


def _lasting(power: np.ndarray) -> np.ndarray:
    return np.convolve(power, np.full(LASTING, 1 / LASTING, np.float32), "same")


def _usual_level(power: np.ndarray) -> tuple[float, float]:
    """The median of what is not far above the quiet time, and the factor from that quiet time to it."""
    ordered = np.sort(power).clip(min=SMALLEST)
    quiet = ordered[int(QUIET_SHARE * len(ordered))]
    n_usual = np.searchsorted(ordered, USUAL_RANGE * quiet, "right")
    usual = ordered[n_usual // 2]
    return usual, max(SMALLEST_STEP, usual / quiet)


def _steps_above(power: np.ndarray, usual: float, step: float) -> np.ndarray:
    return (np.log(power.clip(min=usual)) - np.log(usual)) / np.log(step)
