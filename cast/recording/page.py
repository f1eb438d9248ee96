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


def roles(model: CalibratedModel) -> dict[str, str]:
    groups = {
        "Scalp": model.metadata["scalp_labels"],
        "Contacts": model.metadata["contact_labels"],
        "Neither": model.neither,
    }
    return {f"{role} ({len(labels)})": ", ".join(labels) or "none" for role, labels in groups.items()}


def table(model: CalibratedModel) -> pd.DataFrame:
    contacts = model.contacts
    columns = {
        "expected r": contacts.expected_r,
        "chance r": contacts.r_chance,
        "90% band ±µV": contacts.half_width * 1e6,
    }
    return contacts[[]].assign(**columns, selected=np.where(contacts.selected, "yes", "no")).reset_index()


def verdict(model: CalibratedModel) -> str:
    n, minutes = model.contacts.selected.sum(), model.metadata["seconds"] / 60
    count = f"{n} of {len(model.contacts)} targets are" if n else "No contact is"
    return f"{count} observable ({model.metadata['model']}, {minutes:.1f} minutes of calibration)."


def _traces(predicted: np.ndarray, recorded: np.ndarray, half_width: float, label: str) -> str:
    """Plain SVG: the page needs no other file, and the command no plotting library."""
    top = 1.05 * max(np.abs(recorded).max(), np.abs(predicted).max() + half_width)

    def points(values: np.ndarray, order: int = 1) -> str:
        return " ".join([f"{i / 2},{60 - 60 * value / top:.1f}" for i, value in enumerate(values)][::order])

    return (
        f"<figure><figcaption>{label}; {len(recorded) / SFREQ:g} s wide, ±{top * 1e6:.0f} µV high</figcaption>"
        f'<svg viewBox="0 0 {len(recorded) / 2} 120" role="img" aria-label="Traces of {label}">'
        f'<polygon fill="#0072B226" points="{points(predicted + half_width)} {points(predicted - half_width, -1)}"/>'
        f'<polyline fill="none" stroke="#444" stroke-width=".7" points="{points(recorded)}"/>'
        f'<polyline fill="none" stroke="#0072B2" stroke-width="1.3" points="{points(predicted)}"/></svg></figure>'
    )


def render(model: CalibratedModel) -> str:
    contacts, example = model.contacts, model.calibration.example
    assert example is not None
    order = np.argsort(-contacts.expected_r.to_numpy())
    figures = [
        _traces(example[0, i], example[1, i], contacts.half_width.iloc[i], f"{rank}: {escape(contacts.index[i])}")
        for rank, i in {"Best": order[0], "Median": order[len(order) // 2], "Worst": order[-1]}.items()
    ]
    lines = [f"<b>{role}:</b> {escape(labels)}" for role, labels in roles(model).items()] + list(
        map(escape, model.notes)
    )
    return f"""<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>Calibration report</title><style>{_STYLE}</style>
<h1>Calibration report</h1><p class="limits">{LIMITS}</p><p><b>{verdict(model)}</b>
A target is selected if, on held-out calibration trials, its r is at least {THRESHOLD} and above chance.</p>
<h2>Channels</h2><p>{"</p><p>".join(lines)}</p>
<h2>Traces</h2><p>One calibration trial, predicted by a fit that did not see it. Grey: recorded. Blue: reconstructed,
with its 90% band.</p>{"".join(figures)}
<h2>Targets</h2>{table(model).to_html(index=False, border=0, float_format="{:.2f}".format)}</html>
"""
