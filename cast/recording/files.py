"""Open the files of a calibration, and tell which of them belong together."""

from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from cast.data.described import Described
from cast.data.labels import read_labels
from cast.data.opening import Recording
from cast.data.signals import Signals
from cast.errors import CastError

Recordings: TypeAlias = Recording | Sequence[Recording]


def open_recordings(scalp: Recordings, ieeg: Recordings | None) -> list[tuple[Described, Described]]:
    """For each recording, its scalp file and its iEEG file. Where one file holds both, they are the same object."""
    scalp_sources = _as_list(scalp)
    ieeg_sources = scalp_sources if ieeg is None else _as_list(ieeg)
    if not scalp_sources or len(ieeg_sources) != len(scalp_sources):
        raise CastError(
            f"There are {len(scalp_sources)} scalp recordings and {len(ieeg_sources)} of iEEG. Give as many of each."
        )
    recordings = []
    for scalp_source, ieeg_source in zip(scalp_sources, ieeg_sources, strict=True):
        first = Described.open(scalp_source)
        recordings.append((first, first if _is_same(scalp_source, ieeg_source) else Described.open(ieeg_source)))
    return recordings


def _as_list(sources: Recordings) -> list[Recording]:
    return list(sources) if isinstance(sources, list | tuple) else [sources]  # type: ignore[list-item]


def _is_same(first: Recording, second: Recording) -> bool:
    if isinstance(first, Path | str) and isinstance(second, Path | str):
        return Path(first).resolve() == Path(second).resolve()
    return first is second


def sort_arguments(paths: list[Path]) -> tuple[list[Path], list[Path] | None]:
    """The command's files as scalp and iEEG: each holds both sides, or they come in twos with the scalp first."""
    if len(paths) == 1 or _have_one_montage(Signals(paths[0]), Signals(paths[1])):
        return paths, None
    if len(paths) % 2:
        raise CastError(
            f"{paths[0].name} and {paths[1].name} have different channels. Give files that each hold both sides, "
            "or give each scalp file followed by its iEEG file."
        )
    return paths[::2], paths[1::2]


def _have_one_montage(first: Signals, second: Signals) -> bool:
    """Whether two files share most of their electrodes, and most of their other channels too."""
    labels = [read_labels(file.labels) for file in (first, second)]
    electrodes = [{label.electrode for label in own if label.electrode} for own in labels]
    others = [{label.name.upper() for label in own if not label.electrode} for own in labels]
    return all(len(one & other) >= len(one | other) / 2 for one, other in (electrodes, others)) and all(others)
