"""Every plan, from files to verdicts, on two cohorts and under each recipe. The networks are tiny."""

import json
from functools import partial

import pytest

from cast.data.cohorts import Cohort, open_cohort, simulated_cohort
from cast.data.simulation.export import Settings
from cast.report import book, claims, compute, experiments, rules
from cast.report.compute import compute_tables
from cast.report.options import Options
from cast.report.results import read_results
from cast.trainers.recipes import RECIPES
from tests import fakes


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    root = tmp_path_factory.mktemp("cohorts")
    for subject in ("01", "02"):
        fakes.write_run(root / "bids", subject, trials=10)
    (root / "bids/dataset_description.json").write_text(json.dumps({"DatasetDOI": "ds004752"}))
    fakes.write_nix(root / "nix", "01", trials=10)
    return [str(root / "bids"), str(root / "nix")]


def short_control(name, subjects, seed, discard_raw=False):
    if name == "rectified":
        return simulated_cohort(subjects, Settings(seed, minutes=1.2, rectified=True))
    return open_cohort(name, subjects, seed)


@pytest.fixture
def as_published(monkeypatch):
    monkeypatch.setattr(Cohort, "is_published", lambda cohort: True)
    monkeypatch.setattr(Cohort, "has_everyone", lambda cohort: True)


@pytest.mark.usefixtures("as_published", "tiny_recipes")
@pytest.mark.parametrize("recipe", RECIPES)
def test_the_whole_plan_runs_and_every_claim_is_judged(folders, tmp_path, monkeypatch, recipe):
    # 2 and 12 minutes become 3 and 6 trials, as these recordings are short.
    monkeypatch.setattr(experiments, "SFREQ", 200 / 15)
    monkeypatch.setattr("cast.study.splits.SFREQ", 200 / 15)
    monkeypatch.setattr(experiments, "LENGTHS", (2, 12))
    monkeypatch.setattr(compute, "open_cohort", short_control)
    compute_tables(folders, list(experiments.NEEDS), Options(recipe, jobs=1), tmp_path)
    results = read_results(tmp_path)
    means = results.tables["means"]
    assert set(means.group) == {"models", "starts", "ablations", "lengths", "switches"}
    assert set(means.patient) == {"ds004752 01", "ds004752 02", "gin 01"}
    assert means.person.nunique() == 2
    assert results.tables["control"].rectified.sum() == 4 * 7

    # Only `standard` ablates another network than its headline one, and then against that network's own score.
    is_headline = results.whole_model().r.tolist() == results.runs("models")["cast"].r.tolist()
    assert is_headline == (recipe != "standard")
    assert results.switch_model == ("cast" if recipe == "published" else "ridge")

    found = {each.claim: each for each in claims.assess(results)}
    assert found["Contacts"].paper.value == 18
    assert found["Contacts"].verdict == ("not reproduced" if recipe == "published" else "differs under our recipe")
    assert found["Cortical beats deep: gain in r"].verdict == rules.INCONCLUSIVE  # two people
    for claim in claims.GROUPS["What it needs"]:  # `demo` has these runs under `strict` alone
        assert found[claim.name].verdict == (rules.NOT_MEASURED if recipe == "demo" else rules.INCONCLUSIVE)
        assert found[claim.name].strict.people == 2
    assert len(json.loads(claims.as_json(results))["claims"]) == len(found)

    if recipe == "published":  # the pages that someone with the paper's data sees only after their longest run
        chapters = [chapter for chapter, groups in experiments.NEEDS.items() if groups and chapter != "train_loso"]
        book.build([], tmp_path / "site", chapters, Options(jobs=1), tmp_path / "results")
        assert "18: not reproduced" in (tmp_path / "site/index.html").read_text("utf-8")


def test_the_front_page_needs_no_ablation():
    assert not {"ablations", "lengths", "switches"} & set(experiments.NEEDS["summarise_claims"])


@pytest.mark.usefixtures("as_published", "tiny_recipes")
def test_claims_come_from_one_loso_run_for_each_cohort(cast, folders, tmp_path):
    loso = partial(cast, "loso", "--recipe", "published", "--protocol", "paper", "--jobs", 1)
    loso(folders[0], "--out", tmp_path / "bids")
    loso(folders[1], "--out", tmp_path / "nix")
    loso(folders[0], "--out", tmp_path / "part", "--folds", "01")
    loso(folders[0], "--out", tmp_path / "ridge", "--model", "ridge")

    alone = cast("claims", tmp_path / "bids")
    assert "sub-01: mean r: inconclusive" in alone
    assert f"Contacts: {rules.NOT_TESTED}" in alone
    assert "reported 0.268; ours" in alone
    assert "1,282" not in alone
    assert "Contacts: not reproduced" in cast("claims", tmp_path / "bids", tmp_path / "nix")
    assert f"sub-01: mean r: {rules.NOT_TESTED}" in cast("claims", tmp_path / "part")
    assert "no run of CAST" in cast("claims", tmp_path / "ridge", fails=True)
    assert "Give one of them" in cast("claims", tmp_path / "bids", tmp_path / "part", fails=True)
    assert "no readable run.json" in cast("claims", tmp_path, fails=True)
