import hashlib
import shutil
import socket
import threading
import time
from collections import Counter
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import pytest

from cast.data import fetch
from cast.errors import CastError

FILES = {name: name.encode() * 500 for name in ["README", "sub-01/a.edf", "sub-01/a.tsv", "sub-02/b.edf"]}


@pytest.fixture
def host(monkeypatch, tmp_path):
    """A loopback server. `faults[path]` lists how its next answers go wrong."""
    state = SimpleNamespace(faults={}, asked=Counter(), root=tmp_path / "home/data/ds004752")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            name = self.path.removeprefix("/ds004752/")
            state.asked[name] += 1
            fault = (state.faults.get(name) or [None]).pop(0)
            body = b"<html>Try again later</html>" if fault == "page" else FILES[name]
            if fault == "hang up":
                return
            self.send_response(fault if isinstance(fault, int) else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[:100] if fault in ("drop", "stall") else body)
            time.sleep(1.5 if fault == "stall" else 0)

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    state.url = f"http://127.0.0.1:{server.server_port}"
    listed = {
        name: {"size": len(body), "sha256": hashlib.sha256(body).hexdigest(), "url": f"{state.url}/ds004752/{name}"}
        for name, body in FILES.items()
    }
    monkeypatch.setattr(fetch, "manifest", lambda: {"cohorts": {"ds004752": {}}, "files": {"ds004752": listed}})
    monkeypatch.setattr(fetch, "TIMEOUT", (1, 0.7))
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("CAST_MIRROR")
    state.held = lambda: {
        p.relative_to(state.root).as_posix(): p.read_bytes() for p in state.root.rglob("*") if p.is_file()
    }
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
    assert host.held() == FILES


def test_goes_past_a_bad_file_and_keeps_the_rest(host):
    host.faults = {"sub-01/a.edf": ["page"] * 3}
    with pytest.raises(CastError, match=r"sub-01/a.edf: the checksum does not match"):
        fetch.fetch("ds004752")
    assert set(host.held()) == set(FILES) - {"sub-01/a.edf"}
    host.asked.clear()
    fetch.fetch("ds004752")
    assert host.asked == {"sub-01/a.edf": 1}


def test_a_file_damaged_later_is_fetched_again(host):
    (fetch.fetch("ds004752") / "README").write_bytes(FILES["README"][::-1])
    fetch.fetch("ds004752")
    assert host.held() == FILES


def test_subsets_and_a_mirror_url(host, monkeypatch):
    monkeypatch.setenv("CAST_MIRROR", host.url + "/")
    fetch.fetch("ds004752", ["sub-1"], sidecars_only=True)
    assert set(host.held()) == {"README", "sub-01/a.tsv"}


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


@pytest.mark.parametrize(("cohort", "signals", "people"), [("ds004752", 136, 15), ("gin", 37, 9), ("eegmmidb", 15, 5)])
def test_the_manifest_is_whole(cohort, signals, people):
    files = fetch.files(cohort)
    assert sum(file.is_signal for file in files) == signals
    assert len({file.subject for file in files} - {None}) == people
    assert all(len(file.sha256) == 64 and file.path in file.url for file in files)
