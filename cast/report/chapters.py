"""The book's notebooks: finding them, and running one with papermill."""

import logging
import os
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
    logging.getLogger("papermill").setLevel("ERROR")
    # With no folders to search, `python3` can only be this interpreter.
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    manager.kernel_spec.env["OMP_NUM_THREADS"] = "1"  # type: ignore[union-attr]  # notebooks run side by side
    if os.name == "posix":  # a socket in the private build folder, which other users of the machine cannot reach
        manager.transport = "ipc"
        manager.ip = str(notebook.with_name(notebook.name[:2]))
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
