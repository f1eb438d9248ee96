import pytest

from cast.data.signals import Signals
from cast.errors import CastError
from cast.recording.roles import assign
from tests import fakes

CAP = ["Fp1", "Fp2", "F3", "F4", "F7", "F8", "Cz", "O1", "O2"]


def shaft(name, n_contacts):
    return [f"{name}{number}" for number in range(1, n_contacts + 1)]


def file_with(labels, kinds="eeg"):
    return Signals(fakes.raw(fakes.channels(labels, 1, 100), 100, kinds))


def roles(first, second=None, scalp=None, contacts=None, kinds="eeg"):
    """The scalp's labels and the contacts', given the labels of one file or two. `kinds` is for the first."""
    second_file = file_with(second) if second else None
    scalp_picks, contact_picks = assign(file_with(first, kinds), second_file, scalp, contacts)
    contact_labels = second or first
    return [first[pick] for pick in scalp_picks], [contact_labels[pick] for pick in contact_picks]


def test_clinical_labels():
    scalp = ["EEG Fp1-Ref", "POL A1", "POL A2", "FP2", "Fc5.", "T3", "T4", "T5", "T6"]
    contacts = ["A'1", "A'2", "LH 01", "LH10", "POL RA1", "X'1", "LA1-LA2"]
    body = ["ECG1", "ECG2", "EKG", "POL EMG1", "SpO2"]
    amplifier = ["POL DC01", "DC02", "TRIG", "Trigger1", "POL $A1", "POL X1"]
    scalp_pair = ["F3-C3"]
    assert roles(scalp + body + amplifier + scalp_pair + contacts) == (scalp, contacts)


@pytest.mark.parametrize("contacts", [shaft("A", 8), shaft("C", 10), shaft("T", 6), shaft("C", 4), ["A2", "A5"]])
def test_shafts_named_like_the_scalp(contacts):
    with pytest.raises(CastError, match="--scalp and --contacts"):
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
