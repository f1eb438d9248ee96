"""Which annotations and events mark a stretch as unusable."""

import re
from typing import NamedTuple

import mne
import pandas as pd

JOIN_MARGIN = 0.5  # seconds on each side of a join, over which a model's lags reach across it
_SHORTEST_ARTEFACT = 0.05  # seconds: a few samples at any rate

_JOIN = re.compile(r"((bad|edge)[ _])?boundary|edge|new segment.*", re.IGNORECASE)
# MNE's BAD_anything. After a space, "bad" may as well begin a nurse's note, so the next word must be about the signal.
_ARTEFACT = re.compile(
    r"""
    (bad|edge|art[ie]facts?) ($|[_:/.\d-])
    | art[ie]fact
    | bad \s+ (interval|segment|span|epoch|trial|section|data|signal|i?eeg|chan|electrode|contact|acq|record
               |art[ie]fact|noise|move|motion|muscle|emg|blink|eye|eog|ecg|chew|stim|pop|flat|satur|peak|line|manual)
    """,
    re.IGNORECASE | re.VERBOSE,
)


class Mark(NamedTuple):
    start: float  # seconds from the first sample
    stop: float
    channels: tuple[str, ...] = ()  # none means all


def is_unusable(text: str) -> bool:
    """Whether the text of an annotation, or an event's trial_type, calls its stretch an artefact or a join."""
    text = text.strip().removeprefix("Comment/")  # BrainVision puts the kind of marker first
    return bool(_JOIN.fullmatch(text) or _ARTEFACT.match(text))


def from_events(events: pd.DataFrame) -> list[Mark]:
    """The bad rows of events.tsv. One without a duration still spoils its trial, unless it is a join."""
    marks = []
    for event in events[events["bad"]].itertuples():
        shortest = 0 if _JOIN.fullmatch(event.trial_type) else _SHORTEST_ARTEFACT
        marks.append(Mark(event.start, max(event.stop, event.start + shortest), event.channels))
    return marks


def from_annotations(raw: "mne.io.BaseRaw") -> list[Mark]:
    annotations = raw.annotations
    starts = annotations.onset - raw.first_time
    marks = []
    for start, duration, text, channels in zip(
        starts, annotations.duration, annotations.description, annotations.ch_names, strict=True
    ):
        if is_unusable(text):
            marks.append(Mark(start, start + duration, tuple(channels)))
    return marks


def count_passed_over(raw: "mne.io.BaseRaw") -> int:
    """Annotations that MNE would call bad, and that read like a note on the patient."""
    return sum(text.lower().startswith("bad") and not is_unusable(text) for text in raw.annotations.description)
