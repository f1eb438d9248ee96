import numpy as np
from scipy.signal import welch

from cast.data.cohorts import load_patient
from cast.data.simulation.patient import STEP, Simulation
from cast.study.fold import evaluate
from cast.study.montage import arrange
from cast.study.protocols import Protocol
from cast.study.runs import Run


def test_signals_have_the_covariance_that_is_exposed():
    simulation = Simulation(2, seed=7, minutes=30, artefacts=False)
    scalp, ieeg, spikes = simulation.session(1)
    truth = simulation.covariance.sum(0).real * STEP
    sizes = np.sqrt(np.outer(np.diag(truth), np.diag(truth)))
    measured = np.cov(np.vstack([scalp, ieeg[:, ::2]]))  # the contacts run at twice the scalp's rate
    assert np.abs((measured - truth) / sizes).max() < 0.08
    assert not len(spikes)


def test_a_seed_always_gives_the_same_patient():
    """These change if a constant does, or the order of the random draws."""
    scalp, ieeg, spikes = Simulation(1, seed=0, minutes=1).session(1)
    np.testing.assert_allclose(
        [scalp.std(), ieeg.std(), spikes.sum()], [2.930921e-05, 4.433867e-05, 16.737751], rtol=1e-5
    )


def test_it_resembles_real_ieeg_and_is_as_hard(simulated):
    patient = load_patient(simulated, "02")
    targets = arrange(patient, Protocol(), np.arange(10)).targets
    freqs, power = welch(targets, 200, nperseg=400)
    band = (freqs >= 2) & (freqs <= 40)
    log_power = np.log(power.mean(axis=0)[:, band])
    slopes, _ = np.polyfit(np.log(freqs[band]), log_power.T, deg=1)
    assert -1.9 < np.median(slopes) < -1.3
    assert 15e-6 < np.median(targets.std((0, 2))) < 30e-6
    fold = evaluate(patient, Run("ridge"))
    table = fold.table
    assert 0.12 < table.r.mean() < 0.3
    assert table.r[table.depth == "cortical"].mean() > table.r[table.depth == "deep"].mean()
    peak = np.abs(fold.arrays["spikes"][1]).max(axis=0).argmax()
    assert abs(peak - 40) <= 1  # the marks sit on the spikes
