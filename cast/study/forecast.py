"""A forecast of a job's seconds and bytes. CAST's time is its number of steps, at a rate that is measured here."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from typing import TYPE_CHECKING, NamedTuple

from cast import progress
from cast.data.channels import ROWS
from cast.study import splits
from cast.study.runs import Run
from cast.units import WINDOW

if TYPE_CHECKING:
    from cast.model import Config

# Reading, scaling and scoring, or a linear model's whole fold. Beside CAST's training, a rough rate will do.
PLAIN_SECONDS = 3e-8  # per sample and channel
WITH_SELECTION = 2  # times that, for the search for artefacts and the warm-ups
FOLD_BYTES = 20_000  # per contact
WITH_TRYOUT = 1.5  # half of a fit is done twice, with blending and without
FEW_CONTACTS = 4
MANY_CONTACTS = 12
TIMED_WINDOWS = 8
N_TIMINGS = 3  # of which the shortest counts: the first call sets things up, and any may be interrupted
WORTH_A_FORECAST = 20  # seconds of waiting
_is_silenced = ContextVar("is_silenced", default=False)


class PatientSize(NamedTuple):
    trials: int
    n_times: int
    scalp: int
    contacts: int


class Cost(NamedTuple):
    seconds: float  # on one core
    n_bytes: float


class Rate(NamedTuple):
    """Seconds for one window: a part for the encoder, and a part for each contact."""

    per_window: float
    per_contact: float

    def seconds(self, n_windows: float, n_contacts: int) -> float:
        return n_windows * (self.per_window + n_contacts * self.per_contact)


class Speed(NamedTuple):
    training: Rate
    predicting: Rate
    optimiser_seconds: float  # per step
    encoder_bytes: int


def _seconds(function: Callable[[], object]) -> float:
    timings = []
    for _ in range(N_TIMINGS):
        began = time.perf_counter()
        function()
        timings.append(time.perf_counter() - began)
    return min(timings)


def _rate(few_seconds: float, many_seconds: float) -> Rate:
    """The straight line through the two timings."""
    per_contact = max(0, many_seconds - few_seconds) / (MANY_CONTACTS - FEW_CONTACTS)
    per_batch = max(0, many_seconds - MANY_CONTACTS * per_contact)
    return Rate(per_batch / TIMED_WINDOWS, per_contact / TIMED_WINDOWS)


@cache
def measure_speed(config: "Config") -> Speed:
    """Times a few steps on one core of this machine."""
    import torch

    from cast.model import CAST
    from cast.quick.optimiser import Optimiser
    from cast.quick.speed import backpropagate_in_parts, predict_in_parts, speed_up
    from cast.study.workers import torch_on_one_thread

    training = []
    predicting = []
    with torch.random.fork_rng([]), torch_on_one_thread():
        for n_contacts in (FEW_CONTACTS, MANY_CONTACTS):
            network = speed_up(CAST(len(ROWS), n_contacts, config))
            scalp = torch.randn(TIMED_WINDOWS, len(ROWS), WINDOW)
            ieeg = torch.randn(TIMED_WINDOWS, n_contacts, WINDOW)
            training.append(_seconds(partial(backpropagate_in_parts, network, scalp, ieeg)))
            predicting.append(_seconds(partial(predict_in_parts, network.eval(), scalp)))
        optimiser_seconds = _seconds(Optimiser(network, learning_rate=1e-3, n_steps=N_TIMINGS + 1).step)
    encoder_bytes = sum(weight.nbytes for weight in network.encoder.parameters())
    return Speed(_rate(*training), _rate(*predicting), optimiser_seconds, encoder_bytes)


def _training_seconds(run: Run, length: int, n_samples: float, n_contacts: int) -> float:
    recipe = run.recipe
    assert recipe
    speed = measure_speed(recipe.config)
    if recipe.trainer == "published":  # epochs of half-overlapping windows
        return speed.training.seconds(length * n_samples / (WINDOW / 2), n_contacts)
    step = speed.training.seconds(recipe.batch_size, min(n_contacts, recipe.contacts_per_step))
    return length * (step + speed.optimiser_seconds)


def _plain_seconds(run: Run, patient: PatientSize) -> float:
    pieces = splits.pieces(patient.trials, patient.n_times, run.protocol)
    return PLAIN_SECONDS * len(pieces) * pieces.size * (patient.scalp + patient.contacts)


def of_visit(run: Run, patient: PatientSize) -> Cost:
    assert run.recipe
    n_samples = patient.trials * patient.n_times
    seconds = _plain_seconds(run, patient) / 2  # nothing is scored
    seconds += _training_seconds(run, run.recipe.visit_length, n_samples, patient.contacts)
    return Cost(seconds, measure_speed(run.recipe.config).encoder_bytes)


def of_fold(run: Run, patient: PatientSize) -> Cost:
    seconds = _plain_seconds(run, patient) * (WITH_SELECTION if run.select else 1)
    if run.recipe:
        n_calibrating = splits.n_calibration_trials(patient.trials, patient.n_times, run.protocol)
        n_seen = n_calibrating * patient.n_times
        training = _training_seconds(run, run.recipe.calibration_length, n_seen, patient.contacts)
        if run.select:  # two warm-ups, each on half
            training += 2 * _training_seconds(run, run.recipe.warm_up_length, n_seen / 2, patient.contacts)
        if run.select and run.protocol.selection == "warm-up":  # and one on all
            training += _training_seconds(run, run.recipe.warm_up_length, n_seen, patient.contacts)
        seconds += training * (WITH_TRYOUT if run.recipe.may_blend else 1)

        pieces = splits.pieces(patient.trials, patient.n_times, run.protocol)
        n_windows = len(pieces) * (1 + (pieces.size - WINDOW) / run.recipe.prediction_hop)
        if not run.select:  # the calibration trials are not predicted
            n_windows *= max(0, 1 - n_calibrating / patient.trials)
        seconds += measure_speed(run.recipe.config).predicting.seconds(n_windows, patient.contacts)
    return Cost(seconds, FOLD_BYTES * patient.contacts)


@contextmanager
def silenced() -> Iterator[None]:
    """For a caller who has given a forecast of more than one pool of jobs."""
    token = _is_silenced.set(True)
    try:
        yield
    finally:
        _is_silenced.reset(token)


def announce(n_jobs: int, core_seconds: float, n_workers: int, n_bytes: float) -> None:
    wait = core_seconds / n_workers
    if wait > WORTH_A_FORECAST and not _is_silenced.get():
        progress.tell(
            f"{n_jobs} jobs: about {progress.duration(wait)} on {n_workers} CPU cores without a GPU, "
            f"and {progress.size(n_bytes)} of disk."
        )
