"""Fit any model to one patient, and learn from the calibration data alone how reliable each contact is."""

import typing
from copy import deepcopy
from dataclasses import dataclass

import numpy as np

from cast.errors import CastError
from cast.folds import N_FOLDS, contiguous_folds
from cast.study import metrics
from cast.study.protocols import THRESHOLD, Protocol
from cast.study.scaling import Scaling, quantile

COVERAGE = 0.9  # of the band around a reconstruction


class Model(typing.Protocol):
    """Maps scaled scalp trials (n_trials, n_scalp, n_times) to scaled targets (n_trials, n_contacts, n_times).

    A model whose fit is slow may also have `warm_up`, a shorter fit for selection, and `n_warm_ups`, fewer folds.
    One that learns from other patients has `pretrain`, and one that needs their names has `set_channels`.
    """

    def fit(self, scalp: np.ndarray, ieeg: np.ndarray) -> object: ...

    def predict(self, scalp: np.ndarray) -> np.ndarray: ...


@dataclass
class Calibration:
    model: Model
    scaling: Scaling
    n_targets: int
    reliability: dict[str, np.ndarray]  # per target: expected_r, r_selection, r_chance, selected, half_width
    example: np.ndarray | None = None  # (2, n_targets, n_times): one trial, predicted while held out and recorded

    def predict(self, scalp: np.ndarray) -> np.ndarray:
        """From the scalp in volts to the targets in volts."""
        scaled = checked_prediction(self.model, self.scaling.inputs(scalp), self.n_targets)
        return self.scaling.volts(scaled)


def checked_prediction(model: Model, scalp: np.ndarray, n_targets: int) -> np.ndarray:
    """A wrong shape could be broadcast, and a NaN skipped in a mean, without anyone noticing."""
    n_trials, _, n_times = scalp.shape
    expected = (n_trials, n_targets, n_times)
    returned = model.predict(scalp)
    name = f"{type(model).__name__}.predict"
    try:
        prediction = np.asarray(returned)
    except (TypeError, ValueError, RuntimeError) as error:
        raise CastError(f"{name} must give a NumPy array. Of a tensor, return .detach().cpu().numpy().") from error
    if prediction.shape != expected:
        raise CastError(f"{name} gave the shape {prediction.shape}. It must be (trials, targets, samples): {expected}.")
    if prediction.dtype.kind not in "fiu":
        raise CastError(f"{name} gave values of type {prediction.dtype}. They must be real numbers.")
    prediction = prediction.astype(np.float32, copy=False)
    if not np.isfinite(prediction).all():
        raise CastError(f"{name} gave NaN or infinite values. Look for a division by zero, or a rate that is too high.")
    return prediction


def calibrate(
    model: Model, scalp: np.ndarray, targets: np.ndarray, protocol: Protocol, select: bool = True
) -> Calibration:
    """Fit on all trials and all targets, given in volts. To `select`, first warm up on parts to score the rest."""
    scaling = Scaling.learn(scalp, targets, protocol)
    scalp = scaling.inputs(scalp)
    targets = scaling.targets(targets)
    calibration = Calibration(model, scaling, targets.shape[1], reliability={})
    if select:
        held_out = _predict_held_out(model, scalp, targets)
        calibration.reliability = _select(model, scalp, targets, held_out, protocol)
        errors = np.concatenate(np.abs(targets - held_out), axis=1)  # (n_targets, n_samples)
        half_width = quantile(errors, COVERAGE)
        calibration.reliability["half_width"] = scaling.volts(half_width[:, None])[:, 0].astype(float)
        middle = len(targets) // 2
        calibration.example = scaling.volts(np.array([held_out[middle], targets[middle]]))
    model.fit(scalp, targets)
    return calibration


def _warmed_up(model: Model, scalp: np.ndarray, targets: np.ndarray) -> Model:
    """A fitted copy, so that nothing of one fit can reach the next."""
    copy = deepcopy(model)
    fit = getattr(copy, "warm_up", copy.fit)
    fit(scalp, targets)
    return copy


def _predict_held_out(model: Model, scalp: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Every trial's targets, each predicted by a warm-up that did not see that trial."""
    held_out = np.empty_like(targets)
    for fold in contiguous_folds(len(scalp), getattr(model, "n_warm_ups", N_FOLDS)):
        others = np.delete(np.arange(len(scalp)), fold)
        warmed_up = _warmed_up(model, scalp[others], targets[others])
        held_out[fold] = checked_prediction(warmed_up, scalp[fold], targets.shape[1])
    return held_out


def _select(
    model: Model, scalp: np.ndarray, targets: np.ndarray, held_out: np.ndarray, protocol: Protocol
) -> dict[str, np.ndarray]:
    expected = metrics.pearson(held_out, targets)
    chance = metrics.chance(held_out, targets)
    if protocol.selection == "warm-up":  # the paper's way: scored on the very data that it trained on
        warmed_up = _warmed_up(model, scalp.copy(), targets.copy())  # a model may change what it is given
        score = metrics.pearson(checked_prediction(warmed_up, scalp.copy(), targets.shape[1]), targets)
    else:
        score = expected
    selected = score >= THRESHOLD
    if protocol.selection == "null":
        selected &= score > chance
    return {"expected_r": expected, "r_selection": score, "r_chance": chance, "selected": selected}
