"""Fit any model to one patient, and learn from the calibration data alone how far to trust each contact."""

from dataclasses import dataclass

import numpy as np

from cast.folds import contiguous_folds
from cast.models.base import Model
from cast.study import metrics
from cast.study.montage import spread
from cast.study.protocols import THRESHOLD, Protocol

COVERAGE = 0.9


def zscore(x: np.ndarray) -> np.ndarray:
    return (x - x.mean(-1, keepdims=True)) / (x.std(-1, keepdims=True) + 1e-12)


@dataclass
class Scaling:
    """From volts to what a model sees. Without scales, every window is z-scored on its own."""

    average: bool
    scalp_scale: np.ndarray | None = None  # (n_scalp, 1)
    target_scale: np.ndarray | None = None  # (n_targets, 1)

    @classmethod
    def learn(cls, scalp: np.ndarray, targets: np.ndarray, protocol: Protocol) -> "Scaling":
        average = protocol.reference == "average"
        if protocol.scaling == "window":
            return cls(average)
        return cls(average, spread(cls(average)._referenced(scalp))[:, None] + 1e-12, spread(targets)[:, None])

    def _referenced(self, scalp: np.ndarray) -> np.ndarray:
        return scalp - scalp.mean(1, keepdims=True) if self.average else scalp

    def inputs(self, scalp: np.ndarray) -> np.ndarray:
        scalp = self._referenced(scalp)
        return zscore(scalp) if self.scalp_scale is None else scalp / self.scalp_scale

    def targets(self, targets: np.ndarray) -> np.ndarray:
        return zscore(targets) if self.target_scale is None else targets / self.target_scale

    def volts(self, scaled: np.ndarray) -> np.ndarray:
        """Undo `targets`. Z-scored windows have no way back, and stay as they are."""
        return scaled if self.target_scale is None else scaled * self.target_scale


@dataclass
class Calibration:
    model: Model
    scaling: Scaling
    reliability: dict[str, np.ndarray]  # per target: expected_r, r_selection, r_chance, selected, half_width
    example: np.ndarray | None = None  # (2, n_targets, n_times): one trial, predicted while held out and recorded

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        return self.scaling.volts(self.model.predict(self.scaling.inputs(scalp)))


def calibrate(model: Model, scalp: np.ndarray, targets: np.ndarray, protocol: Protocol) -> Calibration:
    """Warm up on parts of the trials to score the rest, then fit on all trials and all targets."""
    scaling = Scaling.learn(scalp, targets, protocol)
    x, y = scaling.inputs(scalp), scaling.targets(targets)
    held_out = np.empty_like(y)
    warm_up = getattr(model, "warm_up", model.fit)
    for fold in getattr(model, "warm_up_folds", contiguous_folds)(len(x)):
        seen = np.delete(np.arange(len(x)), fold)
        held_out[fold] = warm_up(x[seen], y[seen]).predict(x[fold])
    expected, chance = metrics.pearson(held_out, y), metrics.chance(held_out, y)
    score = metrics.pearson(model.predict(x[seen]), y[seen]) if protocol.selection == "warm-up" else expected
    selected = (score >= THRESHOLD) & ((score > chance) | (protocol.selection != "null"))
    half_width = scaling.volts(np.quantile(np.abs(y - held_out), COVERAGE, axis=(0, 2))[:, None])[:, 0]
    trust = {"expected_r": expected, "r_selection": score, "r_chance": chance, "selected": selected}
    example = scaling.volts(np.array([held_out[len(y) // 2], y[len(y) // 2]]))
    return Calibration(model.fit(x, y), scaling, trust | {"half_width": half_width}, example)
