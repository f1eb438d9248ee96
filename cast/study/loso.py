"""Leave one subject out. Encoders and folds are jobs, each stored under a digest of all that it depends on."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from pathlib import Path

import mne
import pandas as pd
from threadpoolctl import threadpool_limits

from cast import progress, storage
from cast.data.cohorts import Cohort, load_patient, sessions_digest
from cast.errors import CastError
from cast.models.recipes import Recipe
from cast.study import cost, fold
from cast.study.fold import Run
from cast.study.workers import Job, Workers, run_jobs


def _code() -> str:
    return storage.code_digest("data/*.py", "models/*.py", "baselines/*.py", "study/*.py", "units.py")


def _reason(error: BaseException) -> str:
    return (
        str(error) if isinstance(error, CastError) else f"{type(error).__name__}: {' '.join(str(error).split())[:200]}"
    )


def pretraining_order(subjects: Sequence[str], held_out: str | None, recipe: Recipe) -> list[str]:
    """Whom the encoder for one fold visits, in turn.

    Folds can share work (TreeCV; Joulani, György and Szepesvári, 2015): visit the half without the held-out patient,
    then halve the rest. Folds in one half start alike, so all folds together take n log n visits, not n².
    """
    if not recipe.shared or held_out is None:
        return [subject for subject in subjects if subject != held_out] * recipe.rounds
    if len(subjects) == 1:
        return []
    first, second = subjects[: len(subjects) // 2], subjects[len(subjects) // 2 :]
    own, others = (first, second) if held_out in first else (second, first)
    return [*others] * recipe.rounds + pretraining_order(own, held_out, recipe)


@dataclass
class Result:
    """One run's folds."""

    folds: dict[str, Path] = field(default_factory=dict)
    failures: dict[str, str] = field(default_factory=dict)

    def table(self) -> pd.DataFrame:
        tables = [pd.DataFrame(self.facts(subject)["table"]).assign(subject=subject) for subject in self.folds]
        return pd.concat(tables).set_index("subject").reset_index() if tables else pd.DataFrame()

    def facts(self, subject: str) -> dict:
        return storage.load(self.folds[subject], "fold", with_arrays=False)[1]

    def arrays(self, subject: str) -> storage.Arrays:
        return storage.load(self.folds[subject], "fold")[0]


