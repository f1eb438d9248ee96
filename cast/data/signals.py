"""A recording on disk or in memory, read a stretch at a time, in volts and at each channel's own rate."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

import mne
import numpy as np

from cast.data import edf, voltage
from cast.data.preprocess import CONTINUOUS_MARGIN, bridge, condition, cut
from cast.errors import CastError, listing
from cast.units import SFREQ

LOWEST_RATE = 60  # Hz; a slower channel cannot hold even the beta band

_BLOCK_SAMPLES = 8_000_000  # read at once, over all channels: 64 MB
_SHORTEST_BLOCK = 48  # seconds; in shorter blocks the margins would be much of the work
_LONGEST_BLOCK = 600  # seconds; keeps the Fourier transforms short
_ROUNDING = 1e-6  # added before rounding down, so that 7.9999999 counts as 8
_BAD_ANNOTATION = re.compile("bad|edge|boundary|new segment", re.IGNORECASE)  # artefacts, and joins between stretches
_AT_START = 0.01  # seconds; a mark that ends this early breaks nothing
_UNKNOWN_START = datetime(1985, 1, 1, tzinfo=UTC)  # what EDF writers put in place of an unknown date
_N_PROBES = 16  # seconds, spread over the recording, from which the size of a signal is judged
_STUCK_SHARE = 0.15  # of a second's samples; a live signal sits at its extremes far less often
_LONGEST_REASON = 160  # characters of a library's error that go into a message


class Signals:
    """Channels are addressed by their position in `labels`, since labels may repeat."""

    def __init__(self, source: "Path | str | mne.io.BaseRaw") -> None:
        self.path = _path_of(source)
        self.name = self.path.name if self.path else "the recording"
        self._is_callers_raw = isinstance(source, mne.io.BaseRaw)
        if self.path and not self._is_callers_raw and not self.path.exists():
            raise CastError(f"There is no recording at {self.path}. Check the path.")
        try:
            self._header = _edf_header(self.path)
            self.raw = _open(source, self._header)
        except CastError:
            raise
        except Exception as error:  # MNE's readers raise anything on a damaged file
            one_line = " ".join(str(error).split())
            reason = one_line[:_LONGEST_REASON] or type(error).__name__
            raise CastError(f"Cannot read {self.name}: {reason}. It may be damaged; export it again.") from error

        sfreq = self.raw.info["sfreq"]
        names = self.raw.ch_names
        self.duration: float = self.raw.n_times / sfreq
        self.bad_spans: np.ndarray = _bad_spans(self.raw)  # (n, 2): start and stop in seconds
        self.types: list[str] = self.raw.get_channel_types()
        self.labels: list[str] = list(names)
        self.rates: list[float] = [sfreq] * len(names)
        self._units: Sequence[str | None] = [None] * len(names)  # only an EDF's need a second look
        self._raw_by_rate = {sfreq: self.raw}
        self._gain_by_unit: dict[str, float] = {}

        if self._header and self._is_callers_raw:
            # The caller may have renamed or dropped channels since reading the file.
            self.labels = [_label_in_file(name, self._header) for name in names]
            self._units = [_unit_in_file(name, self._header) for name in names]
        elif self._header:
            self.labels = self._header.labels
            self._units = self._header.units
            if self._header.has_mixed_rates:
                self.rates = self._header.rates
                self._raw_by_rate = {}  # MNE would upsample the slower channels, so each rate is opened on its own

    @property
    def start(self) -> float | None:
        """The first sample's time as a POSIX timestamp, if the file has one."""
        date = self.raw.info["meas_date"]
        if date is None or date == _UNKNOWN_START:
            return None
        return date.timestamp() + self.raw.first_time

    def filtered(
        self, picks: Sequence[int], start: float, n_times: int, mains: Sequence[float], speed: float = 1
    ) -> np.ndarray:
        """Preprocessed (n_picks, n_times) from `start` seconds on. Bad spans and NaNs are bridged.

        `speed` is this file's seconds per true second, for a clock that drifts.
        """
        out = np.zeros((len(picks), n_times), np.float32)
        for rate, rows, group in self._groups_by_rate(picks):
            block_seconds = np.clip(_BLOCK_SAMPLES / len(group) / rate, _SHORTEST_BLOCK, _LONGEST_BLOCK)
            block_length = int(block_seconds) * SFREQ
            for done in range(0, n_times, block_length):
                length = min(block_length, n_times - done)
                block_start = start + speed * done / SFREQ
                out[rows, done : done + length] = self._filtered_block(group, block_start, length, mains, speed)
        return out

    def _filtered_block(
        self, picks: list[int], start: float, n_times: int, mains: Sequence[float], speed: float
    ) -> np.ndarray:
        """`filtered`, for channels of one rate and a stretch that fits in memory."""
        rate = self.rates[picks[0]]
        # A second more than the margin on each side leaves room for rounding and drift.
        first_sample = max(0, int((start - CONTINUOUS_MARGIN - 1) * rate))
        stop_sample = int((start + n_times / SFREQ + CONTINUOUS_MARGIN + 1) * rate)
        x = self._volts(picks, first_sample, stop_sample)

        bad_samples = np.round(self.bad_spans * rate).astype(int) - first_sample
        for bad_start, bad_stop in bad_samples.clip(min=0):
            x[:, bad_start:bad_stop] = np.nan
        offset = (start - first_sample / rate) / speed
        return condition(bridge(x), rate * speed, mains, n_times, offset, CONTINUOUS_MARGIN)

    def trials(self, picks: Sequence[int], seconds: float, mains: Sequence[float]) -> np.ndarray:
        """Preprocess a file of glued trials, each on its own: (n_trials, n_picks, n_times). NaNs stay."""
        n_trials = int(self.duration / seconds + _ROUNDING)
        n_times = round(seconds * SFREQ)
        out = np.zeros((n_trials, len(picks), n_times), np.float32)
        for rate, rows, group in self._groups_by_rate(picks):
            for batch, x in self._pieces(group, start=0, seconds=seconds, n_pieces=n_trials):
                out[batch, rows] = condition(x, rate, mains, n_times)
        return out

    def faults(self, picks: Sequence[int], start: float, n_seconds: int, stuck: bool = True) -> np.ndarray:
        """(n_picks, n_seconds): where a channel holds NaNs or, with `stuck`, is flat or saturated."""
        out = np.zeros((len(picks), n_seconds), bool)
        for _, rows, group in self._groups_by_rate(picks):
            for batch, x in self._pieces(group, start=start, seconds=1, n_pieces=n_seconds):
                lowest = x.min(axis=-1, keepdims=True)
                highest = x.max(axis=-1, keepdims=True)
                is_faulty = ~np.isfinite(highest - lowest)[..., 0]
                if stuck:
                    n_at_extremes = np.count_nonzero((x == lowest) | (x == highest), axis=-1)
                    is_faulty |= n_at_extremes > _STUCK_SHARE * x.shape[-1]
                out[rows, batch] = is_faulty.T
        return out

    def _groups_by_rate(self, picks: Sequence[int]) -> Iterator[tuple[float, list[int], list[int]]]:
        """For each rate among `picks`: the rate, the positions in `picks`, and the channels."""
        for rate in sorted({self.rates[pick] for pick in picks}):
            rows = [row for row, pick in enumerate(picks) if self.rates[pick] == rate]
            group = [picks[row] for row in rows]
            if rate < LOWEST_RATE:
                slow = listing(self.labels[pick] for pick in group)
                raise CastError(f"{self.name}: {slow} run at {rate:g} Hz. EEG needs {LOWEST_RATE} Hz or more.")
            yield rate, rows, group

    def _pieces(
        self, picks: list[int], start: float, seconds: float, n_pieces: int
    ) -> Iterator[tuple[slice, np.ndarray]]:
        """Unfiltered consecutive pieces in batches: which pieces, and their volts (n_in_batch, n_picks, n)."""
        rate = self.rates[picks[0]]
        length = int(seconds * rate + _ROUNDING)
        batch_size = max(1, int(_BLOCK_SAMPLES / len(picks) / rate / seconds))
        for first in range(0, n_pieces, batch_size):
            stop = min(first + batch_size, n_pieces)
            onsets = start + seconds * np.arange(first, stop)
            first_samples = np.round(onsets * rate).astype(int)
            x = self._volts(picks, first_samples[0], first_samples[-1] + length)
            yield slice(first, stop), _cut_at(x, first_samples - first_samples[0], length)

    def _volts(self, picks: list[int], start: int, stop: int) -> np.ndarray:
        """(n_picks, n): the samples from `start` to `stop` of channels of one rate."""
        x = self._as_stored(picks, start, stop)
        gains = np.array([self._gain(self._units[pick], picks) for pick in picks])
        if (gains == 1).all():
            return x
        return x * gains[:, None]

    def _as_stored(self, picks: list[int], start: int, stop: int) -> np.ndarray:
        """The same samples as MNE gives them. The stretch ends with the file, but has at least one sample."""
        raw = self._raw_at(self.rates[picks[0]])
        rows = [raw.ch_names.index(self.raw.ch_names[pick]) for pick in picks]
        stop = min(stop, raw.n_times)
        start = min(start, stop - 1)
        return raw.get_data(rows, start, stop, verbose="error")

    def _raw_at(self, rate: float) -> "mne.io.BaseRaw":
        if rate not in self._raw_by_rate and self.path and self._header:
            names = [name for name, own in zip(self.raw.ch_names, self.rates, strict=True) if own == rate]
            self._raw_by_rate[rate] = edf.read_raw(self.path, self._header, include=names)
        return self._raw_by_rate[rate]

    def _gain(self, unit: str | None, picks: list[int]) -> float:
        """What makes volts of MNE's numbers, for those of `picks` that have this unit."""
        if unit is None or unit in voltage.SCALED_BY_MNE:
            return 1
        if unit.lower() in voltage.VOLTS_PER_UNIT and not self._is_callers_raw:
            return voltage.VOLTS_PER_UNIT[unit.lower()]
        # The unit is blank or unknown, or the caller may have rescaled the Raw: the size has to tell.
        if unit not in self._gain_by_unit:
            with_unit = [pick for pick in picks if self._units[pick] == unit]
            self._gain_by_unit[unit] = self._measure_gain(unit, with_unit)
        return self._gain_by_unit[unit]

    def _measure_gain(self, unit: str, picks: list[int]) -> float:
        rate = self.rates[picks[0]]
        starts = np.linspace(0, self.duration * rate, _N_PROBES, endpoint=False).astype(int)
        deviations = [self._as_stored(picks, start, start + int(rate)).std(axis=1) for start in starts]
        size = voltage.typical_size(np.array(deviations))
        gain = voltage.gain_from_size(size, unit)
        if gain is None:
            raise CastError(
                f"{self.name}: the unit of {listing(self.labels[pick] for pick in picks)} is {unit or 'blank'}, and "
                f"values of about {size:.2g} fit neither volts nor microvolts. Export it with the unit set."
            )
        return gain


