import hashlib
import os
import shutil
import signal
import socket
import ssl
import subprocess
import sys
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pooch
import pytest

from cast.data import download, fetch, manifest
from cast.data import host as hosts
from cast.data.scratch import scratch_folder
from cast.errors import CastError

FILES = {name: name.encode() * 500 for name in ["README", "sub-01/a.edf", "sub-01/a.tsv", "sub-02/b.edf"]}
BACKOFF = hosts.BACKOFF  # as released; the fixture shortens it


def held(host):
    paths = [path for path in host.root.rglob("*") if path.is_file()]
    return {path.relative_to(host.root).as_posix(): path.read_bytes() for path in paths}


@pytest.fixture
def host(monkeypatch, tmp_path):
    """A loopback server. `faults[path]` lists how its next answers go wrong."""
    state = SimpleNamespace(faults={}, asked=Counter(), root=tmp_path / "home/data/ds004752")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.removeprefix("/ds004752/")
            state.asked[name] += 1
            faults = state.faults.get(name)
            fault = faults.pop(0) if faults else None
            body = b"<html>Try again later</html>" if fault == "page" else FILES[name]
            if fault == "hang up":
                return
            self.send_response(fault if isinstance(fault, int) else 200)
            self.send_header("Content-Length", str(len(body)))
            if fault == 429:
                self.send_header("Retry-After", "1")
            self.end_headers()
            self.wfile.write(body[:100] if fault in ("drop", "stall") else body)
            if fault == "stall":
                time.sleep(1.5)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    state.server = server
    state.url = f"http://127.0.0.1:{server.server_port}"
    listed = {
        name: {"size": len(body), "sha256": hashlib.sha256(body).hexdigest(), "url": f"{state.url}/ds004752/{name}"}
        for name, body in FILES.items()
    }
    monkeypatch.setattr(manifest, "manifest", lambda: {"cohorts": {"ds004752": {}}, "files": {"ds004752": listed}})
    monkeypatch.setattr(hosts, "TIMEOUT", (1, 0.7))
    monkeypatch.setattr(hosts, "BACKOFF", 0)
    monkeypatch.setattr(pooch.core, "time", SimpleNamespace(sleep=lambda seconds: None))
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("CAST_MIRROR")
    yield state
    server.shutdown()
    server.server_close()


def test_retries_through_drops_stalls_and_error_pages(host):
    host.faults = {
        "README": ["page", 503],
        "sub-01/a.edf": ["drop"],
        "sub-01/a.tsv": ["hang up"],
        "sub-02/b.edf": ["stall"],
    }
    fetch.fetch("ds004752")
    assert held(host) == FILES


def test_goes_past_a_bad_file_and_keeps_the_rest(host):
    host.faults = {"sub-01/a.edf": ["page"] * 3}
    with pytest.raises(CastError, match=r"sub-01/a.edf: the checksum does not match"):
        fetch.fetch("ds004752")
    assert set(held(host)) == set(FILES) - {"sub-01/a.edf"}
    host.asked.clear()
    fetch.fetch("ds004752")
    assert host.asked == {"sub-01/a.edf": 1}


def pauses_for(host, monkeypatch, faults):
    """The seconds that a download would wait between these answers, without the waiting."""
    pauses = []
    monkeypatch.setattr(hosts, "BACKOFF", BACKOFF)
    host.faults = {"README": faults}
    transfer = download.Download(hosts.Host("ds004752"), host.root, manifest.files("ds004752"))
    monkeypatch.setattr(transfer._stop, "wait", pauses.append)
    assert transfer.run() == []
    return pauses


def test_half_a_minute_of_server_errors_is_waited_out(host, monkeypatch):
    assert sum(pauses_for(host, monkeypatch, [500, 502, 503, 504, 500, 500])) > 30
    assert held(host) == FILES


def test_retry_after_is_honoured(host, monkeypatch):
    assert pauses_for(host, monkeypatch, [429]) == [1]


def test_only_one_file_waits_for_a_host_that_is_down(host, monkeypatch):
    monkeypatch.setattr(download, "AT_ONCE", 1)
    host.faults = {name: [500] * 20 for name in FILES}
    with pytest.raises(CastError, match="README: the server answered 500"):
        fetch.fetch("ds004752")
    assert sorted(host.asked.values()) == [1, 1, 1, 1 + hosts.OUTAGE_RETRIES]


def test_a_missing_file_is_asked_for_once(host):
    host.faults = {"README": [404]}
    with pytest.raises(CastError, match="README: the server answered 404"):
        fetch.fetch("ds004752")
    assert host.asked["README"] == 1


def test_ctrl_c_does_not_wait_for_a_pause(host, monkeypatch):
    monkeypatch.setattr(hosts, "BACKOFF", 30)
    host.faults = {"sub-01/a.edf": [500] * 3}

    def interrupt_during_the_pause(*_):
        while host.asked["sub-01/a.edf"] < 2:
            time.sleep(0.01)
        raise KeyboardInterrupt

    monkeypatch.setattr(download.Download, "_save", interrupt_during_the_pause)
    started = time.monotonic()
    with pytest.raises(KeyboardInterrupt):
        fetch.fetch("ds004752")
    assert time.monotonic() - started < 20
    assert held(host) == {}


def test_a_file_damaged_later_is_fetched_again(host):
    root = fetch.fetch("ds004752")
    (root / "README").write_bytes(FILES["README"][::-1])
    fetch.fetch("ds004752")
    assert held(host) == FILES


def test_subsets_and_a_mirror_url(host, monkeypatch):
    monkeypatch.setenv("CAST_MIRROR", host.url + "/")
    fetch.fetch("ds004752", ["sub-1"], sidecars_only=True)
    assert set(held(host)) == {"README", "sub-01/a.tsv"}


