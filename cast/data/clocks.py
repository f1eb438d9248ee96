"""Put the contacts' file on the scalp file's time axis: by start times first, then by the signals themselves."""

import math
from dataclasses import dataclass

import numpy as np
from scipy import fft
from scipy.ndimage import uniform_filter1d

from cast.data.preprocess import BOTH_MAINS
from cast.data.signals import Signals
from cast.errors import CastError
from cast.units import SFREQ
from cast.whitening import inverse_root

WHOLE_FILE = (0, np.inf)  # as a span, in seconds

# Where the lag is measured.
_LONGEST_BLOCK = 30  # seconds
_SHORTEST_BLOCK = 4  # seconds
_MOST_BLOCKS = 8
_MOST_CHANNELS = 48  # of each file, as every pair of channels is correlated

# Whitening, so that no rhythm or artefact sets the lag.
_BAND = (2, 45)  # Hz: above slow drifts, and below the mains
_ENVELOPE_BINS = 15  # the spectrum is divided by its mean size over this many neighbours
_EIGENVALUE_FLOOR = 0.02  # of the mean eigenvalue, so that an empty direction is not blown up
_CLIP = 2.5  # standard deviations

# Which lag is believed.
LARGEST_LAG = 15  # seconds searched, either way
_PEAK_SDS = 9  # a peak must rise this far above the median score, in robust standard deviations
_PEAK_SHARE = 0.1  # and by this share of the median too
_MAD_TO_SD = 1.4826  # for a normal distribution

# What is made of the lags.
TOLERANCE = 0.05  # seconds; a smaller lag may be the brain's own, and is left to the model
_JITTER = 2.5 / SFREQ  # seconds: lags come in whole samples, and a range of one or two is no drift
_LARGEST_RESIDUAL = 0.02  # seconds off the straight line; more means lost samples
_LARGEST_DRIFT = 2e-3  # seconds per second; more means a wrong sampling rate


@dataclass(frozen=True)
class Clock:
    """The contacts' file reads `offset + speed × t` when the scalp's reads t."""

    offset: float = 0
    speed: float = 1
    note: str = ""

    def shared(self, scalp: Signals, ieeg: Signals, span: tuple[float, float]) -> tuple[float, float]:
        """The part of `span` that both files cover, on the scalp's axis."""
        ieeg_start = -self.offset / self.speed
        ieeg_stop = (ieeg.duration - self.offset) / self.speed
        return max(span[0], ieeg_start, 0), min(span[1], scalp.duration, ieeg_stop)


def stated_clocks(scalp: Signals, ieeg: Signals) -> list[Clock]:
    """The clocks that the start times suggest and under which the files overlap, the likeliest first."""
    offsets = []
    if scalp.listed_start is not None and ieeg.listed_start is not None:
        offsets.append(scalp.listed_start - ieeg.listed_start)
    if scalp.start is not None and ieeg.start is not None:
        by_headers = scalp.start - ieeg.start
        # A table of times is often rounded to the second, and is then only a coarser copy of the headers.
        agrees = offsets and abs(offsets[0] - by_headers) < 1 and by_headers % 1 != 0
        offsets = [by_headers] if agrees else [*offsets, by_headers]
    if not offsets:
        # The files may have started together before they were cropped, or been cropped so as to start together.
        offsets = [scalp.raw.first_time - ieeg.raw.first_time, 0]

    overlapping = [offset for offset in dict.fromkeys(offsets) if -scalp.duration < offset < ieeg.duration]
    if not overlapping:
        raise CastError(
            f"By their start times, {scalp.name} and {ieeg.name} are {abs(offsets[0]):.0f} s apart and do not "
            "overlap. Give files recorded together, or mend the start times."
        )
    return [Clock(offset) for offset in overlapping]


def synchronise(
    scalp: Signals, scalp_picks: list[int], ieeg: Signals, contact_picks: list[int], span: tuple[float, float]
) -> Clock:
    """Check the start times against the signals, and correct an offset and a drift."""
    stated = stated_clocks(scalp, ieeg)
    for clock in stated:
        times, lags = _measure_lags(scalp, _thinned(scalp_picks), ieeg, _thinned(contact_picks), clock, span)
        if lags:
            return _corrected(clock, np.array(times), np.array(lags))
    note = f"The files share no signal within ±{LARGEST_LAG} s, so their alignment is unchecked. Are they simultaneous?"
    return Clock(stated[0].offset, note=note)


