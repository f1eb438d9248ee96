import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast.data import anatomy
from cast.data.channels import ROWS, electrode, is_bipolar, neighbours, rows_by_name


@pytest.mark.parametrize(
    ("label", "name"),
    [
        ("EEG Fp1-Ref", "Fp1"),
        ("POL A1", "A1"),
        ("FP1", "Fp1"),
        ("Fc5.", "FC5"),
        ("T3", "T7"),
        ("A'1", None),
        ("A3", None),
    ],
)
def test_clinical_spellings(label, name):
    assert electrode(label) == name


def test_pairs_stay_on_a_shaft_and_skip_gaps():
    labels = ["A'1", "A'2", "A1", "LH 09", "LH10", "LH12", "_GL_A8", "_GL_G1", "_GL_G2", "X1-X2", "X2-X3"]
    assert neighbours(labels) == [("A'1", "A'2"), ("LH 09", "LH10"), ("_GL_G1", "_GL_G2")]


def test_a_dash_alone_does_not_make_a_label_bipolar():
    for label in ["LH1-LH2", "LH1-2", "G1-G2"]:
        assert is_bipolar(label)
    for label in ["LH-1", "LH1-Ref"]:
        assert not is_bipolar(label)


@given(st.permutations([f"{shaft}{n}" for shaft in ("A", "AH") for n in range(1, 12)]))
def test_pairs_do_not_depend_on_order(labels):
    expected = {(f"{shaft}{n}", f"{shaft}{n + 1}") for shaft in ("A", "AH") for n in range(1, 11)}
    assert set(neighbours(labels)) == expected


def test_t9_fills_the_ear_row_only_when_it_is_free():
    assert rows_by_name(["T9", "T10", "A2", "FC5"]) == [ROWS.index("A1"), -1, ROWS.index("A2"), -1]


def test_regions():
    assert anatomy.depth_class(anatomy.region("PhG, Left Parahippocampal Gyrus")) == "other"
    assert anatomy.pair_region("Hipp", anatomy.region("no_label_found")) == "Hipp"
    assert anatomy.pair_region("Hipp", "MTG") == "mixed"
