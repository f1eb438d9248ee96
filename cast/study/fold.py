"""The two things done with a patient: a pre-training visit, and a held-out fold."""

import time
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from cast.data.patient import Patient
from cast.errors import CastError
from cast.storage import Arrays, digest
from cast.study import metrics, splits
from cast.study.artefacts import Findings, usual_stretches, without
from cast.study.fitting import Calibration, calibrate, judges_usual_signal
from cast.study.montage import Montage, arrange
from cast.study.protocols import Protocol
from cast.study.scaling import Scaling, zscore
from cast.study.seizures import score_seizures
from cast.study.splits import Pieces

if TYPE_CHECKING:
    from cast.study.runs import Run

SPIKE_SPAN = np.arange(-40, 80)  # samples around a spike


@dataclass
class Fold:
    """What one held-out patient gives."""

    table: pd.DataFrame  # a row per target
    arrays: Arrays  # for figures
    flat: list[str]  # channels left out
    unused: list[str]  # scalp channels for which CAST has no row
    seconds: float  # to select and calibrate
    findings: list[str]  # the shared artefacts in the calibration and test data, as sentences


def divide(patient: Patient, protocol: Protocol) -> tuple[Montage, Pieces, Pieces]:
    """The channels and targets that a protocol takes, and the parts that calibrate and test."""
    n_trials, _, n_times = patient.scalp.shape
    calibration, test = splits.split(n_trials, n_times, protocol)
    return arrange(patient, protocol, np.unique(calibration.trials)), calibration, test


def _model_for(montage: Montage, run: "Run", encoder: Arrays | None, job: str) -> Any:
    model = run.build(montage.rows, montage.n_rows, encoder, job)
    if hasattr(model, "set_channels"):
        model.set_channels(list(montage.scalp_names), list(montage.table.index))
    return model


def visit(patient: Patient, run: "Run", encoder: Arrays, job: str) -> Arrays:
    """Train the encoder further on one patient, with a decoder that is then thrown away."""
    n_trials, _, n_times = patient.scalp.shape
    try:
        splits.split(n_trials, n_times, run.protocol)
        montage = arrange(patient, run.protocol, np.arange(n_trials))
        model = _model_for(montage, run, encoder, job)
    except CastError:  # this patient's own fold reports it; the others must not fail with it
        return encoder
    everything = splits.pieces(n_trials, n_times, run.protocol)
    scalp = everything.of(montage.scalp)
    targets = everything.of(montage.targets)
    scaling = Scaling.learn(scalp, targets, run.protocol)
    return model.pretrain(scaling.inputs(scalp), scaling.targets(targets))


def evaluate(patient: Patient, run: "Run", encoder: Arrays | None = None, job: str = "") -> Fold:
    """Calibrate and test."""
    n_trials, _, n_times = patient.scalp.shape
    montage, calibration, test = divide(patient, run.protocol)
    model = _model_for(montage, run, encoder, job)

    began = time.perf_counter()
    fitted = calibrate(
        model, calibration.of(montage.scalp), calibration.of(montage.targets), run.protocol, run.select, in_place=True
    )
    seconds = time.perf_counter() - began

    prediction = fitted.predict(test.of(montage.scalp))
    recorded = test.of(montage.targets)
    truth = zscore(recorded) if run.protocol.scaling == "window" else recorded

    r, r_null = metrics.pearson_and_null(prediction, truth)
    scores: dict[str, Any] = {"r": r, "r2": metrics.r_squared(prediction, truth), "r_null": r_null}
    findings = fitted.findings
    if run.select and judges_usual_signal(run.protocol):
        scores["r_usual"], in_test = _usual_r(fitted, test.of(montage.scalp), recorded, prediction)
        findings = findings + in_test.sentences("test data")
    if run.select:
        scores |= fitted.reliability
        scores["coverage"] = metrics.coverage(prediction, truth, fitted.reliability["half_width"])
    freqs, spectra = metrics.cross_spectra(prediction, truth)
    scores |= metrics.band_pearson(freqs, spectra)
    late = test.trials > round(splits.LATE * n_trials)
    scores["r_late"] = metrics.pearson(prediction[late], truth[late]) if late.any() else np.nan
    # These say what was tested, so that two tables can be checked for a fair comparison.
    scores["n_calibration"] = len(calibration)
    scores["n_test"] = len(test)
    scores["sd"] = metrics.sd(recorded)
    scores["split"] = f"{run.protocol.split}-{digest(calibration.places, test.places, run.protocol.scaling)[:8]}"
    seizure_arrays: Arrays = {}
    if patient.in_seizure.any():
        seizure_scores, seizure_arrays = score_seizures(patient, montage, fitted, run.protocol, scores["sd"])
        scores |= seizure_scores
        if "amplitude_seizure" in scores:
            scores["amplitude"] = metrics.ratio(metrics.sd(prediction), scores["sd"])  # to compare it with
    table = montage.table.drop(columns=["first", "second"]).join(pd.DataFrame(scores, montage.table.index))

    arrays = {"prediction": prediction[0], "truth": truth[0], "freqs": freqs, "spectra": spectra[:2].astype(np.float32)}
    arrays |= seizure_arrays
    if run.recipe:
        arrays |= model.notes
    if test.size == n_times:
        arrays |= _around_spikes(patient.spikes, test.trials, prediction, truth)
    unused = montage.without_row if run.recipe else []  # the other models take every channel
    return Fold(table.reset_index(), arrays, montage.flat, unused, seconds, findings)


def _usual_r(
    fitted: Calibration, scalp: np.ndarray, recorded: np.ndarray, prediction: np.ndarray
) -> tuple[np.ndarray, Findings]:
    """r on the usual signal of the test data, which is what expected r foretells; and what was set aside for it."""
    stretches = list(usual_stretches(scalp, recorded))
    if any(usual.is_changed for usual in stretches):
        prediction = fitted.predict(np.concatenate([usual.scalp for usual in stretches]))
        recorded = np.concatenate([usual.targets for usual in stretches])
    truth = zscore(recorded) if fitted.scaling.target_scale is None else recorded
    is_skipped = np.concatenate([usual.is_skipped for usual in stretches])
    r = metrics.pearson(without(prediction, is_skipped), without(truth, is_skipped))
    return r, sum((usual.findings for usual in stretches), Findings())


def _around_spikes(spikes: np.ndarray, trials: np.ndarray, prediction: np.ndarray, truth: np.ndarray) -> Arrays:
    """(2, n_targets, n_times): prediction and truth, averaged over the marked spikes in the test trials."""
    trial, sample = spikes.T
    within_trial = (sample + SPIKE_SPAN[0] >= 0) & (sample + SPIKE_SPAN[-1] < truth.shape[-1])
    usable = np.isin(trial, trials) & within_trial
    if not usable.any():
        return {}
    rows = np.searchsorted(trials, trial[usable])[:, None]
    times = sample[usable, None] + SPIKE_SPAN
    means = [signal[rows, :, times].mean(axis=0).T for signal in (prediction, truth)]
    return {"spikes": np.array(means)}
