"""What `cast.loso` costs beyond the fits and predictions that it makes, once the data are cached."""

import time

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge as ScikitRidge

import cast
from cast.baselines.bank import Bank
from cast.baselines.ridge import Ridge
from cast.baselines.wiener import Wiener
from tests.benchmarks.measure import seconds

REPEATS = 5


class Lagged:
    """A scikit-learn ridge on some lags of every channel."""

    def __init__(self, lags):
        self.lags = lags

    def features(self, scalp):
        return np.hstack([np.hstack(np.roll(scalp, lag, axis=2)).T for lag in self.lags])

    def fit(self, scalp, ieeg):
        self.ridge = ScikitRidge(alpha=100).fit(self.features(scalp), np.hstack(ieeg).T)

    def predict(self, scalp):
        rows = self.ridge.predict(self.features(scalp))
        return rows.reshape(len(scalp), scalp.shape[2], -1).swapaxes(1, 2)


class Timed:
    """Adds up the time spent inside a model, over all of its copies."""

    spent = 0.0

    def __init__(self, model):
        self.model = model

    def _call(self, method, *arrays):
        began = time.perf_counter()
        returned = method(*arrays)
        Timed.spent += time.perf_counter() - began
        return returned

    def fit(self, scalp, ieeg):
        self._call(self.model.fit, scalp, ieeg)

    def predict(self, scalp):
        return self._call(self.model.predict, scalp)


def overhead():
    models = {
        "scikit-learn ridge, 21 lags": Lagged(range(-20, 21, 2)),
        "scikit-learn ridge, no lag": Lagged([0]),
        "ridge": Ridge(),
        "bank": Bank(),
        "wiener": Wiener(),
    }
    cast.loso("eegmmidb", Lagged([0]))
    rows = []
    for name, model in models.items():
        timings = []
        for _ in range(REPEATS):
            Timed.spent = 0
            whole = seconds(lambda model=model: cast.loso("eegmmidb", Timed(model)))
            timings.append((whole, Timed.spent))
        whole, bare = np.median(timings, axis=0)
        rows.append(
            {"model": name, "bare": f"{bare:.2f} s", "cast.loso": f"{whole:.2f} s", "ratio": f"{whole / bare:.2f}×"}
        )
    return {"overhead": pd.DataFrame(rows)}
