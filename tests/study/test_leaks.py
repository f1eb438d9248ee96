"""Under `strict`, nothing of the test data may reach a model."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast.data.cohorts import load_patient, open_cohort
from cast.study import splits
from cast.study.fitting import Calibration
from cast.study.fold import evaluate
from cast.study.loso import loso
from cast.study.protocols import PROTOCOLS, Protocol
from cast.study.runs import MODELS, Run
from cast.study.study import Study, pretraining_order
from cast.trainers.recipes import RECIPES
from tests import fakes


@pytest.mark.parametrize("model", MODELS)
def test_the_test_trials_ieeg_changes_no_prediction_and_no_selection(tmp_path, monkeypatch, model):
    fakes.write_run(tmp_path, "02", trials=5)
    path = next(fakes.write_run(tmp_path, "01").rglob("*_ieeg.edf"))
    predictions, predict = [], Calibration.predict
    monkeypatch.setattr(Calibration, "predict", lambda *a: predictions.append(predict(*a)) or predictions[-1])

    def table():
        return loso(tmp_path, model, fakes.TINY, folds="01", jobs=1, device="cpu")

    before = table()
    content, n = path.read_bytes(), 12 * 8 * 400 * 5 * 2  # the bytes of the last 12 trials
    path.write_bytes(content[:-n] + np.random.default_rng(0).bytes(n))
    after = table()
    np.testing.assert_array_equal(*predictions)
    kept = ["contact", "selected", "expected_r", "half_width"]
    pd.testing.assert_frame_equal(before[kept], after[kept])
    assert not np.allclose(before.r, after.r)


@given(st.integers(1, 40), st.sampled_from(list(RECIPES.values())))
def test_an_encoder_visits_everyone_but_its_test_patient(n, recipe):
    subjects = list(map(str, range(n)))
    orders = {subject: pretraining_order(subjects, subject, recipe) for subject in subjects}
    assert all(set(order) == set(subjects) - {subject} for subject, order in orders.items())
    if recipe.share_pretraining:
        visits = {tuple(order[:k]) for order in orders.values() for k in range(1, n)}
        assert len(visits) <= n * np.ceil(np.log2(n))


def test_an_encoder_does_not_depend_on_its_test_patients_files(tmp_path):
    def encoders():
        study = Study(open_cohort(tmp_path))
        return [study.visits(Run("cast", recipe=fakes.TINY), subject)[-1].output for subject in ("01", "02")]

    for subject in ("01", "02", "03"):
        fakes.write_run(tmp_path, subject, trials=5)
    before = encoders()
    fakes.write_run(tmp_path, "01", trials=6)
    assert [a == b for a, b in zip(before, encoders(), strict=True)] == [True, False]


@pytest.mark.parametrize("model", ["ridge", "wiener", "cast"])
def test_unrelated_contacts_score_nothing(simulated, model):
    first, second = (load_patient(simulated, subject) for subject in simulated.subjects)
    strangers = [replace(first, scalp=second.scalp, scalp_names=second.scalp_names)]
    strangers.append(replace(second, ieeg=np.roll(second.ieeg, 11, 0)))
    run = Run(model, recipe=replace(fakes.TINY, warm_up_length=15, calibration_length=25))
    table = pd.concat([evaluate(patient, run).table for patient in strangers])
    assert table.r.abs().mean() < 0.03 and table.selected.mean() < 0.05


@given(st.integers(5, 400))
def test_splits(n):
    calibration, test = splits.split(n, 1600, Protocol())
    assert len(calibration) == max(3, round(0.2 * n)) == test.trials[0] - 1 and test.trials[-1] == n - 1

    def overlaps(protocol):
        calibration, test = splits.split(n, 1600, protocol)
        at = [p.trials * 1600 + p.starts for p in (calibration, test)]
        return np.abs(at[0][:, None] - at[1]).min()

    assert overlaps(PROTOCOLS["paper"]) == 200 and overlaps(replace(PROTOCOLS["paper"], drop_overlap=True)) >= 400
