"""What is stored is checked before it is used again, and what a run says stays short."""

import json
import re
from dataclasses import replace

import pandas as pd
import pytest

from cast import storage
from cast.data.cohorts import open_cohort
from cast.errors import CastError
from cast.report.results import read_build
from cast.study import run_folder
from cast.study.loso import loso, loso_many
from cast.tables import checksums
from tests import fakes


def change_a_digit(path):
    path.write_bytes(re.sub(rb'(n_test\\": \[)\d', rb"\g<1>9", path.read_bytes(), count=1))


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-100])


@pytest.mark.parametrize("damage", [change_a_digit, cut_short])
def test_a_damaged_fold_is_made_again_and_no_other(cohort, tmp_path, damage):
    opened = replace(open_cohort(cohort), home=tmp_path)
    table = loso(opened, "ridge")
    damaged, *others = tmp_path.glob("folds/*")
    stamps = list(map(storage.stamp, others))
    damage(damaged)
    assert not storage.is_whole(damaged, "fold")
    pd.testing.assert_frame_equal(loso(opened, "ridge"), table)
    assert stamps == list(map(storage.stamp, others))


def test_damaged_encoders_are_made_again(cohort, tmp_path):
    opened = replace(open_cohort(cohort), home=tmp_path)
    table = loso(opened, recipe=fakes.TINY, folds="01", select=False)
    for path in [*tmp_path.glob("encoders/*"), *tmp_path.glob("folds/*")]:
        cut_short(path)
    pd.testing.assert_frame_equal(loso(opened, recipe=fakes.TINY, folds="01", select=False), table)


def test_a_changed_table_is_refused_unless_its_record_is_older(cohort, tmp_path):
    loso(cohort, "ridge", out=tmp_path)
    path = tmp_path / "contacts.tsv"
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    record, _ = run_folder.read(tmp_path)
    fakes.patch_bytes(path, b"\t0.9", b"\t0.8")
    with pytest.raises(CastError, match="was changed"):
        run_folder.read(tmp_path)
    del record["checksums"]
    (tmp_path / "run.json").write_text(json.dumps(record))
    assert len(run_folder.read(tmp_path)[1]) == 9


@pytest.mark.parametrize(
    ("name", "text", "words"), [("means", "r\n1\n", "changed"), ("means", None, "missing"), ("more", "", "not among")]
)
def test_a_books_tables_are_those_of_its_record(tmp_path, name, text, words):
    (tmp_path / "means.tsv").write_text("r\n0\n")
    build = {"format_version": storage.FORMAT, "checksums": checksums(tmp_path.glob("*.tsv"))}
    (tmp_path / "build.json").write_text(json.dumps(build))
    assert read_build(tmp_path) == build
    path = tmp_path / f"{name}.tsv"
    if text is None:
        path.unlink()
    else:
        path.write_text(text)
    with pytest.raises(CastError, match=words):
        read_build(tmp_path)


def test_a_note_that_patients_share_is_printed_once(cohort, tmp_path):
    (result,) = loso_many(cohort, [{"model": "ridge"}])
    result.study.patients["notes"] = [["Shifted."], ["Shifted.", "Rescaled."], []]
    assert "Patients 01, 02: Shifted.\nPatient 02: Rescaled.\n" in run_folder.summary(result)
    run_folder.write(tmp_path, result)
    assert run_folder.read(tmp_path)[0]["patients"]["02"]["notes"] == ["Shifted.", "Rescaled."]


def test_the_summary_says_when_r_is_not_that_of_the_usual_signal(cohort):
    (result,) = loso_many(cohort, [{"model": "ridge"}])
    assert "r_usual" not in run_folder.summary(result)
    fold = result.fold("02")
    result.folds["02"] = replace(fold, table=fold.table.assign(r_usual=0.0))
    assert "Patient 02: shared artefacts move r" in run_folder.summary(result)
