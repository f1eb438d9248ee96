"""Decide which channels are scalp, which are contacts, and which are neither.

A contact that slips into the input fakes a fine result. So where a name could be either, this stops and asks.
A *pick* is a channel's position in its file, since labels may repeat.
"""

import re
from collections import Counter, defaultdict

from cast.data.channels import bare, electrode, is_bipolar, place
from cast.data.patterns import Names, has_wildcard, select, split_names
from cast.data.signals import Signals
from cast.errors import CastError, listing

FEWEST_SCALP_CHANNELS = 2
_INTRACRANIAL_TYPES = ("seeg", "ecog", "dbs")
_INTRACRANIAL_PREFIX = re.compile("(SEEG|ECOG|IEEG)[ _:]", re.IGNORECASE)
_AUXILIARY = re.compile(
    r"""
    (?!ECOG) [LR]? [ _-]?  # a side may come first, as in L-EOG
    (
        E[CK]G | EMG | EOG | EXG | CHIN | DEL[DG]  # heart, muscles and eyes
        | RESP | THOR | ABD | FLOW | CO2 | ETCO2 | SP?O2 | SAO2 | OSAT | PULSE | PLETH  # breath and blood
        | TRIG | STI(M|\b|\d) | STATUS | EVENT | MARK | MKR | PHOTIC | EDF  # events
        | DC | AUX | MISC | BIP | REF | GND | \$  # an amplifier's other inputs
    )
    | (X|PG|SP|BP|BN|LOC|ROC) [ _]? \d? $  # so short that they count only as the whole label
    """,
    re.IGNORECASE | re.VERBOSE,
)
# Runs of numbers that a scalp montage really has. Any other three in a row may be a shaft.
_SCALP_RUNS = (
    {"T3", "T4", "T5", "T6"},
    {f"{row}{number}" for row in ("F", "FT", "T", "TP", "P", "PO") for number in (7, 8, 9, 10)},
)


def assign(first: Signals, second: Signals | None, scalp: Names, contacts: Names) -> tuple[list[int], list[int]]:
    """Scalp channels of the first file, and contacts of the second or, if there is none, of the first.

    What `scalp` and `contacts` name is taken as named. A side that is not named is found from the labels.
    """
    contact_file = second or first
    named_scalp = select(scalp, first)
    named_contacts = select(contacts, contact_file)
    if second is None:
        _refuse_overlap(first, named_scalp, named_contacts)
    _refuse_intracranial(first, named_scalp)
    _refuse_shafts_in_wildcards(first, named_scalp, scalp)

    if second is None:
        scalp_picks = named_scalp or _find_scalp(first, taken=named_contacts, holds_contacts=True)
        contact_picks = named_contacts or _contacts_beside_scalp(first, scalp_picks, scalp_is_named=bool(named_scalp))
    else:
        scalp_picks = named_scalp or _find_scalp(first, taken=[], holds_contacts=False)
        contact_picks = named_contacts or _contacts_in_own_file(second)

    if len(scalp_picks) < FEWEST_SCALP_CHANNELS:
        raise CastError(f"{first.name} has under two channels named like scalp electrodes. Name them with --scalp.")
    if not contact_picks:
        raise CastError(
            f"{contact_file.name} has no channel named like a contact. Give the iEEG file too, or --contacts."
        )
    return scalp_picks, contact_picks


def is_intracranial(signals: Signals, pick: int) -> bool:
    """Whether the file itself marks a channel so, by its type or by a prefix to its label."""
    has_prefix = _INTRACRANIAL_PREFIX.match(signals.labels[pick]) is not None
    return has_prefix or signals.types[pick] in _INTRACRANIAL_TYPES


def doubtful(labels: dict[int, str], suspect_runs: bool = True) -> set[int]:
    """The picks whose labels name a scalp electrode and yet may be contacts.

    A family is the labels that differ only in their number. A label is in doubt if it comes twice, if its family has a
    member that no cap has (A3 beside A1), or, with `suspect_runs`, if the family counts on like a shaft (C1, C2, C3).
    """
    counts = Counter(electrode(label) for label in labels.values())
    in_doubt = {pick for pick, label in labels.items() if counts[electrode(label)] > 1}
    for family, number_by_pick in _families(labels).items():
        fits_a_cap = all(electrode(labels[pick]) for pick in number_by_pick)
        is_a_run = suspect_runs and _counts_like_a_shaft(family, set(number_by_pick.values()))
        if is_a_run or not fits_a_cap:
            in_doubt.update(number_by_pick)
    return {pick for pick in in_doubt if electrode(labels[pick])}


def _families(labels: dict[int, str]) -> dict[str, dict[int, int]]:
    """For each family, such as C, the number of each of its picks."""
    families: dict[str, dict[int, int]] = defaultdict(dict)
    for pick, label in labels.items():
        position = place(label)
        if position:
            family, number = position
            families[family][pick] = number
    return families


def _counts_like_a_shaft(family: str, numbers: set[int]) -> bool:
    for first in numbers:
        three_in_a_row = {first, first + 1, first + 2}
        if three_in_a_row <= numbers:
            names = {f"{family}{number}" for number in three_in_a_row}
            if not any(names <= run for run in _SCALP_RUNS):
                return True
    return False


def _is_on_no_cap(label: str) -> bool:
    """Whether a label is numbered like a contact, and is no scalp electrode's."""
    return place(label) is not None and electrode(label) is None


