"""Download files from their host or from CAST_MIRROR. A file gets its name only once its checksum is right.

Two libraries retry. urllib3 repeats a request that is not answered, or answered with a server error: see `host`.
pooch starts a file again when the transfer breaks off or brings the wrong bytes.
"""

import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pooch
import requests

from cast import progress, storage
from cast.data.annex import refuse_pointer
from cast.data.host import GiveUp, Host
from cast.data.manifest import File
from cast.data.scratch import scratch_folder
from cast.errors import CastError

AT_ONCE = 4  # files; enough to hide the wait for small ones without burdening a public host
RETRIES = 2  # after a broken transfer or a wrong checksum
_CHUNK = 2**20  # bytes between two updates of the progress bar

pooch.get_logger().setLevel("WARNING")  # it would announce every file


class Download:
    """Some files of one cohort on their way into `root`."""

    def __init__(self, host: Host, root: Path, files: list[File]) -> None:
        host.check_mirror()
        self.host = host
        self.root = root
        self.files = files
        self._bar = progress.bar("Downloading", sum(file.size for file in files), delay=1)
        self._stop = threading.Event()

    def run(self) -> list[str]:
        """Get every file that can be had. Returns a line for each of the others, with the reason."""
        with (
            storage.tidy_when_terminated(),
            scratch_folder(self.root) as scratch,
            self._bar,
            ThreadPoolExecutor(AT_ONCE) as pool,
        ):
            try:
                reasons = list(pool.map(partial(self._get, scratch), self.files))
            finally:
                self._stop.set()  # so that Ctrl-C does not wait for the queue
        if self.host.error:
            raise self.host.error
        return [f"{file.path}: {reason}" for file, reason in zip(self.files, reasons, strict=True) if reason]

    def _get(self, scratch: Path, file: File) -> str | None:
        """Why the file could not be had, or None."""
        if self._stop.is_set():
            return "not tried"
        try:
            self._retrieve(scratch, file)
        except (GiveUp, CastError) as error:
            if self.host.error:
                self._stop.set()
            return str(error)
        except requests.RequestException:
            return "the connection broke or stalled"
        except ValueError:
            return "the checksum does not match"
        except OSError as error:
            return error.strerror or str(error)
        return None

    def _retrieve(self, scratch: Path, file: File) -> None:
        address = self.host.address(file)
        is_remote = "://" in address
        name = storage.digest(file.path)
        store = pooch.Pooch(
            scratch,
            base_url="",
            registry={name: f"sha256:{file.sha256}"},
            urls={name: address},
            retry_if_failed=RETRIES if is_remote else 0,
        )
        checked = store.fetch(name, downloader=self._transfer if is_remote else self._copy)
        with storage.atomic(self.root / file.path) as target:  # it sets the mode: pooch's is for the owner alone
            Path(checked).replace(target)

    def _copy(self, path: str, output: str, _store: pooch.Pooch) -> None:
        """pooch's downloader for a mirror that is a folder."""
        source = Path(path).expanduser()
        refuse_pointer(source)
        if not source.is_file():
            raise GiveUp("CAST_MIRROR does not hold it")
        shutil.copyfile(source, output)
        self._bar.update(source.stat().st_size)

    def _transfer(self, url: str, output: str, _store: pooch.Pooch) -> None:
        """pooch's downloader for a URL."""
        if self._stop.is_set():
            raise GiveUp("interrupted")
        with self.host.session(self._stop) as session, self.host.request(session, url) as response:
            if not response.ok:
                raise GiveUp(f"the server answered {response.status_code}")
            self._save(response, Path(output))

    def _save(self, response: requests.Response, path: Path) -> None:
        with path.open("wb") as file:
            try:
                for chunk in response.iter_content(_CHUNK):
                    if self._stop.is_set():
                        raise GiveUp("interrupted")
                    file.write(chunk)
                    self._bar.update(len(chunk))
            except OSError:
                self._bar.update(-file.tell())  # the next attempt starts from the first byte
                raise
