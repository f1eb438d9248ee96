"""Apply a model of short windows to longer signals."""

from collections.abc import Callable

import numpy as np


def in_windows(predict: Callable[[np.ndarray], np.ndarray], scalp: np.ndarray, size: int, hop: int) -> np.ndarray:
    """From scalp (n_trials, n_scalp, n_times) to (n_trials, n_contacts, n_times), by a `predict` of `size` samples.

    Windows start every `hop` samples, and the last ends with the trial. Where they overlap, they are cross-faded.
    """
    n_trials, _, n_times = scalp.shape
    if n_times < size:
        padded = np.pad(scalp, [(0, 0), (0, 0), (0, size - n_times)])
        return predict(padded)[..., :n_times]

    starts = [*range(0, n_times - size, hop), n_times - size]
    windows = np.concatenate([scalp[..., start : start + size] for start in starts])
    predicted = predict(windows)

    fade = _fade(size, overlap=size - hop)
    total = np.zeros((n_trials, predicted.shape[1], n_times), np.float32)
    total_weight = np.zeros(n_times, np.float32)
    for start, window in zip(starts, np.split(predicted, len(starts)), strict=True):
        total[..., start : start + size] += window * fade
        total_weight[start : start + size] += fade
    return total / total_weight


def _fade(size: int, overlap: int) -> np.ndarray:
    """(size,): weights that rise from 0 to 1 over the first `overlap` samples, and fall again over the last."""
    if overlap == 0:
        return np.ones(size, np.float32)
    position = np.arange(size)
    from_edge = np.minimum(position, position[::-1]) + 0.5
    risen = np.minimum(1, from_edge / overlap)
    return (np.sin(np.pi / 2 * risen) ** 2).astype(np.float32)
