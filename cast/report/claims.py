"""The paper's reported results, what must be true for each to hold, and ours beside them."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
import pandas as pd

from cast import storage
from cast.data.patient import PAPERS
from cast.report import rules
from cast.report.results import Results
from cast.report.rules import Condition, near
from cast.study import statistics
from cast.study.protocols import VIABLE
from cast.study.statistics import Estimate

# A tolerance is under half of the effect that the paper draws from that number, so that one value cannot pass for two.
REGION_TOLERANCE = 0.01  # its smallest gap is the 0.024 from cortex to hippocampus
SELECTION_TOLERANCE = 0.05  # its smallest lift is from about 0.2 on all contacts to 0.323 on the selected
SMALLEST_GAIN = 0.01  # in r, for one thing to beat another
ENOUGH = 0.8  # the share of twelve minutes' r that two minutes must reach
WORKING_R = 0.05  # under this, a model has learned nothing for which any length could be enough
N_CONTACTS = 1282

ARGUED = [
    "It breaks the circular need for invasive training data",
    "It needs no MRI",
    "The depth gradient shows that it learns physiology",
    "It could serve BCIs and guide electrode placement",
]
_NOTHING = Estimate(np.nan)
_NO_VALUE = "–"


@dataclass(frozen=True)
class Evidence:
    """One build's tables under one protocol, cut to the cohorts that a claim is about."""

    results: Results
    protocol: str
    cohorts: tuple[str, ...]

    def _cut(self, table: pd.DataFrame) -> pd.DataFrame:
        if set(PAPERS).isdisjoint(self.results.cohorts):  # other data get no verdict, but show the same sums
            return table
        return table[table.cohort.isin(self.cohorts)]

    @property
    def contacts(self) -> pd.DataFrame:
        return self._cut(self.results.contacts(self.protocol))

    @property
    def whole_model(self) -> pd.DataFrame:
        return self._cut(self.results.whole_model(self.protocol))

    def means(self, group: str, what: str | None = None) -> pd.DataFrame:
        table = self._cut(self.results.means(group, self.protocol))
        return table if what is None else table[table.what == what]


@dataclass(frozen=True)
class Claim:
    name: str
    reported: str
    conditions: Callable[[Evidence], list[Condition]]  # the first is the one whose value is shown
    cohorts: tuple[str, ...] = tuple(PAPERS)


def papers_classes(table: pd.DataFrame) -> pd.DataFrame:
    """Depth classes as the paper's counts imply them: GIN gives no cortex, and is deep by the name of the shaft."""
    if not set(PAPERS) <= set(table.cohort):
        return table
    on_mesial_shaft = table.contact.str.match(r"m?(AH|PH|A)[LR]\d")
    by_name = np.where(on_mesial_shaft, "deep", "other")
    return table.assign(depth=table.depth.where(table.cohort != "gin", by_name))


def _count(evidence: Evidence) -> list[Condition]:
    count = len(evidence.contacts)
    return [Condition(Estimate(count or np.nan), N_CONTACTS - 1, N_CONTACTS + 1, exact=True)]


def _best_contact(region: str, reported: float, evidence: Evidence) -> list[Condition]:
    table = evidence.contacts
    best = table.r[table.region == region].max()
    return [near(Estimate(best, people=1), reported, SELECTION_TOLERANCE)]


def _one_patient(subject: str, reported: float, evidence: Evidence) -> list[Condition]:
    table = evidence.contacts
    own = table[(table.cohort == "ds004752") & (table.subject == subject)]
    return [near(Estimate(own.r.mean(), people=1), reported, SELECTION_TOLERANCE)]


def _gap(column: str, higher: str, lower: str, evidence: Evidence) -> list[Condition]:
    """Within each person, and by the contacts' own labels, so that neither patient nor cohort can pose as depth."""
    gaps = statistics.gaps_by_person(evidence.contacts, column, higher, lower)
    return [Condition(statistics.mean_interval(gaps), SMALLEST_GAIN)]


_cortex_beats_deep = partial(_gap, "depth", "cortical", "deep")
_amygdala_beats_hippocampus = partial(_gap, "region", "Amyg", "Hipp")


def _depth_mean(depth: str, reported: float, evidence: Evidence) -> list[Condition]:
    """The paper gives these means for the sake of their gap, so the gap must be there too."""
    table = papers_classes(evidence.contacts)
    mean = statistics.over_contacts(table[table.depth == depth])
    return [near(mean, reported, REGION_TOLERANCE), *_cortex_beats_deep(evidence)]


def _nucleus_mean(region: str, reported: float, evidence: Evidence) -> list[Condition]:
    table = evidence.contacts
    mean = statistics.over_contacts(table[table.region == region])
    return [near(mean, reported, REGION_TOLERANCE), *_amygdala_beats_hippocampus(evidence)]


def _selected_mean(column: str, fewest_selected: int, reported: float, evidence: Evidence) -> list[Condition]:
    table = evidence.contacts
    n_selected = table.groupby("patient").selected.transform("sum")
    mean = statistics.over_people(table, column, where=table.selected & (n_selected >= fewest_selected))
    return [near(mean, reported, SELECTION_TOLERANCE)]


