"""Download files from their host or from CAST_MIRROR. A file gets its name only once its checksum is right.

Two libraries retry. urllib3 repeats a request that finds no connection or is answered with a server error.
pooch starts a file again when the transfer breaks off or brings the wrong bytes.
"""

import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self

import pooch
import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import MaxRetryError

from cast import progress
from cast.data.annex import refuse_pointer
from cast.data.manifest import File
from cast.errors import CastError

AT_ONCE = 4  # files; enough to hide the wait for small ones without burdening a public host
TIMEOUT = (5, 30)  # seconds to connect, and of silence afterwards
RETRIES = 2  # after a failed connection, a broken transfer or a wrong checksum
# GIN answers 500 for tens of seconds at a time. The pauses are 0, 2, 4, 8, 16 and 32 times BACKOFF: a minute in all.
SERVER_ERROR_RETRIES = 6
BACKOFF = 1.0  # seconds
LONGEST_PAUSE = 300  # seconds; a longer Retry-After would look like a hang
_SERVER_ERRORS = {408, 429, *range(500, 600)}  # with "request timeout" and "too many requests", which also pass
_CHUNK = 2**20  # bytes between two updates of the progress bar

pooch.get_logger().setLevel("WARNING")  # it would announce every file


class _GiveUp(Exception):
    """Why another attempt at a file would not help. It is no ValueError, since pooch retries those."""


class _StoppableRetry(Retry):
    """A Retry whose pauses end when `stop` is set. Ctrl-C does not reach a thread that sleeps."""

    stop: threading.Event

    def new(self, **changes: Any) -> Self:
        # urllib3 makes a new Retry after each attempt.
        following = super().new(**changes)
        following.stop = self.stop
        return following

    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        seconds = self.get_backoff_time()
        if response is not None:
            retry_after = self.get_retry_after(response) or 0
            seconds = max(seconds, retry_after)
        if self.stop.wait(min(seconds, LONGEST_PAUSE)):
            raise _GiveUp("interrupted")


class Download:
    """Some files of one cohort on their way into `root`, and what their threads know about the host."""

    def __init__(self, cohort: str, root: Path, files: list[File]) -> None:
        self.cohort = cohort
        self.root = root
        self.files = files
        self.unreachable = False
        self._mirror = os.environ.get("CAST_MIRROR", "").removeprefix("file://")
        self._bar = progress.bar("Downloading", sum(file.size for file in files))
        self._stop = threading.Event()
        self._host_has_answered = False
        self._host_is_down = False

    def run(self) -> list[str]:
        """Get every file that can be had. Returns a line for each of the others, with the reason."""
        with self._bar, ThreadPoolExecutor(AT_ONCE) as pool:
            try:
                reasons = list(pool.map(self._get, self.files))
            finally:
                self._stop.set()  # so that Ctrl-C does not wait for the queue
        return [f"{file.path}: {reason}" for file, reason in zip(self.files, reasons, strict=True) if reason]

    def _get(self, file: File) -> str | None:
        """Why the file could not be had, or None."""
        if self._stop.is_set():
            return "not tried"
        try:
            self._retrieve(file)
        except (_GiveUp, CastError) as error:
            return str(error)
        except ValueError:
            return "the checksum does not match"
        except OSError as error:
            return error.strerror or "the connection broke or stalled"
        return None

    def _retrieve(self, file: File) -> None:
        url = file.url
        if self._mirror:
            url = f"{self._mirror.rstrip('/')}/{self.cohort}/{file.path}"
        is_remote = "://" in url
        target = self.root / file.path
        target.parent.mkdir(parents=True, exist_ok=True)
        store = pooch.Pooch(
            target.parent,
            base_url="",
            registry={target.name: f"sha256:{file.sha256}"},
            urls={target.name: url},
            retry_if_failed=RETRIES if is_remote else 0,
        )
        store.fetch(target.name, downloader=self._transfer if is_remote else self._copy)

    def _copy(self, path: str, output: str, _store: pooch.Pooch) -> None:
        """pooch's downloader for a mirror that is a folder."""
        source = Path(path).expanduser()
        refuse_pointer(source)
        if not source.is_file():
            raise _GiveUp("CAST_MIRROR does not hold it")
        shutil.copyfile(source, output)
        self._bar.update(source.stat().st_size)

    def _transfer(self, url: str, output: str, _store: pooch.Pooch) -> None:
        """pooch's downloader for a URL."""
        with self._session() as session, self._request(session, url) as response:
            self._host_has_answered = True
            self._host_is_down = response.status_code in _SERVER_ERRORS
            if not response.ok:
                raise _GiveUp(f"the server answered {response.status_code}")
            self._save(response, Path(output))

    def _session(self) -> requests.Session:
        # Someone who is offline should hear so at once.
        connection_retries = RETRIES if self._host_has_answered else 0
        # Once a file has waited in vain, hundreds of others should not each wait as long.
        status_retries = 0 if self._host_is_down else SERVER_ERROR_RETRIES
        retry = _StoppableRetry(
            total=None,
            connect=connection_retries,
            other=connection_retries,
            read=False,  # left to pooch
            status=status_retries,
            status_forcelist=_SERVER_ERRORS,
            raise_on_status=False,
            backoff_factor=BACKOFF,
        )
        retry.stop = self._stop
        session = requests.Session()
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=retry))
        return session

    def _request(self, session: requests.Session, url: str) -> requests.Response:
        if self._stop.is_set():
            raise _GiveUp("interrupted")
        try:
            return session.get(url, stream=True, timeout=TIMEOUT)
        except requests.ConnectionError as error:
            # With the settings above, urllib3 raises this only when it cannot connect at all.
            if error.args and isinstance(error.args[0], MaxRetryError):
                self.unreachable = True
                self._stop.set()
                raise _GiveUp("the host cannot be reached") from error
            raise

    def _save(self, response: requests.Response, path: Path) -> None:
        with path.open("wb") as file:
            try:
                for chunk in response.iter_content(_CHUNK):
                    if self._stop.is_set():
                        raise _GiveUp("interrupted")
                    file.write(chunk)
                    self._bar.update(len(chunk))
            except OSError:
                self._bar.update(-file.tell())  # the next attempt starts from the first byte
                raise
