"""Leave one subject out: from a cohort and a run to the jobs that they need, and from those to a table."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import mne
import pandas as pd
from threadpoolctl import threadpool_limits

from cast import progress, storage
from cast.code_digest import check_unedited, code_digest
from cast.data import sessions
from cast.data.cohorts import Cohort
from cast.errors import CastError, check_choice
from cast.study.fold import Fold
from cast.study.forecast import PatientSize
from cast.study.jobs import FoldJob, StoredPatient, VisitJob, load_fold, load_weights
from cast.study.own_model import own_fold
from cast.study.runs import Run
from cast.study.workers import Job, Workers, run_jobs

if TYPE_CHECKING:
    from cast.trainers.recipes import Recipe

READING_THREADS = 4  # more would only wait for the disk
LONGEST_REASON = 200  # characters of an unexpected error


def pretraining_order(subjects: Sequence[str], held_out: str | None, recipe: "Recipe") -> list[str]:
    """Whom the encoder for one fold visits, in turn.

    Folds can share work (TreeCV; Joulani, György and Szepesvári, 2015): visit the half without the held-out patient,
    then halve the rest. Folds in one half start alike, so all folds together take n log n visits, not n².
    """
    if held_out is None or not recipe.share_pretraining:
        return [subject for subject in subjects if subject != held_out] * recipe.pretraining_rounds
    if len(subjects) == 1:
        return []
    own_half = subjects[: len(subjects) // 2]
    other_half = subjects[len(subjects) // 2 :]
    if held_out in other_half:
        own_half, other_half = other_half, own_half
    return list(other_half) * recipe.pretraining_rounds + pretraining_order(own_half, held_out, recipe)


@dataclass(repr=False)
class Result:
    """One run, by held-out subject. A fold is in a stored file or, for a user's own model, in memory."""

    study: "Study"
    run: Run
    folds: dict[str, Path | Fold] = field(default_factory=dict)
    errors: dict[str, BaseException] = field(default_factory=dict)

    def __repr__(self) -> str:
        return f"<{self.run.model_name} on {self.study.cohort.name}: {len(self.folds)} done, {len(self.errors)} failed>"

    @property
    def failures(self) -> dict[str, str]:
        """Why each patient who failed did."""
        return {subject: _reason(error) for subject, error in self.errors.items()}

    def check(self, preface: str = "") -> None:
        """Raise if any patient failed, or none was run."""
        raise_failures(self.errors, preface)
        if not self.folds:
            raise CastError("This protocol leaves out every patient asked for. Choose others.")

    def fold(self, subject: str, with_arrays: bool = False) -> Fold:
        check_choice("subject", subject, self.folds)
        fold = self.folds[subject]
        return load_fold(fold, with_arrays) if isinstance(fold, Path) else fold

    def arrays(self, subject: str) -> storage.Arrays:
        """For figures: the first test trial's `prediction` and `truth`, and their spectra over all test trials."""
        return self.fold(subject, with_arrays=True).arrays

    def table(self) -> pd.DataFrame:
        """A row per target."""
        if not self.folds:
            return pd.DataFrame()
        tables = {subject: self.fold(subject).table for subject in self.folds}
        return pd.concat(tables, names=["subject"]).reset_index("subject").reset_index(drop=True)


