"""Write a reconstruction as FIF or EDF, and never over anything that this package did not make."""

from collections.abc import Callable
from datetime import timedelta
from pathlib import Path

import edfio
import numpy as np

from cast import progress, storage
from cast.data.channels import place
from cast.errors import CastError
from cast.overwrite import RECONSTRUCTION_MARK, check_output
from cast.recording.reconstruct import BLOCK, LIMITS, Reconstruction
from cast.units import SFREQ

EDF_SAMPLES = 300_000_000  # EDF is put together in memory


def writer(out: Path) -> Callable[[Reconstruction, Path], None]:
    if out.suffix.lower() == ".edf":
        return write_edf
    if out.suffix == ".fif":
        return write_fif
    raise CastError(f"Cannot tell the format of {out.name}. End the name in .fif or .edf.")


def write_fif(raw: Reconstruction, out: Path) -> None:
    """Past 2 GB, FIF goes on in NAME-1.fif, NAME-2.fif and so on."""
    for part in range(1, 1 + 4 * raw.n_times * len(raw.ch_names) // 2_100_000_000):
        check_output(out.with_stem(f"{out.stem}-{part}"), [raw.signals.path])
    with storage.atomic(out) as scratch:
        raw.save(scratch, verbose="error")


def edf_labels(names: list[str]) -> list[str]:
    """Labels of 16 ASCII characters at most, all different: `LongShaft10-LongShaft11` becomes `LongShaft10-11`."""
    labels: list[str] = []
    for number, name in enumerate(names, 1):
        label = name.encode("ascii", "replace").decode()
        first, _, second = label.rpartition("-")
        if len(label) > 16 and (spot := place(second)) and place(first) == (spot[0], spot[1] - 1):
            label = f"{first}-{spot[1]}"
        labels.append(label if len(label) <= 16 and label not in labels else f"{label[:11]}~{number}")
    return labels


def write_edf(raw: Reconstruction, out: Path) -> None:
    if raw.n_times * len(raw.ch_names) > EDF_SAMPLES:
        hours = EDF_SAMPLES / len(raw.ch_names) / SFREQ / 3600
        raise CastError(f"EDF output of {len(raw.ch_names)} contacts is limited to {hours:.1f} hours. Write .fif.")
    microvolts = np.zeros((len(raw.ch_names), -(-raw.n_times // SFREQ) * SFREQ), np.float32)
    for at in range(0, raw.n_times, BLOCK):
        stop = min(at + BLOCK, raw.n_times)
        microvolts[:, at:stop] = raw.get_data(None, at, stop) * 1e6
    labels = edf_labels(raw.ch_names)
    signals = [
        edfio.EdfSignal(
            row, SFREQ, label=label, physical_dimension="uV", transducer_type=f"Reconstructed {name!a}"[:80]
        )
        for row, label, name in zip(microvolts, labels, raw.ch_names, strict=True)
    ]
    # edfio gives every record room for the longest note, so the limits come one sentence to a second.
    marks = [
        edfio.EdfAnnotation(i % (microvolts.shape[1] // SFREQ), None, text) for i, text in enumerate(LIMITS.split(". "))
    ]
    marks += [edfio.EdfAnnotation(start, stop - start, "BAD_input") for start, stop in raw.spans.tolist()]
    if padding := microvolts.shape[1] - raw.n_times:  # EDF holds whole seconds
        marks.append(edfio.EdfAnnotation(raw.n_times / SFREQ, padding / SFREQ, "BAD_ACQ_SKIP"))
    date = raw.info["meas_date"] and raw.info["meas_date"] + timedelta(seconds=raw.first_time)
    dated = date is not None and 1985 <= date.year <= 2084
    about = [RECONSTRUCTION_MARK.replace(" ", "_"), "research_only"]
    recording = edfio.Recording(startdate=date.date() if dated else None, additional=about)
    with storage.atomic(out) as scratch:
        edfio.Edf(signals, recording=recording, starttime=date and date.time(), annotations=marks).write(scratch)
    if renamed := [f"{name} is {label}" for name, label in zip(raw.ch_names, labels, strict=True) if name != label]:
        progress.tell(f"EDF labels hold 16 characters, so {', '.join(renamed)}.")
