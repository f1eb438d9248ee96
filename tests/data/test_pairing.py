"""Every route in aligns, screens and cuts alike."""

import datetime
import json
import re
from pathlib import Path

import edfio
import mne
import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cast
from cast.data.cohorts import load_patient, open_cohort
from cast.data.described import Described
from cast.data.marks import is_unusable
from cast.data.pairing import pair
from cast.data.sessions import join
from cast.data.signals import Signals
from cast.errors import CastError
from tests import fakes

RATE = 200
STEM = "sub-01_task-rest"


def write(root, signals, side="ieeg", tag="", kind="SEEG", **options):
    """One file of a continuous run, with its channels.tsv."""
    path = root / f"sub-01/{side}/{STEM}{tag}_{side}.edf"
    fakes.write_edf(path, signals, len(next(iter(signals.values()))) / RATE, **options)
    rows = [(name, "EEG" if name in fakes.SCALP else kind) for name in signals]
    fakes.write_table(path.with_name(f"{STEM}{tag}_channels.tsv"), ["name", "type"], rows)
    return path


def both(seconds=80, **options):
    return fakes.both(seconds, RATE, **options)


def sides(late, seconds=80):
    """The scalp, and contacts that begin `late` seconds after it."""
    signals = both(seconds + 30)
    first = round(late * RATE)
    scalp = {name: signals[name][: seconds * RATE] for name in fakes.SCALP}
    return scalp, {name: signals[name][first : first + seconds * RATE] for name in fakes.CONTACTS}


def load(root, channels=None):
    return load_patient(open_cohort(root).with_channels(channels), "01")


def paired(scalp, ieeg=None):
    """The patient that Raws give."""
    files = [Described.open(raw) for raw in (scalp, ieeg) if raw]
    for file in files:
        file.propose_types("both", settled=[])
    return join([pair(files[0], files[-1])])


def alignment(patient):
    """How much of the first contact the scalp explains with no lag."""
    scalp = np.hstack(list(patient.scalp)).T
    contact = patient.ieeg[:, 0].ravel()
    return np.corrcoef(scalp @ np.linalg.lstsq(scalp, contact)[0], contact)[0, 1]


def started(seconds):
    start = datetime.datetime(2020, 1, 2, 9) + datetime.timedelta(seconds=seconds)
    return {"starttime": start.time(), "recording": edfio.Recording(startdate=start.date()), "annotations": []}


@pytest.mark.parametrize("late", [0.03, 0.4, 20.4])
def test_a_start_in_a_fraction_of_a_second(tmp_path, late):
    scalp, contacts = sides(late)
    write(tmp_path, scalp, "eeg", **started(0))
    write(tmp_path, contacts, **started(late))
    patient = load(tmp_path)
    assert alignment(patient) > 0.98
    assert "aligned to 0 ms" in patient.notes[0]


def test_a_start_in_scans_tsv(tmp_path):
    scalp, contacts = sides(25)
    paths = [write(tmp_path, scalp, "eeg"), write(tmp_path, contacts)]
    rows = [(f"eeg/{paths[0].name}", "1920-01-02T09:00:00"), (f"ieeg/{paths[1].name}", "1920-01-02T09:00:25")]
    fakes.write_table(tmp_path / "sub-01/sub-01_scans.tsv", ["filename", "acq_time"], rows)
    assert alignment(load(tmp_path)) > 0.98


def test_loso_checks_start_times_by_signal(tmp_path):
    scalp, contacts = sides(3)
    write(tmp_path, scalp, "eeg", **started(0))
    write(tmp_path, contacts, **started(0))
    assert alignment(load(tmp_path)) > 0.98


@settings(max_examples=6)
@given(st.integers(0, 25 * RATE), st.integers(0, 25 * RATE), st.booleans())
def test_cropped_undated_raws_are_aligned(scalp_crop, contact_crop, forgets):
    scalp, contacts = (fakes.raw(side, RATE) for side in sides(0))
    if forgets:  # then only the signals tell, and they are searched within 15 s
        contact_crop = scalp_crop + contact_crop // 2 + 10
        contacts = mne.io.RawArray(contacts.get_data()[:, contact_crop - scalp_crop :], contacts.info, verbose="error")
        assert alignment(paired(scalp, contacts)) > 0.98
    else:
        assert alignment(paired(scalp.crop(scalp_crop / RATE), contacts.crop(contact_crop / RATE))) > 0.98


