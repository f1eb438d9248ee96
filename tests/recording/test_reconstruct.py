import datetime
from pathlib import Path

import edfio
import mne
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast import calibrate, load, storage
from cast.errors import CastError
from cast.recording import reconstruct
from cast.recording.outputs import edf_labels
from tests import fakes


@pytest.fixture
def model_file(tmp_path, model):
    path = tmp_path / "model.safetensors"
    model.save(path)
    return path


@pytest.fixture
def recording(tmp_path, later):
    return fakes.write_edf(tmp_path / "later.edf", later.scalp, 30)


@pytest.mark.parametrize("suffix", ["fif", "edf"])
def test_two_commands_and_no_identifier(cast, tmp_path, check, suffix):
    private = {
        "patient": edfio.Patient(name="Surname"),
        "annotations": [edfio.EdfAnnotation(1, None, "Surname wakes")],
        "recording": edfio.Recording(startdate=datetime.date(2020, 1, 2)),
        "starttime": datetime.time(3, 4, 5),
    }
    labelled_in_html = {"<b>x": np.arange(80 * 256.0)}
    first = fakes.write_edf(tmp_path / "Surname1.edf", fakes.both() | labelled_in_html, 80, **private)
    second = fakes.write_edf(tmp_path / "Surname2.edf", fakes.both(30, seed=1), 30, **private)
    model = tmp_path / "out/model.safetensors"
    report = model.with_suffix(".html")
    out = tmp_path / f"out/virtual.{suffix}"

    printed = cast("calibrate", first, "--out", model)
    assert "Scalp (8): Fp1" in printed
    assert "Neither (1): <b>x" in printed
    assert "3 of 3 targets" in printed
    assert "&lt;b&gt;x" in report.read_text()
    assert "<b>x" not in report.read_text()

    cast("reconstruct", model, second, "--out", out)
    assert "Mean r: 0.9" in cast("reconstruct", model, second, "--out", out, "--ieeg", second, "--overwrite")
    raw = mne.io.read_raw(out, verbose="error")
    check(raw)
    assert raw.ch_names == ["LH1-LH2", "LH2-LH3", "RA1-RA2"]
    assert raw.info["meas_date"].second == 5
    if suffix == "fif":  # EDF has no channel types
        assert set(raw.get_channel_types()) == {"seeg"}

    for path in (out, report):
        assert b"does not rule out a discharge" in path.read_bytes()
    for path in out.parent.iterdir():
        assert b"Surname" not in path.read_bytes()
        assert bytes(tmp_path) not in path.read_bytes()


@pytest.mark.usefixtures("tiny_recipes")
def test_pretrain_calibrate_and_reconstruct_with_cast(cast, tmp_path, later):
    fakes.write_run(tmp_path / "bids", trials=6)
    both = fakes.write_edf(tmp_path / "both.edf", fakes.both(), 80)
    encoder = tmp_path / "encoder"
    out = tmp_path / "model"
    cast("pretrain", tmp_path / "bids", "--out", encoder, "--recipe", "demo")

    assert "not pre-trained" in cast("calibrate", both, "--out", out, "--model", "cast", "--recipe", "demo")
    from_scratch = load(out)
    printed = cast("calibrate", both, "--out", out, "--model", "cast", "--encoder", encoder, "--overwrite")
    assert "not pre-trained" not in printed
    pretrained = load(out)

    assert not np.allclose(pretrained.contacts.expected_r, from_scratch.contacts.expected_r)
    assert pretrained.reconstruct(fakes.raw(later.scalp), all_contacts=True).get_data().shape == (3, 6000)
    assert "Give a model file" in cast("reconstruct", encoder, both, "--out", tmp_path / "x.fif", fails=True)


def test_order_spelling_extras_and_rate(model, check):
    respelt = ["EEG FP1-Ref", "f3", "F4.", "POL C3", "C4", "T3", "O1", "O2"]
    scalp = fakes.channels(respelt, 30, 500, seed=1)
    extras = fakes.channels(["Pz", "ECG", "LH1"], 30, 500, seed=3)
    backwards = dict(reversed((scalp | extras).items()))
    check(model.reconstruct(fakes.raw(backwards, 500)))


def test_input_that_cannot_be_right(model, later):
    c3 = later.scalp["C3"]
    without_c3 = {name: values for name, values in later.scalp.items() if name != "C3"}
    shaft = {f"POL C{number}": number * c3 for number in (1, 2, 3)}
    cases = {
        "F3, F4, C3: missing.*At most 2 of 8.*--bad F3,F4,C3": without_c3 | {"F3": 0 * c3, "F4": np.nan * c3},
        "none of the model's electrodes": {"Pz": c3, "Cz": c3},
        "Check that it holds the scalp": dict.fromkeys(later.scalp, 0 * c3),
        "could be the scalp's C3": without_c3 | shaft,
        "Check its units": {name: values * 1e3 for name, values in later.scalp.items()},
    }
    for message, signals in cases.items():
        with pytest.raises(CastError, match=message):
            model.reconstruct(fakes.raw(signals))


