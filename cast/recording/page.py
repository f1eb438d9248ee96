"""The one-page report beside a calibrated model."""

from html import escape

import numpy as np
import pandas as pd

from cast.recording.model import CalibratedModel
from cast.recording.reconstruct import LIMITS
from cast.study.protocols import THRESHOLD
from cast.units import SFREQ

_STYLE = """
body{font:16px/1.5 system-ui,sans-serif;max-width:56rem;margin:2rem auto;padding:0 1rem;color:#222;background:#fff}
table{border-collapse:collapse}td,th{padding:.1rem .8rem;text-align:right;border-bottom:1px solid #ddd}
svg{width:100%;height:auto}figure{margin:1rem 0}
.limits{border-left:4px solid #D55E00;padding:.5rem 1rem;background:#fbf1ea}"""

# A figure's size, in the units of its SVG.
_HEIGHT = 120
_SAMPLE_WIDTH = 0.5
_HEADROOM = 1.05  # times the largest value, so that no trace touches the edge


def roles(model: CalibratedModel) -> dict[str, str]:
    """The channels of each role, such as {"Scalp (2)": "C3, C4", ...}."""
    groups = {
        "Scalp": model.metadata["scalp_labels"],
        "Contacts": model.metadata["contact_labels"],
        "Neither": model.neither,
    }
    return {f"{role} ({len(labels)})": ", ".join(labels) or "none" for role, labels in groups.items()}


def table(model: CalibratedModel) -> pd.DataFrame:
    """One row for each target, with headings and units for a reader."""
    contacts = model.contacts
    columns = {
        "expected r": contacts.expected_r,
        "chance r": contacts.r_chance,
        "90% band ±µV": contacts.half_width * 1e6,
        "selected": np.where(contacts.selected, "yes", "no"),
    }
    return pd.DataFrame(columns, index=contacts.index).reset_index()


def verdict(model: CalibratedModel) -> str:
    n_selected = model.contacts.selected.sum()
    minutes = model.metadata["seconds"] / 60
    basis = f"{model.metadata['model']}, {minutes:.1f} minutes of calibration"
    if n_selected == 0:
        return f"No contact is observable ({basis})."
    return f"{n_selected} of {len(model.contacts)} targets are observable ({basis})."


def render(model: CalibratedModel) -> str:
    """The page's HTML. Labels come from the user's file, so they are escaped wherever they appear."""
    paragraphs = [f"<b>{role}:</b> {escape(labels)}" for role, labels in roles(model).items()]
    paragraphs += [escape(note) for note in model.notes]
    channels = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    figures = "".join(_example_figures(model))
    targets = table(model).to_html(index=False, border=0, float_format="{:.2f}".format)
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Calibration report</title><style>{_STYLE}</style>
<h1>Calibration report</h1><p class="limits">{LIMITS}</p><p><b>{verdict(model)}</b>
A target is selected if, on held-out calibration trials, its r is at least {THRESHOLD} and above chance.</p>
<h2>Channels</h2>{channels}
<h2>Traces</h2><p>One calibration trial, predicted by a fit that did not see it. Grey: recorded. Blue: reconstructed,
with its 90% band.</p>{figures}
<h2>Targets</h2>{targets}</html>
"""


def _example_figures(model: CalibratedModel) -> list[str]:
    """The best, the median and the worst target, by expected r."""
    contacts = model.contacts
    example = model.calibration.example
    assert example is not None  # only a model that was loaded from a file has none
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