def _measure_lags(
    scalp: Signals,
    scalp_picks: list[int],
    ieeg: Signals,
    contact_picks: list[int],
    clock: Clock,
    span: tuple[float, float],
) -> tuple[list[float], list[float]]:
    """In blocks across `span`: the middle of each block in which a lag stands out, and that lag. Both in seconds."""
    start, stop = clock.shared(scalp, ieeg, span)
    block_seconds = int(min(_LONGEST_BLOCK, (stop - start) / 2))  # a drift takes two blocks to show
    if block_seconds < _SHORTEST_BLOCK:
        return [], []
    n_blocks = min(_MOST_BLOCKS, int((stop - start) / block_seconds))
    n_times = block_seconds * SFREQ

    times = []
    lags = []
    for block_start in np.linspace(start, stop - block_seconds, n_blocks):
        scalp_block = scalp.filtered(scalp_picks, block_start, n_times, BOTH_MAINS)
        ieeg_block = ieeg.filtered(contact_picks, block_start + clock.offset, n_times, BOTH_MAINS)
        lag = _measure_lag(scalp_block, ieeg_block)
        if lag is not None:
            times.append(block_start + block_seconds / 2)
            lags.append(lag)
    return times, lags


def _thinned(picks: list[int]) -> list[int]:
    stride = math.ceil(len(picks) / _MOST_CHANNELS)
    return picks[::stride]


def _corrected(clock: Clock, times: np.ndarray, lags: np.ndarray) -> Clock:
    """Add to `clock` the straight line through the `lags` that were measured at `times`, both in seconds."""
    drift = 0
    if np.ptp(lags) > _JITTER:
        drift, _ = np.polyfit(times, lags, deg=1)
    lag = float(np.median(lags - drift * times))
    residuals = lags - lag - drift * times
    if np.abs(residuals).max() > _LARGEST_RESIDUAL or abs(drift) > _LARGEST_DRIFT:
        raise CastError(
            f"The lag between the two files moves unevenly from {lags.min():+.3f} to {lags.max():+.3f} s. "
            "One of them has lost samples or a wrong rate. Use --span for a stretch without a break."
        )
    if drift == 0 and abs(lag) < TOLERANCE:
        return Clock(clock.offset, note=f"The files are aligned to {abs(lag) * 1000:.0f} ms.")
    note = f"Corrected an offset of {lag:+z.3f} s and a drift of {drift * 1e6:+.0f} ppm between the two files."
    return Clock(clock.offset + lag, 1 + drift, note)


def _measure_lag(scalp: np.ndarray, ieeg: np.ndarray) -> float | None:
    """How many seconds later the contacts hold what the scalp does, or None if no lag stands out.

    Both sides are (n_channels, n_times).
    """
    scalp = _whiten(scalp)
    ieeg = _whiten(ieeg)
    n_times = scalp.shape[1]
    reach = min(LARGEST_LAG * SFREQ, n_times * 2 // 3)  # a third of the block always overlaps
    lags = np.arange(-reach, reach + 1)
    n_fft = fft.next_fast_len(n_times + reach, real=True)

    def correlation(signal: np.ndarray, other_spectra: np.ndarray) -> np.ndarray:
        return fft.irfft(fft.rfft(signal, n_fft).conj() * other_spectra, n_fft)[..., lags]

    # Squared, as a contact may see a source with either sign.
    ieeg_spectra = fft.rfft(ieeg, n_fft)
    energy = sum((correlation(channel, ieeg_spectra) ** 2).sum(axis=0) for channel in scalp)

    # What chance alone gives at each lag, which is more where loud stretches line up.
    scalp_power = (scalp**2).sum(axis=0)
    ieeg_power = (ieeg**2).sum(axis=0)
    by_chance = correlation(scalp_power, fft.rfft(ieeg_power, n_fft)).clip(min=0)

    scores = energy / (by_chance + 1e-9)
    if not _has_a_peak(scores):
        return None
    return lags[scores.argmax()] / SFREQ


def _has_a_peak(scores: np.ndarray) -> bool:
    median = np.median(scores)
    robust_sd = _MAD_TO_SD * np.median(np.abs(scores - median))
    return scores.max() - median > max(_PEAK_SDS * robust_sd, _PEAK_SHARE * median)


def _whiten(signals: np.ndarray) -> np.ndarray:
    """Make (n_channels, n_times) flat within the band, uncorrelated across channels, and clipped."""
    n_times = signals.shape[1]
    freqs = fft.rfftfreq(n_times, 1 / SFREQ)
    in_band = (freqs > _BAND[0]) & (freqs < _BAND[1])
    spectrum = fft.rfft(signals)
    envelope = uniform_filter1d(np.abs(spectrum), _ENVELOPE_BINS) + 1e-20
    spectrum *= in_band / envelope
    flat = fft.irfft(spectrum, n_times)

    covariance = flat @ flat.T / n_times
    white = inverse_root(covariance, _EIGENVALUE_FLOOR) @ flat
    return white.clip(-_CLIP, _CLIP)
