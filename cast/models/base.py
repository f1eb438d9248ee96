"""What every model offers."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Self

import numpy as np


def contiguous_folds(n_trials: int, n_folds: int = 5) -> list[np.ndarray]:
    return np.array_split(np.arange(n_trials), min(n_folds, n_trials))


def in_windows(predict: Callable[[np.ndarray], np.ndarray], x: np.ndarray, size: int, hop: int) -> np.ndarray:
    """Apply `predict` to overlapping windows of x (n, n_scalp, n_times), and cross-fade what it returns."""
    n_times = x.shape[-1]
    if n_times < size:
        return predict(np.pad(x, [(0, 0), (0, 0), (0, size - n_times)]))[..., :n_times]
    starts = [*range(0, n_times - size, hop), n_times - size]
    windows = predict(np.concatenate([x[..., at : at + size] for at in starts]))
    from_edge = np.minimum(np.arange(size), np.arange(size)[::-1]) + 0.5
    fade = (np.sin(np.pi / 2 * np.minimum(1, from_edge / (size - hop))) ** 2).astype(np.float32)
    out, total = np.zeros((len(x), windows.shape[1], n_times), np.float32), np.zeros(n_times, np.float32)
    for at, window in zip(starts, np.split(windows, len(starts)), strict=True):
        out[..., at : at + size] += window * fade
        total[at : at + size] += fade
    return out / total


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
