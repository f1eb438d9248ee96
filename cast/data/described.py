"""A recording with all that is known about it: its channel table and, in a BIDS folder, what its sidecars add."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from cast.data import channel_table, events, marks, sidecars
from cast.data.anatomy import XYZ
from cast.data.bids_layout import nearest, root_of
from cast.data.opening import Recording
from cast.data.proposal import NEITHER, SCALP_OR_CONTACT, Holds, propose
from cast.data.signals import Signals
from cast.errors import CastError
from cast.units import SFREQ, WINDOW

RECORD_PADDING = 1  # seconds; an EDF writer fills up its last record, which is seldom longer
_ROUNDING = 1e-6  # the error allowed in a count that should be whole


@dataclass
class Described:
    signals: Signals
    channels: pd.DataFrame  # see `channel_table`
    has_table: bool = False  # False while the types are yet to be proposed
    has_positions: bool = False  # whether any were given, be they of use or not
    root: Path | None = None  # of its BIDS folder
    epoch_seconds: float | None = None  # the length of the trials that it glues together
    line_frequency: float | None = None
    spike_times: np.ndarray = field(default_factory=lambda: np.zeros(0))  # seconds
    seizure_spans: np.ndarray = field(default_factory=lambda: np.zeros((0, 2)))  # start and stop in seconds
    has_flashes: bool = False
    given_pairs: dict[tuple[int, int], str] | None = None  # picks and region, in place of the neighbours
    spare_inputs: list[int] | None = None  # picks with nothing on them. Given only if the scalp inputs are in doubt

    @classmethod
    def open(cls, source: Recording, root: Path | None = None) -> Self:
        """A caller's Raw is taken as it is, since it may have been cropped or renamed after reading."""
        signals = Signals(source)
        file = cls(signals, channel_table.blank(signals), line_frequency=signals.raw.info["line_freq"])
        file._take_events(_annotations_as_events(signals))
        if isinstance(source, Path | str):
            path = Path(source).expanduser().absolute()
            file.root = root or root_of(path)
            if file.root:
                file._read_sidecars(file.root, path)
        return file

    def _read_sidecars(self, root: Path, path: Path) -> None:
        signals = self.signals
        channels_path = nearest(root, path, "channels.tsv")
        if channels_path:
            rows = channel_table.read_rows(channels_path)
            lines = self.take_rows(rows, "both")
            channel_table.refuse_unmatched(rows, lines, signals.name)
            signals.bad_picks.update(self.channels.index[self.channels["status"] == "bad"])

        metadata = sidecars.read_metadata(root, path)
        stated_line = metadata.get("PowerLineFrequency")
        if isinstance(stated_line, int | float) and stated_line > 0:  # BIDS allows "n/a"
            self.line_frequency = stated_line
        if str(metadata.get("RecordingType")).lower() == "epoched":
            self.epoch_seconds = _epoch_seconds(signals, metadata.get("EpochLength"))
        signals.listed_start = sidecars.listed_start(root, path)

        events_path = nearest(root, path, "events.tsv")
        if events_path:
            listed = sidecars.read_events(events_path)
            signals.add_marks(marks.from_events(listed))
            self.spike_times = listed["start"][listed["trial_type"] == "spike"].to_numpy(float)
            self._take_events(listed)

    def _take_events(self, table: pd.DataFrame) -> None:
        """Seizures that a sidecar lists take the place of those annotated in the file."""
        spans = events.seizure_spans(table)
        if len(spans):
            self.seizure_spans = spans
        self.has_flashes |= events.has_flashes(table)

    def take_rows(self, rows: pd.DataFrame, holds: Holds) -> list[int]:
        """A table amends the sidecars, and takes the place of a proposal. Returns the lines that name a channel."""
        self.has_table = True
        self.has_positions |= rows.attrs["has_positions"]
        return channel_table.apply_rows(self.channels, rows, holds)

    def propose_types(self, holds: Holds, settled: list[int]) -> None:
        """From the labels, for all but the `settled` picks."""
        open_picks = [pick for pick in self.channels.index if pick not in settled]
        labels = [self.signals.labels[pick] for pick in open_picks]
        types = [self.signals.types[pick] for pick in open_picks]
        proposed = propose(labels, types, holds)
        if holds == "scalp":  # whether a channel is a contact or something else is beside the point
            proposed = [NEITHER if kind.doubt and kind != SCALP_OR_CONTACT else kind for kind in proposed]
        self.channels.loc[open_picks, "type"] = [kind.type for kind in proposed]
        self.channels.loc[open_picks, "doubt"] = [kind.doubt for kind in proposed]

    def keep_only(self, holds: Holds) -> None:
        """Each of two files gives one side. Whatever it has of the other is not used."""
        if holds != "both":
            is_other_side = ~channel_table.roles(self.channels).isin([holds, "neither"])
            self.channels.loc[is_other_side, "type"] = NEITHER.type

    def locate(self) -> None:
        """Once the contacts are known, add their positions."""
        if self.root and self.signals.path:
            self.has_positions |= sidecars.add_electrodes(self.channels, self.root, self.signals.path.absolute())
        if self.channels["x"].isna().all():  # MNE's own are in no stated space, but they show a grid's rows
            located = np.array([channel["loc"][:3] for channel in self.signals.raw.info["chs"]])
            self.channels[XYZ] = np.where(located.any(axis=1, keepdims=True), located, np.nan)


def _annotations_as_events(signals: Signals) -> pd.DataFrame:
    annotations = signals.raw.annotations
    starts = annotations.onset - signals.raw.first_time
    texts = [text.removeprefix("Comment/").strip().lower() for text in annotations.description]
    return pd.DataFrame({"start": starts, "stop": starts + annotations.duration, "trial_type": texts})


def _epoch_seconds(signals: Signals, stated: object) -> float:
    """How long each of the trials is that an epoched file glues together."""
    if not isinstance(stated, int | float) or stated * SFREQ < WINDOW:
        raise CastError(f"{signals.name} is epoched, so its JSON sidecar needs an EpochLength of 2 s or more.")
    # MNE's epochs include both of their ends, so they are one sample longer than stated.
    one_sample = 1 / signals.raw.info["sfreq"]
    for seconds in (stated, stated + one_sample):
        n_trials = signals.duration / seconds
        if abs(n_trials - round(n_trials)) < _ROUNDING:
            return seconds
    if signals.duration % stated >= RECORD_PADDING:
        raise CastError(f"{signals.name} is not a whole number of {stated:g}-s trials long. Check its EpochLength.")
    return stated
