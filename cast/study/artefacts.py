"""The usual signal: a recording without the artefacts that reach the scalp and the contacts alike.

A model learns to predict such an artefact, and then even an unrelated contact gets a high r. They are found in the
signals alone, so that every model is judged on the same samples. Signals are (n_trials, n_channels, n_times).
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

import numpy as np

from cast.study import hum, metrics
from cast.study.heartbeat import find_heartbeat, near_edges
from cast.study.loud import find_loud
from cast.study.splits import FEWEST
from cast.units import SFREQ

STRETCH = 10 * 60 * SFREQ  # samples that are searched at once. Artefacts, and what is usual, change over hours
SEARCH_TRIALS = 12  # of a stretch, that are enough to show a hum or a heartbeat
# Loud moments are cut out if they add this much to the usual power of most targets. If they do not, they are
# harmless to the fit, and may be the spikes that the model should learn.
OVERWHELMING = 0.25
NEGLIGIBLE = 0.02  # if they add less to every target they cannot get one selected, and count as usual
FAINTEST_HUM = 0.01  # of a target's power. Less gives an r under 0.1
SMALL = 2_000_000  # values, or 8 MB. For so little data a search takes as long as a linear fit, so it is remembered
N_NAMED = 4  # frequencies in a sentence


@dataclass
class Findings:
    hums: list[float] = field(default_factory=list)  # Hz
    heart_rates: list[float] = field(default_factory=list)  # beats a minute, in each stretch that has them
    seconds: float = 0
    loud_seconds: float = 0
    cut_seconds: float = 0

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(**{name: value + getattr(other, name) for name, value in vars(self).items()})

    def sentences(self, part: str) -> list[str]:
        """`part` says which data were searched."""
        sentences = []
        if self.hums:
            sentences.append(f"A steady hum at {_frequencies(self.hums)} was taken out of the {part}.")
        if self.heart_rates:
            rate = np.median(self.heart_rates)
            sentences.append(f"A heartbeat or other pulse, {rate:.0f} times a minute, was taken out of the {part}.")
        if self.loud_seconds:
            use = "were left out" if self.cut_seconds else "do not count towards r"
            sentences.append(
                f"Moments that are loud on the scalp and the contacts at once {use}: "
                f"{self.loud_seconds:.1f} s of the {self.seconds:.0f} s of {part}."
            )
        return sentences


def _frequencies(hums: list[float]) -> str:
    """Each line once, though it may have wandered between stretches."""
    ordered = np.sort(hums)
    lines = ordered[np.diff(ordered, prepend=-np.inf) > hum.REACH]
    named = ", ".join(f"{line:.1f}" for line in lines[:N_NAMED])
    return f"{named} Hz and {len(lines) - N_NAMED} more frequencies" if len(lines) > N_NAMED else f"{named} Hz"


@dataclass
class Usual:
    """Where loud moments were cut out, what was left has been joined into fewer trials."""

    scalp: np.ndarray  # without hum and heartbeat
    targets: np.ndarray  # the same
    recorded_scalp: np.ndarray  # with them
    is_skipped: np.ndarray  # (n_trials, n_times): where artefacts are left, which must not count towards r
    findings: Findings

    @property
    def is_changed(self) -> bool:
        """Whether the signals are any other than those given."""
        return bool(self.findings.hums or self.findings.heart_rates or self.findings.cut_seconds)


def usual_stretches(scalp: np.ndarray, targets: np.ndarray) -> Iterator[Usual]:
    """The usual signal of each stretch in turn. Read it, but do not change it."""
    n_trials, _, n_times = scalp.shape
    n_stretches = min(n_trials, math.ceil(n_trials * n_times / STRETCH))
    if n_stretches == 1 and scalp.size + targets.size <= SMALL:
        signals = np.concatenate([scalp, targets], axis=1, dtype=np.float32)
        yield _remembered(signals.tobytes(), signals.shape, scalp.shape[1])
        return
    for trials in np.array_split(np.arange(n_trials), n_stretches):
        stretch = slice(trials[0], trials[-1] + 1)
        yield _usual(np.concatenate([scalp[stretch], targets[stretch]], axis=1), scalp.shape[1])


def evenly_spread(n_trials: int, at_most: int) -> np.ndarray:
    """The numbers of that many trials, from the first to the last."""
    return np.linspace(0, n_trials - 1, min(n_trials, at_most)).round().astype(int)


def without(signals: np.ndarray, where: np.ndarray) -> np.ndarray:
    """(1, n_channels, n_samples): the samples but those marked in `where`, as one trial. If none is, as they are."""
    if not where.any():
        return signals
    return np.compress(~where.ravel(), np.concatenate(signals, axis=1), axis=1)[None]


@lru_cache(maxsize=16)
def _remembered(values: bytes, shape: tuple[int, ...], n_scalp: int) -> Usual:
    return _usual(np.frombuffer(values, np.float32).reshape(shape), n_scalp)


def _usual(recorded: np.ndarray, n_scalp: int) -> Usual:
    """From the scalp's channels followed by the targets."""
    n_trials, _, n_times = recorded.shape
    signals, findings = _without_steady(recorded, n_scalp, np.zeros((n_trials, n_times), bool))
    is_loud = find_loud(signals[:, :n_scalp], signals[:, n_scalp:])
    added = _added_power(signals[:, n_scalp:], is_loud)
    is_overwhelming = np.median(added) > OVERWHELMING
    if is_overwhelming:  # they can hide a hum or a heartbeat, and spoil its fit. So look again without them
        loud_part = signals * is_loud[:, None]
        signals, findings = _without_steady(recorded - loud_part, n_scalp, is_loud)
        signals = signals + loud_part
        is_loud = find_loud(signals[:, :n_scalp], signals[:, n_scalp:])
    elif added.max() < NEGLIGIBLE:
        is_loud[:] = False

    findings.seconds = is_loud.size / SFREQ
    findings.loud_seconds = is_loud.sum() / SFREQ
    is_skipped = is_loud | near_edges(n_times) if findings.heart_rates else is_loud
    if is_overwhelming and is_loud.any() and (~is_loud).sum() >= FEWEST * n_times:
        findings.cut_seconds = findings.loud_seconds
        signals = _cut_out(signals, is_loud)
        recorded = _cut_out(recorded[:, :n_scalp], is_loud)
        is_skipped = _cut_out(is_skipped[:, None], is_loud)[:, 0]
    return Usual(signals[:, :n_scalp], signals[:, n_scalp:], recorded[:, :n_scalp], is_skipped, findings)


