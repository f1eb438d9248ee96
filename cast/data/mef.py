"""What MNE's reader leaves out of a MEF3 folder: negative conversion factors, unknown units and pauses."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from cast.data.marks import Mark

SUFFIX = ".mefd"

_KNOWN_UNIT = re.compile(r"([uµμmn]|micro|milli|nano)?v(olts?)?", re.IGNORECASE)  # which MNE turns into volts
_SHORTEST_PAUSE = 0.5  # seconds between two blocks; less may be the jitter of their time stamps


@dataclass
class Omissions:
    factors: dict[str, float]  # by channel, those that MNE takes for 1 because they are negative
    without_unit: set[str]  # channels whose numbers MNE takes for volts
    joins: list[Mark]  # where the recording was paused. Its samples go on without a gap


def omissions(folder: Path) -> Omissions:
    from pymef.mef_session import MefSession  # only this format needs it

    session = MefSession(str(folder), "")
    found = Omissions({}, set(), [])
    for name, channel in session.session_md["time_series_channels"].items():
        header = channel["section_2"]
        factor = float(header["units_conversion_factor"][0])
        if factor < 0:
            found.factors[name] = factor
        if not _KNOWN_UNIT.fullmatch(header["units_description"][0].decode(errors="ignore").replace(" ", "")):
            found.without_unit.add(name)

    name, channel = next(iter(session.session_md["time_series_channels"].items()))
    sfreq = float(channel["section_2"]["sampling_frequency"][0])
    _, lengths, _, microseconds = session.get_channel_toc(name)  # of each block
    pauses = np.diff(microseconds) / 1e6 - lengths[:-1] / sfreq
    block_ends = np.cumsum(lengths[:-1]) / sfreq
    found.joins = [Mark(time, time) for time in block_ends[pauses > _SHORTEST_PAUSE]]
    return found
