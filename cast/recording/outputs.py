"""Write a reconstruction as FIF or EDF, and never over anything that this package did not make."""

import math
from collections.abc import Callable
from datetime import date, time, timedelta
from pathlib import Path

import edfio
import numpy as np

from cast import progress, storage
from cast.data.channels import place
from cast.errors import CastError
from cast.overwrite import RECONSTRUCTION_MARK, check_output
from cast.recording.reconstruct import BLOCK, LIMITS, Reconstruction
from cast.units import SFREQ

EDF_SAMPLES = 300_000_000  # over all contacts: EDF is put together in memory

# What the formats can hold.
_EDF_LABEL_LENGTH = 16
_EDF_TRANSDUCER_LENGTH = 80
_EDF_YEARS = range(1985, 2085)
_FIF_PART_BYTES = 2_100_000_000  # a little under the 2 GiB at which MNE starts another file
_FIF_SAMPLE_BYTES = 4

_LABEL_STEM_LENGTH = 11  # of a label that is cut short, which leaves room for `~` and four digits


def writer(out: Path) -> Callable[[Reconstruction, Path], None]:
    """The function that writes the format which `out` is named for."""
    if out.suffix.lower() == ".edf":
        return write_edf
    if out.suffix == ".fif":
        return write_fif
    raise CastError(f"Cannot tell the format of {out.name}. End the name in .fif or .edf.")


def write_fif(raw: Reconstruction, out: Path) -> None:
    """Past 2 GB, FIF goes on in NAME-1.fif, NAME-2.fif and so on. Those must be free to write too."""
    n_bytes = _FIF_SAMPLE_BYTES * raw.n_times * len(raw.ch_names)
    n_further_parts = n_bytes // _FIF_PART_BYTES
    for part in range(1, n_further_parts + 1):
        check_output(out.with_stem(f"{out.stem}-{part}"), [raw.signals.path])
    with storage.atomic(out) as scratch:
        raw.save(scratch, verbose="error")


def write_edf(raw: Reconstruction, out: Path) -> None:
    n_contacts = len(raw.ch_names)
    if raw.n_times * n_contacts > EDF_SAMPLES:
        hours = EDF_SAMPLES / n_contacts / SFREQ / 3600
        raise CastError(f"EDF output of {n_contacts} contacts is limited to {hours:.1f} hours. Write .fif.")

    n_seconds = math.ceil(raw.n_times / SFREQ)  # EDF holds whole seconds
    labels = edf_labels(raw.ch_names)
    start_date, start_time = _edf_start(raw)
    remarks = [RECONSTRUCTION_MARK.replace(" ", "_"), "research_only"]  # a header's fields cannot hold spaces
    edf = edfio.Edf(
        _edf_signals(_microvolts(raw, n_seconds), labels, raw.ch_names),
        recording=edfio.Recording(startdate=start_date, additional=remarks),
        starttime=start_time,
        annotations=_edf_annotations(raw, n_seconds),
    )
    with storage.atomic(out) as scratch:
        edf.write(scratch)

    renamed = [f"{name} is {label}" for name, label in zip(raw.ch_names, labels, strict=True) if name != label]
    if renamed:
        progress.tell(f"EDF labels hold {_EDF_LABEL_LENGTH} characters, so {', '.join(renamed)}.")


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


def _edf_signals(microvolts: np.ndarray, labels: list[str], names: list[str]) -> list[edfio.EdfSignal]:
    """One signal for each contact. Its transducer field keeps the name that the label may have cut short."""
    signals = []
    for values, label, name in zip(microvolts, labels, names, strict=True):
        transducer = f"Reconstructed {name!a}"[:_EDF_TRANSDUCER_LENGTH]
        signals.append(edfio.EdfSignal(values, SFREQ, label=label, physical_dimension="uV", transducer_type=transducer))
    return signals


def _edf_annotations(raw: Reconstruction, n_seconds: int) -> list[edfio.EdfAnnotation]:
    """The limits of a reconstruction, its bad spans, and the padding at its end."""
    annotations = []
    # edfio gives every record room for the longest note, so the limits come one sentence to a second.
    for number, sentence in enumerate(LIMITS.split(". ")):
        annotations.append(edfio.EdfAnnotation(number % n_seconds, None, sentence))
    for start, stop in raw.spans.tolist():
        annotations.append(edfio.EdfAnnotation(start, stop - start, "BAD_input"))
    n_padded = n_seconds * SFREQ - raw.n_times
    if n_padded > 0:
        annotations.append(edfio.EdfAnnotation(raw.n_times / SFREQ, n_padded / SFREQ, "BAD_ACQ_SKIP"))
    return annotations


def _edf_start(raw: Reconstruction) -> tuple[date | None, time | None]:
    """The date and time of the first sample, as far as they are known and EDF can hold them."""
    if raw.info["meas_date"] is None:
        return None, None
    start = raw.info["meas_date"] + timedelta(seconds=raw.first_time)
    if start.year not in _EDF_YEARS:
        return None, start.time()
    return start.date(), start.time()