def test_a_full_disk_is_found_first(host, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10))
    with pytest.raises(CastError, match="larger disk"):
        fetch.fetch("ds004752")
    assert not host.asked


def test_no_network_names_the_mirror(host, monkeypatch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CAST_MIRROR", f"http://127.0.0.1:{closed.getsockname()[1]}")
        with pytest.raises(CastError, match=r"Cannot reach.*CAST_MIRROR"):
            fetch.fetch("ds004752")


def test_a_mirror_of_annex_pointers_is_explained(host, monkeypatch, tmp_path):
    (tmp_path / "ds004752").mkdir()
    (tmp_path / "ds004752/README").write_text("/annex/objects/SHA256E-s3930--abc")
    monkeypatch.setenv("CAST_MIRROR", str(tmp_path))
    with pytest.raises(CastError, match="git-annex pointer"):
        fetch.fetch("ds004752")


@pytest.mark.parametrize(
    ("cohort", "signals", "people"),
    [("ds004752", 136, 15), ("gin", 37, 9), ("eegmmidb", 15, 5), ("ds006392", 582, 1), ("ds007445", 12, 12)],
)
def test_the_manifest_is_whole(cohort, signals, people):
    files = manifest.files(cohort)
    assert sum(file.is_signal for file in files) == signals
    assert len({file.subject for file in files} - {None}) == people
    assert all(len(file.sha256) == 64 for file in files)
    assert all(file.path in file.url for file in files)


def test_half_a_minute_of_hanging_up_is_waited_out_once_the_host_has_answered(host, monkeypatch):
    assert sum(pauses_for(host, monkeypatch, [500, *["hang up"] * 5])) > 30
    assert held(host) == FILES


def test_refused_connections_are_waited_for_only_once_the_host_has_answered(host, monkeypatch):
    monkeypatch.setattr(hosts, "BACKOFF", BACKOFF)
    waited = {}
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("CAST_MIRROR", f"http://127.0.0.1:{closed.getsockname()[1]}")
        for has_answered in (False, True):
            source = hosts.Host("ds004752")
            source.has_answered = has_answered
            transfer = download.Download(source, host.root, manifest.files("ds004752")[:1])
            monkeypatch.setattr(transfer._stop, "wait", waited.setdefault(has_answered, []).append)
            with pytest.raises(CastError, match="Cannot reach"):
                transfer.run()
    assert waited[False] == []
    assert sum(waited[True]) > 30


@pytest.mark.skipif(not shutil.which("openssl"), reason="needs openssl to make a certificate")
def test_an_unknown_certificate_is_named_and_the_remedy_works(host, monkeypatch, tmp_path):
    certificate = tmp_path / "certificate.pem"
    key = tmp_path / "key.pem"
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    subprocess.run([*make.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    def accept_securely():
        connection, address = host.server.socket.accept()
        return context.wrap_socket(connection, server_side=True), address

    host.server.get_request = accept_securely
    monkeypatch.setenv("CAST_MIRROR", host.url.replace("http", "https"))
    with pytest.raises(CastError, match=r"certificate.*self.signed.*REQUESTS_CA_BUNDLE"):
        fetch.fetch("ds004752")
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(certificate))
    fetch.fetch("ds004752")
    assert held(host) == FILES


@pytest.mark.parametrize("scheme", ["ftp", "s3", "htp"])
def test_a_mirror_with_another_scheme_is_refused(host, monkeypatch, scheme):
    monkeypatch.setenv("CAST_MIRROR", host.url.replace("http", scheme))
    with pytest.raises(CastError, match="CAST_MIRROR must be a folder, or an http"):
        fetch.fetch("ds004752")


def test_files_follow_the_umask(host):
    before = os.umask(0o002)
    try:
        root = fetch.fetch("ds004752")
    finally:
        os.umask(before)
    assert {path.stat().st_mode & 0o777 for path in root.rglob("*")} == {0o664, 0o775}


SIGNALLED_HALFWAY = """
import os, sys
from pathlib import Path
from cast.data import download, host, manifest

def save(self, response, path):
    path.write_text("half")
    os.kill(os.getpid(), int(sys.argv[3]))
    self._stop.wait()
    raise host.GiveUp("interrupted")

download.Download._save = save
download.Download(host.Host("ds004752"), Path(sys.argv[1]), [manifest.File("README", 1, "0", sys.argv[2])]).run()
"""


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_killed_download_leaves_nothing_for_good(host, number):
    arguments = [host.root, f"{host.url}/ds004752/README", str(int(number))]
    subprocess.run([sys.executable, "-c", SIGNALLED_HALFWAY, *arguments], timeout=60)
    assert (b"half" in held(host).values()) == (number == signal.SIGKILL)
    (host.root / "tmp_notes").write_bytes(b"mine")
    with scratch_folder(host.root) as of_another_run:
        fetch.fetch("ds004752")
        assert of_another_run.is_dir()
    assert held(host) == FILES | {"tmp_notes": b"mine"}


@pytest.mark.parametrize(
    ("cohort", "asked", "subjects"), [("ds007445", ["1", "3"], {"001", "003"}), ("ds006392", None, {"ieegModulator"})]
)
def test_the_real_sidecars_match_the_manifest(mirror, cohort, asked, subjects):
    root = fetch.fetch(cohort, asked, sidecars_only=True)
    assert {folder.name.removeprefix("sub-") for folder in root.rglob("sub-*") if folder.is_dir()} == subjects
    assert not list(root.rglob("*.mefd"))
