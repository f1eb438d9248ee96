"""Where a cohort's files come from, and how long a request waits for that host."""

import os
import ssl
import threading
from typing import Any, Self

import requests
from requests.adapters import HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import MaxRetryError, ProtocolError, ReadTimeoutError, SSLError

from cast.data.manifest import File
from cast.errors import CastError

TIMEOUT = (5, 30)  # seconds to connect, and of silence afterwards
# GIN answers 500 for tens of seconds at a time. The pauses are 0, 2, 4, 8, 16 and 32 times BACKOFF: a minute in all.
OUTAGE_RETRIES = 6
FIRST_CONTACT_RETRIES = 2  # when a host that has never answered hangs up
BACKOFF = 1.0  # seconds
LONGEST_PAUSE = 300  # seconds; a longer Retry-After would look like a hang
_SERVER_ERRORS = {408, 429, *range(500, 600)}  # with "request timeout" and "too many requests", which also pass
_BROKEN = (ProtocolError, ReadTimeoutError)  # there was a connection, but no answer


class HostError(CastError):
    """No file can be had from the host, so there is no point in going on to the next patient."""


class GiveUp(Exception):
    """Why another attempt at a file would not help. It is no ValueError, since pooch retries those."""


class Host:
    """The public host of a cohort, or CAST_MIRROR, and what all downloads so far have learnt about it."""

    def __init__(self, cohort: str) -> None:
        self.cohort = cohort
        self.mirror = os.environ.get("CAST_MIRROR", "").removeprefix("file://")
        self.has_answered = False
        self.is_down = False
        self.error: HostError | None = None

    def check_mirror(self) -> None:
        if "://" not in self.mirror:
            return
        try:
            request = requests.Request("GET", self.mirror).prepare()
            requests.Session().get_adapter(str(request.url))
        except requests.RequestException as error:
            raise HostError(
                f"CAST_MIRROR must be a folder, or an http:// or https:// address, not {self.mirror!r}. Correct it, "
                "or copy the files to a folder first."
            ) from error

    def address(self, file: File) -> str:
        """A URL or, in a mirror that is a folder, a path."""
        if self.mirror:
            return f"{self.mirror.rstrip('/')}/{self.cohort}/{file.path}"
        return file.url

    def session(self, stop: threading.Event) -> requests.Session:
        # Once a file has waited in vain, hundreds of others should not each wait as long.
        retries = 0 if self.is_down else OUTAGE_RETRIES
        retry = _Retry(total=retries, status_forcelist=_SERVER_ERRORS, raise_on_status=False, backoff_factor=BACKOFF)
        retry.host = self
        retry.stop = stop
        session = requests.Session()
        for scheme in ("http://", "https://"):
            session.mount(scheme, HTTPAdapter(max_retries=retry))
        return session

    def request(self, session: requests.Session, url: str) -> requests.Response:
        try:
            response = session.get(url, stream=True, timeout=TIMEOUT)
        except requests.ConnectionError as error:
            reason = getattr(error.args[0], "reason", None)
            self.is_down = True
            if self.has_answered and isinstance(reason, _BROKEN):  # it may be this file alone
                raise GiveUp("the connection broke or stalled") from error
            self.error = self.error or HostError(self._explain(reason))
            raise GiveUp("no connection") from error
        self.has_answered = True
        self.is_down = response.status_code in _SERVER_ERRORS
        return response

    def _explain(self, reason: Exception | None) -> str:
        if isinstance(reason, SSLError):
            cause = reason.args[0]
            problem = getattr(cause, "verify_message", None) or getattr(cause, "reason", None) or cause
            return (
                f"The TLS certificate of the host of {self.cohort} could not be verified ({problem}). If your network "
                "or mirror has its own certificate authority, set REQUESTS_CA_BUNDLE to its .pem file."
            )
        return (
            f"Cannot reach the host of {self.cohort}. Check the network and run this again, or set CAST_MIRROR to a "
            f"folder or URL that holds {self.cohort}/. Finished files are kept."
        )


class _Retry(Retry):
    """Waits only for a host that is known to be there, and only until `stop` is set: Ctrl-C does not reach a thread."""

    host: Host
    stop: threading.Event

    def new(self, **changes: Any) -> Self:
        # urllib3 makes a new Retry after each attempt.
        following = super().new(**changes)
        following.host = self.host
        following.stop = self.stop
        return following

    def increment(self, method: str | None = None, url: str | None = None, *others: Any, **named: Any) -> Self:
        error = named.get("error")
        if error is None:  # a server error, which is an answer too
            self.host.has_answered = True
        elif not self._may_pass(error):
            raise MaxRetryError(named["_pool"], url or "", error)
        return super().increment(method, url, *others, **named)

    def _may_pass(self, error: Exception) -> bool:
        if isinstance(error, SSLError) and isinstance(error.args[0], ssl.SSLCertVerificationError):
            return False
        if self.host.has_answered:
            return True
        # Someone who is offline should hear so at once.
        return isinstance(error, _BROKEN) and len(self.history) < FIRST_CONTACT_RETRIES

    def sleep(self, response: BaseHTTPResponse | None = None) -> None:
        seconds = self.get_backoff_time()
        if response is not None:
            retry_after = self.get_retry_after(response) or 0
            seconds = max(seconds, retry_after)
        if self.stop.wait(min(seconds, LONGEST_PAUSE)):
            raise GiveUp("interrupted")
