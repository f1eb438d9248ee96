"""Dense montages and long recordings."""

import tracemalloc

import numpy as np
import pytest

from cast.baselines import spectra
from cast.baselines.bank import Bank
from cast.baselines.ridge import Ridge
from cast.baselines.wiener import Wiener
from cast.errors import CastError
from cast.study.metrics import pearson
from tests import fakes


def dense_head(n_sources, own_noise):
    """16 trials of 96 scalp channels, and of four contacts that each see one source."""
    rng = np.random.default_rng(0)
    sources = rng.normal(size=(16, n_sources, 1600))
    scalp = rng.normal(size=(96, n_sources)) @ sources + 0.3 * rng.normal(size=(16, 96, 1600))
    ieeg = sources[:, :4] + own_noise * rng.normal(size=(16, 4, 1600))
    return scalp.astype(np.float32), ieeg.astype(np.float32)


@pytest.mark.parametrize(("n_sources", "own_noise", "n_components"), [(6, 4, 16), (50, 1, 64)])
def test_a_dense_montage_keeps_as_many_components_as_help(n_sources, own_noise, n_components):
    scalp, ieeg = dense_head(n_sources, own_noise)
    dense = Wiener().fit(scalp[:10], ieeg[:10])
    sparse = Wiener().fit(scalp[:10, :21], ieeg[:10])
    loaded = Wiener()
    loaded.state = dense.state

    assert dense.state["reduction"].shape[-1] == n_components
    r = pearson(loaded.predict(scalp[10:]), ieeg[10:]).mean()
    assert r >= pearson(sparse.predict(scalp[10:, :21]), ieeg[10:]).mean()


def test_a_pop_is_found_in_a_dense_montage():
    scalp, ieeg = dense_head(n_sources=50, own_noise=1)
    model = Wiener().fit(scalp[:10], ieeg[:10])
    scalp[12, 70, 800:] += 40 * np.exp(-np.arange(800) / 40)
    assert [(trial, channel) for trial, channel, _, _ in model.removed(scalp[10:])] == [(2, 70)]


def test_wiener_learns_nearly_the_same_from_a_sample_and_batches(monkeypatch):
    scalp, ieeg = fakes.trials(30)
    whole = Wiener().fit(scalp, ieeg).predict(scalp)
    monkeypatch.setattr(spectra, "_SAMPLE_TRIALS", 12)
    monkeypatch.setattr("cast.baselines.wiener_filters.BATCH_TRIALS", 4)
    assert pearson(Wiener().fit(scalp, ieeg).predict(scalp), whole).min() > 0.999


@pytest.mark.parametrize("model", [Wiener, Ridge])
def test_the_memory_of_a_fit_does_not_grow_with_the_recording(model):
    rng = np.random.default_rng(0)
    peaks = []
    for n_trials in (200, 800):
        scalp, ieeg = rng.standard_normal((2, n_trials, 4, 1600), np.float32)
        tracemalloc.start()
        model().fit(scalp, ieeg)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[1] < 1.2 * peaks[0]


def test_bank_refuses_a_dense_montage():
    trials = np.zeros((5, 129, 1600), np.float32)
    with pytest.raises(CastError, match=r"at most 128 scalp channels.*wiener"):
        Bank().fit(trials, trials[:, :2])
