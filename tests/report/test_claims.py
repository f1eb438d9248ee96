"""The verdicts, on made-up tables of the paper's two cohorts in which we know what is true."""

import json

import numpy as np
import pandas as pd
import pytest

from cast.report import claims, rules
from cast.report.results import Results
from cast.study.statistics import Estimate

REGIONS = {"MTG": "cortical", "PrG": "cortical", "PoG": "cortical", "Hipp": "deep", "Amyg": "deep", "BG": "deep"}
AS_REPORTED = {"MTG": 0.221, "PrG": 0.221, "PoG": 0.221, "Hipp": 0.197, "Amyg": 0.233, "BG": 0.116}
FLAT = dict.fromkeys(REGIONS, 0.2)
ABLATIONS = ["scale 8 alone", "scale 16 alone", "scale 32 alone", "no Pearson term", "within-subject"]
N_DRAWS = 100


def made_up(rng, by_region=FLAT, spread=0.0, slope_spread=0.0, gain=0.0, lengths=(0.0, 0.0), n_people=14, **build):
    """`spread` is the SD between people, and `slope_spread` that of their depth effects. GIN repeats nine people."""
    patients = [("ds004752", number) for number in range(n_people)]
    patients += [("gin", number) for number in range(min(9, n_people))]
    patients = pd.DataFrame(patients, columns=["cohort", "person"]).assign(protocol="paper")
    patients["subject"] = [f"{number + 1:02}" for number in patients.person]

    def by_person(table, sd):
        return rng.normal(0, sd, n_people)[table.person]

    contacts = patients.merge(pd.DataFrame({"region": [*REGIONS] * 2}), how="cross")
    contacts = contacts.assign(depth=contacts.region.map(REGIONS), what="cast", selected=True)
    contacts["contact"] = np.where(contacts.depth == "deep", "mAHL1", "mECL1")
    contacts["r"] = contacts.region.map(by_region) + by_person(contacts, spread) + rng.normal(0, spread, len(contacts))
    contacts["r"] += (contacts.depth == "cortical") * by_person(contacts, slope_spread)
    contacts["r2"] = contacts.r**2

    runs = [("models", "cast", np.nan, 0.2), *(("ablations", name, np.nan, 0.2 - gain) for name in ABLATIONS)]
    runs += [("lengths", "cast", 2, lengths[0]), ("lengths", "cast", 12, lengths[1])]
    means = patients.merge(pd.DataFrame(runs, columns=["group", "what", "minutes", "r"]), how="cross")
    # A person's two records hold the same signals, and so the same luck.
    means["r"] += rng.normal(0, spread, (n_people, len(runs)))[means.person, np.arange(len(means)) % len(runs)]
    means["r_late"] = means.r

    cohorts = {name: {"published": True, "whole": True} for name in ("ds004752", "gin")}
    build = {"format_version": 2, "recipe": "published", "bfloat16": False, "cohorts": cohorts} | build
    return Results(build, {"contacts": contacts, "means": means})


def outcomes(results, starts=""):
    chosen = [claim for claim in claims.CLAIMS if claim.name.startswith(starts)]
    return {c.name: rules.outcome(c.conditions(claims.Evidence(results, "paper", c.cohorts))) for c in chosen}


def share_of(outcome, starts="", **world):
    """For each claim whose name starts so, the share of draws with that outcome."""
    rng = np.random.default_rng(0)
    found = pd.DataFrame([outcomes(made_up(rng, **world), starts) for _ in range(N_DRAWS)])
    return (found == outcome).mean()


def verdicts(results):
    return {each.claim: each.verdict for each in claims.assess(results)}


REGIONAL = ("Cortical", "Deep", "Hippocampus", "Amygdala")
GAINS = ("Beats", "Several", "The Pearson")


@pytest.mark.parametrize("r", [0, 0.182, 0.197, 0.2, 0.221, 0.233])
def test_a_flat_table_reproduces_nothing(r):
    found = verdicts(made_up(np.random.default_rng(0), dict.fromkeys(REGIONS, r)))
    assert "reproduced" not in found.values()
    assert found["Hippocampus: mean r"] == "not reproduced"


