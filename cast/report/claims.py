"""The paper's reported results, ours beside them, and a verdict by a rule that no data has shaped."""

import json
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from cast import storage
from cast.data.patient import PAPERS
from cast.report.results import Results
from cast.report.statistics import Estimate, depth_model, difference, over_contacts, over_patients, spell
from cast.study.protocols import VIABLE

TOLERANCE = 0.05  # in r or R²
ENOUGH = 0.8  # the share of the longest calibration's r that two minutes must reach
ARGUED = [
    "It breaks the circular need for invasive training data",
    "It needs no MRI",
    "The depth gradient shows that it learns physiology",
    "It could serve BCIs and guide electrode placement",
]
_NONE = Estimate(np.nan)


@dataclass(frozen=True)
class Claim:
    name: str
    paper: str
    measure: Callable[[Results, str], Estimate]  # under a protocol
    agrees: Callable[[Estimate], bool]
    needs: tuple[str, ...] = tuple(PAPERS)


def papers_classes(table: pd.DataFrame) -> pd.DataFrame:
    """Depth classes as the paper's counts imply them: GIN gives no cortex, and is deep by the name of the shaft."""
    if not set(PAPERS) <= set(table.cohort):
        return table
    by_name = np.where(table.contact.str.match(r"m?(AH|PH|A)[LR]\d"), "deep", "other")
    return table.assign(depth=table.depth.where(table.cohort != "gin", by_name))


def _within(table: pd.DataFrame, cohorts: list[str]) -> pd.DataFrame:
    """The rows of these cohorts or, in a build that has none of them, all rows."""
    return table[table.cohort.isin(cohorts)] if table.cohort.isin(cohorts).any() else table


def _contacts(results: Results, protocol: str) -> pd.DataFrame:
    return papers_classes(_within(results.contacts(protocol), PAPERS))


def _near(name: str, value: float, measure: Callable[[pd.DataFrame], Estimate], *needs: str) -> Claim:
    def measured(results: Results, protocol: str) -> Estimate:
        return measure(_within(_contacts(results, protocol), list(needs or PAPERS)))

    return Claim(
        name, f"{value:.3f}", measured, lambda ours: abs(ours.value - value) <= TOLERANCE, needs or tuple(PAPERS)
    )


def _viable(table: pd.DataFrame) -> pd.DataFrame:
    return table[table.selected & (table.groupby("patient").selected.transform("sum") >= VIABLE)]


def _of_subject(subject: str) -> Callable[[pd.DataFrame], Estimate]:
    return lambda t: Estimate(t.r[(t.cohort == "ds004752") & (t.subject == subject)].mean())


def _depth_effect(results: Results, protocol: str) -> Estimate:
    model = depth_model(_contacts(results, protocol), "patient")
    return model.effect if model and model.converged else _NONE


def _advantage(ending: str, column: str = "r") -> Callable[[Results, str], Estimate]:
    """The whole model minus the best of the ablations whose names end so."""

    def measure(results: Results, protocol: str) -> Estimate:
        whole = _within(results.means("models", protocol)["cast"], PAPERS)
        rivals = [table for name, table in results.means("ablations", protocol).items() if name.endswith(ending)]
        return min((difference(whole, rival, column) for rival in rivals), default=_NONE)

    return measure


def _two_minutes(results: Results, protocol: str) -> Estimate:
    runs = results.means("enough", protocol)
    if not runs:
        return _NONE
    return difference(runs["2"], runs["12"].assign(r_late=ENOUGH * runs["12"].r_late), "r_late")


def _positive(ours: Estimate) -> bool:
    return ours.low > 0


CLAIMS = [
    Claim("Contacts", "1,282", lambda *run: Estimate(len(_contacts(*run))), lambda ours: ours.value == 1282),
    _near("Best contact, precentral gyrus: r", 0.864, lambda t: Estimate(t.r[t.region == "PrG"].max())),
    _near("Best contact, postcentral gyrus: r", 0.732, lambda t: Estimate(t.r[t.region == "PoG"].max())),
    _near("Cortical contacts: mean r", 0.221, lambda t: over_contacts(t[t.depth == "cortical"])),
    _near("Deep contacts: mean r", 0.182, lambda t: over_contacts(t[t.depth == "deep"])),
    Claim("Cortical beats deep: effect on r", "p = 0.014", _depth_effect, _positive),
    _near("Hippocampus: mean r", 0.197, lambda t: over_contacts(t[t.region == "Hipp"])),
    _near("Amygdala: mean r", 0.233, lambda t: over_contacts(t[t.region == "Amyg"])),
    _near("Viable patients, selected contacts: r", 0.545, lambda t: over_patients(_viable(t)), "ds004752"),
    _near("Viable patients, selected contacts: R²", 0.333, lambda t: over_patients(_viable(t), "r2"), "ds004752"),
    Claim("Beats within-subject training: gain in r", "yes", _advantage("subject", "r_late"), _positive, ("ds004752",)),
    _near("ds004752 sub-01: mean r", 0.268, _of_subject("01"), "ds004752"),
    _near("ds004752 sub-13: mean r", 0.784, _of_subject("13"), "ds004752"),
    Claim("Several scales beat the best one: gain in r", "critical", _advantage("alone"), _positive),
    Claim("The Pearson term: gain in r", "critical", _advantage("Pearson term"), _positive),
    Claim(f"Two minutes suffice: r above {ENOUGH} of that at 12", "yes", _two_minutes, lambda ours: ours.value >= 0),
]


def verdict(claim: Claim, ours: Estimate, build: dict) -> str:
    if not all(build["cohorts"].get(name, {}).get("whole") for name in claim.needs):
        return "not tested on the paper's data"
    if np.isnan(ours.value):
        return "not measured in this build"
    if claim.agrees(ours):
        return "reproduced"
    return "not reproduced" if build["recipe"] == "published" else "differs under our recipe"


def assess(results: Results) -> list[dict]:
    rows = []
    for claim in CLAIMS:
        ours = {protocol: claim.measure(results, protocol) for protocol in ("paper", "strict")}
        rows.append(
            {
                "claim": claim.name,
                "reported": claim.paper,
                **ours,
                "verdict": verdict(claim, ours["paper"], results.build),
            }
        )
    unmeasured = {"reported": "argued", "paper": _NONE, "strict": _NONE, "verdict": "argued, not measured"}
    return rows + [{"claim": name} | unmeasured for name in ARGUED]


def as_table(rows: list[dict]) -> pd.DataFrame:
    def cell(ours: Estimate) -> str:
        return "–" if np.isnan(ours.value) else f"{ours.value:,}" if isinstance(ours.value, int) else spell(ours)

    table = pd.DataFrame([row | {protocol: cell(row[protocol]) for protocol in ("paper", "strict")} for row in rows])
    titles = {"claim": "Claim", "verdict": "Verdict", "reported": "Reported"}  # first, since a phone shows few columns
    titles |= {"paper": "Ours, paper protocol", "strict": "Ours, strict"}
    return table[list(titles)].rename(columns=titles)


def as_json(results: Results) -> str:
    def numbers(ours: Estimate) -> dict:
        return {key: None if np.isnan(value) else round(float(value), 4) for key, value in ours._asdict().items()}

    rows = [row | {protocol: numbers(row[protocol]) for protocol in ("paper", "strict")} for row in assess(results)]
    about = {"format_version": storage.FORMAT, "cohorts": results.build["cohorts"], "recipe": results.recipe}
    return json.dumps(about | {"claims": rows}, indent=1, ensure_ascii=False)
