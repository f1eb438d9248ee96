"""Write a reconstruction as FIF or EDF."""

import math
from collections import Counter
from datetime import date, time, timedelta
from pathlib import Path

import edfio
import numpy as np

from cast import storage
from cast.data.channels import place
from cast.errors import CastError
from cast.overwrite import RECONSTRUCTION_MARK, check_output
from cast.recording.reconstruct import BAD_INPUT, BLOCK, LIMITS, POP_REMOVED, Reconstruction
from cast.units import SFREQ

EDF_SAMPLES = 300_000_000  # over all contacts: EDF is put together in memory

# What the formats can hold.
_EDF_LABEL_LENGTH = 16
_EDF_TRANSDUCER_LENGTH = 80
_EDF_YEARS = range(1985, 2085)
_FIF_PART_BYTES = 2_100_000_000  # a little under the 2 GiB at which MNE starts another file
_FIF_SAMPLE_BYTES = 4
_FIF_SECONDS = 2**31 - 1  # either side of 1970

_LABEL_STEM_LENGTH = 11  # of a label that is cut short, which leaves room for `~` and four digits


def check_format(out: Path) -> None:
    if out.suffix.lower() != ".edf" and out.suffix != ".fif":
        raise CastError(f"Cannot tell the format of {out.name}. End the name in .fif or .edf.")


def write(raw: Reconstruction, out: Path, inputs: list[Path | None], overwrite: bool) -> str:
    """Write the format that `out` is named for. Returns what the user is to be told."""
    check_format(out)
    is_fif = out.suffix == ".fif"
    for path in _fif_parts(raw, out) if is_fif else [out]:
        check_output(path, inputs, overwrite=overwrite)
    notes = _write_fif(raw, out) if is_fif else _write_edf(raw, out)

    counts = Counter(mark.text.partition(" ")[0] for mark in raw.marks)
    marked = "".join(f", {counts[text]} spans marked {text}" for text in (BAD_INPUT, POP_REMOVED) if counts[text])
    wrote = f"Wrote {out}: {len(raw.ch_names)} contacts, {raw.n_times / SFREQ:.0f} s{marked}."
    return "\n".join([*notes, wrote, LIMITS])


def _fif_parts(raw: Reconstruction, out: Path) -> list[Path]:
    """Past 2 GB, FIF goes on in NAME-1.fif, NAME-2.fif and so on."""
    n_bytes = _FIF_SAMPLE_BYTES * raw.n_times * len(raw.ch_names)
    n_further_parts = n_bytes // _FIF_PART_BYTES
    return [out, *(out.with_stem(f"{out.stem}-{part}") for part in range(1, n_further_parts + 1))]


def _write_fif(raw: Reconstruction, out: Path) -> list[str]:
    notes = []
    start = raw.info["meas_date"]
    if start is not None and abs(start.timestamp()) > _FIF_SECONDS:
        notes.append(
            "FIF holds dates from 1901 to 2038, so this file has none. "
            f"Its description keeps the input's, {start.replace(tzinfo=None).isoformat(' ')}."
        )
        raw.set_meas_date(None)
        raw.info["description"] += f" The input's date and time: {start.isoformat()}."
    with storage.atomic(out, private=True) as scratch:
        raw.save(scratch, verbose="error")
    return notes


def _write_edf(raw: Reconstruction, out: Path) -> list[str]:
    n_contacts = len(raw.ch_names)
    if raw.n_times * n_contacts > EDF_SAMPLES:
        hours = EDF_SAMPLES / n_contacts / SFREQ / 3600
        raise CastError(f"EDF output of {n_contacts} contacts is limited to {hours:.1f} hours. Write .fif.")

    n_seconds = math.ceil(raw.n_times / SFREQ)  # EDF holds whole seconds
    labels = edf_labels(raw.ch_names)
    start_date, start_time = _edf_start(raw, n_seconds)
    remarks = [RECONSTRUCTION_MARK.replace(" ", "_"), "research_only"]  # a header's fields cannot hold spaces
    edf = edfio.Edf(
        _edf_signals(raw, n_seconds, labels),
        recording=edfio.Recording(startdate=start_date, additional=remarks),
        starttime=start_time,
        annotations=_edf_annotations(raw, n_seconds),
    )
    with storage.atomic(out, private=True) as scratch:
        edf.write(scratch)

    notes = []
    if start_time and not start_date:
        notes.append(
            f"EDF holds dates from {_EDF_YEARS[0]} to {_EDF_YEARS[-1]}, so this file has only the time of day."
        )
    renamed = [f"{name} is {label}" for name, label in zip(raw.ch_names, labels, strict=True) if name != label]
    if renamed:
        notes.append(f"EDF labels hold {_EDF_LABEL_LENGTH} characters, so {', '.join(renamed)}.")
    return notes


