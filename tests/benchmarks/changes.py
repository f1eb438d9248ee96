"""What each of our changes to the training adds: `demo` without pre-training, with one change undone at a time."""

from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

import pandas as pd
import torch

from cast.data.cohorts import load_patient, open_cohort
from cast.quick import optimiser
from cast.study.fold import evaluate
from cast.study.runs import Run
from cast.study.statistics import mean_interval
from cast.study.workers import torch_on_one_thread
from cast.trainers.quick import QuickTrainer
from cast.trainers.recipes import RECIPES

BASE = replace(RECIPES["demo"], pretraining_rounds=0)
ADAM_RATE = 0.003


def _adam_for_muon(weights, learning_rate):
    return torch.optim.AdamW(weights.values(), ADAM_RATE, optimiser.ADAM_BETAS, weight_decay=0)


def _variants():
    """Each is a recipe, and a patch for what no recipe can switch off."""
    return {
        "the default start": (replace(BASE, aligned_start=False), nullcontext()),
        "no whitening": (BASE, patch.object(QuickTrainer, "_whitening", lambda trainer, scalp: trainer.placing)),
        "AdamW for Muon": (BASE, patch.object(optimiser, "Muon", _adam_for_muon)),
        "no clipping by signal": (BASE, patch.object(optimiser, "clip_signals", lambda gradient: gradient)),
        "no averaged weights": (BASE, patch.object(optimiser, "AVERAGED_SHARE", 1e-9)),
        "no overlapping windows": (replace(BASE, prediction_hop=400), nullcontext()),
        "the blending tryout": (replace(BASE, may_blend=True), nullcontext()),
    }


def _mean_r(patients, recipe):
    run = Run("cast", recipe=recipe, select=False)
    with torch_on_one_thread():
        return pd.Series([evaluate(patient, run).table.r.mean() for patient in patients])


def changes():
    cohorts = {
        "simulated": open_cohort("simulated", ["01", "02", "04"], seed=1),
        "eegmmidb": open_cohort("eegmmidb", ["03", "04", "05"]),
    }
    columns = {}
    for data, cohort in cohorts.items():
        patients = [load_patient(cohort, subject) for subject in cohort.subjects]
        whole = _mean_r(patients, BASE)
        columns[data] = {}
        for name, (recipe, change) in _variants().items():
            with change:
                columns[data][name] = mean_interval(_mean_r(patients, recipe) - whole)
    return {"changes": pd.DataFrame(columns).reset_index(names="demo, but with")}
