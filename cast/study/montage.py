"""Which channels a protocol takes as input, and which signals as targets."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cast.data import anatomy
from cast.data.channels import ANTERIOR_TEMPORAL, EARS, ROWS, is_bipolar, rows_by_name
from cast.data.patient import Patient
from cast.errors import CastError
from cast.study.protocols import Protocol


@dataclass
class Montage:
    scalp_names: list[str]
    rows: list[int]  # in CAST's input, -1 for none
    scalp: np.ndarray  # (n_trials, n_scalp, n_times)
    targets: np.ndarray  # (n_trials, n_targets, n_times)
    table: pd.DataFrame  # per target: its ends, region and position
    flat: list[str]


def spread(x: np.ndarray) -> np.ndarray:
    """(n_channels,): an SD of trials x that artefacts do not move, from the median absolute deviation."""
    sample = np.hstack(list(x[..., :: max(1, x[:, 0].size // 20_000)]))
    return 1.4826 * np.median(np.abs(sample - np.median(sample, axis=1, keepdims=True)), axis=1)


def _alive(x: np.ndarray) -> np.ndarray:
    sizes = spread(x)
    return sizes > max(1e-3 * np.median(sizes), 1e-10)


def derive(ieeg: np.ndarray, names: list[str], table: pd.DataFrame) -> np.ndarray:
    """The targets in `table`: each its first end, minus its second if it has one."""
    out = np.empty((len(ieeg), len(table), ieeg.shape[2]), np.float32)
    for i, (first, second) in enumerate(zip(table["first"], table["second"], strict=True)):
        out[:, i] = ieeg[:, names.index(first)] - (ieeg[:, names.index(second)] if second else 0)
    return out


def arrange(patient: Patient, protocol: Protocol, calibration: np.ndarray) -> Montage:
    """Apply a protocol's channel switches. Only the `calibration` trials decide which channels are flat."""
    unwanted = {"both": [], "t1t2": EARS, "neither": EARS + ANTERIOR_TEMPORAL}[protocol.ears]
    alive = _alive(patient.scalp[calibration])
    picks = [i for i, name in enumerate(patient.scalp_names) if alive[i] and name not in unwanted]
    if len(picks) < 2:
        raise CastError("Fewer than two usable scalp channels remain. Check for flat and bad channels.")
    scalp_names = [patient.scalp_names[i] for i in picks]
    rows = (
        rows_by_name(scalp_names)
        if protocol.rows == "name"
        else [i if i < len(ROWS) else -1 for i in range(len(picks))]
    )

    contacts, names = patient.contacts, list(patient.contacts.index)
    dead = list(contacts.index[~_alive(patient.ieeg[calibration])])
    if protocol.targets == "recorded":
        ends = [(name, "") for name in names]
    else:
        ends = [*patient.pairs, *((name, "") for name in names if is_bipolar(name))]
    if protocol.targets == "located" and contacts.x.notna().any():
        ends = [pair for pair in ends if all(contacts.x.notna()[name] for name in pair if name)]
    if not (ends := [pair for pair in ends if not set(pair) & set(dead)]):
        raise CastError(
            "No usable target. Bipolar ones need neighbouring contacts that are named like LH1 and LH2 and are not "
            "flat. Rename them, or take the targets as recorded."
        )
    table = pd.DataFrame([_describe(contacts, *pair) for pair in ends]).set_index("contact")
    targets = derive(patient.ieeg, names, table)
    if not (live := _alive(targets[calibration])).any():
        raise CastError("Every target is flat: neighbouring contacts hold the same signal. Check the recording.")
    flat = (
        [name for name, ok in zip(patient.scalp_names, alive, strict=True) if not ok] + dead + list(table.index[~live])
    )
    return Montage(
        scalp_names, rows, patient.scalp[:, picks], targets if live.all() else targets[:, live], table[live], flat
    )


def _describe(contacts: pd.DataFrame, first: str, second: str) -> dict:
    ends = contacts.loc[[first, second or first]]
    region = anatomy.pair_region(*ends.region)
    xyz = ends[anatomy.XYZ].to_numpy().mean(0) * (np.nan if np.any(ends.get("doubtful", False)) else 1)
    return {
        "contact": f"{first}-{second}" if second else first,
        "first": first,
        "second": second,
        "region": region,
        "depth": anatomy.depth_class(region),
        **dict(zip(anatomy.XYZ, xyz, strict=True)),
        "scalp_distance": anatomy.scalp_distance(xyz[None])[0],
    }