def edf_labels(names: list[str]) -> list[str]:
    """Labels of 16 ASCII characters at most, all different."""
    labels: list[str] = []
    for number, name in enumerate(names, start=1):
        label = name.encode("ascii", "replace").decode()
        if len(label) > _EDF_LABEL_LENGTH:
            label = _with_shaft_once(label)
        if len(label) > _EDF_LABEL_LENGTH or label in labels:
            label = f"{label[:_LABEL_STEM_LENGTH]}~{number}"
        labels.append(label)
    return labels


def _with_shaft_once(label: str) -> str:
    """`LongShaft10-LongShaft11` becomes `LongShaft10-11`. Anything but a pair of neighbours stays as it is."""
    first, _, second = label.rpartition("-")
    second_place = place(second)
    if second_place is None:
        return label
    shaft, number = second_place
    if place(first) != (shaft, number - 1):
        return label
    return f"{first}-{number}"


def _microvolts(raw: Reconstruction, n_seconds: int) -> np.ndarray:
    """(n_contacts, n_seconds * SFREQ), padded with zeros. It is read in blocks, as MNE's float64 is twice the size."""
    microvolts = np.zeros((len(raw.ch_names), n_seconds * SFREQ), np.float32)
    for start in range(0, raw.n_times, BLOCK):
        stop = min(start + BLOCK, raw.n_times)
        microvolts[:, start:stop] = raw.get_data(start=start, stop=stop) * 1e6
    return microvolts


def _edf_signals(raw: Reconstruction, n_seconds: int, labels: list[str]) -> list[edfio.EdfSignal]:
    """One signal for each contact. Its transducer field keeps the name that the label may have cut short."""
    band = f"HP:{raw.info['highpass']:g}Hz LP:{raw.info['lowpass']:g}Hz"
    signals = []
    for values, label, name in zip(_microvolts(raw, n_seconds), labels, raw.ch_names, strict=True):
        transducer = f"Reconstructed {name!a}"[:_EDF_TRANSDUCER_LENGTH]
        signal = edfio.EdfSignal(
            values, SFREQ, label=label, physical_dimension="uV", transducer_type=transducer, prefiltering=band
        )
        signals.append(signal)
    return signals


def _edf_annotations(raw: Reconstruction, n_seconds: int) -> list[edfio.EdfAnnotation]:
    """The description of a reconstruction, for which EDF has no field, its marks, and the padding at its end."""
    annotations = []
    # edfio gives every record room for the longest note, so the description comes one sentence to a second.
    for number, sentence in enumerate(raw.info["description"].split(". ")):
        annotations.append(edfio.EdfAnnotation(number % n_seconds, None, sentence))
    for start, stop, text in raw.marks:
        annotations.append(edfio.EdfAnnotation(float(start), float(stop - start), text))
    n_padded = n_seconds * SFREQ - raw.n_times
    if n_padded > 0:
        annotations.append(edfio.EdfAnnotation(raw.n_times / SFREQ, n_padded / SFREQ, "BAD_ACQ_SKIP"))
    return annotations


def _edf_start(raw: Reconstruction, n_seconds: int) -> tuple[date | None, time | None]:
    """The date and time of the first sample, as far as they are known and EDF can hold them."""
    if raw.info["meas_date"] is None:
        return None, None
    start = raw.info["meas_date"] + timedelta(seconds=raw.first_time)
    while not _is_written_exactly(start.microsecond, n_seconds):
        start += timedelta(microseconds=1)
    if start.year not in _EDF_YEARS:
        return None, start.time()
    return start.date(), start.time()


def _is_written_exactly(microsecond: int, n_seconds: int) -> bool:
    """Whether every record's start is its decimal as a float. EDFlib rejects a file with `+1.6369609999999999`."""
    seconds = np.arange(n_seconds)
    return bool((seconds + microsecond / 1e6 == (seconds * 1e6 + microsecond) / 1e6).all())
