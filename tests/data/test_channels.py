import pytest

from cast.data import anatomy
from cast.data.channels import ROWS, electrode, rows_by_name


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


def test_t9_fills_the_ear_row_only_when_it_is_free():
    assert rows_by_name(["T9", "T10", "A2", "FC5"]) == [ROWS.index("A1"), -1, ROWS.index("A2"), -1]


@pytest.mark.parametrize(
    ("labels", "name", "depth"),
    [
        (["Left-Hippocampus", "Right_Hippocampus", "Hippocampus_L", "Hipp, Left"], "Hipp", "deep"),
        (["ctx-lh-parahippocampal", "ParaHippocampal_R", "rh_G_oc-temp_med-Parahip"], "PhG", "other"),
        (
            ["ctx-rh-middletemporal", "lh_G_temporal_middle", "Temporal_Mid_L", "Middle Temporal Gyrus"],
            "MTG",
            "cortical",
        ),
        (["Left-Cerebral-White-Matter", "wm-lh-precentral"], "white matter", "other"),
        (["Right-Thalamus-Proper"], "thalamus", "deep"),
        (["ctx-lh-parstriangularis"], "ctx-lh-parstriangularis", "cortical"),
        (["Left-Lateral-Ventricle"], "Left-Lateral-Ventricle", "other"),
    ],
)
def test_the_usual_atlases(labels, name, depth):
    assert {anatomy.region(label) for label in labels} == {name}
    assert anatomy.depth_class(name) == depth


def test_regions():
    assert anatomy.depth_class(anatomy.region("PhG, Left Parahippocampal Gyrus")) == "other"
    assert anatomy.pair_region("Hipp", anatomy.region("no_label_found")) == "Hipp"
    assert anatomy.pair_region("Hipp", "MTG") == "mixed"
