"""Find the subjects of a BIDS folder, and their runs that have both scalp EEG and contacts."""

from collections import defaultdict
from functools import partial
from pathlib import Path
from typing import NamedTuple

from cast.data import tsv
from cast.data.annex import refuse_pointer
from cast.data.bids_layout import entities, folders_down_to, roles_in
from cast.data.bids_run import read_run
from cast.data.channels import natural
from cast.data.patient import Source
from cast.errors import CastError

_SIGNAL_SUFFIXES = (".edf", ".bdf", ".vhdr", ".set", ".fif")
_SIDECAR_ENDINGS = ("channels.tsv", "events.tsv", "electrodes.tsv", "coordsystem.json", "eeg.json")


class _RunName(NamedTuple):
    """What the files of one run have in common. A part that their names lack is empty."""

    session: str
    task: str
    run: str


def subjects(root: Path) -> list[str]:
    labels = [folder.name.removeprefix("sub-") for folder in root.glob("sub-*") if folder.is_dir()]
    return sorted(labels, key=natural)


def sources(root: Path, subject: str) -> list[Source]:
    """One source per run, in the order of recording."""
    folder = root / f"sub-{subject}"
    runs = {name: paths for name, paths in _signal_files(folder).items() if _has_both_sides(root, paths)}
    if not runs:
        raise CastError(
            "No run has signal files whose channels.tsv gives both EEG and SEEG or ECOG channels. "
            "Check that the signals are there, and that the `type` column is filled in."
        )
    ordered = [runs[name] for name in _in_recorded_order(folder, list(runs))]
    return [Source(partial(read_run, root, paths), _files_of_run(root, paths)) for paths in ordered]


def _signal_files(folder: Path) -> dict[_RunName, list[Path]]:
    """A subject's EEG and iEEG files, by run."""
    runs = defaultdict(list)
    for path in sorted(folder.glob("**/*eeg/sub-*eeg.*")):
        if path.suffix.lower() in _SIGNAL_SUFFIXES:
            refuse_pointer(path)
            found = entities(path)
            name = _RunName(found.get("session", ""), found.get("task", ""), found.get("run", ""))
            runs[name].append(path)
    return runs


def _has_both_sides(root: Path, paths: list[Path]) -> bool:
    """A run has something to learn from only with contacts and scalp, be they in two files or in one."""
    roles = set()
    for path in paths:
        roles |= roles_in(root, path)
    return roles == {"scalp", "contact"}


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
    files = set()
    for signal in signals:
        for folder in folders_down_to(root, signal):
            for path in folder.iterdir():
                is_relevant = path.stem in stems or path.name.endswith(_SIDECAR_ENDINGS)
                if is_relevant and path.is_file():
                    files.add(path)
    return tuple(sorted(files))
