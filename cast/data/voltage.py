"""What makes volts of the numbers that MNE reads from an EDF. MNE takes every unit that it does not know for volts."""

import numpy as np

SCALED_BY_MNE = ("uV", "µV", "\x83\xcaV", "mV", "V")  # the third has Shift JIS's mu
# By the unit in lower case. The two odd ones are UTF-8's micro sign and mu, read as Latin-1.
VOLTS_PER_UNIT = {"uv": 1e-6, "µv": 1e-6, "âµv": 1e-6, "î¼v": 1e-6, "mv": 1e-3, "nv": 1e-9}

# EEG has a standard deviation of some microvolts to some hundreds, so volts and microvolts are far apart.
_LARGEST_IN_VOLTS = 2e-3
_SMALLEST_IN_MICROVOLTS = 0.5
# In volts, after filtering, for the median channel. A wrong prefix puts any real recording outside these.
SMALLEST_EEG = 3e-7
LARGEST_EEG = 3e-3
_FLAT = 1e-12  # a smaller standard deviation is rounding error


def typical_size(deviations: np.ndarray) -> float:
    """The median of the standard deviations that are not those of a flat line."""
    live = deviations[deviations > _FLAT]
    return float(np.median(live)) if len(live) else 0.0


def gain_from_size(size: float, unit: str) -> float | None:
    """The factor to volts for signals of this typical size, or None if the size leaves it open."""
    if size < _LARGEST_IN_VOLTS:
        return 1
    if unit.lower() in VOLTS_PER_UNIT:
        return VOLTS_PER_UNIT[unit.lower()]
    if size > _SMALLEST_IN_MICROVOLTS:
        return VOLTS_PER_UNIT["uv"]
    return None
