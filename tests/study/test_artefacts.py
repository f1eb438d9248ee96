"""Expected r and selection describe the usual signal, and a brain's own rhythms and spikes are part of that."""

import json
import re
import tracemalloc
from functools import partial

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.signal import lfilter

from cast.baselines.ridge import Ridge
from cast.baselines.wiener import Wiener
from cast.data.preprocess import cut
from cast.study import artefacts, fitting, metrics
from cast.study.protocols import Protocol
from cast.tables import read_table
from cast.units import SFREQ, TRIAL
from tests import fakes
from tests.study.shared_artefacts import FINE, N_RELATED, heartbeat, hum, movement, pops, pulses, recording

CASES = {
    "pops": ([(pops, 40)], "loud"),
    "movement": ([(movement, 5)], "loud"),
    "single pulses": ([(pulses, 60)], "loud"),
    "slow pulses throughout": ([(partial(pulses, share=1), 30)], "60 times a minute"),
    "fast trains most of the time": ([(partial(pulses, rate=47, share=0.6, period=10), 10)], "loud"),
    "faint hum": ([(hum, 0.4)], "16.[678] Hz"),
    "wandering hum with harmonics": ([(partial(hum, frequency=10, wander=0.3, harmonics=3), 5)], "hum"),
    "faint heartbeat": ([(heartbeat, 2)], "heartbeat"),
    "loud, even heartbeat": ([(partial(heartbeat, variation=0.01), 15)], "heartbeat"),
    "all at once": ([(pops, 30), (hum, 2), (heartbeat, 4)], "hum.*heartbeat.*loud"),
}


class Mixer:
    """The plainest model of a user's: least squares without lags."""

    def fit(self, scalp, ieeg):
        x, y = np.hstack(scalp), np.hstack(ieeg)
        self.weights = np.linalg.solve(x @ x.T + np.eye(len(x)), x @ y.T).T

    def predict(self, scalp):
        return self.weights @ scalp


def check_reliable(model, n_scalp, added):
    scalp, targets = recording(n_scalp, 120, added)
    fitted = fitting.calibrate(model, scalp, targets, Protocol())
    later_scalp, later_targets = recording(n_scalp, 120, moment=1)
    later = metrics.pearson(fitted.predict(later_scalp), later_targets)
    assert list(np.flatnonzero(fitted.reliability["selected"])) == list(range(N_RELATED))
    assert np.abs(fitted.reliability["expected_r"] - later)[:N_RELATED].mean() < 0.05
    assert later[:N_RELATED].mean() > 0.5  # the ceiling is 0.6
    return fitted


@pytest.mark.parametrize("case", CASES)
def test_a_shared_artefact_selects_nothing_and_is_named(case):
    added, words = CASES[case]
    assert re.search(words, " ".join(check_reliable(Mixer(), 8, added).findings))
    fooled = fitting.calibrate(Mixer(), *recording(8, 120, added), Protocol(selection="held-out"))
    assert fooled.reliability["selected"][N_RELATED:].any() and not fooled.findings


@pytest.mark.parametrize(("model", "n_scalp"), [(Wiener, 8), (Ridge, 19)])
def test_our_models_are_protected_alike(model, n_scalp):
    check_reliable(model(), n_scalp, CASES["all at once"][0])


def alpha(time, rng):
    """A resonance at 10 Hz that is half a hertz wide."""
    pole = np.exp((2j * 10 - 0.5) * np.pi / FINE)
    rhythm = lfilter([1], [1, -pole], rng.normal(size=len(time))).real
    return rhythm / rhythm.std()


def spikes(time, rng):
    onsets = rng.random(len(time)) < 1 / FINE
    return np.convolve(onsets, np.hanning(50), "same")


@pytest.mark.parametrize("person", range(3))
@pytest.mark.parametrize("added", [(alpha, 1), (spikes, 3)])
def test_a_sharp_rhythm_is_no_hum_and_spikes_are_no_heartbeat(added, person):
    (usual,) = artefacts.usual_stretches(*recording(8, 64, [added], person))
    assert not usual.findings.hums and not usual.findings.heart_rates


