"""The two kinds of job in a study. Each is stored under a digest of what decides its result, and of nothing else."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

import pandas as pd

from cast import storage
from cast.code_digest import code_digest
from cast.data.patient import Patient
from cast.data.sessions import join_sessions
from cast.errors import CastError
from cast.study import fold, forecast
from cast.study.protocols import Protocol
from cast.study.runs import Run

SMALL_PATIENT = 5_000_000  # values, or 20 MB


@dataclass(frozen=True)
class StoredPatient:
    """Where a worker finds a patient. Signals travel through CAST_HOME, not through the scheduler."""

    cohort_name: str
    subject: str
    sessions: tuple[Path, ...]
    digest: str  # of the preprocessed data
    size: forecast.PatientSize

    def load(self) -> Patient:
        n_values = self.size.trials * self.size.n_times * (self.size.scalp + self.size.contacts)
        return _load_small(self) if n_values <= SMALL_PATIENT else _load(self)


def _load(patient: StoredPatient) -> Patient:
    return join_sessions(patient.cohort_name, patient.subject, patient.sessions)


# Trying one model after another on a small cohort would otherwise be mostly reading. Models get only copies.
_load_small = lru_cache(maxsize=8)(_load)


def deciding_code(run: Run) -> str:
    """A digest of the code that splits, scales, selects and scores, and of this one model's."""
    module, _ = run.model_home
    return code_digest(fold.__name__, module)


class StudyJob:
    """`name` seeds the job. `after` is the file with the encoder that it starts from, if there is one."""

    folder: str
    kind: str  # of the stored file

    def __init__(self, home: Path, patient: StoredPatient, run: Run, name: str, after: Path | None) -> None:
        self.patient = patient
        self.run = run
        self.name = name
        self.after = after
        self.uses_torch = run.recipe is not None
        self.code = deciding_code(run)
        # The job's own seed, since the code that derives it is not among that which the digest covers.
        key = storage.digest(self.settings(), run.job_seed(name), name, patient.digest, after and after.name, self.code)
        self.output = home / self.folder / f"{key}.safetensors"

    def settings(self) -> Run:
        """The run, with those settings that cannot reach this job's result put back to their defaults."""
        return replace(self.run, protocol=replace(self.run.protocol, everyone=True))

    def is_done(self) -> bool:
        """A file that was cut short or changed counts as missing, and so is made again."""
        return storage.is_whole(self.output, self.kind)

    def inputs(self) -> tuple[Patient, storage.Arrays]:
        if self.code != deciding_code(self.run):  # the result would be stored under the wrong key
            raise CastError("A worker has other versions of cast or its libraries. Give all the same environment.")
        return self.patient.load(), load_weights(self.after)


class VisitJob(StudyJob):
    folder = "encoders"
    kind = "encoder"

    def __init__(self, home: Path, patient: StoredPatient, run: Run, name: str, after: Path | None) -> None:
        # How the held-out patient is split and selected does not reach the encoder, so those runs share it.
        usual = Protocol()
        protocol = replace(
            run.protocol, selection=usual.selection, drop_overlap=False, share=usual.share, minutes=usual.minutes
        )
        super().__init__(home, patient, replace(run, protocol=protocol, select=True), name, after)

    def settings(self) -> Run:
        run = super().settings()
        assert run.recipe
        recipe = replace(run.recipe, warm_up_length=1, calibration_length=1, prediction_hop=1, may_blend=False)
        return replace(run, recipe=recipe)

    def cost(self) -> forecast.Cost:
        return forecast.of_visit(self.run, self.patient.size)

    def perform(self) -> None:
        patient, encoder = self.inputs()
        storage.save(self.output, self.kind, fold.visit(patient, self.run, encoder, self.name), {})


class FoldJob(StudyJob):
    folder = "folds"
    kind = "fold"

    def cost(self) -> forecast.Cost:
        return forecast.of_fold(self.run, self.patient.size)

    def perform(self) -> None:
        patient, encoder = self.inputs()
        result = fold.evaluate(patient, self.run, encoder, self.name)
        metadata: dict = {"flat": result.flat, "unused": result.unused, "seconds": result.seconds}
        metadata["findings"] = result.findings
        metadata["table"] = result.table.to_dict("list")
        storage.save(self.output, self.kind, result.arrays, metadata)


def load_weights(path: Path | None) -> storage.Arrays:
    if path is None:
        return {}
    weights, _ = storage.load(path, "encoder")
    return weights


def load_fold(path: Path, with_arrays: bool = False) -> fold.Fold:
    arrays, metadata = storage.load(path, "fold", with_arrays)
    return fold.Fold(pd.DataFrame(metadata.pop("table")), arrays, **metadata)
