import json
import shutil
from pathlib import Path

import nbformat
import pytest

from cast.errors import CastError
from cast.report import book, chapters, experiments, pages
from cast.report.options import Options
from tests import fakes


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Two chapters, on a folder whose names must not reach the pages."""
    root = tmp_path_factory.mktemp("Surname")
    folder = fakes.write_run(root / "bids", trials=6)
    for path in list(folder.rglob("sub-01*")):
        path.rename(path.with_name(path.name.replace("sub-01", "sub-Surname")))
    folder.parent.rename(root / "bids/sub-Surname")
    options = Options(subjects=["Surname"], jobs=1, repository="https://github.com/lab/cast.git")
    book.build([str(root / "bids")], root / "book", ["data", "reproduce"], options, None)
    return root / "book"


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_no_name_or_path_reaches_the_book(built):
    assert "own recordings" in (built / "inspect_data.html").read_text()
    assert not [path for path, content in contents(built).items() if b"surname" in content.lower()]


def test_a_chapter_links_its_source_and_opens_with_its_answer(built):
    page = (built / "inspect_data.html").read_text()
    assert "https://github.com/lab/cast/blob/HEAD/notebooks/01_inspect_data.ipynb" in page
    assert "https://mybinder.org/v2/gh/lab/cast/HEAD?labpath=notebooks/01_inspect_data.ipynb" in page
    assert page.index('class="cast-answer"') < page.index("<table")


def test_tables_alone_build_a_book_and_other_files_survive(built, tmp_path):
    out = shutil.copytree(built, tmp_path / "book")
    (out / "mine.txt").write_text("mine")
    book.build([], out, ["data"], Options(), built / "results")
    assert "built from result tables alone" in (out / "inspect_data.html").read_text()
    assert (out / "mine.txt").exists()
    assert not (out / "reproduce_study.html").exists()
    with pytest.raises(CastError, match="made without ablate_model"):
        book.build([], out, ["ablate"], Options(), built / "results")


def test_tables_of_format_1_give_their_chapters_and_own_up_to_the_teacher(tmp_path):
    wanted = ["summarise", "ablate", "vary", "compare", "quickly"]
    book.build([], tmp_path, wanted, Options(jobs=1), Path(__file__).parents[1] / "format_1/results")
    for name in ["index", "ablate_model", "vary_calibration", "compare_models", "train_quickly"]:
        assert "had a teacher" in (tmp_path / f"{name}.html").read_text()
    assert json.loads((tmp_path / "claims.json").read_text())["claims"][0]["paper"]["value"] == 64


def test_a_failing_notebook_leaves_the_last_book(built, tmp_path, monkeypatch):
    cells = [nbformat.v4.new_code_cell(source) for source in ("seed = 0", "1 / 0")]
    cells[0].metadata.tags = ["parameters"]
    metadata = {"language_info": {"name": "python"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), tmp_path / "01_inspect_data.ipynb")
    monkeypatch.setattr(book, "notebooks", lambda *_: {"inspect_data": tmp_path / "01_inspect_data.ipynb"})
    before = contents(built)
    with pytest.raises(CastError, match="ZeroDivisionError"):
        book.build([], built, None, Options(), built / "results")
    assert contents(built) == before


def test_someone_elses_site_and_unknown_chapters_are_refused(cast, tmp_path):
    assert "github.com/OWNER" in cast("book", "--out", tmp_path, "--repository", "https://u:secret@host/x", fails=True)
    (tmp_path / "index.html").write_text("mine")
    assert "did not make" in cast("book", "--out", tmp_path, fails=True)
    assert "train_loso" in cast("book", "--chapters", "nonsense", fails=True)


def test_notebooks_are_stored_clean_with_one_parameters_cell():
    assert list(chapters.notebooks()) == list(experiments.NEEDS)
    for path in chapters.notebooks().values():
        cells = nbformat.read(path, 4).cells
        assert sum("parameters" in cell.metadata.get("tags", []) for cell in cells) == 1
        assert not any(cell.get("outputs") for cell in cells)


def test_a_parameter_stays_text():
    cell = nbformat.v4.new_code_cell('cohort = "simulated"  # why', metadata={"tags": ["parameters"]})
    notebook = pages.with_parameters(nbformat.v4.new_notebook(cells=[cell]), {"cohort": '"; 1 / 0\n'})
    names = {}
    exec(notebook.cells[0].source, names)
    assert names["cohort"] == '"; 1 / 0\n'


def test_the_regressor_of_the_manual_takes_15_lines_at_most():
    cells = nbformat.read(chapters.notebooks()["bring_your_own_model"], 4).cells
    (cell,) = [cell for cell in cells if "class LaggedRidge" in cell.source]
    assert len(cell.source.splitlines()) <= 15
