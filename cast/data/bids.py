"""Read a BIDS folder: epoched or continuous, with scalp and contacts in two files or in one."""

from collections import defaultdict
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from mne_bids import get_entities_from_fname

from cast.data import sidecars, tsv
from cast.data.anatomy import contact_table
from cast.data.annex import refuse_pointer
from cast.data.channels import natural, scalp_name
from cast.data.patient import Session, Source, kept_spikes
from cast.data.preprocess import BOTH_MAINS, cut, touched
from cast.data.signals import Signals
from cast.errors import CastError, listing
from cast.units import SFREQ, TRIAL, WINDOW

_SIGNAL_SUFFIXES = (".edf", ".bdf", ".vhdr", ".set", ".fif")
_SIDECARS = ("channels.tsv", "events.tsv", "electrodes.tsv", "coordsystem.json", "eeg.json")
_ROLES = {"EEG": "scalp", "SEEG": "contact", "ECOG": "contact", "DBS": "contact"}


def entities(path: Path) -> dict[str, str]:
    found = get_entities_from_fname(path.name, on_error="ignore", verbose="error")
    return {key: value for key, value in found.items() if value and key != "space"}


def inherited(root: Path, signal: Path, ending: str) -> list[Path]:
    """The sidecars that apply to a recording by BIDS's inheritance principle, the nearest last."""
    own = entities(signal).items()
    folders = [folder for folder in reversed(signal.parents) if folder.is_relative_to(root)]
    found = [sorted(folder.glob(f"*{ending}"), key=lambda p: (len(entities(p)), "MNI" in p.name)) for folder in folders]
    return [
        path
        for paths in found
        for path in paths
        if path.name.rpartition("_")[2] == ending and not path.name.startswith(".") and entities(path).items() <= own
    ]


def subjects(root: Path) -> list[str]:
    return sorted((folder.name[4:] for folder in root.glob("sub-*") if folder.is_dir()), key=natural)


def sources(root: Path, subject: str) -> list[Source]:
    """One source per run, in the order of recording."""
    folder, runs = root / f"sub-{subject}", defaultdict(list)
    for path in sorted(folder.glob("**/*eeg/sub-*eeg.*")):
        if path.suffix.lower() in _SIGNAL_SUFFIXES:
            refuse_pointer(path)
            found = entities(path)
            runs[tuple(found.get(key, "") for key in ("session", "task", "run"))].append(path)
    # A run with only a scalp file has nothing to learn from, unless that file holds the contacts too.
    paired = {key: paths for key, paths in runs.items() if any(_has(root, path, "contact") for path in paths)}
    paired = {key: paths for key, paths in paired.items() if any(_has(root, path, "scalp") for path in paths)}
    if not paired:
        raise CastError(
            "No run has signal files whose channels.tsv gives both EEG and SEEG or ECOG channels. "
            "Check that the signals are there, and that the `type` column is filled in."
        )
    times = {}
    for table in folder.glob("sub-*_sessions.tsv"):
        rows = tsv.read_table(table, "sessionid")
        times = dict(zip(rows.sessionid.str.removeprefix("ses-"), rows.get("acqtime", []), strict=False))
    dated = all(times.get(key[0], "")[:1].isdigit() for key in paired)
    order = sorted(paired, key=lambda key: (times[key[0]] if dated else "", *map(natural, key)))
    return [Source(partial(read_run, root, paired[key]), _files(root, paired[key])) for key in order]


def _files(root: Path, signals: list[Path]) -> tuple[Path, ...]:
    folders = {folder for signal in signals for folder in signal.parents if folder.is_relative_to(root)}
    stems, paths = {signal.stem for signal in signals}, sorted(path for folder in folders for path in folder.iterdir())
    return tuple(path for path in paths if path.is_file() and (path.stem in stems or path.name.endswith(_SIDECARS)))


def _channels(root: Path, signal: Path) -> pd.DataFrame:
    for path in inherited(root, signal, "channels.tsv")[-1:]:
        return sidecars.read_channels(path)
    raise CastError(f"{signal.name} has no channels.tsv, so scalp and contacts cannot be told apart. Add one.")


