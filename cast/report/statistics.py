"""Intervals and tests. The patient is the unit throughout: contacts of one person are not independent."""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import stdtrit


class Estimate(NamedTuple):
    value: float
    low: float = np.nan  # of a 95% interval
    high: float = np.nan


def spell(estimate: Estimate) -> str:
    if np.isnan(estimate.value):
        return "none"
    interval = "" if np.isnan(estimate.low) else f" [{estimate.low:z.3f},\N{NO-BREAK SPACE}{estimate.high:z.3f}]"
    return f"{estimate.value:z.3f}{interval}"


def mean_interval(values: pd.Series) -> Estimate:
    """Student's interval for the mean of one value per patient."""
    values = values.dropna()
    reach = stdtrit(len(values) - 1, 0.975) * values.sem() if len(values) > 1 else np.nan
    return Estimate(float(values.mean()), float(values.mean() - reach), float(values.mean() + reach))


def over_patients(table: pd.DataFrame, column: str = "r") -> Estimate:
    """The mean over each patient's contacts, then over patients."""
    return mean_interval(table.groupby("person")[column].mean())


def difference(first: pd.DataFrame, second: pd.DataFrame, column: str = "r") -> Estimate:
    """The paired mean of first minus second, over the patients that both have."""
    return mean_interval(first.groupby("person")[column].mean() - second.groupby("person")[column].mean())


def bootstrap(function: Callable[..., np.ndarray], *columns: pd.Series) -> Estimate:
    """A function of several means over the same patients, with a paired percentile interval."""
    values = np.array(columns)
    draws = np.random.default_rng(0).integers(values.shape[1], size=(10_000, values.shape[1]))
    low, high = np.quantile(function(*values[:, draws].mean(2)), [0.025, 0.975])
    return Estimate(float(function(*values.mean(1))), low, high)


def over_contacts(table: pd.DataFrame) -> Estimate:
    """The mean r of pooled contacts, as the paper takes it. Its interval resamples whole people."""
    people = table.groupby("person").r
    if people.ngroups < 3:
        return Estimate(float(table.r.mean()))
    return bootstrap(np.divide, people.sum(), people.size())


def rank_agreement(table: pd.DataFrame) -> pd.Series:
    """Per patient, Spearman's correlation between expected and test r."""
    return pd.Series({name: own.expected_r.rank().corr(own.r.rank()) for name, own in table.groupby("subject")})


class DepthModel(NamedTuple):
    effect: Estimate  # cortical minus deep, in r
    p: float
    cohens_d: float  # the effect over the SD within and between patients
    converged: bool
    on_boundary: bool  # the variance between patients is estimated at about zero
    n_groups: int
    n_cortical: int
    n_deep: int


def depth_model(table: pd.DataFrame, group: str) -> DepthModel | None:
    """`r ~ depth` with a random intercept per `group`. None without two groups that have both classes."""
    both = table[table.depth.isin(["cortical", "deep"])]
    if (both.groupby(group).depth.nunique() == 2).sum() < 2:
        return None
    from statsmodels.regression.mixed_linear_model import MixedLM  # slow to import

    cortical = (both.depth == "cortical").to_numpy(float)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # what they would say is returned
        try:
            model = MixedLM(both.r.to_numpy(), np.column_stack([np.ones(len(both)), cortical]), both[group].to_numpy())
            fit = model.fit(method=["powell", "bfgs"])
        except np.linalg.LinAlgError:
            return None
        effect, p, between = Estimate(fit.params[1], *fit.conf_int()[1]), fit.pvalues[1], fit.cov_re[0, 0]
    counts = both[group].nunique(), int(cortical.sum()), int((1 - cortical).sum())
    size = effect.value / np.sqrt(fit.scale + between)
    return DepthModel(effect, p, size, bool(fit.converged), bool(between < 1e-4 * fit.scale), *counts)
