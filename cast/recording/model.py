"""A model calibrated on one person, and its file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

import mne
import pandas as pd

from cast import storage
from cast.data.patterns import Names
from cast.data.signals import Signals
from cast.overwrite import check_output
from cast.recording.reconstruct import Reconstruction
from cast.recording.scoring import score
from cast.study.devices import resolve_device
from cast.study.fitting import Calibration
from cast.study.runs import Run
from cast.study.scaling import Scaling

Recording: TypeAlias = mne.io.BaseRaw | Path | str
FORMAT_1_HOP = 300  # samples between the windows of a prediction, for a CAST saved in format 1


@dataclass(repr=False)
class CalibratedModel:
    calibration: Calibration
    metadata: dict  # channel names and settings; never a path, a date or anything about the person
    neither: Sequence[str] = ()  # channels that calibration did not use. Like the notes, they are not saved
    notes: list[str] = field(default_factory=list)

    def __repr__(self) -> str:
        selected = self.contacts.selected
        return f"<{self.metadata['model']} model: {selected.sum()} of {len(selected)} targets selected>"

    @property
    def contacts(self) -> pd.DataFrame:
        """Per target: expected r, the r that chance reaches, selection, and the 90% band's half-width in volts."""
        names = pd.Index(self.metadata["targets"]["contact"], name="contact")
        table = pd.DataFrame(self.calibration.reliability, names)
        return table[["expected_r", "r_chance", "selected", "half_width"]]

    def reconstruct(self, raw: Recording, all_contacts: bool = False, scalp_channels: Names = None) -> mne.io.BaseRaw:
        """The selected targets, in volts at 200 Hz, on the time axis of the scalp recording `raw`."""
        lazy = Reconstruction(self.calibration, self.metadata, Signals(raw), all_contacts, scalp_channels)
        loaded = mne.io.RawArray(lazy.get_data(), lazy.info, lazy.first_samp, verbose="error")
        return loaded.set_annotations(lazy.marks)

    def score(self, raw: Recording, ieeg: Recording, scalp_channels: Names = None) -> pd.DataFrame:
        """Per target, r, R² and the band's coverage against the true contacts in `ieeg`."""
        lazy = Reconstruction(self.calibration, self.metadata, Signals(raw), True, scalp_channels)
        scores = score(lazy, self.metadata, Signals(ieeg))
        return self.contacts[["expected_r", "selected"]].join(scores, how="inner")

    def save(self, path: Path | str) -> None:
        check_output(Path(path))
        fitted: Any = self.calibration
        arrays = {"scalp_scale": fitted.scaling.scalp_scale, "target_scale": fitted.scaling.target_scale}
        arrays |= storage.prefixed("state", fitted.model.state)
        arrays |= storage.prefixed("trust", fitted.reliability)  # the name that it has in files
        storage.save(Path(path), "model", arrays, self.metadata)


def load(path: Path | str, device: str | None = None) -> CalibratedModel:
    """Read a model that `save` or `cast calibrate` wrote, in this release or an earlier one."""
    arrays, metadata = storage.load(Path(path), "model")
    if metadata["model"] == "cast":
        if "trainer" not in metadata:
            _migrate_cast_of_format_1(arrays, metadata)
        model = _untrained_cast(metadata, len(arrays["state.mixing"]), device)
    else:
        model = Run(metadata["model"]).build(metadata["rows"], len(metadata["rows"]))
    model.state = storage.under("state", arrays)
    scaling = Scaling(average=True, scalp_scale=arrays["scalp_scale"], target_scale=arrays["target_scale"])
    calibration = Calibration(model, scaling, len(arrays["target_scale"]), storage.under("trust", arrays))
    return CalibratedModel(calibration, metadata)


def _untrained_cast(metadata: dict, n_rows: int, device: str | None) -> Any:
    from cast.trainers.recipes import Recipe  # PyTorch loads only when it is needed

    recipe = Recipe(metadata["trainer"], may_blend=False, prediction_hop=metadata["hop"])
    recipe = Recipe.named(recipe, **metadata["config"])
    return Run("cast", recipe=recipe, device=resolve_device(device)).build(metadata["rows"], n_rows)


def _migrate_cast_of_format_1(arrays: storage.Arrays, metadata: dict) -> None:
    """Under every recipe, it predicted as the quick trainer does, with another hop and one more scale per target."""
    metadata["trainer"] = "quick"
    metadata["hop"] = FORMAT_1_HOP
    arrays["target_scale"] = arrays["target_scale"] * arrays.pop("state.scale")
