"""The paper's own test of the depth gradient, as far as we can infer it.

It takes a patient's contacts as independent, and the gradient as equal in everyone. Where gradients differ between
people, its p is too small. So it is shown for comparison, with no interval, and no verdict rests on it.
"""

import warnings
from typing import NamedTuple

import numpy as np
import pandas as pd


class DepthModel(NamedTuple):
    effect: float  # cortical minus deep, in r
    p: float
    cohens_d: float  # the effect over the SD within and between patients
    converged: bool
    n_groups: int
    n_cortical: int
    n_deep: int


def depth_model(table: pd.DataFrame, group: str) -> DepthModel | None:
    """`r ~ depth` with a random intercept per `group`. None without two groups that have both classes."""
    classed = table[table.depth.isin(["cortical", "deep"])]
    has_both = classed.groupby(group).depth.nunique() == 2
    if has_both.sum() < 2:
        return None
    from statsmodels.formula.api import mixedlm  # slow to import

    classed = classed.assign(cortical=(classed.depth == "cortical").astype(float))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # they are about convergence, which is returned
        try:
            fit = mixedlm("r ~ cortical", classed, groups=group).fit(method=["powell", "bfgs"])
        except np.linalg.LinAlgError:
            return None
        p = fit.pvalues["cortical"]
    effect = fit.params["cortical"]
    total_sd = np.sqrt(fit.scale + fit.cov_re.iloc[0, 0])
    n_cortical = int(classed.cortical.sum())
    return DepthModel(
        effect, p, effect / total_sd, bool(fit.converged), len(has_both), n_cortical, len(classed) - n_cortical
    )
