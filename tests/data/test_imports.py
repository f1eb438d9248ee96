import subprocess
import sys


def test_the_readers_do_not_import_the_downloader():
    """Otherwise an edit to the downloader would make every stored result stale."""
    script = "import sys; from cast.data import bids, eegmmidb, nix, signals; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "cast.data.signals" in imported
    assert "cast.data.fetch" not in imported
    assert "cast.data.download" not in imported
    assert "cast.data.manifest" not in imported