def test_where_nothing_is_found_nothing_changes():
    scalp, targets = recording(8, 64)
    before = scalp.copy()
    strict, plain = (fitting.calibrate(Mixer(), scalp, targets, Protocol(selection=s)) for s in ("null", "held-out"))
    assert not strict.findings and (scalp == before).all()
    assert (strict.model.weights == plain.model.weights).all()
    for column in ("expected_r", "r_chance", "half_width"):
        assert (strict.reliability[column] == plain.reliability[column]).all()


@settings(max_examples=25, deadline=None)
@given(
    st.integers(3, 6), st.sampled_from([400, 803, 1600]), st.integers(1, 4), st.floats(0, 1), st.sampled_from([0, 1e3])
)
def test_any_trials_give_finite_numbers(n_trials, n_times, n_targets, share, gain):
    """Also when much of them is dead, or loud."""
    signals = np.random.default_rng(0).normal(0, 2e-5, (3 + n_targets, n_trials * n_times)).astype(np.float32)
    signals[:, : round(share * signals.shape[1])] *= gain
    scalp, targets = np.split(cut(signals, n_times), [3], axis=1)
    with np.errstate(divide="raise", invalid="raise", over="raise"):
        (usual,) = artefacts.usual_stretches(scalp, targets)
    assert len(usual.scalp) >= 3 and np.isfinite(usual.targets).all() and not usual.is_skipped.all()


def test_a_long_recording_is_cleaned_by_stretches_and_needs_under_one_more_copy(monkeypatch):
    monkeypatch.setattr(artefacts, "STRETCH", 8 * TRIAL)
    monkeypatch.setattr(fitting, "MOST_JUDGED", 10 * TRIAL)
    stretches = [recording(8, 64, [(pops, 40)] if moment == 1 else [], moment=moment) for moment in range(12)]
    scalp, targets = (np.concatenate(side) for side in zip(*stretches, strict=True))

    class Frugal(Mixer):
        def fit(self, scalp, ieeg):
            super().fit(scalp[::8], ieeg[::8])

    tracemalloc.start()
    fitted = fitting.calibrate(Frugal(), scalp, targets, Protocol(), in_place=True)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 1.1 * (scalp.nbytes + targets.nbytes)
    assert list(np.flatnonzero(fitted.reliability["selected"])) == list(range(N_RELATED))
    assert "of the 768 s" in fitted.findings[0]


@pytest.mark.parametrize("shown", [True, False])
def test_progress_shows_on_request(shown, monkeypatch, capsys):
    monkeypatch.setattr(fitting, "QUIET_SECONDS", 0)
    fitting.calibrate(Mixer(), *recording(8, 40), Protocol(), show_progress=shown)
    assert ("100%" in capsys.readouterr().err) == shown


def test_loso_selects_nothing_and_says_that_r_misleads(cast, tmp_path):
    def unrelated_with_hum(scalp, contacts):
        rng = np.random.default_rng(0)
        contacts.update(fakes.channels(fakes.CONTACTS, 240, SFREQ, seed=7, side=1))
        for signal in [*scalp.values(), *contacts.values()]:
            signal += rng.normal(0, 60) * np.sin(2 * np.pi * 16.7 * np.arange(len(signal)) / SFREQ)

    fakes.write_run(tmp_path / "bids", trials=30, rates=(SFREQ, SFREQ), edit=unrelated_with_hum)
    printed = cast("loso", tmp_path / "bids", "--model", "ridge", "--out", tmp_path / "run")
    table = read_table(tmp_path / "run/contacts.tsv")
    assert not table.selected.any() and table.r_usual.abs().max() < 0.1
    assert "hum at 16.8 Hz" in printed
    assert "hum" in json.loads((tmp_path / "run/run.json").read_text())["findings"]["01"][0]