class Study:
    """A cohort, preprocessed, and the runs on it."""

    def __init__(self, cohort: Cohort, workers: Workers | None = None) -> None:
        check_unedited()
        self.cohort = cohort
        self.workers = workers or Workers()
        self.stored: dict[str, StoredPatient] = {}
        self.unreadable: dict[str, BaseException] = {}
        surveys = {}
        threads = min(READING_THREADS, self.workers.count)
        with mne.use_log_level("error"), threadpool_limits(1):
            self.unreadable |= cohort.prepare(threads)
        subjects = [subject for subject in cohort.subjects if subject not in self.unreadable]
        pool = ThreadPoolExecutor(threads)
        bar = progress.bar("Reading", len(subjects), delay=2)
        # The simulator writes in these threads, which cannot listen for a signal themselves.
        with storage.tidy_when_terminated(), mne.use_log_level("error"), threadpool_limits(1), bar:
            futures = {subject: pool.submit(self._read, subject) for subject in subjects}
            try:
                for subject, future in futures.items():
                    error = future.exception()
                    if error:
                        self.unreadable[subject] = error
                    else:
                        self.stored[subject], surveys[subject] = future.result()
                    bar.update()
            finally:  # after Ctrl-C, do not go on to the other patients
                pool.shutdown(cancel_futures=True)
        self.patients = pd.DataFrame.from_dict(surveys, orient="index").rename_axis("subject")

    def _read(self, subject: str) -> tuple[StoredPatient, dict]:
        """Preprocess a patient and count what they have, unless that was done before."""
        paths = self.cohort.sessions(subject)
        key = storage.digest([path.name for path in paths], self.cohort.name, code_digest(sessions.__name__))
        path = self.cohort.home / "patients" / f"{key}.safetensors"
        if not storage.is_whole(path, "survey"):
            storage.save(path, "survey", {}, _survey(self.cohort.name, subject, paths))
        _, survey = storage.load(path, "survey")
        size = PatientSize(survey["trials"], survey["n_times"], survey["scalp"], survey["contacts"])
        return StoredPatient(self.cohort.name, subject, tuple(paths), survey["digest"], size), survey

    def members(self, run: Run, among: Sequence[str] | None = None) -> list[str]:
        """The subjects that a protocol admits."""
        subjects = list(among or self.cohort.subjects)
        if self.cohort.name == "ds004752" and not run.protocol.everyone:
            return [subject for subject in subjects if subject != "10"]
        return subjects

    def _readable(self, run: Run, among: Sequence[str] | None = None) -> list[str]:
        return [subject for subject in self.members(run, among) if subject in self.stored]

    def visits(self, run: Run, held_out: str | None) -> list[Job]:
        """The chain of jobs that ends in one fold's encoder."""
        if run.recipe is None:
            return []
        readable = self._readable(run)
        chain: list[Job] = []
        # A job's name is the way that led to it. Folds that share nothing start it differently.
        name = "" if run.recipe.share_pretraining else f"without {held_out}:"
        for subject in pretraining_order(readable, held_out, run.recipe):
            name += f" {subject}"
            chain.append(VisitJob(self.cohort.home, self.stored[subject], run, name, _last_output(chain)))
        return chain

    def plan(self, run: Run, folds: Sequence[str] | None = None) -> tuple[list[Job], Result]:
        """The jobs of one run, and where its folds will be once those are done."""
        jobs = []
        result = Result(self, run, errors=dict(self.unreadable))
        for subject in self._readable(run, folds):
            chain = self.visits(run, subject)
            last = FoldJob(self.cohort.home, self.stored[subject], run, f"fold {subject}", _last_output(chain))
            jobs += [*chain, last]
            result.folds[subject] = last.output
        return jobs, result

    def run_all(self, runs: Sequence[tuple[Run, Sequence[str] | None]]) -> list[Result]:
        """Several runs, each with its held-out subjects, as one pool of jobs."""
        all_jobs = []
        results = []
        for run, folds in runs:
            if run.is_own:
                results.append(self._run_own(run, folds))
            else:
                jobs, result = self.plan(run, folds)
                all_jobs += jobs
                results.append(result)
        errors = run_jobs(all_jobs, self.workers)
        for result in results:
            for subject, fold in list(result.folds.items()):
                if isinstance(fold, Path) and fold in errors:
                    result.errors[subject] = errors[fold]
                    del result.folds[subject]
        return results

    def _run_own(self, run: Run, folds: Sequence[str] | None) -> Result:
        result = Result(self, run, errors=dict(self.unreadable))
        readable = self._readable(run)
        held_out = self._readable(run, folds)
        with progress.bar("Fitting", len(held_out), delay=2) as bar:
            for subject in held_out:
                others = [self.stored[other] for other in readable if other != subject]
                try:
                    result.folds[subject] = own_fold(run, self.stored[subject], others)
                except Exception as error:
                    result.errors[subject] = error
                bar.update()
        return result

    def pretrain(self, run: Run) -> storage.Arrays:
        """An encoder that has visited everyone."""
        raise_failures(self.unreadable)
        if not run.pretrains:
            raise CastError("With pretraining_rounds=0 there is nothing to pre-train. Set it to 1 or more.")
        chain = self.visits(run, None)
        errors = list(run_jobs(chain, self.workers).values())
        if errors:
            raise CastError(f"Pre-training failed. {_reason(errors[0])}")
        encoder = load_weights(_last_output(chain))
        if not encoder:
            raise CastError("No patient has enough trials and targets to train on. `cast loso` names the causes.")
        return encoder


def raise_failures(errors: dict[str, BaseException], preface: str = "") -> None:
    """The first error is kept as the cause, so that Python shows where in a user's model it arose."""
    if errors:
        lines = [f"Patient {subject} failed: {_reason(error)}" for subject, error in errors.items()]
        raise CastError(preface + "\n".join(lines)) from next(iter(errors.values()))


def _survey(cohort_name: str, subject: str, paths: list[Path]) -> dict:
    patient = sessions.join_sessions(cohort_name, subject, paths)
    n_trials, n_scalp, n_times = patient.scalp.shape
    return {
        "trials": n_trials,
        "scalp": n_scalp,
        "n_times": n_times,
        "contacts": len(patient.contacts),
        "located": int(patient.contacts.x.notna().sum()),
        "pairs": len(patient.pairs),
        "dropped": patient.n_dropped,
        "sessions": len(paths),
        "left_out": patient.left_out,
        "unconnected": " ".join(patient.unconnected),
        "seizure_seconds": patient.seizure_seconds,
        "notes": patient.notes,
        "digest": sessions.patient_digest(patient),
    }


def _last_output(chain: list[Job]) -> Path | None:
    return chain[-1].output if chain else None


def _reason(error: BaseException) -> str:
    if isinstance(error, CastError):
        return str(error)
    one_line = " ".join(str(error).split())
    return f"{type(error).__name__}: {one_line[:LONGEST_REASON]}"
