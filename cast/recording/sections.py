"""Compare one section of a later scalp, of about two minutes, with calibration."""

from dataclasses import dataclass

import numpy as np

from cast.recording import electrodes
from cast.recording.usual import (
    CHECKED,
    Bands,
    UsualScalp,
    distance,
    levels,
    misfits,
    pool,
    precision,
    sizes,
    split_bands,
    sustained,
)
from cast.recording.wiring import FEWEST_ELECTRODES, Wiring, find_wiring, with_slight_gains_undone

FEWEST_WINDOWS = 4  # that are needed to judge a section
_EMPTY_BAND = 0.02  # of a quiet band's level: the recording's filters have removed a band with less
# A scalp is foreign if it is farther from calibration than a multiple of calibration's own drift, within limits.
_FOREIGN_DRIFTS = 2
_FOREIGN_LIMITS = (0.35, 0.5)  # the upper one is as far as one person's later recordings get
_FULL_WINDOWS = 60  # in a section with fewer, chance adds to the distance
_SHORT_SECTION_POWER = 0.35  # how fast it does
_MISFITTING = 4  # times the usual residual power, even in the bands that muscle spares


@dataclass(frozen=True)
class Section:
    """Its electrodes are those after rewiring."""

    wiring: Wiring
    is_loose: np.ndarray  # (n_scalp, n_windows)
    is_silent: np.ndarray  # (n_scalp, n_windows)
    references: list[int]  # electrodes for which zeros would be right
    sizes: np.ndarray  # (n_bands,): the amplitude, as a multiple of calibration's
    is_foreign: bool  # whether the electrodes vary together in another way than in calibration
    misfitting: np.ndarray  # (n_scalp,): electrodes that are in use, but do not fit the others
    loudness: np.ndarray  # (n_windows,): the level against calibration's highest, in the band where that is most


def examine(usual: UsualScalp, scalp: np.ndarray, is_faulty: np.ndarray, before: Wiring) -> Section | None:
    """`scalp` is (n_scalp, n_times), and `is_faulty` (n_scalp, n_windows). None if too little of it is sound."""
    is_used = ~_mostly(is_faulty)
    is_clean = ~is_faulty[is_used].any(axis=0)
    n_clean = is_clean.sum()
    if is_used.sum() < FEWEST_ELECTRODES or n_clean < FEWEST_WINDOWS:
        return None
    bands, covariances, loudest = _bands_with_signal(usual, scalp, is_used, is_clean)

    found = pool([band[is_clean] for band in bands], precision(covariances, is_used))
    is_rhythmic = electrodes.rhythmic(bands)
    wiring, is_trusted = find_wiring(covariances, found, is_used, is_rhythmic, n_clean, before)
    is_silent = electrodes.silent(covariances, [wiring.signals(band) for band in bands], is_used[wiring.sources])
    is_alive = is_used.copy()
    is_alive[wiring.sources[_mostly(is_silent)]] = False
    if FEWEST_ELECTRODES <= is_alive.sum() < is_used.sum():  # a dead electrode misleads the search
        wiring, is_trusted = find_wiring(covariances, found, is_alive, is_rhythmic, n_clean, before)
    bands = [wiring.signals(band) for band in bands]
    clean_bands = [band[is_clean] for band in bands]

    is_empty = is_faulty[wiring.sources] | is_silent
    level = np.median(levels(clean_bands, precision(covariances, is_trusted)), axis=1)
    is_loose = _loose(covariances, bands, is_empty, level)
    is_lost = is_empty | is_loose
    is_sound = ~_mostly(is_lost)
    if is_sound.sum() < FEWEST_ELECTRODES - 1:
        is_sound = is_used[wiring.sources]

    precisions = precision(covariances, is_sound)
    found = pool(clean_bands, precisions)
    always_empty = np.flatnonzero(is_empty.all(axis=1)).tolist()
    evened = with_slight_gains_undone(covariances, found, is_sound)
    farthest = np.clip(_FOREIGN_DRIFTS * usual.drift.item(), *_FOREIGN_LIMITS)
    farthest *= max(1, _FULL_WINDOWS / n_clean) ** _SHORT_SECTION_POWER
    return Section(
        wiring=wiring,
        is_loose=is_loose,
        is_silent=is_silent,
        references=[k for k in always_empty if electrodes.is_reference(covariances, evened, is_sound, k)],
        sizes=sizes(covariances, found, is_sound),
        is_foreign=distance(covariances, evened, is_sound) > farthest,
        misfitting=np.quantile(misfits(evened, precisions), 0.25, axis=0) > _MISFITTING,
        loudness=_loudness(covariances, loudest, bands, is_lost),
    )


def _mostly(flags: np.ndarray) -> np.ndarray:
    return flags.mean(axis=1) >= 0.5


def _bands_with_signal(
    usual: UsualScalp, scalp: np.ndarray, is_used: np.ndarray, is_clean: np.ndarray
) -> tuple[Bands, np.ndarray, np.ndarray]:
    """The bands that can be compared, with calibration's covariances and highest levels in them."""
    bands = split_bands(scalp)[CHECKED]
    covariances = usual.covariances[CHECKED]
    level = np.median(levels(bands, precision(covariances, is_used))[:, is_clean], axis=1)
    kept = np.flatnonzero(level >= _EMPTY_BAND * np.quantile(level, 0.25))
    return [bands[number] for number in kept], covariances[kept], usual.loudest[CHECKED][kept]


def _loose(usual: np.ndarray, bands: Bands, is_empty: np.ndarray, level: np.ndarray) -> np.ndarray:
    """(n_scalp, n_windows). The search is repeated without what it finds, as a loud electrode hides a quieter one."""
    is_loose = np.zeros_like(is_empty)
    n_known = -1
    while is_loose.sum() > n_known:
        n_known = is_loose.sum()
        for is_out, windows in same_columns(is_empty | is_loose):
            if (~is_out).sum() >= FEWEST_ELECTRODES and len(windows) >= FEWEST_WINDOWS:
                is_loose[:, windows] |= electrodes.loose(usual, [band[windows] for band in bands], ~is_out, level)
    return is_loose


def same_columns(flags: np.ndarray) -> list[tuple[np.ndarray, np.ndarray]]:
    """Each distinct column of (n_scalp, n), with the positions at which it stands."""
    columns, which = np.unique(flags, axis=1, return_inverse=True)
    return [(column, np.flatnonzero(which == number)) for number, column in enumerate(columns.T)]


def _loudness(usual: np.ndarray, loudest: np.ndarray, bands: Bands, is_lost: np.ndarray) -> np.ndarray:
    level = np.zeros((len(bands), is_lost.shape[1]))
    for is_out, windows in same_columns(is_lost):
        if (~is_out).sum() > 1:
            level[:, windows] = levels([band[windows] for band in bands], precision(usual, ~is_out))
    return (sustained(level) / loudest[:, None]).max(axis=0)
