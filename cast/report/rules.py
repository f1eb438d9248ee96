"""From intervals to a verdict. No data has shaped these rules.

A claim is one or more conditions, each that some true value lies in a range. A condition holds if its 95% interval
over people lies wholly inside that range, and fails if it lies wholly outside. Otherwise the data cannot say.
"""

from dataclasses import dataclass

import numpy as np

from cast.study.statistics import Estimate

FEWEST_PEOPLE = 5  # from which the intervals are tested to cover

HOLDS = "holds"
FAILS = "fails"
INCONCLUSIVE = "inconclusive"
NOT_MEASURED = "not measured in this build"
NOT_TESTED = "not tested on the paper's data"
ARGUED = "argued, not measured"
_UNDER_PUBLISHED = {HOLDS: "reproduced", FAILS: "not reproduced"}
_UNDER_OURS = {HOLDS: "agrees under our recipe", FAILS: "differs under our recipe"}


@dataclass(frozen=True)
class Condition:
    estimate: Estimate
    above: float
    below: float = np.inf
    exact: bool = False  # a count has no sampling error, and so needs no interval

    def outcome(self) -> str:
        estimate = self.estimate
        if np.isnan(estimate.value):
            return NOT_MEASURED
        if self.exact:
            return HOLDS if self.above < estimate.value < self.below else FAILS
        if estimate.people < FEWEST_PEOPLE:
            return INCONCLUSIVE
        if self.above < estimate.low and estimate.high < self.below:
            return HOLDS
        if estimate.high < self.above or self.below < estimate.low:
            return FAILS
        return INCONCLUSIVE


def near(estimate: Estimate, reported: float, tolerance: float) -> Condition:
    return Condition(estimate, reported - tolerance, reported + tolerance)


def outcome(conditions: list[Condition]) -> str:
    """A claim holds if all of its conditions do, and fails if one does. The first is the one that it is about."""
    outcomes = [condition.outcome() for condition in conditions]
    if not outcomes or outcomes[0] == NOT_MEASURED:
        return NOT_MEASURED
    if FAILS in outcomes:
        return FAILS
    if all(each == HOLDS for each in outcomes):
        return HOLDS
    return INCONCLUSIVE


def verdict(conditions: list[Condition], on_papers_data: bool, authors_training: bool) -> str:
    """Only the authors' own training, on their own data, can reproduce their claim or fail to."""
    if not on_papers_data:
        return NOT_TESTED
    words = _UNDER_PUBLISHED if authors_training else _UNDER_OURS
    found = outcome(conditions)
    return words.get(found, found)
