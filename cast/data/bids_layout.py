"""Which sidecars belong to a recording in a BIDS folder, and which channels they give it."""

from pathlib import Path

import pandas as pd
from mne_bids import get_entities_from_fname

from cast.data import sidecars
from cast.errors import CastError

_ROLE_BY_TYPE = {"EEG": "scalp", "SEEG": "contact", "ECOG": "contact", "DBS": "contact"}


def entities(path: Path) -> dict[str, str]:
    """Subject, session, task and so on, from a file's name. Not `space`, which no signal file has to match."""
    found = get_entities_from_fname(path.name, on_error="ignore", verbose="error")
    return {key: value for key, value in found.items() if value and key != "space"}


def folders_down_to(root: Path, signal: Path) -> list[Path]:
    """From `root` to the folder that holds `signal`."""
    return [folder for folder in reversed(signal.parents) if folder.is_relative_to(root)]


def inherited(root: Path, signal: Path, ending: str) -> list[Path]:
    """The sidecars that apply to a recording by BIDS's inheritance principle, the nearest last."""
    signal_entities = entities(signal)
    found = []
    for folder in folders_down_to(root, signal):
        for path in sorted(folder.glob(f"*{ending}"), key=_precedence):
            is_hidden = path.name.startswith(".")
            has_ending = path.name.split("_")[-1] == ending  # "*eeg.json" also finds "ieeg.json"
            if has_ending and not is_hidden and entities(path).items() <= signal_entities.items():
                found.append(path)
    return found


def _precedence(sidecar: Path) -> tuple[int, bool]:
    """Within a folder the more specific name wins, and then positions in MNI space."""
    return len(entities(sidecar)), "MNI" in sidecar.name


def nearest(root: Path, signal: Path, ending: str) -> Path | None:
    """The one table that applies to a recording. Unlike JSON sidecars, tables are not merged."""
    found = inherited(root, signal, ending)
    return found[-1] if found else None


def channel_table(root: Path, signal: Path) -> pd.DataFrame:
    """A recording's channels.tsv with `role`: "scalp", "contact", or NaN for any other type."""
    path = nearest(root, signal, "channels.tsv")
    if path is None:
        raise CastError(f"{signal.name} has no channels.tsv, so scalp and contacts cannot be told apart. Add one.")
    table = sidecars.read_channels(path)
    table["role"] = table["type"].map(_ROLE_BY_TYPE)
    return table


def roles_in(root: Path, signal: Path) -> set[str]:
    return set(channel_table(root, signal)["role"].dropna())
