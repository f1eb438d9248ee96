from dataclasses import replace

import numpy as np
import pytest

from cast.code_digest import dependencies
from cast.data.cohorts import load_patient, simulated_cohort
from cast.data.simulation.export import Settings
from cast.study.fold import evaluate
from cast.study.runs import Run
from cast.trainers.quick import QuickTrainer
from cast.trainers.recipes import RECIPES
from tests import fakes

ROWS = list(range(8))


def test_cast_learns_rectified_targets_that_no_linear_model_sees():
    patient = load_patient(simulated_cohort(["02"], Settings(seed=7, minutes=12.0, rectified=True)), "02")
    patient.pairs = [pair for pair in patient.pairs if pair[0].startswith("NL")]
    wiener = evaluate(patient, Run("wiener", select=False))
    cast = evaluate(
        patient, Run("cast", recipe=replace(RECIPES["demo"], calibration_length=300, may_blend=True), select=False)
    )
    assert len(cast.table) == 7
    assert wiener.table.r.abs().max() < 0.05
    assert cast.table.r.mean() > 0.2
    assert not cast.arrays["blended"]


def test_blending_is_chosen_where_few_noisy_trials_are_linear():
    rng = np.random.default_rng(0)
    scalp = rng.normal(size=(4, 8, 400)).astype(np.float32)
    scalp = np.apply_along_axis(np.convolve, -1, scalp, np.ones(8) / 8**0.5, "same").astype(np.float32)
    ieeg = scalp[:, :3] - scalp[:, 3:6]
    recipe = replace(fakes.TINY, calibration_length=100, may_blend=True)
    assert QuickTrainer(recipe, ROWS, 8).fit(scalp, ieeg).notes["blended"]
    never = replace(recipe, may_blend=False, calibration_length=4)
    assert not QuickTrainer(never, ROWS, 8).fit(scalp, ieeg).notes["blended"]


@pytest.mark.parametrize("trainer", ["quick", "published"])
def test_no_trainer_can_reach_another_model(trainer):
    modules, _ = dependencies(f"cast.trainers.{trainer}")
    assert not [module for module in modules if module.startswith("cast.baselines")]


def test_bfloat16_predicts_nearly_the_same():
    scalp, ieeg = fakes.trials(2)
    half = QuickTrainer(replace(fakes.TINY, bfloat16=True), ROWS, 8).fit(scalp, ieeg)
    full = QuickTrainer(fakes.TINY, ROWS, 8)
    full.state = half.state
    assert 0 < np.std(half.predict(scalp) - full.predict(scalp)) < 0.05 * full.predict(scalp).std()
