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
def files(tmp_path, model, later):
    model.save(tmp_path / "model.safetensors")
    return tmp_path / "model.safetensors", fakes.write_edf(tmp_path / "later.edf", later[0], 30)


@pytest.mark.parametrize("suffix", ["fif", "edf"])
def test_two_commands_and_no_identifier(cast, tmp_path, check, suffix):
    private = {"patient": edfio.Patient(name="Surname"), "annotations": [edfio.EdfAnnotation(1, None, "Surname wakes")]}
    private |= {"recording": edfio.Recording(startdate=datetime.date(2020, 1, 2)), "starttime": datetime.time(3, 4, 5)}
    first = fakes.write_edf(tmp_path / "Surname1.edf", fakes.both() | {"<b>x": np.arange(80 * 256.0)}, 80, **private)
    second = fakes.write_edf(tmp_path / "Surname2.edf", fakes.both(30, seed=1), 30, **private)
    model, out = tmp_path / "out/model.safetensors", tmp_path / f"out/virtual.{suffix}"
    said = cast("calibrate", first, "--out", model)
    assert "Scalp (8): Fp1" in said and "Neither (1): <b>x" in said and "3 of 3 targets" in said
    cast("reconstruct", model, second, "--out", out)
    assert "Mean r: 0.9" in cast("reconstruct", model, second, "--out", out, "--ieeg", second)

    raw, report = mne.io.read_raw(out, verbose="error"), model.with_suffix(".html").read_text()
    check(raw)
    assert raw.ch_names == ["LH1-LH2", "LH2-LH3", "RA1-RA2"] and raw.info["meas_date"].second == 5
    assert suffix == "edf" or set(raw.get_channel_types()) == {"seeg"}
    assert "&lt;b&gt;x" in report and "<b>x" not in report
    assert all(b"does not rule out a discharge" in path.read_bytes() for path in (out, model.with_suffix(".html")))
    assert not any(
        b"Surname" in path.read_bytes() or bytes(tmp_path) in path.read_bytes() for path in out.parent.iterdir()
    )


def test_pretrain_calibrate_and_reconstruct_with_cast(cast, brief, tmp_path, later):
    fakes.write_run(tmp_path / "bids", trials=6)
    recording, encoder, out = (
        fakes.write_edf(tmp_path / "both.edf", fakes.both(), 80),
        tmp_path / "encoder",
        tmp_path / "m",
    )
    cast("pretrain", tmp_path / "bids", "--out", encoder, "--recipe", "demo")
    assert "not pre-trained" in cast("calibrate", recording, "--out", out, "--model", "cast", "--recipe", "demo")
    scratch = load(out).contacts.expected_r
    assert "not pre-trained" not in cast("calibrate", recording, "--out", out, "--model", "cast", "--encoder", encoder)
    assert not np.allclose(load(out).contacts.expected_r, scratch)
    assert load(out).reconstruct(fakes.raw(later[0]), all_contacts=True).get_data().shape == (3, 6000)
    assert "Give a model file" in cast("reconstruct", encoder, recording, "--out", tmp_path / "x.fif", fails=True)


def test_order_spelling_extras_and_rate(model, check):
    names = ["EEG FP1-Ref", "f3", "F4.", "POL C3", "C4", "T3", "O1", "O2"]
    signals = fakes.channels(names, 30, 500, seed=1) | fakes.channels(["Pz", "ECG", "LH1"], 30, 500, seed=3)
    check(model.reconstruct(fakes.raw(dict(reversed(signals.items())), 500)))


def test_input_that_cannot_be_right(model, later):
    scalp, x = later[0], later[0]["C3"]
    without = {name: values for name, values in scalp.items() if name != "C3"}
    cases = {
        "needs C3.*--bad C3": without,
        "C3: flat": scalp | {"C3": 0 * x},
        "could be the scalp's C3": without | {f"POL C{n}": n * x for n in (1, 2, 3)},
        "Check its units": {name: values * 1e3 for name, values in scalp.items()},
    }
    for message, signals in cases.items():
        with pytest.raises(CastError, match=message):
            model.reconstruct(fakes.raw(signals))


