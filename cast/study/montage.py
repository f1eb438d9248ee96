"""Which channels a protocol takes as input, and which signals as targets."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cast.data import anatomy
from cast.data.channels import ANTERIOR_TEMPORAL, EARS, ROWS, rows_by_name
from cast.data.patient import Patient
from cast.errors import CastError
from cast.study.protocols import Protocol
from cast.study.scaling import spread

UNWANTED_SCALP = {"both": [], "t1t2": EARS, "neither": EARS + ANTERIOR_TEMPORAL}  # by the protocol's `ears`
FLAT_SHARE = 1e-3  # of the median channel's size, under which a channel is flat
FLAT_SAMPLES = 2000  # per channel: plenty to tell a thousandth from one
FLAT_TRIALS = 40  # that those samples are spread over; hours of signal need not be copied
FLAT_VOLTS = 1e-10  # the same, for when most channels are flat


@dataclass
class Montage:
    scalp_names: list[str]
    rows: list[int]  # each scalp channel's row in CAST's input, or -1 for none
    n_rows: int
    scalp: np.ndarray  # (n_trials, n_scalp, n_times)
    targets: np.ndarray  # (n_trials, n_targets, n_times)
    table: pd.DataFrame  # per target: its ends, region and position
    flat: list[str]

    @property
    def without_row(self) -> list[str]:
        return [name for name, row in zip(self.scalp_names, self.rows, strict=True) if row < 0]


def arrange(patient: Patient, protocol: Protocol, calibration: np.ndarray) -> Montage:
    """Apply a protocol's channel switches. Only the `calibration` trials decide which channels are flat."""
    calibration = calibration[:: max(1, len(calibration) // FLAT_TRIALS)]
    flat_scalp = _flat(patient.scalp[calibration], patient.scalp_names)
    unwanted = flat_scalp + UNWANTED_SCALP[protocol.ears]
    picks = [index for index, name in enumerate(patient.scalp_names) if name not in unwanted]
    if len(picks) < 2:
        raise CastError("Fewer than two usable scalp channels remain. Check for flat and bad channels.")
    scalp_names = [patient.scalp_names[index] for index in picks]
    rows, n_rows = _rows(scalp_names, protocol)

    contact_names = list(patient.contacts.index)
    flat_contacts = _flat(patient.ieeg[calibration], contact_names)
    ends = [pair for pair in _target_ends(patient, protocol) if set(pair).isdisjoint(flat_contacts)]
    if not ends:
        raise CastError(
            "No usable target. Bipolar ones need neighbouring contacts that are not flat. If the names do not show "
            "the shafts, as LH1 and LH2 do, give each contact's `group` in a channel table (--channels)."
        )
    table = _describe(patient.contacts, ends, patient.pair_regions)
    targets = derive(patient.ieeg, contact_names, table)

    flat_targets = _flat(targets[calibration], list(table.index))
    if len(flat_targets) == len(table):
        raise CastError("Every target is flat: neighbouring contacts hold the same signal. Check the recording.")
    if flat_targets:
        targets = targets[:, ~table.index.isin(flat_targets)]
        table = table.drop(flat_targets)
    flat = flat_scalp + flat_contacts + flat_targets
    return Montage(scalp_names, rows, n_rows, patient.scalp[:, picks], targets, table, flat)


def derive(ieeg: np.ndarray, names: list[str], table: pd.DataFrame) -> np.ndarray:
    """The targets in `table`, from ieeg (n_trials, n_contacts, n_times): each its first end, minus any second."""
    n_trials, _, n_times = ieeg.shape
    targets = np.empty((n_trials, len(table), n_times), np.float32)
    for index, (first, second) in enumerate(zip(table["first"], table["second"], strict=True)):
        reference = ieeg[:, names.index(second)] if second else 0
        np.subtract(ieeg[:, names.index(first)], reference, out=targets[:, index])
    return targets


def _flat(trials: np.ndarray, names: list[str]) -> list[str]:
    sizes = spread(trials, FLAT_SAMPLES)
    limit = max(FLAT_SHARE * np.median(sizes), FLAT_VOLTS)
    return [name for name, size in zip(names, sizes, strict=True) if not size > limit]


def _rows(scalp_names: list[str], protocol: Protocol) -> tuple[list[int], int]:
    if protocol.rows == "name":
        return rows_by_name(scalp_names), len(ROWS)
    # The paper has 21 rows, in the order of the file. A1 and A2, which it leaves out, need two more.
    n_rows = len(ROWS) if protocol.ears == "both" else len(ROWS) - len(EARS)
    rows = [row if row < n_rows else -1 for row in range(len(scalp_names))]
    return rows, n_rows


def _target_ends(patient: Patient, protocol: Protocol) -> list[tuple[str, str]]:
    """Each target's first and second contact. The second is "" for a channel that is taken as it is."""
    names = list(patient.contacts.index)
    if protocol.targets == "recorded":
        return [(name, "") for name in names]
    if patient.pair_question:
        raise CastError(patient.pair_question)
    ends = patient.pairs + [(name, "") for name in patient.bipolar]
    unlocated = patient.contacts.index[patient.contacts.x.isna()]
    if protocol.targets == "located" and len(unlocated) < len(names):  # a cohort with no positions keeps all
        return [pair for pair in ends if set(pair).isdisjoint(unlocated)]
    return ends


def _describe(contacts: pd.DataFrame, ends: list[tuple[str, str]], pair_regions: dict[str, str]) -> pd.DataFrame:
    """A row per target. It lies halfway between its ends."""
    first = contacts.index.get_indexer([first for first, _ in ends])
    second = contacts.index.get_indexer([second or first for first, second in ends])
    positions = np.column_stack([contacts[axis] for axis in anatomy.XYZ])
    if "doubtful" in contacts:
        positions[contacts.doubtful.to_numpy()] = np.nan
    xyz = (positions[first] + positions[second]) / 2
    labels = contacts.region.to_numpy()
    names = [f"{first}-{second}" if second else first for first, second in ends]
    from_ends = map(anatomy.pair_region, labels[first], labels[second])
    regions = [pair_regions.get(name, region) for name, region in zip(names, from_ends, strict=True)]
    columns = {
        "first": [first for first, _ in ends],
        "second": [second for _, second in ends],
        "region": regions,
        "depth": [anatomy.depth_class(region) for region in regions],
        **dict(zip(anatomy.XYZ, xyz.T, strict=True)),
        "scalp_distance": anatomy.scalp_distance(xyz),
    }
    return pd.DataFrame(columns, pd.Index(names, name="contact"))
