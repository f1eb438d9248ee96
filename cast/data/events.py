"""What a recording's events and annotations say of seizures and of flashes."""

import re

import numpy as np
import pandas as pd

# Seconds before and after a seizure that neither calibrate nor test. Its marked onset may be late, and slow waves
# outlast its end.
SEIZURE_MARGINS = (30, 60)
FLASH_NOTE = (
    "Flashes of light drive the scalp and the contacts alike here, so r may be higher than it would be without them."
)

_USUAL_SEIZURE = 120  # seconds, taken for one whose end is not marked; most have ended by then
_INSTANT = 0.1  # seconds; some formats give a mark without a length that of one sample
_ONSET = re.compile(r"(seizure|sz)[ _-]?(onset|start|begin)|seizure")
_OFFSET = re.compile(r"(seizure|sz)[ _-]?(offset|end|stop)")
_FLASH = re.compile(r"photic|flash")


def seizure_spans(events: pd.DataFrame) -> np.ndarray:
    """(n, 2): the start and stop of each seizure. `events` has start, stop and trial_type in lower case."""
    onsets = events.loc[[bool(_ONSET.fullmatch(text)) for text in events["trial_type"]]]
    offsets = events["start"].loc[[bool(_OFFSET.fullmatch(text)) for text in events["trial_type"]]].to_numpy(float)
    starts = onsets["start"].to_numpy(float)
    spans = []
    for start, stop in zip(starts, onsets["stop"], strict=True):
        next_start = starts[starts > start].min(initial=np.inf)
        own_offsets = offsets[(offsets > start) & (offsets <= next_start)]
        if len(own_offsets):
            spans.append((start, own_offsets.max()))
        elif stop - start > _INSTANT:
            spans.append((start, stop))
        else:
            spans.append((start, start + _USUAL_SEIZURE))
    for offset in offsets:
        if not any(start <= offset <= stop for start, stop in spans):  # its onset is not marked
            spans.append((offset - _USUAL_SEIZURE, offset))
    return np.array(spans, float).reshape(-1, 2)


def has_flashes(events: pd.DataFrame) -> bool:
    return any(_FLASH.search(text) for text in events["trial_type"])
