"""One side of a BIDS run, the scalp or the contacts: its signal file, opened with what the sidecars add."""

from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from cast.data import sidecars
from cast.data.anatomy import contact_table
from cast.data.bids_layout import channel_table, inherited, nearest, roles_in
from cast.data.signals import Signals
from cast.errors import CastError, listing

_USUAL_FOLDER = {"scalp": "eeg", "contact": "ieeg"}


@dataclass
class Side:
    path: Path
    signals: Signals
    names: list[str]  # as channels.tsv writes them, in the order of the signal file
    picks: list[int]  # where each of them is in the signal file
    left_out: list[str]  # marked bad, or neither scalp nor contact
    metadata: dict  # the JSON sidecars, merged
    events: pd.DataFrame  # `start` and `stop` in seconds, `bad` and `spike`

    @property
    def is_epoched(self) -> bool:
        return _is_epoched(self.metadata)


def open_side(root: Path, paths: list[Path], role: str) -> Side:
    """`paths` are the signal files of one run, and `role` is "scalp" or "contact"."""
    path = _file_with_role(root, paths, role)
    signals = Signals(path)
    table = channel_table(root, path)

    own = table[table["role"] == role]
    pick_by_name = {name: _find_channel(signals, name) for name in own.index[~own["bad"]]}
    if not pick_by_name:
        raise CastError(f"Every {role} channel of {path.name} is marked bad. Mend channels.tsv, or remove the run.")
    names = sorted(pick_by_name, key=lambda name: pick_by_name[name])
    picks = [pick_by_name[name] for name in names]

    with_role = {name.upper() for name in table.index[table["role"].notna()]}
    left_out = [label for label in signals.labels if label.upper() not in with_role]
    left_out.extend(own.index[own["bad"]])

    metadata = _read_metadata(root, path)
    events = _read_events(root, path, signals, _is_epoched(metadata))
    signals.bad_spans = events.loc[events["bad"], ["start", "stop"]].to_numpy(float)
    return Side(path, signals, names, picks, left_out, metadata, events)


def _file_with_role(root: Path, paths: list[Path], role: str) -> Path:
    candidates = [path for path in paths if role in roles_in(root, path)]
    # An iEEG file may hold a few scalp channels although the scalp has a file of its own.
    in_usual_folder = [path for path in candidates if path.parent.name == _USUAL_FOLDER[role]]
    if in_usual_folder:
        candidates = in_usual_folder
    if len(candidates) > 1:
        names = listing(path.name for path in candidates)
        raise CastError(f"{names} all hold one run's {role} channels. Give each its own run.")
    return candidates[0]


def _find_channel(signals: Signals, name: str) -> int:
    matches = [pick for pick, label in enumerate(signals.labels) if label.upper() == name.upper()]
    if len(matches) != 1:
        raise CastError(
            f"channels.tsv lists {name}, and {signals.name} has {len(matches)} channels of that name. "
            "Make the names agree, or mark it bad."
        )
    return matches[0]


def _read_metadata(root: Path, signal: Path) -> dict:
    datatype = signal.stem.split("_")[-1]  # eeg or ieeg
    metadata = {}
    for path in inherited(root, signal, f"{datatype}.json"):
        metadata.update(sidecars.read_json(path))
    return metadata


def _is_epoched(metadata: dict) -> bool:
    return str(metadata.get("RecordingType")).lower() == "epoched"


def _read_events(root: Path, signal: Path, signals: Signals, is_epoched: bool) -> pd.DataFrame:
    """The rows of events.tsv, and the bad spans that the signal file itself marks."""
    marked = pd.DataFrame(signals.bad_spans, columns=["start", "stop"]).assign(bad=True, spike=False)
    if is_epoched:
        marked = marked[marked["stop"] > marked["start"]]  # the joins between trials are no artefacts
    path = nearest(root, signal, "events.tsv")
    if path is None:
        return marked
    return pd.concat([sidecars.read_events(path), marked])


def read_contacts(root: Path, signal: Path, names: list[str]) -> pd.DataFrame:
    """The position and region of each of a recording's contacts, as far as electrodes.tsv has them."""
    path = nearest(root, signal, "electrodes.tsv")
    if path is None:
        return contact_table(names)
    known = sidecars.read_electrodes(path, _coordinate_system(root, signal, path))

    name_by_capitals = {name.upper(): name for name in names}
    any_matches = any(name.upper() in name_by_capitals for name in known.index)
    are_bipolar = "-" in names[0]  # then electrodes.tsv rightly lists other names
    if len(known) and not any_matches and not are_bipolar:
        raise CastError(f"{path.name} names none of the contacts ({listing(names, 3)}). Make the names agree.")
    as_in_channels = [name_by_capitals.get(name.upper(), name) for name in known.index]
    return contact_table(names, known.set_axis(as_in_channels))


def _coordinate_system(root: Path, signal: Path, electrodes: Path) -> dict:
    """The coordsystem.json that is named like this electrodes.tsv, or else the first that applies."""
    paths = inherited(root, signal, "coordsystem.json")
    if not paths:
        return {}
    namesake = electrodes.with_name(electrodes.name.replace("electrodes.tsv", "coordsystem.json"))
    return sidecars.read_json(namesake if namesake in paths else paths[0])
