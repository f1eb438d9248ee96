"""Figures of signals."""

import numpy as np
from matplotlib.figure import Figure

from cast.report.results import Results
from cast.report.style import BLUE, GREY, figure, legend
from cast.units import SFREQ, TOP

_SHOWN = 4 * SFREQ  # samples of a trace


def _title(rank: str, about: dict) -> str:
    return f"{rank}: patient {about['subject']}, {about['contact']}, r = {about['r']:.2f}"


def recordings(results: Results) -> Figure:
    made, panels = figure(1, 2, 3.4)
    for axes, side, title in zip(panels, ("scalp", "ieeg"), ("input", "output"), strict=True):
        x = results.signals[side][:8, :_SHOWN] * 1e6
        gap = float(f"{5 * np.median(x.std(1)):.1g}")
        axes.plot(
            np.arange(x.shape[1]) / SFREQ, x.T - gap * np.arange(len(x)), color=BLUE if side == "ieeg" else GREY, lw=0.6
        )
        axes.set(xlabel="time (s)", yticks=-gap * np.arange(len(x)), yticklabels=results.names[side][: len(x)])
        axes.set_title(f"{title}; rows {gap:g} µV apart")
    return made


def traces(results: Results) -> Figure:
    made, panels = figure(3, 1, 5, sharex=True)
    for axes, (rank, about) in zip(panels, results.names["examples"].items(), strict=True):
        (predicted, recorded), reach = results.signals[f"{rank}.traces"][:, :_SHOWN] * 1e6, about["half_width"] * 1e6
        times = np.arange(len(recorded)) / SFREQ
        axes.plot(times, recorded, color=GREY, lw=0.7, label="recorded")
        axes.plot(times, predicted, color=BLUE, lw=1.3, label="reconstructed")
        axes.fill_between(times, predicted - reach, predicted + reach, color=BLUE, alpha=0.13, lw=0, label="90% band")
        axes.set(ylabel="µV", title=_title(rank, about))
    panels[-1].set_xlabel("time (s)")
    legend(made)
    return made


def spectra(results: Results) -> Figure:
    made, panels = figure(1, 3, 2.8, sharey=True)
    for axes, rank in zip(panels, results.names["examples"], strict=True):
        freqs = results.signals[f"{rank}.freqs"]
        shown = (freqs >= 0.5) & (freqs <= TOP)
        predicted, recorded = 10 * np.log10(results.signals[f"{rank}.spectra"][:, shown] * 1e12 + 1e-9)
        axes.plot(freqs[shown], recorded, color=GREY, lw=0.8, label="recorded")
        axes.plot(freqs[shown], predicted, color=BLUE, lw=1.2, label="reconstructed")
        axes.set(xlabel="frequency (Hz)", title=rank)
    panels[0].set_ylabel("power (dB re 1 µV²/Hz)")
    legend(made)
    return made


def spike_recovery(results: Results) -> np.ndarray:
    """Per patient, the share of the mean spike's peak that the reconstruction has at that moment."""
    predicted, recorded = results.signals["spikes"].swapaxes(0, 1)
    peaks = np.arange(len(recorded)), np.abs(recorded).argmax(1)
    return predicted[peaks] / recorded[peaks]


def spikes(results: Results) -> Figure:
    made, axes = figure(height=2.8)
    for i, (predicted, recorded) in enumerate(results.signals["spikes"] * 1e6):
        peak = np.abs(recorded).argmax()
        times, sign = (np.arange(len(recorded)) - peak) * 1000 / SFREQ, np.sign(recorded[peak])
        axes.plot(times, sign * recorded, color=GREY, lw=0.8, label="_" * i + "recorded")
        axes.plot(times, sign * predicted, color=BLUE, lw=1.2, label="_" * i + "reconstructed")
    axes.set(xlabel="time from the peak (ms)", ylabel="µV, peak upwards")
    legend(made)
    return made
