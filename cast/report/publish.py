"""Put a built site into the user's folder, replacing only what the last build put there."""

import shutil
from pathlib import Path

from cast import storage
from cast.overwrite import check_output

LEDGER = ".cast-files"  # lists what the last build put in the folder


def _listed(out: Path) -> set[str]:
    ledger = out / LEDGER
    if not ledger.is_file():
        return set()
    names = ledger.read_text("utf-8").splitlines()
    return {name for name in names if (out / name).resolve().is_relative_to(out.resolve())}


def check_site(out: Path, names: list[str]) -> None:
    """Raise if any of these files is in `out`, and no build made it."""
    listed = _listed(out)
    for name in names:
        check_output(out / name, on_record=name in listed)


def publish(site: Path, out: Path) -> None:
    names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    check_site(out, names)
    earlier = _listed(out)
    # Both builds are listed while files are copied, so that one that is cut off leaves nothing unaccounted for.
    storage.write_text(out / LEDGER, "\n".join(sorted(earlier.union(names))))
    # The old go first. On Windows and macOS, an old name and a new one that differ only in case are one file.
    for name in earlier.difference(names):
        (out / name).unlink(missing_ok=True)
    for name in names:
        with storage.atomic(out / name) as scratch:
            shutil.copyfile(site / name, scratch)
    storage.write_text(out / LEDGER, "\n".join(names))
