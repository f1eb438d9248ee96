import numpy as np
import pytest

import cast
from tests import fakes


@pytest.fixture(scope="session")
def model():
    return cast.calibrate(fakes.raw(fakes.both()))


@pytest.fixture(scope="session")
def later():
    """Another stretch of the same person: the scalp by name, and the true LH1-LH2 in volts at 200 Hz."""
    contacts = fakes.channels(fakes.CONTACTS, 30, 200, seed=1, side=1, noise=0)
    return fakes.channels(fakes.SCALP, 30, 256, seed=1), (contacts["LH1"] - contacts["LH2"]) * 1e-6


@pytest.fixture
def check(later):
    """Assert that a reconstruction of `later` is right in time, sign and scale."""

    def close(raw):
        assert raw.info["sfreq"] == 200
        assert np.std(raw.get_data()[0] - later[1]) < 0.3 * later[1].std()

    return close