def _path_of(source: "Path | str | mne.io.BaseRaw") -> Path | None:
    """None for a Raw that was made in memory."""
    file = source.filenames[0] if isinstance(source, mne.io.BaseRaw) else source
    return Path(file) if file else None


def _edf_header(path: Path | None) -> edf.Header | None:
    if path and path.suffix.lower() in edf.SUFFIXES and path.is_file():
        return edf.read_header(path)
    return None


def _open(source: "Path | str | mne.io.BaseRaw", header: edf.Header | None) -> "mne.io.BaseRaw":
    if isinstance(source, mne.io.BaseRaw):
        if header and header.has_mixed_rates and not source.preload:
            return source.copy().load_data(verbose="error")  # MNE upsamples mixed rates rightly only all at once
        return source
    path = Path(source)
    raw = edf.read_raw(path, header) if header else mne.io.read_raw(path, verbose="error")
    raw.get_data([0], raw.n_times - 1, verbose="error")  # a truncated file fails here, not an hour in
    return raw


def _bad_spans(raw: "mne.io.BaseRaw") -> np.ndarray:
    """(n, 2): start and stop of the annotations that mark a stretch as unusable, in seconds from the first sample."""
    annotations = raw.annotations
    starts = annotations.onset - raw.first_time
    stops = starts + annotations.duration
    is_bad = np.array([_BAD_ANNOTATION.match(text) is not None for text in annotations.description], bool)
    return np.column_stack([starts, stops])[is_bad & (stops > _AT_START)]


def _label_in_file(name: str, header: edf.Header) -> str:
    """Undo MNE's numbering of repeated labels: C3-0 and C3-1 are both C3."""
    label, _, _ = name.rpartition("-")
    return label if header.labels.count(label) > 1 else name


def _unit_in_file(name: str, header: edf.Header) -> str:
    """For a name that the file does not have: the unit that all its channels share, or else a blank."""
    unit_by_label = dict(zip(header.labels, header.units, strict=True))
    if name in unit_by_label:
        return unit_by_label[name]
    if len(set(header.units)) == 1:
        return header.units[0]
    return ""


def _cut_at(x: np.ndarray, starts: np.ndarray, length: int) -> np.ndarray:
    """From (n_channels, n) to (n_starts, n_channels, length). The last sample stands in for any past the end."""
    is_back_to_back = (np.diff(starts) == length).all() and x.shape[1] == length * len(starts)
    if is_back_to_back:
        return cut(x, length)  # needs no copy
    samples = starts[:, None] + np.arange(length)
    return x.take(samples, axis=1, mode="clip").swapaxes(0, 1)
