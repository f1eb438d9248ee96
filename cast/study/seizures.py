"""Score a calibrated model on a patient's seizures, which it has never seen."""

import numpy as np

from cast.data.patient import Patient
from cast.storage import Arrays
from cast.study import metrics, splits
from cast.study.artefacts import without
from cast.study.fitting import Calibration
from cast.study.montage import Montage, derive
from cast.study.protocols import Protocol
from cast.study.scaling import zscore
from cast.units import SFREQ

TRACE_LENGTH = 12 * SFREQ  # samples that are kept for a figure


def score_seizures(
    patient: Patient, montage: Montage, fitted: Calibration, protocol: Protocol, usual_sd: np.ndarray
) -> tuple[dict[str, np.ndarray | float], Arrays]:
    """Columns with a value per target, and traces. Only the samples from onset to offset count.

    The traces are those of the target that grows most over its `usual_sd`, so they are not picked by their r.
    """
    n_trials, _, n_times = patient.seizure_scalp.shape
    pieces = splits.pieces(n_trials, n_times, protocol)
    is_outside = ~pieces.of(patient.in_seizure[:, None])[:, 0]
    if is_outside.all():
        return {}, {}
    picks = [patient.scalp_names.index(name) for name in montage.scalp_names]
    prediction = fitted.predict(pieces.of(patient.seizure_scalp[:, picks]))
    recorded = pieces.of(derive(patient.seizure_ieeg, list(patient.contacts.index), montage.table))
    truth = zscore(recorded) if protocol.scaling == "window" else recorded
    prediction, recorded, truth = (without(signals, is_outside) for signals in (prediction, recorded, truth))

    growth = metrics.ratio(metrics.sd(recorded), usual_sd)
    scores: dict[str, np.ndarray | float] = {
        "r_seizure": metrics.pearson(prediction, truth),
        "growth_seizure": growth,
        "seizure_seconds": patient.seizure_seconds,
    }
    if protocol.scaling == "window":  # z-scored windows have no amplitude
        return scores, {}
    scores["amplitude_seizure"] = metrics.ratio(metrics.sd(prediction), metrics.sd(truth))
    row = growth.argmax()
    traces = np.array([signals[:, row].ravel()[:TRACE_LENGTH] for signals in (prediction, truth)])
    return scores, {"seizure": traces, "seizure_row": np.array([row])}
