"""ds006392 and ds007445, as made-up signals under their real sidecars."""

import json

import mne
import numpy as np
import pandas as pd
import pooch
import pytest

from cast import propose_channels
from cast.data import bids, ds007445, events, manifest, sessions
from cast.data.anatomy import XYZ
from cast.data.connected import are_unconnected
from cast.data.neighbours import find_layout
from cast.data.screening import NoScalpError
from cast.data.signals import Signals
from cast.errors import CastError
from cast.study import fold
from cast.study.runs import Run
from tests import fakes, standins


def read(reader, root, subject):
    return sessions.join([source.read() for source in reader.sources(root, subject)])


def test_ds006392_gives_its_pairs_positions_and_flashes(mirror, tmp_path):
    folder = standins.ds006392(mirror, tmp_path, seconds=17)
    patient = read(bids, tmp_path, "ieegModulator")
    assert (len(patient.scalp_names), len(patient.pairs), patient.contacts.x.notna().sum()) == (21, 160, 166)
    assert patient.contacts.region["RA1"] == "Amyg"
    assert events.FLASH_NOTE in patient.notes
    (source,) = bids.sources(tmp_path, "ieegModulator")
    assert set(folder.rglob("*.tdat")) < set(source.files)


@pytest.mark.parametrize(("unit", "factor"), [("microvolts", 0.25), ("uV", -0.25), ("counts", 0.25)])
def test_a_mef_folder_is_read_in_volts_and_with_its_pause(tmp_path, unit, factor):
    microvolts = 30 * np.random.default_rng(0).standard_normal(20 * standins.MEF_RATE)
    folder = tmp_path / "a.mefd"
    standins.write_mef(folder, {"CZ": microvolts, "LH1": microvolts}, unit, factor, pause_at=7)
    for source in (f"{folder}/", mne.io.read_raw_mef(folder, verbose="error")):
        signals = Signals(source)
        ((_, volts),) = signals.pieces([0], 0, 20, 1)
        np.testing.assert_allclose(volts.ravel() * 1e6, microvolts, atol=0.2)
        assert signals.joins.tolist() == [7]
    next(folder.rglob("*.tidx")).unlink()
    with pytest.raises(CastError, match="lacks"):
        Signals(folder)


def test_a_mef_folder_by_a_relative_path_after_changing_folder(tmp_path, monkeypatch):
    standins.write_mef(tmp_path / "a.mefd", {"CZ": np.arange(3.0 * standins.MEF_RATE)})
    monkeypatch.chdir(tmp_path)
    assert Signals("a.mefd").duration == 3


def test_the_ecg_in_a_mef_folder_of_contacts_is_no_contact(tmp_path):
    names = ["ECG1", "ECG2", "LH1", "LH2"]
    standins.write_mef(tmp_path / "a.mefd", dict.fromkeys(names, np.arange(3.0 * standins.MEF_RATE)))
    assert list(propose_channels(tmp_path / "a.mefd").sort_values("name").type) == ["MISC", "MISC", "SEEG", "SEEG"]


def test_ds007445_by_name_without_its_raw_files(mirror, tmp_path, monkeypatch, cast):
    root = standins.ds007445(mirror, tmp_path / "mirror/ds007445", ["008"], seconds=240)
    listed = {
        name: {"size": (root / name).stat().st_size, "sha256": pooch.file_hash(root / name), "url": ""}
        for name in manifest.manifest()["files"]["ds007445"]
        if (root / name).exists()
    }
    monkeypatch.setitem(manifest.manifest()["files"], "ds007445", listed)
    monkeypatch.setenv("CAST_MIRROR", str(root.parent))
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))
    cast("loso", "ds007445", "--model", "ridge", "--discard-raw", "--jobs", 1, "--out", tmp_path / "run")
    assert len(pd.read_csv(tmp_path / "run/contacts.tsv", sep="\t")) == 32
    assert json.loads((tmp_path / "run/run.json").read_text())["published"]
    assert not list((tmp_path / "home").rglob("*.edf"))


@pytest.mark.parametrize(("sideways", "n_pairs"), [(0, 15), (25, 14)])
def test_a_long_step_is_a_spacer_only_if_it_goes_straight_on(sideways, n_pairs):
    table = fakes.table([f"RP{number}" for number in range(1, 17)], "SEEG")
    table[XYZ] = [(3.5 * pick + 27 * (pick > 7), sideways * (pick > 7), 0) for pick in table.index]
    assert len(find_layout(table).pairs) == n_pairs