def _has(root: Path, signal: Path, role: str) -> bool:
    return bool((_channels(root, signal)["type"].map(_ROLES) == role).any())


@dataclass
class _Side:
    """The scalp or the contacts of one run."""

    path: Path
    signals: Signals
    picks: dict[str, int]  # by the name in channels.tsv
    left_out: list[str]
    facts: dict
    events: pd.DataFrame


def _open_side(root: Path, paths: list[Path], role: str) -> _Side:
    holders = [path for path in paths if _has(root, path, role)]
    holders = [p for p in holders if p.parent.name == ("eeg" if role == "scalp" else "ieeg")] or holders
    if len(holders) > 1:
        raise CastError(
            f"{listing(p.name for p in holders)} all hold one run's {role} channels. Give each its own run."
        )
    path, picks = holders[0], {}
    signals, table = Signals(path), _channels(root, path)
    labels = [label.upper() for label in signals.labels]
    typed = set(table.index[table["type"].isin(list(_ROLES))].str.upper())
    left_out = [label for label in signals.labels if label.upper() not in typed]
    for name, bad in table.bad[table["type"].map(_ROLES) == role].items():
        if bad:
            left_out.append(name)
        elif labels.count(name.upper()) != 1:
            raise CastError(
                f"channels.tsv lists {name}, and {path.name} has {labels.count(name.upper())} channels of that name. "
                "Make the names agree, or mark it bad."
            )
        else:
            picks[name] = labels.index(name.upper())
    if not picks:
        raise CastError(f"Every {role} channel of {path.name} is marked bad. Mend channels.tsv, or remove the run.")
    facts: dict = {}
    for sidecar in inherited(root, path, path.stem.rpartition("_")[2] + ".json"):
        facts |= sidecars.read_json(sidecar)
    tables = [sidecars.read_events(table) for table in inherited(root, path, "events.tsv")[-1:]]
    marked = pd.DataFrame(signals.bad_spans, columns=["start", "stop"]).assign(bad=True, spike=False)
    if _is_epoched(facts):  # the joins between trials are no artefacts
        marked = marked[marked.stop > marked.start]
    events = pd.concat([*tables, marked])
    signals.bad_spans = events[events.bad][["start", "stop"]].to_numpy(float)
    return _Side(path, signals, dict(sorted(picks.items(), key=lambda item: item[1])), left_out, facts, events)


def _is_epoched(facts: dict) -> bool:
    return str(facts.get("RecordingType")).lower() == "epoched"


def _trial_seconds(side: _Side) -> float:
    seconds = side.facts.get("EpochLength")
    if not isinstance(seconds, int | float) or seconds * SFREQ < WINDOW:
        raise CastError(f"{side.path.name} is epoched, so its JSON sidecar needs an EpochLength of 2 s or more.")
    # MNE's epochs include both of their ends, so they are one sample longer than they are said to be.
    for candidate in (seconds, seconds + 1 / side.signals.raw.info["sfreq"]):
        if abs((count := side.signals.duration / candidate) - round(count)) < 1e-6:
            return candidate
    if side.signals.duration % seconds >= 1:  # less is the padding of the last EDF record
        raise CastError(f"{side.path.name} is not a whole number of {seconds:g}-s trials long. Check its EpochLength.")
    return seconds


