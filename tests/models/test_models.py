from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.linear_model import Ridge as ScikitRidge

from cast.baselines import linear, spectra
from cast.baselines.wiener import Wiener
from cast.data.cohorts import load_patient, open_cohort
from cast.data.preprocess import cut
from cast.models.recipes import RECIPES
from cast.study.fold import MODELS, Run, evaluate
from cast.study.metrics import pearson, r_squared
from cast.windows import in_windows
from tests import fakes


@pytest.fixture(scope="module")
def trials():
    x = cut(np.array(list(fakes.both(112, 200).values()), np.float32), 1600) / 30
    return x[:, :8], x[:, 8:]


@pytest.mark.parametrize("name", MODELS)
def test_every_model_learns_and_its_state_is_all_it_needs(name, trials):
    (x, y), run = trials, Run(name, recipe=replace(RECIPES["demo"], final=60))
    model, copy = (run.build(list(range(8))) for _ in range(2))
    prediction, copy.state = model.fit(x[:10], y[:10]).predict(x[10:]), model.state
    assert r_squared(prediction, y[10:]).min() > 0.7
    np.testing.assert_array_equal(copy.predict(x[10:]), prediction)
    np.testing.assert_allclose(model.predict(x[11:12]), prediction[1:2], atol=1e-3)  # no trial informs another


def test_bfloat16_predicts_nearly_the_same(trials):
    x, y = (part[:2] for part in trials)
    full, half = (Run("cast", recipe=replace(fakes.TINY, bfloat16=on)).build(list(range(8))) for on in (False, True))
    full.state = half.fit(x, y).state
    assert 0 < np.std(half.predict(x) - full.predict(x)) < 0.05 * full.predict(x).std()


def test_the_published_recipe_lowers_its_loss(trials):
    recipe = replace(RECIPES["published"], config=fakes.TINY.config, final=6, aligned=True, rate=3e-3)
    curve = Run("cast", recipe=recipe).build(list(range(8))).fit(*trials).notes["curve"]
    assert list(curve[:, 0]) == [7, 14, 21, 28, 35, 42] and curve[-1, 1] > curve[0, 1] + 0.1


def test_the_ridge_solver_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(200, 6)) * np.arange(1, 7), rng.normal(size=(200, 2))
    scale = np.sqrt((x**2).mean(0))
    expected = ScikitRidge(alpha=0.3 * 200, fit_intercept=False).fit(x / scale, y).coef_ / scale
    np.testing.assert_allclose(linear.ridge_path(x.T @ x, x.T @ y, np.array([0.3]))[0], expected.T)


@given(st.integers(400, 1700))
def test_spectra_and_windows_give_the_signal_back(n_times):
    x = np.sin(np.arange(n_times) * np.array([[[0.1], [0.9]]])) * np.hanning(n_times)
    np.testing.assert_allclose(spectra.synthesise(spectra.analyse(x), n_times), x, atol=5e-3)
    np.testing.assert_allclose(in_windows(lambda windows: windows, x, 500, 300), x, atol=1e-5)


def test_wiener_follows_delays(trials):
    x, y = trials[0], np.roll(trials[1], 7, -1)
    assert pearson(Wiener().fit(x[:10], y[:10]).predict(x[10:]), y[10:]).min() > 0.95


def test_wiener_survives_copied_channels(trials):
    x, y = np.concatenate([trials[0], trials[0][:, :2]], 1), trials[1]
    assert pearson(Wiener().fit(x[:10], y[:10]).predict(x[10:]), y[10:]).min() > 0.95


def test_wiener_beats_the_baselines_on_the_simulator(simulated):
    ridge, bank, wiener = (
        evaluate(load_patient(simulated, "04"), Run(name))[0] for name in ("ridge", "bank", "wiener")
    )
    assert wiener.r.mean() > 1.03 * max(bank.r.mean(), ridge.r.mean()) and wiener.r2.mean() > 0
    assert 0.85 < wiener.coverage.mean() < 0.95 and wiener.r.corr(wiener.expected_r, "spearman") > 0.8


def test_baselines_match_an_independent_implementation_on_real_eeg(mirror):
    cohort = open_cohort("eegmmidb")
    patients = [load_patient(cohort, subject) for subject in cohort.subjects]
    assert cohort.is_published()
    assert np.mean([evaluate(p, Run("ridge"))[0].r.mean() for p in patients]) == pytest.approx(0.316, abs=0.02)
    assert evaluate(patients[1], Run("bank"))[0].r.mean() == pytest.approx(0.399, abs=0.01)
