"""What every model offers."""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np


def contiguous_folds(n_trials: int, n_folds: int = 5) -> list[np.ndarray]:
    return np.array_split(np.arange(n_trials), min(n_folds, n_trials))


class Model(ABC):
    """Maps scaled scalp trials (n_trials, n_scalp, n_times) to scaled targets (n_trials, n_contacts, n_times)."""

    state: dict[str, np.ndarray]  # all that `predict` needs, and so all that is saved

    @abstractmethod
    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self: ...

    @abstractmethod
    def predict(self, scalp: np.ndarray) -> np.ndarray: ...

    def fit_and_check(self, scalp: np.ndarray, ieeg: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Fit on all trials. Return the indices of some, and predictions of those by fits that never saw them."""
        folds = contiguous_folds(len(scalp))
        held_out = [self.fit(np.delete(scalp, f, 0), np.delete(ieeg, f, 0)).predict(scalp[f]) for f in folds]
        self.fit(scalp, ieeg)
        return np.concatenate(folds), np.concatenate(held_out)