def _cut_out(signals: np.ndarray, is_loud: np.ndarray) -> np.ndarray:
    """What is left, as whole trials again. Zeros in place of the loud moments would mislead a model's statistics."""
    _, n_channels, n_times = signals.shape
    (left,) = without(signals, is_loud)
    n_whole = left.shape[1] // n_times
    return left[:, : n_whole * n_times].reshape(n_channels, n_whole, n_times).swapaxes(0, 1)


def _without_steady(signals: np.ndarray, n_scalp: int, is_loud: np.ndarray) -> tuple[np.ndarray, Findings]:
    """The scalp and then the targets, without hum and heartbeat."""
    searched = evenly_spread(len(signals), SEARCH_TRIALS)
    # The heartbeat goes first, or the harmonics of an even one would pass for hums.
    heartbeat = find_heartbeat(signals, n_scalp, searched, is_loud)
    cleaned = signals - heartbeat.waves if heartbeat else signals
    hums = hum.find_hums(cleaned[searched])
    if hums:
        waves = hum.hum_waves(cleaned, hums)
        if metrics.power_share(waves[:, n_scalp:], cleaned[:, n_scalp:]).max() < FAINTEST_HUM:
            hums = []
    if hums:
        cleaned = signals - waves
        heartbeat = find_heartbeat(cleaned, n_scalp, searched, is_loud)  # the hum hid it, or got into its waveform
        if heartbeat:
            cleaned -= heartbeat.waves
            cleaned -= hum.hum_waves(cleaned, hums)
    return cleaned, Findings([found.frequency for found in hums], [heartbeat.per_minute] if heartbeat else [])


def _added_power(targets: np.ndarray, is_loud: np.ndarray) -> np.ndarray:
    """(n_targets,): what the loud moments add to the mean power, as a share of the usual power."""
    trials, samples = np.nonzero(is_loud)
    in_all = np.vecdot(targets, targets).sum(axis=0, dtype=float)
    in_loud = np.square(targets[trials, :, samples]).sum(axis=0, dtype=float)
    return metrics.ratio(in_all * (1 - is_loud.mean()), in_all - in_loud) - 1
