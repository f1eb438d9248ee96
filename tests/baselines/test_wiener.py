import numpy as np
import pytest

from cast.baselines.wiener import Wiener
from cast.data.preprocess import cut
from cast.study.metrics import pearson
from cast.units import SFREQ, TRIAL
from tests import fakes

N_CALIBRATION = 10  # trials, of 14


@pytest.fixture(scope="module")
def trials():
    """Scalp and contacts, each (14, n_channels, TRIAL) and of about unit size."""
    microvolts = np.array(list(fakes.both(seconds=112, rate=SFREQ).values()), np.float32)
    scaled = cut(microvolts, TRIAL) / 30
    n_scalp = len(fakes.SCALP)
    return scaled[:, :n_scalp], scaled[:, n_scalp:]


def held_out_r(scalp, ieeg):
    model = Wiener().fit(scalp[:N_CALIBRATION], ieeg[:N_CALIBRATION])
    return pearson(model.predict(scalp[N_CALIBRATION:]), ieeg[N_CALIBRATION:])


def test_wiener_follows_delays(trials):
    scalp, ieeg = trials
    delayed = np.roll(ieeg, 7, axis=-1)
    assert held_out_r(scalp, delayed).min() > 0.95


def test_wiener_survives_copied_channels(trials):
    scalp, ieeg = trials
    with_copies = np.concatenate([scalp, scalp[:, :2]], axis=1)
    assert held_out_r(with_copies, ieeg).min() > 0.95
