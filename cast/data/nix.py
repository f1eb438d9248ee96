"""Read the GIN cohort's NIX files, as plain HDF5: their old property layout defeats current NIX readers."""

import re
from functools import partial
from pathlib import Path

import h5py
import mne
import numpy as np
import pandas as pd

from cast.data import channel_table
from cast.data.anatomy import XYZ, region
from cast.data.annex import refuse_pointer
from cast.data.described import Described
from cast.data.marks import Mark
from cast.data.pairing import pair
from cast.data.patient import Session, Source
from cast.data.positions import to_mni
from cast.data.signals import Signals
from cast.errors import CastError

_FILE_PATTERN = "Data_Subject_{subject}_Session_*.h5"
_TRIAL_PROPERTIES = "metadata/Session/sections/Trial properties/sections"
_MAINS = [50.0]  # Hz; recorded in Zurich
_MICROVOLT = 1e-6  # the unit that the signals are stored in
_TRIAL_SECONDS = 8
_SURPRISES = (OSError, KeyError, IndexError, StopIteration, ValueError, TypeError)  # what another layout raises

Arrays = dict[str, h5py.Group]  # a file's NIX data arrays, by name


def subjects(root: Path) -> list[str]:
    paths = root.rglob(_FILE_PATTERN.format(subject="*"))
    return sorted({path.name.split("_")[2] for path in paths})


def sources(root: Path, subject: str, given: pd.DataFrame | None = None) -> list[Source]:
    paths = sorted(root.rglob(_FILE_PATTERN.format(subject=subject)))
    for path in paths:
        refuse_pointer(path)
    return [Source(partial(read_session, path, given), (path,)) for path in paths]


def read_session(path: Path, given: pd.DataFrame | None = None) -> Session:
    try:
        with h5py.File(path, "r") as file:
            return _read(file, path.name, given)
    except CastError:
        raise
    except _SURPRISES as error:
        raise CastError(f"{path.name} is not a NIX file of the GIN layout ({error}). Fetch it again.") from error


def _read(file: h5py.File, name: str, given: pd.DataFrame | None) -> Session:
    block = next(iter(file["data"].values()))  # there is only one
    arrays = _children(block["data_arrays"])
    numbers = _trial_numbers(arrays)
    flagged = [trial for trial, number in enumerate(numbers) if _is_artefact(file, number)]

    scalp = _side([arrays[f"Scalp_EEG_Data_Trial_{number}"] for number in numbers], name, "EEG")
    ieeg = _side([arrays[f"iEEG_Data_Trial_{number}"] for number in numbers], name, "SEEG")
    ieeg.signals.add_marks(Mark(trial * _TRIAL_SECONDS, (trial + 1) * _TRIAL_SECONDS) for trial in flagged)
    ieeg.has_positions = True
    notes = []
    for add, what in [(_add_positions, "positions"), (_add_regions, "anatomical labels")]:
        try:
            add(ieeg.channels, arrays)
        except _SURPRISES:  # the signals are of use without them
            notes.append(f"The {what} in {name} could not be read.")
    if given is not None:
        scalp.take_rows(given, "scalp")
        ieeg.take_rows(given, "contact")

    session = pair(scalp, ieeg, mains=_MAINS)
    session.notes += notes
    return session


def _side(trials: list[h5py.Group], name: str, kind: str) -> Described:
    signals = Signals(_GluedTrials(trials))
    signals.name = name
    return Described(signals, channel_table.blank(signals).assign(type=kind), epoch_seconds=_TRIAL_SECONDS)


class _GluedTrials(mne.io.BaseRaw):
    """NIX's trials end to end, each read only when it is needed."""

    def __init__(self, trials: list[h5py.Group]) -> None:
        names = _labels(trials[0])
        interval = np.ravel(trials[0]["dimensions/2"].attrs["sampling_interval"])[0]
        sfreq = round(1 / interval, 3)  # the stored interval is not exact
        length = round(sfreq * _TRIAL_SECONDS)
        if any(trial["data"].shape != (len(names), length) for trial in trials):
            raise ValueError("a trial is not channels × 8 s")
        orders = [[labels.index(name) for name in names] for labels in map(_labels, trials)]
        super().__init__(
            mne.create_info(names, sfreq, "eeg"),
            last_samps=[length * len(trials) - 1],
            raw_extras=[{"trials": trials, "orders": np.array(orders), "length": length}],
            verbose="error",
        )

    def _read_segment_file(
        self, data: np.ndarray, idx: np.ndarray, fi: int, start: int, stop: int, cals: np.ndarray, mult: None
    ) -> None:
        """MNE calls this to fill `data` with the channels `idx`, from sample `start` to `stop`."""
        extras = self._raw_extras[fi]  # all that MNE lets this method see
        length = extras["length"]
        for trial in range(start // length, (stop - 1) // length + 1):
            trial_start = trial * length
            low = max(start, trial_start)
            high = min(stop, trial_start + length)
            microvolts = extras["trials"][trial]["data"][:, low - trial_start : high - trial_start]
            data[:, low - start : high - start] = microvolts[extras["orders"][trial][idx]] * _MICROVOLT


def _trial_numbers(arrays: Arrays) -> list[str]:
    """In order, and written as in the arrays' names: "01", "02" and so on."""
    matches = [re.fullmatch(r"iEEG_Data_Trial_(\d+)", name) for name in arrays]
    return sorted((match[1] for match in matches if match), key=int)


def _is_artefact(file: h5py.File, number: str) -> bool:
    records = file[f"{_TRIAL_PROPERTIES}/Trial_{number}/properties/Artifact"]
    return bool(records[0][0])  # the value is the first field of the only record


def _add_positions(table: pd.DataFrame, arrays: Arrays) -> None:
    written = pd.DataFrame(arrays["iEEG_Electrode_MNI_Coordinates"]["data"][()], table.index, XYZ)
    table[XYZ] = to_mni(written, "mm")
    table["in_mni"] = True


def _add_regions(table: pd.DataFrame, arrays: Arrays) -> None:
    for electrode in arrays["iEEG_Electrode_Map"]["sources"].values():
        # Each electrode has two children, its name and its label. HDF5 need not keep their order.
        children = set(_children(electrode["sources"]))
        for name in children.intersection(table["name"]):
            label = min(children - {name}, default="")
            table.loc[table["name"] == name, "region"] = region(label)


def _children(group: h5py.Group) -> dict[str, h5py.Group]:
    """By their NIX name; some are linked under their id."""
    return {_text(child.attrs.get("name", key)): child for key, child in group.items()}


def _labels(array: h5py.Group) -> list[str]:
    return [_text(label) for label in array["dimensions/1/labels"][()]]


def _text(value: bytes | str) -> str:
    if isinstance(value, bytes):
        value = value.decode(errors="replace")  # some fields are broken UTF-8
    return str(value).strip()
