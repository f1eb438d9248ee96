"""A user's model in `cast.loso`."""

import threading

import numpy as np
import pandas as pd
import pytest
import torch

import cast
from cast.baselines.ridge import Ridge
from cast.study import run_folder
from tests import fakes


class Linear:
    def fit(self, scalp, ieeg):
        self.weights = np.linalg.lstsq(np.hstack(scalp).T, np.hstack(ieeg).T, rcond=1e-4)[0].T

    def predict(self, scalp):
        return self.weights @ scalp


@pytest.mark.parametrize("protocol", ["strict", "paper"])
def test_it_gets_the_same_selection_bands_and_null_as_ours(cohort, protocol):
    own = cast.loso(cohort, Ridge(), protocol=protocol)
    pd.testing.assert_frame_equal(own, cast.loso(cohort, "ridge", protocol=protocol), atol=1e-6)


def test_the_table_is_that_of_the_file_and_the_model_is_left_alone(cohort, tmp_path):
    model = Linear()
    table = cast.loso(cohort, model, folds="2", out=tmp_path)
    record, written = run_folder.read(tmp_path)
    pd.testing.assert_frame_equal(table, written, check_dtype=False, rtol=1e-5)
    assert table.r.min() > 0.9
    assert record["model"] == "Linear (your own)"
    assert not vars(model)


def test_editing_a_model_changes_its_result_even_without_a_source_file(cohort):
    """As in a notebook: the class has no file, and the edit is to a function that it merely calls."""
    notebook = {"Linear": Linear}
    exec("class Mine(Linear):\n def predict(self, x): return sign() * Linear.predict(self, x)", notebook)
    model = notebook["Mine"]()
    exec("def sign(): return 1", notebook)
    before = cast.loso(cohort, model)
    exec("def sign(): return -1", notebook)
    np.testing.assert_allclose(cast.loso(cohort, model).r, -before.r)


@pytest.mark.parametrize("protocol", ["strict", "followup", "paper"])
def test_it_cannot_see_test_ieeg(cohort, protocol):
    seen = []

    class Spy(Linear):
        def keep(self, *arrays):
            for array in arrays:
                while array is not None:  # a view would lead to all that it was cut from
                    seen.append(np.array(array))
                    array = array.base

        def pretrain(self, scalp, ieeg):
            self.keep(scalp, ieeg)

        def fit(self, scalp, ieeg):
            self.keep(scalp, ieeg)
            super().fit(scalp, ieeg)

        def predict(self, scalp):
            self.keep(scalp)
            return super().predict(scalp)

    def rows(arrays):
        return {row.tobytes() for array in arrays for row in array.reshape(-1, array.shape[-1])}

    cast.loso(cohort, Spy(), protocol=protocol, folds=["02"])
    calibration, test = cast.split(cohort, "02", protocol)
    # It is given what `split` gives, to the bit, so any test iEEG would be found in the same way.
    assert rows([calibration.ieeg, calibration.scalp, test.scalp]) <= rows(seen)
    assert rows([test.ieeg]).isdisjoint(rows(seen))


def test_a_model_that_remembers_or_spoils_its_input_gains_nothing(cohort):
    class Hoarder:
        def __init__(self):
            self.known = {}

        def fit(self, scalp, ieeg):
            self.known |= {x.tobytes(): y.copy() for x, y in zip(scalp, ieeg, strict=True)}
            self.shape = ieeg.shape[1:]
            scalp[:] = 0
            ieeg[:] = 0

        def predict(self, scalp):
            return np.array([self.known.get(x.tobytes(), np.zeros(self.shape)) for x in scalp])

    before = cast.loso(cohort, Linear())
    table = cast.loso(cohort, Hoarder())
    assert not table.expected_r.any()
    assert not table.r.any()
    pd.testing.assert_frame_equal(cast.loso(cohort, Linear()), before)


def test_it_pretrains_on_the_others_alone_and_is_told_the_channels(cohort):
    calls = []

    class Learner(Linear):
        n_visits = 0

        def set_channels(self, scalp_names, ieeg_names):
            self.names = (scalp_names, ieeg_names)

        def pretrain(self, scalp, ieeg):
            assert len(scalp) == 10
            self.n_visits += 1

        def predict(self, scalp):
            calls.append((self.n_visits, self.names))
            return super().predict(scalp)

    cast.loso(cohort, Learner())
    assert calls == [(2, (fakes.SCALP, ["LH1-LH2", "LH2-LH3", "RA1-RA2"]))] * 12


def test_the_seed_decides_its_random_numbers_and_the_users_stay_as_they_were(cohort):
    class Noisy(Linear):
        def predict(self, scalp):
            return super().predict(scalp) + np.random.randn(1600) + torch.randn(1600).numpy()

    state = torch.get_rng_state()
    first, again, other = (cast.loso(cohort, Noisy(), seed=seed).r for seed in (0, 0, 1))
    assert first.equals(again)
    assert not first.equals(other)
    assert torch.equal(torch.get_rng_state(), state)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda y: y[:, :1], r"shape \(1, 1, 1600\).*\(1, 3, 1600\)"),
        (lambda y: y.swapaxes(1, 2), "shape"),
        (lambda y: None, "shape"),
        (lambda y: np.where(y > 2, np.nan, y), "NaN"),
        (lambda y: y * 1j, "real numbers"),
        (lambda y: torch.tensor(y, requires_grad=True), "detach"),
    ],
)
def test_a_wrong_output_gets_a_clear_error(cohort, spoil, words):
    class Broken(Linear):
        def predict(self, scalp):
            return spoil(super().predict(scalp))

    with pytest.raises(cast.CastError, match=f"Broken.predict .*{words}"):
        cast.loso(cohort, Broken(), folds=1)


def test_an_error_inside_it_keeps_its_traceback(cohort):
    class Broken(Linear):
        def fit(self, scalp, ieeg):
            return 1 / 0

    with pytest.raises(cast.CastError, match="Patient 01 failed: ZeroDivisionError") as caught:
        cast.loso(cohort, Broken())
    assert isinstance(caught.value.__cause__, ZeroDivisionError)


def test_what_is_no_model_is_refused_before_any_download():
    locked = Linear()
    locked.lock = threading.Lock()
    for model, words in [(Linear, "is a class"), (object(), "needs fit"), (locked, "deepcopy")]:
        with pytest.raises(cast.CastError, match=words):
            cast.loso("ds004752", model)
    with pytest.raises(cast.CastError, match="for the named models"):
        cast.loso("ds004752", Linear(), recipe="demo")
