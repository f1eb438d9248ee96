import codecs
import shutil

import numpy as np
import pandas as pd
import pytest

from cast.data import bids, channel_table, sidecars, tsv
from cast.data.census import census, find_sidecars
from cast.data.cohorts import load_patient, open_cohort, person
from cast.data.neighbours import find_layout
from cast.errors import CastError
from cast.study.fold import evaluate
from cast.study.runs import Run
from tests import fakes


def load(root):
    return load_patient(open_cohort(root), "01")


def lowest_r(patient):
    table = evaluate(patient, Run("ridge")).table
    return table.r.min()


def rewrite(root, pattern, change):
    for path in root.rglob(pattern):
        path.write_bytes(change(path.read_bytes()))


@pytest.mark.parametrize("epoched", [True, False])
@pytest.mark.parametrize("one_file", [True, False])
def test_every_layout_gives_the_same_patient(tmp_path, epoched, one_file):
    fakes.write_run(tmp_path, epoched=epoched, one_file=one_file, flagged=[4, 9])
    patient = load(tmp_path)
    assert patient.scalp.shape == (13, 8, 1600)
    assert patient.ieeg.shape == (13, 5, 1600)
    assert patient.n_dropped == 2
    assert 1e-5 < patient.ieeg.std() < 1e-4
    table = evaluate(patient, Run("ridge")).table
    assert dict(zip(table.contact, table.region, strict=True)) == {
        "LH1-LH2": "Hipp",
        "LH2-LH3": "mixed",
        "RA1-RA2": "MTG",
    }
    assert table.r.min() > 0.9


def test_an_artefact_without_a_duration_drops_its_epoch_and_a_join_does_not(tmp_path):
    fakes.write_run(tmp_path, trials=5)
    rows = [(8, "n/a", "trial", 1), (19, 0, "BAD_pop", 0), (32, 0, "BAD boundary", 0)]
    for path in tmp_path.rglob("*events.tsv"):
        fakes.write_table(path, ["onset", "duration", "trial_type", "Artifact"], rows)
    assert load(tmp_path).n_dropped == 2


def test_sessions_match_by_name_and_lose_only_what_is_bad_or_untyped(tmp_path):
    def reverse(*sides):
        for side in sides:
            for name in reversed(list(side)):
                side[name] = side.pop(name)  # moves it to the end

    fakes.write_run(tmp_path, trials=3)
    second = fakes.write_run(tmp_path, session="02", edit=reverse)
    rewrite(second, "*channels.tsv", lambda text: text.replace(b"O1\tEEG", b"O1\tn/a"))
    rewrite(second, "*channels.tsv", lambda text: text.replace(b"LH3\tSEEG\tgood", b"LH3\tSEEG\tbad"))
    patient = load(tmp_path)
    assert patient.left_out == ["LH3", "O1"]
    assert "O1" not in patient.scalp_names
    assert lowest_r(patient) > 0.9


@pytest.mark.parametrize(
    ("times", "order"),
    [(["2021-03", "2021-01", "2021-02"], ["2", "10", "1"]), (["2021-03", "n/a", "2021-02"], ["1", "2", "10"])],
)
def test_sessions_go_by_time_only_if_all_have_one(tmp_path, times, order):
    for session in order:
        fakes.write_run(tmp_path, session=session, trials=1)
    rows = zip(["ses-1", "ses-2", "ses-10"], times, strict=True)
    fakes.write_table(tmp_path / "sub-01/sub-01_sessions.tsv", ["session_id", "acq_time"], rows)
    folders = [source.files[0].parents[1].name for source in bids.sources(tmp_path, "01")]
    assert folders == [f"ses-{session}" for session in order]


def test_tables_as_people_save_them(tmp_path):
    fakes.write_run(tmp_path, flagged=[1])
    clean = load(tmp_path)
    rewrite(tmp_path, "*.tsv", bytes.upper)
    rewrite(tmp_path, "*.tsv", lambda text: text.replace(b"\t", b" \t"))
    rewrite(tmp_path, "*.tsv", lambda text: text.replace(b"\n", b"\r\n\r\n"))
    rewrite(tmp_path, "*.tsv", lambda text: codecs.BOM_UTF8 + text)
    messy = load(tmp_path)
    np.testing.assert_array_equal(messy.ieeg, clean.ieeg)
    pd.testing.assert_frame_equal(messy.contacts, clean.contacts)


