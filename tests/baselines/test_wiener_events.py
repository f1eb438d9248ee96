"""Size does not decide what comes through `wiener`. Only a pop's shape does."""

import numpy as np
import pytest

import cast
from cast.baselines.spectra import analyse, synthesise
from cast.baselines.wiener import Wiener
from cast.data.preprocess import condition, cut
from cast.study.metrics import pearson
from cast.study.scaling import Scaling

TIMES = np.arange(1600) / 200


def bump(at, width):
    return np.exp(-(((TIMES - at) / width) ** 2))


def spike(at, width):
    return bump(at, width) - 0.35 * bump(at + 0.13, 0.06)


EVENTS = {
    "seizure": np.sin(2 * np.pi * 5 * TIMES),
    "fast rhythm": np.sin(2 * np.pi * 20 * TIMES),
    "burst": np.sin(2 * np.pi * 12 * TIMES) * bump(4, 0.3),
    "spikes": spike(3, 0.02) + spike(3.4, 0.02) + spike(3.8, 0.02),
    "a very sharp spike": spike(3, 0.008),
    "a spike that falls slowly": np.where(TIMES < 3, bump(3, 0.012), bump(3, 0.06)),
    "spike-and-wave from edge to edge": sum(spike(at, 0.012) for at in np.arange(25) / 3),
    "a rhythm that starts with a jump": np.cos(2 * np.pi * 3 * TIMES) * (TIMES > 3),
    "sawtooth": 3 * TIMES % 1 - 0.5,
}


@pytest.fixture(scope="module", params=[1, 2], ids=["21 channels", "8 channels"])
def patient(request):
    """A fitted model, its scaling, and later trials in volts. Calibration has blinks, muscle and pops."""
    raws = cast.simulate(request.param, minutes=5, seed=7)
    scalp, ieeg = (
        condition(cut(raw.get_data(), 8 * round(raw.info["sfreq"])), raw.info["sfreq"], [50], 1600) for raw in raws
    )
    targets = ieeg[:, :7] - ieeg[:, 1:8]
    scaling = Scaling.learn(scalp[:30], targets[:30], cast.Protocol())
    model = Wiener().fit(scaling.inputs(scalp[:30]), scaling.targets(targets[:30]))
    return model, scaling, scalp[30:], targets[30:]


@pytest.mark.parametrize("event", EVENTS)
@pytest.mark.parametrize("where", ["a source's field", "one electrode"])
def test_the_share_kept_is_the_same_from_10_microvolts_to_a_millivolt(patient, event, where):
    model, scaling, scalp, targets = patient
    wave = EVENTS[event]
    # What the scalp shows of the outermost pair.
    pattern = np.einsum("tsn,tn->s", scaling.inputs(scalp).clip(-3, 3), targets[:, 6].clip(-5e-5, 5e-5))
    pattern *= scaling.scalp_scale[:, 0]
    pattern /= np.abs(pattern).max()
    if where == "one electrode":
        pattern = np.trunc(pattern)
    without = model.predict(scaling.inputs(scalp))

    def kept(volts):
        added = model.predict(scaling.inputs(scalp + volts * np.outer(pattern, wave))) - without
        return np.median(added[:, 6] @ wave) / volts

    shares = np.array([kept(volts) for volts in (1e-5, 3e-5, 1e-4, 3e-4, 1e-3)]) / kept(1e-6)
    assert shares.min() > 0.7
    assert shares.max() < 1.3


def with_pop(scalp, onset):
    since = np.arange(-1600, 3200) - onset
    pop = np.where(since >= 0, 500e-6 * np.exp(-since.clip(0) / 40), 0)
    popped = scalp.copy()
    popped[:, 3] += condition(pop, 200, [50], 1600, first=8)
    return popped


def test_the_marks_cover_just_the_samples_that_were_changed(patient):
    model, scaling, scalp, _ = patient
    popped = scaling.inputs(with_pop(scalp, 700))
    marked = np.zeros(popped.shape, bool)
    for trial, channel, start, stop in model.removed(popped):
        marked[trial, channel, start:stop] = True

    change = synthesise(model._spectra_without_pops(popped) - analyse(popped), 1600)
    assert marked.any()
    np.testing.assert_array_equal(change != 0, marked)


@pytest.mark.parametrize("onset", [-5, 700, 1590])  # before the trial, in it, and at its end
def test_a_pop_is_found_and_costs_little(patient, onset):
    model, scaling, scalp, targets = patient
    popped = with_pop(scalp, onset)

    removed = model.removed(scaling.inputs(popped))
    trials = {trial for trial, channel, start, stop in removed if channel == 3 and start <= max(onset, 0) < stop}
    assert all(0 <= start < stop <= 1600 for _, _, start, stop in removed)
    assert len(trials) >= len(scalp) - 1  # a muscle burst may hide one
    r = [pearson(model.predict(scaling.inputs(trials)), targets).mean() for trials in (scalp, popped)]
    assert r[1] > 0.9 * r[0]
