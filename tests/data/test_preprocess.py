import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast.data import signals
from cast.data.preprocess import condition, touched
from cast.data.signals import Signals
from tests import fakes


def tones(rate, seconds, freqs=(3.1, 11.7, 31.3), start=0):
    return np.sin(2 * np.pi * np.outer(freqs, start + np.arange(round(rate * seconds)) / rate)).sum(0)


@pytest.mark.parametrize("rates", [(200, 2000), (2000, 2000), (4000, 4000), (4096, 4096), (160, 512), (256, 999.4)])
def test_best_lag_is_zero_at_every_pair_of_rates(rates):
    a, b = (condition(fakes.channels(["x"], 10, rate, noise=0)["x"], rate, [50], 1600) for rate in rates)
    fine = np.fft.irfft(np.fft.rfft(a) * np.fft.rfft(b).conj(), 1600 * 50)  # in steps of 0.1 ms
    assert abs(np.fft.fftfreq(len(fine), 1 / 8000)[fine.argmax()]) < 0.3
    assert np.corrcoef(a, b)[0, 1] > 0.995


@given(st.floats(100, 3000), st.floats(8, 9))
def test_output_is_the_signal_at_the_asked_times(rate, first):
    out = condition(tones(rate, 24) + 500, rate, [50], 1000, first, margin=8)
    np.testing.assert_allclose(out, tones(200, 5, start=first), atol=0.01)


@pytest.mark.parametrize(("line", "other"), [(50, 60), (60, 50)])
def test_only_the_recordings_own_mains_goes_even_at_a_trials_edges(line, other):
    assert np.abs(condition(tones(1000, 8, [line + 0.03], 0.4), 1000, [line], 1600)).max() < 0.02
    assert condition(tones(1000, 8, [other]), 1000, [line], 1600).std() > 0.69
    assert condition(tones(1000, 8, [90]), 1000, [line], 1600).std() < 0.03


def test_nothing_crosses_a_trial_join():
    quiet = fakes.channels(["a"], 24, 500)
    loud = {"a": quiet["a"] + 1e4 * (np.arange(12000) // 4000 == 1) * tones(500, 24)}
    before, after = (Signals(fakes.raw(x, 500)).trials([0], 8, [50]) for x in (quiet, loud))
    np.testing.assert_array_equal(before[[0, 2]], after[[0, 2]])


def test_streaming_in_blocks_leaves_no_seam(monkeypatch):
    recording = Signals(fakes.raw(fakes.channels(["a", "b"], 150, 256)))
    whole = recording.filtered([0, 1], 0, 30_000, [50])
    monkeypatch.setattr(signals, "_BLOCK", 1)
    assert np.abs(recording.filtered([0, 1], 0, 30_000, [50]) - whole)[:, 400:-400].max() < 0.01 * whole.std()


def test_an_onset_counted_from_one_touches_one_trial():
    assert list(touched(np.array([[8.005, 16.005], [30, 30]]), 5, 8)) == [False, True, False, True, False]