class Study:
    """A cohort, preprocessed, and the runs on it."""

    def __init__(self, cohort: Cohort, workers: Workers | None = None) -> None:
        self.cohort, self.workers = cohort, workers or Workers()
        self.sessions: dict[str, list[Path]] = {}
        self.unreadable: dict[str, str] = {}
        facts = {}
        with (
            mne.use_log_level("error"),
            threadpool_limits(1),
            progress.bar("Reading", len(cohort.subjects), delay=2) as bar,
        ):
            pool = ThreadPoolExecutor(min(4, self.workers.count))
            try:
                for subject, future in {s: pool.submit(self._survey, s) for s in cohort.subjects}.items():
                    if error := future.exception():
                        self.unreadable[subject] = _reason(error)
                    else:
                        facts[subject] = future.result()
                    bar.update()
            finally:
                pool.shutdown(cancel_futures=True)
        self.patients = pd.DataFrame.from_dict(facts, orient="index").rename_axis("subject")

    def _survey(self, subject: str) -> dict:
        paths = self.sessions[subject] = self.cohort.sessions(subject)
        digest = sessions_digest(paths)
        path = self.cohort.home / "patients" / f"{storage.digest(digest, self.cohort.name, _code())}.safetensors"
        if not path.exists():
            patient = load_patient(self.cohort, subject, paths)
            counts = dict(zip(["trials", "scalp", "n_times"], patient.scalp.shape, strict=True))
            counts |= {"contacts": len(patient.contacts), "pairs": len(patient.pairs), "dropped": patient.n_dropped}
            storage.save(path, "survey", {}, counts | {"sessions": len(paths), "left_out": patient.left_out})
        return storage.load(path, "survey")[1] | {"digest": digest}

    def members(self, run: Run, among: Sequence[str] | None = None) -> list[str]:
        """The subjects that a protocol admits."""
        without = "10" if self.cohort.name == "ds004752" and not run.protocol.everyone else None
        return [subject for subject in among or self.cohort.subjects if subject != without]

    def visits(self, run: Run, held_out: str | None) -> list[Job]:
        """The chain of jobs that ends in one fold's encoder."""
        if run.recipe is None or not run.recipe.rounds:
            return []
        readable = [subject for subject in self.members(run) if subject not in self.unreadable]
        # How the held-out patient is split and selected does not reach the encoder, so those runs share it.
        run = replace(
            run, protocol=replace(run.protocol, selection="null", drop_overlap=False, share=0.2, minutes=None)
        )
        assert run.recipe
        jobs: list[Job] = []
        stream = "" if run.recipe.shared else f"without {held_out}:"
        for subject in pretraining_order(readable, held_out, run.recipe):
            stream += f" {subject}"
            jobs.append(self._job("encoders", run, subject, jobs, stream))
        return jobs

    def _job(self, kind: str, run: Run, subject: str, before: list[Job], stream: str) -> Job:
        patient, after = self.patients.loc[subject], before[-1].output if before else None
        key = storage.digest(run, stream, patient.digest, self.cohort.name, after and after.name, _code())
        output = self.cohort.home / kind / f"{key}.safetensors"
        work = _Work(kind, self.cohort, subject, self.sessions[subject], run, after, stream, output, _code())
        seconds, n_bytes = (cost.of_visit if kind == "encoders" else cost.of_fold)(run, patient)
        return Job(output, work, after, seconds, n_bytes, run.model == "cast")

    def plan(self, run: Run, folds: Sequence[str] | None = None) -> tuple[list[Job], Result]:
        jobs, result = [], Result()
        for subject in self.members(run, folds):
            if subject not in self.unreadable:
                chain = self.visits(run, subject)
                jobs += [*chain, self._job("folds", run, subject, chain, f"fold {subject}")]
                result.folds[subject] = jobs[-1].output
        return jobs, result

    def run_all(self, runs: Sequence[tuple[Run, Sequence[str] | None]]) -> list[Result]:
        """Several runs, each with its held-out subjects, as one pool of jobs."""
        plans = [self.plan(run, folds) for run, folds in runs]
        failures = run_jobs([job for jobs, _ in plans for job in jobs], self.workers)
        for _, result in plans:
            failed = {subject: _reason(failures[path]) for subject, path in result.folds.items() if path in failures}
            result.failures = self.unreadable | failed
            result.folds = {subject: path for subject, path in result.folds.items() if subject not in failed}
        return [result for _, result in plans]

    def run(self, run: Run, folds: Sequence[str] | None = None) -> Result:
        return self.run_all([(run, folds)])[0]

    def pretrain(self, run: Run) -> storage.Arrays:
        """An encoder that has visited everyone."""
        raise_failures(self.unreadable)
        chain = self.visits(run, None)
        for error in run_jobs(chain, self.workers).values():
            raise CastError(f"Pre-training failed. {_reason(error)}")
        if not (encoder := _encoder(chain[-1].output)):
            raise CastError("No patient has enough trials and targets to train on. `cast loso` names the causes.")
        return encoder


def raise_failures(failures: dict[str, str], preface: str = "") -> None:
    if failures:
        raise CastError(preface + "\n".join(f"Patient {subject} failed: {why}" for subject, why in failures.items()))


def _encoder(path: Path | None) -> storage.Arrays:
    return storage.load(path, "encoder")[0] if path else {}


@dataclass(frozen=True)
class _Work:
    """All that a worker needs to know. Signals travel through CAST_HOME, not through the scheduler."""

    kind: str
    cohort: Cohort
    subject: str
    sessions: list[Path]
    run: Run
    encoder: Path | None
    stream: str
    output: Path
    code: str

    def __call__(self) -> None:
        if self.code != _code():  # the result would be stored under the wrong key
            raise CastError("A worker has other versions of cast or its libraries. Give all the same environment.")
        given = load_patient(self.cohort, self.subject, self.sessions), self.run, _encoder(self.encoder), self.stream
        if self.kind == "encoders":
            storage.save(self.output, "encoder", fold.visit(*given), {})
        else:
            table, arrays = fold.evaluate(*given)
            storage.save(self.output, "fold", arrays, {"table": table.to_dict("list"), **table.attrs})
