"""A later scalp that differs from calibration's: what is repaired, what is only marked, and what is said."""

from dataclasses import replace

import mne
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import fft

import cast
from cast.recording.usual import UsualScalp
from tests import fakes

CAP = ["Fp1", "Fp2", "F3", "Fz", "F4", "T7", "C3", "Cz", "C4", "T8", "O1", "O2"]
RATE = 200
N_SOURCES = 20
electrodes = st.permutations(range(len(CAP)))


def head(seconds=40, moment=1, person=0):
    """Microvolts (n_channels, n_times): the cap, and then three contacts. A source reaches a few electrodes."""
    anatomy = np.random.default_rng([person, 7])
    places = anatomy.uniform(size=(len(CAP), 1, 2))
    distances = np.linalg.norm(places - anatomy.uniform(size=(N_SOURCES, 2)), axis=2)
    fields = np.vstack([np.exp(-((distances / 0.35) ** 2)), anatomy.normal(0, 0.5, (3, N_SOURCES))])
    rng = np.random.default_rng([person, moment])
    drive = rng.normal(size=(N_SOURCES + len(fields), seconds * RATE))
    pink = fft.idct(fft.dct(drive) / np.sqrt(1 + np.linspace(0, RATE / 2, seconds * RATE)))
    return 60 * fields @ pink[:N_SOURCES] + 10 * pink[N_SOURCES:]


def as_raw(microvolts):
    return fakes.raw(dict(zip([*CAP, "LH1", "LH2", "LH3"], microvolts, strict=False)), RATE)


def noise(size, seconds=40):
    return np.random.default_rng(5).normal(0, size, seconds * RATE)


def spans(raw, text):
    return [
        (mark["onset"], mark["onset"] + mark["duration"]) for mark in raw.annotations if mark["description"] == text
    ]


@pytest.fixture(scope="module")
def fitted():
    return cast.calibrate(as_raw(head(120, moment=0)), model="ridge")


def outcome(fitted, changed):
    """The warnings, and the error of the reconstruction as a share of that from the unchanged scalp."""
    checked = fitted.check(changed if isinstance(changed, mne.io.BaseRaw) else as_raw(changed))
    right = fitted.reconstruct(as_raw(head())).get_data()
    error = fitted.reconstruct(checked).get_data() - right
    return " ".join(checked.warnings), error.std() / right.std()


@settings(max_examples=8)
@given(electrodes)
def test_a_swap_and_a_reversal_at_once_are_undone_by_name(fitted, order):
    first, second = sorted(order[:2])
    x = head()
    x[order[2]] *= -1
    x[[first, second]] = x[[second, first]]
    said, error = outcome(fitted, x)
    assert f"{CAP[first]} and {CAP[second]} swapped" in said
    assert f"{CAP[order[2]]} reversed" in said
    assert error < 1e-3


@pytest.mark.parametrize("gain", [0.1, 3, 10])
@pytest.mark.parametrize(("rows", "name"), [(slice(None), "all electrodes"), (6, "C3")])
def test_gains_are_undone(fitted, gain, rows, name):
    x = head()
    x[rows] *= gain
    said, error = outcome(fitted, x)
    assert f"on {name}." in said
    assert error < 0.1


@pytest.mark.parametrize(
    "signal", [noise(0), noise(0.3), noise(300), noise(np.nan)], ids=["flat", "dead", "loose", "NaN"]
)
def test_a_lost_electrode_is_rebuilt_as_a_missing_one_is(fitted, signal):
    x = head()
    x[6] = signal
    said, error = outcome(fitted, x)
    said_if_missing, error_if_missing = outcome(fitted, as_raw(head()).drop_channels("C3"))
    assert "throughout: C3" in said
    assert "C3, which is missing" in said_if_missing
    assert error == pytest.approx(error_if_missing, rel=0.01)


def test_the_stated_cost_of_rebuilding_is_the_true_one(fitted):
    raw = as_raw(head(120))
    whole = fitted.score(raw, raw)
    with pytest.warns(UserWarning, match="Rebuilding takes the mean expected r"):
        partial = fitted.score(raw.copy().drop_channels(["F3", "C3", "Cz", "O1"]), raw)
    true_loss = whole.r - partial.r
    assert true_loss.mean() > 0.005
    np.testing.assert_allclose(whole.expected_r - partial.expected_r, true_loss, rtol=0.5)


