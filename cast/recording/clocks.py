"""Put the contacts' file on the scalp file's time axis: by start times first, then by the signals themselves."""

from dataclasses import dataclass

import numpy as np
from scipy import fft
from scipy.ndimage import uniform_filter1d

from cast.baselines.spectra import inverse_root
from cast.data.preprocess import BOTH_MAINS
from cast.data.signals import Signals
from cast.errors import CastError
from cast.units import SFREQ

REACH = 15  # seconds of offset searched, either way
TOLERANCE = 0.05  # seconds; a smaller lag may be the brain's own, and is left to the model
_BLOCK, _N_BLOCKS, _MOST_CHANNELS = 30, 8, 48


@dataclass(frozen=True)
class Clock:
    """The contacts' file reads `offset + speed × t` when the scalp's reads t."""

    offset: float = 0
    speed: float = 1
    note: str = ""

    def shared(self, scalp: Signals, ieeg: Signals, span: tuple[float, float]) -> tuple[float, float]:
        """The part of `span` that both files cover, on the scalp's axis."""
        start = max(span[0], -self.offset / self.speed, 0)
        return start, min(span[1], scalp.duration, (ieeg.duration - self.offset) / self.speed)


def by_start_times(scalp: Signals, ieeg: Signals) -> Clock:
    clock = Clock(0 if scalp.start is None or ieeg.start is None else scalp.start - ieeg.start)
    start, stop = clock.shared(scalp, ieeg, (0, np.inf))
    if stop <= start:
        raise CastError(
            f"By their start times, {scalp.name} and {ieeg.name} are {abs(clock.offset):.0f} s apart and do not "
            "overlap. Give files recorded together, or mend the start times."
        )
    return clock


def _white(x: np.ndarray) -> np.ndarray:
    """Flat from 2 to 45 Hz, uncorrelated across channels and clipped, so that no rhythm or artefact sets the lag."""
    spectrum, freqs = fft.rfft(x), fft.rfftfreq(x.shape[1], 1 / SFREQ)
    spectrum *= ((freqs > 2) & (freqs < 45)) / (uniform_filter1d(np.abs(spectrum), 15) + 1e-20)
    x = fft.irfft(spectrum, x.shape[1])
    return (inverse_root(x @ x.T / x.shape[1], 0.02) @ x).clip(-2.5, 2.5)


def _lag(scalp: np.ndarray, ieeg: np.ndarray) -> float | None:
    """How many seconds later the contacts hold what the scalp does, or None if no lag stands out."""
    a, b, reach = _white(scalp), _white(ieeg), min(REACH * SFREQ, scalp.shape[1] * 2 // 3)
    n, lags = fft.next_fast_len(a.shape[1] + reach, real=True), np.arange(-reach, reach + 1)

    def correlation(first: np.ndarray, second: np.ndarray) -> np.ndarray:
        return fft.irfft(fft.rfft(first, n).conj() * second, n)[..., lags]

    spectra = fft.rfft(b, n)
    energy = sum((correlation(channel, spectra) ** 2).sum(0) for channel in a)
    # What chance alone gives at each lag, which is more where loud stretches line up.
    score = energy / (correlation((a**2).sum(0), fft.rfft((b**2).sum(0), n)).clip(0) + 1e-9)
    middle = np.median(score)
    stands_out = score.max() - middle > max(9 * 1.4826 * np.median(np.abs(score - middle)), 0.1 * middle)
    return lags[score.argmax()] / SFREQ if stands_out else None


def synchronise(
    scalp: Signals, scalp_picks: list[int], ieeg: Signals, picks: list[int], span: tuple[float, float]
) -> Clock:
    """Measure the lag in blocks across `span`, and fit an offset and a drift to it."""
    clock = by_start_times(scalp, ieeg)
    start, stop = clock.shared(scalp, ieeg, span)
    seconds, found = int(min(_BLOCK, (stop - start) / 2)), []
    if seconds < 4:
        return clock
    scalp_picks, picks = (p[:: -(-len(p) // _MOST_CHANNELS)] for p in (scalp_picks, picks))
    for at in np.linspace(start, stop - seconds, min(_N_BLOCKS, int((stop - start) / seconds))):
        x = scalp.filtered(scalp_picks, at, seconds * SFREQ, BOTH_MAINS)
        if (lag := _lag(x, ieeg.filtered(picks, at + clock.offset, seconds * SFREQ, BOTH_MAINS))) is not None:
            found.append((at + seconds / 2, lag))
    if not found:
        note = f"The files share no signal within ±{REACH} s, so their alignment is unchecked. Are they simultaneous?"
        return Clock(clock.offset, 1, note)

    times, lags = np.array(found).T
    drift = np.polyfit(times, lags, 1)[0] if np.ptp(lags) > 2.5 / SFREQ else 0
    lag = float(np.median(lags - drift * times))
    if np.abs(lags - lag - drift * times).max() > 0.02 or abs(drift) > 2e-3:
        raise CastError(
            f"The lag between the two files moves unevenly from {lags.min():+.3f} to {lags.max():+.3f} s. "
            "One of them has lost samples or a wrong rate. Use --span for a stretch without a break."
        )
    if not drift and abs(lag) < TOLERANCE:
        return Clock(clock.offset, 1, f"The files are aligned to {abs(lag) * 1000:.0f} ms.")
    note = f"Corrected an offset of {lag:+z.3f} s and a drift of {drift * 1e6:+.0f} ppm between the two files."
    return Clock(clock.offset + lag, 1 + drift, note)
