"""Say what the check of a later scalp found, as sentences and as marks in time.

Both go into the output file, so they hold electrodes' names and numbers, and no other text of the recording.
"""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from cast import progress
from cast.data.preprocess import runs
from cast.errors import listing
from cast.recording.repairs import Repairs, Stretch

UNLIKE = "unlike_calibration"


class Mark(NamedTuple):
    start: float  # seconds from the first sample
    stop: float
    text: str


def marks(repairs: Repairs, names: list[str]) -> list[Mark]:
    found = [Mark(start, stop, UNLIKE) for start, stop in runs(repairs.is_unlike)]
    for name, flags in zip(names, repairs.is_rebuilt, strict=True):
        found += [Mark(start, stop, f"rebuilt {name}") for start, stop in runs(flags)]
    for fault, flags in _faults_of_wiring(repairs, names).items():
        found += [Mark(start, stop, f"repaired {fault}") for start, stop in runs(flags)]
    return found


def repaired(repairs: Repairs, names: list[str], is_present: np.ndarray) -> list[str]:
    notes = [f"Repaired {_extent(flags)}: {fault}." for fault, flags in _faults_of_wiring(repairs, names).items()]
    for electrode in np.flatnonzero(repairs.is_rebuilt.any(axis=1)):
        flags = repairs.is_rebuilt[electrode]
        if not is_present[electrode]:
            cause = "missing or marked bad"
        elif repairs.is_loose[electrode].sum() > flags.sum() / 2:
            cause = "detached"
        else:
            cause = "dead, saturated or marked bad"
        notes.append(f"Rebuilt from the other electrodes {_extent(flags)}: {names[electrode]}, which is {cause}.")
    return notes


def cost(reliability: dict[str, np.ndarray], expected_r: np.ndarray) -> str:
    selected = reliability["selected"]
    shown = selected if selected.any() else ~selected
    before = reliability["expected_r"][shown]
    after = expected_r[shown]
    return (
        f"Rebuilding takes the mean expected r of {'the selected' if selected.any() else 'all'} targets from "
        f"{before.mean():.3f} to {after.mean():.3f}. The most that one loses is {(before - after).max():.3f}."
    )


def doubts(repairs: Repairs, names: list[str], size_ratio: float, has_usual: bool) -> list[str]:
    """What may make the result wrong, and could not be repaired or checked."""
    size = f"Its size is {size_ratio:.2g} times calibration's."
    unchecked = "This scalp was not checked for swapped, reversed or detached electrodes, or for gains"
    if not has_usual:
        return [f"{unchecked}, as the model is from an earlier release. Calibrate again to have that. {size}"]
    if not repairs.is_checked:
        return [f"{unchecked}, as it has too few sound seconds or electrodes. {size}"]
    notes = []
    if repairs.is_foreign.mean() >= 0.5:
        notes.append(
            f"This scalp does not match calibration {_extent(repairs.is_foreign)}, so expected r may not hold. {size} "
            "Unless a seizure explains it, check that it is the same person, with the same electrodes."
        )
    if repairs.misfitting:
        misfitting = listing(names[electrode] for electrode in repairs.misfitting)
        notes.append(f"Unlike in calibration, but used as recorded: {misfitting}. If that is a fault, mark it bad.")
    return notes


def remarks(repairs: Repairs, names: list[str]) -> list[str]:
    """What is worth knowing, and no fault."""
    notes = []
    if repairs.reference is not None:
        notes.append(f"{names[repairs.reference]} holds nothing, and fits as the reference. That costs nothing.")
    if repairs.is_unlike.any():
        notes.append(
            f"Marked {UNLIKE} {_extent(repairs.is_unlike)}. That may be a seizure, sleep or an artefact. It is "
            "reconstructed like the rest, but expected r was not measured on such a signal."
        )
    return notes


def _extent(flags: np.ndarray) -> str:
    if flags.all():
        return "throughout"
    return f"for {progress.duration(flags.sum())} of {progress.duration(len(flags))}"


def _faults_of_wiring(repairs: Repairs, names: list[str]) -> dict[str, np.ndarray]:
    """Each fault in words, with the seconds (n_seconds,) in which it is repaired."""
    when: dict[str, np.ndarray] = defaultdict(lambda: np.zeros(len(repairs.is_bad), bool))
    for stretch in repairs.stretches:
        for fault in _in_words(stretch, names):
            when[fault][stretch.start : stretch.stop] = True
    return when


def _in_words(stretch: Stretch, names: list[str]) -> list[str]:
    faults = []
    if stretch.gain != 1:
        faults.append(f"a gain of {stretch.gain:.2g} on all electrodes")
    sources = stretch.wiring.sources
    for electrode in np.flatnonzero(stretch.wiring.is_changed):
        name = names[electrode]
        source = sources[electrode]
        factor = stretch.wiring.factors[electrode]
        if sources[source] != electrode:
            faults.append(f"{name} recorded as {names[source]}")
        elif electrode < source:
            faults.append(f"{name} and {names[source]} swapped")
        if factor < 0:
            faults.append(f"{name} reversed")
        if abs(factor) != 1:
            faults.append(f"a gain of {1 / abs(factor):.2g} on {name}")
    return faults
