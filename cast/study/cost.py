"""A rough forecast of a job's seconds on one core and bytes on disk, from a count of its arithmetic."""

import math

import pandas as pd

from cast.data.channels import ROWS
from cast.models.recipes import QUERY, Config, Recipe
from cast.study import splits
from cast.study.fold import Run
from cast.units import WINDOW

_FLOPS = 4e10  # what one recent core sustains on this network
_STEP = 0.035  # seconds per step that are not arithmetic
_PER_SAMPLE = {"ridge": 6e-7, "wiener": 8e-7, "bank": 4e-6}  # seconds per calibration sample and scalp channel


def _n_weights(config: Config) -> float:
    layer = config.width * (4 * config.width + 2 * config.feedforward)
    return config.encoder_layers * layer + config.width * (len(ROWS) * sum(config.scales) + 3 * config.width)


def _window_seconds(config: Config, n_contacts: int) -> float:
    tokens = sum(WINDOW // scale for scale in config.scales)
    query = config.decoder_layers * config.width * (5 * config.width + 2 * config.feedforward + 2 * tokens)
    return 2 * (tokens * _n_weights(config) + n_contacts * WINDOW / QUERY * query) / _FLOPS


def _training_seconds(recipe: Recipe, length: float, n_samples: float, n_contacts: int) -> float:
    steps = length if recipe.ours else length * math.ceil(2 * n_samples / WINDOW / recipe.batch)
    return steps * (
        _STEP + 3 * recipe.batch * _window_seconds(recipe.config, min(n_contacts, recipe.contacts or n_contacts))
    )


def of_visit(run: Run, patient: pd.Series) -> tuple[float, float]:
    assert run.recipe
    seconds = _training_seconds(run.recipe, run.recipe.visit, patient.trials * patient.n_times, patient.contacts)
    return 1 + seconds, 4 * _n_weights(run.recipe.config)


def of_fold(run: Run, patient: pd.Series) -> tuple[float, float]:
    total = patient.trials * patient.n_times
    seen = splits.n_calibration_trials(patient.trials, patient.n_times, run.protocol) * patient.n_times
    seconds = 5e-8 * total * patient.contacts + seen * patient.scalp * _PER_SAMPLE.get(run.model, 1e-6)
    if recipe := run.recipe:
        seconds += 2 * _training_seconds(recipe, recipe.warm_up, seen / 2, patient.contacts)
        seconds += _training_seconds(recipe, recipe.final, seen, patient.contacts)
        seconds += 1.25 * total / WINDOW * _window_seconds(recipe.config, patient.contacts)
    return seconds, 20_000 * patient.contacts
