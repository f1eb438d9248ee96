"""Run the study, execute the notebooks with papermill, and build the pages with Jupyter Book."""

import logging
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path

import nbformat
import papermill
import yaml
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from jupyter_core.utils import run_sync

from cast import progress, storage
from cast.errors import CastError, check_choice, listing
from cast.overwrite import check_output
from cast.report import claims
from cast.report.results import Results, read_build
from cast.report.tables import write_tables
from cast.study.options import Options
from cast.study.workers import Workers

FRONT = "summarise_claims"
_LINK = r"\[([^][]+)\]\((\w+\.ipynb)\)"
_LEDGER = ".cast-files"  # what the last build put in the folder, and so all that the next may replace


def notebooks(wanted: Sequence[str] | None = None) -> dict[str, Path]:
    """By chapter. A pattern may be a number, a name, a word of it or a wildcard."""
    found = {path.stem[3:]: path for path in sorted(storage.bundled("notebooks").glob("[0-9][0-9]_*.ipynb"))}
    chosen = set()
    for pattern in wanted or ["*"]:
        matches = {name for name, path in found.items() if pattern and fnmatch(path.name, f"*{pattern.lower()}*")}
        chosen |= matches
        check_choice("chapter", min(matches, default=pattern), found)
    return {name: path for name, path in found.items() if name in chosen}


def build(
    cohorts: Sequence[str], out: Path, chapters: Sequence[str] | None, options: Options, handed: Path | None
) -> str:
    """Nothing in `out` changes unless all of it succeeds."""
    began, chosen = time.perf_counter(), notebooks(chapters)
    _refuse_strangers(out, ["index.html"])
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch)
        if handed:
            _take_tables(handed, source / "results", list(chosen), cohorts)
        else:
            write_tables(cohorts or ["simulated"], list(chosen), options, source)
        results = Results(source)
        _lay_out(source, list(chosen), results)
        with progress.bar("Notebooks", len(chosen)) as bar, ThreadPoolExecutor(Workers(options.jobs).count) as pool:
            for _ in pool.map(lambda name: _execute(chosen[name], source / f"{_page(name)}.ipynb", results), chosen):
                bar.update()
        _unlink_absent(source)
        site = _render(source)
        shutil.copytree(source / "results", site / "results")
        if FRONT in chosen:
            storage.write_text(site / "claims.json", claims.as_json(results))
        _publish(site, out)
    took = progress.duration(time.perf_counter() - began)
    return f"Built {len(chosen)} chapters on {results.data}, {results.recipe} recipe, in {took}: {out / 'index.html'}"


def _page(chapter: str) -> str:
    return "index" if chapter == FRONT else chapter


def _take_tables(handed: Path, target: Path, chapters: list[str], cohorts: Sequence[str]) -> None:
    if cohorts:
        raise CastError("--results builds from tables alone. Leave out the cohort.")
    if absent := set(chapters) - set(read_build(handed)["chapters"]):
        raise CastError(f"Those tables were made without {listing(sorted(absent))}. Leave them out with --chapters.")
    target.mkdir()
    for path in [handed / "build.json", *handed.glob("*.tsv")]:
        shutil.copyfile(path, target / path.name)


def _lay_out(source: Path, chapters: list[str], results: Results) -> None:
    """The prose pages, with the contents and the banner of this build."""
    shutil.copytree(storage.bundled("book"), source, dirs_exist_ok=True, copy_function=shutil.copyfile)
    contents, config = (yaml.safe_load((source / name).read_text("utf-8")) for name in ("_toc.yml", "_config.yml"))
    if absent := set(notebooks()) - set(chapters):
        for part in contents["parts"]:
            part["chapters"] = [entry for entry in part["chapters"] if entry["file"] not in absent]
        contents["parts"] = [part for part in contents["parts"] if part["chapters"]]
    if FRONT in absent:
        (source / "index.md").write_text("# CAST: selected chapters\n\n{{ banner }}\n\n```{tableofcontents}\n```\n")
    config["parse"]["myst_substitutions"] = {"banner": results.banner}
    for name, content in {"_toc.yml": contents, "_config.yml": config}.items():
        (source / name).write_text(yaml.safe_dump(content, sort_keys=False), "utf-8")


def _unlink_absent(source: Path) -> None:
    """In a book of some chapters, a link to another becomes plain text."""
    for page in [*source.glob("*.md"), *source.glob("*.ipynb")]:
        text = re.sub(_LINK, lambda link: link[0] if (source / link[2]).exists() else link[1], page.read_text("utf-8"))
        page.write_text(text, "utf-8")


def _execute(notebook: Path, target: Path, results: Results) -> None:
    logging.getLogger("papermill").setLevel("ERROR")
    # With no folders to search, `python3` can only be this interpreter.
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    if os.name == "posix":  # a socket in the private build folder, which other users of the machine cannot reach
        manager.transport, manager.ip = "ipc", str(target.parent / f".{notebook.name[:2]}")
    parameters = {"cohort": ",".join(results.cohorts), "recipe": results.recipe, "folder": str(target.parent)}
    try:
        executed = papermill.execute_notebook(
            notebook,
            target,
            parameters,
            kernel_name="python3",
            progress_bar=False,
            request_save_on_cell_execute=False,
            km=manager,
        )
    except papermill.PapermillExecutionError as error:
        raise CastError(
            f"{notebook.name} failed with {error.ename}: {error.evalue}. The last book is untouched."
        ) from error
    finally:
        if manager.has_kernel:
            run_sync(manager.shutdown_kernel)(now=True)
    executed.cells = [
        cell for cell in executed.cells if "injected-parameters" not in cell.metadata.tags
    ]  # a local path
    nbformat.write(executed, target)


def _render(source: Path) -> Path:
    progress.tell("Rendering the pages")
    command = [
        sys.executable,
        "-c",
        "from jupyter_book.cli.main import main; main()",
        "build",
        "-W",
        "--keep-going",
        "-q",
    ]
    done = subprocess.run([*command, source], capture_output=True, text=True, env=os.environ | {"NO_COLOR": "1"})
    if done.returncode:
        raise CastError(f"Jupyter Book failed, and the last book is untouched.\n{done.stderr[:2000]}")
    site = source / "_build/html"
    shutil.rmtree(site / "_sources", ignore_errors=True)  # executed notebooks record the paths that they ran in
    return site


def _ours(out: Path) -> set[str]:
    listed = (out / _LEDGER).read_text("utf-8").splitlines() if (out / _LEDGER).is_file() else []
    return {name for name in listed if (out / name).resolve().is_relative_to(out.resolve())}


def _refuse_strangers(out: Path, names: list[str]) -> None:
    listed = _ours(out)
    for name in names:
        check_output(out / name, on_record=name in listed)


def _publish(site: Path, out: Path) -> None:
    names, before = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()), _ours(out)
    _refuse_strangers(out, names)
    storage.write_text(out / _LEDGER, "\n".join(sorted(before.union(names))))
    for name in names:
        with storage.atomic(out / name) as scratch:
            shutil.copyfile(site / name, scratch)
    for name in before.difference(names):
        (out / name).unlink(missing_ok=True)
    storage.write_text(out / _LEDGER, "\n".join(names))
