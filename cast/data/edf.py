"""What an EDF or BDF header holds that MNE drops or trips over. edfio parses the header; MNE reads the signals."""

import io
import re
from dataclasses import dataclass
from pathlib import Path

import edfio
import mne
import numpy as np

from cast.errors import CastError

SUFFIXES = (".edf", ".bdf")

_BLOCK = 256  # bytes; a header is one block about the file, and one more for each signal
# Where the first block has the fields that edfio refuses or overwrites.
_START_TIME = slice(176, 184)
_N_RECORDS = slice(236, 244)
_RECORD_SECONDS = slice(244, 252)
_N_SIGNALS = slice(252, 256)

_OVERFLOWED_TIME = re.compile(rb"\d\d.\d\d.60|\d\d.60.\d\d|24.\d\d.\d\d")  # rounded up without carrying
# edfio hides the signals labelled "EDF Annotations" or "BDF Annotations". Relabelled, they show with their sizes.
_ANNOTATIONS = "DF Annotations"
_RELABELLED = "DF_Annotations"
_ONSET_BYTES = 32  # more than the onset that opens a record's annotations can take
_ONSET_END = b"\x14"
_LARGEST_JITTER = 0.005  # seconds, one sample at 200 Hz; writers round their onsets, and that is no gap


@dataclass
class Header:
    """Per signal, without the annotation channels."""

    labels: list[str]
    units: list[str]
    rates: list[float]
    valid_start: bool
    start_fraction: float  # seconds from the start time, which is in whole seconds, to the first sample

    @property
    def has_mixed_rates(self) -> bool:
        return len(set(self.rates)) > 1


def read_header(path: Path) -> Header:
    """Read the header, and refuse a file that is cut short or has gaps."""
    content = _header_bytes(path)
    edf = _parse(content)
    start_fraction = _check_records(path, edf, n_promised=int(content[_N_RECORDS]))
    signals = [signal for signal in edf.signals if not _is_annotations(signal)]
    return Header(
        labels=[signal.label.strip() for signal in signals],
        units=[signal.physical_dimension.strip() for signal in signals],
        rates=[signal.sampling_frequency for signal in signals],
        valid_start=not _OVERFLOWED_TIME.fullmatch(content[_START_TIME]),
        start_fraction=start_fraction,
    )


def _header_bytes(path: Path) -> bytes:
    """The header alone, with spaces where some writers pad with NUL."""
    with path.open("rb") as file:
        first_block = file.read(_BLOCK).replace(b"\0", b" ")
        n_signals = int(first_block[_N_SIGNALS])
        return first_block + file.read(_BLOCK * n_signals).replace(b"\0", b" ")


def _parse(content: bytes) -> edfio.Edf:
    """Parse a header as a file of no records. Given a path, edfio would load a whole BDF, whose header is the same."""
    header = bytearray(content.replace(_ANNOTATIONS.encode(), _RELABELLED.encode()))
    header[_N_RECORDS] = b"0       "
    if float(header[_RECORD_SECONDS]) == 0:
        header[_RECORD_SECONDS] = b"1       "  # as MNE assumes
    return edfio.read_edf(header, header_encoding="latin-1")


def _is_annotations(signal: edfio.EdfSignal) -> bool:
    return signal.label.endswith(_RELABELLED)


def _is_bdf(path: Path) -> bool:
    return path.suffix.lower() == ".bdf"


def _check_records(path: Path, edf: edfio.Edf, n_promised: int) -> float:
    """Returns the onset of the first record."""
    bytes_per_sample = 3 if _is_bdf(path) else 2
    signal_bytes = [signal.samples_per_data_record * bytes_per_sample for signal in edf.signals]
    record_bytes = sum(signal_bytes)
    n_held = (path.stat().st_size - edf.bytes_in_header_record) // record_bytes
    seconds = edf.data_record_duration
    if n_held < n_promised:
        raise CastError(
            f"{path.name} is truncated: its header promises {n_promised * seconds:g} s and it holds "
            f"{n_held * seconds:g} s. Copy or export it again."
        )

    annotation_signals = [i for i, signal in enumerate(edf.signals) if _is_annotations(signal)]
    if not annotation_signals or n_held == 0:
        return 0
    first = edf.bytes_in_header_record + sum(signal_bytes[: annotation_signals[0]])
    may_have_gaps = edf.reserved.startswith(("EDF+D", "BDF+D"))
    n_needed = n_held if may_have_gaps else 1
    onsets = _read_onsets(path, [first + record * record_bytes for record in range(n_needed)])
    # edfio's is_continuous allows no rounding, and does not tell where a gap is.
    _refuse_gaps(path, onsets, seconds)
    return onsets[0]


def _read_onsets(path: Path, positions: list[int]) -> np.ndarray:
    """(n_records,) seconds, from the annotations at these positions in the file."""
    onsets = []
    with path.open("rb") as file:
        for position in positions:
            file.seek(position)
            onset, _, _ = file.read(_ONSET_BYTES).partition(_ONSET_END)
            onsets.append(float(onset.strip(b"\0") or 0))
    return np.array(onsets)


def _refuse_gaps(path: Path, onsets: np.ndarray, record_seconds: float) -> None:
    expected = record_seconds * np.arange(len(onsets))
    delays = onsets - onsets[0] - expected
    late_records = np.flatnonzero(np.abs(delays) > _LARGEST_JITTER)
    if len(late_records):
        first = late_records[0]
        raise CastError(
            f"{path.name} is a discontinuous EDF+D file with a gap of {delays[first]:g} s after {expected[first]:g} s. "
            "Export each continuous stretch as a file of its own."
        )


def read_raw(path: Path, header: Header, include: list[str] | None = None) -> mne.io.BaseRaw:
    reader = mne.io.read_raw_bdf if _is_bdf(path) else mne.io.read_raw_edf
    options = {"include": include, "exclude_after_unique": True, "encoding": "latin-1", "verbose": "error"}
    if header.valid_start:
        return reader(path, **options)
    # Two published headers start at second 60. Mend a copy in memory, never the file.
    copy = io.BytesIO(path.read_bytes())
    copy.getbuffer()[_START_TIME] = b"00.00.00"
    raw = reader(copy, preload=True, **options)
    return raw.set_meas_date(None)