@pytest.mark.parametrize(
    ("starts", "world"),
    [
        ("", {"spread": 0.005}),  # flat, and a model at r = 0 at both lengths
        (REGIONAL, {"spread": 0.02, "slope_spread": 0.06}),
        (REGIONAL, {"spread": 0.02, "slope_spread": 0.06, "n_people": 5}),
        (GAINS, {"spread": 0.01, "gain": 0.009}),  # just too small to count
        ("Two minutes", {"spread": 0.02, "lengths": (0.158, 0.2)}),
        ("Viable", {"spread": 0.03, "by_region": dict.fromkeys(REGIONS, 0.49)}),
        (("GIN", "ds004752,"), {"spread": 0.03, "by_region": dict.fromkeys(REGIONS, 0.27)}),
    ],
)
def test_a_false_claim_seldom_holds(starts, world):
    assert share_of(rules.HOLDS, starts, **world).max() <= 0.05


def test_a_true_claim_seldom_fails():
    world = {"by_region": AS_REPORTED, "spread": 0.05, "slope_spread": 0.06, "gain": 0.05, "lengths": (0.19, 0.2)}
    assert share_of(rules.FAILS, (*REGIONAL, *GAINS, "Two minutes"), **world).max() <= 0.05


@pytest.mark.parametrize(
    ("build", "holds", "fails"),
    [
        ({}, "reproduced", "not reproduced"),
        ({"recipe": "standard"}, "agrees under our recipe", "differs under our recipe"),
        ({"recipe": "demo"}, "agrees under our recipe", "differs under our recipe"),
        ({"bfloat16": True}, "agrees under our recipe", "differs under our recipe"),
        ({"format_version": 1}, "agrees under our recipe", "differs under our recipe"),
    ],
)
def test_only_the_authors_training_can_reproduce(build, holds, fails):
    rng = np.random.default_rng(0)
    found = verdicts(made_up(rng, AS_REPORTED, spread=0.003, gain=0.05, lengths=(0.19, 0.2), **build))
    true_here = [name for name in found if name.startswith((*REGIONAL, *GAINS, "Two minutes"))]
    assert [found[name] for name in true_here] == [holds] * 9
    assert found["Contacts"] == fails
    assert found["Viable patients, selected contacts: r"] == fails
    assert found["ds004752 sub-13: mean r"] == "inconclusive"  # one person


@pytest.mark.parametrize("world", [{"spread": 0.1}, {"spread": 0.001, "n_people": 4}])
def test_a_wide_interval_or_few_people_are_inconclusive(world):
    found = verdicts(made_up(np.random.default_rng(0), AS_REPORTED, **world))
    assert found["Cortical contacts: mean r"] == "inconclusive"


def test_a_claim_needs_its_own_cohorts_and_runs():
    results = made_up(np.random.default_rng(0), dict.fromkeys(REGIONS, 0.323), spread=0.01)
    del results.build["cohorts"]["gin"]
    results.tables = {"contacts": results.tables["contacts"].query("cohort != 'gin'")}
    rows = {row["claim"]: row for row in json.loads(claims.as_json(results))["claims"]}
    assert rows["ds004752, selected contacts: r (third-hand)"]["verdict"] == "reproduced"
    assert rows["GIN, selected contacts: r (third-hand)"]["verdict"] == rules.NOT_TESTED
    assert rows["GIN, selected contacts: r (third-hand)"]["paper"]["value"] is None
    assert rows["Beats within-subject training: gain in r"]["verdict"] == rules.NOT_MEASURED


def test_people_in_both_cohorts_count_once():
    assessed = {each.claim: each.paper for each in claims.assess(made_up(np.random.default_rng(0), spread=0.01))}
    assert assessed["Cortical beats deep: gain in r"].people == 14
    assert assessed["Deep contacts: mean r"].people == 14


def test_a_count_must_be_equal():
    found = [rules.Condition(Estimate(count), 1281, 1283, exact=True).outcome() for count in (1281, 1282, 1283)]
    assert found == [rules.FAILS, rules.HOLDS, rules.FAILS]


def test_the_papers_classes_take_gin_by_shaft():
    table = pd.DataFrame({"cohort": ["ds004752", "gin", "gin"], "contact": ["mAHL8", "mAHL8", "mECL8"]})
    assert list(claims.papers_classes(table.assign(depth="cortical")).depth) == ["cortical", "deep", "other"]
