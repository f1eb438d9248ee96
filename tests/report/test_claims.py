import numpy as np
import pandas as pd
import pytest
from IPython.display import HTML
from scipy import stats

from cast.report import claims, statistics, style
from cast.report.statistics import Estimate

BY_NAME = {claim.name: claim for claim in claims.CLAIMS}


@pytest.mark.parametrize(
    ("whole", "recipe", "r", "verdict"),
    [
        (["gin"], "published", 0.197, "not tested on the paper's data"),
        (["ds004752"], "published", 0.197, "not tested on the paper's data"),
        (["ds004752", "gin"], "demo", 0.22, "reproduced"),
        (["ds004752", "gin"], "standard", 0.1, "differs under our recipe"),
        (["ds004752", "gin"], "published", 0.1, "not reproduced"),
        (["ds004752", "gin"], "published", np.nan, "not measured in this build"),
    ],
)
def test_the_rule(whole, recipe, r, verdict):
    build = {"recipe": recipe, "cohorts": {name: {"whole": name in whole} for name in ("ds004752", "gin")}}
    assert claims.verdict(BY_NAME["Hippocampus: mean r"], Estimate(r), build) == verdict


def test_the_papers_classes_take_gin_by_shaft():
    table = pd.DataFrame(
        {"cohort": ["ds004752", "gin", "gin"], "contact": ["mAHL8", "mAHL8", "mECL8"], "depth": "cortical"}
    )
    assert list(claims.papers_classes(table).depth) == ["cortical", "deep", "other"]


def test_the_mixed_model_finds_an_effect_that_pooling_hides():
    rng, person = np.random.default_rng(0), np.repeat(np.arange(8), 60)
    cortical = rng.random(480) < 0.15 + 0.1 * person
    r = 0.05 * cortical - 0.05 * person + rng.normal(0, 0.03, 480)
    table = pd.DataFrame({"person": person, "depth": np.where(cortical, "cortical", "deep"), "r": r})
    model = statistics.depth_model(table, "person")
    assert r[cortical].mean() < r[~cortical].mean()
    assert model.converged and model.effect.low < 0.05 < model.effect.high and model.p < 1e-6
    assert statistics.depth_model(table[person == 0], "person") is None


def test_differences_are_paired_over_people():
    first = pd.DataFrame({"person": list("aabcd"), "r": [0.1, 0.3, 0.5, 0.4, 0.9]})
    second = pd.DataFrame({"person": list("cba"), "r": [0.35, 0.3, 0.1]})
    expected = stats.ttest_rel([0.2, 0.5, 0.4], [0.1, 0.3, 0.35]).confidence_interval()
    assert statistics.difference(first, second)[1:] == pytest.approx(expected)


def test_text_stays_text(monkeypatch):
    shown: list[HTML] = []
    monkeypatch.setattr(style, "display", shown.append)
    style.say("<script>")
    style.show(pd.DataFrame({"contact": ["<script>"]}), "<script>", "<script>")
    assert len(shown) == 2 and not any("<script>" in html.data for html in shown)
