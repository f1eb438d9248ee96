"""Find the subjects of a BIDS folder, and their runs that have both scalp EEG and contacts."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from cast.data import tsv
from cast.data.annex import refuse_pointer
from cast.data.bids_layout import entities, folders_down_to
from cast.data.bids_run import Amend, files_with_role, read_run, roles_in
from cast.data.channels import natural
from cast.data.patient import Source
from cast.errors import CastError

_SIGNAL_SUFFIXES = (".edf", ".bdf", ".vhdr", ".set", ".fif", ".mefd", ".nwb")
_SIDECAR_ENDINGS = ("channels.tsv", "events.tsv", "electrodes.tsv", "scans.tsv", "coordsystem.json", "eeg.json")


class _RunName(NamedTuple):
    """What the files of one run have in common. A part that their names lack is empty."""

    session: str
    task: str
    run: str
    acquisition: str = ""


_Roles = dict[Path, set[str]]  # the sides that each signal file holds


def subjects(root: Path) -> list[str]:
    labels = [folder.name.removeprefix("sub-") for folder in root.glob("sub-*") if folder.is_dir()]
    return sorted(labels, key=natural)


def sources(root: Path, subject: str, given: pd.DataFrame | None = None, amend: Amend = None) -> list[Source]:
    """One source per run, in the order of recording.

    `amend` corrects what a cohort's sidecars say of a file. `given`, the user's channel table, has the last word.
    """
    folder = root / f"sub-{subject}"
    runs: dict[_RunName, _Roles] = {}
    for name, paths in _signal_files(folder).items():
        runs |= _by_acquisition(name, {path: roles_in(root, path, given) for path in paths})
    if not any(set().union(*roles.values()) == {"scalp", "contact"} for roles in runs.values()):
        raise CastError(
            "No run has signal files with both EEG and SEEG or ECOG channels. Check that the signals are there and "
            "that the `type` column of channels.tsv is filled in, or give a channel table as --channels."
        )
    ordered = [runs[name] for name in _in_recorded_order(folder, list(runs))]
    return [Source(partial(read_run, root, roles, given, amend), _files_of_run(root, list(roles))) for roles in ordered]


def _signal_files(folder: Path) -> dict[_RunName, list[Path]]:
    """A subject's EEG and iEEG files, by run."""
    runs = defaultdict(list)
    for path in sorted(folder.glob("**/*eeg/sub-*eeg.*")):
        if path.suffix.lower() in _SIGNAL_SUFFIXES:
            refuse_pointer(path)
            found = entities(path)
            name = _RunName(found.get("ses", ""), found.get("task", ""), found.get("run", ""))
            runs[name].append(path)
    return runs


def _by_acquisition(name: _RunName, roles: _Roles) -> dict[_RunName, _Roles]:
    """`acq-` may tell apart the two sides of one recording, or two recordings."""
    if all(len(files_with_role(roles, role)) < 2 for role in ("scalp", "contact")):
        return {name: roles}
    runs: dict[_RunName, _Roles] = defaultdict(dict)
    for path in roles:
        runs[name._replace(acquisition=entities(path).get("acq", ""))][path] = roles[path]
    return runs


def _in_recorded_order(folder: Path, names: list[_RunName]) -> list[_RunName]:
    """By the time of the session if every session has one, and otherwise by name."""
    by_name = sorted(names, key=lambda name: [natural(part) for part in name])
    times = _session_times(folder)
    if all(name.session in times for name in names):
        return sorted(by_name, key=lambda name: times[name.session])
    return by_name


def _session_times(folder: Path) -> dict[str, str]:
    """The ISO times in a subject's sessions.tsv, which sort as text. Sessions with n/a are left out."""
    times = {}
    for path in folder.glob("sub-*_sessions.tsv"):
        table = tsv.read_table(path, "sessionid")
        sessions = tsv.text(table, "sessionid", path).str.removeprefix("ses-")
        for session, time in zip(sessions, tsv.text(table, "acqtime", path), strict=True):
            if time[:1].isdigit():
                times[session] = time
    return times


def _files_of_run(root: Path, signals: list[Path]) -> tuple[Path, ...]:
    """Every file that may bear on a run: its signals with their companions, and the sidecars above them."""
    stems = {signal.stem for signal in signals}
    files: set[Path] = set()
    for signal in signals:
        files.update(path for path in signal.rglob("*") if path.is_file())  # a MEF3 recording is a folder
        for folder in folders_down_to(root, signal):
            for path in folder.iterdir():
                is_relevant = path.stem in stems or path.name.endswith(_SIDECAR_ENDINGS)
                if is_relevant and path.is_file():
                    files.add(path)
    return tuple(sorted(files))
