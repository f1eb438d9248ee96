"""A model calibrated on one person, and its file."""

import warnings
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import mne
import pandas as pd

from cast import storage
from cast.data.channels import place
from cast.data.described import Described
from cast.data.opening import Recording
from cast.data.patterns import Names
from cast.errors import CastError
from cast.overwrite import check_output
from cast.recording import page
from cast.recording.inputs import CheckedScalp
from cast.recording.reconstruct import Reconstruction
from cast.recording.scoring import score
from cast.recording.usual import UsualScalp
from cast.study.devices import resolve_device
from cast.study.fitting import Calibration
from cast.study.runs import Run
from cast.study.scaling import Scaling

FORMAT_1_HOP = 300  # samples between the windows of a prediction, for a CAST saved in format 1


@dataclass(repr=False)
class CalibratedModel:
    calibration: Calibration
    metadata: dict  # channel names and settings; never a path, a date or anything about the person
    # A row for each channel of the user's files: name, type, status, status_description, group and role.
    # Like the notes it is not saved, so a loaded model has only the rows of its scalp and its contacts.
    channels: pd.DataFrame = field(default_factory=pd.DataFrame)
    notes: list[str] = field(default_factory=list)
    usual: UsualScalp | None = None  # what a later scalp is checked against
    file_name: str = ""  # that it was last saved as or loaded from, for the report

    def __post_init__(self) -> None:
        if self.channels.empty:
            self.channels = _channels_in_use(self.metadata)

    def __repr__(self) -> str:
        selected = self.contacts.selected
        return f"<{self.metadata['model']} model: {selected.sum()} of {len(selected)} targets selected>"

    @property
    def contacts(self) -> pd.DataFrame:
        """Per target: expected r, the r that chance reaches, selection, and the 90% band's half-width in volts."""
        names = pd.Index(self.metadata["targets"]["contact"], name="contact")
        table = pd.DataFrame(self.calibration.reliability, names)
        return table[["expected_r", "r_chance", "selected", "half_width"]]

    @property
    def scalp_channels(self) -> list[str]:
        """The electrodes that the model reads, as calibration's recording labelled them."""
        return list(self.metadata["scalp_labels"])

    def check(self, raw: Recording, scalp_channels: Names = None) -> CheckedScalp:
        """Compare a later scalp with calibration. `reconstruct` and `score` take the result in place of `raw`."""
        return CheckedScalp(self.calibration, self.metadata, self.usual, Described.open(raw).signals, scalp_channels)

    def reconstruct(
        self,
        raw: Recording | CheckedScalp,
        all_contacts: bool = False,
        scalp_channels: Names = None,
        keep_events: bool = False,
    ) -> mne.io.BaseRaw:
        """The selected targets, in volts at 200 Hz, on the time axis of the scalp recording `raw`."""
        lazy = Reconstruction(self.calibration, self.metadata, self._checked(raw, scalp_channels), all_contacts)
        return lazy.annotate(keep_events).in_memory()

    def score(self, raw: Recording | CheckedScalp, ieeg: Recording, scalp_channels: Names = None) -> pd.DataFrame:
        """Per target, against the true contacts in `ieeg`: r, R², the band's coverage, and the share of the power."""
        scalp = self._checked(raw, scalp_channels)
        lazy = Reconstruction(self.calibration, self.metadata, scalp, all_contacts=True)
        scores = score(lazy, self.metadata, Described.open(ieeg).signals)
        expected = self.contacts[["expected_r", "selected"]].assign(expected_r=scalp.expected_r)
        return expected.join(scores, how="inner")

    def _checked(self, raw: Recording | CheckedScalp, scalp_channels: Names) -> CheckedScalp:
        if not isinstance(raw, CheckedScalp):
            scalp = self.check(raw, scalp_channels)
            if scalp.warnings:
                warnings.warn(" ".join(scalp.warnings), stacklevel=3)
            return scalp
        if raw.fitted is not self.calibration:
            raise CastError("This scalp was checked by another model. Give the recording itself.")
        return raw

    def report(self, path: Path | str, overwrite: bool = False) -> None:
        """Write the page that `cast calibrate` does. That of a loaded model has no traces."""
        check_output(Path(path), overwrite=overwrite)
        storage.write_text(Path(path), page.render(self), private=True)

    def save(self, path: Path | str, overwrite: bool = False) -> None:
        check_output(Path(path), overwrite=overwrite)
        fitted: Any = self.calibration
        arrays = {"scalp_scale": fitted.scaling.scalp_scale, "target_scale": fitted.scaling.target_scale}
        arrays |= storage.prefixed("state", fitted.model.state)
        arrays |= storage.prefixed("trust", fitted.reliability)  # the name that it has in files
        if self.usual:
            arrays |= storage.prefixed("usual", asdict(self.usual))
        storage.save(Path(path), "model", arrays, self.metadata, private=True)
        self.file_name = Path(path).name


def _channels_in_use(metadata: dict) -> pd.DataFrame:
    rows = [(label, "EEG", "n/a", "scalp") for label in metadata["scalp_labels"]]
    for name, label in zip(metadata["contacts"], metadata["contact_labels"], strict=True):
        shaft, _ = place(name) or ("n/a", 0)
        rows.append((label, "ECOG" if name in metadata["ecog"] else "SEEG", shaft, "contact"))
    table = pd.DataFrame(rows, columns=["name", "type", "group", "role"])
    table.insert(2, "status", "good")
    table.insert(3, "status_description", "n/a")
    return table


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
    described = storage.under("usual", arrays)
    usual = UsualScalp(**described) if described else UsualScalp.from_whitener(calibration)
    return CalibratedModel(calibration, metadata, usual=usual, file_name=Path(path).name)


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
