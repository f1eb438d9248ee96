"""One contract for every model, and their scores through the study's own code."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from cast.data.cohorts import load_patient, open_cohort
from cast.study.fold import evaluate
from cast.study.metrics import pearson, r_squared
from cast.study.runs import LINEAR, MODELS, Run
from cast.trainers.recipes import RECIPES
from cast.windows import in_windows
from tests import fakes

ROWS = list(range(8))


@pytest.mark.parametrize("name", MODELS)
def test_every_model_learns_and_its_state_is_all_it_needs(name):
    scalp, ieeg = fakes.trials(14)
    run = Run(name, recipe=replace(RECIPES["demo"], calibration_length=80))
    model = run.build(ROWS, 8).fit(scalp[:10], ieeg[:10])
    prediction = model.predict(scalp[10:])
    assert r_squared(prediction, ieeg[10:]).min() > 0.7

    copy = run.build(ROWS, 8)
    copy.state = model.state
    np.testing.assert_array_equal(copy.predict(scalp[10:]), prediction)
    np.testing.assert_allclose(model.predict(scalp[11:12]), prediction[1:2], atol=1e-3)  # no trial informs another


@pytest.mark.parametrize("run", [*map(Run, LINEAR), *(Run("cast", recipe=fakes.tiny(name)) for name in RECIPES)])
def test_equal_fits_give_equal_models_and_leave_the_callers_random_numbers(run):
    scalp, ieeg = fakes.trials(4)
    model = run.build(ROWS, 8)
    random_state = torch.get_rng_state()
    first = model.fit(scalp, ieeg).predict(scalp)
    np.testing.assert_array_equal(model.fit(scalp, ieeg).predict(scalp), first)
    assert torch.equal(torch.get_rng_state(), random_state)


def test_the_published_training_learns():
    scalp, ieeg = fakes.trials(14)
    recipe = replace(fakes.tiny("published"), calibration_length=12, aligned_start=True, learning_rate=5e-3)
    model = Run("cast", recipe=recipe).build(ROWS, 8).fit(scalp[:10], ieeg[:10])
    assert pearson(model.predict(scalp[10:]), ieeg[10:]).mean() > 0.2


def test_the_final_fit_does_not_depend_on_the_warm_ups(simulated):
    patient = load_patient(simulated, "02")
    with_selection, without = (evaluate(patient, Run("cast", recipe=fakes.TINY, select=on)) for on in (True, False))
    np.testing.assert_array_equal(with_selection.table.r, without.table.r)


@given(st.integers(400, 1700), st.sampled_from([300, 500]))
def test_windows_give_the_signal_back(n_times, hop):
    signal = np.sin(np.arange(n_times) * np.array([[[0.1], [0.9]]]))
    np.testing.assert_allclose(in_windows(lambda windows: windows, signal, 500, hop), signal, atol=1e-5)


def test_wiener_beats_the_baselines_on_the_simulator(simulated):
    patient = load_patient(simulated, "04")
    ridge, bank, wiener = (evaluate(patient, Run(name)).table for name in ("ridge", "bank", "wiener"))
    assert wiener.r.mean() > 1.03 * max(bank.r.mean(), ridge.r.mean())
    assert wiener.r2.mean() > 0
    assert 0.85 < wiener.coverage.mean() < 0.95
    assert wiener.r.corr(wiener.expected_r, "spearman") > 0.8


def test_baselines_match_an_independent_implementation_on_real_eeg(mirror):
    cohort = open_cohort("eegmmidb")
    patients = [load_patient(cohort, subject) for subject in cohort.subjects]
    assert cohort.is_published()
    ridge = [evaluate(patient, Run("ridge")).table.r.mean() for patient in patients]
    assert np.mean(ridge) == pytest.approx(0.316, abs=0.02)
    assert evaluate(patients[1], Run("bank")).table.r.mean() == pytest.approx(0.399, abs=0.01)
