"""Propose each channel's type from a file's labels, and say where they leave doubt.

A contact that slips into the input fakes a fine result, so no rule guesses. A *run* is the labels that differ only in
their number.

1. What the file itself says of a channel is believed.
2. A label that names a scalp electrode is one, unless its run goes on like a shaft.
3. A run of four or more is a shaft. A shorter one is if its name has a side in it, as LH and A' have.
4. A run whose name is also used for other signals is those if it is short, and in doubt if it is long.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cast.data.channels import TEN_TEN, bare, electrode, place
from cast.data.labels import Label, read_labels

Holds = Literal["scalp", "contact", "both"]  # what is wanted of a file

UNSURE = "?"  # in a cell that the user has to fill in
_SHORTEST_SHAFT = 4  # contacts; limbs and accelerometers come in twos and threes
_USUAL_SHAFT = 8  # contacts; nothing else with a side in its name comes in such numbers
_EDF_LABEL_LENGTH = 16
_INTRACRANIAL = {"seeg": "SEEG", "ieeg": "SEEG", "ecog": "ECOG", "dbs": "DBS"}  # by MNE's type, or a label's prefix
_NAMES_A_SIDE = re.compile(r"[LR]_?[A-Z]{1,3}|m?[A-Z]{1,2}[LR]|[A-Z]{1,3}'")
# Kinds of channel, which no shaft is named after. Nihon Kohden puts $ before a second copy of a channel.
_NEVER_A_SHAFT = re.compile(r"\$.*|.*(E[CK]G|EMG|EOG|EXG).*|DC|AUX|MISC|BIP|TRIG(GER)?|STATUS|EVENT|MARK(ER)?|MKR")
_ALSO_ANOTHER_SIGNAL = re.compile(
    r"""
    [LR]? [ _-]? (CHIN|LEG|ARM|DEL[DGT]?|OC|ACC\w*|GYR\w*|RESP|THOR\w*|ABD\w*|FLOW|TEMP|PULSE|PLETH|(ET)?CO|S[AP]O)
    | SP|SO|PG|BP|BN|STIM?|PHOTIC|REF|GND  # sphenoidal, orbital and nasal leads, and the amplifier's own
    | X|CH|CHAN|CHANNEL|IN|INPUT|EEG|POL|  # inputs that nobody has named
    """,
    re.VERBOSE,
)
# Runs of numbers that a sparse montage really has. Any other three in a row may be a shaft.
_SCALP_RUNS = (
    {"T3", "T4", "T5", "T6"},
    {f"{line}{number}" for line in ("F", "FT", "T", "TP", "P", "PO") for number in (7, 8, 9, 10)},
)
_DENSE_MIDLINE = {"AFz", "FCz", "CPz", "POz"}  # a cap with two of these has whole lines of electrodes


class Proposed(NamedTuple):
    type: str  # as BIDS writes it, or UNSURE
    doubt: str = ""


SCALP = Proposed("EEG")
CONTACT = Proposed("SEEG")
NEITHER = Proposed("MISC")
SCALP_OR_CONTACT = Proposed(UNSURE, "could be scalp electrodes or contacts")
_CONTACT_OR_NEITHER = Proposed(UNSURE, "could be contacts or other signals")
_CUT_SHORT = Proposed(UNSURE, "may be contacts whose numbers the file's 16-character labels have lost")


def stated_type(label: str, mne_type: str) -> str | None:
    """What the file says of a channel. Most readers call every channel EEG, so that type says nothing."""
    if mne_type != "eeg":
        return _INTRACRANIAL.get(mne_type, NEITHER.type)
    prefix = re.match(r"([a-z]+)[ _:]", label.lower())
    return _INTRACRANIAL.get(prefix[1]) if prefix else None


def propose(texts: Sequence[str], mne_types: Sequence[str], holds: Holds) -> list[Proposed]:
    """One proposal for each label."""
    stated = [stated_type(text, kind) for text, kind in zip(texts, mne_types, strict=True)]
    labels = {pick: label for pick, label in enumerate(read_labels(texts)) if stated[pick] is None}
    marks_contacts = any(kind in _INTRACRANIAL.values() for kind in stated)
    electrodes = {label.electrode for label in labels.values() if label.electrode}
    runs = _runs(labels)

    proposed = {pick: _by_itself(label, texts[pick], texts.count(texts[pick])) for pick, label in labels.items()}
    for run in runs:
        if not _is_on_a_cap(run):
            as_run = _as_a_shaft(run, holds == "contact")
            if as_run == CONTACT and marks_contacts:  # then why is this one not marked?
                as_run = _CONTACT_OR_NEITHER
            proposed |= dict.fromkeys(run, as_run)

    # A file that is known to be of the scalp, and shows no shaft, may count C1, C2, C3 as it likes.
    may_hide_a_shaft = (holds != "scalp" and not marks_contacts) or CONTACT in proposed.values()
    is_dense = len(electrodes & _DENSE_MIDLINE) >= 2
    # No shaft has a Cz. An iEEG file without such a label has no scalp in it.
    has_scalp = holds != "contact" or any(name.endswith("z") for name in electrodes)
    for run in runs:
        counts_on = may_hide_a_shaft and not is_dense and _counts_like_a_shaft(run)
        if not _is_on_a_cap(run):
            suspects = [pick for pick, label in run.items() if label.electrode in TEN_TEN]
        else:
            suspects = [pick for pick, label in run.items() if counts_on and label.electrode]
        proposed |= dict.fromkeys(suspects, SCALP_OR_CONTACT if has_scalp else CONTACT)
    return [Proposed(kind) if kind else proposed[pick] for pick, kind in enumerate(stated)]


def _by_itself(label: Label, text: str, n_alike: int) -> Proposed:
    if label.electrode:
        return SCALP
    is_cut = len(text) == _EDF_LABEL_LENGTH and n_alike > 1
    return _CUT_SHORT if is_cut else NEITHER


def _runs(labels: dict[int, Label]) -> list[dict[int, Label]]:
    """The numbered labels, by pick, in groups of one stem. Pairs are kept apart from single channels."""
    runs: dict[tuple[str, bool], dict[int, Label]] = defaultdict(dict)
    for pick, label in labels.items():
        if label.place and not _is_a_scalp_pair(label):
            stem, _ = label.place
            runs[stem, bool(label.ends)][pick] = label
    return list(runs.values())


def _is_a_scalp_pair(label: Label) -> bool:
    """F3-C3 or T3-T5. C1-C2 could also be on a shaft, and its run has to tell."""
    if not label.ends or not all(map(electrode, label.ends)):
        return False
    stem, number = label.place or ("", 0)
    return place(label.ends[1]) != (stem, number + 1)


def _is_on_a_cap(run: dict[int, Label]) -> bool:
    if any(label.ends for label in run.values()):
        first, *others = run.values()
        return not others and all(map(electrode, first.ends))  # a lone A1-A2
    return all(label.electrode for label in run.values())


def _counts_like_a_shaft(run: dict[int, Label]) -> bool:
    places = {label.place for label in run.values() if label.place}
    for stem, first in places:
        three_in_a_row = {(stem, number) for number in range(first, first + 3)}
        names = {f"{stem}{number}" for _, number in three_in_a_row}
        if three_in_a_row <= places and not any(names <= usual for usual in _SCALP_RUNS):
            return True
    return False


def _as_a_shaft(run: dict[int, Label], is_ieeg_file: bool) -> Proposed:
    first = next(iter(run.values()))
    stem, _ = first.place or ("", 0)
    length = len(run) + bool(first.ends)
    as_written = bare(first.ends[0] if first.ends else first.name).rstrip("0123456789").strip(" _-")
    names_a_side = _NAMES_A_SIDE.fullmatch(as_written) is not None

    if _NEVER_A_SHAFT.fullmatch(stem):
        return NEITHER
    if _ALSO_ANOTHER_SIGNAL.fullmatch(stem):
        if length < _SHORTEST_SHAFT:
            return NEITHER
        return CONTACT if names_a_side and length >= _USUAL_SHAFT else _CONTACT_OR_NEITHER
    if length >= _SHORTEST_SHAFT or names_a_side:
        return CONTACT
    if length == 1:
        return NEITHER
    return CONTACT if is_ieeg_file else _CONTACT_OR_NEITHER
