"""Download, check and preprocess a public cohort patient by patient, the next one arriving while the last is read.

Raw signals that are not to be kept never enter the cohort's folder. They go to a scratch folder of their own, and
only that is deleted.
"""

import shutil
import threading
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack
from pathlib import Path

from cast import progress, storage
from cast.data import fetch, manifest
from cast.data.host import Host, HostError
from cast.data.prepared import PublicPatient
from cast.data.scratch import scratch_folder
from cast.errors import CastError

RAW_AT_ONCE = 2  # patients whose raw files exist together, if they are discarded: one arrives while one is read
ROOM_FOR_RESULTS = 1_000_000_000  # bytes that keeping the raw files must leave free, for encoders and folds


def prepare(
    cohort: str, root: Path, patients: list[PublicPatient], discard_raw: bool, threads: int
) -> dict[str, BaseException]:
    """Make every patient ready who is not. Returns why each of those who failed did."""
    fetch.tidy(root)
    waiting = [patient for patient in patients if not patient.is_ready()]
    if not waiting:
        return {}
    return _Preparation(cohort, root, waiting, discard_raw).run(threads)


class _Preparation:
    def __init__(self, cohort: str, root: Path, patients: list[PublicPatient], discard_raw: bool) -> None:
        self.cohort = cohort
        self.root = root
        self.patients = patients
        self.discard_raw = discard_raw
        self.at_once = len(patients)
        self._host = Host(cohort)
        self._stop = threading.Event()
        self._fit_to_disk()

    def _fit_to_disk(self) -> None:
        """Keep the raw files if wanted and possible. Otherwise hold those of two patients at a time, or of one."""
        missing = [fetch.missing_from(self.root, patient.files) for patient in self.patients]
        all_raw = fetch.total_size(list(set().union(*missing)))
        if not all_raw:
            return
        free = fetch.free_space(self.root)
        preprocessed = manifest.preprocessed_size(self.cohort, len(self.patients))
        if not self.discard_raw and all_raw + preprocessed + ROOM_FOR_RESULTS <= free:
            progress.tell(f"Fetching {progress.size(all_raw)} of {self.cohort} into {self.root}")
            return

        sizes = [fetch.total_size(patient.files) for patient, some in zip(self.patients, missing, strict=True) if some]
        sizes.sort(reverse=True)
        fetch.check_room(self.cohort, self.root, min(sizes[0], all_raw) + preprocessed)
        has_room_for_overlap = sum(sizes[:RAW_AT_ONCE]) + preprocessed <= free
        self.at_once = RAW_AT_ONCE if has_room_for_overlap else 1
        if not self.discard_raw:
            progress.tell(f"{self.root} has {progress.size(free)} free: too little to keep the raw files.")
        self.discard_raw = True
        progress.tell(
            f"Fetching {progress.size(all_raw)} of {self.cohort}. Each patient's raw signals are checked, "
            "preprocessed and then deleted."
        )

    def run(self, threads: int) -> dict[str, BaseException]:
        """Downloads start from this thread, which is the one that hears Ctrl-C."""
        errors: dict[str, BaseException] = {}
        futures: dict[str, Future] = {}
        # The folders are left last, when no thread reads from them any more.
        with storage.tidy_when_terminated(), ExitStack() as folders, ThreadPoolExecutor(threads) as pool:
            try:
                for number, patient in enumerate(self.patients, 1):
                    unfinished = [future for future in futures.values() if not future.done()]
                    if len(unfinished) >= self.at_once:
                        wait(unfinished, return_when=FIRST_COMPLETED)
                    progress.tell(f"Preparing patient {patient.subject} ({number} of {len(self.patients)})")
                    cleanup = folders.enter_context(ExitStack())
                    try:
                        folder = self._fetch(patient, cleanup)
                    except HostError:
                        raise
                    except CastError as error:
                        cleanup.close()
                        errors[patient.subject] = error
                        continue
                    futures[patient.subject] = pool.submit(self._preprocess, patient, folder, cleanup)
                wait(futures.values())
            except (KeyboardInterrupt, SystemExit):  # after any other error, those who have arrived are finished
                self._stop.set()
                raise
        for subject, future in futures.items():
            failure = future.exception()
            if failure:
                errors[subject] = failure
        return errors

    def _fetch(self, patient: PublicPatient, cleanup: ExitStack) -> Path:
        """A folder with all of the patient's files, verified. If it is scratch, closing `cleanup` removes it."""
        missing = fetch.missing_from(self.root, patient.files)
        to_discard = [file for file in missing if file.is_signal and self.discard_raw]
        fetch.download(self._host, self.root, [file for file in missing if file not in to_discard])
        if not to_discard:
            return self.root
        folder = cleanup.enter_context(scratch_folder(self.root.parent))
        for file in set(patient.files) - set(to_discard):
            (folder / file.path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self.root / file.path, folder / file.path)
        fetch.download(self._host, folder, to_discard)
        return folder

    def _preprocess(self, patient: PublicPatient, folder: Path, cleanup: ExitStack) -> None:
        with cleanup:
            patient.preprocess(folder, self._stop)
