"""The kinds of figure that several chapters share. A figure that only one chapter has is drawn in its notebook."""

from collections.abc import Sequence

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from cast.report.style import COLOUR, WIDTH, legend
from cast.study.statistics import Estimate
from cast.units import SFREQ

MARKERS = "osD^"
SERIES_GAP = 0.25  # between the points of one row, in rows


def intervals(series: dict[str, dict[str, Estimate]], label: str) -> Figure:
    """A row per name, with a point and its 95% interval for each series. A series is a model or a protocol."""
    names = list(dict.fromkeys(name for estimates in series.values() for name in estimates))
    row_height = 0.2 + 0.1 * len(series)
    figure, axes = plt.subplots(figsize=(WIDTH, 1.1 + len(names) * row_height))
    for index, (title, estimates) in enumerate(series.items()):
        offset = SERIES_GAP * (index - (len(series) - 1) / 2)
        rows = [names.index(name) + offset for name in estimates]
        table = pd.DataFrame(list(estimates.values()), columns=Estimate._fields)
        axes.hlines(rows, table.low, table.high, color=COLOUR[title])
        axes.plot(table.value, rows, MARKERS[index], color=COLOUR[title], label=title)
    axes.axvline(0, color=COLOUR["recorded"], linewidth=0.7)
    axes.set(xlabel=label, yticks=range(len(names)), yticklabels=names, ylim=(len(names) - 0.5, -0.5))
    axes.locator_params(axis="x", nbins=5)
    if len(series) > 1:
        legend(figure)
    return figure


def strips(table: pd.DataFrame, by: str) -> Figure:
    """CAST's r at every target, in a row for each value of the column `by`."""
    names = list(table[by].unique())
    figure, axes = plt.subplots(figsize=(WIDTH, 1.5 + 0.32 * len(names)))
    jitter = np.random.default_rng(0).uniform(-0.25, 0.25, len(table))
    rows = table[by].map(names.index) + jitter
    selected = table.selected.astype(bool)
    axes.scatter(table.r[selected], rows[selected], 14, label="selected")
    axes.scatter(table.r[~selected], rows[~selected], 14, "none", edgecolors=COLOUR["cast"], label="not selected")
    axes.scatter(table.r_null, rows, 6, COLOUR["recorded"], marker="x", linewidth=0.5, label="mismatched trials")
    axes.scatter(table.groupby(by).r.mean()[names], range(len(names)), 250, "black", marker="|", label="mean")
    axes.set(xlabel="test r", ylabel=by, yticks=range(len(names)), yticklabels=names, ylim=(len(names) - 0.5, -0.5))
    legend(figure, columns=2)
    return figure


def stacked_traces(axes: Axes, signals: np.ndarray, names: Sequence[str], gap: float, colour: str) -> None:
    """Signals (n_channels, n_times) at 200 Hz, one under another and `gap` apart."""
    times = np.arange(signals.shape[1]) / SFREQ
    baselines = -gap * np.arange(len(signals))
    axes.plot(times, signals.T + baselines, color=colour, linewidth=0.7)
    axes.set(xlabel="time (s)", yticks=baselines, yticklabels=names)
