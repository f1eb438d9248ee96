"""Run the study, execute the notebooks, and build the pages with Jupyter Book."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml

from cast import progress, storage
from cast.errors import CastError, listing
from cast.report import claims
from cast.report.chapters import FRONT, execute, notebooks, page_name
from cast.report.compute import compute_tables
from cast.report.options import Options
from cast.report.publish import check_site, publish
from cast.report.results import Results, read_build, read_results
from cast.study.workers import Workers

LINK_TO_NOTEBOOK = re.compile(r"\[(?P<words>[^][]+)\]\((?P<target>\w+\.ipynb)\)")
PLAIN_FRONT_PAGE = "# CAST: selected chapters\n\n{{ banner }}\n\n```{tableofcontents}\n```\n"
LONGEST_ERROR = 2000  # characters of Jupyter Book's output


def build(
    cohorts: Sequence[str], out: Path, chapters: Sequence[str] | None, options: Options, tables: Path | None
) -> str:
    """Build from the cohorts, or from another build's `tables`. Nothing in `out` changes unless all succeeds."""
    began = time.perf_counter()
    chosen = notebooks(chapters)
    check_site(out, ["index.html"])
    if tables and cohorts:
        raise CastError("--results builds from tables alone. Leave out the cohort.")
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch)
        if tables:
            _copy_tables(tables, source / "results", list(chosen))
        else:
            compute_tables(cohorts or ["simulated"], list(chosen), options, source)
        results = read_results(source)
        _lay_out(source, list(chosen), results)
        _execute_all(chosen, source, results, Workers(options.jobs).count)
        _unlink_absent(source)
        site = _render(source)
        shutil.copytree(source / "results", site / "results")
        if FRONT in chosen:
            storage.write_text(site / "claims.json", claims.as_json(results))
        publish(site, out)
    took = progress.duration(time.perf_counter() - began)
    return f"Built {len(chosen)} chapters on {results.data}, {results.recipe} recipe, in {took}: {out / 'index.html'}"


def _copy_tables(tables: Path, target: Path, chapters: list[str]) -> None:
    absent = set(chapters) - set(read_build(tables)["chapters"])
    if absent:
        raise CastError(f"Those tables were made without {listing(sorted(absent))}. Leave them out with --chapters.")
    target.mkdir()
    for path in [tables / "build.json", *tables.glob("*.tsv")]:
        shutil.copyfile(path, target / path.name)


def _lay_out(source: Path, chapters: list[str], results: Results) -> None:
    """The prose pages, with the contents and the banner of this build."""
    shutil.copytree(storage.bundled("book"), source, dirs_exist_ok=True, copy_function=shutil.copyfile)
    absent = set(notebooks()) - set(chapters)
    if FRONT in absent:
        (source / "index.md").write_text(PLAIN_FRONT_PAGE)

    contents = yaml.safe_load((source / "_toc.yml").read_text("utf-8"))
    for part in contents["parts"]:
        part["chapters"] = [entry for entry in part["chapters"] if entry["file"] not in absent]
    contents["parts"] = [part for part in contents["parts"] if part["chapters"]]
    (source / "_toc.yml").write_text(yaml.safe_dump(contents, sort_keys=False), "utf-8")

    config = yaml.safe_load((source / "_config.yml").read_text("utf-8"))
    config["parse"]["myst_substitutions"] = {"banner": results.banner}
    (source / "_config.yml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")


def _execute_all(chosen: dict[str, Path], source: Path, results: Results, n_at_once: int) -> None:
    parameters = {"cohort": ",".join(results.cohorts), "recipe": results.recipe, "folder": str(source)}

    def run(chapter: str) -> None:
        execute(chosen[chapter], source / f"{page_name(chapter)}.ipynb", parameters)

    with progress.bar("Notebooks", len(chosen)) as bar, ThreadPoolExecutor(n_at_once) as pool:
        for _ in pool.map(run, chosen):
            bar.update()


def _unlink_absent(source: Path) -> None:
    """In a book of some chapters, a link to another becomes plain text."""

    def link_or_words(link: re.Match) -> str:
        return link.group() if (source / link["target"]).exists() else link["words"]

    for page in [*source.glob("*.md"), *source.glob("*.ipynb")]:
        page.write_text(LINK_TO_NOTEBOOK.sub(link_or_words, page.read_text("utf-8")), "utf-8")


def _render(source: Path) -> Path:
    progress.tell("Rendering the pages")
    jupyter_book = [sys.executable, "-c", "from jupyter_book.cli.main import main; main()"]
    command = [*jupyter_book, "build", "--warningiserror", "--keep-going", "--quiet", str(source)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | {"NO_COLOR": "1"})
    if done.returncode:
        raise CastError(f"Jupyter Book failed, and the last book is untouched.\n{done.stderr[:LONGEST_ERROR]}")
    site = source / "_build/html"
    shutil.rmtree(site / "_sources", ignore_errors=True)  # executed notebooks record the paths that they ran in
    return site
