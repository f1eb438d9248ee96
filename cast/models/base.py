"""What every model offers."""

from abc import ABC, abstractmethod
from typing import Self

import numpy as np

from cast.folds import contiguous_folds


class Model(ABC):
    """Maps scaled scalp trials (n_trials, n_scalp, n_times) to scaled targets (n_trials, n_contacts, n_times)."""

    def __init__(self) -> None:
        self.state: dict[str, np.ndarray] = {}  # all that `predict` needs, and so all that is saved
        self.notes: dict[str, np.ndarray] = {}  # what the last fit has to show, for figures

    @abstractmethod
    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self: ...

    @abstractmethod
    def predict(self, scalp: np.ndarray) -> np.ndarray: ...

    def warm_up(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        """A fit that knows nothing of earlier ones, to be judged on other trials. It may be a shorter one."""
        return self.fit(scalp, ieeg)

    def warm_up_folds(self, n_trials: int) -> list[np.ndarray]:
        return contiguous_folds(n_trials)

    def pretrain(self, scalp: np.ndarray, ieeg: np.ndarray) -> dict[str, np.ndarray]:
        """What this patient teaches that carries over to the next. For a linear model, nothing."""
        return {}