@pytest.mark.parametrize(("subject", "numbered"), [("012", False), ("012", True), ("014", False)])
def test_ds007445_has_its_authors_pairs_and_labels(mirror, tmp_path, subject, numbered):
    standins.ds007445(mirror, tmp_path, [subject], seconds=200, numbered=numbered)
    patient = read(ds007445, tmp_path, subject)
    groups = json.loads(next(tmp_path.rglob("*_channel_groups.json")).read_text())
    table = fold.evaluate(patient, Run("ridge", select=False)).table
    assert list(table.contact) == groups["picks"]
    assert list(table.region) == [groups[pair].split()[-1] for pair in groups["picks"]]
    assert set(table.depth[table.region.isin(["AN", "CM", "PUL"])]) == {"deep"}
    assert set(table.depth[table.region.isin(["F", "T", "P", "O"])]) == {"cortical"}
    assert len(patient.scalp_names) == 21
    assert "C3" in patient.scalp_names
    assert table.r.mean() > 0.9


def test_a_seizure_is_scored_apart_and_never_fitted(mirror, tmp_path):
    patient = read(ds007445, standins.ds007445(mirror, tmp_path, ["008"]), "008")
    assert patient.seizure_seconds == standins.SEIZURE_SECONDS
    assert patient.dropped["in or near a seizure"] == 15  # from 150 to 260 s
    before = fold.evaluate(patient, Run("ridge", select=False)).table
    assert before.r_seizure.mean() < before.r.mean() - 0.05
    patient.seizure_ieeg = -2 * patient.seizure_ieeg
    after = fold.evaluate(patient, Run("ridge", select=False)).table
    np.testing.assert_array_equal(after.r, before.r)
    np.testing.assert_allclose(after.r_seizure, -before.r_seizure, atol=1e-5)
    np.testing.assert_allclose(after.amplitude_seizure, before.amplitude_seizure / 2, rtol=1e-4)


@pytest.mark.parametrize(
    ("rows", "spans"),
    [
        ([(10, 10, "seizure_onset"), (25, 25, "seizure_offset"), (90, 95, "seizure")], [[10, 25], [90, 95]]),
        ([(10, 10, "sz onset"), (500, 500, "sz onset"), (510, 510, "sz end")], [[10, 130], [500, 510]]),
        ([(200, 200, "seizure_offset")], [[80, 200]]),
        ([(10, 20, "no seizure")], []),
    ],
)
def test_seizure_spans(rows, spans):
    assert events.seizure_spans(pd.DataFrame(rows, columns=["start", "stop", "trial_type"])).tolist() == spans


@pytest.mark.parametrize("subject", ["008", "013"])  # with many spare inputs, and with one
def test_unconnected_inputs_are_named_and_too_many_cost_the_patient(mirror, tmp_path, subject):
    standins.ds007445(mirror, tmp_path, [subject], seconds=120, unconnected=["EEG O1", "EEG A"])
    patient = read(ds007445, tmp_path, subject)
    assert patient.unconnected == ["O1", "A1", "A2"]
    assert len(patient.scalp_names) == 18
    standins.ds007445(mirror, tmp_path, [subject], seconds=120, unconnected=["EEG"])
    with pytest.raises(NoScalpError, match="Only 0 of 21"):
        read(ds007445, tmp_path, subject)


def test_noise_flat_lines_and_copies_are_told_from_real_electrodes(mirror):
    raw = mne.io.read_raw_edf(next((mirror / "eegmmidb").rglob("S001R03.edf")), verbose="error")
    volts = Signals(raw).filtered(range(0, 64, 3), 0, 4800, [60])
    rng = np.random.default_rng(0)
    volts[2] = 5e-5 * standins.sources(rng, 1, 4800, 200)
    volts[5] = 0
    volts[[9, 15]] = 3e-5 * standins.sources(rng, 1, 4800, 200) + 1e-6 * rng.standard_normal((2, 4800))
    trials = volts.reshape(-1, 3, 1600).swapaxes(0, 1)
    assert np.flatnonzero(are_unconnected(trials, trials[:, :0])).tolist() == [2, 5, 9, 15]