def _beats(ablations: list[str], column: str, evidence: Evidence) -> list[Condition]:
    """The whole model must beat each of these. The smallest gain comes first."""
    whole = evidence.whole_model
    gains = [statistics.difference(whole, evidence.means("ablations", name), column) for name in ablations]
    if any(np.isnan(gain.value) for gain in gains):
        return []
    return [Condition(gain, SMALLEST_GAIN) for gain in sorted(gains)]


def _two_minutes(evidence: Evidence) -> list[Condition]:
    runs = evidence.means("lengths", "cast")
    short = statistics.by_person(runs[runs.minutes == 2], "r_late")
    long = statistics.by_person(runs[runs.minutes == 12], "r_late")
    share = statistics.ratio_interval(short, long)
    return [Condition(share, ENOUGH), Condition(statistics.mean_interval(short), WORKING_R)]


def _value(name: str, reported: float, conditions: Callable, *cohorts: str) -> Claim:
    return Claim(name, f"{reported:.3f}", partial(conditions, reported), cohorts or tuple(PAPERS))


_beats_own_data_alone = partial(_beats, ["within-subject"], "r_late")
_SINGLE_SCALES = ["scale 8 alone", "scale 16 alone", "scale 32 alone"]
GROUPS = {
    "How well it works": [
        Claim("Contacts", f"{N_CONTACTS:,}", _count),
        _value("Best contact, precentral gyrus: r", 0.864, partial(_best_contact, "PrG")),
        _value("Best contact, postcentral gyrus: r", 0.732, partial(_best_contact, "PoG")),
        _value("ds004752 sub-01: mean r", 0.268, partial(_one_patient, "01"), "ds004752"),
        _value("ds004752 sub-13: mean r", 0.784, partial(_one_patient, "13"), "ds004752"),
    ],
    "Depth": [
        _value("Cortical contacts: mean r", 0.221, partial(_depth_mean, "cortical")),
        _value("Deep contacts: mean r", 0.182, partial(_depth_mean, "deep")),
        Claim("Cortical beats deep: gain in r", "0.039, p = 0.014", _cortex_beats_deep),
        _value("Hippocampus: mean r", 0.197, partial(_nucleus_mean, "Hipp")),
        _value("Amygdala: mean r", 0.233, partial(_nucleus_mean, "Amyg")),
    ],
    "Selection": [
        _value("Viable patients, selected contacts: r", 0.545, partial(_selected_mean, "r", VIABLE), "ds004752"),
        _value("Viable patients, selected contacts: R²", 0.333, partial(_selected_mean, "r2", VIABLE), "ds004752"),
        _value("GIN, selected contacts: r (third-hand)", 0.345, partial(_selected_mean, "r", 1), "gin"),
        _value("ds004752, selected contacts: r (third-hand)", 0.323, partial(_selected_mean, "r", 1), "ds004752"),
    ],
    "What it needs": [
        Claim("Beats within-subject training: gain in r", "yes", _beats_own_data_alone, ("ds004752",)),
        Claim("Several scales beat the best one: gain in r", "critical", partial(_beats, _SINGLE_SCALES, "r")),
        Claim("The Pearson term: gain in r", "critical", partial(_beats, ["no Pearson term"], "r")),
        Claim("Two minutes suffice: r as a share of that at 12", "yes", _two_minutes),
    ],
}
CLAIMS = [claim for group in GROUPS.values() for claim in group]


@dataclass(frozen=True)
class Assessment:
    claim: str
    reported: str
    verdict: str
    paper: Estimate = _NOTHING  # ours, under the paper's protocol. The verdict rests on this one
    strict: Estimate = _NOTHING


def assess(results: Results) -> list[Assessment]:
    assessments = []
    for claim in CLAIMS:
        paper = claim.conditions(Evidence(results, "paper", claim.cohorts))
        strict = claim.conditions(Evidence(results, "strict", claim.cohorts))
        verdict = rules.verdict(paper, results.has_whole(claim.cohorts), results.authors_training)
        assessments.append(Assessment(claim.name, claim.reported, verdict, _shown(paper), _shown(strict)))
    return assessments + [Assessment(name, "argued", rules.ARGUED) for name in ARGUED]


def _shown(conditions: list[Condition]) -> Estimate:
    return conditions[0].estimate if conditions else _NOTHING


def cell(estimate: Estimate) -> str:
    if np.isnan(estimate.value):
        return _NO_VALUE
    if isinstance(estimate.value, int):
        return f"{estimate.value:,}"
    return str(estimate)


def as_text(results: Results) -> str:
    lines = [results.provenance]
    for each in assess(results):
        if each.verdict == rules.ARGUED:
            continue
        lines.append(f"{each.claim}: {each.verdict}")
        if each.verdict == rules.NOT_TESTED:  # a number from other data would pass for a replication
            continue
        values = {"reported": each.reported, "ours": cell(each.paper), "under strict": cell(each.strict)}
        lines.append("  " + "; ".join(f"{name} {value}" for name, value in values.items() if value != _NO_VALUE))
    return "\n".join(lines)


def as_json(results: Results) -> str:
    def numbers(estimate: Estimate) -> dict:
        return {key: None if np.isnan(value) else round(value, 4) for key, value in estimate._asdict().items()}

    rows = [vars(each) | {"paper": numbers(each.paper), "strict": numbers(each.strict)} for each in assess(results)]
    content = {
        "format_version": storage.FORMAT,
        "cohorts": results.build["cohorts"],
        "recipe": results.recipe,
        "claims": rows,
    }
    return json.dumps(content, indent=1, ensure_ascii=False)
