from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cast.data import channel_table
from cast.data.channels import TEN_TEN
from cast.data.neighbours import find_layout
from cast.errors import CastError
from cast.recording.choices import Choices, settle
from cast.recording.files import open_recordings
from cast.storage import home
from tests import fakes

CAP = ["Fp1", "Fp2", "F3", "F4", "F7", "F8", "Cz", "O1", "O2"]


def shaft(name, n_contacts):
    return [f"{name}{number}" for number in range(1, n_contacts + 1)]


def file_with(labels, kinds="eeg"):
    return fakes.raw(fakes.channels(labels, 1, 100), 100, kinds)


def settled(first, second=None, scalp=None, contacts=None, kinds="eeg"):
    """The scalp file and the contacts' file, given the labels of one file or two. `kinds` is for the first."""
    recordings = open_recordings(file_with(first, kinds), second and file_with(second))
    settle(recordings, Choices(scalp=scalp, contacts=contacts), Path(home() / "proposed.tsv"))
    return recordings[0]


def roles(*arguments, **options):
    """The scalp's labels and the contacts'."""
    sides = zip(settled(*arguments, **options), ["scalp", "contact"], strict=True)
    return tuple(list(file.channels.label[channel_table.picks(file.channels, role)]) for file, role in sides)


def pairs(labels):
    table = settled(labels)[1].channels
    return {(table.label[first], table.label[second]) for first, second in find_layout(table).pairs}


def test_clinical_labels():
    scalp = ["EEG Fp1-Ref", "POL A1", "POL A2", "FP2", "Fc5.", "T3", "T4", "T5", "T6"]
    contacts = ["A'1", "A'2", "LH 01", "LH10", "POL RA1", "X'1", "LA1-LA2"]
    body = ["ECG1", "ECG2", "EKG", "POL EMG1", "SpO2"]
    amplifier = ["POL DC01", "DC02", "TRIG", "Trigger1", "POL $A1", "POL X1", "MKR1+", "MKR2+"]
    scalp_pair = ["F3-C3"]
    assert roles(scalp + body + amplifier + scalp_pair + contacts) == (scalp, contacts)


@pytest.mark.parametrize("contacts", [shaft("A", 8), shaft("C", 10), shaft("T", 6), shaft("C", 4), ["A2", "A5"]])
def test_shafts_named_like_the_scalp(contacts):
    with pytest.raises(CastError, match="could be scalp electrodes or contacts"):
        roles(CAP + contacts + shaft("LH", 3))
    letter = contacts[0][0]
    assert roles(CAP + contacts, contacts=f"{letter}[0-9]*") == (CAP, contacts)
    assert roles(CAP + contacts, scalp=",".join(CAP), contacts=contacts) == (CAP, contacts)
    assert roles(CAP, contacts) == (CAP, contacts)
    kinds = ["eeg"] * len(CAP) + ["seeg"] * len(contacts)
    assert roles(CAP + contacts, kinds=kinds) == (CAP, contacts)


def test_a_shaft_in_the_scalp_file_is_not_taken_for_scalp():
    with pytest.raises(CastError, match="A1, A2 could be"):
        roles(CAP + shaft("A", 8), shaft("LH", 3))


def test_naming_some_of_a_shaft_does_not_turn_the_rest_into_scalp():
    with pytest.raises(CastError, match="A2 could be"):
        roles(CAP + shaft("A", 8), contacts="A[3-8]")


def test_a_wildcard_does_not_slip_a_shaft_into_the_scalp():
    with pytest.raises(CastError, match="wildcard in --scalp matches OF1, OF2"):
        roles(CAP + shaft("OF", 2) + shaft("LH", 3), scalp="F*,O*", contacts="LH*")


def test_a_cap_and_a_shaft_that_share_names():
    scalp = ["EEG C3-Ref", "EEG C4-Ref", "EEG Cz-Ref"]
    contacts = shaft("POL C", 6)
    assert roles(scalp + contacts, scalp="EEG*", contacts="POL C*") == (scalp, contacts)
    assert roles(scalp + contacts, contacts="POL C*") == (scalp, contacts)
    with pytest.raises(CastError, match="both match"):
        roles(scalp + contacts, scalp="C3,Cz", contacts="POL C*")


