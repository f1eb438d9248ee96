"""Find the heartbeat, and take it out. Signals are (n_trials, n_channels, n_times).

It is told by a sharp wave that comes again and again, with one pattern over the channels and at a fairly even pace.
Slow stimulation does the same, and is treated alike. Epileptic spikes come at uneven times, and stay.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.ndimage import maximum_filter1d

from cast.study.metrics import power_share
from cast.study.scaling import MAD_TO_SD, SMALLEST, whitener
from cast.units import SFREQ

RISE = 3  # samples over which slopes are taken: about the upstroke of an R wave
SHORTEST_GAP = round(0.3 * SFREQ)  # between beats: 200 a minute
LONGEST_GAP = 2 * SFREQ  # 30 a minute
N_ROUNDS = 4  # of finding beats from the pattern, and the pattern from the beats
STANDS_OUT = 3.5  # SDs that the usual beat must reach. The highest point of a second of noise has about 2.5
BEAT_SIZES = (0.55, 2)  # relative to the usual beat. A peak of another size is something else
NEARLY_A_BEAT = 0.75  # of the usual beat
MOST_RISES = 1.5  # times a beat that the trace may rise that high
EVEN = 0.3  # a gap this near to the usual one, as a share of it, keeps the pace
EVEN_GAPS = 0.7  # the share that must. Of gaps between random times, about a quarter do
FEWEST_BEATS = 20  # to average a waveform from
SMALLEST_SHARE = 0.01  # of a channel's power. Less gives an r under 0.1
CHANCE_FACTOR = 2.5  # an average of n beats of noise keeps 1 / n of its power, and up to this many times that
RANK_TOLERANCE = 1e-6  # at a very even pace, one beat's end cannot be told from the next one's start
P_WAVE_START = round(0.2 * SFREQ)  # before a beat
T_WAVE_END = round(0.4 * SFREQ)  # after it
LAGS = np.arange(round(-0.3 * SFREQ), round(0.7 * SFREQ))  # around a beat: from the P wave to the pulse in the vessels


@dataclass
class Beats:
    trials: np.ndarray  # (n_beats,)
    times: np.ndarray  # (n_beats,): in samples, with a fraction
    sizes: np.ndarray  # (n_beats,): relative to the usual beat; breathing changes them

    @property
    def gaps(self) -> np.ndarray:
        """In samples, between beats of the same trial."""
        return np.diff(self.times)[np.diff(self.trials) == 0]


@dataclass
class Heartbeat:
    waves: np.ndarray  # (n_trials, n_channels, n_times): the heartbeat alone
    per_minute: float


def find_heartbeat(signals: np.ndarray, n_scalp: int, searched: np.ndarray, is_loud: np.ndarray) -> Heartbeat | None:
    """In the scalp's channels followed by the targets. Either may show it best, in the `searched` trials."""
    for side in np.split(signals, [n_scalp], axis=1):
        pattern = _find_pattern(side[searched])
        beats = None if pattern is None else _find_beats(side, pattern)
        if beats is None:
            continue
        waves = _fit_waves(signals, beats, is_loud)
        if _matters(signals[:, n_scalp:], waves[:, n_scalp:], beats):
            return Heartbeat(waves, float(60 * SFREQ / np.median(beats.gaps)))
    return None


def near_edges(n_times: int) -> np.ndarray:
    """(n_times,): where a beat outside the trial, which cannot be seen, leaves its P or T wave."""
    samples = np.arange(n_times)
    return (samples < T_WAVE_END) | (samples >= n_times - P_WAVE_START)


def _find_pattern(signals: np.ndarray) -> np.ndarray | None:
    """(n_channels,): the mixture of channels that shows a heartbeat, if one does."""
    slopes = np.concatenate(_slopes(signals), axis=1)
    n_seconds = slopes.shape[1] // SFREQ
    if n_seconds < FEWEST_BEATS // 2:
        return None
    to_white = whitener(slopes @ slopes.T / slopes.shape[1])
    seconds = (to_white @ slopes[:, : n_seconds * SFREQ]).reshape(-1, n_seconds, SFREQ)
    # Nearly every second has a beat. So look for the direction that the highest points of most seconds share.
    heights = np.einsum("csn,csn->sn", seconds, seconds)
    for _ in range(N_ROUNDS):
        highest = seconds[:, np.arange(n_seconds), heights.argmax(axis=1)]
        highest /= np.linalg.norm(highest, axis=0).clip(min=SMALLEST)
        direction = np.linalg.eigh(highest @ highest.T)[1][:, -1]
        direction *= np.sign(np.median(direction @ highest))
        heights = np.tensordot(direction, seconds, 1)
    pattern = direction @ to_white
    return pattern if _find_beats(signals, pattern) else None


