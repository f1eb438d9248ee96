"""A recording on disk or in memory, read a stretch at a time, in volts and at each channel's own rate."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta

import mne
import numpy as np
from numpy.typing import ArrayLike

from cast.data import edf, marks, mef, voltage
from cast.data.channels import electrode, identity
from cast.data.opening import Recording, open_raw, path_of
from cast.data.preprocess import CONTINUOUS_MARGIN, bridge, condition, cut, runs, touched
from cast.errors import CastError, listing
from cast.units import SFREQ

LOWEST_RATE = 60  # Hz; a slower channel cannot hold even the beta band

_BLOCK_SAMPLES = 8_000_000  # read at once, over all channels: 64 MB
_SHORTEST_BLOCK = 48  # seconds; in shorter blocks the margins would be much of the work
_LONGEST_BLOCK = 600  # seconds; keeps the Fourier transforms short
_ROUNDING = 1e-6  # added before rounding down, so that 7.9999999 counts as 8
_JOIN_SAMPLES = 1.5  # BrainVision and EEGLAB give a mark without a length the length of one sample
_LEVEL_SECONDS = 0.1  # on each side of a join, whose means are made equal: whole cycles of either mains
_AT_START = 0.01  # seconds; a mark that ends this early breaks nothing
_UNKNOWN_START = datetime(1985, 1, 1, tzinfo=UTC)  # what EDF writers put in place of an unknown date
_N_PROBES = 16  # seconds, spread over the recording, from which the size of a signal is judged
_STUCK_SHARE = 0.15  # of a second's samples; a live signal sits at its extremes far less often


class Signals:
    """Channels are addressed by their position in `labels`, since labels may repeat."""

    def __init__(self, source: Recording) -> None:
        self.path = path_of(source)
        self.name = self.path.name if self.path else "the recording"
        self._is_callers_raw = isinstance(source, mne.io.BaseRaw)
        self.raw, self._header = open_raw(source)

        sfreq = self.raw.info["sfreq"]
        names = self.raw.ch_names
        self.duration: float = self.raw.n_times / sfreq
        is_mef = self.path is not None and self.path.suffix.lower() == mef.SUFFIX
        self.types: list[str] = _types(self.raw, is_mef)
        self.labels: list[str] = list(names)
        self.rates: list[float] = [sfreq] * len(names)
        self.units: Sequence[str | None] = [None] * len(names)  # only an EDF's need a second look
        self.bad_picks = {names.index(name) for name in self.raw.info["bads"]}
        self.listed_start: float | None = None  # a POSIX timestamp from outside the file, such as BIDS's acq_time
        self._raw_by_rate = {sfreq: self.raw}
        self._gain_by_unit: dict[str, float] = {}

        if self._header and self._is_callers_raw:
            # The caller may have renamed or dropped channels since reading the file.
            self.labels = [_label_in_file(name, self._header) for name in names]
            self.units = [_unit_in_file(name, self._header) for name in names]
        elif self._header:
            self.labels = self._header.labels
            self.units = self._header.units
            if self._header.has_mixed_rates:
                self.rates = self._header.rates
                self._raw_by_rate = {}  # MNE would upsample the slower channels, so each rate is opened on its own

        self.artefact_spans = np.zeros((0, 2))  # (n, 2): start and stop in seconds, for all channels
        self.joins = np.zeros(0)  # seconds at which one stretch of signal ends and another begins
        self._spans_by_pick: dict[int, list[tuple[float, float]]] = defaultdict(list)
        self._faults_by_pick: dict[int, np.ndarray] = {}
        self.add_marks(marks.from_annotations(self.raw))
        self._factors = np.ones(len(names))
        if self.path and is_mef and self.path.is_dir():
            self._add_omissions(mef.omissions(self.path))

    def _add_omissions(self, omissions: mef.Omissions) -> None:
        self._factors = np.array([omissions.factors.get(label, 1) for label in self.labels])
        self.units = ["" if label in omissions.without_unit else None for label in self.labels]
        cropped = self.raw.first_time
        self.add_marks(marks.Mark(start - cropped, stop - cropped) for start, stop, _ in omissions.joins)

    def add_marks(self, new_marks: Iterable[marks.Mark]) -> None:
        """A mark without a length is a join. One on channels that this file lacks is another file's concern."""
        identities = [identity(label) for label in self.labels]
        longest_join = _JOIN_SAMPLES / self.raw.info["sfreq"]
        spans = []
        joins = []
        for start, stop, channels in new_marks:
            named = {identity(name) for name in channels}
            if channels:
                for pick, name in enumerate(self.raw.ch_names):
                    if name in channels or identities[pick] in named:
                        self._spans_by_pick[pick].append((start, stop))
            elif stop - start > longest_join:
                spans.append((start, stop))
            elif _AT_START < stop < self.duration:
                joins.append(start)
        self.artefact_spans = np.vstack([self.artefact_spans, *spans])
        self.joins = np.union1d(self.joins, joins)

    @property
    def bad_spans(self) -> np.ndarray:
        """(n, 2): start and stop, in seconds, of what is unusable on all channels: artefacts, and around joins."""
        around_joins = self.joins[:, None] + [-marks.JOIN_MARGIN, marks.JOIN_MARGIN]
        return np.vstack([self.artefact_spans, around_joins])

    @property
    def meas_date(self) -> datetime | None:
        """As in the Raw's info, with the fraction of a second that MNE drops from an EDF+."""
        date = self.raw.info["meas_date"]
        if date and self._header and date.microsecond == 0:
            return date + timedelta(seconds=self._header.start_fraction)
        return date

    @property
    def start(self) -> float | None:
        """The first sample's time as a POSIX timestamp, if the file has one."""
        if self.meas_date is None or self.raw.info["meas_date"] == _UNKNOWN_START:
            return None
        return self.meas_date.timestamp() + self.raw.first_time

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

        _level_joins(x, np.round(self.joins * rate).astype(int) - first_sample, int(_LEVEL_SECONDS * rate))
        for row, pick in enumerate(picks):
            self._blank(x[row], self._spans_by_pick.get(pick, []), rate, first_sample)
            self._blank(x[row], self._faults_by_pick.get(pick, []), rate, first_sample)
        self._blank(x, self.artefact_spans, rate, first_sample)
        offset = (start - first_sample / rate) / speed
        return condition(bridge(x), rate * speed, mains, n_times, offset, CONTINUOUS_MARGIN)

    @staticmethod
    def _blank(x: np.ndarray, spans: ArrayLike, rate: float, first_sample: int) -> None:
        """Put NaNs into the (n, 2) spans of x (..., n_samples), which begins at `first_sample`."""
        samples = np.round(np.asarray(spans) * rate).astype(int) - first_sample
        for start, stop in samples.clip(min=0):
            x[..., start:stop] = np.nan

    def trials(
        self, picks: Sequence[int], seconds: float, mains: Sequence[float], start: float, n_trials: int
    ) -> np.ndarray:
        """Preprocess a file of glued trials, each on its own: (n_trials, n_picks, n_times). NaNs stay."""
        n_times = round(seconds * SFREQ)
        out = np.zeros((n_trials, len(picks), n_times), np.float32)
        for rate, rows, group in self._groups_by_rate(picks):
            for batch, x in self.pieces(group, start, seconds, n_trials):
                out[batch, rows] = condition(x, rate, mains, n_times)
        return out

    def faults(self, picks: Sequence[int], start: float, n_pieces: int, seconds: float = 1) -> np.ndarray:
        """(n_picks, n_pieces): where a channel holds NaNs, is flat or saturated, or has a bad mark of its own."""
        out = np.zeros((len(picks), n_pieces), bool)
        for _, rows, group in self._groups_by_rate(picks):
            for batch, x in self.pieces(group, start, seconds, n_pieces):
                lowest = x.min(axis=-1, keepdims=True)
                highest = x.max(axis=-1, keepdims=True)
                has_nan = ~np.isfinite(highest - lowest)[..., 0]
                n_at_extremes = np.count_nonzero((x == lowest) | (x == highest), axis=-1)
                is_stuck = n_at_extremes > _STUCK_SHARE * x.shape[-1]
                out[rows, batch] = (has_nan | is_stuck).T
        for row, pick in enumerate(picks):
            if pick in self._spans_by_pick:
                out[row] |= touched(np.array(self._spans_by_pick[pick]) - start, n_pieces, seconds)
        return out

    def bridge_faults(self, picks: Sequence[int], faults: np.ndarray, start: float, seconds: float = 1) -> None:
        """Have `filtered` bridge what `faults` found. A channel on its rails would ring into the seconds around."""
        for pick, is_faulty in zip(picks, faults, strict=True):
            margin = _STUCK_SHARE * seconds  # a fault may reach this far into a piece that passed
            self._faults_by_pick[pick] = start + seconds * runs(is_faulty) + [-margin, margin]

    def _groups_by_rate(self, picks: Sequence[int]) -> Iterator[tuple[float, list[int], list[int]]]:
        """For each rate among `picks`: the rate, the positions in `picks`, and the channels."""
        for rate in sorted({self.rates[pick] for pick in picks}):
            rows = [row for row, pick in enumerate(picks) if self.rates[pick] == rate]
            group = [picks[row] for row in rows]
            if rate < LOWEST_RATE:
                slow = listing(self.labels[pick] for pick in group)
                raise CastError(f"{self.name}: {slow} run at {rate:g} Hz. EEG needs {LOWEST_RATE} Hz or more.")
            yield rate, rows, group

    def pieces(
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
        gains = np.array([self._gain(self.units[pick], picks) for pick in picks]) * self._factors[picks]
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
            with_unit = [pick for pick in picks if self.units[pick] == unit]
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


def _types(raw: "mne.io.BaseRaw", is_mef: bool) -> list[str]:
    """MNE's, with "eeg" for unknown. Its MEF3 reader calls everything seeg, even an ECG, which then says nothing."""
    types = raw.get_channel_types()
    has_midline = any((electrode(name) or "").endswith("z") for name in raw.ch_names)  # as in a copy of such a file
    if set(types) == {"seeg"} and (is_mef or has_midline):
        return ["eeg"] * len(types)
    return types


def _level_joins(x: np.ndarray, joins: np.ndarray, n_averaged: int) -> None:
    """Take the step out of x (n_channels, n) at each of the samples in `joins`, in place. The filter would ring."""
    for join in joins[(joins > 0) & (joins < x.shape[1])]:
        step = x[:, join : join + n_averaged].mean(axis=1) - x[:, max(0, join - n_averaged) : join].mean(axis=1)
        x[:, join:] -= np.nan_to_num(step)[:, None]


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
