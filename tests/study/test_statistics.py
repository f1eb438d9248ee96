"""Every interval that we call 95% is held to that, on seeded draws of people whose true mean is known."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from cast.study import statistics
from cast.study.statistics import Estimate

N_DRAWS = 1000
LEAST_COVERAGE = 0.92
SIZES = [5, 9, 15]


def coverage(draw, truth):
    rng = np.random.default_rng(0)
    estimates = [draw(rng) for _ in range(N_DRAWS)]
    return np.mean([estimate.low <= truth <= estimate.high for estimate in estimates])


@pytest.mark.parametrize("n_people", SIZES)
@pytest.mark.parametrize(("a", "b"), [(20, 80), (2, 6)])  # nearly normal, and as spread and skewed as eegmmidb
def test_the_mean_over_people_covers(n_people, a, b):
    """Differences, depth gaps and rank correlations are all this interval, of one number per person."""

    def draw(rng):
        return statistics.mean_interval(pd.Series(rng.beta(a, b, n_people)))

    assert coverage(draw, a / (a + b)) >= LEAST_COVERAGE


@pytest.mark.parametrize("n_people", SIZES)
def test_the_ratio_covers(n_people):
    def draw(rng):
        bottom = rng.normal(0.3, 0.08, n_people)
        top = 0.9 * bottom + rng.normal(0, 0.03, n_people)
        return statistics.ratio_interval(pd.Series(top), pd.Series(bottom))

    assert coverage(draw, 0.9) >= LEAST_COVERAGE


@pytest.mark.parametrize("n_people", SIZES)
def test_the_mean_over_contacts_covers_when_people_have_few_or_many(n_people):
    def draw(rng):
        person = np.repeat(np.arange(n_people), rng.integers(2, 60, n_people))
        r = rng.normal(0.2, 0.1, n_people)[person] + rng.normal(0, 0.1, len(person))
        return statistics.over_contacts(pd.DataFrame({"person": person, "r": r}))

    assert coverage(draw, 0.2) >= LEAST_COVERAGE


def test_the_depth_gap_covers_when_it_varies_by_person():
    person = np.repeat(np.arange(5), 30)

    def draw(rng):
        cortical = rng.random(len(person)) < rng.uniform(0.3, 0.7, 5)[person]
        r = rng.normal(0.2, 0.1, 5)[person] + cortical * rng.normal(0.04, 0.06, 5)[person]
        r += rng.normal(0, 0.05, len(person))
        table = pd.DataFrame({"person": person, "patient": person, "cortical": cortical, "r": r})
        return statistics.mean_interval(statistics.gaps_by_person(table, "cortical", True, False))

    assert coverage(draw, 0.04) >= LEAST_COVERAGE


def test_differences_are_paired_over_people():
    first = pd.DataFrame({"person": list("aabcd"), "r": [0.1, 0.3, 0.5, 0.4, 0.9]})
    second = pd.DataFrame({"person": list("cba"), "r": [0.35, 0.3, 0.1]})
    found = statistics.difference(first, second)
    expected = stats.ttest_rel([0.2, 0.5, 0.4], [0.1, 0.3, 0.35]).confidence_interval()
    assert (found.low, found.high) == pytest.approx(expected)


def test_two_people_get_no_interval_and_none_leaves_the_range_of_r():
    table = pd.DataFrame({"person": list("abc"), "r": [0.62, 0.37, -0.9]})
    assert str(statistics.over_people(table[:2])) == "0.495"
    assert statistics.over_people(table)[1:3] == (-1, 1)


def test_a_mean_says_whom_it_lost():
    table = pd.DataFrame({"person": list("aabc"), "r": [0.4, 0.1, 0.2, 0.1]})
    assert str(statistics.over_people(table, where=table.r > 0.15)) == "0.300 (2 of 3 people)"


def test_a_ratio_to_what_may_be_zero_has_no_interval():
    found = statistics.ratio_interval(pd.Series([0.01, 0.02, 0.01]), pd.Series([0.03, -0.02, 0.01]))
    assert str(found) == str(Estimate(2.0))
