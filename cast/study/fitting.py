"""Fit any model to one patient, and learn from the calibration data alone how reliable each contact is."""

import typing
from copy import deepcopy
from dataclasses import dataclass, field

import numpy as np
from tqdm import tqdm

from cast import progress
from cast.errors import CastError
from cast.folds import N_FOLDS, contiguous_folds
from cast.study import metrics
from cast.study.artefacts import Findings, evenly_spread, usual_stretches, without
from cast.study.protocols import THRESHOLD, Protocol
from cast.study.scaling import Scaling, quantile
from cast.study.splits import FEWEST
from cast.units import SFREQ

COVERAGE = 0.9  # of the band around a reconstruction
MOST_JUDGED = 20 * 60 * SFREQ  # samples that reliability is judged on. With more, r would change by under 0.01
QUIET_SECONDS = 2  # before a progress bar shows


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
    findings: list[str] = field(default_factory=list)  # the shared artefacts that were set aside, as sentences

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


@dataclass
class Judged:
    """The calibration trials on which reliability is judged."""

    trials: np.ndarray  # (n_judged,): which they are
    scalp: np.ndarray  # (n_judged, n_scalp, n_times): their usual signal
    is_skipped: np.ndarray  # (n_judged, n_times): the moments that do not count towards r


def calibrate(
    model: Model,
    scalp: np.ndarray,
    targets: np.ndarray,
    protocol: Protocol,
    select: bool = True,
    *,
    in_place: bool = False,
    show_progress: bool = False,
) -> Calibration:
    """Fit on all trials and all targets, given in volts. To `select`, first warm up on parts to score the rest.

    `in_place` saves a copy of `scalp` and `targets`, and leaves them cleaned and scaled, of no further use.
    """
    if not in_place:
        scalp = scalp.copy()
        targets = targets.copy()
    scalp, targets, judged, findings = _set_artefacts_aside(scalp, targets, protocol)
    scaling = Scaling.learn(scalp, targets, protocol)
    scaling.apply_in_place(scalp, targets)
    judged.scalp = scaling.inputs(judged.scalp)
    calibration = Calibration(model, scaling, targets.shape[1], {}, findings=findings.sentences("calibration data"))

    folds = contiguous_folds(len(scalp), getattr(model, "n_warm_ups", N_FOLDS)) if select else []
    with progress.bar("Fitting", len(folds) + 1 if show_progress else 0, delay=QUIET_SECONDS) as bar:
        if select:
            held_out = _predict_held_out(model, scalp, targets, folds, judged, bar)
            recorded = targets[judged.trials]
            calibration.reliability = _select(model, scalp, targets, held_out, judged, protocol)
            errors = np.concatenate(np.abs(recorded - held_out), axis=1)  # (n_targets, n_samples)
            half_width = quantile(errors, COVERAGE)
            calibration.reliability["half_width"] = scaling.volts(half_width[:, None])[:, 0].astype(float)
            middle = len(recorded) // 2
            calibration.example = scaling.volts(np.array([held_out[middle], recorded[middle]]))
        model.fit(scalp, targets)
        bar.update()
    return calibration


def judges_usual_signal(protocol: Protocol) -> bool:
    """The other ways to select are those of their authors, who score the signal as it was recorded."""
    return protocol.selection == "null"


def _set_artefacts_aside(
    scalp: np.ndarray, targets: np.ndarray, protocol: Protocol
) -> tuple[np.ndarray, np.ndarray, Judged, Findings]:
    """The scalp and targets to fit, written over those given; the trials to judge; and what was found.

    The scalp keeps its hum and heartbeat. A later one will have them too, so the model must learn to cancel them.
    """
    n_trials, _, n_times = scalp.shape
    is_skipped = np.zeros((n_trials, n_times), bool)
    findings = Findings()
    if not judges_usual_signal(protocol):
        return scalp, targets, Judged(np.arange(n_trials), scalp.copy(), is_skipped), findings

    usual_scalp = np.empty_like(scalp)
    n_kept = 0
    for usual in usual_stretches(scalp, targets):
        kept = slice(n_kept, n_kept + len(usual.scalp))  # this never reaches into the next stretch
        scalp[kept] = usual.recorded_scalp
        targets[kept] = usual.targets
        usual_scalp[kept] = usual.scalp
        is_skipped[kept] = usual.is_skipped
        findings += usual.findings
        n_kept = kept.stop
    trials = evenly_spread(n_kept, max(FEWEST, MOST_JUDGED // n_times))
    return scalp[:n_kept], targets[:n_kept], Judged(trials, usual_scalp[trials], is_skipped[trials]), findings


def _warmed_up(model: Model, scalp: np.ndarray, targets: np.ndarray) -> Model:
    """A fitted copy, so that nothing of one fit can reach the next."""
    copy = deepcopy(model)
    fit = getattr(copy, "warm_up", copy.fit)
    fit(scalp, targets)
    return copy


def _predict_held_out(
    model: Model, scalp: np.ndarray, targets: np.ndarray, folds: list[np.ndarray], judged: Judged, bar: tqdm
) -> np.ndarray:
    """The targets of the judged trials, each predicted by a warm-up that did not see that trial."""
    _, n_targets, n_times = targets.shape
    held_out = np.empty((len(judged.trials), n_targets, n_times), targets.dtype)
    for fold in folds:
        in_fold = np.isin(judged.trials, fold)
        if in_fold.any():
            warmed_up = _warmed_up(model, np.delete(scalp, fold, axis=0), np.delete(targets, fold, axis=0))
            held_out[in_fold] = checked_prediction(warmed_up, judged.scalp[in_fold], n_targets)
            del warmed_up  # a model may hold on to its copy of the data
        bar.update()
    return held_out


def _select(
    model: Model, scalp: np.ndarray, targets: np.ndarray, held_out: np.ndarray, judged: Judged, protocol: Protocol
) -> dict[str, np.ndarray]:
    predicted = without(held_out, judged.is_skipped)
    recorded = without(targets[judged.trials], judged.is_skipped)
    expected = metrics.pearson(predicted, recorded)
    chance = metrics.chance(predicted, recorded)
    if protocol.selection == "warm-up":  # the paper's way: scored on the very data that it trained on
        warmed_up = _warmed_up(model, scalp.copy(), targets.copy())  # a model may change what it is given
        score = metrics.pearson(checked_prediction(warmed_up, scalp.copy(), targets.shape[1]), targets)
    else:
        score = expected
    selected = score >= THRESHOLD
    if protocol.selection == "null":
        selected &= score > chance
    return {"expected_r": expected, "r_selection": score, "r_chance": chance, "selected": selected}
