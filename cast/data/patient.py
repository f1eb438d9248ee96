"""What every reader gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from cast.data.anatomy import contact_table
from cast.units import SFREQ

PAPERS = ["ds004752", "gin"]  # the cohorts of the paper, which share nine people


def _no_trials() -> np.ndarray:
    return np.zeros((0, 0, 0), np.float32)


@dataclass
class Session:
    """One preprocessed recording, in volts at 200 Hz, without its spoilt trials."""

    scalp: np.ndarray  # (n_trials, n_scalp, n_times)
    ieeg: np.ndarray  # (n_trials, n_contacts, n_times)
    scalp_names: list[str]
    contacts: pd.DataFrame  # indexed by name: x, y, z in MNI millimetres, and region
    pairs: list[tuple[str, str]] = field(default_factory=list)  # neighbouring contacts
    bipolar: list[str] = field(default_factory=list)  # "contacts" that were recorded as pairs
    pair_question: str = ""  # the error for whoever needs pairs, if they are in doubt
    dropped: dict[str, int] = field(default_factory=dict)  # how many trials, by the reason
    left_out: list[str] = field(default_factory=list)  # channels
    notes: list[str] = field(default_factory=list)  # sentences on what was corrected or skipped
    spikes: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), int))  # (n, 2): trial and sample
    fingerprints: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), np.uint64))  # see `repeats`
    pair_regions: dict[str, str] = field(default_factory=dict)  # by "first-second", if pairs have labels of their own
    unconnected: list[str] = field(default_factory=list)  # scalp inputs that were found to have no electrode
    # The trials that a seizure touches. They are not among those above.
    seizure_scalp: np.ndarray = field(default_factory=_no_trials)
    seizure_ieeg: np.ndarray = field(default_factory=_no_trials)
    in_seizure: np.ndarray = field(default_factory=lambda: np.zeros((0, 0), bool))  # (n_trials, n_times)

    @classmethod
    def empty(cls, why: str) -> Self:
        """A recording that gave nothing. It is kept for the sake of its note."""
        return cls(_no_trials(), _no_trials(), [], contact_table([]), notes=[why])

    @property
    def n_dropped(self) -> int:
        return sum(self.dropped.values())

    @property
    def seizure_seconds(self) -> float:
        return float(self.in_seizure.sum() / SFREQ)


@dataclass(frozen=True)
class Source:
    """How to get one session, and the files whose change makes a cached copy stale."""

    read: Callable[[], Session]
    files: tuple[Path, ...]


class Patient(Session):
    """A person's sessions end to end, in the order they were recorded."""


def kept_spikes(spikes: np.ndarray, keep: np.ndarray) -> np.ndarray:
    """Renumber the (n, 2) marks of trial and sample after only the trials in the boolean `keep` remain."""
    trials, samples = spikes.T
    kept_trials = np.flatnonzero(keep)
    is_kept = np.isin(trials, kept_trials)
    renumbered = np.searchsorted(kept_trials, trials[is_kept])
    return np.column_stack([renumbered, samples[is_kept]])