def test_loso_and_calibrate_drop_and_count_the_same_saturated_trials(tmp_path):
    signals = both(120)
    signals["T7"][64 * RATE : 80 * RATE] = 3000 * np.sign(np.sin(np.arange(16 * RATE) / 300))
    path = write(tmp_path, signals)
    patient = load(tmp_path)
    assert patient.notes == ["Left out 2 of 15 trials: 2 flat, saturated or NaN."]
    assert cast.calibrate(path, model="ridge").notes == patient.notes
    assert cast.loso(tmp_path, "ridge").r.min() > 0.9


def test_an_outage_of_every_channel_costs_its_trials_and_no_channel():
    signals = both(120)
    for values in signals.values():
        values[80 * RATE :] = 0
    assert paired(fakes.raw(signals, RATE)).scalp.shape[:2] == (10, 8)


def test_loso_refuses_a_contact_that_copies_the_scalp(tmp_path):
    signals = both()
    write(tmp_path, signals | {"LH1": signals["C3"]})
    with pytest.raises(CastError, match="C3 and the contact LH1 hold the same signal"):
        load(tmp_path)


@settings(max_examples=8)
@given(st.integers(0, 8 * 256))
def test_repeated_data_is_dropped_wherever_it_is_cut(extra):
    once = 40 * 256 + extra
    signals = {name: np.tile(values[:once], 3) for name, values in fakes.both(48).items()}
    patient = paired(fakes.raw(signals))
    assert len(patient.scalp) in (5, 6)
    assert "copies of earlier data" in patient.notes[0]


def test_a_run_without_its_scalp_file_is_named(tmp_path):
    write(tmp_path, both(), tag="_run-1")
    write(tmp_path, sides(0)[1], tag="_run-2")
    assert load(tmp_path).notes == [f"Skipped {STEM}_run-2_ieeg.edf: its run has no scalp channels."]


def test_acq_may_name_two_recordings_or_two_sides(tmp_path):
    for seed, tag in enumerate(["_acq-day", "_acq-night"]):
        write(tmp_path / "recordings", both(seed=seed), tag=tag)
    for signals, tag in zip(sides(0), ["_acq-scalp", "_acq-depth"], strict=True):
        write(tmp_path / "sides", signals, tag=tag)
    assert len(load(tmp_path / "recordings").scalp) == 20
    assert len(load(tmp_path / "sides").scalp) == 10


def test_unused_rows_and_marks_on_unused_channels_cost_nothing(tmp_path):
    folder = write(tmp_path, both()).parent
    with (folder / f"{STEM}_channels.tsv").open("a") as file:
        file.write("ORB\tEOG\nORB\tMISC\n")
    rows = [(10, 50, "artefact", "ECG"), (66, 2, "artefact", "LH1"), (2, 2, "Bad headache", "n/a")]
    fakes.write_table(folder / f"{STEM}_events.tsv", ["onset", "duration", "trial_type", "channel"], rows)
    assert load(tmp_path).n_dropped == 1


def test_a_long_mark_on_one_contact_costs_that_contact_alone():
    raw = fakes.raw(both(), RATE)
    untouched = Signals(raw).filtered([0], 0, 4000, [50])
    raw.set_annotations(mne.Annotations(5, 60, "BAD_contact", ch_names=[["LH3"]]))
    patient = paired(raw)
    assert patient.left_out == ["LH3"]
    assert len(patient.scalp) == 10
    np.testing.assert_array_equal(Signals(raw).filtered([0], 0, 4000, [50]), untouched)


def test_a_join_has_a_length_and_does_not_ring():
    first, second = (fakes.raw({"C3": both(20, seed=seed)["C3"] + 5000 * seed}, RATE) for seed in (0, 1))
    signals = Signals(mne.concatenate_raws([first, second]))
    assert signals.bad_spans.tolist() == [[19.5, 20.5]]
    filtered = signals.filtered([0], 0, 40 * RATE, [50])[0]
    assert np.abs(filtered).max() < 6 * filtered[:2000].std()