@pytest.mark.parametrize(
    ("pattern", "old", "new", "message"),
    [
        ("*events.tsv", b"8.005", b"8,005", "line 3: onset is '8,005'"),
        ("*events.tsv", b"\t8\t0", b"\t8\tmaybe", "artifact is 'maybe'"),
        ("*channels.tsv", b"\t", b";", "needs one column each"),
        ("*channels.tsv", b"LH2", b"LH9", "lists LH9"),
        ("*channels.tsv", b"\tEEG", b"\t", "`type` column"),
        ("*_eeg.json", b"epoched", b"continuous", "Only one"),
    ],
)
def test_ambiguous_sidecars_name_the_cause(tmp_path, pattern, old, new, message):
    fakes.write_run(tmp_path, trials=3)
    rewrite(tmp_path, pattern, lambda text: text.replace(old, new))
    with pytest.raises(CastError, match=message):
        load(tmp_path)


def test_a_header_that_starts_at_second_60_is_read_and_left_alone(tmp_path):
    path = next(fakes.write_run(tmp_path, trials=3).rglob("*_ieeg.edf"))
    expected = load(tmp_path).ieeg
    fakes.patch_bytes(path, b"00.00.00", b"10.28.60")
    before = path.read_bytes()
    np.testing.assert_array_equal(load(tmp_path).ieeg, expected)
    assert path.read_bytes() == before


def test_a_session_is_preprocessed_once(tmp_path, monkeypatch):
    fakes.write_run(tmp_path, trials=3)
    first = load(tmp_path)
    monkeypatch.setattr(bids, "read_run", lambda *_: pytest.fail("read again"))
    np.testing.assert_array_equal(load(tmp_path).scalp, first.scalp)


def test_annex_links_are_explained(tmp_path):
    path = next(fakes.write_run(tmp_path, trials=3).rglob("*_ieeg.edf"))
    path.unlink()
    path.symlink_to("../.git/annex/objects/x")
    with pytest.raises(CastError, match="datalad get"):
        load(tmp_path)


def test_nix(tmp_path):
    fakes.write_nix(tmp_path / "data_nix", flagged=[2])
    cohort = open_cohort(tmp_path)
    patient = load_patient(cohort, "01")
    assert cohort.name == "gin"
    assert patient.ieeg.shape == (11, 8, 1600)
    assert patient.n_dropped == 1
    assert list(patient.contacts.region) == ["Hipp"] * 3 + ["MTG"] * 5
    assert patient.contacts.x["mAHL2"] == -30
    assert 1e-5 < patient.ieeg.std() < 1e-4
    assert lowest_r(patient) > 0.9
    assert not cohort.is_published()


def test_the_papers_counts_follow_from_the_real_sidecars(mirror):
    assert list(census(find_sidecars())) == [860, 80, 502, 1282, 313, 133, 374, 94, 139, 507]


def test_pairs_positions_and_clean_trials_of_the_real_sidecars(mirror):
    root = mirror / "ds004752"
    pairs = []
    clean = []
    n_located = 0
    for folder in sorted(root.glob("sub-*")):
        path = min(folder.glob("*/ieeg/*channels.tsv"))
        table = fakes.table(channel_table.read_rows(path).name, "SEEG")
        channel_table.apply_rows(table, channel_table.read_rows(path), "contact")
        sidecars.add_electrodes(table, root, path.with_name(path.name.replace("channels.tsv", "ieeg.edf")))
        pairs.append(len(find_layout(table).pairs))
        n_located += table.in_mni.sum()
        events = pd.concat(sidecars.read_events(path) for path in folder.glob("*/ieeg/*events.tsv"))
        clean.append((~events.bad).sum())
    assert pairs == [42, 56, 35, 56, 28, 56, 56, 53, 56, 70, 30, 40, 59, 56, 56]
    assert clean == [176, 319, 134, 94, 133, 338, 186, 166, 88, 77, 300, 299, 295, 380, 200]
    assert n_located == 860 - 3


def test_a_copy_of_ds004752_is_known_and_shares_people_with_gin(mirror, tmp_path):
    fakes.write_run(tmp_path / "bids", trials=1)
    fakes.write_nix(tmp_path / "nix", trials=1)
    shutil.copyfile(mirror / "ds004752/dataset_description.json", tmp_path / "bids/dataset_description.json")
    copy = open_cohort(tmp_path / "bids")
    gin = open_cohort(tmp_path / "nix")
    assert copy.name == "ds004752"
    assert person(copy.name, "01") == person(gin.name, "01")
    assert not copy.is_published()
    people = tsv.read_table(mirror / "ds004752/participants.tsv")
    assert list(people.sciadvidentifier[:10]) == [*"123456789", "n/a"]
