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
    path = tmp_path / f"both_raw.{suffix}"
    if suffix in ("edf", "EDF", "bdf"):
        fakes.write_edf(path, fakes.both(), 80)
    elif suffix == "fif":
        fakes.raw(fakes.both()).save(path)
    else:
        fakes.raw(fakes.both()).export(path, verbose="error")
    check(cast.calibrate(path).reconstruct(fakes.raw(later.scalp)))


@pytest.mark.parametrize("unit", ["", "uv", "UV"])
def test_units_that_mne_reads_as_volts(tmp_path, later, check, unit):
    path = fakes.write_edf(tmp_path / "both.edf", fakes.both(), 80, unit)
    for source in (path, mne.io.read_raw(path, verbose="error")):
        check(cast.calibrate(source).reconstruct(fakes.raw(later.scalp)))


def test_a_blank_unit_that_size_cannot_settle(tmp_path):
    millivolts = {name: values / 1000 for name, values in fakes.both().items()}
    path = fakes.write_edf(tmp_path / "x.edf", millivolts, 80, unit="")
    with pytest.raises(CastError, match="neither volts nor microvolts"):
        cast.calibrate(path)


@pytest.mark.parametrize(("scalp_rate", "contact_rate"), [(256, 1024), (128, 128), (999.4, 999.4)])
def test_rates(tmp_path, later, check, scalp_rate, contact_rate):
    scalp = fakes.channels(fakes.SCALP, 80, scalp_rate)
    contacts = fakes.channels(fakes.CONTACTS, 80, contact_rate, side=1)
    once_a_second = {"SpO2": np.arange(80.0)}
    path = fakes.write_edf(tmp_path / "both.edf", scalp | contacts | once_a_second, 80, data_record_duration=5)
    check(cast.calibrate(path).reconstruct(fakes.raw(later.scalp)))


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
    # Three channels are broken throughout.
    signals["O1"][:] = 3
    signals["O2"] = signals["O2"].clip(-5, 5)
    signals["RA1"][:] = np.nan
    # Two are spoilt in one trial each.
    signals["F3"][1000:1010] = np.nan
    signals["LH1"][50 * 256 : 54 * 256] += 1e5
    raw = fakes.raw(signals).set_annotations(mne.Annotations(50, 4, "BAD_stimulation"))
    before = raw.get_data()

    model = cast.calibrate(raw)

    assert model.metadata["scalp"] == fakes.SCALP[:6]
    assert model.metadata["seconds"] == 104
    assert list(model.contacts.index) == ["LH1-LH2", "LH2-LH3"]
    assert "RA1" in " ".join(model.notes)
    np.testing.assert_array_equal(raw.get_data(), before)
    check(model.reconstruct(fakes.raw(later.scalp)))


def test_targets_that_are_bipolar_already():
    pairs = ["LH1-LH2", "LH2-LH3"]
    model = cast.calibrate(fakes.raw(fakes.both(contacts=pairs)))
    assert list(model.contacts.index) == pairs


def test_targets_that_are_wanted_as_recorded():
    model = cast.calibrate(fakes.raw(fakes.both()), targets="recorded")
    assert list(model.contacts.index) == fakes.CONTACTS


def test_duplicate_labels(tmp_path):
    noise = np.random.default_rng(0).normal(0, 20, 80 * 256)
    signals = [*fakes.both().items(), ("LH2", noise)]
    path = fakes.write_edf(tmp_path / "both.edf", signals, 80)
    with pytest.raises(CastError, match="LH2-0, LH2-1 are duplicate labels"):
        cast.calibrate(path)
    assert cast.calibrate(path, bad="LH2-1").contacts.expected_r.min() > 0.9


def test_a_contact_copied_among_the_scalp_is_refused():
    signals = fakes.both()
    with pytest.raises(CastError, match="same signal"):
        cast.calibrate(fakes.raw(signals | {"Pz": signals["LH1"]}))


def test_too_little_data():
    with pytest.raises(CastError, match="Too little calibration data: 30 s"):
        cast.calibrate(fakes.raw(fakes.both()), span=(10, 40))


def scalp_file(seed=0):
    return fakes.raw(fakes.channels(fakes.SCALP, 120, 256, seed=seed))


def contact_file(lost=slice(0), stated_rate=500):
    """The same two minutes as `scalp_file()`, sampled at 500 Hz, without the `lost` samples."""
    contacts = fakes.channels(fakes.CONTACTS, 120, 500, side=1)
    kept = {name: np.delete(values, lost) for name, values in contacts.items()}
    return fakes.raw(kept, stated_rate)


def test_start_times_align_two_files(later, check):
    noon = datetime.datetime(2020, 1, 1, 12, tzinfo=datetime.UTC)
    scalp = scalp_file().set_meas_date(noon)
    ieeg = contact_file(lost=slice(30 * 500))

    ieeg.set_meas_date(noon + datetime.timedelta(seconds=30))
    model = cast.calibrate(scalp, ieeg)
    assert "aligned to 0 ms" in model.notes[0]
    check(model.reconstruct(fakes.raw(later.scalp)))

    ieeg.set_meas_date(noon + datetime.timedelta(hours=1))
    with pytest.raises(CastError, match="3600 s apart"):
        cast.calibrate(scalp, ieeg)


@pytest.mark.parametrize(
    ("n_lost", "stated_rate", "note"),
    [(1700, 500, "-3.400 s and a drift of +0"), (0, 499.8, "drift of +")],
)
def test_offset_and_drift_are_corrected(later, check, n_lost, stated_rate, note):
    model = cast.calibrate(scalp_file(), contact_file(slice(n_lost), stated_rate))
    assert note in model.notes[0]
    check(model.reconstruct(fakes.raw(later.scalp)))


def test_lost_samples_are_refused():
    ieeg = contact_file(lost=slice(30_000, 30_250))
    with pytest.raises(CastError, match=r"unevenly from -0.500 to \+0.000"):
        cast.calibrate(scalp_file(), ieeg)


def test_unrelated_files_select_nothing():
    scalp = scalp_file(seed=5)
    model = cast.calibrate(scalp, contact_file())
    assert "share no signal" in model.notes[0]
    with pytest.raises(CastError, match="No contact is observable"):
        model.reconstruct(scalp)
