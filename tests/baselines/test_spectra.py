import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from cast.baselines.spectra import analyse, synthesise
from cast.windows import in_windows

LENGTHS = st.integers(400, 1700)


def two_tones(n_times):
    """(1, 2, n_times): a slow and a fast sine, faded in and out so that nothing lies above the band."""
    radians_per_sample = np.array([[[0.1], [0.9]]])
    return np.sin(np.arange(n_times) * radians_per_sample) * np.hanning(n_times)


@given(LENGTHS)
def test_spectra_give_the_signal_back(n_times):
    signal = two_tones(n_times)
    np.testing.assert_allclose(synthesise(analyse(signal), n_times), signal, atol=5e-3)


@given(LENGTHS)
def test_cross_faded_windows_give_the_signal_back(n_times):
    signal = two_tones(n_times)
    joined = in_windows(lambda windows: windows, signal, size=500, hop=300)
    np.testing.assert_allclose(joined, signal, atol=1e-5)
