"""Open a recording with MNE, and name the cause when it cannot be opened."""

from pathlib import Path
from typing import TypeAlias

import mne

from cast.data import edf, mef
from cast.data.annex import refuse_pointer
from cast.data.channels import natural
from cast.errors import CastError

Recording: TypeAlias = mne.io.BaseRaw | Path | str

_LONGEST_REASON = 160  # characters of a library's error that go into a message
_WITHOUT_READER = {".nwb": "NWB", ".trc": "Micromed TRC", ".e": "Nicolet .e", ".erd": "Natus"}


def path_of(source: Recording) -> Path | None:
    """None for a Raw that was made in memory."""
    if isinstance(source, mne.io.BaseRaw):
        file = source.filenames[0]
        return Path(file).absolute() if file else None
    if not isinstance(source, Path | str):
        raise CastError(
            f"A recording must be a path or an MNE Raw, not {type(source).__name__}. "
            "Wrap an array of volts in mne.io.RawArray, and give continuous data in place of epochs."
        )
    # The MEF3 library resolves a relative path by $PWD, which Python does not update, and then crashes.
    return Path(source).expanduser().absolute()


def open_raw(source: Recording) -> tuple["mne.io.BaseRaw", edf.Header | None]:
    """The recording, unloaded where that is possible, and its header if it comes from an EDF or a BDF."""
    path = path_of(source)
    try:
        if isinstance(source, mne.io.BaseRaw):
            return _callers(source, path)
        assert path
        return _file(path)
    except CastError:
        raise
    except Exception as error:  # MNE's readers raise anything on a damaged file
        raise CastError(f"Cannot read {path.name if path else 'the recording'}: {_cause(error)}") from error


def _header(path: Path | None) -> edf.Header | None:
    if path and path.suffix.lower() in edf.SUFFIXES and path.is_file():
        return edf.read_header(path)
    return None


def _callers(raw: "mne.io.BaseRaw", path: Path | None) -> tuple["mne.io.BaseRaw", edf.Header | None]:
    header = _header(path)
    if header and header.has_mixed_rates and not raw.preload:
        raw = raw.copy().load_data(verbose="error")  # MNE upsamples mixed rates rightly only all at once
    return raw, header


def _file(path: Path) -> tuple["mne.io.BaseRaw", edf.Header | None]:
    refuse_pointer(path)
    if not path.exists():
        raise CastError(f"There is no recording at {path}. Check the path.")
    kind = _WITHOUT_READER.get(path.suffix.lower())
    if kind:
        raise CastError(f"{path.name} is in the {kind} format, which MNE does not read. Export it as EDF.")
    if path.suffix.lower() == ".vhdr":
        _check_brainvision_parts(path)
    is_mef = path.suffix.lower() == mef.SUFFIX
    if is_mef:
        _check_mef_parts(path)
    header = _header(path)
    raw = edf.read_raw(path, header) if header else mne.io.read_raw(path, verbose="error")
    if is_mef:  # its channels are folders, which every disk lists in another order
        raw.reorder_channels(sorted(raw.ch_names, key=natural))
    raw.get_data([0], raw.n_times - 1, verbose="error")  # a truncated file fails here, not an hour in
    return raw, header


def _check_mef_parts(path: Path) -> None:
    """The library that reads these ends the whole process if a file is missing."""
    segments = list(path.glob("*.timd/*.segd"))
    if not segments:
        raise CastError(f"{path.name} holds no channel. Give the whole {mef.SUFFIX} folder.")
    for segment in segments:
        for suffix in (".tmet", ".tidx", ".tdat"):
            part = segment / (segment.stem + suffix)
            refuse_pointer(part)
            if not part.is_file():
                raise CastError(f"{path.name} lacks {part.name}. Copy or fetch the folder again.")


def _check_brainvision_parts(path: Path) -> None:
    """The header names its two companions, so renaming the three files breaks it."""
    for line in path.read_text(encoding="utf-8", errors="replace").splitlines():
        key, _, name = line.strip().partition("=")
        if key not in ("DataFile", "MarkerFile") or not name.isascii():
            continue
        refuse_pointer(path.parent / name)
        if name and not (path.parent / name).exists():
            raise CastError(
                f"{path.name} points to {name}, which is not beside it. "
                f"If the files were renamed, put the new name in its {key} line."
            )


def _cause(error: Exception) -> str:
    reason = " ".join(str(error).split())[:_LONGEST_REASON] or type(error).__name__
    if "Unsupported file type" in reason:
        return "MNE has no reader for this kind of file. Export it as EDF."
    if isinstance(error, PermissionError):
        return "you have no permission to read it. Ask its owner for that."
    if isinstance(error, ImportError) or isinstance(error.__context__, ImportError):
        return f"{reason}. Install that package."
    return f"{reason}. It may be damaged; export it again."