def test_a_full_cap_in_a_file_of_its_own():
    cap = CAP + shaft("C", 6) + shaft("T", 6)
    scalp, _ = roles(cap, shaft("LH", 3))
    assert scalp == cap


def test_scalp_channels_in_the_contacts_file_are_no_targets():
    _, contacts = roles(CAP, CAP + shaft("LH", 3))
    assert contacts == shaft("LH", 3)


def test_a_wildcard_does_not_take_a_shaft_for_a_line_of_the_cap():
    with pytest.raises(CastError, match="matches PO1, PO2"):
        roles([*CAP, "P3", *shaft("PO", 8), *shaft("LH", 4)], scalp="F*,C*,P*,O*")
    assert roles([*CAP, "PULSE", "P3", *shaft("LH", 4)], scalp="F*,C*,P*,O*")[0] == [*CAP, "P3"]


def test_a_dense_cap_beside_the_contacts():
    cap = [name for name in TEN_TEN if name not in ("T1", "T2", "T3", "T4", "T5", "T6")] + ["AFF1h", "POO1", "POO2"]
    assert roles(cap + shaft("LH", 4)) == (cap, shaft("LH", 4))


@pytest.mark.parametrize(
    "others", [["POO1", "POO2"], shaft("acc", 3), ["Leg 1", "Leg 2"], shaft("Tib", 2), shaft("X", 12), shaft("DC", 16)]
)
def test_other_signals_never_become_contacts(others):
    with pytest.raises(CastError, match=r"no channel named like a contact|could be contacts or other signals"):
        roles(CAP + others)


@pytest.mark.parametrize("stem", ["SP", "SO", "BP", "ACC", "X", "STI"])
def test_a_shaft_named_like_another_signal_gets_a_question(stem):
    with pytest.raises(CastError, match=f"{stem}1, {stem}2.* could be contacts or other signals"):
        roles(CAP + shaft("LH", 4) + shaft(stem, 8))


def test_a_long_shaft_with_a_side_in_its_name_needs_no_question():
    assert roles(CAP + shaft("ROC", 14))[1] == shaft("ROC", 14)


SPELLINGS = ["{}{}", "{} {:02}", "POL {}{}", "EEG {}{}-Ref", "{}1-{}", "{}{}-G2", "{}{}-Cz", "{}{}-W1", "{}_{}-avg"]


@given(
    st.lists(st.sampled_from(["LH", "RAF", "B", "I", "OF'", "L-Hip", "mAHL", "LHippoc"]), min_size=1, unique=True),
    st.integers(4, 18),
    st.sampled_from(SPELLINGS),
    st.randoms(),
)
def test_plain_shafts_pair_in_any_spelling_and_order(stems, length, spelling, random):
    def label(stem, number):
        whole = spelling.format(stem, number)
        return whole[:16]  # as EDF cuts it

    labels = CAP + [label(stem, number + 1) for stem in stems for number in range(length)]
    random.shuffle(labels)
    assert pairs(labels) == {(label(stem, n), label(stem, n + 1)) for stem in stems for n in range(1, length)}


@pytest.mark.parametrize("form", ["LH{}-LH{}", "LH{}-{}", "EEG LH{} - LH{}", "RAF1-{}-RAF1-{}", "C{}-C{}"])
def test_a_chain_of_pairs_is_bipolar_already(form):
    chain = [form.format(number, number + 1) for number in range(1, 9)]
    table = settled(CAP + chain)[1].channels
    layout = find_layout(table)
    assert list(table.label[layout.bipolar]) == chain
    assert not layout.pairs


def test_a_bipolar_scalp_is_named_as_the_cause():
    with pytest.raises(CastError, match="bipolar scalp"):
        roles(["Fp1-F7", "F7-T7", "T7-P7", "Fz-Cz", *shaft("LH", 4)])
    with pytest.raises(CastError, match="bipolar scalp"):
        roles(["F3-A1", "C3-A1", "O1-A1", "F4-A2", "C4-A2", "O2-A2", *shaft("LH", 4)])
