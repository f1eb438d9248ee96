"""The book's notebooks: finding them, and running one with papermill."""

import logging
import os
import tempfile
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path

import papermill
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync
from nbformat import NotebookNode

from cast import storage
from cast.errors import CastError, check_choice

FRONT = "summarise_claims"
# In bytes. On macOS a socket's whole path must stay under 104, and on Linux under 108.
LONGEST_SOCKET_FOLDER = 70
KERNEL_VARIABLES = {
    "OMP_NUM_THREADS": "1",  # notebooks run side by side
    "PYDEVD_DISABLE_FILE_VALIDATION": "1",  # or ipykernel 6 warns about a debugger that nobody uses
}


def notebooks(wanted: Sequence[str] | None = None) -> dict[str, Path]:
    """By chapter, in order. A pattern may be a number, a name, a word of it or a wildcard."""
    found = {}
    for path in sorted(storage.bundled("notebooks").glob("[0-9][0-9]_*.ipynb")):
        _, _, name = path.stem.partition("_")
        found[name] = path
    chosen = set()
    for pattern in wanted or ["*"]:
        matches = {name for name, path in found.items() if fnmatch(path.name, f"*{pattern.lower()}*")}
        if not pattern or not matches:
            check_choice("chapter", pattern, found)
        chosen |= matches
    return {name: path for name, path in found.items() if name in chosen}


def page_name(chapter: str) -> str:
    return "index" if chapter == FRONT else chapter


def execute(notebook: Path, parameters: dict) -> NotebookNode:
    """Run a notebook, and return it with its outputs."""
    with _socket_folder() as folder:
        return _execute(notebook, parameters, Path(folder))


def _socket_folder() -> tempfile.TemporaryDirectory:
    """A private folder with a short path, which the user's folder for temporary files need not have."""
    is_too_long = os.name == "posix" and len(os.fsencode(tempfile.gettempdir())) > LONGEST_SOCKET_FOLDER
    return tempfile.TemporaryDirectory(dir="/tmp" if is_too_long else None)


def _execute(notebook: Path, parameters: dict, socket_folder: Path) -> NotebookNode:
    logging.getLogger("papermill").setLevel("ERROR")
    # With no folders to search, `python3` can only be this interpreter.
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    manager.kernel_spec.env.update(KERNEL_VARIABLES)  # type: ignore[union-attr]
    if os.name == "posix":  # unlike a port, a socket there is out of the reach of the machine's other users
        manager.transport = "ipc"
        manager.ip = str(socket_folder / "kernel")
    try:
        return papermill.execute_notebook(
            notebook,
            None,
            parameters,
            kernel_name="python3",
            progress_bar=False,
            request_save_on_cell_execute=False,
            km=manager,
        )
    except papermill.PapermillExecutionError as error:
        cause = f"{error.ename}: {error.evalue}"
        raise CastError(f"{notebook.name} failed with {cause}. The last book is untouched.") from error
    finally:
        if manager.has_kernel:
            run_sync(manager.shutdown_kernel)(now=True)
