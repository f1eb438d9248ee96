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

_PATTERN = "Data_Subject_{}_Session_*.h5"
_MAINS = [50.0]


def subjects(root: Path) -> list[str]:
    return sorted({path.name.split("_")[2] for path in root.rglob(_PATTERN.format("*"))})


def sources(root: Path, subject: str) -> list[Source]:
    paths = sorted(root.rglob(_PATTERN.format(subject)))
    for path in paths:
        refuse_pointer(path)
    return [Source(partial(read_session, path), (path,)) for path in paths]


def _text(value: bytes | str) -> str:
    return (value.decode(errors="replace") if isinstance(value, bytes) else str(value)).strip()


def _members(group: h5py.Group) -> dict[str, h5py.Group]:
    """Children by their NIX name; some are linked under their id."""
    return {_text(child.attrs.get("name", key)): child for key, child in group.items()}


def read_session(path: Path) -> Session:
    try:
        with h5py.File(path, "r") as file:
            return _read(file)
    except (OSError, KeyError, IndexError, StopIteration, ValueError) as error:
        raise CastError(f"{path.name} is not a NIX file of the GIN layout ({error}). Fetch it again.") from error


def _read(file: h5py.File) -> Session:
    block = next(iter(file["data"].values()))
    arrays = _members(block["data_arrays"])
    properties = file["metadata/Session/sections/Trial properties/sections"]
    numbers = sorted((m[1] for name in arrays if (m := re.fullmatch(r"iEEG_Data_Trial_(\d+)", name))), key=int)
    clean = [n for n in numbers if not properties[f"Trial_{n}/properties/Artifact"][0][0]]

    def labels(array: h5py.Group) -> list[str]:
        return [_text(label) for label in array["dimensions/1/labels"][()]]

    def trials(kind: str) -> tuple[np.ndarray, list[str]]:
        names = labels(arrays[f"{kind}_Data_Trial_{numbers[0]}"])
        out = np.zeros((len(clean), len(names), TRIAL), np.float32)
        for i, number in enumerate(clean):
            array = arrays[f"{kind}_Data_Trial_{number}"]
            sfreq = round(1 / np.ravel(array["dimensions/2"].attrs["sampling_interval"])[0], 3)
            if array["data"].shape != (len(names), round(sfreq * TRIAL / SFREQ)):
                raise ValueError(f"{kind} trial {number} is not channels × 8 s")
            order = [labels(array).index(name) for name in names]
            out[i] = condition(array["data"][()][order], sfreq, _MAINS, TRIAL) * 1e-6  # stored in microvolts
        return out, names

    (scalp, scalp_names), (ieeg, names) = trials("Scalp_EEG"), trials("iEEG")
    known = pd.DataFrame(arrays["iEEG_Electrode_MNI_Coordinates"]["data"][()], names, XYZ)
    known["region"] = pd.Series(_regions(block, names), dtype=object)
    keep = np.isfinite(scalp[..., 0]).all(1) & np.isfinite(ieeg[..., 0]).all(1)
    scalp_names, n_dropped = list(map(scalp_name, scalp_names)), len(numbers) - int(keep.sum())
    return Session(scalp[keep], ieeg[keep], scalp_names, contact_table(names, known), n_dropped)


def _regions(block: h5py.Group, names: list[str]) -> dict[str, str]:
    """Each electrode's source has two children, its name and its label. HDF5 need not keep their order."""
    found = {}
    for electrode in _members(block["data_arrays"])["iEEG_Electrode_Map"]["sources"].values():
        children = set(_members(electrode["sources"]))
        for name in children & set(names):
            found[name] = region(next(iter(children - {name}), ""))
    return found