def test_which_notes_are_artefacts():
    assert all(map(is_unusable, ["bad", "BAD_x", "Bad Interval/UserDefined", "BAD boundary", "Artifact", "bad blink"]))
    assert not any(map(is_unusable, ["Bad headache", "badge on", "edge of the bed", "Boundary of lesion", "spike"]))


@pytest.mark.parametrize(("unit", "scale"), [("V", 1), ("mV", 1), ("uV", 1e-3), ("nV", 1)])
def test_a_stated_unit_that_no_eeg_fits_is_refused(tmp_path, unit, scale):
    signals = {name: scale * values for name, values in both().items()}
    with pytest.raises(CastError, match=f"stated unit, {unit},"):
        cast.calibrate(fakes.write_edf(tmp_path / "both.edf", signals, 80, unit))


def write_positions(folder, names, space="MNI305", unit="mm", scale=1):
    rows = [(name, scale * (-20 - 5 * i), scale * -15, scale * -15) for i, name in enumerate(names)]
    fakes.write_table(folder / f"sub-01_space-{space}_electrodes.tsv", ["name", *"xyz"], rows)
    system = {"iEEGCoordinateSystem": space, "iEEGCoordinateUnits": unit}
    (folder / f"sub-01_space-{space}_coordsystem.json").write_text(json.dumps(system))


@pytest.mark.parametrize(
    ("contacts", "tables"),
    [
        (["LH1", "LH2"], [{"unit": "m"}]),
        (["LH1", "LH2"], [{"scale": 1e-3}]),
        (["POL LH01", "POL LH02"], [{}]),
        (["LH1-LH2", "LH2-LH3"], [{}]),
        (["LH1", "LH2"], [{"space": "IXI549Space"}, {"space": "ScanRAS", "scale": 2}]),
    ],
)
def test_positions_are_found(tmp_path, contacts, tables):
    folder = write(tmp_path, both(48, contacts=contacts)).parent
    for options in tables:
        write_positions(folder, ["LH1", "LH2", "LH3"], **options)
    assert cast.loso(tmp_path, "ridge", select=False).x[0] == pytest.approx(-22.5)


@pytest.mark.parametrize("options", [{"scale": 9}, {"space": "ScanRAS"}])
def test_positions_outside_a_head_or_in_another_space_are_none_and_counted(tmp_path, options):
    write_positions(write(tmp_path, both(16)).parent, fakes.CONTACTS, **options)
    patient = load(tmp_path)
    assert patient.contacts.x.isna().all()
    assert "Located 0 of 5" in patient.notes[0]


def test_loso_asks_about_contacts_named_by_number_and_takes_the_answer(tmp_path):
    write(tmp_path, both(48, contacts=["1", "2", "3", "4"]))
    assert len(cast.loso(tmp_path, "ridge", protocol="paper")) == 4
    with pytest.raises(CastError, match="1, 2, 3, 4 may be a grid or several shafts") as asked:
        cast.loso(tmp_path, "ridge")
    path = Path(re.search(r"table is (.*)\n", str(asked.value))[1])
    table = pd.read_csv(path, sep="\t", dtype=str, keep_default_na=False)
    table.loc[table.dimension == "?", ["group", "dimension"]] = [["a", ""], ["a", ""], ["b", ""], ["b", ""]]
    table.to_csv(path, sep="\t", index=False)
    assert list(cast.loso(tmp_path, "ridge", channels=path).contact) == ["1-2", "3-4"]


def test_damaged_caches_are_made_again(tmp_path, monkeypatch):
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))
    write(tmp_path / "bids", both(48))
    before = cast.loso(tmp_path / "bids", "ridge", jobs=1)
    for path in (tmp_path / "home").rglob("*.safetensors"):
        path.write_bytes(path.read_bytes()[:-20])
    pd.testing.assert_frame_equal(cast.loso(tmp_path / "bids", "ridge", jobs=1), before)
