"""Go through a later scalp section by section, and decide what is rewired, rescaled, rebuilt or only marked."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.ndimage import binary_dilation

from cast.data.preprocess import touched
from cast.recording.electrodes import joined, lasting
from cast.recording.scalp_channels import ScalpChannels
from cast.recording.sections import Section, examine
from cast.recording.usual import UsualScalp
from cast.recording.wiring import Wiring
from cast.units import SFREQ, WINDOW

SECONDS = WINDOW // SFREQ  # in a window
_SECTION_WINDOWS = 60  # two minutes: enough to tell neighbours apart, and soon enough to follow a technician's work
_ELECTRODES_PER_LOST = 3  # at most one electrode in this many is rebuilt
_SMALLEST_GAIN = 2  # of the whole scalp, either way. One person's EEG changes by less from day to day
_SAME_SIZE = 1.4  # either way: bands that differ by less have changed alike
_ALIKE_SHARE = 0.6  # of the bands must have. Sleep and muscle change the others
_UNLIKE_LOUDNESS = 2  # times the highest level of calibration
_UNLIKE_QUIET = 1 / 3  # of calibration's amplitude


@dataclass(frozen=True)
class Stretch:
    start: int  # seconds
    stop: int
    wiring: Wiring
    gain: float = 1  # of the whole scalp, which is divided out


@dataclass(frozen=True)
class Repairs:
    """The flags have a column for each whole second."""

    stretches: list[Stretch]  # they cover the recording
    reference: int | None  # the electrode whose signal is zero
    is_rebuilt: np.ndarray  # (n_scalp, n_seconds)
    is_loose: np.ndarray  # (n_scalp, n_seconds): it held a signal of its own, and not just nothing
    is_beyond_repair: np.ndarray  # (n_scalp, n_seconds): lost, along with too many others
    is_bad: np.ndarray  # (n_seconds,): some electrode is faulty, and not rebuilt
    is_foreign: np.ndarray  # (n_seconds,): the pattern is not calibration's
    is_unlike: np.ndarray  # (n_seconds,): that, or the size is beyond any in calibration
    misfitting: list[int]  # electrodes that mostly do not fit the others, for no cause that was found
    is_checked: bool


def most_rebuilt(usual: UsualScalp | None, n_scalp: int) -> int:
    return n_scalp // _ELECTRODES_PER_LOST if usual else 0


def plan(usual: UsualScalp | None, channels: ScalpChannels) -> Repairs:
    n_scalp, n_seconds = channels.faults.shape
    stretches, sections = _examine_all(usual, channels)
    gain = _overall_gain(list(sections.values()))

    # What each section found, laid out over the whole recording.
    n_windows = n_seconds // SECONDS
    faults = channels.faults.copy()
    is_loose = np.zeros((n_scalp, n_windows), bool)
    is_silent = np.zeros((n_scalp, n_windows), bool)
    is_foreign = np.zeros(n_windows, bool)
    is_unlike = np.zeros(n_windows, bool)
    for number, stretch in enumerate(stretches):
        faults[:, stretch.start : stretch.stop] = faults[stretch.wiring.sources, stretch.start : stretch.stop]
        if number not in sections:
            stretches[number] = Stretch(stretch.start, stretch.stop, stretch.wiring, gain)
            continue
        section = sections[number]
        size = np.median(section.sizes)
        own_gain = gain if abs(np.log(size / gain)) < abs(np.log(size)) else 1
        stretches[number] = Stretch(stretch.start, stretch.stop, stretch.wiring, own_gain)
        windows = slice(stretch.start // SECONDS, stretch.stop // SECONDS)
        is_loose[:, windows] = section.is_loose
        is_silent[:, windows] = section.is_silent
        is_foreign[windows] = section.is_foreign
        is_too_quiet = size / own_gain < _UNLIKE_QUIET
        is_unlike[windows] = is_too_quiet | (section.loudness / own_gain**2 > _UNLIKE_LOUDNESS)

    is_lost = lasting(joined(_by_window(faults) | is_loose | is_silent))
    reference = _reference(list(sections.values()), is_lost)
    if reference is not None:
        is_lost[reference] = False
        faults[reference] = False
    is_too_many = is_lost.sum(axis=0) > most_rebuilt(usual, n_scalp)
    # The step where an electrode fails rings through the filters, so a window on each side is rebuilt too.
    is_rebuilt = _by_second(binary_dilation(is_lost & ~is_too_many, np.ones((1, 3))), n_seconds)
    is_beyond_repair = _by_second(is_lost & is_too_many, n_seconds)
    n_misfits = sum((section.misfitting for section in sections.values()), np.zeros(n_scalp))
    return Repairs(
        stretches=stretches,
        reference=reference,
        is_rebuilt=is_rebuilt,
        is_loose=_by_second(is_loose, n_seconds),
        is_beyond_repair=is_beyond_repair,
        is_bad=((faults & ~is_rebuilt) | is_beyond_repair).any(axis=0),
        is_foreign=_by_second(is_foreign, n_seconds),
        is_unlike=_by_second(is_foreign | joined(is_unlike[None])[0], n_seconds),
        misfitting=np.flatnonzero(n_misfits > len(sections) / 2).tolist(),
        is_checked=bool(sections),
    )


def _examine_all(usual: UsualScalp | None, channels: ScalpChannels) -> tuple[list[Stretch], dict[int, Section]]:
    """Every stretch with its wiring and, by their numbers, what was found in those that could be judged."""
    n_scalp, n_seconds = channels.faults.shape
    wiring = Wiring.as_labelled(n_scalp)
    if usual is None:
        return [Stretch(0, n_seconds, wiring)], {}

    n_windows = n_seconds // SECONDS
    is_faulty = _by_window(channels.faults) | touched(channels.signals.bad_spans, n_windows, SECONDS)
    n_sections = max(1, round(n_windows / _SECTION_WINDOWS))
    edges = np.linspace(0, n_windows, n_sections + 1).astype(int).tolist()
    stretches = []
    sections = {}
    for number, (first, stop) in enumerate(pairwise(edges)):
        scalp = channels.read(first * WINDOW, (stop - first) * WINDOW)
        section = examine(usual, scalp, is_faulty[:, first:stop], wiring)
        if section:
            sections[number] = section
            wiring = section.wiring
        stretches.append(Stretch(first * SECONDS, n_seconds if stop == n_windows else stop * SECONDS, wiring))
    return stretches, sections


def _overall_gain(sections: list[Section]) -> float:
    """A gain changes the bands alike, leaves the pattern as it is, and lasts. A seizure and sleep do not."""
    gains = []
    for section in sections:
        size = np.median(section.sizes)
        is_alike = np.abs(np.log(section.sizes / size)) < np.log(_SAME_SIZE)
        is_large = abs(np.log(size)) > np.log(_SMALLEST_GAIN)
        is_large_in_all = section.sizes.min() > _SMALLEST_GAIN or section.sizes.max() < 1 / _SMALLEST_GAIN
        is_gain = is_large_in_all or (is_large and is_alike.mean() > _ALIKE_SHARE)
        if is_gain and not section.is_foreign:
            gains.append(size)
    if not gains or len(gains) < len(sections) / 2:
        return 1
    return float(np.median(gains))


def _reference(sections: list[Section], is_lost: np.ndarray) -> int | None:
    """The electrode that holds nothing throughout, and whose zeros fit the others in most sections."""
    votes = np.zeros(len(is_lost))
    for section in sections:
        votes[section.references] += 1
    votes[~is_lost.all(axis=1)] = 0
    return int(votes.argmax()) if votes.max() > len(sections) / 2 else None


def _by_window(flags: np.ndarray) -> np.ndarray:
    """From (n_scalp, n_seconds) to (n_scalp, n_windows): whether any second of a window is flagged."""
    n_windows = flags.shape[1] // SECONDS
    by_window = flags[:, : n_windows * SECONDS].reshape(len(flags), n_windows, SECONDS)
    return np.logical_or.reduce(by_window, axis=2)


def _by_second(flags: np.ndarray, n_seconds: int) -> np.ndarray:
    """From (..., n_windows) to (..., n_seconds). A second that is left over goes with the last window."""
    return flags.take(np.arange(n_seconds) // SECONDS, axis=-1, mode="clip")
