"""Read the GIN cohort's NIX files, as plain HDF5: their old property layout defeats current NIX readers."""

import re
from functools import partial
from pathlib import Path

import h5py
import numpy as np
import pandas as pd

from cast.data.anatomy import XYZ, contact_table, region
from cast.data.annex import refuse_pointer
from cast.data.channels import scalp_name
from cast.data.patient import Session, Source
from cast.data.preprocess import condition
from cast.errors import CastError
from cast.units import SFREQ, TRIAL

_FILE_PATTERN = "Data_Subject_{subject}_Session_*.h5"
_TRIAL_PROPERTIES = "metadata/Session/sections/Trial properties/sections"
_MAINS = [50.0]  # Hz; recorded in Zurich
_MICROVOLT = 1e-6  # the unit that the signals are stored in

Arrays = dict[str, h5py.Group]  # a file's NIX data arrays, by name


def subjects(root: Path) -> list[str]:
    paths = root.rglob(_FILE_PATTERN.format(subject="*"))
    return sorted({path.name.split("_")[2] for path in paths})


def sources(root: Path, subject: str) -> list[Source]:
    paths = sorted(root.rglob(_FILE_PATTERN.format(subject=subject)))
    for path in paths:
        refuse_pointer(path)
    return [Source(partial(read_session, path), (path,)) for path in paths]


def read_session(path: Path) -> Session:
    try:
        with h5py.File(path, "r") as file:
            return _read(file)
    except (OSError, KeyError, IndexError, StopIteration, ValueError) as error:
        raise CastError(f"{path.name} is not a NIX file of the GIN layout ({error}). Fetch it again.") from error


def _read(file: h5py.File) -> Session:
    block = next(iter(file["data"].values()))  # there is only one
    arrays = _children(block["data_arrays"])
    numbers = _trial_numbers(arrays)
    clean = [number for number in numbers if not _is_artefact(file, number)]

    scalp_labels = _labels(arrays[f"Scalp_EEG_Data_Trial_{numbers[0]}"])
    contact_names = _labels(arrays[f"iEEG_Data_Trial_{numbers[0]}"])
    scalp = _read_trials(arrays, "Scalp_EEG", clean, scalp_labels)
    ieeg = _read_trials(arrays, "iEEG", clean, contact_names)

    # Filtering spreads a NaN over its whole trial, so the first sample tells.
    keep = np.isfinite(scalp[..., 0]).all(axis=1) & np.isfinite(ieeg[..., 0]).all(axis=1)
    return Session(
        scalp=scalp[keep],
        ieeg=ieeg[keep],
        scalp_names=[scalp_name(label) for label in scalp_labels],
        contacts=_read_contacts(arrays, contact_names),
        n_dropped=len(numbers) - int(keep.sum()),
    )


def _trial_numbers(arrays: Arrays) -> list[str]:
    """In order, and written as in the arrays' names: "01", "02" and so on."""
    matches = [re.fullmatch(r"iEEG_Data_Trial_(\d+)", name) for name in arrays]
    return sorted((match[1] for match in matches if match), key=int)


def _is_artefact(file: h5py.File, number: str) -> bool:
    records = file[f"{_TRIAL_PROPERTIES}/Trial_{number}/properties/Artifact"]
    return bool(records[0][0])  # the value is the first field of the only record


def _read_trials(arrays: Arrays, kind: str, numbers: list[str], names: list[str]) -> np.ndarray:
    """Preprocessed volts (n_trials, n_channels, n_times), with the channels in the order of `names`."""
    trials = np.zeros((len(numbers), len(names), TRIAL), np.float32)
    for i, number in enumerate(numbers):
        array = arrays[f"{kind}_Data_Trial_{number}"]
        interval = np.ravel(array["dimensions/2"].attrs["sampling_interval"])[0]
        sfreq = round(1 / interval, 3)  # the stored interval is not exact
        n_samples = round(sfreq * TRIAL / SFREQ)
        if array["data"].shape != (len(names), n_samples):
            raise ValueError(f"{kind} trial {number} is not channels × 8 s")
        labels = _labels(array)
        order = [labels.index(name) for name in names]
        microvolts = array["data"][()][order]
        trials[i] = condition(microvolts, sfreq, _MAINS, TRIAL) * _MICROVOLT
    return trials


def _read_contacts(arrays: Arrays, names: list[str]) -> pd.DataFrame:
    positions = arrays["iEEG_Electrode_MNI_Coordinates"]["data"][()]
    known = pd.DataFrame(positions, index=names, columns=XYZ)
    regions = {}
    for electrode in arrays["iEEG_Electrode_Map"]["sources"].values():
        # Each electrode has two children, its name and its label. HDF5 need not keep their order.
        children = set(_children(electrode["sources"]))
        for name in children.intersection(names):
            label = min(children - {name}, default="")
            regions[name] = region(label)
    known["region"] = pd.Series(regions, dtype=object)
    return contact_table(names, known)


def _children(group: h5py.Group) -> dict[str, h5py.Group]:
    """By their NIX name; some are linked under their id."""
    return {_text(child.attrs.get("name", key)): child for key, child in group.items()}


def _labels(array: h5py.Group) -> list[str]:
    return [_text(label) for label in array["dimensions/1/labels"][()]]


def _text(value: bytes | str) -> str:
    if isinstance(value, bytes):
        value = value.decode(errors="replace")  # some fields are broken UTF-8
    return str(value).strip()
