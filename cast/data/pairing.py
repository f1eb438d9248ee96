"""The one way from a scalp file and a contacts' file to trials: align them, screen them, and cut them alike.

Every route in ends here, be it a BIDS run, a NIX file or a user's EDF. Both sides may be in one file.
"""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from cast.data import channel_table, clocks, connected, events, marks, repeats, screening
from cast.data.anatomy import XYZ, contact_table
from cast.data.channels import scalp_name
from cast.data.described import Described
from cast.data.labels import read_labels
from cast.data.neighbours import Layout, find_layout
from cast.data.patient import Session, kept_spikes
from cast.data.preprocess import BOTH_MAINS, touched
from cast.data.screening import Screened, Stretch
from cast.errors import CastError, listing
from cast.units import SFREQ, TRIAL

# A cap has up to 345 places, and an implant up to about 300 contacts.
MOST_CHANNELS = {"scalp": 384, "contact": 1024}

_TRIAL_SECONDS = TRIAL // SFREQ
_ROUNDING = 1e-6  # the error allowed in a count that should be whole
_LARGEST_TRIAL_MISMATCH = 0.02  # seconds; one sample more on one side is no disagreement
_COPY_R = 0.99999  # two channels that correlate more are one signal
_COPY_TRIALS = 8  # a copy shows in any stretch, so only the first trials are compared


def pair(
    scalp: Described, ieeg: Described, span: tuple[float, float] = clocks.WHOLE_FILE, mains: Sequence[float] = ()
) -> Session:
    """The clean trials within `span` seconds of the scalp file. The channel tables must leave no doubt."""
    check_counts(scalp, ieeg)
    mains = list(mains) or stated_mains([scalp, ieeg])
    scalp_stretch, ieeg_stretch, notes = _align(scalp, ieeg, span)
    if scalp_stretch.n_trials < 1:
        return Session.empty(f"Skipped {_names(scalp, ieeg)}, with under one trial of simultaneous signal.")

    sides = [(scalp, scalp_stretch), (ieeg, ieeg_stretch)]
    near_seizure = np.any([_near_seizure(file, stretch) for file, stretch in sides], axis=0)
    in_seizure = np.any([_in_seizure(file, stretch) for file, stretch in sides], axis=0)
    is_spent = np.zeros_like(near_seizure)
    if scalp.spare_inputs is not None:
        is_spent = connected.check_inputs(scalp, scalp_stretch, mains, near_seizure)

    scalp_side = screening.read_side(scalp, "scalp", scalp_stretch, mains)
    ieeg_side = screening.read_side(ieeg, "contact", ieeg_stretch, mains)
    is_marked = scalp_side.is_marked | ieeg_side.is_marked
    is_faulty = (scalp_side.is_faulty | ieeg_side.is_faulty) & ~is_marked
    is_sound = ~is_marked & ~is_faulty
    keep = is_sound & ~near_seizure & ~is_spent
    is_seizure = is_sound & in_seizure.any(axis=1)
    dropped = {
        "marked as bad": is_marked,
        "flat, saturated or NaN": is_faulty,
        "in or near a seizure": is_sound & near_seizure,
        "spent on checking the scalp inputs": is_sound & is_spent,
    }
    _refuse_copies(scalp, scalp_side, ieeg, ieeg_side, np.flatnonzero(keep)[:_COPY_TRIALS])

    files = [scalp] if ieeg is scalp else [scalp, ieeg]
    contacts = _contacts(ieeg.channels.loc[ieeg_side.picks])
    n_located = contacts["x"].notna().sum()
    if ieeg.has_positions and n_located < len(contacts):
        notes.append(f"Located {n_located} of {len(contacts)} contacts. The others have no MNI position inside a head.")
    n_passed_over = sum(marks.count_passed_over(file.signals.raw) for file in files)
    if n_passed_over:
        notes.append(f"Took {n_passed_over} annotations that begin with 'bad' for notes. BAD_ marks an artefact.")
    if any(file.has_flashes for file in files):
        notes.append(events.FLASH_NOTE)
    unconnected = _unconnected(scalp)
    if unconnected:
        notes.append(f"Left out as {connected.UNCONNECTED}: {', '.join(unconnected)}.")

    # By name, so that files which order their channels differently can be compared.
    by_name = sorted(ieeg_side.picks, key=lambda pick: ieeg.signals.labels[pick])
    prints = repeats.fingerprints(ieeg.signals, by_name, ieeg_stretch.start, ieeg_stretch.seconds, len(keep))
    names = ieeg.channels["name"]
    layout = find_layout(ieeg.channels) if ieeg.given_pairs is None else Layout(list(ieeg.given_pairs))
    regions = ieeg.given_pairs or {}
    pairs = [ends for ends in layout.pairs if set(ends).issubset(ieeg_side.picks)]
    return Session(
        scalp=scalp_side.volts[keep],
        ieeg=ieeg_side.volts[keep],
        scalp_names=list(scalp_electrodes(scalp)),
        contacts=contacts,
        pairs=[(names[first], names[second]) for first, second in pairs],
        bipolar=[names[pick] for pick in layout.bipolar if pick in ieeg_side.picks],
        dropped={why: int(which.sum()) for why, which in dropped.items() if which.any()},
        left_out=sorted({name for file in files for name in _left_out(file.channels)}),
        notes=notes + _broken_notes(files),
        spikes=kept_spikes(_spikes(ieeg, ieeg_stretch), keep),
        fingerprints=prints[keep],
        pair_regions={f"{names[first]}-{names[second]}": region for (first, second), region in regions.items()},
        unconnected=unconnected,
        seizure_scalp=scalp_side.volts[is_seizure],
        seizure_ieeg=ieeg_side.volts[is_seizure],
        in_seizure=in_seizure[is_seizure],
    )


