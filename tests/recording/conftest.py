from typing import NamedTuple

import numpy as np
import pytest

import cast
from tests import fakes


class Stretch(NamedTuple):
    scalp: dict[str, np.ndarray]  # microvolts at 256 Hz, by name
    target: np.ndarray  # the true LH1-LH2, in volts at 200 Hz


@pytest.fixture(scope="session")
def model():
    return cast.calibrate(fakes.raw(fakes.both()))


@pytest.fixture(scope="session")
def later():
    """Another 30 s of the same person."""
    scalp = fakes.channels(fakes.SCALP, 30, 256, seed=1)
    contacts = fakes.channels(fakes.CONTACTS, 30, 200, seed=1, side=1, noise=0)
    return Stretch(scalp, target=(contacts["LH1"] - contacts["LH2"]) * 1e-6)


@pytest.fixture
def check(later):
    """Assert that a reconstruction of `later` is right in time, sign and scale."""

    def assert_close(raw):
        assert raw.info["sfreq"] == 200
        error = raw.get_data()[0] - later.target
        assert error.std() < 0.3 * later.target.std()

    return assert_close
