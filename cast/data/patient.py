"""What every reader gives."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pandas as pd

PAPERS = ["ds004752", "gin"]  # the cohorts of the paper, which share nine people


@dataclass
class Session:
    """One preprocessed recording, in volts at 200 Hz, without its flagged trials."""

    scalp: np.ndarray  # (n_trials, n_scalp, n_times)
    ieeg: np.ndarray  # (n_trials, n_contacts, n_times)
    scalp_names: list[str]
    contacts: pd.DataFrame  # indexed by name: x, y, z in MNI millimetres, and region
    n_dropped: int = 0  # trials
    left_out: list[str] = field(default_factory=list)  # channels
    spikes: np.ndarray = field(default_factory=lambda: np.zeros((0, 2), int))  # (n, 2): trial and sample


@dataclass(frozen=True)
class Source:
    """How to get one session, and the files whose change makes a cached copy stale."""

    read: Callable[[], Session]
    files: tuple[Path, ...]


@dataclass
class Patient(Session):
    """A person's sessions end to end, in the order they were recorded."""

    pairs: list[tuple[str, str]] = field(default_factory=list)  # neighbouring contacts


def kept_spikes(spikes: np.ndarray, keep: np.ndarray) -> np.ndarray:
    """Renumber the (n, 2) marks of trial and sample after only the trials in the boolean `keep` remain."""
    trials, samples = spikes.T
    kept_trials = np.flatnonzero(keep)
    is_kept = np.isin(trials, kept_trials)
    renumbered = np.searchsorted(kept_trials, trials[is_kept])
    return np.column_stack([renumbered, samples[is_kept]])
