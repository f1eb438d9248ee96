import numpy as np
import pandas as pd
import pytest

from cast.data.cohorts import load_patient, open_cohort
from cast.errors import CastError
from cast.study import fold, jobs
from cast.study.montage import arrange
from cast.study.protocols import PROTOCOLS, Protocol
from cast.study.runs import Run
from cast.study.study import Study
from cast.tables import write_table
from tests import fakes


@pytest.fixture
def cohort(tmp_path):
    for subject in ("01", "02", "03"):
        fakes.write_run(tmp_path / "bids", subject, trials=8)
    return tmp_path / "bids"


def read(out):
    return pd.read_csv(out / "contacts.tsv", sep="\t", dtype={"subject": str})


@pytest.mark.parametrize(
    ("protocol", "n_targets", "n_calibration"), [("strict", 3, 3), ("followup", 3, 3), ("paper", 5, 11)]
)
def test_the_table_under_each_protocol(cast, cohort, tmp_path, protocol, n_targets, n_calibration):
    said = cast("loso", cohort, "--out", tmp_path, "--model", "wiener", "--protocol", protocol, "--folds", "2,03")
    table = read(tmp_path)
    assert list(table.subject) == ["02"] * n_targets + ["03"] * n_targets and set(table.n_calibration) == {
        n_calibration
    }
    assert table.r.min() > 0.85 and table.r_null.abs().max() < 0.15 and table.selected.all()
    assert f"{table.r.mean():.3f} on all contacts" in said  # two people get no interval


def test_the_seed_alone_decides_the_table(cast, tiny_recipes, cohort, tmp_path, monkeypatch):
    def table(home, *options):
        monkeypatch.setenv("CAST_HOME", str(tmp_path / home))
        cast("loso", cohort, "--out", tmp_path, "--recipe", "demo", "--jobs", 1, *options)
        return read(tmp_path)

    first = table("a")
    pd.testing.assert_frame_equal(first[3:6].reset_index(drop=True), table("b", "--folds", "02"))
    assert not np.allclose(first.r[3:6], table("b", "--folds", "02", "--seed", 1).r)


def test_results_are_reused_until_data_settings_or_code_change(cast, cohort, tmp_path, monkeypatch):
    calls, evaluate = [], fold.evaluate
    monkeypatch.setattr(fold, "evaluate", lambda *a: calls.append(1) or evaluate(*a))
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))

    def computed(*options):
        calls.clear()
        cast("loso", cohort, "--out", tmp_path, "--model", "ridge", *options)
        return len(calls)

    assert [computed(), computed(), computed("--protocol", "followup")] == [3, 0, 3]
    fakes.write_run(cohort, "02", trials=8, flagged=[7])
    assert computed() == 1
    monkeypatch.setattr(jobs, "deciding_code", lambda run: "edited")
    assert computed() == 3


def test_failing_patients_are_named_and_the_rest_kept(cast, tiny_recipes, cohort, tmp_path):
    fakes.write_run(cohort, "04", trials=4)
    next(cohort.rglob("sub-02*_ieeg.edf")).write_bytes(b"not an EDF")
    message = cast("loso", cohort, "--out", tmp_path, "--recipe", "demo", "--jobs", 1, fails=True)
    assert "Patient 02 failed: Cannot read" in message and "Patient 04 failed: 4 clean trials are too few" in message
    assert set(read(tmp_path).subject) == {"01", "03"}


@pytest.mark.parametrize(
    ("arguments", "choice"),
    [
        (["simulatd"], "eegmmidb"),
        (["simulated", "--model", "lasso"], "wiener"),
        (["simulated", "--subjects", "77"], "06"),
        (["ds004752", "--subjects", "77"], "15"),
        (["simulated", "--folds", "77"], "06"),
        (["simulated", "--protocol", "x"], "followup"),
        (["simulated", "--recipe", "x"], "published"),
        (["simulated", "--device", "tpu"], "cuda"),
    ],
)
def test_a_wrong_name_gets_one_line_of_choices(cast, tmp_path, arguments, choice):
    message = cast("loso", *arguments, "--out", tmp_path, fails=True)
    assert choice in message and "\n" not in message


def test_someone_elses_table_is_not_overwritten(cast, cohort, tmp_path):
    (tmp_path / "contacts.tsv").write_text("mine")
    assert "did not make" in cast("loso", cohort, "--out", tmp_path, "--model", "ridge", fails=True)
    assert (tmp_path / "contacts.tsv").read_text() == "mine"


def test_names_stay_text_in_a_spreadsheet(tmp_path):
    write_table(tmp_path / "table.tsv", pd.DataFrame({"contact": ["=A1"], "r": [-0.5]}))
    assert (tmp_path / "table.tsv").read_text() == "contact\tr\n'=A1\t-0.5\n"


def test_montage_switches(cohort):
    patient, trials = load_patient(open_cohort(cohort), "01"), np.arange(3)
    patient.scalp_names[:2], patient.ieeg[:3, 4] = ["A1", "T1"], 0
    montages = {name: arrange(patient, protocol, trials) for name, protocol in PROTOCOLS.items()}
    assert [m.scalp_names[0] for m in montages.values()] == ["T1", "F4", "A1"]
    assert montages["paper"].rows == list(range(7)) and montages["strict"].rows[:2] == [19, 21]
    assert [montage.n_rows for montage in montages.values()] == [21, 23, 23]
    assert list(montages["strict"].table.index) == ["LH1-LH2", "LH2-LH3"] and montages["strict"].flat == ["RA2"]
    np.testing.assert_array_equal(montages["strict"].targets[:, 0], patient.ieeg[:, 0] - patient.ieeg[:, 1])


@pytest.mark.parametrize("switches", [{"drop_overlap": True}, {"minutes": 0}, {"ears": "left"}])
def test_a_senseless_protocol_raises(switches):
    with pytest.raises(CastError):
        Protocol(**switches)


def test_another_way_to_derive_seeds_gives_other_keys(cohort, monkeypatch):
    def outputs():
        planned, _ = Study(open_cohort(cohort)).plan(Run("cast", recipe=fakes.TINY))
        return {job.output for job in planned}

    before = outputs()
    monkeypatch.setattr(Run, "job_seed", lambda run, job: 1)
    assert outputs().isdisjoint(before)
