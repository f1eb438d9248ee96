"""The follow-up study's first baseline: a ridge regression on nine lags of every scalp channel."""

from typing import Self

import numpy as np

from cast.baselines import linear


class Ridge:
    """Ridge regression on lags of 0, ±25, ±50, ±100 and ±200 ms. Signals are (n_trials, n_channels, n_times)."""

    state: dict[str, np.ndarray]  # all that `predict` needs, and so all that is saved

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> Self:
        filters = linear.lag_filters(reach=max(linear.LAGS))
        folds = linear.moments_by_fold(scalp, ieeg, filters)
        weights, _ = linear.cross_validated_ridge(folds)
        self.state = {"kernel": linear.to_kernel(weights, filters)}
        return self

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        return linear.apply_kernel(scalp, self.state["kernel"])
