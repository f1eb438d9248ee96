"""What a stored result's key does and does not depend on, tried by editing a copy of the package."""

import shutil

import pytest

import cast
from cast import code_digest, storage
from cast.study.jobs import deciding_code
from cast.study.runs import LINEAR, Run
from cast.trainers.recipes import RECIPES
from tests import fakes

RUNS = {name: Run(name) for name in LINEAR} | {
    name: Run("cast", recipe=RECIPES[name]) for name in ("demo", "published")
}


def forget():
    code_digest.code_digest.cache_clear()
    code_digest._sources.clear()


def keys():
    forget()
    found = {name: deciding_code(run) for name, run in RUNS.items()}
    return found | {"sessions": code_digest.code_digest("cast.data.bids", "cast.data.sessions")}


@pytest.fixture
def package(tmp_path, monkeypatch):
    copy = shutil.copytree(storage.PACKAGE, tmp_path / "cast", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(storage, "PACKAGE", copy)
    yield copy
    forget()


def test_comments_docstrings_and_blank_lines_change_no_key(package):
    before = keys()
    for path in package.rglob("*.py"):
        source = path.read_text("utf-8").replace('"""', '"""Reworded. ', 1)
        path.write_text(f"# A comment.\n\n{source}\n# Another.\n", "utf-8")
    assert keys() == before


def test_after_an_edit_to_comments_nothing_is_computed_again(package, tmp_path, monkeypatch):
    fakes.write_run(tmp_path / "bids", trials=6)
    monkeypatch.setenv("CAST_HOME", str(tmp_path / "home"))

    def stored():
        forget()
        cast.loso(tmp_path / "bids", "wiener")
        return set((tmp_path / "home").rglob("*.safetensors"))

    before = stored()
    for path in package.rglob("*.py"):
        path.write_text(f"# A comment.\n{path.read_text('utf-8')}", "utf-8")
    assert stored() == before
    with (package / "baselines/wiener.py").open("a") as source:
        source.write("EDITED = True")
    assert len(stored()) == len(before) + 1


def test_an_edit_under_a_running_python_is_not_answered_from_the_cache(package, tmp_path):
    fakes.write_run(tmp_path / "bids", trials=6)
    forget()
    cast.loso(tmp_path / "bids", "ridge")
    with (package / "baselines/ridge.py").open("a") as source:
        source.write("# A comment.\n")
    cast.loso(tmp_path / "bids", "ridge")
    with (package / "baselines/ridge.py").open("a") as source:
        source.write("EDITED = True\n")
    with pytest.raises(cast.CastError, match=r"baselines\.ridge was edited"):
        cast.loso(tmp_path / "bids", "ridge")


@pytest.mark.parametrize(
    ("file", "changed"),
    [
        ("data/download.py", []),
        ("report/claims.py", []),
        ("trainers/recipes.py", []),  # the recipe's values are in the key, and not the other recipes'
        ("baselines/wiener_filters.py", ["wiener"]),
        ("baselines/bank.py", ["bank"]),
        ("quick/muon.py", ["demo"]),
        ("losses.py", ["demo", "published"]),
        ("study/metrics.py", list(RUNS)),
        ("data/preprocess.py", ["sessions"]),  # and through the data's own digest, all that it changes
    ],
)
def test_an_edit_changes_just_the_keys_that_it_can_reach(package, file, changed):
    before = keys()
    with (package / file).open("a") as source:
        source.write("\nEDITED = True\n")
    assert [name for name, key in keys().items() if key != before[name]] == changed