@pytest.mark.parametrize("dated", [True, False])
def test_a_cropped_input_keeps_its_time_axis_and_bad_spans(model, later, dated):
    raw = fakes.raw(later[0] | {"F3": later[0]["F3"].copy()}).set_meas_date(1e9 if dated else None)
    raw[1, 20 * 256 : 20 * 256 + 5] = np.nan
    out = model.reconstruct(raw.set_annotations(mne.Annotations(10, 2, "bad")).crop(5))
    assert (out.first_time, out.n_times, list(out.annotations.onset)) == (5, 5000, [10, 20])
    assert np.isfinite(out.get_data()).all() and np.corrcoef(out.get_data()[0, -1000:], later[1][-1000:])[0, 1] > 0.9


def test_no_seams_between_blocks(model, later, monkeypatch):
    whole = model.reconstruct(fakes.raw(later[0])).get_data()
    monkeypatch.setattr(reconstruct, "BLOCK", reconstruct.HOP)
    assert np.abs(model.reconstruct(fakes.raw(later[0])).get_data() - whole).max() < 0.05 * whole.std()


def test_scores_agree_with_the_output(model):
    raw = fakes.raw(fakes.both(60, seed=2))
    scores = model.score(raw, raw)
    assert (
        scores.r.min() > 0.95
        and np.allclose(scores.r2, scores.r**2, atol=0.02)
        and scores.coverage.between(0.8, 0.97).all()
    )


def test_a_crop_is_scored_against_its_own_stretch_of_the_file(model, tmp_path):
    raw = mne.io.read_raw(fakes.write_edf(tmp_path / "both.edf", fakes.both(60, seed=2), 60), verbose="error")
    assert model.score(raw.copy().crop(20), raw).r.min() > 0.95


def test_damaged_and_newer_models(cast, files, tmp_path):
    model, recording = files
    whole = model.read_bytes()
    newer = whole.replace(f'"format_version":"{storage.FORMAT}"'.encode(), b'"format_version":"9"')
    for content, message in [(whole[:-99], "damaged"), (whole[:-999] + bytes(999), "damaged"), (newer, "newer format")]:
        model.write_bytes(content)
        assert message in cast("reconstruct", model, recording, "--out", tmp_path / "x.fif", fails=True)
    assert not (tmp_path / "x.fif").exists()


def test_no_output_replaces_an_input_or_a_strangers_file(cast, files, tmp_path):
    model, recording = files
    before = recording.read_bytes()
    (tmp_path / "link.edf").symlink_to(recording)
    (tmp_path / "other.edf").write_bytes(before)
    for name, message in {"later": "one of the inputs", "link": "one of the inputs", "other": "did not make"}.items():
        assert message in cast("reconstruct", model, recording, "--out", tmp_path / f"{name}.edf", fails=True)
    assert "one of the inputs" in cast("calibrate", recording, "--out", recording, fails=True)
    assert recording.read_bytes() == before == (tmp_path / "other.edf").read_bytes()


@given(st.lists(st.text("ABé-12 ", min_size=1, max_size=30), min_size=1, max_size=20))
def test_edf_labels_fit_and_differ(names):
    labels = edf_labels([*names, "LongShaft10-LongShaft11"])
    assert len(set(labels)) == len(labels) and labels[-1] == "LongShaft10-11"
    assert all(len(label) <= 16 and label.isascii() for label in labels)


@pytest.mark.parametrize("name", ["ridge", "wiener", "cast"])
def test_models_of_format_1_still_reconstruct_and_only_below_70_hz(name, later, check):
    """These files were saved by the first release from `fakes.both()`. Never write them again."""
    raw = load(Path(__file__).with_name("format_1") / f"{name}.safetensors").reconstruct(fakes.raw(later[0]))
    check(raw)
    power = np.abs(np.fft.rfft(raw.get_data()[0] * np.hanning(raw.n_times))) ** 2
    assert power[np.fft.rfftfreq(raw.n_times, 1 / 200) > 70.2].sum() < 1e-9 * power.sum()


def test_a_saved_model_gives_the_same_output(tmp_path, later):
    model, scalp = calibrate(fakes.raw(fakes.both()), model="bank"), fakes.raw(later[0])
    model.save(tmp_path / "m")
    np.testing.assert_array_equal(
        load(tmp_path / "m").reconstruct(scalp).get_data(), model.reconstruct(scalp).get_data()
    )
