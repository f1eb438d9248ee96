"""The one-page report beside a calibrated model."""

from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from cast.recording.reconstruct import LIMITS
from cast.study.protocols import THRESHOLD
from cast.units import SFREQ

if TYPE_CHECKING:
    from cast.recording.model import CalibratedModel

_STYLE = """
body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;color:#222;background:#fff}
p,figcaption,td:first-child{overflow-wrap:anywhere}
table{border-collapse:collapse}td,th{padding:.1rem .8rem;text-align:right;border-bottom:1px solid #ddd}
td:nth-child(-n+2),th:nth-child(-n+2){text-align:left}
@media(max-width:40rem){table{font-size:.8rem;width:100%}td,th{padding:.1rem .25rem}}
svg{width:100%;height:auto}figure{margin:1rem 0}
.limits{border-left:4px solid #D55E00;padding:.5rem 1rem;background:#fbf1ea}"""
_DECIMALS = 2  # of an r, unless more are needed to show why its target is or is not selected
_MOST_DECIMALS = 8

# A figure's size, in the units of its SVG.
_HEIGHT = 120
_SAMPLE_WIDTH = 0.5
_HEADROOM = 1.05  # times the largest value, so that no trace touches the edge


def path_beside(model_file: Path) -> Path:
    """`model.safetensors` has `model.html`. Any other ending stays, so that `p1.wiener` and `p1.ridge` differ."""
    return model_file.with_name(model_file.name.removesuffix(".safetensors") + ".html")


def roles(model: "CalibratedModel") -> dict[str, str]:
    """The channels of each role, such as {"Scalp (2)": "C3, C4", ...}."""
    channels = model.channels
    good = channels[channels.status != "bad"]
    bad = channels[channels.status == "bad"]
    groups = {
        "Scalp": list(good.name[good.role == "scalp"]),
        "Contacts": list(good.name[good.role == "contact"]),
        "Left out": list(map(_with_reason, bad.name, bad.status_description.fillna(""))),
        "Neither": list(good.name[good.role == "neither"]),
    }
    return {f"{role} ({len(labels)})": ", ".join(labels) for role, labels in groups.items() if labels}


def _with_reason(name: str, reason: str) -> str:
    return name if reason in ("", "n/a") else f"{name} ({reason})"


def table(model: "CalibratedModel") -> pd.DataFrame:
    """One row of text for each target, with headings and units for a reader."""
    rows = []
    for name, target in model.contacts.iterrows():
        decimals = _decimals(target.expected_r, target.r_chance)
        row = {
            "contact": name,
            "selected": "yes" if target.selected else f"no: {_why_not(target.expected_r, target.r_chance)}",
            "expected r": f"{target.expected_r:.{decimals}f}",
            "chance r": f"{target.r_chance:.{decimals}f}",
            "90% band ±µV": f"{target.half_width * 1e6:.1f}",
        }
        rows.append(row)
    return pd.DataFrame(rows)


def _why_not(r: float, chance: float) -> str:
    if r < THRESHOLD:
        return f"under {THRESHOLD}"
    if r <= chance:
        return "within chance"
    return "see the notes"


def _decimals(r: float, chance: float) -> int:
    """The fewest at which rounding changes neither comparison that selects a target."""
    for decimals in range(_DECIMALS, _MOST_DECIMALS):
        shown = round(r, decimals)
        keeps_threshold = (shown >= THRESHOLD) == (r >= THRESHOLD)
        keeps_chance = r < THRESHOLD or (shown > round(chance, decimals)) == (r > chance)
        if keeps_threshold and keeps_chance:
            return decimals
    return _MOST_DECIMALS


def verdict(model: "CalibratedModel") -> str:
    n_selected = model.contacts.selected.sum()
    minutes = model.metadata["seconds"] / 60
    basis = f"{model.metadata['model']}, {minutes:.1f} minutes of calibration"
    if n_selected == 0:
        return f"No contact is observable ({basis})."
    return f"{n_selected} of {len(model.contacts)} targets are observable ({basis})."


