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

import nbformat
import yaml

from cast import progress, storage
from cast.errors import CastError, listing
from cast.report import claims, pages
from cast.report.chapters import FRONT, execute, notebooks, page_name
from cast.report.compute import compute_tables
from cast.report.experiments import NEEDS
from cast.report.migrations import migrate_chapters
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
    if options.repository:
        pages.github_name(options.repository)
    if tables:
        chosen = _held_chapters(tables, chosen, asked_for=chapters is not None)
    with tempfile.TemporaryDirectory() as scratch:
        source = Path(scratch) / "book"
        downloads = Path(scratch) / "downloads"
        if tables:
            _copy_tables(tables, source / "results")
        else:
            compute_tables(cohorts or ["simulated"], list(chosen), options, source)
        results = read_results(source)
        _lay_out(source, list(chosen), results, options.repository)
        # The chapters that teach need signals. Those of eegmmidb are public and small; else they are simulated.
        example = "eegmmidb" if list(cohorts) == ["eegmmidb"] else "simulated"
        _write_downloads(chosen, downloads, results, example)
        _execute_all(chosen, downloads, source, results, options)
        _unlink_absent(source)
        site = _render(source)
        shutil.copytree(source / "results", site / "results")
        _offer_downloads(chosen, downloads, site)
        if FRONT in chosen:
            storage.write_text(site / "claims.json", claims.as_json(results))
        publish(site, out)
    took = progress.duration(time.perf_counter() - began)
    return f"Built {len(chosen)} chapters on {results.data}, {results.recipe} recipe, in {took}: {out / 'index.html'}"


def _held_chapters(tables: Path, chosen: dict[str, Path], asked_for: bool) -> dict[str, Path]:
    """Those of the chosen chapters that the tables were made for, or that need none."""
    build = read_build(tables)
    held = migrate_chapters(build["chapters"], build["format_version"])
    absent = [chapter for chapter in chosen if NEEDS[chapter] and chapter not in held]
    if absent and asked_for:
        raise CastError(f"Those tables were made without {listing(absent)}. Leave them out of --chapters.")
    return {chapter: path for chapter, path in chosen.items() if chapter not in absent}


def _copy_tables(tables: Path, target: Path) -> None:
    target.mkdir(parents=True)
    for path in [tables / "build.json", *tables.glob("*.tsv")]:
        shutil.copyfile(path, target / path.name)


def _lay_out(source: Path, chapters: list[str], results: Results, repository: str | None) -> None:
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
    if repository:
        config["repository"] = {"url": f"https://github.com/{pages.github_name(repository)}"}
        config["html"] = {"use_repository_button": True}
    (source / "_config.yml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")


def _write_downloads(chosen: dict[str, Path], downloads: Path, results: Results, example: str) -> None:
    """Each notebook with this build's parameters. These are what is run, and what a reader can take home."""
    downloads.mkdir()
    of_build = {
        "cohort": ",".join(results.cohorts),
        "recipe": results.recipe,
        "subjects": ",".join(results.build.get("subjects") or []),
        "seed": results.build["seed"],
        "example": example,
    }
    for path in chosen.values():
        notebook = nbformat.read(path, as_version=4)
        values = of_build if pages.reads_results(notebook) else {"cohort": example, "seed": of_build["seed"]}
        nbformat.write(pages.with_parameters(notebook, values), downloads / path.name)


def _offer_downloads(chosen: dict[str, Path], downloads: Path, site: Path) -> None:
    """In place of Sphinx's copies of the executed notebooks, which record the paths that they ran in."""
    shutil.rmtree(site / "_sources", ignore_errors=True)
    (site / "_sources").mkdir()
    for chapter, path in chosen.items():
        shutil.copyfile(downloads / path.name, site / "_sources" / f"{page_name(chapter)}.ipynb")


def _execute_all(chosen: dict[str, Path], downloads: Path, source: Path, results: Results, options: Options) -> None:
    def run(chapter: str) -> None:
        notebook = downloads / chosen[chapter].name
        reads_results = pages.reads_results(nbformat.read(notebook, as_version=4))
        executed = execute(notebook, {"folder": str(source)} if reads_results else {})
        heading = pages.links(notebook, page_name(chapter), options.repository)
        if reads_results and chapter != FRONT:  # which has the banner beside its results
            heading = f"{results.banner}\n\n{heading}"
        nbformat.write(pages.as_page(executed, heading), source / f"{page_name(chapter)}.ipynb")

    n_at_once = Workers(options.jobs).count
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
    environment = os.environ | {"NO_COLOR": "1", "PYTHONUTF8": "1"}
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", env=environment)
    if done.returncode:
        raise CastError(f"Jupyter Book failed, and the last book is untouched.\n{done.stderr[:LONGEST_ERROR]}")
    return source / "_build/html"
