"""The facts in an EDF or BDF header that MNE drops or trips over."""

import io
import re
from dataclasses import dataclass
from pathlib import Path

import mne
import numpy as np

from cast.errors import CastError

SUFFIXES = (".edf", ".bdf")
_START_TIME = slice(176, 184)


@dataclass
class Header:
    """Per signal, without the annotation channels."""

    labels: list[str]
    units: list[str]
    rates: list[float]
    valid_start: bool


def read_header(path: Path) -> Header:
    """Read the header, and refuse a file that is cut short or has gaps."""
    with path.open("rb") as file:
        fixed = file.read(256).decode("latin-1").replace("\0", " ")
        n = int(fixed[252:256])
        rest = file.read(256 * n).decode("latin-1").replace("\0", " ")

        def column(offset: int, width: int) -> list[str]:
            return [rest[offset * n + i * width :][:width].strip() for i in range(n)]

        labels, units, samples = column(0, 16), column(96, 8), np.array(column(216, 8), int)
        n_records, seconds = int(fixed[236:244]), float(fixed[244:252]) or 1
        edges = np.cumsum([0, *samples]) * (3 if path.suffix.lower() == ".bdf" else 2)
        held = (path.stat().st_size - 256 * (n + 1)) // edges[-1]
        if held < n_records:
            raise CastError(
                f"{path.name} is truncated: its header promises {n_records * seconds:g} s and it holds "
                f"{held * seconds:g} s. Copy or export it again."
            )
        notes = [i for i, label in enumerate(labels) if label.endswith("DF Annotations")]
        if fixed[192:197].endswith("+D") and notes:
            onsets = []
            for record in range(held):
                file.seek(256 * (n + 1) + record * edges[-1] + edges[notes[0]])
                onsets.append(float(file.read(32).split(b"\x14")[0]))
            _refuse_gaps(path, np.array(onsets), seconds)
    keep = [i for i in range(n) if i not in notes]
    valid = not re.fullmatch(r"\d\d.\d\d.60|\d\d.60.\d\d|24.\d\d.\d\d", fixed[_START_TIME])
    return Header([labels[i] for i in keep], [units[i] for i in keep], list(samples[keep] / seconds), valid)


def _refuse_gaps(path: Path, onsets: np.ndarray, seconds: float) -> None:
    late = onsets - onsets[0] - seconds * np.arange(len(onsets))
    for record in np.flatnonzero(np.abs(late) > 0.005)[:1]:
        raise CastError(
            f"{path.name} is a discontinuous EDF+D file with a gap of {late[record]:g} s after {record * seconds:g} s. "
            "Export each continuous stretch as a file of its own."
        )


def read_raw(path: Path, header: Header, include: list[str] | None = None) -> mne.io.BaseRaw:
    reader = mne.io.read_raw_bdf if path.suffix.lower() == ".bdf" else mne.io.read_raw_edf
    options = {"include": include, "exclude_after_unique": True, "encoding": "latin-1", "verbose": "error"}
    if header.valid_start:
        return reader(path, **options)
    # Two published headers start at second 60. Mend a copy in memory, never the file.
    copy = io.BytesIO(path.read_bytes())
    copy.getbuffer()[_START_TIME] = b"00.00.00"
    return reader(copy, preload=True, **options).set_meas_date(None)
