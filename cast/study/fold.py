"""The two things done with a patient: a pre-training visit, and a held-out fold."""

import time
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from cast.baselines.linear import Bank, Ridge
from cast.baselines.wiener import Wiener
from cast.data.channels import ROWS
from cast.data.patient import Patient
from cast.errors import CastError, check_choice
from cast.models.base import Model
from cast.models.recipes import Recipe
from cast.storage import Arrays
from cast.study import metrics, splits
from cast.study.fitting import Scaling, calibrate
from cast.study.montage import arrange
from cast.study.protocols import Protocol

LINEAR: dict[str, type] = {"ridge": Ridge, "bank": Bank, "wiener": Wiener}
MODELS = ["cast", *LINEAR]
SPIKE_SPAN = np.arange(-40, 80)  # samples around a spike


@dataclass(frozen=True)
class Run:
    """Everything but the data that decides a result."""

    model: str
    protocol: Protocol = field(default_factory=Protocol)
    recipe: Recipe | None = None  # for CAST, as are the two below
    seed: int = 0
    device: str = "cpu"

    def __post_init__(self) -> None:
        check_choice("model", self.model, MODELS)
        if self.model in LINEAR:  # so that their stored results serve every recipe
            for name, value in {"recipe": None, "seed": 0, "device": "cpu"}.items():
                object.__setattr__(self, name, value)
        elif self.recipe is None:
            raise CastError("CAST needs a recipe.")

    def build(self, rows: list[int], encoder: Arrays | None = None, stream: str = "") -> Model:
        """A model to fit. `stream` names the job, so that its random numbers depend on nothing else."""
        if self.recipe is None:
            return LINEAR[self.model]()
        from cast.models.transformer import Transformer  # PyTorch loads only when it is needed

        seed = int(np.random.SeedSequence([self.seed, *stream.encode()]).generate_state(1)[0])
        return Transformer(self.recipe, rows, len(ROWS), encoder, seed, self.device)


def visit(patient: Patient, run: Run, encoder: Arrays, stream: str) -> Arrays:
    """Train the encoder further on one patient, with a decoder that is then thrown away."""
    n_trials, _, n_times = patient.scalp.shape
    every = splits.pieces(n_trials, n_times, run.protocol)
    try:
        splits.split(n_trials, n_times, run.protocol)
        montage = arrange(patient, run.protocol, np.arange(len(patient.scalp)))
        model = run.build(montage.rows, encoder, stream)
    except CastError:  # this patient's own fold reports it; the others must not fail with it
        return encoder
    scalp, targets = every.of(montage.scalp), every.of(montage.targets)
    scaling = Scaling.learn(scalp, targets, run.protocol)
    return model.pretrain(scaling.inputs(scalp), scaling.targets(targets))


def evaluate(
    patient: Patient, run: Run, encoder: Arrays | None = None, stream: str = ""
) -> tuple[pd.DataFrame, Arrays]:
    """Calibrate and test. Returns a row per target, and the arrays that figures are drawn from."""
    n_trials, _, n_times = patient.scalp.shape
    calibration, test = splits.split(n_trials, n_times, run.protocol)
    montage = arrange(patient, run.protocol, np.unique(calibration.trials))
    model, began = run.build(montage.rows, encoder, stream), time.perf_counter()
    fitted = calibrate(model, calibration.of(montage.scalp), calibration.of(montage.targets), run.protocol)
    seconds = time.perf_counter() - began

    prediction = fitted.predict(test.of(montage.scalp))
    truth = fitted.scaling.volts(fitted.scaling.targets(test.of(montage.targets)))
    late, (freqs, spectra) = test.trials > round(splits.LATE * n_trials), metrics.cross_spectra(prediction, truth)
    table = montage.table.drop(columns=["first", "second"]).assign(
        r=metrics.pearson(prediction, truth),
        r2=metrics.r_squared(prediction, truth),
        r_null=metrics.mismatched(prediction, truth),
        **fitted.reliability,
        coverage=(np.abs(truth - prediction) <= fitted.reliability["half_width"][:, None]).mean((0, 2)),
        **metrics.band_pearson(freqs, spectra),
        r_late=metrics.pearson(prediction[late], truth[late]) if late.any() else np.nan,
        n_calibration=len(calibration),
        n_test=len(test),
        seconds=seconds,
    )
    table.attrs = {"flat": montage.flat, "unused": unused(montage.scalp_names, montage.rows, run)}
    arrays = {"prediction": prediction[0], "truth": truth[0], "freqs": freqs, "spectra": spectra[:2].astype(np.float32)}
    if test.size == n_times:
        arrays |= _around_spikes(patient.spikes, test.trials, prediction, truth)
    return table.reset_index(), arrays | getattr(model, "notes", {})


def unused(names: list[str], rows: list[int], run: Run) -> list[str]:
    """The scalp channels for which CAST has no row. The linear models take them all."""
    return [name for name, row in zip(names, rows, strict=True) if row < 0 and run.model == "cast"]


def _around_spikes(spikes: np.ndarray, trials: np.ndarray, prediction: np.ndarray, truth: np.ndarray) -> Arrays:
    """(2, n_targets, n_times): prediction and truth, averaged over the marked spikes in the test trials."""
    trial, sample = spikes.T
    whole = np.isin(trial, trials) & (sample + SPIKE_SPAN[0] >= 0) & (sample + SPIKE_SPAN[-1] < truth.shape[-1])
    if not whole.any():
        return {}
    rows, times = np.searchsorted(trials, trial[whole])[:, None], sample[whole, None] + SPIKE_SPAN
    return {"spikes": np.array([x[rows, :, times].mean(0).T for x in (prediction, truth)])}