def _unassigned(signals: Signals, taken: list[int]) -> dict[int, str]:
    """By pick, the labels that could be of either side: not taken, not marked intracranial, and not auxiliary."""
    labels = {}
    for pick, label in enumerate(signals.labels):
        if pick in taken or is_intracranial(signals, pick):
            continue
        # Most readers call every channel EEG, so that type says nothing. Any other type is believed.
        if signals.types[pick] == "eeg" and not _AUXILIARY.match(bare(label)):
            labels[pick] = label
    return labels


def _find_scalp(signals: Signals, taken: list[int], holds_contacts: bool) -> list[int]:
    labels = _unassigned(signals, taken)
    # A full cap counts C1, C2, C3 too. That is beyond doubt only where the contacts are known to be elsewhere.
    shows_a_shaft = any(_is_on_no_cap(label) for label in labels.values())
    contacts_are_typed = any(kind in _INTRACRANIAL_TYPES for kind in signals.types)
    hides_contacts = holds_contacts and not contacts_are_typed
    in_doubt = doubtful(labels, suspect_runs=shows_a_shaft or hides_contacts)

    electrodes = {pick: label for pick, label in labels.items() if electrode(label)}
    in_doubt |= _next_to_contacts(electrodes, [signals.labels[pick] for pick in taken])
    _refuse_doubt(signals, in_doubt)
    return list(electrodes)


def _next_to_contacts(labels: dict[int, str], contacts: list[str]) -> set[int]:
    """The picks that would carry a shaft on: A2 is no ear if the contacts A3 to A8 were named without it."""
    occupied = {place(label) for label in contacts}
    picks = set()
    for pick, label in labels.items():
        position = place(label)
        if position is None or position in occupied:  # a shaft that has its own A2 does not need this one
            continue
        shaft, number = position
        if (shaft, number - 1) in occupied or (shaft, number + 1) in occupied:
            picks.add(pick)
    return picks


def _contacts_beside_scalp(signals: Signals, scalp_picks: list[int], scalp_is_named: bool) -> list[int]:
    """The contacts of a file that holds both sides."""
    marked = _marked_contacts(signals)
    if marked:
        return marked
    numbered = _numbered(_unassigned(signals, scalp_picks))
    in_doubt = doubtful(numbered)
    if scalp_is_named:  # or else the search for the scalp has checked these labels already
        _refuse_doubt(signals, in_doubt)
    on_scalp = _made_of_electrodes(numbered) - in_doubt
    return [pick for pick in numbered if pick not in on_scalp]


def _contacts_in_own_file(signals: Signals) -> list[int]:
    """The contacts of an iEEG file, which may have some scalp channels too."""
    marked = _marked_contacts(signals)
    if marked:
        return marked
    labels = _unassigned(signals, taken=[])
    numbered = _numbered(labels)
    in_doubt = doubtful(numbered)
    has_midline = any(electrode(label) and not place(label) for label in labels.values())
    if has_midline:  # no shaft has a Cz, so there is scalp in this file
        _refuse_doubt(signals, in_doubt)
    on_scalp = _made_of_electrodes(numbered) - in_doubt
    if all(is_bipolar(labels[pick]) for pick in on_scalp):
        return list(numbered)  # with no scalp electrode beside it, a pair such as A1-A2 is on a shaft
    return [pick for pick in numbered if pick not in on_scalp]


def _marked_contacts(signals: Signals) -> list[int]:
    return [pick for pick in range(len(signals.labels)) if is_intracranial(signals, pick)]


def _numbered(labels: dict[int, str]) -> dict[int, str]:
    """The labels that a contact or a pair of contacts could have."""
    return {pick: label for pick, label in labels.items() if place(label) or is_bipolar(label)}


def _made_of_electrodes(labels: dict[int, str]) -> set[int]:
    """The picks that name a scalp electrode, or a pair of them such as F3-C3."""
    picks = set()
    for pick, label in labels.items():
        ends = bare(label).split("-")
        if all(electrode(end) for end in ends):
            picks.add(pick)
    return picks


def _refuse_overlap(signals: Signals, scalp_picks: list[int], contact_picks: list[int]) -> None:
    both = sorted(set(scalp_picks) & set(contact_picks))
    if both:
        names = listing(signals.raw.ch_names[pick] for pick in both)
        raise CastError(f"--scalp and --contacts both match {names}. Give labels that tell them apart.")


def _refuse_intracranial(signals: Signals, scalp_picks: list[int]) -> None:
    marked = [signals.labels[pick] for pick in scalp_picks if is_intracranial(signals, pick)]
    if marked:
        raise CastError(
            f"--scalp matches {listing(marked)}, which {signals.name} marks as intracranial. Leave them out."
        )


def _refuse_shafts_in_wildcards(signals: Signals, scalp_picks: list[int], scalp: Names) -> None:
    """`T*` is meant for T7 and T8, and also catches the shaft TB1 to TB8."""
    if not any(electrode(signals.labels[pick]) for pick in scalp_picks):
        return  # a cap with names of its own, such as E1 to E128
    full_names = [name for name in split_names(scalp) if not has_wildcard(name)]
    named_in_full = select(full_names, signals)
    caught = [signals.labels[pick] for pick in scalp_picks if pick not in named_in_full]
    suspects = [label for label in caught if _is_on_no_cap(label)]
    if suspects:
        raise CastError(f"A wildcard in --scalp matches {listing(suspects)}. If those are scalp, name them in full.")


def _refuse_doubt(signals: Signals, in_doubt: set[int]) -> None:
    if in_doubt:
        names = listing((signals.raw.ch_names[pick] for pick in sorted(in_doubt)), most=20)
        raise CastError(
            f"{signals.name}: {names} could be scalp electrodes or contacts. Say which with --scalp and --contacts."
        )
