"""Estimates with 95% intervals. The person is the unit throughout: one person's contacts are not independent."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import stdtrit

FEWEST_PEOPLE = 3  # for an interval. With two, it would be wider than r's whole range
UPPER_QUANTILE = 0.975


class Estimate(NamedTuple):
    value: float
    low: float = np.nan
    high: float = np.nan
    people: int = 0  # that it rests on
    left_out: int = 0  # people who had no value, for instance because none of their contacts was selected

    def __str__(self) -> str:
        if np.isnan(self.value):
            return "none"
        text = f"{self.value:z.3f}"
        if not np.isnan(self.low):
            text += f" [{self.low:z.3f}, {self.high:z.3f}]"
        if self.left_out:
            text += f" ({self.people} of {self.people + self.left_out} people)"
        return text

    def __repr__(self) -> str:
        return str(self)


def _student(n_people: int) -> float:
    """Standard errors that a 95% interval reaches to each side."""
    if n_people < FEWEST_PEOPLE:
        return np.nan
    return float(stdtrit(n_people - 1, UPPER_QUANTILE))


def _within_range(estimate: Estimate, column: str) -> Estimate:
    """Cut an interval where a score cannot go: none exceeds 1, and of ours only R² can fall below -1."""
    lowest = -np.inf if column == "r2" else -1
    return estimate._replace(low=float(np.maximum(estimate.low, lowest)), high=float(np.minimum(estimate.high, 1)))


def mean_interval(values: pd.Series) -> Estimate:
    """Student's interval for the mean of one value per person. A person whose value is NaN is counted as left out."""
    known = values.dropna()
    mean = float(known.mean())
    reach = _student(len(known)) * float(known.sem())
    return Estimate(mean, mean - reach, mean + reach, len(known), len(values) - len(known))


def by_person(table: pd.DataFrame, column: str = "r") -> pd.Series:
    return table.groupby("person")[column].mean()


def over_people(table: pd.DataFrame, column: str = "r", where: pd.Series | None = None) -> Estimate:
    """The mean over each person's rows, then over people. `where` picks rows; who has none is counted as left out."""
    if where is not None:
        table = table.assign(**{column: table[column].where(where)})
    return _within_range(mean_interval(by_person(table, column)), column)


def difference(first: pd.DataFrame, second: pd.DataFrame, column: str = "r") -> Estimate:
    """The paired mean of first minus second. A person whom only one table has is counted as left out."""
    return mean_interval(by_person(first, column) - by_person(second, column))


def ratio_interval(top: pd.Series, bottom: pd.Series) -> Estimate:
    """The ratio of two means over the same people, with Fieller's interval.

    That holds every ratio q for which `top - q × bottom` has a mean that Student's test cannot tell from zero.
    There is none if the same is true of `bottom` alone.
    """
    both = pd.DataFrame({"top": top, "bottom": bottom})
    known = both.dropna()
    mean_top, mean_bottom = known.mean()
    value = mean_top / mean_bottom if mean_bottom != 0 else np.nan
    estimate = Estimate(float(value), people=len(known), left_out=len(both) - len(known))
    if len(known) < FEWEST_PEOPLE:
        return estimate

    # The ends are the roots of a·q² − 2b·q + c.
    doubt = np.cov(known.top, known.bottom) * _student(len(known)) ** 2 / len(known)
    a = mean_bottom**2 - doubt[1, 1]
    b = mean_top * mean_bottom - doubt[0, 1]
    c = mean_top**2 - doubt[0, 0]
    if a <= 0:
        return estimate
    root = np.sqrt(max(0, b**2 - a * c))
    return estimate._replace(low=float((b - root) / a), high=float((b + root) / a))


def over_contacts(table: pd.DataFrame) -> Estimate:
    """The mean r of pooled contacts, as the paper takes it. Its interval leaves out one person at a time."""
    sums = table.groupby("person").r.sum()
    counts = table.groupby("person").r.count()
    n_people = len(sums)
    mean = float(table.r.mean())
    if n_people < FEWEST_PEOPLE:
        return Estimate(mean, people=n_people)
    without_each = (sums.sum() - sums) / (counts.sum() - counts)
    standard_error = np.sqrt((n_people - 1) / n_people * ((without_each - mean) ** 2).sum())  # the jackknife's
    reach = _student(n_people) * standard_error
    return _within_range(Estimate(mean, mean - reach, mean + reach, n_people), "r")


def gaps_by_person(table: pd.DataFrame, column: str, first: str, second: str) -> pd.Series:
    """Each person's mean r where `column` is `first`, minus that where it is `second`. NaN if they lack either.

    The gap is taken within a record, and a person who is in two cohorts gets the mean of their two.
    """
    means = table.groupby(["person", "patient", column]).r.mean().unstack().reindex(columns=[first, second])
    return (means[first] - means[second]).groupby("person").mean()


def rank_agreement(table: pd.DataFrame, first: str = "expected_r", second: str = "r") -> Estimate:
    """Spearman's correlation between two columns within each person, as a mean over people."""
    ranks = {person: own[first].corr(own[second], "spearman") for person, own in table.groupby("person")}
    return _within_range(mean_interval(pd.Series(ranks, dtype=float)), "r")
