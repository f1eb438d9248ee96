import numpy as np
from scipy.signal import welch

from cast.data.cohorts import load_patient
from cast.data.simulation.patient import STEP, Simulation
from cast.study.fold import Run, evaluate
from cast.study.montage import arrange
from cast.study.protocols import Protocol


def test_signals_have_the_covariance_that_is_exposed():
    simulation = Simulation(2, seed=7, minutes=30, artefacts=False)
    scalp, ieeg, spikes = simulation.session(1)
    truth = simulation.covariance.sum(0).real * STEP
    sizes = np.sqrt(np.outer(np.diag(truth), np.diag(truth)))
    assert np.abs((np.cov(np.vstack([scalp, ieeg[:, ::2]])) - truth) / sizes).max() < 0.08
    assert not len(spikes)


def test_it_resembles_real_ieeg_and_is_as_hard(simulated):
    patient = load_patient(simulated, "02")
    targets = arrange(patient, Protocol(), np.arange(10)).targets
    freqs, power = welch(targets, 200, nperseg=400)
    band = (freqs >= 2) & (freqs <= 40)
    assert -1.9 < np.median(np.polyfit(np.log(freqs[band]), np.log(power.mean(0)[:, band]).T, 1)[0]) < -1.3
    assert 15e-6 < np.median(targets.std((0, 2))) < 30e-6
    table, arrays = evaluate(patient, Run("ridge"))
    assert 0.12 < table.r.mean() < 0.3
    assert table.r[table.depth == "cortical"].mean() > table.r[table.depth == "deep"].mean()
    assert abs(np.abs(arrays["spikes"][1]).max(0).argmax() - 40) <= 1  # the marks sit on the spikes