@pytest.mark.parametrize("size", [0, 300])
def test_an_electrode_that_is_lost_for_a_while_is_rebuilt_only_then(fitted, size):
    x = head(300)
    right = fitted.reconstruct(as_raw(x)).get_data()
    x[5, 130 * RATE : 170 * RATE] = noise(size)
    out = fitted.reconstruct(fitted.check(as_raw(x)))
    assert spans(out, "rebuilt T7") == [(128, 172)]
    assert set(out.annotations.description) == {"rebuilt T7"}
    error = out.get_data() - right
    assert error[:, : 120 * RATE].std() < 0.01 * right.std()
    assert error[:, 130 * RATE : 170 * RATE].std() < 0.5 * right.std()


def test_a_swap_that_is_put_right_halfway(fitted):
    x = head(240)
    x[[2, 4], : 120 * RATE] = x[[4, 2], : 120 * RATE]
    out = fitted.reconstruct(fitted.check(as_raw(x)))
    assert spans(out, "repaired F3 and F4 swapped") == [(0, 120)]
    assert "F3 and F4 swapped" in out.info["description"]


def test_the_reference_may_be_zeros_or_absent(fitted):
    x = head()
    raw = as_raw(x - x[CAP.index("Cz")])
    for referenced in (raw, raw.copy().drop_channels("Cz")):
        said, error = outcome(fitted, referenced)
        assert not said
        assert error < 1e-3


@pytest.mark.parametrize("size", [150, 1000])
@pytest.mark.parametrize("field", [{5: 1}, {5: 1, 6: 0.5, 2: 0.3}], ids=["one electrode", "three"])
def test_a_seizure_is_marked_and_never_repaired(fitted, size, field):
    x = head()
    time = np.arange(30 * RATE) / RATE
    rhythm = sum(np.sin(2 * np.pi * 5 * harmonic * time) / harmonic for harmonic in range(1, 9))
    for electrode, weight in field.items():
        x[electrode, 10 * RATE :] += size * weight * rhythm
    checked = fitted.check(as_raw(x))
    np.testing.assert_array_equal(checked.read(0, 8000), checked.channels.read(0, 8000))
    out = fitted.reconstruct(checked)
    ((start, stop),) = spans(out, "unlike_calibration")
    assert start <= 10
    assert stop == 40
    assert len(out.annotations) == 1


def test_sleep_is_no_gain(fitted):
    freqs = np.linspace(0, RATE / 2, 40 * RATE)
    checked = fitted.check(as_raw(fft.idct(fft.dct(head()) * (0.8 + 6 / (1 + (freqs / 4) ** 4)))))
    assert not checked.warnings
    assert "unlike_calibration" in checked.notes[0]


def test_another_person_is_warned_of(fitted):
    with pytest.warns(UserWarning, match="does not match calibration throughout"):
        out = fitted.reconstruct(as_raw(head(person=1)))
    assert spans(out, "unlike_calibration") == [(0, 40)]


def test_a_loaded_model_checks_too(fitted, tmp_path):
    fitted.save(tmp_path / "model")
    x = head()
    x[3] *= -1
    assert cast.load(tmp_path / "model").check(as_raw(x)).notes == ["Repaired throughout: Fz reversed."]


def test_models_of_earlier_releases_check_what_they_can(fitted):
    x = head()
    x[3] *= -1
    wiener = cast.calibrate(as_raw(head(120, moment=0)))
    old_wiener = replace(wiener, usual=UsualScalp.from_whitener(wiener.calibration))
    assert old_wiener.check(as_raw(x)).notes == ["Repaired throughout: Fz reversed."]

    old_ridge = replace(fitted, usual=None)
    assert "not checked" in old_ridge.check(as_raw(x)).warnings[0]
    with pytest.raises(cast.CastError, match=r"C3: missing.*earlier release"):
        old_ridge.check(as_raw(x).drop_channels("C3"))


def test_a_removed_pop_is_marked_once(fitted, monkeypatch):
    def removed(scaled):
        trials, channels, samples = np.nonzero(scaled > 10)
        return list(zip(trials, channels, samples, samples + 100, strict=True))

    monkeypatch.setattr(fitted.calibration.model, "removed", removed, raising=False)
    x = head()
    x[8, 1500] += 1500  # where two windows overlap
    ((start, stop),) = spans(fitted.reconstruct(as_raw(x)), "pop_removed C4")
    assert (start, stop) == pytest.approx((7.5, 8), abs=0.02)


@pytest.mark.parametrize("subject", ["S001", "S004"])
def test_clean_runs_of_a_real_scalp_are_left_alone(mirror, subject):
    scalp = ["F3..", "F4..", "C3..", "C4..", "O1..", "O2..", "T9..", "T10."]
    first, *others = (mirror / f"eegmmidb/{subject}/{subject}R0{run}.edf" for run in (3, 4, 7))
    model = cast.calibrate(first, scalp_channels=scalp, contacts="Cp1.,Cp2.", targets="recorded", model="ridge")
    for run in others:
        assert model.check(run, scalp).warnings == []
