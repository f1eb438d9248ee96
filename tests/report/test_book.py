import os
import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urlparse

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from cast.errors import CastError
from cast.report import book, chapters, experiments
from cast.report.options import Options
from tests import fakes

CHAPTERS = ["data", "losses"]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Two chapters, on a folder whose names must not reach the pages."""
    root = tmp_path_factory.mktemp("Surname")
    folder = fakes.write_run(root / "bids", trials=6)
    for path in list(folder.rglob("sub-01*")):
        path.rename(path.with_name(path.name.replace("sub-01", "sub-Surname")))
    folder.parent.rename(root / "bids/sub-Surname")
    book.build([str(root / "bids")], root / "book", CHAPTERS, Options(jobs=1), None)
    return root / "book"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_no_name_or_path_reaches_the_book(built):
    assert "own recordings" in (built / "inspect_data.html").read_text()
    assert not [path for path, content in contents(built).items() if b"surname" in content.lower()]


def test_handed_tables_build_a_book_and_other_files_survive(built, tmp_path):
    shutil.copytree(built, out := tmp_path / "book")
    (out / "mine.txt").write_text("mine")
    book.build([], out, ["data"], Options(), built / "results")
    assert "built from result tables alone" in (out / "inspect_data.html").read_text()
    assert (out / "mine.txt").exists() and not (out / "compose_losses.html").exists()


def test_a_failing_notebook_leaves_the_last_book(built, tmp_path, monkeypatch):
    cells = [nbformat.v4.new_code_cell(source) for source in ('cohort = recipe = folder = ""', "1 / 0")]
    cells[0].metadata.tags = ["parameters"]
    metadata = {"language_info": {"name": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), tmp_path / "01_inspect_data.ipynb")
    monkeypatch.setattr(book, "notebooks", lambda *_: {"inspect_data": tmp_path / "01_inspect_data.ipynb"})
    before = contents(built)
    with pytest.raises(CastError, match="ZeroDivisionError"):
        book.build([], built, None, Options(), built / "results")
    assert contents(built) == before


def test_someone_elses_site_and_unknown_chapters_are_refused(cast, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert "did not make" in cast("book", "--out", tmp_path, fails=True)
    assert "train_loso" in cast("book", "--chapters", "nonsense", fails=True)


def test_notebooks_are_stored_clean_with_one_parameters_cell():
    assert list(chapters.notebooks()) == list(experiments.NEEDS)
    for path in chapters.notebooks().values():
        cells = nbformat.read(path, 4).cells
        assert sum("parameters" in cell.metadata.get("tags", []) for cell in cells) == 1
        assert not any(cell.get("outputs") for cell in cells)


def test_in_a_browser(request):
    """Links, images and maths, with no network. CAST_BOOK points it at a whole book."""
    if not (browser := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("needs chromium on the PATH")
    site = Path(os.environ.get("CAST_BOOK") or request.getfixturevalue("built")).resolve()
    pages = [path for path in site.glob("*.html") if path.stem not in ("search", "genindex")]
    assert len(pages) > 5
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=browser).new_page(
            viewport={"width": 390, "height": 800}, offline=True
        )
        failed = []
        page.on("requestfailed", lambda request: failed.append(request.url))
        for path in pages:
            page.goto(path.as_uri())
            text = page.inner_text("article")
            assert page.locator(".cast-banner").count() == 1, path.name
            assert not re.search(r"Warning:|Traceback|\bnan\b|\d%\||\\frac|\{cite|/tmp/|/home/|site-packages", text), (
                path.name
            )
            assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)"), path.name
            assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path.name
            for link in map(urlparse, page.evaluate("[...document.links].map(link => link.href)")):
                if link.scheme == "file":
                    target = Path(unquote(link.path)).read_text()
                    assert not link.fragment or f'id="{link.fragment}"' in target, (path.name, link)
        page.goto((site / "compose_losses.html").as_uri())
        assert page.locator("math[display=block] mi").first.bounding_box()["width"] > 0
        assert not failed
