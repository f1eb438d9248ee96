"""A forecast of a job's seconds and bytes. CAST's time is its number of steps, at a rate that is measured here."""

import time
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cast import progress
from cast.data.channels import ROWS
from cast.study import splits
from cast.study.runs import Run
from cast.units import WINDOW

if TYPE_CHECKING:
    from cast.model import Config

# A linear model's jobs take seconds. This rough rate only orders them, and says whether to start other processes.
LINEAR_SECONDS = 2e-7  # per sample and channel
FOLD_BYTES = 20_000  # per contact
PASSES_PER_STEP = 3  # a step costs about three forward passes
WITH_TRYOUT = 1.5  # half of a fit is done twice, with blending and without
FEW_CONTACTS = 2
MANY_CONTACTS = 18
TIMED_WINDOWS = 8
WORTH_A_FORECAST = 20  # seconds of waiting


class PatientSize(NamedTuple):
    trials: int
    n_times: int
    scalp: int
    contacts: int


class Cost(NamedTuple):
    seconds: float  # on one core
    n_bytes: float


class Rate(NamedTuple):
    """Seconds to train on one window: a part for the encoder, and a part for each contact."""

    per_window: float
    per_contact: float
    encoder_bytes: int

    def seconds(self, n_windows: float, n_contacts: int) -> float:
        return n_windows * (self.per_window + n_contacts * self.per_contact)


@cache
def measure_rate(config: "Config") -> Rate:
    """Times a few steps on one core of this machine."""
    import torch

    from cast.model import CAST
    from cast.quick.speed import backpropagate_in_parts, speed_up
    from cast.study.workers import torch_on_one_thread

    def seconds_per_window(network: CAST, n_contacts: int) -> float:
        scalp = torch.randn(TIMED_WINDOWS, len(ROWS), WINDOW)
        ieeg = torch.randn(TIMED_WINDOWS, n_contacts, WINDOW)
        backpropagate_in_parts(network, scalp, ieeg, torch.arange(n_contacts))  # the first call sets things up
        began = time.perf_counter()
        backpropagate_in_parts(network, scalp, ieeg, torch.arange(n_contacts))
        return (time.perf_counter() - began) / TIMED_WINDOWS

    with torch.random.fork_rng([]), torch_on_one_thread():
        network = speed_up(CAST(len(ROWS), MANY_CONTACTS, config))
        few = seconds_per_window(network, FEW_CONTACTS)
        many = seconds_per_window(network, MANY_CONTACTS)
    per_contact = max(0, many - few) / (MANY_CONTACTS - FEW_CONTACTS)
    encoder_bytes = sum(weight.nbytes for weight in network.encoder.parameters())
    return Rate(few, per_contact, encoder_bytes)


def _training_seconds(run: Run, length: int, n_samples: float, n_contacts: int) -> float:
    recipe = run.recipe
    assert recipe
    rate = measure_rate(recipe.config)
    if recipe.trainer == "published":  # epochs of half-overlapping windows
        return rate.seconds(length * n_samples / (WINDOW / 2), n_contacts)
    return rate.seconds(length * recipe.batch_size, min(n_contacts, recipe.contacts_per_step))


def of_visit(run: Run, patient: PatientSize) -> Cost:
    assert run.recipe
    n_samples = patient.trials * patient.n_times
    seconds = LINEAR_SECONDS * n_samples * patient.scalp
    seconds += _training_seconds(run, run.recipe.visit_length, n_samples, patient.contacts)
    return Cost(seconds, measure_rate(run.recipe.config).encoder_bytes)


def of_fold(run: Run, patient: PatientSize) -> Cost:
    n_samples = patient.trials * patient.n_times
    seconds = LINEAR_SECONDS * n_samples * (patient.scalp + patient.contacts)
    if run.recipe:
        n_seen = splits.n_calibration_trials(patient.trials, patient.n_times, run.protocol) * patient.n_times
        training = _training_seconds(run, run.recipe.calibration_length, n_seen, patient.contacts)
        if run.select:  # two warm-ups, each on half
            training += 2 * _training_seconds(run, run.recipe.warm_up_length, n_seen / 2, patient.contacts)
        seconds += training * (WITH_TRYOUT if run.recipe.may_blend else 1)
        n_predicted = n_samples / run.recipe.prediction_hop
        seconds += measure_rate(run.recipe.config).seconds(n_predicted, patient.contacts) / PASSES_PER_STEP
    return Cost(seconds, FOLD_BYTES * patient.contacts)


def announce(n_jobs: int, core_seconds: float, n_workers: int, n_bytes: float) -> None:
    wait = core_seconds / n_workers
    if wait > WORTH_A_FORECAST:
        progress.tell(
            f"{n_jobs} jobs: about {progress.duration(wait)} on {n_workers} CPU cores, "
            f"and {progress.size(n_bytes)} of disk."
        )