def scalp_electrodes(file: Described) -> dict[str, int]:
    """The pick of each good scalp channel, by the one spelling of its electrode."""
    labels = read_labels(list(file.channels["label"]))
    return {scalp_name(labels[pick].name): pick for pick in channel_table.picks(file.channels, "scalp")}


def check_counts(scalp: Described, ieeg: Described) -> None:
    for file, role in [(scalp, "scalp"), (ieeg, "contact")]:
        n_channels = len(channel_table.picks(file.channels, role))
        if n_channels < screening.FEWEST_CHANNELS[role]:
            raise CastError(
                f"{file.signals.name} has {n_channels} {role} channels that are not marked bad, and "
                f"{screening.FEWEST_CHANNELS[role]} are needed. Check the channel table."
            )
        if n_channels > MOST_CHANNELS[role]:
            raise CastError(
                f"{file.signals.name} has {n_channels} {role} channels, and the limit is {MOST_CHANNELS[role]}. "
                "Leave some out."
            )


def stated_mains(files: Sequence[Described]) -> list[float]:
    lines = {float(file.line_frequency) for file in files if file.line_frequency}
    return sorted(lines) or list(BOTH_MAINS)


def _names(scalp: Described, ieeg: Described) -> str:
    return " and ".join(dict.fromkeys([scalp.signals.name, ieeg.signals.name]))


def _align(scalp: Described, ieeg: Described, span: tuple[float, float]) -> tuple[Stretch, Stretch, list[str]]:
    """The same trials in each file, and what the user should know of how they were matched."""
    if bool(scalp.epoch_seconds) != bool(ieeg.epoch_seconds):
        raise CastError(f"Only one of {_names(scalp, ieeg)} is epoched. Make their RecordingType agree.")
    if scalp.epoch_seconds:
        return *_match_epochs(scalp, ieeg, span), []

    clock = clocks.Clock()
    if ieeg is not scalp:
        scalp_picks = channel_table.picks(scalp.channels, "scalp")
        contact_picks = channel_table.picks(ieeg.channels, "contact")
        clock = clocks.synchronise(scalp.signals, scalp_picks, ieeg.signals, contact_picks, span)
    start, stop = clock.shared(scalp.signals, ieeg.signals, span)
    n_trials = int((stop - start) / _TRIAL_SECONDS + _ROUNDING)
    scalp_stretch = Stretch(start, _TRIAL_SECONDS, n_trials, TRIAL)
    ieeg_start = clock.offset + clock.speed * start
    ieeg_stretch = Stretch(ieeg_start, _TRIAL_SECONDS * clock.speed, n_trials, TRIAL, clock.speed)
    return scalp_stretch, ieeg_stretch, [clock.note] if clock.note else []


