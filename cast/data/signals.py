"""A recording on disk or in memory, read a stretch at a time, in volts and at each channel's own rate."""

import re
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path

import mne
import numpy as np

from cast.data import edf
from cast.data.preprocess import STREAM_MARGIN, bridge, condition, cut
from cast.errors import CastError, listing
from cast.units import SFREQ

LOWEST_RATE = 60  # Hz
_BLOCK = 8_000_000  # samples read at once, over all channels
_SCALED_BY_MNE = ("uV", "µV", "\x83\xcaV", "mV")
_VOLTS = {"uv": 1e-6, "µv": 1e-6, "âµv": 1e-6, "î¼v": 1e-6, "mv": 1e-3, "nv": 1e-9}


class Signals:
    """Channels are addressed by their position in `labels`, since labels may repeat."""

    def __init__(self, source: "Path | str | mne.io.BaseRaw") -> None:
        given = isinstance(source, mne.io.BaseRaw)
        file = source.filenames[0] if isinstance(source, mne.io.BaseRaw) else source
        self.path = Path(file) if file else None
        self.name = self.path.name if self.path else "the recording"
        if self.path and not given and not self.path.exists():
            raise CastError(f"There is no recording at {self.path}. Check the path.")
        try:
            self._open(source if given else None)
        except CastError:
            raise
        except Exception as error:  # MNE's readers raise anything on a damaged file
            reason = " ".join(str(error).split())[:160] or type(error).__name__
            raise CastError(f"Cannot read {self.name}: {reason}. It may be damaged; export it again.") from error
        self.types: list[str] = self.raw.get_channel_types()
        self.duration: float = self.raw.n_times / self.raw.info["sfreq"]
        self._gains: dict[str, float] = {}

        notes = self.raw.annotations
        onsets = notes.onset - self.raw.first_time
        is_bad = [re.match("bad|edge|boundary|new segment", text, re.I) is not None for text in notes.description]
        spans = np.column_stack([onsets, onsets + notes.duration])[np.array(is_bad, bool)]
        self.bad_spans: np.ndarray = spans[spans[:, 1] > 0.01]  # (n, 2) seconds; a mark at zero breaks nothing

    def _open(self, raw: "mne.io.BaseRaw | None") -> None:
        path, header = self.path, None
        if path and path.suffix.lower() in edf.SUFFIXES and path.is_file():
            header = edf.read_header(path)
        self._given = raw is not None
        if raw is None:
            raw = edf.read_raw(path, header) if path and header else mne.io.read_raw(path, verbose="error")
            raw.get_data([0], raw.n_times - 1, verbose="error")  # a truncated file fails here, not an hour in
        elif header and len(set(header.rates)) > 1 and not raw.preload:
            raw = raw.copy().load_data(verbose="error")  # MNE upsamples mixed rates rightly only all at once
        self.raw, names = raw, raw.ch_names
        self.labels: list[str] = list(names)
        self.rates: list[float] = [raw.info["sfreq"]] * len(names)
        self._units: list[str | None] = [None] * len(names)
        self._by_rate = {raw.info["sfreq"]: raw}
        if header and not self._given:
            self.labels, self._units, self._header = header.labels, list(header.units), header
            if len(set(header.rates)) > 1:
                self.rates, self._by_rate = header.rates, {}
        elif header:  # the caller may have renamed or dropped channels since
            units, only = dict(zip(header.labels, header.units, strict=True)), set(header.units)
            self._units = [units.get(name, next(iter(only)) if len(only) == 1 else "") for name in names]
            repeated = {label for label in header.labels if header.labels.count(label) > 1}
            self.labels = [stem if (stem := name.rpartition("-")[0]) in repeated else name for name in names]

    @property
    def start(self) -> float | None:
        """The first sample's time as a POSIX timestamp, if the file has one."""
        date = self.raw.info["meas_date"]
        # EDF writers put the first moment of 1985 in place of an unknown start.
        return None if date in (None, datetime(1985, 1, 1, tzinfo=UTC)) else date.timestamp() + self.raw.first_time

    def _groups(self, picks: Sequence[int]) -> Iterator[tuple[float, list[int], list[int]]]:
        """For each rate among `picks`: the rate, the positions in `picks`, and the channels."""
        for rate in sorted({self.rates[pick] for pick in picks}):
            rows = [row for row, pick in enumerate(picks) if self.rates[pick] == rate]
            if rate < LOWEST_RATE:
                slow = listing(self.labels[picks[row]] for row in rows)
                raise CastError(f"{self.name}: {slow} run at {rate:g} Hz. EEG needs {LOWEST_RATE} Hz or more.")
            yield rate, rows, [picks[row] for row in rows]

    def _stored(self, picks: list[int], start: int, stop: int) -> np.ndarray:
        rate, names = self.rates[picks[0]], self.raw.ch_names
        if rate not in self._by_rate and self.path:
            same = [name for name, other in zip(names, self.rates, strict=True) if other == rate]
            self._by_rate[rate] = edf.read_raw(self.path, self._header, same)
        raw = self._by_rate[rate]
        stop = min(stop, raw.n_times)
        return raw.get_data([raw.ch_names.index(names[p]) for p in picks], min(start, stop - 1), stop, verbose="error")

    def _gain(self, unit: str | None, picks: list[int]) -> float:
        """What makes volts of MNE's numbers. MNE takes every EDF unit that it does not know for volts."""
        if unit is None or unit in _SCALED_BY_MNE:
            return 1
        if unit.lower() in _VOLTS and not self._given:
            return _VOLTS[unit.lower()]
        if unit not in self._gains:  # blank, or a Raw that its owner may have rescaled: the size has to tell
            same, rate = [p for p in picks if self._units[p] == unit], self.rates[picks[0]]
            starts = np.linspace(0, self.duration * rate, 16, endpoint=False).astype(int)
            sizes = np.array([self._stored(same, start, start + int(rate)).std(1) for start in starts])
            size = float(np.median(sizes[sizes > 1e-12])) if (sizes > 1e-12).any() else 0
            if size < 2e-3:
                self._gains[unit] = 1
            elif unit.lower() in _VOLTS or size > 0.5:
                self._gains[unit] = _VOLTS.get(unit.lower(), 1e-6)
            else:
                raise CastError(
                    f"{self.name}: the unit of {listing(self.labels[p] for p in same)} is {unit or 'blank'}, and "
                    f"values of about {size:.2g} fit neither volts nor microvolts. Export it with the unit set."
                )
        return self._gains[unit]

    def _volts(self, picks: list[int], start: int, stop: int) -> np.ndarray:
        x = self._stored(picks, start, stop)
        gains = np.array([self._gain(self._units[pick], picks) for pick in picks])
        return x if (gains == 1).all() else x * gains[:, None]

    def filtered(
        self, picks: Sequence[int], start: float, n_times: int, mains: Sequence[float], speed: float = 1
    ) -> np.ndarray:
        """Preprocessed (n_picks, n_times) from `start` seconds on. Bad spans and NaNs are bridged.

        `speed` is this file's seconds per true second, for a clock that drifts.
        """
        out = np.zeros((len(picks), n_times), np.float32)
        for rate, rows, group in self._groups(picks):
            step = int(np.clip(_BLOCK / len(group) / rate, 48, 600)) * SFREQ
            for at in range(0, n_times, step):
                count, first = min(step, n_times - at), start + speed * at / SFREQ
                begin = max(0, int((first - STREAM_MARGIN - 1) * rate))
                x = self._volts(group, begin, int((first + count / SFREQ + STREAM_MARGIN + 1) * rate))
                for low, high in np.clip(np.round(self.bad_spans * rate).astype(int) - begin, 0, None):
                    x[:, low:high] = np.nan
                offset = (first - begin / rate) / speed
                out[rows, at : at + count] = condition(bridge(x), rate * speed, mains, count, offset, STREAM_MARGIN)
        return out

    def _pieces(self, picks: list[int], seconds: float, first: float, count: int) -> Iterator[tuple[int, np.ndarray]]:
        """Unfiltered consecutive pieces in batches: the first one's index, and (n_pieces, n_picks, n)."""
        rate = self.rates[picks[0]]
        step = max(1, int(_BLOCK / len(picks) / rate / seconds))
        for at in range(0, count, step):
            starts = np.round((first + seconds * np.arange(at, min(at + step, count))) * rate).astype(int)
            n = int(seconds * rate + 1e-6)
            x = self._volts(picks, starts[0], starts[-1] + n)
            if (np.diff(starts) == n).all() and x.shape[1] == n * len(starts):
                yield at, cut(x, n)
            else:
                yield at, x.take(starts[:, None] - starts[0] + np.arange(n), axis=1, mode="clip").swapaxes(0, 1)

    def trials(self, picks: Sequence[int], seconds: float, mains: Sequence[float]) -> np.ndarray:
        """Preprocess a file of glued trials, each on its own: (n_trials, n_picks, n_times). NaNs stay."""
        count, n_times = int(self.duration / seconds + 1e-6), round(seconds * SFREQ)
        out = np.zeros((count, len(picks), n_times), np.float32)
        for rate, rows, group in self._groups(picks):
            for at, x in self._pieces(group, seconds, 0, count):
                out[at : at + len(x), rows] = condition(x, rate, mains, n_times)
        return out

    def faults(self, picks: Sequence[int], start: float, n_seconds: int, stuck: bool = True) -> np.ndarray:
        """(n_picks, n_seconds): where a channel holds NaNs or, with `stuck`, is flat or saturated."""
        out = np.zeros((len(picks), n_seconds), bool)
        for _, rows, group in self._groups(picks):
            for at, x in self._pieces(group, 1, start, n_seconds):
                low, high = x.min(-1, keepdims=True), x.max(-1, keepdims=True)
                faulty = ~np.isfinite(high - low)[..., 0]
                if stuck:
                    faulty |= np.count_nonzero((x == low) | (x == high), axis=-1) > 0.15 * x.shape[-1]
                out[rows, at : at + len(x)] = faulty.T
        return out
