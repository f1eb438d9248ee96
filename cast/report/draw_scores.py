"""Figures of result tables."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from cast.data.anatomy import XYZ
from cast.report.style import BLUE, GREY, MARKERS, ORANGE, figure, legend
from cast.study.protocols import THRESHOLD, VIABLE
from cast.study.statistics import Estimate, over_people


def intervals(series: dict[str, dict[str, Estimate]], label: str) -> Figure:
    """A row per name and a colour per series, each a point with its 95% interval."""
    names = list(dict.fromkeys(name for estimates in series.values() for name in estimates))
    made, axes = figure(height=1.1 + len(names) * (0.2 + 0.09 * len(series)))
    for i, (title, estimates) in enumerate(series.items()):
        rows = np.array([names.index(name) for name in estimates]) + 0.22 * (i - (len(series) - 1) / 2)
        value, low, high = np.array([estimate[:3] for estimate in estimates.values()]).reshape(-1, 3).T
        axes.errorbar(value, rows, xerr=np.abs([value - low, high - value]), fmt=MARKERS[i], ms=5, label=title)
    axes.axvline(0, color=GREY, lw=0.7)
    axes.set(xlabel=label, yticks=range(len(names)), yticklabels=names, ylim=(len(names) - 0.5, -0.5))
    if len(series) > 1:
        legend(made)
    return made


def strips(table: pd.DataFrame, by: str, label: str) -> Figure:
    """Every contact's r, in a row for each value of `by`."""
    names = list(table[by].unique())
    made, axes = figure(height=1.3 + 0.3 * len(names))
    rows = table[by].map(names.index) + np.random.default_rng(0).uniform(-0.25, 0.25, len(table))
    axes.scatter(table.r[table.selected], rows[table.selected], 12, BLUE, label="selected")
    axes.scatter(table.r[~table.selected], rows[~table.selected], 12, "none", edgecolors=ORANGE, label="not selected")
    axes.scatter(table.r_null, rows, 5, GREY, marker="x", lw=0.5, label="mismatched trials")
    axes.scatter(table.groupby(by).r.mean()[names], range(len(names)), 300, "black", marker="|", label="mean")
    axes.set(xlabel="test r", ylabel=label, yticks=range(len(names)), yticklabels=names, ylim=(len(names) - 0.5, -0.5))
    legend(made)
    return made


def scatter(table: pd.DataFrame, x: str, label: str, by: str, diagonal: bool = False) -> Figure:
    made, axes = figure(height=3.4)
    for (name, part), marker in zip(table.groupby(by), MARKERS, strict=False):
        axes.scatter(part[x], part.r, 12, marker=marker, alpha=0.75, lw=0, label=name)
    if diagonal:
        axes.axline((THRESHOLD, THRESHOLD), slope=1, color=GREY, lw=0.7)
    axes.set(xlabel=label, ylabel="test r")
    legend(made)
    return made


def brain(table: pd.DataFrame) -> Figure:
    from nilearn.plotting import plot_markers  # slow to import

    placed, made = table.dropna(subset=XYZ).sort_values("r"), Figure((6.4, 2.4))
    top = min(1, np.ceil(2.5 * max(placed.r.max(), 0.1)) / 2.5)  # so that the colour bar has round quarters
    plot_markers(placed.r, placed[XYZ].to_numpy(), 14, "viridis", 0, top, figure=made, display_mode="ortho")
    made.axes[-1].set_ylabel("test r")
    return made


def thresholds(tables: dict[str, pd.DataFrame]) -> Figure:
    """Test r, and the contacts and people that it rests on, as the threshold on calibration r moves."""
    made, panels = figure(1, 3)
    cuts = np.arange(0, 0.81, 0.025)
    for (name, table), line in zip(tables.items(), ["-", "--"], strict=False):
        kept = [table.r_selection >= cut for cut in cuts]
        means = [over_people(table, where=rows) for rows in kept]
        panels[0].plot(cuts, [mean.value for mean in means], line, label=name)
        panels[1].plot(cuts, [100 * rows.mean() for rows in kept], line)
        panels[2].plot(cuts, [mean.people for mean in means], line)
    for axes, label in zip(panels, ["mean test r of those kept", "contacts kept (%)", "people with any"], strict=True):
        axes.axvline(THRESHOLD, color=GREY, lw=0.7)
        axes.set(xlabel="threshold", ylabel=label)
    legend(made)
    return made


def viability(tables: dict[str, pd.DataFrame]) -> Figure:
    made, axes = figure(height=2.6)
    for (name, table), line in zip(tables.items(), ["-", "--"], strict=False):
        counts = table.groupby("patient").selected.sum()
        cuts = np.arange(1, max(counts.max(), VIABLE) + 2)
        axes.step(cuts, [(counts >= cut).sum() for cut in cuts], line, where="mid", label=name)
    axes.axvline(VIABLE, color=GREY, lw=0.7)
    axes.set(xlabel="selected contacts that a patient needs", ylabel="viable patients")
    axes.locator_params(integer=True)
    legend(made)
    return made


def lengths(runs: dict[str, pd.DataFrame]) -> Figure:
    made, axes = figure()
    for index, (model, table) in enumerate(runs.items()):
        minutes = np.unique(table.minutes)
        value, low, high = np.array([over_people(table[table.minutes == m], "r_late")[:3] for m in minutes]).T
        axes.errorbar(minutes + 0.08 * index, value, [value - low, high - value], fmt=f"{MARKERS[index]}-", label=model)
        axes.set_xticks(minutes)
    axes.set(xlabel="calibration (minutes)", ylabel="mean r in the last fifth")
    legend(made)
    return made
