import datetime

import edfio
import mne
import numpy as np
import pytest

import cast
from cast.errors import CastError
from tests import fakes


@pytest.mark.parametrize("suffix", ["edf", "EDF", "bdf", "vhdr", "fif", "set"])
def test_formats(tmp_path, later, check, suffix):
    path, raw = tmp_path / f"both_raw.{suffix}", fakes.raw(fakes.both())
    if suffix.lower().endswith("df"):
        fakes.write_edf(path, fakes.both(), 80)
    else:
        raw.save(path) if suffix == "fif" else raw.export(path, verbose="error")
    check(cast.calibrate(path).reconstruct(fakes.raw(later[0])))


@pytest.mark.parametrize("unit", ["", "uv", "UV"])
def test_units_that_mne_reads_as_volts(tmp_path, later, check, unit):
    path = fakes.write_edf(tmp_path / "both.edf", fakes.both(), 80, unit)
    for source in (path, mne.io.read_raw(path, verbose="error")):
        check(cast.calibrate(source).reconstruct(fakes.raw(later[0])))


def test_a_blank_unit_that_size_cannot_settle(tmp_path):
    with pytest.raises(CastError, match="neither volts nor microvolts"):
        cast.calibrate(fakes.write_edf(tmp_path / "x.edf", {k: x / 1000 for k, x in fakes.both().items()}, 80, ""))


@pytest.mark.parametrize("rates", [(256, 1024), (128, 128), (999.4, 999.4)])
def test_rates(tmp_path, later, check, rates):
    signals = fakes.channels(fakes.SCALP, 80, rates[0]) | fakes.channels(fakes.CONTACTS, 80, rates[1], side=1)
    path = fakes.write_edf(tmp_path / "both.edf", signals | {"SpO2": np.arange(80.0)}, 80, data_record_duration=5)
    check(cast.calibrate(path).reconstruct(fakes.raw(later[0])))


def test_edf_annotations_gaps_and_truncation(tmp_path):
    notes = [edfio.EdfAnnotation(1, None, "Xbelkeit"), edfio.EdfAnnotation(17, 2, "BAD move")]
    path = fakes.write_edf(tmp_path / "both.edf", fakes.both(), 80, annotations=notes)
    fakes.patch_bytes(path, b"Xbelkeit", "Übelkeit".encode("latin-1"))
    fakes.patch_bytes(path, b"EDF+C", b"EDF+D")
    assert cast.calibrate(path).metadata["seconds"] == 72
    fakes.patch_bytes(path, b"+79\x14\x14", b"+99\x14\x14")
    with pytest.raises(CastError, match="gap of 20 s after 79 s"):
        cast.calibrate(path)
    path.write_bytes(path.read_bytes()[:-10_000])
    with pytest.raises(CastError, match="truncated"):
        cast.calibrate(path)


def test_flat_saturated_nan_and_bad_spans(later, check):
    signals = fakes.both(120)
    signals["O1"][:], signals["RA1"][:], signals["O2"] = 3, np.nan, signals["O2"].clip(-5, 5)
    signals["F3"][1000:1010] = np.nan
    signals["LH1"][50 * 256 : 54 * 256] += 1e5
    raw = fakes.raw(signals).set_annotations(mne.Annotations(50, 4, "BAD_stimulation"))
    before, model = raw.get_data(), cast.calibrate(raw)
    assert model.metadata["scalp"] == fakes.SCALP[:6] and model.metadata["seconds"] == 104
    assert list(model.contacts.index) == ["LH1-LH2", "LH2-LH3"] and "RA1" in " ".join(model.notes)
    np.testing.assert_array_equal(raw.get_data(), before)
    check(model.reconstruct(fakes.raw(later[0])))


def test_targets_that_are_bipolar_already_or_wanted_as_recorded():
    pairs = ["LH1-LH2", "LH2-LH3"]
    assert list(cast.calibrate(fakes.raw(fakes.both(contacts=pairs))).contacts.index) == pairs
    assert list(cast.calibrate(fakes.raw(fakes.both()), targets="recorded").contacts.index) == fakes.CONTACTS


def test_duplicate_labels(tmp_path):
    signals = [*fakes.both().items(), ("LH2", np.random.default_rng(0).normal(0, 20, 80 * 256))]
    path = fakes.write_edf(tmp_path / "both.edf", signals, 80)
    with pytest.raises(CastError, match="duplicate labels: LH2-0, LH2-1"):
        cast.calibrate(path)
    assert cast.calibrate(path, bad="LH2-1").contacts.expected_r.min() > 0.9


def test_a_contact_copied_among_the_scalp_is_refused():
    signals = fakes.both()
    with pytest.raises(CastError, match="same signal"):
        cast.calibrate(fakes.raw(signals | {"Pz": signals["LH1"]}))


def test_too_little_data():
    with pytest.raises(CastError, match="Too little calibration data: 30 s"):
        cast.calibrate(fakes.raw(fakes.both()), span=(10, 40))


def two_files(seconds=120):
    return fakes.raw(fakes.channels(fakes.SCALP, seconds, 256)), fakes.channels(fakes.CONTACTS, seconds, 500, side=1)


def test_start_times_align_two_files(later, check):
    scalp, contacts = two_files()
    noon = datetime.datetime(2020, 1, 1, 12, tzinfo=datetime.UTC)
    ieeg = fakes.raw({name: x[30 * 500 :] for name, x in contacts.items()}, 500)
    model = cast.calibrate(scalp.set_meas_date(noon), ieeg.set_meas_date(noon + datetime.timedelta(seconds=30)))
    assert "aligned to 0 ms" in model.notes[0]
    check(model.reconstruct(fakes.raw(later[0])))
    with pytest.raises(CastError, match="3600 s apart"):
        cast.calibrate(scalp, ieeg.set_meas_date(noon + datetime.timedelta(hours=1)))


@pytest.mark.parametrize(("cut", "rate", "said"), [(1700, 500, "-3.400 s and a drift of +0"), (0, 499.8, "drift of +")])
def test_offset_and_drift_are_corrected(later, check, cut, rate, said):
    scalp, contacts = two_files()
    model = cast.calibrate(scalp, fakes.raw({name: x[cut:] for name, x in contacts.items()}, rate))
    assert said in model.notes[0]
    check(model.reconstruct(fakes.raw(later[0])))


def test_lost_samples_are_refused():
    scalp, contacts = two_files()
    with pytest.raises(CastError, match=r"unevenly from -0.500 to \+0.000"):
        cast.calibrate(
            scalp, fakes.raw({name: np.delete(x, slice(30_000, 30_250)) for name, x in contacts.items()}, 500)
        )


def test_unrelated_files_select_nothing():
    scalp = fakes.raw(fakes.channels(fakes.SCALP, 120, 256, seed=5))
    model = cast.calibrate(scalp, fakes.raw(two_files()[1], 500))
    assert "share no signal" in model.notes[0]
    with pytest.raises(CastError, match="No contact is observable"):
        model.reconstruct(scalp)
