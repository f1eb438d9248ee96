"""Cross-validation folds that keep time together."""

import numpy as np

N_FOLDS = 5


def contiguous_folds(n_trials: int, n_folds: int = N_FOLDS) -> list[np.ndarray]:
    """The trial numbers of each fold. Neighbouring trials are alike, so shuffled folds would flatter a model."""
    return np.array_split(np.arange(n_trials), min(n_folds, n_trials))
