"""What the simulated patients wear: their scalp montages, sampling rates, shafts and strips."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from cast.data.anatomy import XYZ
from cast.data.channels import EARS, ROWS
from cast.data.simulation import head

_SPARSE = ["F3", "F4", "C3", "C4", "O1", "O2", "A1", "A2"]  # ds004752's sparsest montage

# Lengths are millimetres, and positions are those on the right side.
# A shaft runs outwards from the amygdala (A), or the anterior (AH) or posterior (PH) hippocampus.
_SHAFT_TIPS = {"A": (23, -3, -20), "AH": (23, -16, -17), "PH": (23, -29, -9)}
_SHAFT_CONTACTS = 8
_SHAFT_SPACINGS = (5, 6)  # the range between neighbouring contacts
_TIP_ERROR = 1.5  # the standard deviation by which a tip misses its target
_SHAFT_SLANT = 0.12  # the standard deviation of its slope against the left-right axis

# A strip (G) crosses the central sulcus from back to front. These offsets from the brain's centre aim its contacts.
_STRIP_X_RANGE = (35, 50)
_STRIP_Y = [-29.0, -19, -9, 1, 11, 21]
_STRIP_Z = 52.0
_STRIP_LIFT = 1.02  # it lies just outside the brain's surface, which is at 1


@dataclass(frozen=True)
class Implant:
    scalp: list[str]
    rates: tuple[int, int]  # scalp, contacts
    electrodes: str  # shafts and strips (G), each with its side
    shared_reference: bool


IMPLANTS = [
    Implant(ROWS[:21], (200, 1000), "AHL AL PHL AHR GL", shared_reference=False),
    Implant(_SPARSE, (200, 400), "AHL AL AHR AR", shared_reference=False),
    Implant([*ROWS[:17], *EARS], (256, 512), "AHR AR PHR GR", shared_reference=True),
    Implant([*_SPARSE, "T7", "T8"], (250, 500), "AHL PHL AHR PHR", shared_reference=True),
    Implant(ROWS[2:], (512, 512), "AL AHL AR PHR GR", shared_reference=False),
    Implant([*_SPARSE, "Fz", "Cz", "Pz", "F7", "F8", "T7", "T8"], (200, 500), "AHL PHL AR GL", shared_reference=False),
]


def place_contacts(implant: Implant, rng: np.random.Generator) -> pd.DataFrame:
    """Indexed by the contacts' names: x, y, z, the anatomical `label`, and MNE's channel `type`."""
    return pd.concat([_place_electrode(name, rng) for name in implant.electrodes.split()])


def _place_electrode(name: str, rng: np.random.Generator) -> pd.DataFrame:
    target = name[:-1]
    side = name[-1]
    if target == "G":
        xyz = _strip(rng)
        channel_type = "ecog"
    else:
        xyz = _shaft(target, rng)
        channel_type = "seeg"
    if side == "L":
        xyz[:, 0] *= -1
    names = [f"{name}{i + 1}" for i in range(len(xyz))]
    table = pd.DataFrame(xyz, index=names, columns=XYZ)
    return table.assign(label=head.regions(xyz), type=channel_type)


def _shaft(target: str, rng: np.random.Generator) -> np.ndarray:
    """(n_contacts, 3), the deepest first."""
    tip = np.array(_SHAFT_TIPS[target]) + rng.normal(0, _TIP_ERROR, 3)
    heading = np.array([1, *rng.normal(0, _SHAFT_SLANT, 2)])
    from_tip = rng.uniform(*_SHAFT_SPACINGS) * np.arange(_SHAFT_CONTACTS)
    return tip + from_tip[:, None] * heading / np.linalg.norm(heading)


def _strip(rng: np.random.Generator) -> np.ndarray:
    """(n_contacts, 3), where rays from the brain's centre come out of it."""
    x = rng.uniform(*_STRIP_X_RANGE)
    rays = np.array([[x, y, _STRIP_Z] for y in _STRIP_Y])
    share_of_ray = np.linalg.norm(rays / head.AXES, axis=1, keepdims=True)
    return head.CENTRE + _STRIP_LIFT * rays / share_of_ray