def _slopes(signals: np.ndarray) -> np.ndarray:
    """How far each sample stands above those before and after it. Zero at the ends."""
    slopes = np.zeros_like(signals)
    slopes[..., RISE:-RISE] = 2 * signals[..., RISE:-RISE] - signals[..., : -2 * RISE] - signals[..., 2 * RISE :]
    return slopes


def _find_beats(signals: np.ndarray, pattern: np.ndarray) -> Beats | None:
    """The peaks in a mixture of the channels, if they stand out and keep a pace."""
    trace = _slopes(pattern @ signals)  # (n_trials, n_times)
    in_order = trace.ravel()
    usual = np.median(in_order[: len(in_order) // LONGEST_GAP * LONGEST_GAP].reshape(-1, LONGEST_GAP).max(axis=1))
    if not usual > STANDS_OUT * MAD_TO_SD * np.median(np.abs(trace)):
        return None
    is_peak = trace == maximum_filter1d(trace, 2 * SHORTEST_GAP + 1)
    trials, samples = np.nonzero(is_peak & (trace > BEAT_SIZES[0] * usual) & (trace < BEAT_SIZES[1] * usual))
    n_rises = np.diff(trace > NEARLY_A_BEAT * usual).sum() / 2
    if n_rises > MOST_RISES * len(trials):  # these are only some of the pulses of a faster train
        return None

    # A parabola through three samples gives the peak between them.
    before, at, after = (trace[trials, samples + step] for step in (-1, 0, 1))
    fraction = (after - before) / (2 * (2 * at - before - after)).clip(min=SMALLEST)
    beats = Beats(trials, samples + fraction, (at + fraction * (after - before) / 4) / usual)
    if len(beats.gaps) < FEWEST_BEATS:
        return None
    usual_gap = np.median(beats.gaps)
    keeps_pace = np.mean(np.abs(beats.gaps - usual_gap) < EVEN * usual_gap) >= EVEN_GAPS
    return beats if keeps_pace and usual_gap <= LONGEST_GAP else None


def _fit_waves(signals: np.ndarray, beats: Beats, is_loud: np.ndarray) -> np.ndarray:
    """The heartbeat alone: each channel's waveform, fitted by least squares to what is not loud, at every beat."""
    n_trials, n_channels, n_times = signals.shape
    design = _design(beats, n_trials, n_times)
    fitted = design.multiply(~is_loud.reshape(-1, 1)).T.tocsr()
    solver = np.linalg.pinv((fitted @ design).toarray(), RANK_TOLERANCE, hermitian=True)
    waves = np.empty_like(signals)
    for channel in range(n_channels):
        waveform = solver @ (fitted @ signals[:, channel].ravel())
        waves[:, channel] = (design @ waveform).reshape(n_trials, n_times)
    return waves


def _matters(signals: np.ndarray, waves: np.ndarray, beats: Beats) -> bool:
    """Whether the heartbeat's `waves` hold enough of any channel to move its r. A trace of it is in most EEG."""
    by_chance = CHANCE_FACTOR / len(beats.times)
    return bool(power_share(waves, signals).max() > SMALLEST_SHARE + by_chance)


def _design(beats: Beats, n_trials: int, n_times: int) -> sparse.csr_array:
    """(n_trials * n_times, n_lags): times a waveform, it gives that waveform at every beat."""
    design = sparse.csr_array((n_trials * n_times, len(LAGS)))
    for sample in (np.floor(beats.times), np.floor(beats.times) + 1):  # a beat is shared between its two samples
        share = beats.sizes * (1 - np.abs(beats.times - sample))
        times = sample.astype(int)[:, None] + LAGS
        beat, lag = np.nonzero((times >= 0) & (times < n_times))
        rows = beats.trials[beat] * n_times + times[beat, lag]
        design += sparse.csr_array((share[beat], (rows, lag)), design.shape)
    return design