def read_run(root: Path, paths: list[Path]) -> Session:
    sides = scalp, ieeg = [_open_side(root, paths, role) for role in ("scalp", "contact")]
    stated = {side.facts.get("PowerLineFrequency") for side in sides}
    mains = sorted(line for line in stated if isinstance(line, int | float)) or BOTH_MAINS
    if _is_epoched(scalp.facts) != _is_epoched(ieeg.facts):
        raise CastError(f"Only one of {listing(p.name for p in paths)} is epoched. Make their RecordingType agree.")
    if _is_epoched(ieeg.facts):
        starts, lengths = [0.0, 0.0], [_trial_seconds(side) for side in sides]
        n_times = int(min(lengths) * SFREQ + 1e-6)
        arrays = [
            side.signals.trials(list(side.picks.values()), seconds, mains)[..., :n_times]
            for side, seconds in zip(sides, lengths, strict=True)
        ]
        if len(arrays[0]) != len(arrays[1]) or abs(lengths[0] - lengths[1]) > 0.02:
            raise CastError(f"{listing(p.name for p in paths)} hold different trials. Each needs the same ones.")
    else:
        n_times, lengths = TRIAL, [TRIAL / SFREQ] * 2
        starts, arrays = _cut_continuous(scalp, ieeg, mains)

    n_trials, keep = len(arrays[0]), np.ones(len(arrays[0]), bool)
    for i, side in enumerate(sides):
        broken = np.isnan(arrays[i][..., 0])
        usable = broken.sum(0) <= n_trials / 2
        side.left_out += [name for name, ok in zip(side.picks, usable, strict=True) if not ok]
        side.picks = {name: pick for (name, pick), ok in zip(side.picks.items(), usable, strict=True) if ok}
        arrays[i] = arrays[i][:, usable]
        keep &= ~broken[:, usable].any(1) & ~touched(side.signals.bad_spans - starts[i], n_trials, lengths[i])
    names = [scalp_name(name) for name in scalp.picks]
    if twice := [label for label, name in zip(scalp.picks, names, strict=True) if names.count(name) > 1]:
        raise CastError(f"{listing(twice)} name the same electrode in {scalp.path.name}. Mark all but one bad.")
    trial, within = np.divmod(ieeg.events.start[ieeg.events.spike].to_numpy(float) - starts[1], lengths[1])
    spikes = np.column_stack([trial, np.minimum(within * SFREQ + 0.5, n_times - 1)]).astype(int)
    contacts = read_contacts(root, ieeg.path, list(ieeg.picks))
    left_out = sorted({*scalp.left_out, *ieeg.left_out})
    return Session(
        arrays[0][keep], arrays[1][keep], names, contacts, int((~keep).sum()), left_out, kept_spikes(spikes, keep)
    )


def _cut_continuous(scalp: _Side, ieeg: _Side, mains: list[float] | tuple[float, ...]) -> tuple[list, list]:
    """Where the shared stretch starts in each file, and its trials, with NaN where a channel had any."""
    first, second = scalp.signals.start, ieeg.signals.start
    if (first is None or second is None) and abs(scalp.signals.duration - ieeg.signals.duration) > 1:
        raise CastError(
            f"{scalp.path.name} and {ieeg.path.name} differ in length and lack start times. Crop them alike."
        )
    late = 0 if first is None or second is None else second - first
    starts = [max(0, late), max(0, -late)]
    n_trials = int(min(scalp.signals.duration - starts[0], ieeg.signals.duration - starts[1]) * SFREQ + 1e-3) // TRIAL
    if n_trials < 1:
        raise CastError(f"{scalp.path.name} and {ieeg.path.name} share under 8 s. Check their start times.")
    arrays = []
    for side, start in zip((scalp, ieeg), starts, strict=True):
        picks = list(side.picks.values())
        arrays.append(cut(side.signals.filtered(picks, start, n_trials * TRIAL, mains), TRIAL))
        faults = side.signals.faults(picks, start, n_trials * TRIAL // SFREQ, stuck=False)
        arrays[-1][cut(faults, TRIAL // SFREQ).any(-1)] = np.nan
    return starts, arrays


def read_contacts(root: Path, signal: Path, names: list[str]) -> pd.DataFrame:
    for path in inherited(root, signal, "electrodes.tsv")[-1:]:
        systems = inherited(root, signal, "coordsystem.json")
        own = path.with_name(path.name.replace("electrodes.tsv", "coordsystem.json"))
        known = sidecars.read_electrodes(path, sidecars.read_json(own if own in systems else next(iter(systems), None)))
        spelling = {name.upper(): name for name in names}
        if len(known) and not any(name.upper() in spelling or "-" in names[0] for name in known.index):
            raise CastError(f"{path.name} names none of the contacts ({listing(names, 3)}). Make the names agree.")
        return contact_table(names, known.set_axis([spelling.get(name.upper(), name) for name in known.index]))
    return contact_table(names)