def _match_epochs(scalp: Described, ieeg: Described, span: tuple[float, float]) -> tuple[Stretch, Stretch]:
    """Glued trials are matched by their order."""
    assert scalp.epoch_seconds and ieeg.epoch_seconds
    n_trials = int(scalp.signals.duration / scalp.epoch_seconds + _ROUNDING)
    n_ieeg_trials = int(ieeg.signals.duration / ieeg.epoch_seconds + _ROUNDING)
    if n_trials != n_ieeg_trials or abs(scalp.epoch_seconds - ieeg.epoch_seconds) > _LARGEST_TRIAL_MISMATCH:
        raise CastError(f"{_names(scalp, ieeg)} hold different trials. Each needs the same ones.")
    first = int(np.ceil(span[0] / scalp.epoch_seconds))
    stop = int(min(n_trials, span[1] / scalp.epoch_seconds + _ROUNDING))
    n_times = int(min(scalp.epoch_seconds, ieeg.epoch_seconds) * SFREQ + _ROUNDING)
    scalp_stretch = Stretch(first * scalp.epoch_seconds, scalp.epoch_seconds, stop - first, n_times)
    ieeg_stretch = Stretch(first * ieeg.epoch_seconds, ieeg.epoch_seconds, stop - first, n_times)
    return scalp_stretch, ieeg_stretch


def _refuse_copies(
    scalp: Described, scalp_side: Screened, ieeg: Described, ieeg_side: Screened, trials: np.ndarray
) -> None:
    """A contact that is among the scalp channels too would be predicted from itself."""
    if len(trials) == 0:
        return
    scalp_samples = np.hstack(list(scalp_side.volts[trials])).astype(float)  # (n_scalp, n_samples)
    ieeg_samples = np.hstack(list(ieeg_side.volts[trials])).astype(float)
    norms = np.outer(np.linalg.norm(scalp_samples, axis=1), np.linalg.norm(ieeg_samples, axis=1))
    copies = np.argwhere(np.abs(scalp_samples @ ieeg_samples.T) > _COPY_R * norms)
    if len(copies) > 0:
        scalp_row, contact_row = copies[0]
        raise CastError(
            f"The scalp channel {scalp.signals.labels[scalp_side.picks[scalp_row]]} and the contact "
            f"{ieeg.signals.labels[ieeg_side.picks[contact_row]]} hold the same signal. "
            "Say which is which in a channel table, and give it as --channels."
        )


def _contacts(rows: pd.DataFrame) -> pd.DataFrame:
    known = rows.set_index("name")
    known.loc[~known["in_mni"], XYZ] = np.nan
    return contact_table(list(known.index), known)


def _left_out(table: pd.DataFrame) -> list[str]:
    is_unused = (channel_table.roles(table) == "neither") | (table["status"] == "bad")
    return list(table["name"][is_unused])


def _broken_notes(files: list[Described]) -> list[str]:
    tables = pd.concat([file.channels for file in files])
    broken = tables["name"][tables["status_description"] == screening.BROKEN]
    return [f"Left out as {screening.BROKEN}: {listing(broken)}."] if len(broken) else []


def _unconnected(scalp: Described) -> list[str]:
    labels = scalp.channels["label"][scalp.channels["status_description"] == connected.UNCONNECTED]
    return [scalp_name(label) for label in labels]


def _near_seizure(file: Described, stretch: Stretch) -> np.ndarray:
    """(n_trials,): which trials a seizure or its margins touch."""
    before, after = events.SEIZURE_MARGINS
    return touched(file.seizure_spans + np.array([-before, after]) - stretch.start, stretch.n_trials, stretch.seconds)


def _in_seizure(file: Described, stretch: Stretch) -> np.ndarray:
    """(n_trials, n_times): which samples lie between an onset and its offset."""
    trial_starts = stretch.start + stretch.seconds * np.arange(stretch.n_trials)
    times = trial_starts[:, None] + stretch.speed * np.arange(stretch.n_times) / SFREQ
    is_inside = np.zeros(times.shape, bool)
    for start, stop in file.seizure_spans:
        is_inside |= (times >= start) & (times < stop)
    return is_inside


def _spikes(ieeg: Described, stretch: Stretch) -> np.ndarray:
    """(n, 2): the trial of each marked spike, and the nearest sample in it."""
    trial, seconds_in = np.divmod(ieeg.spike_times - stretch.start, stretch.seconds)
    sample = np.minimum(np.floor(seconds_in * SFREQ + 0.5), stretch.n_times - 1)
    return np.column_stack([trial, sample]).astype(int)