@pytest.mark.parametrize("meas_date", [1e9, None])
def test_a_cropped_input_keeps_its_time_axis_and_bad_spans(model, later, meas_date):
    raw = fakes.raw(later.scalp).set_meas_date(meas_date)
    raw.set_annotations(mne.Annotations(10, 2, "bad"))
    raw[1, 20 * 256 : 20 * 256 + 5] = np.nan

    out = model.reconstruct(raw.crop(5))

    assert out.first_time == 5
    assert out.n_times == 5000
    assert list(out.annotations.onset) == [10, 20]
    assert np.isfinite(out.get_data()).all()
    assert np.corrcoef(out.get_data()[0, -1000:], later.target[-1000:])[0, 1] > 0.9


def test_no_seams_between_blocks(model, later, monkeypatch):
    whole = model.reconstruct(fakes.raw(later.scalp)).get_data()
    monkeypatch.setattr(reconstruct, "BLOCK", reconstruct.HOP)
    in_blocks = model.reconstruct(fakes.raw(later.scalp)).get_data()
    assert np.abs(in_blocks - whole).max() < 0.05 * whole.std()


def test_scores_agree_with_the_output(model):
    raw = fakes.raw(fakes.both(60, seed=2))
    scores = model.score(raw, raw)
    assert scores.r.min() > 0.95
    assert np.allclose(scores.r2, scores.r**2, atol=0.02)
    assert scores.coverage.between(0.8, 0.97).all()


def test_a_crop_is_scored_against_its_own_stretch_of_the_file(model, tmp_path):
    path = fakes.write_edf(tmp_path / "both.edf", fakes.both(60, seed=2), 60)
    raw = mne.io.read_raw(path, verbose="error")
    assert model.score(raw.copy().crop(20), raw).r.min() > 0.95


def test_damaged_and_newer_models(cast, model_file, recording, tmp_path):
    whole = model_file.read_bytes()
    truncated = whole[:-99]
    zeroed = whole[:-999] + bytes(999)
    newer = whole.replace(f'"format_version":"{storage.FORMAT}"'.encode(), b'"format_version":"9"')
    out = tmp_path / "x.fif"
    for content, message in [(truncated, "damaged"), (zeroed, "damaged"), (newer, "newer format")]:
        model_file.write_bytes(content)
        assert message in cast("reconstruct", model_file, recording, "--out", out, fails=True)
    assert not out.exists()


def test_no_output_replaces_an_input_or_a_strangers_file(cast, model_file, recording, tmp_path):
    before = recording.read_bytes()
    link = tmp_path / "link.edf"
    link.symlink_to(recording)
    other = tmp_path / "other.edf"
    other.write_bytes(before)

    for out, message in [(recording, "one of the inputs"), (link, "one of the inputs"), (other, "did not make")]:
        assert message in cast("reconstruct", model_file, recording, "--out", out, "--overwrite", fails=True)
    assert "one of the inputs" in cast("calibrate", recording, "--out", recording, "--overwrite", fails=True)
    assert recording.read_bytes() == before
    assert other.read_bytes() == before


@given(st.lists(st.text("ABé-12 ", min_size=1, max_size=30), min_size=1, max_size=20))
def test_edf_labels_fit_and_differ(names):
    labels = edf_labels([*names, "LongShaft10-LongShaft11"])
    assert len(set(labels)) == len(labels)
    assert labels[-1] == "LongShaft10-11"
    for label in labels:
        assert len(label) <= 16
        assert label.isascii()


@pytest.mark.parametrize("name", ["ridge", "wiener", "cast"])
@pytest.mark.filterwarnings("ignore:This scalp was not checked")
def test_models_of_format_1_still_reconstruct_and_only_below_70_hz(name, later, check):
    """These files were saved by the first release from `fakes.both()`. Never write them again."""
    model = load(Path(__file__).parents[1] / "format_1" / f"{name}.safetensors")
    raw = model.reconstruct(fakes.raw(later.scalp))
    check(raw)

    tapered = raw.get_data()[0] * np.hanning(raw.n_times)
    power = np.abs(np.fft.rfft(tapered)) ** 2
    freqs = np.fft.rfftfreq(raw.n_times, 1 / 200)
    assert power[freqs > 70.2].sum() < 1e-9 * power.sum()


def test_a_saved_model_gives_the_same_output(tmp_path, later):
    model = calibrate(fakes.raw(fakes.both()), model="bank")
    model.save(tmp_path / "model")
    loaded = load(tmp_path / "model")
    scalp = fakes.raw(later.scalp)
    np.testing.assert_array_equal(loaded.reconstruct(scalp).get_data(), model.reconstruct(scalp).get_data())