def as_text(model: "CalibratedModel") -> str:
    """The report without its traces, for a terminal."""
    channels = [f"{role}: {labels}" for role, labels in roles(model).items()]
    return "\n".join([*channels, table(model).to_string(index=False), *model.notes, verdict(model)])


def render(model: "CalibratedModel") -> str:
    """The page's HTML. Labels come from the user's file, so they are escaped wherever they appear."""
    kind = model.metadata["model"]
    name = escape(f"{model.file_name} ({kind})" if model.file_name else kind)
    paragraphs = [f"<b>{role}:</b> {escape(labels)}" for role, labels in roles(model).items()]
    paragraphs += [escape(note) for note in model.notes]
    channels = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    targets = table(model).to_html(index=False, border=0)
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Calibration report: {name}</title><style>{_STYLE}</style>
<h1>Calibration report</h1><p>Model: <b>{name}</b></p><p class="limits">{LIMITS}</p><p><b>{verdict(model)}</b>
A target is selected if, on held-out calibration trials, its r is at least {THRESHOLD} and above chance.
Its reconstruction holds about r² of its power, so it is smaller than the recorded signal.</p>
<h2>Channels</h2>{channels}
<h2>Traces</h2>{_traces(model)}
<h2>Targets</h2>{targets}</html>
"""


def _traces(model: "CalibratedModel") -> str:
    if model.calibration.example is None:
        return "<p>A model's file holds no signal, so only the report that is made at calibration has traces.</p>"
    legend = (
        "<p>One calibration trial, predicted by a fit that did not see it. Grey: recorded. Blue: reconstructed, "
        "with its 90% band.</p>"
    )
    return legend + "".join(_example_figures(model.contacts, model.calibration.example))


def _example_figures(contacts: pd.DataFrame, example: np.ndarray) -> list[str]:
    """The best, the median and the worst target, by expected r."""
    predicted, recorded = example  # each (n_targets, n_times)

    best_first = np.argsort(-contacts.expected_r.to_numpy())
    shown = {"Best": best_first[0], "Median": best_first[len(best_first) // 2], "Worst": best_first[-1]}
    figures = []
    for rank, row in shown.items():
        caption = f"{rank}: {escape(contacts.index[row])}"
        figures.append(_figure(predicted[row], recorded[row], contacts.half_width.iloc[row], caption))
    return figures


def _figure(predicted: np.ndarray, recorded: np.ndarray, half_width: float, caption: str) -> str:
    """Two traces (n_times,) in volts, as plain SVG: the page needs no other file, and no plotting library."""
    n_times = len(recorded)
    limit = _HEADROOM * max(np.abs(recorded).max(), np.abs(predicted).max() + half_width)
    upper_edge = _points(predicted + half_width, limit)
    lower_edge = _points(predicted - half_width, limit)
    band = " ".join(upper_edge + lower_edge[::-1])  # an outline: along the top, and back along the bottom
    recorded_line = " ".join(_points(recorded, limit))
    predicted_line = " ".join(_points(predicted, limit))
    return (
        f"<figure><figcaption>{caption}; {n_times / SFREQ:g} s wide, ±{limit * 1e6:.0f} µV high</figcaption>"
        f'<svg viewBox="0 0 {n_times * _SAMPLE_WIDTH} {_HEIGHT}" role="img" aria-label="Traces of {caption}">'
        f'<polygon fill="#0072B226" points="{band}"/>'
        f'<polyline fill="none" stroke="#444" stroke-width=".7" points="{recorded_line}"/>'
        f'<polyline fill="none" stroke="#0072B2" stroke-width="1.3" points="{predicted_line}"/></svg></figure>'
    )


def _points(values: np.ndarray, limit: float) -> list[str]:
    """SVG's "x,y" for each sample, with ±limit at the edges. Its y runs downwards."""
    middle = _HEIGHT / 2
    heights = middle - middle * values / limit
    return [f"{sample * _SAMPLE_WIDTH},{height:.1f}" for sample, height in enumerate(heights)]
