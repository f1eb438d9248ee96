import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast.data import signals
from cast.data.preprocess import condition, touched
from cast.data.signals import Signals
from tests import fakes


def tones(rate, seconds, freqs=(3.1, 11.7, 31.3), start=0):
    times = start + np.arange(round(rate * seconds)) / rate
    return np.sin(2 * np.pi * np.outer(freqs, times)).sum(axis=0)


def conditioned_noise(rate):
    """The same 8 s of signal, whatever rate it was sampled at."""
    x = fakes.channels(["x"], 10, rate, noise=0)["x"]
    return condition(x, rate, [50], 1600)


@pytest.mark.parametrize("rates", [(200, 2000), (2000, 2000), (4000, 4000), (4096, 4096), (160, 512), (256, 999.4)])
def test_best_lag_is_zero_at_every_pair_of_rates(rates):
    a = conditioned_noise(rates[0])
    b = conditioned_noise(rates[1])
    cross_spectrum = np.fft.rfft(a) * np.fft.rfft(b).conj()
    correlation = np.fft.irfft(cross_spectrum, 1600 * 50)  # in steps of 0.1 ms
    lags_in_ms = np.fft.fftfreq(len(correlation), 1 / 8000)
    assert abs(lags_in_ms[correlation.argmax()]) < 0.3
    assert np.corrcoef(a, b)[0, 1] > 0.995


@given(st.floats(100, 3000), st.floats(8, 9))
def test_output_is_the_signal_at_the_asked_times(rate, first):
    out = condition(tones(rate, 24) + 500, rate, [50], 1000, first, margin=8)
    np.testing.assert_allclose(out, tones(200, 5, start=first), atol=0.01)


@pytest.mark.parametrize(("line", "other"), [(50, 60), (60, 50)])
def test_only_the_recordings_own_mains_goes_even_at_a_trials_edges(line, other):
    def what_remains(freq, start=0):
        return condition(tones(1000, 8, [freq], start), 1000, [line], 1600)

    assert np.abs(what_remains(line + 0.03, start=0.4)).max() < 0.02
    assert what_remains(other).std() > 0.69
    assert what_remains(90).std() < 0.03


def test_nothing_crosses_a_trial_join():
    quiet = fakes.channels(["a"], 24, 500)
    loud = {"a": quiet["a"].copy()}
    loud["a"][4000:8000] += 1e4 * tones(500, 8, start=8)  # the middle trial
    before = Signals(fakes.raw(quiet, 500)).trials([0], 8, [50], 0, 3)
    after = Signals(fakes.raw(loud, 500)).trials([0], 8, [50], 0, 3)
    np.testing.assert_array_equal(before[[0, 2]], after[[0, 2]])


def test_reading_in_blocks_leaves_no_seam(monkeypatch):
    recording = Signals(fakes.raw(fakes.channels(["a", "b"], 150, 256)))
    whole = recording.filtered([0, 1], 0, 30_000, [50])
    monkeypatch.setattr(signals, "_BLOCK_SAMPLES", 1)
    in_blocks = recording.filtered([0, 1], 0, 30_000, [50])
    assert np.abs(in_blocks - whole)[:, 400:-400].max() < 0.01 * whole.std()


def test_an_onset_counted_from_one_touches_one_trial():
    spans = np.array([[8.005, 16.005], [30, 30]])
    assert list(touched(spans, n_trials=5, seconds=8)) == [False, True, False, True, False]
