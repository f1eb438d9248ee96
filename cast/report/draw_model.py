"""Figures of the network and its losses."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.patches import FancyBboxPatch

from cast.model import SAMPLES_PER_QUERY as QUERY
from cast.model import Config
from cast.report.style import BLUE, COLOURS, GREY, ORANGE, figure, legend
from cast.units import SFREQ, WINDOW


def diagram(config: Config) -> Figure:
    made, axes = figure(height=5)
    axes.set(xlim=(0, 100), ylim=(0, 100))
    axes.axis("off")

    def box(x: float, y: float, width: float, height: float, text: str, colour: str = GREY) -> None:
        corner = x - width / 2, y - height / 2
        axes.add_patch(FancyBboxPatch(corner, width, height, boxstyle="round,pad=0.4", fc=f"{colour}22", ec=colour))
        axes.text(x, y, text, ha="center", va="center", fontsize=8.5)

    def arrow(start: tuple[float, float], end: tuple[float, float]) -> None:
        axes.annotate("", end, start, arrowprops={"arrowstyle": "->", "color": "black", "shrinkA": 2, "shrinkB": 2})

    counts, n_queries = [WINDOW // scale for scale in config.scales], WINDOW // QUERY
    axes.text(24, 97, "Encoder: shared by patients", ha="center", color=BLUE, weight="bold")
    box(24, 87, 44, 8, f"scalp EEG, channels × {WINDOW} samples")
    for x, scale, count in zip(np.linspace(9, 39, len(counts)), config.scales, counts, strict=True):
        box(x, 68, 13, 16, f"{count} patches\nof {scale}\n↓\nMLP", BLUE)
        arrow((x, 83), (x, 76))
        arrow((x, 60), (x, 53))
    box(24, 48, 44, 10, f"+ scale and position\n{sum(counts)} tokens × {config.width}", BLUE)
    box(24, 28, 44, 16, f"{config.encoder_layers} layers, each:\nself-attention over all tokens\nfeed-forward", BLUE)
    arrow((24, 43), (24, 36))

    axes.text(78, 97, "Decoder: new for each patient", ha="center", color="#9A6700", weight="bold")
    box(78, 85, 40, 12, f"{n_queries} time queries + position\n+ one contact's embedding", ORANGE)
    axes.add_patch(FancyBboxPatch((57, 32), 42, 42, boxstyle="round,pad=0.4", fc="none", ec=ORANGE, ls="--"))
    axes.text(58, 71, f"{config.decoder_layers} layers", fontsize=8.5)
    stages = {65: "self-attention within the contact", 51: "cross-attention to the tokens", 37: "feed-forward"}
    for y, text in (stages | {22: f"head: {QUERY} samples per query"}).items():
        box(78, y, 38, 7, text, ORANGE)
        arrow((78, y + 10.5 + (y == 65) * 3.5 + (y == 22)), (78, y + 3.5))
    box(78, 7, 40, 8, f"one contact, {WINDOW} samples")
    arrow((78, 18.5), (78, 11))
    axes.plot([46.5, 52, 52], [28, 28, 51], color="black", lw=1)
    arrow((51.6, 51), (59, 51))
    axes.text(50, 40, "keys and values", rotation=90, ha="center", va="center", fontsize=8.5)
    return made


def patches(signal: np.ndarray, config: Config) -> Figure:
    """One channel's window in volts, cut at each scale."""
    made, panels = figure(len(config.scales), 1, 3.8, sharex=True)
    for axes, scale, colour in zip(panels, config.scales, COLOURS, strict=False):
        for start in range(0, WINDOW - scale + 1, scale):
            shade = 0.3 if start // scale % 2 else 0.1
            axes.axvspan(start / SFREQ, (start + scale) / SFREQ, color=colour, alpha=shade, lw=0)
        axes.plot(np.arange(WINDOW) / SFREQ, signal[:WINDOW] * 1e6, color="black", lw=0.8)
        axes.set(ylabel="µV", title=f"{WINDOW // scale} patches of {scale} samples ({1000 * scale // SFREQ} ms)")
    panels[-1].set_xlabel("time (s)")
    return made


def attention(maps: dict[str, np.ndarray], config: Config) -> Figure:
    made, panels = figure(2, 2, 4, sharex=True, sharey=True)
    edges = np.cumsum([0, *(WINDOW // scale for scale in config.scales)])
    for axes, (title, weights) in zip(panels.flat, maps.items(), strict=True):
        image = axes.imshow(weights, "viridis", vmin=0, vmax=0.3, aspect="auto", extent=(0, edges[-1], 2, 0))
        axes.vlines(edges[1:-1], 0, 2, color="white", lw=0.7)
        axes.set(title=title, xticks=(edges[1:] + edges[:-1]) / 2, xticklabels=config.scales)
    made.supxlabel("tokens in time order, by patch length (samples)", size=10)
    made.supylabel("time of the query (s)", size=10)
    made.colorbar(image, ax=panels, label="attention weight", extend="max")
    return made


def curves(table: pd.DataFrame, label: str) -> Figure:
    made, axes = figure(height=2.8)
    for name, part in table.groupby("what", sort=False):
        axes.plot(part.step, part[label], lw=0.8, label=f"{name} start")
    axes.set(xlabel="step of the final fit", ylabel=label)
    legend(made)
    return made


def guesses(target: np.ndarray, wrong: dict[str, np.ndarray]) -> Figure:
    made, panels = figure(2, 2, 3.6, sharex=True, sharey=True)
    times = np.arange(len(target)) / SFREQ
    for axes, (title, guess) in zip(panels.flat, wrong.items(), strict=True):
        axes.plot(times, target, color=GREY, lw=0.7, label="target")
        axes.plot(times, guess, color=BLUE, lw=1.2, label="guess")
        axes.set_title(title)
    made.supxlabel("time (s)", size=10)
    made.supylabel("amplitude (SD)", size=10)
    legend(made)
    return made
