"""A model calibrated on one person, and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import mne
import pandas as pd

from cast import storage
from cast.data.signals import Signals
from cast.models.recipes import Config, Recipe
from cast.overwrite import check_output
from cast.recording.reconstruct import Reconstruction
from cast.recording.roles import Names
from cast.recording.scoring import score
from cast.study.fitting import Calibration, Scaling
from cast.study.fold import Run
from cast.study.workers import resolve_device

Recording: TypeAlias = mne.io.BaseRaw | Path | str


@dataclass(repr=False)
class CalibratedModel:
    calibration: Calibration
    metadata: dict  # channel names and settings; never a path, a date or anything about the person
    neither: Sequence[str] = ()  # channels that calibration did not use. Like the notes, they are not saved
    notes: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        return (
            f"<{self.metadata['model']} model: {self.contacts.selected.sum()} of {len(self.contacts)} targets selected>"
        )

    @property
    def contacts(self) -> pd.DataFrame:
        """Per target: expected r, the r that chance reaches, selection, and the 90% band's half-width in volts."""
        table = pd.DataFrame(
            self.calibration.reliability, pd.Index(self.metadata["targets"]["contact"], name="contact")
        )
        return table[["expected_r", "r_chance", "selected", "half_width"]]

    def reconstruct(self, raw: Recording, all_contacts: bool = False, scalp_channels: Names = None) -> mne.io.BaseRaw:
        """The selected targets, in volts at 200 Hz, on the time axis of the scalp recording `raw`."""
        lazy = Reconstruction(self.calibration, self.metadata, Signals(raw), all_contacts, scalp_channels)
        loaded = mne.io.RawArray(lazy.get_data(), lazy.info, lazy.first_samp, verbose="error")
        return loaded.set_annotations(lazy.marks)

    def score(self, raw: Recording, ieeg: Recording, scalp_channels: Names = None) -> pd.DataFrame:
        """Per target, r, R² and the band's coverage against the true contacts in `ieeg`."""
        lazy = Reconstruction(self.calibration, self.metadata, Signals(raw), True, scalp_channels)
        return self.contacts[["expected_r", "selected"]].join(score(lazy, self.metadata, Signals(ieeg)), how="inner")

    def save(self, path: Path | str) -> None:
        check_output(Path(path))
        fitted, scaling = self.calibration, self.calibration.scaling
        assert scaling.scalp_scale is not None and scaling.target_scale is not None
        arrays = storage.prefixed("state", fitted.model.state) | storage.prefixed("trust", fitted.reliability)
        arrays |= {"scalp_scale": scaling.scalp_scale, "target_scale": scaling.target_scale}
        storage.save(Path(path), "model", arrays, self.metadata)


def load(path: Path | str, device: str | None = None) -> CalibratedModel:
    """Read a model that `save` or `cast calibrate` wrote."""
    arrays, metadata = storage.load(Path(path), "model")
    if config := metadata["config"]:
        recipe = Recipe(Config(**config | {"scales": tuple(config["scales"])}))
        run = Run(metadata["model"], recipe=recipe, device=resolve_device(device))
    else:
        run = Run(metadata["model"])
    model = run.build(metadata["rows"])
    model.state = storage.under("state", arrays)
    scaling = Scaling(True, arrays["scalp_scale"], arrays["target_scale"])
    return CalibratedModel(Calibration(model, scaling, storage.under("trust", arrays)), metadata)
