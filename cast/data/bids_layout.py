"""Which sidecars belong to a recording in a BIDS folder."""

import re
from pathlib import Path

_ENTITY = re.compile(r"(?:^|_)([a-z]+)-([^_.]+)")  # such as ses-01
_SIGNAL_NAME = re.compile(r"sub-.*_i?eeg\.\w+")


def entities(path: Path) -> dict[str, str]:
    """sub, ses, task and so on, from a file's name. Not `space`, which no signal file has to match."""
    return {key: value for key, value in _ENTITY.findall(path.name) if key != "space"}


def space_of(path: Path) -> str:
    return dict(_ENTITY.findall(path.name)).get("space", "")


def root_of(signal: Path) -> Path | None:
    """The top folder of the dataset that a file lies in, or its own folder. None if it is not named as in BIDS."""
    if not _SIGNAL_NAME.fullmatch(signal.name):
        return None
    subject_folder = f"sub-{entities(signal).get('sub')}"
    for folder in signal.parents[:3]:  # the datatype's, the session's and the subject's
        if folder.name == subject_folder:
            return folder.parent
    return signal.parent


def folders_down_to(root: Path, signal: Path) -> list[Path]:
    """From `root` to the folder that holds `signal`."""
    return [folder for folder in reversed(signal.parents) if folder.is_relative_to(root)]


def inherited(root: Path, signal: Path, ending: str) -> list[Path]:
    """The sidecars that apply to a recording by BIDS's inheritance principle, the nearest last."""
    signal_entities = entities(signal)
    found = []
    for folder in folders_down_to(root, signal):
        # Within a folder the more specific name wins.
        for path in sorted(folder.glob(f"*{ending}"), key=lambda path: (len(entities(path)), path.name)):
            is_hidden = path.name.startswith(".")
            has_ending = path.name.split("_")[-1] == ending  # "*eeg.json" also finds "ieeg.json"
            if has_ending and not is_hidden and entities(path).items() <= signal_entities.items():
                found.append(path)
    return found


def nearest(root: Path, signal: Path, ending: str) -> Path | None:
    """The one table that applies to a recording. Unlike JSON sidecars, tables are not merged."""
    found = inherited(root, signal, ending)
    return found[-1] if found else None
